//! Pawns against kings: the rule of the square, races, breakthroughs, and the trade that leads to them.

use kibitzer_engine::ExactResult;
use kibitzer_rules::{Color, Position, Role};

use super::proof::king_forces;
use super::scene::{Scene, is_pawn_ending, men, path, pawns_of, queening_square, runner};
use crate::board::{PlacedPiece, distance, lead, officers, pawns, pieces_on};
use crate::facts::Endgame;

/// Beside more than a minor piece, nobody counts a pawn's square.
const MOST_ESCORT_POINTS: i32 = 3;
/// How many moves a king may take to catch a pawn that is alone, and one that has a piece's help.
const CHASE_MOVES: [u8; 2] = [6, 3];
const BREAKTHROUGH_PLIES: usize = 6;
/// The captures of a trade come within this many plies after its first.
const TRADE_PLIES: usize = 3;

fn moves_to_queen(pawn: PlacedPiece) -> u8 {
    (8 - pawn.rank() as u8).min(5)
}

/// The rule of the square: the pawn's way is free, and the king, its only enemy, is too far.
pub fn is_uncatchable(position: &Position, pawn: PlacedPiece) -> bool {
    let (king, has_move) = (position.board().king(!pawn.color), position.turn() != pawn.color);
    officers(position, !pawn.color).is_empty()
        && distance(king, queening_square(pawn)) > moves_to_queen(pawn) + u8::from(has_move)
        && !(has_move && (distance(king, pawn.square) == 1 || position.en_passant().is_some()))
        && (path(pawn) & position.board().occupied()).is_empty()
        && pawns::is_passed(position, pawn)
        && position.has_legal_move()
}

fn uncatchable(position: &Position, color: Color) -> Option<PlacedPiece> {
    let escort: i32 = pieces_on(position, officers(position, color)).map(PlacedPiece::worth).sum();
    let free = pawns_of(position, color).filter(|&pawn| is_uncatchable(position, pawn));
    free.min_by_key(|&pawn| moves_to_queen(pawn)).filter(|_| escort <= MOST_ESCORT_POINTS)
}

pub fn outruns(scene: &Scene) -> Option<Endgame> {
    let (step, us) = (scene.step, scene.us());
    let pawn = uncatchable(step.after, us).filter(|_| scene.wins())?;
    let rival = uncatchable(step.after, !us);
    let is_first = rival.is_none_or(|rival| moves_to_queen(pawn) < moves_to_queen(rival));
    let is_freed = step.victim().is_some() && uncatchable(step.before, us).is_none();
    (is_first && (pawn == step.mover() || is_freed)).then(|| Endgame::Outruns {
        pawn,
        king: scene.their_king(),
        rival,
    })
}

pub fn enters_square(scene: &Scene) -> Option<Endgame> {
    let (step, them) = (scene.step, !scene.us());
    let pawn = uncatchable(&step.before.after_pass()?, them)?;
    let is_stopped = step.victim().is_none() && uncatchable(step.after, them).is_none();
    (scene.moves(Role::King) && scene.holds() && is_stopped)
        .then_some(Endgame::EntersSquare { pawn })
}

pub fn outside_square(scene: &Scene) -> Option<Endgame> {
    let pawn = uncatchable(scene.step.after, !scene.us())?;
    let runs = scene.is_exact || scene.sequel().step_by(2).take(2).any(|it| it.origin() == pawn);
    runs.then_some(Endgame::OutsideSquare { pawn })
}

pub fn keeps_pace(scene: &Scene) -> Option<Endgame> {
    let (step, pawn) = (scene.step, scene.step.mover());
    let rival = runner(step.after, !scene.us()).filter(|_| is_pawn_ending(step.after))?;
    let mut promotions = scene.sequel().filter(|it| it.mv.promotion().is_some());
    let is_race = is_uncatchable(step.after, rival)
        || promotions.next().is_some_and(|it| it.color() != scene.us());
    let is_level =
        pawns::is_passed(step.after, pawn) && moves_to_queen(pawn) <= moves_to_queen(rival);
    (scene.draws() && is_race && is_level).then_some(Endgame::KeepsPace { pawn, rival })
}

pub fn queens(scene: &Scene) -> Option<Endgame> {
    let step = scene.step;
    let is_safe = step.after.legal_moves().iter().all(|mv| mv.to() != step.to());
    (step.mv.promotion() == Some(Role::Queen) && is_safe && scene.holds())
        .then_some(Endgame::Queens)
}

