//! A move in another language's letters, written again in the English ones.

use super::written::{Spelling, to_ascii, without_move_number, without_suffixes};
use super::{Letters, WrittenMove, is_blank};
use crate::{File, Role};

impl Letters {
    /// A typed move with the English letters in place of these, if it is a move.
    pub(crate) fn in_english(self, text: &str) -> Option<Spelling> {
        let text = text.trim_end_matches(|letter| is_blank(letter) || ".,;".contains(letter));
        let ascii = to_ascii(text, self)?;
        let text = without_suffixes(without_move_number(&ascii));
        let english = match text.first()? {
            b'O' | b'o' | b'0' => Spelling::try_from(text).ok()?,
            _ => self.piece_move(text)?,
        };
        WrittenMove::parse_ascii(&english).map(|_| english)
    }

    fn piece_move(self, text: &[u8]) -> Option<Spelling> {
        let (squares, promotion) = text.split_at(text.iter().rposition(u8::is_ascii_digit)? + 1);
        let [head @ .., to_file, to_rank] = squares else { return None };
        let mut english = Spelling::new();
        let rest = match head {
            [first, rest @ ..] if first.is_ascii_alphabetic() && !b"xX".contains(first) => {
                english.try_extend_from_slice(&self.start(*first, rest, *to_file)?).ok()?;
                rest
            }
            _ => head,
        };
        for part in [rest, &[*to_file, *to_rank]] {
            english.try_extend_from_slice(&part.to_ascii_lowercase()).ok()?;
        }
        // UCI's `e7e8q` is the same in every language. Its `r` and `b` would name no promotion here.
        let is_uci = matches!((head, promotion), ([b'a'..=b'h', b'1'..=b'8'], [_]));
        for &sign in promotion {
            let is_kept = !sign.is_ascii_alphabetic() || is_uci && b"qrbn".contains(&sign);
            english.try_push(if is_kept { sign } else { self.role(sign)?.to_char() as u8 }).ok()?;
        }
        Some(english)
    }

    /// The English for a move's `first` letter. One that can be a file and a piece, as in `dxe5`
    /// and `Dxe5`, is told by its case, unless no pawn goes that way.
    fn start(self, first: u8, rest: &[u8], to_file: u8) -> Option<Vec<u8>> {
        let [file, to] = [first, to_file].map(|letter| File::from_char(letter.into()));
        let (is_small, small) = (first.is_ascii_lowercase(), first.to_ascii_lowercase());
        let has_rank = rest.first().is_some_and(u8::is_ascii_digit);
        let has_file = rest.first().is_some_and(|&it| File::from_char(it.into()).is_some());
        let is_beside = file.zip(to).is_some_and(|(from, to)| (from as u8).abs_diff(to as u8) == 1);
        let role = self.role(first);
        // A phone capitalises `e2e4` and `exd5`, but a B is the English bishop more often.
        let is_square = is_small || to_file.is_ascii_uppercase() || role.is_none() && first != b'B';
        if file.is_some() && has_rank && is_square {
            Some(vec![small])
        } else if is_beside && !has_file && (is_small || first == b'E') {
            Some(vec![b'p', small])
        } else {
            role.map(
                |role| if role == Role::Pawn { vec![b'p'] } else { vec![role.to_char() as u8] },
            )
        }
    }

    fn role(self, letter: u8) -> Option<Role> {
        let letter = char::from(letter.to_ascii_uppercase());
        Role::ALL.into_iter().find(|&role| self.letter(role) == letter)
    }
}
