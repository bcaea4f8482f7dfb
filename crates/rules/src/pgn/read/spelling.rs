//! Every way in which people, word processors and web pages spell the words of movetext.

use super::token::Token;
use crate::notation::{Letters, WrittenMove, epd, is_blank, is_dash};
use crate::pgn::text::{
    ZEROS, is_figurine, is_hyphen, is_space, is_word_letter, score_end, strip_any, word_end,
};
use crate::pgn::{Glyph, score};
use crate::{CastlingSide, Rank, Role};

/// A token, and the text after it.
type Found<'a> = Option<(Token, &'a str)>;

/// The token that `text` starts with, and its length. Empty text stands for a byte that is not UTF-8.
pub fn token(text: &str, letters: Letters) -> (Token, usize) {
    let Some(first) = text.chars().next() else { return (Token::Stray, 1) };
    let found = numbered_glyph(text)
        .or_else(|| epd::placement_length(text).map(|length| (Token::Position, &text[length..])))
        .or_else(|| score::result(text).map(|(result, rest)| (Token::Result(result), rest)))
        .or_else(|| castling(text))
        .or_else(|| null_move(text))
        .or_else(|| written_move(text, letters))
        .or_else(|| number(text, letters))
        .or_else(|| sign(text))
        .or_else(|| filler(text));
    let (token, rest) = found.unwrap_or_else(|| stray_or_unknown(first, &text[first.len_utf8()..]));
    (token, text.len() - rest.len())
}

/// Castling with hyphens, which have spaces around all of them or around none.
fn castling(text: &str) -> Found<'_> {
    let rest = strip_any(text, ZEROS)?;
    let is_spaced = rest.starts_with(is_space);
    let next_zero = |text| {
        let gap = |text| if is_spaced { str::strip_prefix(text, is_space) } else { Some(text) };
        word_end(strip_any(gap(gap(text)?.strip_prefix(is_hyphen)?)?, ZEROS)?)
    };
    let rest = next_zero(rest)?;
    let (side, rest) = match next_zero(rest) {
        Some(rest) => (CastlingSide::Queenside, rest),
        None => (CastlingSide::Kingside, rest),
    };
    Some((Token::Move(WrittenMove::Castling(side)), score_end(rest)?))
}

fn null_move(text: &str) -> Found<'_> {
    if let Some(rest) = strip_any(text, &["<>", "&lt;&gt;", "<null>"]) {
        return Some((Token::NullMove, rest));
    }
    let dashes = || text.strip_prefix(is_dash)?.strip_prefix(is_dash);
    let rest = strip_any(text, &["Z0", "0000", "@@@@", "null", "pass"]).or_else(dashes)?;
    let is_longer = rest.starts_with(|letter| is_dash(letter) || matches!(letter, '+' | '>'));
    (!is_longer).then_some((Token::NullMove, word_end(rest)?))
}

fn written_move(text: &str, letters: Letters) -> Found<'_> {
    let is_part = |letter: char| {
        is_word_letter(letter) || is_dash(letter) || "=:/×\u{FE0E}\u{FE0F}".contains(letter)
    };
    if !text.starts_with(|letter: char| is_word_letter(letter) && !matches!(letter, '1'..='9')) {
        return None;
    }
    // A web page sets a figurine apart from its square, and hides break points inside words.
    let figurine = text.strip_prefix(is_figurine).map(|rest| rest.trim_start_matches(is_space));
    move_ending_at(text, text.trim_start_matches(is_part), letters).or_else(|| {
        let rest = figurine.unwrap_or(text);
        move_ending_at(
            text,
            rest.trim_start_matches(|it| is_part(it) || is_zero_width(it)),
            letters,
        )
    })
}

