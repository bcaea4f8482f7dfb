//! What a piece does on its new square.

use kibitzer_rules::{Bitboard, CastlingSide, Position, Role, Square, attacks};

use super::Subject;
use crate::board::{
    CENTRE, PlacedPiece, distance, exchange, home_rank, is_ending, is_opening, king, pawns,
    pieces_on, with_turn,
};
use crate::facts::Merit;
use crate::line::Step;

/// A piece is more active once it reaches this many more squares.
const NOTABLE_SCOPE: u32 = 3;
/// An attack on a king takes this many pieces.
const SIEGE_PIECES: u32 = 2;

pub fn merits(subject: &Subject) -> Vec<Merit> {
    let step = subject.step;
    let found = match step.mover().role {
        Role::King if step.is_castling() => {
            let shelter = Vec::from_iter(king::shelter(step.after, step.color()));
            vec![Some(Merit::Castles { shelter }), connection(step)]
        }
        Role::King => vec![king_walk(step), opposition(step)],
        _ => vec![
            development(step),
            castling_way(step),
            connection(step),
            centre(step),
            siege(step),
            outpost(step),
            blockade(step),
            rook_post(step),
            scope(step),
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

fn siege(step: Step) -> Option<Merit> {
    let them = !step.color();
    let squares = step.mover().reach(step.after) & king::ring(step.after, them);
    let is_new = !king::besiegers(step.before, them).contains(step.mv.from());
    let is_attack = king::besiegers(step.after, them).len() >= SIEGE_PIECES
        && step.after.board().pieces(step.color(), Role::Queen).any();
    (squares.any() && is_new && is_attack)
        .then(|| Merit::Besieges { squares: Vec::from_iter(squares) })
}

/// A knight or bishop that a pawn guards, on a square that no enemy pawn can ever attack.
pub fn is_outpost(position: &Position, piece: PlacedPiece) -> bool {
    piece.is_minor()
        && (4..=6).contains(&piece.rank())
        && pawns::neighbouring_files(piece.square.file()).len() == 16
        && pawns::guards(position, piece.color, piece.square)
        && !pawns::can_guard(position, !piece.color, piece.square)
}

fn outpost(step: Step) -> Option<Merit> {
    (is_outpost(step.after, step.mover()) && !is_ending(step.after))
        .then_some(Merit::Outpost { role: step.mover().role })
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

fn scope(step: Step) -> Option<Merit> {
    let (before, after) = (step.origin().scope(step.before), step.mover().scope(step.after));
    let notable = NOTABLE_SCOPE * if step.mover().role == Role::Queen { 2 } else { 1 };
    (after >= before + notable && development(step).is_none() && step.victim().is_none())
        .then_some(Merit::Mobilises { role: step.mover().role, before, after })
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

/// A knight or bishop is on its way somewhere.
fn route(subject: &Subject) -> Option<Merit> {
    let (step, next) = (subject.step, subject.next(2)?);
    let goes_on = next.mv.from() == step.to()
        && next.victim().is_none()
        && !step.origin().reach(step.before).contains(next.to())
        && next.to() != step.mv.from()
        && !next.origin().is_en_prise(next.before);
    (goes_on && step.mover().is_minor())
        .then(|| Merit::Reroutes { role: step.mover().role, square: next.to() })
}

fn king_walk(step: Step) -> Option<Merit> {
    if !is_ending(step.after) || step.before.in_check() {
        return None;
    }
    let nears = |goal: Square| distance(step.to(), goal) < distance(step.mv.from(), goal);
    let to_centre = |king| CENTRE.into_iter().map(|square| distance(king, square)).min();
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

/// With only pawns left, the kings face each other across one square.
fn opposition(step: Step) -> Option<Merit> {
    let (board, rival) = (step.after.board(), PlacedPiece::king(step.after, !step.color()));
    let has_pieces = board.occupied() != board.by_role(Role::Pawn) | board.by_role(Role::King);
    let faces = attacks::rook_rays(step.to()).contains(rival.square)
        && distance(step.to(), rival.square) == 2
        && (attacks::between(step.to(), rival.square) & board.occupied()).is_empty();
    (faces && !has_pieces).then_some(Merit::Opposition { king: rival })
}
