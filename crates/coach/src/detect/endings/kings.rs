//! King against king: the opposition, zugzwang and key squares.

use kibitzer_engine::ExactResult;
use kibitzer_rules::{Bitboard, Position, Role, attacks};

use super::proof::king_forces;
use super::scene::{
    Scene, files_apart, is_pawn_ending, is_rooks_pawn, likely_result, men, queening_square,
    rank_for, runner,
};
use crate::board::{PlacedPiece, distance, officers, pawns};
use crate::detect::prober::Prober;
use crate::facts::{Endgame, Motif, NotatedMove, Opposition};

/// A king that needs more moves than this is not yet said to head for a key square.
const WALK_MOVES: u8 = 8;
/// With more moves than this, a side nearly always has one that spoils nothing.
const MOST_MOVES: usize = 15;
/// With more men and any piece, the way of one king decides little.
const MOST_MEN: u32 = 5;

pub fn opposition(position: &Position) -> Option<Opposition> {
    let (a, b) = (position.board().king(position.turn()), position.board().king(!position.turn()));
    let (files, ranks) = (files_apart(a, b), (a.rank() as u8).abs_diff(b.rank() as u8));
    match (files.min(ranks), files.max(ranks)) {
        (0, 2) => Some(Opposition::Direct),
        (2, 2) => Some(Opposition::Diagonal),
        (0, 4 | 6) => Some(Opposition::Distant),
        _ => None,
    }
}

/// What the side to move would get by a pass, where that is more than its `result`. Beyond the
/// tables two equal searches must agree, so that what they cannot see cancels out.
fn by_passing(position: &Position, result: ExactResult, prober: &Prober) -> Option<ExactResult> {
    let (passed, color) = (position.after_pass()?, position.turn());
    if !position.has_legal_move() || !passed.has_legal_move() {
        return None;
    }
    if let Some(exact) = prober.exact(&passed) {
        return Some(!exact).filter(|&it| it > result);
    }
    if position.legal_moves().len() > MOST_MOVES || officers(position, color).has_several() {
        return None;
    }
    let likely =
        |it: Position| likely_result(prober.careful_among(&[it], &it.legal_moves())?.eval, color);
    likely(passed).filter(|&it| it > result && likely(*position) == Some(result))
}

fn is_squeeze(scene: &Scene) -> bool {
    scene.result.and_then(|it| by_passing(scene.step.after, !it, scene.prober)).is_some()
}

pub fn zugzwang(scene: &Scene) -> Option<Motif> {
    is_squeeze(scene).then(|| Motif::Zugzwang { color: !scene.us() })
}

pub fn in_zugzwang(scene: &Scene) -> Option<Endgame> {
    let before = scene.step.before;
    let is_known = scene.is_exact || is_pawn_ending(before);
    let result = scene.result.filter(|&it| it == ExactResult::Loss && is_known)?;
    let mutual = by_passing(before, result, scene.prober)? == ExactResult::Win;
    Some(Endgame::InZugzwang { color: scene.us(), mutual })
}

pub fn takes_opposition(scene: &Scene) -> Option<Endgame> {
    let kind = opposition(scene.step.after).filter(|_| is_pawn_ending(scene.step.after))?;
    let (king, tempo) = (scene.their_king(), scene.moves(Role::Pawn));
    (scene.step.victim().is_none() && is_squeeze(scene)).then_some(Endgame::TakesOpposition {
        king,
        kind,
        tempo,
    })
}

pub fn awaits_opposition(scene: &Scene) -> Option<Endgame> {
    let (after, prober) = (scene.step.after, scene.prober);
    if !(scene.is_exact && scene.draws() && scene.moves(Role::King) && is_pawn_ending(after)) {
        return None;
    }
    let mut tries =
        after.legal_moves().into_iter().filter(|mv| mv.from() == scene.their_king().square);
    tries.find_map(|threat| {
        let next = after.after(threat);
        let mut answers = next.legal_moves();
        answers.retain(|mv| prober.exact(&next.after(*mv)) != Some(ExactResult::Win));
        let &[answer] = &answers[..] else { return None };
        let last = next.after(answer);
        let is_taken = opposition(&last) == Some(Opposition::Direct)
            && answer.from() == scene.step.to()
            && by_passing(&last, ExactResult::Draw, prober).is_some();
        is_taken.then(|| Endgame::AwaitsOpposition {
            threat: NotatedMove::new(after, threat),
            r#move: NotatedMove::new(&next, answer),
        })
    })
}

