//! A piece with a pawn or against one: the wrong bishop, and the fight to stop a pawn.

use kibitzer_engine::ExactResult;
use kibitzer_rules::{Color, File, Position, Role, Square};

use super::races::trades_into;
use super::scene::{
    Scene, files_apart, is_light, is_rooks_pawn, men, only, path, pawns_of, queening_square,
    rank_for,
};
use crate::board::{PlacedPiece, distance, exchange, lead, officers, pawns, pieces_on};
use crate::facts::Endgame;

/// The corner of a side whose pawns are all on one rook's file, and that has no piece but a bishop
/// of the other colour. The second part says whether it has that bishop.
pub fn safe_corner(position: &Position, color: Color) -> Option<(Square, bool)> {
    let corner = queening_square(pawns_of(position, color).next().filter(|&it| is_rooks_pawn(it))?);
    let pieces = officers(position, color);
    let is_wrong =
        |it: PlacedPiece| it.role == Role::Bishop && is_light(it.square) != is_light(corner);
    (pawns_of(position, color).all(|pawn| pawn.square.file() == corner.file())
        && pieces_on(position, pieces).all(is_wrong))
    .then_some((corner, pieces.any()))
}

/// Whether the defender's king stands where it holds that corner.
pub fn is_in_corner(position: &Position, color: Color, corner: Square) -> bool {
    let king = position.board().king(!color);
    distance(king, corner) <= 1
        && pawns_of(position, color).all(|pawn| {
            pawn.rank() < 7
                || king == corner
                || position.turn() != color
                || rank_for(color, king) == 7
        })
}

pub fn holds_corner(scene: &Scene) -> Option<Endgame> {
    let (step, them) = (scene.step, !scene.us());
    let (corner, bishop) = safe_corner(step.after, them)?;
    let is_home = is_in_corner(step.after, them, corner);
    let is_on_the_way = scene.is_exact
        && distance(step.to(), corner) < distance(step.mv.from(), corner)
        && distance(step.to(), corner) <= distance(scene.their_king().square, corner);
    let is_bare = !step.after.board().by_color(scene.us()).has_several();
    (scene.moves(Role::King) && scene.draws() && (is_home || is_on_the_way) && (bishop || is_bare))
        .then_some(Endgame::HoldsCorner { corner, bishop, there: is_home })
}

/// After the move, or after the capture that answers it.
fn has_wrong_bishop(scene: &Scene, color: Color, new: bool) -> Option<Endgame> {
    let answer = scene.sequel().next().filter(|it| it.victim().is_some());
    let position = answer.map_or(scene.step.after, |it| it.after);
    let (corner, _) = safe_corner(position, color).filter(|&(_, bishop)| bishop)?;
    let way = |color| distance(position.board().king(color), corner);
    let is_in_time = way(!color) <= 2 || scene.is_exact && way(!color) <= way(color);
    (scene.draws() && is_in_time).then_some(Endgame::WrongBishop { color, corner, new })
}

pub fn leaves_wrong_bishop(scene: &Scene) -> Option<Endgame> {
    let is_new = safe_corner(scene.step.before, !scene.us()).is_none();
    has_wrong_bishop(scene, !scene.us(), true).filter(|_| is_new)
}

/// It is the error only where the move could have kept another pawn, or made one.
pub fn keeps_wrong_bishop(scene: &Scene) -> Option<Endgame> {
    let before = scene.step.before;
    let mut next = before.legal_moves().into_iter().filter(|mv| mv.promotion().is_none());
    let had_choice = next.any(|mv| safe_corner(&before.after(mv), scene.us()).is_none());
    has_wrong_bishop(scene, scene.us(), true).filter(|_| had_choice)
}

/// Why the ending is drawn, whatever the move does.
pub fn wrong_bishop(scene: &Scene) -> Option<Endgame> {
    Color::ALL.into_iter().find_map(|color| has_wrong_bishop(scene, color, false))
}

fn has_opposite_bishops(position: &Position) -> bool {
    let bishop = |color| {
        let pieces = officers(position, color);
        pieces.first().filter(|_| {
            !pieces.has_several() && pieces == position.board().pieces(color, Role::Bishop)
        })
    };
    bishop(Color::White).zip(bishop(Color::Black)).is_some_and(|(a, b)| is_light(a) != is_light(b))
}

fn drawn_by_bishops(scene: &Scene, color: Color) -> Option<Endgame> {
    (scene.draws()
        && lead(scene.step.before, color) > 0
        && trades_into(scene, has_opposite_bishops))
    .then_some(Endgame::OppositeBishops { color })
}

pub fn opposite_bishops(scene: &Scene) -> Option<Endgame> {
    drawn_by_bishops(scene, !scene.us())
}

pub fn allows_opposite_bishops(scene: &Scene) -> Option<Endgame> {
    drawn_by_bishops(scene, scene.us())
}