/// The move that `text` starts with, whose letters and signs reach to `rest`.
fn move_ending_at<'a>(text: &'a str, rest: &str, letters: Letters) -> Found<'a> {
    let run = &text[..text.len() - rest.len()];
    let is_promotion = |letter: u8| match letters.reads_english() {
        true => b"QRBN".contains(&letter),
        false => run.ends_with(['1', '8', '=']) && b"DTACLS".contains(&letter),
    };
    let word = match rest.as_bytes() {
        [b'(', letter, b')', ..] if is_promotion(*letter) => &text[..run.len() + 3],
        _ => run.trim_end_matches(|letter| !is_word_letter(letter) && !is_selector(letter)),
    };
    let before_en_passant = word.rfind(['e', 'E']).filter(|&at| en_passant(&text[at..]).is_some());
    let word = &word[..before_en_passant.unwrap_or(word.len())];
    let (written, length) = match letters.parse(word) {
        // Away from the last ranks, an N after the square marks a novelty.
        Some(WrittenMove::Piece(pattern))
            if pattern.promotion == Some(Role::Knight)
                && !matches!(pattern.to.rank(), Rank::First | Rank::Eighth) =>
        {
            (letters.parse(word.strip_suffix('N')?)?, word.len() - 1)
        }
        Some(written) => (written, word.len()),
        None if letters.reads_english() => return None,
        None => (letters.parse(word.strip_suffix('N')?)?, word.len() - 1),
    };
    Some((Token::Move(written), &text[length..]))
}

fn number(text: &str, letters: Letters) -> Found<'_> {
    let (digits, rest) = split_digits(text);
    let number = digits.parse().ok().filter(|&number| number > 0)?;
    let is_whole = word_end(rest).is_some() || written_move(rest, letters).is_some();
    is_whole.then(|| (Token::Number(number), rest.trim_start_matches(['.', '…'])))
}

fn numbered_glyph(text: &str) -> Found<'_> {
    let (digits, rest) = split_digits(text.strip_prefix('$')?);
    Some((Token::Glyph(Glyph(digits.parse().ok()?)), word_end(rest)?))
}

/// The longest printed sign that fits.
fn sign(text: &str) -> Found<'_> {
    let fits = |(glyph, sign): (Glyph, &str)| {
        let rest = sign.chars().try_fold(text, |rest, wanted| {
            rest.strip_prefix(|letter| letter == wanted || wanted == '-' && is_dash(letter))
        })?;
        Some((glyph, rest))
    };
    let (glyph, rest) = Glyph::spellings().filter_map(fits).min_by_key(|(_, rest)| rest.len())?;
    // Before a square, these are a knight, and a figurine that some conversion lost.
    let is_piece = if glyph == Glyph::NOVELTY {
        word_end(rest).is_none()
            || text.starts_with('N') && starts_with_square(rest.trim_start_matches(is_blank))
    } else {
        text.starts_with('?') && starts_with_square(rest)
    };
    (!is_piece).then_some((Token::Glyph(glyph), rest))
}

fn filler(text: &str) -> Found<'_> {
    let ellipsis = || Some(strip_any(text, &["..", "…"])?.trim_start_matches(['.', '…']));
    let rest = text.strip_prefix(['+', '#', '†', '‡']).or_else(ellipsis);
    Some((Token::Filler, rest.or_else(|| en_passant(text))?))
}

fn en_passant(text: &str) -> Option<&str> {
    let rest = strip_any(text, &["e.p", "e. p", "e.\tp", "e/p", "ep", "en passant"])?;
    word_end(rest).map(|rest| rest.strip_prefix('.').unwrap_or(rest))
}

/// A symbol that touches a word may be a piece in some font, so only punctuation is stray there.
fn stray_or_unknown(first: char, rest: &str) -> (Token, &str) {
    let is_punctuation = first.is_ascii_punctuation() && !matches!(first, '?' | '$' | '@')
        || matches!(first, '\u{2010}'..='\u{205E}' | '«' | '»' | '·' | '，' | '。' | '\u{FFFD}');
    if !is_word_letter(first) && (is_punctuation || !rest.starts_with(is_word_letter)) {
        return (Token::Stray, rest.trim_start_matches(first));
    }
    let ends_word = |it: char| is_blank(it) || it.is_control() || "{}()[];,<".contains(it);
    (Token::Unknown, rest.trim_start_matches(|letter| !ends_word(letter)))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn starts_with_square(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'h' | b'x', b'a'..=b'h' | b'x' | b'1'..=b'8', ..])
}

/// These ask for the figurine before them as text or as an emoji.
fn is_selector(letter: char) -> bool {
    matches!(letter, '\u{FE0E}' | '\u{FE0F}')
}

fn is_zero_width(letter: char) -> bool {
    is_blank(letter) && !letter.is_whitespace()
}
