//! A message of the catalogue, and the ways in which chess fills its arguments.

use std::fmt::{self, Debug};

use kibitzer_locales::{Arg, COACH, all_of};
use kibitzer_rules::{Role, Square, shown};

use crate::facts::{Flaw, NotatedMove, Pieces, PlacedPiece};
use crate::judgement::Judgement;

#[must_use]
#[derive(Clone)]
pub struct Message {
    id: &'static str,
    args: Vec<(&'static str, Arg)>,
}

/// The id is always written out in the call, where the catalogue's test looks for it.
pub fn say(id: &'static str) -> Message {
    Message { id, args: Vec::new() }
}

impl Message {
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    /// A variant without fields, or a `bool`, as a selector's key: `MuchWorse` is `much-worse`.
    pub fn key(self, name: &'static str, variant: impl Debug) -> Self {
        let mut key = String::new();
        for letter in format!("{variant:?}").chars() {
            if letter.is_uppercase() && !key.is_empty() {
                key.push('-');
            }
            key.push(letter.to_ascii_lowercase());
        }
        self.with(name, key)
    }

    pub fn mv(self, name: &'static str, mv: &NotatedMove) -> Self {
        self.with(name, shown(mv.san()))
    }

    pub fn moves(self, moves: &[NotatedMove]) -> Self {
        let list = all_of(moves.iter().map(|mv| shown(mv.san())));
        self.with("moves", list).with("count", moves.len())
    }

    pub fn piece(self, piece: PlacedPiece) -> Self {
        self.with("role", piece.role).with("square", piece.square)
    }

    pub fn other_piece(self, piece: PlacedPiece) -> Self {
        self.with("other-role", piece.role).with("other-square", piece.square)
    }

    pub fn pieces(self, pieces: &[PlacedPiece]) -> Self {
        let item = |&piece| say("coach-listed-piece").with("message", self.id).piece(piece).text();
        let list = all_of(pieces.iter().map(item));
        self.with("pieces", list).with("count", pieces.len())
    }

    pub fn squares(self, squares: &[Square]) -> Self {
        self.with("squares", all_of(squares)).with("count", squares.len())
    }

    pub fn flaw(self, flaw: Flaw) -> Self {
        match flaw {
            Flaw::Doubled { file } => self.with("flaw", "doubled").with("file", file),
            Flaw::Isolated { square } => self.with("flaw", "isolated").with("square", square),
            Flaw::Backward { square } => self.with("flaw", "backward").with("square", square),
        }
    }

    /// "a pawn", "the exchange and a pawn", "the queen for a rook", "six points of material".
    pub fn material(self, points: i32, pieces: Option<&Pieces>) -> Self {
        let Some(Pieces { exchange, won, given }) = pieces.filter(|it| is_easy_to_list(it)) else {
            return self.with("material", say("material-points").with("count", points).text());
        };
        let items = |roles: &[Role]| {
            let item = |alike: &[Role]| {
                say("material-item").with("role", alike[0]).with("count", alike.len()).text()
            };
            Vec::from_iter(roles.chunk_by(Role::eq).map(item))
        };
        let exchange = exchange.then(|| say("material-exchange").text());
        let won = all_of(exchange.into_iter().chain(items(won)));
        let material = match given.is_empty() {
            true => won,
            false => {
                say("material-traded").with("won", won).with("given", all_of(items(given))).text()
            }
        };
        self.with("material", material)
    }

    pub fn text(self) -> String {
        COACH.text(self.id, &self.args)
    }
}

/// Nobody adds up "the queen, a bishop and a knight for two rooks" while reading it.
fn is_easy_to_list(Pieces { won, given, .. }: &Pieces) -> bool {
    let kinds = won.chunk_by(Role::eq).chain(given.chunk_by(Role::eq)).count();
    kinds < 4 || won.len() + given.len() < 5
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&say("coach-judgement").key("judgement", self).text())
    }
}
