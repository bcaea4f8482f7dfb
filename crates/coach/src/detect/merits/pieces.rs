//! What a piece does on its new square.

use kibitzer_rules::{Bitboard, CastlingSide, Position, Role, Square};

use super::Subject;
use crate::board::activity::{ACTIVE, NOTABLE, PASSIVE, Shade, activity, bad_bishop, is_outpost};
use crate::board::{
    CENTRE, PlacedPiece, distance, exchange, files_apart, home_rank, is_ending, is_opening, king,
    officers, pawns, pieces_on, undeveloped, with_turn, x_rays,
};
use crate::facts::Merit;
use crate::line::Step;

/// With fewer pawns than this on the board, every piece has room.
const CROWDED_PAWNS: u32 = 6;

pub fn merits(subject: &Subject) -> Vec<Merit> {
    let step = subject.step;
    let found = match step.mover().role {
        Role::King if step.is_castling() => {
            let shelter = Vec::from_iter(king::shelter(step.after, step.color()));
            vec![Some(Merit::Castles { shelter }), connection(step)]
        }
        Role::King => vec![king_walk(step)],
        _ => vec![
            development(step),
            castling_way(step),
            connection(step),
            centre(step),
            pin(step),
            invasion(step),
            guard(step),
            good_knight(step).or_else(|| outpost(step)),
            blockade(step),
            rook_post(step),
            activation(subject),
            preparation(subject).or_else(|| route(subject)),
        ],
    };
    found.into_iter().flatten().collect()
}

fn development(step: Step) -> Option<Merit> {
    (step.origin().is_undeveloped(step.before) && step.mover().rank() > 1)
        .then_some(Merit::Develops { role: step.mover().role })
}

/// The move clears the last square between the king and a rook that may castle.
fn castling_way(step: Step) -> Option<Merit> {
    let opens = |side: &CastlingSide| {
        let blockers = |position: &Position| {
            let rook = position.castling_rook(step.color(), *side)?;
            let king = position.board().king(step.color());
            Some(position.castling_obstacles(step.color(), king, rook).blockers)
        };
        blockers(step.before).is_some_and(Bitboard::any)
            && blockers(step.after).is_some_and(Bitboard::is_empty)
    };
    CastlingSide::ALL.into_iter().find(opens).map(|side| Merit::PreparesCastling { side })
}

fn connection(step: Step) -> Option<Merit> {
    let connected = |position: &Position| {
        let rooks = position.board().pieces(step.color(), Role::Rook) & home_rank(step.color());
        pieces_on(position, rooks).any(|rook| (rook.reach(position) & rooks).any()).then_some(rooks)
    };
    let is_new = connected(step.before).is_none() && step.mover().role != Role::Rook;
    let rooks = connected(step.after).filter(|_| is_new && is_opening(step.after))?;
    Some(Merit::ConnectsRooks { rooks: Vec::from_iter(rooks) })
}

/// The central squares that it newly attacks, leaving out those of its own side's pieces.
pub fn centre(step: Step) -> Option<Merit> {
    let gained = step.new_reach() & CENTRE & !step.after.board().occupied();
    let lost = step.origin().reach(step.before) & CENTRE;
    let is_gain = (step.mover().reach(step.after) & CENTRE).len() > lost.len();
    let is_small = step.mover().worth() <= 3 && step.victim().is_none();
    (gained.any() && is_gain && is_small && !is_ending(step.after))
        .then(|| Merit::Controls { squares: Vec::from_iter(gained) })
}

/// Of a piece that gains nothing by taking the pinner, to the king or to a piece that is worth more than both.
fn pin(step: Step) -> Option<Merit> {
    let was = x_rays(step.before, step.color());
    let pin = x_rays(step.after, step.color()).into_iter().find(|ray| {
        ray.by.square == step.to()
            && ray.front.is_officer()
            && ray.behind.worth() > ray.by.worth().max(ray.front.worth())
            && (!ray.front.reach(step.after).contains(step.to())
                || ray.front.is_en_prise(step.after) && ray.front.worth() > ray.by.worth())
            && was.iter().all(|old| (old.front, old.behind) != (ray.front, ray.behind))
    })?;
    Some(Merit::Pins { piece: pin.front, behind: pin.behind })
}

fn invasion(step: Step) -> Option<Merit> {
    let mover = step.mover();
    let has_prey = mover.targets(step.after).any(|target| {
        target.role != Role::King && !pawns::guards(step.after, target.color, target.square)
    });
    (mover.rank() >= 6 && step.origin().rank() < 6 && has_prey && step.victim().is_none())
        .then_some(Merit::Invades { role: mover.role })
}

fn guard(step: Step) -> Option<Merit> {
    let (king, after) = (PlacedPiece::king(step.after, step.color()), step.after);
    let attacked = pieces_on(after, king::assailants(after, king.color))
        .fold(Bitboard::EMPTY, |all, piece| all | piece.reach(after))
        & king::ring(after, king.color);
    let covers = |piece: PlacedPiece, position| (piece.reach(position) & attacked).len();
    (king::is_under_attack(step.before, king.color)
        && !step.is_forcing()
        && !step.before.in_check()
        && covers(step.mover(), after) > covers(step.origin(), step.before))
    .then_some(Merit::GuardsKing { role: step.mover().role, king })
}

fn outpost(step: Step) -> Option<Merit> {
    (is_outpost(step.after, step.mover()) && !is_ending(step.after))
        .then_some(Merit::Outpost { role: step.mover().role })
}

