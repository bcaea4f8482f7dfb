//! The fast path through movetext as programs write it: numbers, moves and tidy comments, with
//! spaces and line breaks between them. It stops short of anything else, and of anything wrong, and
//! leaves that to the general reader, against which the tests hold it.

use std::io::Read;

use super::builder::Builder;
use super::movetext::Movetext;
use super::scan::{self, WORD};
use super::token::{Token, token};
use crate::CastlingSide;
use crate::notation::{PlainMove, WrittenMove};
use crate::pgn::{Glyph, Place};

/// The bytes that each step may look at: the longest comment that the fast path takes.
const VIEW: usize = 128;

/// Enough for the few thousand moves that a large file uses, and small enough to stay in the cache.
const MEMO_BITS: u32 = 13;

/// A word such as `Nxe5+!?`.
#[derive(Clone, Copy, Debug)]
struct MoveWord {
    letters: u64,
    action: Action,
    glyph: Option<Glyph>,
}

const _: () = assert!(size_of::<Option<MoveWord>>() == 16, "a larger memo misses the cache");

#[derive(Clone, Copy, Debug)]
enum Action {
    Plain(PlainMove),
    Castling(CastlingSide),
    /// A rarer move of this many bytes, which is parsed each time.
    Other(u8),
}

/// What the general reader made of words before. Looking one up takes no branch that is hard to
/// predict, and parsing it takes several.
#[derive(Debug)]
pub struct Memo(Box<[Option<MoveWord>]>);

impl Default for Memo {
    fn default() -> Self {
        Self(vec![None; 1 << MEMO_BITS].into())
    }
}

impl Memo {
    /// The move that `text` starts with, if it is a short word of its own, and its length.
    #[inline(always)]
    fn find(&mut self, text: &[u8; WORD]) -> Option<(&MoveWord, usize)> {
        let (letters, length) = scan::word(text)?;
        // Fibonacci hashing.
        let slot = letters.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - MEMO_BITS);
        let slot = &mut self.0[slot as usize];
        if slot.as_ref().is_none_or(|known| known.letters != letters) {
            *slot = Some(parse(letters, &text[..length])?);
        }
        Some((slot.as_ref()?, length))
    }
}

#[cold]
fn parse(letters: u64, word: &[u8]) -> Option<MoveWord> {
    let (Token::Move(written), length) = token(word) else { return None };
    let signs = word[length..].strip_prefix(b"+").or(word[length..].strip_prefix(b"#"));
    let glyph = match signs.unwrap_or(&word[length..]) {
        [] => None,
        signs @ ([b'!' | b'?'] | [b'!' | b'?', b'!' | b'?']) => {
            Some(Glyph::spellings().find(|(_, sign)| sign.as_bytes() == signs)?.0)
        }
        _ => return None,
    };
    let action = match written {
        // It may be the result.
        WrittenMove::Castling(CastlingSide::Kingside) if word[0] == b'0' => return None,
        WrittenMove::Castling(side) => Action::Castling(side),
        _ => written.plain().map_or(Action::Other(length as u8), Action::Plain),
    };
    Some(MoveWord { letters, action, glyph })
}

impl<R: Read, B: Builder> Movetext<'_, R, B> {
    /// Reads as far as the fast path goes, which may be nowhere.
    #[inline(never)]
    pub fn sprint(&mut self) {
        // A variation's start has notes that wait and may be a continuation, and the first number
        // sets the shift.
        let Some(number_shift) = self.number_shift.filter(|_| self.line.plies > 0) else {
            return;
        };
        let Self { lexer, builder, size, line, follows_number, .. } = self;
        let text = lexer.input.buffered();
        let (mut at, mut breaks) = (0, 0);
        // What has been read for good: the bytes to the end of the last token, and their lines.
        let mut read = (0, 0);

        while let Some(view) = text[at..].first_chunk::<VIEW>() {
            let length = match view[0] {
                b' ' => {
                    at += 1;
                    continue;
                }
                b'\n' | b'\r' => {
                    breaks += u64::from(!view.starts_with(b"\r\n"));
                    at += 1;
                    continue;
                }
                b'1'..=b'9' => {
                    let due = line.position.fullmove_number().wrapping_add(number_shift);
                    match scan::move_number(view) {
                        // A 1 that starts a line may start another game.
                        Some((number, length))
                            if number == due && (number > 1 || breaks == read.1) =>
                        {
                            length
                        }
                        _ => break,
                    }
                }
                b'{' => {
                    let Some(length) = scan::tidy_comment(view) else { break };
                    let comment = view[1..length - 1].trim_ascii();
                    if comment.is_empty()
                        || line.follows_variation()
                        || size.add_note(comment.len()).is_err()
                    {
                        break;
                    }
                    builder.push_utf8_comment(comment);
                    builder.attach_notes(line.node, Place::After);
                    length
                }
                _ => {
                    let Some((word, length)) =
                        view.first_chunk().and_then(|it| lexer.memo.find(it))
                    else {
                        break;
                    };
                    let mv = match word.action {
                        Action::Plain(plain) => line.position.resolve_plain(plain),
                        Action::Castling(side) => {
                            line.position.resolve(WrittenMove::Castling(side))
                        }
                        Action::Other(length) => WrittenMove::parse_ascii(&view[..length.into()])
                            .and_then(|it| line.position.resolve(it)),
                    };
                    let Some(mv) = mv else { break };
                    if size.add_move_with(word.glyph).is_err() {
                        break;
                    }
                    line.play(Some(mv), builder.push_move(line.node, Some(mv)));
                    if let Some(glyph) = word.glyph {
                        builder.push_glyph(glyph);
                        builder.attach_notes(line.node, Place::After);
                    }
                    length
                }
            };
            at += length;
            read = (at, breaks);
            at += usize::from(view.get(length) == Some(&b' '));
        }
        if let (length @ 1.., lines) = read {
            *follows_number = text[length - 1] == b'.';
            lexer.take_counted(length, lines);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::builder::Discard;
    use super::super::lexer::Lexer;
    use super::super::report::Report;
    use super::*;
    use crate::Position;

    /// Stopping early would only be slow, so no other test sees it.
    #[test]
    fn it_reads_all_that_programs_write() {
        let game = "{Best.} 1... d5!? 2. exd5 c6\r\n3. dxc6 Nf6\n4. cxb7 e6 5. bxa8=Q Bb4?? \
                    6. Qb7 O-O 7. Qxf7+";
        let text = format!("{game}{:VIEW$}", "");
        let mut lexer = Lexer::new(text.as_bytes());
        lexer.peek();
        let mut read = Movetext::<_, Discard>::new(&mut lexer, Report::new(1), Position::initial());
        read.number_shift = Some(0);
        read.play(Position::initial().parse_move("e4").ok(), 0).unwrap();
        read.sprint();
        assert_eq!(
            (read.plies(), lexer.input.offset(), lexer.input.line),
            (13, game.len() as u64, 3)
        );
    }
}
