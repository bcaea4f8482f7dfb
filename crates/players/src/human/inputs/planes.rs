//! The inputs that describe the board, and the position as a whole.

use kibitzer_rules::{Bitboard, Color, Move, Position, Role, attacks};

use super::features::{Features, POSITION_FEATURES};
use super::history::PLIES;
use super::root::Root;
use super::scores::{DEEPEST, REPLY_PASS};
use super::tactics::passed_pawns;

/// How many sets of squares describe the board.
pub const PLANES: usize = 56;
/// A threat that costs less than this is only a useful move.
const THREAT_CP: i32 = 120;

pub fn planes(root: &Root) -> [Bitboard; PLANES] {
    let Root { position, history, tactics, scores, .. } = root;
    let (board, us) = (position.board(), position.turn());
    let ends = |mv: Option<Move>| {
        mv.map_or([Bitboard::EMPTY; 2], |mv| [mv.from().into(), mv.landing().into()])
    };
    // Training reads the first plane, to mirror only positions in which nobody may castle.
    let mut planes = vec![position.castling_rooks(), position.en_passant().into_iter().collect()];
    for color in [us, !us] {
        let side = &tactics.0[color];
        let earlier = root.earlier_tactics[0].map_or(*side, |it| it.0[color]);
        planes.extend(Role::ALL.map(|role| board.pieces(color, role)));
        planes.extend(side.attacks_by_role);
        planes.extend([
            side.attacks_twice,
            side.attacks & !earlier.attacks,
            side.en_prise,
            side.en_prise & !earlier.en_prise,
            board.by_color(color) & !side.attacks,
            side.pinned,
            passed_pawns(board, color),
        ]);
    }
    planes.extend((0..PLIES).flat_map(|ago| ends(history.mv(ago))));
    planes.extend(ends(scores.threat.filter(|&(_, cost)| cost >= THREAT_CP).map(|(mv, _)| mv)));
    planes.extend(ends(scores.passes[DEEPEST].best_index().map(|it| position.legal_moves()[it])));
    let planes: [_; PLANES] = planes.try_into().expect("every plane is given");
    planes.map(|squares| seen_by(us, squares))
}

pub fn attacks(position: &Position) -> [Bitboard; 64] {
    let (board, us) = (position.board(), position.turn());
    let mut reach = [Bitboard::EMPTY; 64];
    for (square, piece) in board.iter() {
        reach[square.relative_to(us).index()] =
            seen_by(us, attacks::of(piece, square, board.occupied()));
    }
    reach
}

pub fn features(root: &Root) -> [i8; POSITION_FEATURES] {
    let Root { position, history, tactics, scores, .. } = root;
    let (board, us) = (position.board(), position.turn());
    let [ours, theirs] = [us, !us].map(|color| board.points(color) as i32);
    let mut features = Features::new();
    features.flag(us == Color::White);
    features.flag(position.in_check());
    features.scaled(ours + theirs, 40);
    features.squashed(ours - theirs, 6);
    features.squashed(position.halfmove_clock().min(100) as i32, 30);
    features.scaled(scores.passes[0].found.len() as i32, 30);
    features.scaled(history.occurrences(position) - 1, 1);
    for ago in [0, 1, PLIES - 1] {
        features.flag(history.mv(ago).is_none());
    }
    for turn in &history.last[..4] {
        features.squashed(turn.map_or(0, |it| it.captured_points()), 4);
    }
    for color in [us, !us] {
        features.squashed(tactics.0[color].at_stake, 4);
        features.scaled(tactics.0[color].mobility, 30);
    }
    for pass in &scores.passes[1..] {
        features.squashed(pass.best, 500);
    }
    let pass = &scores.passes[REPLY_PASS];
    features.scaled(pass.centipawns.iter().filter(|&&it| it + 60 >= pass.best).count() as i32, 10);
    features.squashed(scores.threat.map_or(0, |(_, cost)| cost), 400);
    features.finish()
}

fn seen_by(viewer: Color, squares: Bitboard) -> Bitboard {
    if viewer == Color::White { squares } else { Bitboard(squares.0.swap_bytes()) }
}
