//! A board in JSON. It is most of a view, so each kind of square is written only once.

use std::sync::LazyLock;

use kibitzer_rules::{Board, ByColor, File, Piece, Rank, Role, Square};
use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

static PIECES: LazyLock<ByColor<[Box<RawValue>; 6]>> = LazyLock::new(|| {
    let written = |piece: Piece| to_raw_value(&piece).expect("a piece is JSON");
    ByColor::from_fn(|color| Role::ALL.map(|role| written(Piece { color, role })))
});

/// Rank 8 first, and file a first.
#[derive(Debug)]
pub struct Diagram(pub Board);

impl Serialize for Diagram {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let square = |file, rank| {
            let Piece { color, role } = self.0.piece_at(Square::new(file, rank))?;
            Some(&PIECES[color][role as usize])
        };
        serializer.collect_seq(
            Rank::ALL.iter().rev().map(|&rank| File::ALL.map(|file| square(file, rank))),
        )
    }
}
