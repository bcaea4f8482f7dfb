//! Random games, with text chosen to break out of its place.

use fastrand::Rng;
use kibitzer_rules::pgn::{Glyph, Place, Record, Shape, ShapeColor};
use kibitzer_rules::{Position, Square, Start};

#[rustfmt::skip]
pub const HOSTILE: &[&str] = &[
    " ", " ", " ", " ", "\n", "\r", "\n\n", "\t", "{", "}", "(", ")", "[", "]", "\"", "\\", "\"]", ";",
    "%", "\n%", ">", "$1", "*", "1-0", "1.", "e4", "--", "[Event \"x\"]", "\n[Event \"x\"]\n",
    "[%clk 0:01:00]", "<br>", "é", "♘", "→", "“", "\u{A0}", "\u{FEFF}", "\u{2028}", "\0", "word", "a longer word",
    " 0-0", "1/2-0", "<>", " Kd5 1-0", "(2... ", "\n8/8/8/8/8/8/8/K6k w - - bm Ka2;\n",
];

const SET_UPS: [&str; 3] = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq - 0 31",
    "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N w - - 0 998",
    "rr2k1rr/8/8/8/8/8/8/RR2K1RR w GBgb - 0 1",
];

pub fn text(rng: &mut Rng) -> String {
    (0..rng.usize(..40)).map(|_| HOSTILE[rng.usize(..HOSTILE.len())]).collect()
}

/// A tree grown and pruned by every kind of edit.
pub fn record(rng: &mut Rng) -> Record {
    let mut record = Record::new(match rng.u8(..4) {
        0 => Position::chess960(rng.u16(..960)).unwrap().into(),
        1 => Start::from_unlabelled_fen(rng.choice(SET_UPS).unwrap()).unwrap(),
        _ => Start::default(),
    });
    for _ in 0..rng.u8(..4) {
        let name = rng.choice(["Event", "white", "Annotator", "My_Tag2"]).unwrap();
        record.set_tag(name, &text(rng)).unwrap();
    }
    let (mut node, mut highest) = (record.root().id(), 0);
    for _ in 0..rng.usize(..200) {
        let is_root = node == record.root().id();
        match rng.u8(..58) {
            0..5 => node = record.node_at(rng.usize(..=highest)).unwrap_or(record.root()).id(),
            5..8 => record.add_comment(node, &text(rng)).unwrap(),
            8 => record.add_comment(node, "[%eval 0.3] [%clk 0:01:00]").unwrap(),
            9..12 if !is_root => record.add_glyph(node, Glyph(rng.u8(..))).unwrap(),
            12 => record.promote(node).unwrap(),
            13 if !is_root => {
                let parent = record.node(node).parent().unwrap().id();
                record.remove(std::mem::replace(&mut node, parent)).unwrap();
            }
            14..18 => {
                let place = rng.choice([Place::Before, Place::After, Place::AfterVariation]);
                // Only the first move of a variation has all three places.
                let _ = record.set_comment(node, place.unwrap(), &text(rng));
            }
            18 if !is_root => record.set_glyphs(node, &[Glyph(rng.u8(..))]).unwrap(),
            20 => record.move_variation(node, rng.usize(..3)).unwrap(),
            21 => {
                let mv = rng.choice(record.position(node).legal_moves());
                node = mv.map_or(node, |mv| record.add_variation(node, Some(mv)).unwrap());
                highest = highest.max(node.index());
            }
            19 => {
                let to = rng.bool().then_some(Square::H8);
                let shape = Shape { color: ShapeColor::Blue, from: Square::A1, to };
                record.set_shapes(node, &[shape]).unwrap();
            }
            _ => {
                let Some(mv) = rng.choice(record.position(node).legal_moves()) else { continue };
                node = record.add_move(node, mv).unwrap();
                highest = highest.max(node.index());
            }
        }
    }
    let end = record.position(record.mainline().last().unwrap_or(record.root()).id());
    let on_board = kibitzer_rules::Outcome::on_the_board(&[end]).map(|it| it.result.to_string());
    let any = rng.choice(["1-0", "0-1", "1/2-1/2", "*"]).unwrap();
    record.set_tag("Result", on_board.as_deref().unwrap_or(any)).unwrap();
    record
}
