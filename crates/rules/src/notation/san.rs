//! Writing moves, in Standard Algebraic Notation and as UCI coordinates.

use serde::Serialize;

use crate::{Bitboard, CastlingSide, Color, Move, Position, Role, Square};

/// A move in both notations.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct Notation {
    pub san: String,
    pub uci: String,
}

impl Position {
    /// A legal move in both notations.
    pub fn notation(&self, mv: Move) -> Notation {
        Notation { san: self.san(mv), uci: self.uci(mv) }
    }

    /// A legal move in SAN, with its `+` or `#`.
    pub fn san(&self, mv: Move) -> String {
        let mut text = String::with_capacity(8);
        let mut position = *self;
        position.play_writing_san(mv, &mut text);
        text
    }

    /// Legal moves, played in turn from here, as a score sheet has them: `1... e5 2. Nf3 Nc6`.
    pub fn numbered(&self, moves: impl IntoIterator<Item = Move>) -> String {
        let (mut position, mut text) = (*self, String::new());
        for mv in moves {
            let number = position.fullmove_number();
            text += &match (position.turn(), text.is_empty()) {
                (Color::White, true) => format!("{number}. "),
                (Color::White, false) => format!(" {number}. "),
                (Color::Black, true) => format!("{number}... "),
                (Color::Black, false) => " ".into(),
            };
            position.play_writing_san(mv, &mut text);
        }
        text
    }

    /// A legal move in UCI: castling is `e1g1` in standard chess, king-takes-rook in Chess960.
    pub fn uci(&self, mv: Move) -> String {
        let mut text = String::with_capacity(5);
        push_square(mv.from(), &mut text);
        push_square(if self.is_chess960() { mv.to() } else { mv.landing() }, &mut text);
        text.extend(mv.promotion().map(|role| role.to_char().to_ascii_lowercase()));
        text
    }

    /// Plays a legal move, and appends its SAN.
    pub(crate) fn play_writing_san(&mut self, mv: Move, text: &mut String) {
        match mv.castling_side() {
            Some(CastlingSide::Kingside) => text.push_str("O-O"),
            Some(CastlingSide::Queenside) => text.push_str("O-O-O"),
            None => self.push_piece_move(mv, text),
        }
        self.play(mv);
        if self.in_check() {
            text.push(if self.has_legal_move() { '+' } else { '#' });
        }
    }

    fn push_piece_move(&self, mv: Move, text: &mut String) {
        let is_capture = self.captured(mv).is_some();
        match self.board().role_at(mv.from()) {
            Some(Role::Pawn) | None => text.extend(is_capture.then(|| mv.from().file().to_char())),
            Some(role) => {
                text.push(role.to_char());
                self.push_origin(mv, role, text);
            }
        }
        if is_capture {
            text.push('x');
        }
        push_square(mv.to(), text);
        if let Some(role) = mv.promotion() {
            text.push('=');
            text.push(role.to_char());
        }
    }

    /// As little of the starting square as tells this piece from others that could legally go there.
    fn push_origin(&self, mv: Move, role: Role, text: &mut String) {
        let from = mv.from();
        let others = self.board().pieces(self.turn(), role) ^ from;
        let alternatives = self.legal_origins(role, others, mv.to());
        if alternatives.is_empty() {
            return;
        }
        if (alternatives & Bitboard::file(from.file())).is_empty() {
            text.push(from.file().to_char());
        } else if (alternatives & Bitboard::rank(from.rank())).is_empty() {
            text.push(from.rank().to_char());
        } else {
            push_square(from, text);
        }
    }
}

fn push_square(square: Square, text: &mut String) {
    text.push(square.file().to_char());
    text.push(square.rank().to_char());
}