fn good_knight(step: Step) -> Option<Merit> {
    let (knight, after) = (step.mover(), step.after);
    let bishop = bad_bishop(after, !knight.color)?;
    let rivals = pieces_on(after, officers(after, bishop.color)).filter(|it| it.is_minor());
    (knight.role == Role::Knight
        && rivals.count() == 1
        && is_outpost(after, knight)
        && Shade::of(knight.square) != Shade::of(bishop.square))
    .then_some(Merit::GoodKnight { bishop })
}

fn blockade(step: Step) -> Option<Merit> {
    let mut passers = pawns::passed(step.after, !step.color());
    passers
        .find(|&pawn| pawn.rank() >= 4 && pawns::front(pawn).contains(step.to()))
        .map(|piece| Merit::Blockades { piece })
}

fn rook_post(step: Step) -> Option<Merit> {
    let (rook, after, us) = (step.mover(), step.after, step.color());
    if rook.role != Role::Rook {
        return None;
    }
    let file = rook.square.file();
    let along_file = rook.reach(after) & Bitboard::file(file);
    let is_new_file = file != step.mv.from().file();
    let backs = |pawn: &PlacedPiece| {
        along_file.contains(pawn.square)
            && pawns::ahead(!pawn.color, pawn.square).contains(rook.square)
    };
    let has_prey_on_rank = (pawns::of(after, !us) & Bitboard::rank(rook.square.rank())).any()
        || PlacedPiece::king(after, !us).rank() == 1;
    let has_no_own_pawn = pawns::on_file(after, us, file).is_empty();

    if rook.rank() == 7 && step.origin().rank() != 7 && has_prey_on_rank {
        Some(Merit::SeventhRank { color: us })
    } else if !is_new_file {
        None
    } else if let Some(pawn) = pawns::passed(after, us).chain(pawns::passed(after, !us)).find(backs)
    {
        Some(Merit::BacksPassedPawn { piece: pawn })
    } else if has_no_own_pawn && (along_file & after.board().pieces(us, Role::Rook)).any() {
        Some(Merit::DoublesRooks { file })
    } else if pawns::is_open(after, file) {
        // On a bare board every file is open.
        (after.board().by_role(Role::Pawn).len() >= 8).then_some(Merit::OpenFile { file })
    } else {
        (has_no_own_pawn && !is_ending(after)).then_some(Merit::HalfOpenFile { file })
    }
}

/// On a bare board any square gives a piece room, and that is not why it goes there.
fn activation(subject: &Subject) -> Option<Merit> {
    let step = subject.step;
    let (was, is) = (activity(step.before, step.origin()), activity(step.after, step.mover()));
    (is >= (ACTIVE - NOTABLE / 2).max(was + NOTABLE)
        && step.victim().is_none_or(|_| subject.last_capture == Some(step.to()))
        && step.origin().is_officer()
        && development(step).is_none()
        && (step.mover().role != Role::Queen || undeveloped(step.after, step.color()) < 2)
        && step.after.board().by_role(Role::Pawn).len() >= CROWDED_PAWNS)
        .then_some(Merit::Activates { role: step.mover().role, idle: was <= PASSIVE })
}

/// The line's next move is a pawn's, to a square that this move has come to cover, and it would
/// have lost material at once.
pub fn preparation(subject: &Subject) -> Option<Merit> {
    let (step, next) = (subject.step, subject.next(2)?);
    let is_push =
        next.origin().role == Role::Pawn && next.victim().is_none() && next.mover().rank() >= 4;
    let is_contested = next.mover().attackers(next.after).any();
    let is_safe_now = with_turn(step.after, step.color()).is_some_and(|again| {
        again.legal_moves().contains(&next.mv) && exchange(&again, next.mv) >= 0
    });
    (is_push && is_contested && is_safe_now && step.new_reach().contains(next.to()))
        .then(|| Merit::Prepares { r#move: next.into(), square: next.to() })
}

/// A knight or bishop is on its way to a strong post.
fn route(subject: &Subject) -> Option<Merit> {
    let step = subject.step;
    let goes_on = |from: Step, plies| {
        subject.next(plies).filter(|next| {
            next.origin() == from.mover()
                && next.victim().is_none()
                && !next.origin().is_en_prise(next.before)
        })
    };
    let second = goes_on(step, 2).filter(|_| step.mover().is_minor())?;
    let least = (ACTIVE - NOTABLE / 2).max(activity(step.before, step.origin()) + NOTABLE);
    let arrival = [Some(second), goes_on(second, 4)].into_iter().flatten().find(|next| {
        !step.origin().reach(step.before).contains(next.to())
            && next.mover().rank() >= 4
            && activity(next.after, next.mover()) >= least
    })?;
    Some(Merit::Reroutes { role: step.mover().role, square: arrival.to() })
}

fn king_walk(step: Step) -> Option<Merit> {
    if !is_ending(step.after) || step.before.in_check() {
        return None;
    }
    let nears = |goal: Square| distance(step.to(), goal) < distance(step.mv.from(), goal);
    let to_centre = |king: Square| {
        let steps =
            |it: Square| files_apart(king, it) + (king.rank() as u8).abs_diff(it.rank() as u8);
        CENTRE.into_iter().map(steps).min()
    };
    let passers = [!step.color(), step.color()].map(|color| pawns::passed(step.after, color));
    let passer = passers.into_iter().flatten().filter(|pawn| nears(pawn.square));
    let nearest = passer.min_by_key(|pawn| distance(step.to(), pawn.square));
    let centralises = to_centre(step.to()) < to_centre(step.mv.from());
    match nearest {
        Some(pawn) if !centralises || distance(step.to(), pawn.square) <= 2 => {
            Some(Merit::Approaches { piece: pawn })
        }
        _ => centralises.then_some(Merit::Centralises),
    }
}
