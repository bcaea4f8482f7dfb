//! What a move gives up, and how to look after it.

use kibitzer_rules::{Bitboard, CastlingSide, Move, Position, Role, attacks};

use crate::board::pawns;
use crate::board::{
    PlacedPiece, army, exchange, home_rank, is_ending, is_opening, king, mates_in_one, pieces_on,
    with_turn,
};
use crate::facts::{Flaw, NotatedMove, Weakness};
use crate::features::Features;
use crate::line::{Line, Step};

/// Those of a line's first move, the gravest first.
pub fn weaknesses(line: &Line) -> Vec<Weakness> {
    let step = line.first();
    let is_taken = line.step(1).is_some_and(|reply| reply.takes_on(step.to()));
    let found = [
        back_rank(step),
        shelter(step),
        castling_right(step),
        loose(step).filter(|_| !is_taken),
        overextended(step).filter(|_| !is_taken),
        structure(step).filter(|_| !is_taken),
        hole(step),
        shuts_in(step),
        early_queen(step),
        bishop_pair(step).filter(|_| is_taken),
    ];
    found.into_iter().flatten().collect()
}

/// The most promising quiet move that would mend it, if the mover could move again.
fn remedy(step: Step, mends: impl Fn(Step) -> bool) -> Option<NotatedMove> {
    let again = with_turn(step.after, step.color())?;
    let moves = again.legal_moves().into_iter().filter(|&mv| {
        let after = again.after(mv);
        let next = Step { before: &again, after: &after, mv };
        !next.is_forcing()
            && mv.from() != step.to()
            && mends(next)
            && exchange(&again, mv) >= 0
            && !mates_in_one(&after)
    });
    let rated = moves.map(|mv| (Features::of(&again, mv).priority(), mv));
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, mv)| NotatedMove::new(&again, mv))
}

fn guard(step: Step, piece: PlacedPiece) -> Option<NotatedMove> {
    remedy(step, |next| {
        let may_move = next.origin().role != Role::King || is_ending(next.before);
        may_move && next.new_reach().contains(piece.square) && next.mv.from() != piece.square
    })
}

/// Whether an enemy piece attacks it, or can safely come to attack it.
fn is_within_reach(after: &Position, piece: PlacedPiece) -> bool {
    let comes_at_it = |&mv: &Move| {
        let next = after.after(mv);
        piece.attackers(&next).contains(mv.landing()) && exchange(after, mv) >= 0
    };
    piece.attackers(after).any() || after.legal_moves().iter().any(comes_at_it)
}

fn loose(step: Step) -> Option<Weakness> {
    let Step { before, after, .. } = step;
    let candidates = army(after, step.color()).filter(|piece| {
        piece.square != step.to()
            && !matches!(piece.role, Role::King | Role::Queen)
            && PlacedPiece::at(before, piece.square) == Some(*piece)
            && piece.defenders(before).any()
            && piece.defenders(after).is_empty()
            && (piece.attackers(after).any() || !is_ending(after) && is_within_reach(after, *piece))
    });
    let piece = candidates.max_by_key(|piece| (piece.attackers(after).any(), piece.worth()))?;
    Some(Weakness::LoosePiece { piece, remedy: guard(step, piece) })
}

fn overextended(step: Step) -> Option<Weakness> {
    let (pawn, after) = (step.mover(), step.after);
    (pawn.role == Role::Pawn
        && pawn.rank() >= 5
        && !pawns::is_passed(after, pawn)
        && !pawns::can_guard(after, pawn.color, pawn.square)
        && pawn.attackers(after).any())
    .then(|| Weakness::OverextendedPawn { square: pawn.square, remedy: guard(step, pawn) })
}

fn structure(step: Step) -> Option<Weakness> {
    let color = step.color();
    Flaw::arising(step.before, step.after, color).map(|flaw| Weakness::WeakPawns { color, flaw })
}