/// Why the ending is drawn, whatever the move does.
pub fn fortress(scene: &Scene) -> Option<Endgame> {
    let after = scene.step.after;
    Color::ALL.into_iter().filter(|_| scene.draws()).find_map(|color| {
        let ([rook, pawn], _) =
            only(after, color, [Role::Rook, Role::Pawn]).zip(only(after, !color, [Role::Queen]))?;
        let is_kept_out = rank_for(color, after.board().king(!color)) > rook.rank() as u8;
        let is_held = pawns::guards(after, color, rook.square)
            && distance(after.board().king(color), pawn.square) == 1;
        (is_held && is_kept_out).then_some(Endgame::Fortress { rook })
    })
}

pub fn hunts_knight(scene: &Scene) -> Option<Endgame> {
    let (after, us) = (scene.step.after, scene.us());
    let ([knight], _) = only(after, !us, [Role::Knight]).zip(only(after, us, [Role::Rook]))?;
    (scene.wins() && distance(knight.square, scene.their_king().square) > 2)
        .then_some(Endgame::HuntsKnight { knight })
}

pub fn seventh_rank_draw(scene: &Scene) -> Option<Endgame> {
    let (after, us) = (scene.step.after, scene.us());
    let ([pawn], _) = only(after, us, [Role::Pawn]).zip(only(after, !us, [Role::Queen]))?;
    let has_stalemate = is_rooks_pawn(pawn) || matches!(pawn.square.file(), File::C | File::F);
    let is_guarded = distance(after.board().king(us), pawn.square) <= 1;
    (scene.draws() && pawn.rank() == 7 && has_stalemate && is_guarded)
        .then_some(Endgame::SeventhRankDraw { pawn })
}

/// The opponent's pawn, where that is all it has against one piece of the mover's.
fn lone_runner(scene: &Scene) -> Option<PlacedPiece> {
    let after = scene.step.after;
    let [pawn] = only(after, !scene.us(), [Role::Pawn])?;
    (men(after) == 4 && officers(after, scene.us()).any() && scene.holds()).then_some(pawn)
}

pub fn stops_pawn(scene: &Scene) -> Option<Endgame> {
    let (step, pawn) = (scene.step, lone_runner(scene)?);
    let covered = path(pawn) & (step.mover().reach(step.after) | step.to());
    let square = covered.into_iter().min_by_key(|&it| distance(it, pawn.square))?;
    let was_covered = (path(pawn) & step.origin().reach(step.before)).any();
    let is_stopper = step.mover().is_minor() || scene.moves(Role::Rook) && !was_covered;
    (is_stopper && exchange(step.before, step.mv) >= 0)
        .then_some(Endgame::StopsPawn { pawn, square })
}

pub fn king_returns(scene: &Scene) -> Option<Endgame> {
    let (step, pawn) = (scene.step, lone_runner(scene)?);
    let way = |from| distance(from, queening_square(pawn));
    (scene.moves(Role::King) && way(step.to()) < way(step.mv.from()))
        .then_some(Endgame::KingReturns { pawn })
}

pub fn supports_pawn(scene: &Scene) -> Option<Endgame> {
    let (after, us, king) = (scene.step.after, scene.us(), scene.their_king());
    let ([pawn], _) = only(after, us, [Role::Pawn]).zip(only(after, !us, [Role::Rook]))?;
    let is_late =
        rank_for(us, king.square) < pawn.rank() as u8 || files_apart(king.square, pawn.square) > 2;
    (scene.draws() && distance(after.board().king(us), pawn.square) <= 2 && is_late)
        .then_some(Endgame::SupportsPawn { pawn, king })
}

pub fn parts_knight(scene: &Scene) -> Option<Endgame> {
    let (step, us) = (scene.step, scene.us());
    let ([knight], _) =
        only(step.after, us, [Role::Knight]).zip(only(step.after, !us, [Role::Rook]))?;
    let [earlier] = only(step.before, us, [Role::Knight])?;
    let gap = distance(step.after.board().king(us), knight.square);
    let is_further = gap > 2 && gap > distance(step.before.board().king(us), earlier.square);
    (scene.result == Some(ExactResult::Loss) && is_further)
        .then_some(Endgame::PartsKnight { knight })
}

/// How the tables' line turns a win into material, with the plies that show it.
pub fn converts(scene: &Scene) -> Option<(Endgame, usize)> {
    let (later, step) = scene.sequel().enumerate().find(|(_, it)| it.changes_material())?;
    let piece = scene.traced(step.victim().unwrap_or(step.origin()), later);
    let is_ours = step.color() == scene.us() && !scene.step.changes_material();
    (scene.is_exact && scene.wins() && is_ours).then_some((
        Endgame::Converts { piece, promotes: step.victim().is_none() },
        scene.ply + later + 2,
    ))
}