pub fn underpromotes(scene: &Scene) -> Option<Endgame> {
    let step = scene.step;
    let role = step.mv.promotion().filter(|&role| role != Role::Queen)?;
    let queen = step.before.legal_moves().into_iter().find(|mv| {
        (mv.from(), mv.to(), mv.promotion()) == (step.mv.from(), step.to(), Some(Role::Queen))
    })?;
    let with_queen = !scene.prober.exact(&step.before.after(queen))?;
    (Some(with_queen) > scene.result).then_some(Endgame::Underpromotes { role })
}

/// Réti's idea.
pub fn two_aims(scene: &Scene) -> Option<Endgame> {
    let step = scene.step;
    let (pawn, own) = (uncatchable(step.after, !scene.us())?, runner(step.after, scene.us())?);
    let nears =
        |it: PlacedPiece| distance(step.to(), it.square) < distance(step.mv.from(), it.square);
    let is_far = distance(step.to(), own.square) > 1;
    (scene.is_exact
        && scene.draws()
        && scene.moves(Role::King)
        && nears(pawn)
        && nears(own)
        && is_far)
        .then_some(Endgame::TwoAims { pawn, own })
}

pub fn catches_pawn(scene: &Scene) -> Option<Endgame> {
    let (after, us) = (scene.step.after, scene.us());
    let pawns = Vec::from_iter(pawns_of(after, !us));
    let is_chase = scene.moves(Role::King) && scene.step.victim().is_none() && !pawns.is_empty();
    if !(is_chase && men(after) <= 4 && scene.holds() && officers(after, us).is_empty()) {
        return None;
    }
    let (pieces, count) = (officers(after, !us).len(), after.board().by_color(!us).len());
    let verdict = |position: &Position, moves: u8| {
        let (board, left) = (position.board(), pawns::of(position, !us));
        if board.by_color(!us).len() < count {
            let is_kept = scene.prober.exact(position).map(|it| !it) >= scene.result;
            return Some(is_kept && officers(position, !us).len() == pieces);
        }
        let is_near = |square| distance(board.king(us), square) <= 2 * moves;
        let has_queened = (left.len() as usize) < pawns.len();
        let is_out_of_reach = match has_queened {
            true => position.turn() != us,
            false => !left.into_iter().any(is_near),
        };
        is_out_of_reach.then_some(false)
    };
    king_forces(after, us, CHASE_MOVES[pieces.min(1) as usize], &verdict)
        .then_some(Endgame::CatchesPawn { pawns })
}

pub fn breakthrough(scene: &Scene) -> Option<Endgame> {
    let (step, us) = (scene.step, scene.us());
    let is_offered = pawns::guards(step.after, !us, step.to()) && step.victim().is_none();
    if !(is_pawn_ending(step.before) && scene.moves(Role::Pawn) && is_offered && scene.wins()) {
        return None;
    }
    let sequel = scene.sequel().take(BREAKTHROUGH_PLIES).enumerate();
    let mut pushes = sequel.skip(1).step_by(2).take_while(|(_, it)| it.origin().role == Role::Pawn);
    let (later, push) = pushes.find(|(_, it)| is_uncatchable(it.after, it.mover()))?;
    let pawn = scene.traced(push.origin(), later);
    let was_held = pawn == step.mover() || !pawns::is_passed(step.before, pawn);
    let is_given =
        lead(push.after, us) < lead(step.before, us) || !scene.sequel().next()?.takes_on(step.to());
    (was_held && is_given && uncatchable(step.before, us).is_none())
        .then_some(Endgame::Breakthrough { pawn })
}

/// Whether the move begins an even trade of pieces that leads to such a position.
pub fn trades_into(scene: &Scene, is_reached: fn(&Position) -> bool) -> bool {
    let (step, us) = (scene.step, scene.us());
    let mut captures = scene.sequel().take(TRADE_PLIES).take_while(|it| it.victim().is_some());
    step.victim().is_some_and(|victim| victim.role != Role::Pawn)
        && captures.find(|it| is_reached(it.after)).is_some_and(|last| {
            let is_even = (lead(last.after, us) - lead(step.before, us)).abs() <= 2;
            is_even && last.after.board().by_role(Role::Pawn).any()
        })
}

pub fn trades_down(scene: &Scene) -> Option<Endgame> {
    let is_aim = scene.wins() || scene.draws() && lead(scene.step.before, scene.us()) < 0;
    (is_aim && trades_into(scene, is_pawn_ending))
        .then_some(Endgame::TradesDown { result: scene.result? })
}

pub fn trades_down_badly(scene: &Scene) -> Option<Endgame> {
    let result = scene.result.filter(|&result| result < ExactResult::Win)?;
    trades_into(scene, is_pawn_ending).then_some(Endgame::TradesDown { result })
}