fn shelter(step: Step) -> Option<Weakness> {
    let (us, pawn) = (step.color(), step.mover());
    let has_queen = step.after.board().pieces(!us, Role::Queen).any();
    let is_lost = king::shelter(step.after, us).len() < king::shelter(step.before, us).len();
    let opens_diagonal = is_opening(step.after)
        && step.mv.from().file() == kibitzer_rules::File::F
        && king::ring(step.after, us).contains(step.mv.from());
    let is_at_stake = if king::is_tucked_away(step.after, us) { is_lost } else { opens_diagonal };
    (pawn.role == Role::Pawn && has_queen && is_at_stake)
        .then(|| Weakness::WeakShelter { king: PlacedPiece::king(step.after, us) })
}

fn back_rank(step: Step) -> Option<Weakness> {
    let (us, after) = (step.color(), step.after);
    let guards = |position| king::heavy_pieces(position, us) & home_rank(us);
    let can_enter = pieces_on(after, king::heavy_pieces(after, !us))
        .any(|piece| pawns::on_file(after, !us, piece.square.file()).is_empty());
    let is_left = guards(step.before).any() && guards(after).is_empty();
    (is_left && can_enter && king::is_boxed_in(after, us)).then(|| Weakness::WeakBackRank {
        king: PlacedPiece::king(after, us),
        remedy: remedy(step, |next| {
            next.mover().role == Role::Pawn
                && next.mover().rank() == 3
                && king::air(next.after, us).any()
        }),
    })
}

/// A square in the mover's half that no pawn can guard again, and that a knight is near.
fn hole(step: Step) -> Option<Weakness> {
    let (us, after, pawn) = (step.color(), step.after, step.origin());
    if pawn.role != Role::Pawn || is_ending(after) {
        return None;
    }
    let middle = Bitboard(0x3C3C_3C3C_3C3C_3C3C) & !after.board().by_role(Role::Pawn);
    let mut holes = middle.into_iter().filter(|&square| {
        PlacedPiece { square, ..pawn }.rank() == 4
            && pawns::can_guard(step.before, us, square)
            && !pawns::can_guard(after, us, square)
            && pawns::guards(after, !us, square)
    });
    holes.find_map(|square| {
        let near = attacks::knight(square)
            .into_iter()
            .fold(attacks::knight(square), |all, it| all | attacks::knight(it));
        let knight = pieces_on(after, near & after.board().pieces(!us, Role::Knight)).next()?;
        (knight.square != square).then_some(Weakness::Hole { square, knight })
    })
}

fn castling_right(step: Step) -> Option<Weakness> {
    let has_right = |position: &Position| {
        CastlingSide::ALL.iter().any(|&side| position.castling_rook(step.color(), side).is_some())
    };
    let matters = step.after.board().pieces(!step.color(), Role::Queen).any();
    (has_right(step.before) && !has_right(step.after) && !step.is_castling() && matters)
        .then_some(Weakness::LostCastling)
}

fn shuts_in(step: Step) -> Option<Weakness> {
    let mut bishops = army(step.after, step.color()).filter(|piece| piece.role == Role::Bishop);
    let is_shut_in = |bishop: &PlacedPiece| {
        bishop.is_undeveloped(step.after)
            && bishop.square != step.to()
            && bishop.scope(step.before) >= 4
            && bishop.scope(step.after) <= 1
    };
    bishops.find(is_shut_in).map(|bishop| Weakness::ShutInBishop { bishop })
}

fn early_queen(step: Step) -> Option<Weakness> {
    let at_home = army(step.after, step.color()).filter(|piece| piece.is_undeveloped(step.after));
    let (at_home, queen) = (at_home.count() as u32, step.mover());
    let sets_out = queen.role == Role::Queen && step.origin().rank() == 1 && queen.rank() >= 3;
    (sets_out && at_home >= 3 && step.victim().is_none())
        .then_some(Weakness::EarlyQueen { undeveloped: at_home })
}

fn bishop_pair(step: Step) -> Option<Weakness> {
    let has_pair = |color| step.before.board().pieces(color, Role::Bishop).len() == 2;
    let takes_knight = step.victim().is_some_and(|victim| victim.role == Role::Knight);
    (step.origin().role == Role::Bishop && takes_knight && has_pair(step.color()))
        .then_some(Weakness::LostBishopPair)
}