/// Of king and pawn against king.
pub fn lone_pawn(position: &Position) -> Option<PlacedPiece> {
    let square = position.board().by_role(Role::Pawn).first().filter(|_| men(position) == 3)?;
    PlacedPiece::at(position, square)
}

pub fn key_squares_of(pawn: PlacedPiece) -> Bitboard {
    let beside = pawns::neighbouring_files(pawn.square.file());
    let (files, ranks) = match pawn.rank() as u8 {
        _ if is_rooks_pawn(pawn) => (beside, 7..=8),
        7 => {
            return attacks::king(pawn.square) & attacks::king(queening_square(pawn))
                | queening_square(pawn);
        }
        rank => {
            (beside | Bitboard::file(pawn.square.file()), rank + 1 + u8::from(rank < 5)..=rank + 2)
        }
    };
    files.into_iter().filter(|&square| ranks.contains(&rank_for(pawn.color, square))).collect()
}

/// With the defender to move: the king is on a key square, and the pawn cannot be run down.
pub fn is_on_key_square(position: &Position, pawn: PlacedPiece) -> bool {
    let [own, other] = [pawn.color, !pawn.color].map(|color| position.board().king(color));
    let is_safe = match is_rooks_pawn(pawn) {
        true => distance(own, pawn.square) <= distance(other, pawn.square),
        false => distance(own, pawn.square) == 1 || distance(other, pawn.square) > 1,
    };
    key_squares_of(pawn).contains(own) && is_safe && position.has_legal_move()
}

pub fn key_squares(scene: &Scene) -> Option<Endgame> {
    let (after, us) = (scene.step.after, scene.us());
    let pawn = lone_pawn(after).filter(|_| scene.moves(Role::King))?;
    let keys = key_squares_of(pawn);
    let squares = Vec::from_iter(keys);
    if pawn.color != us {
        let is_held = scene.draws() && !keys.contains(scene.their_king().square);
        return is_held.then_some(Endgame::GuardsKeySquares { pawn, squares });
    } else if !scene.wins() || super::races::is_uncatchable(scene.step.before, pawn) {
        return None;
    } else if is_on_key_square(after, pawn) {
        return Some(Endgame::ReachesKeySquare { pawn, square: scene.step.to() });
    }
    let way = |from| keys.into_iter().map(|key| distance(from, key)).min().unwrap_or(0);
    let verdict = |position: &Position, moves: u8| match position.turn() {
        _ if men(position) < 3 || way(position.board().king(us)) > moves => Some(false),
        turn => (turn != us && is_on_key_square(position, pawn)).then_some(true),
    };
    let is_nearer = way(scene.step.to()) < way(scene.step.mv.from());
    let was_there = keys.contains(scene.step.mv.from());
    if is_nearer && !was_there && king_forces(after, us, WALK_MOVES, &verdict) {
        return Some(Endgame::HeadsForKeySquares { pawn, squares });
    }
    let is_ahead = pawns::ahead(us, pawn.square).contains(scene.step.to());
    (is_ahead && files_apart(scene.step.to(), pawn.square) <= 1)
        .then_some(Endgame::LeadsPawn { pawn })
}

pub fn pushes_early(scene: &Scene) -> Option<Endgame> {
    let after = scene.step.after;
    let pawn = lone_pawn(after).filter(|&pawn| pawn == scene.step.mover())?;
    let is_lost = after.legal_moves().iter().any(|mv| mv.to() == pawn.square);
    let keys = key_squares_of(pawn);
    let is_early = !is_rooks_pawn(pawn) && !keys.contains(after.board().king(pawn.color));
    (scene.draws() && is_early && !is_lost && after.has_legal_move())
        .then(|| Endgame::PushesEarly { pawn, squares: Vec::from_iter(keys) })
}

pub fn shuts_out(scene: &Scene) -> Option<Endgame> {
    let (step, king, us) = (scene.step, scene.their_king(), scene.us());
    let square = queening_square(runner(step.after, us)?);
    let approaches = |position: &Position| {
        let mut steps = position.legal_moves().into_iter().filter(|mv| mv.from() == king.square);
        steps.any(|mv| distance(mv.to(), square) < distance(king.square, square))
    };
    let is_underdog = officers(step.after, us).is_empty() && officers(step.after, !us).any();
    ((men(step.after) <= MOST_MEN || is_pawn_ending(step.after))
        && (scene.wins() || scene.draws() && is_underdog)
        && !step.is_forcing()
        && distance(king.square, square) > 1
        && !approaches(step.after)
        && approaches(&step.before.after_pass()?))
    .then_some(Endgame::ShutsOut { king, square })
}
