//! The fast path through movetext as programs write it: numbers, moves and tidy comments, with
//! spaces and line breaks between them. It stops short of anything else, and of anything wrong, and
//! leaves that to the general reader, with which the tests compare it.

use std::io::Read;

use super::builder::Builder;
use super::move_cache::Action;
use super::movetext::Movetext;
use super::scan;
use crate::notation::WrittenMove;
use crate::pgn::Place;

/// The bytes that each step may look at: the longest comment that the fast path takes.
const VIEW: usize = 128;

impl<R: Read + ?Sized, B: Builder> Movetext<'_, R, B> {
    /// Reads as far as the fast path goes, which may be nowhere.
    #[inline(never)]
    pub fn read_fast(&mut self) {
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
                        view.first_chunk().and_then(|it| lexer.move_cache.find(it, lexer.letters))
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
        read.read_fast();
        assert_eq!(
            (read.plies(), lexer.input.offset(), lexer.input.line),
            (13, game.len() as u64, 3)
        );
    }
}
