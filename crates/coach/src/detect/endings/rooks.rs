//! Rook endings: cutting off the king, the rook behind the pawn, Lucena and Philidor.

use kibitzer_engine::ExactResult;
use kibitzer_rules::{Bitboard, Color, Position, Role, Square, attacks};

use super::scene::{
    Scene, files_apart, is_rooks_pawn, men, only, path, queening_square, rank_for, runner,
};
use crate::board::{PlacedPiece, distance, exchange, officers, pawns, pieces_on};
use crate::facts::{Barrier, Endgame, LucenaStage, PhilidorStage};

/// With more men than this, a king is cut off only from a pawn that has crossed the middle.
const MOST_MEN: u32 = 6;
/// A barrier is this long at least, beside the rook's own square.
const BARRIER_SQUARES: u32 = 5;

/// The rook of a side that has no other piece, against one piece at most.
fn lone_rook(position: &Position, color: Color) -> Option<PlacedPiece> {
    let (ours, theirs) = (officers(position, color), officers(position, !color));
    let is_simple = !ours.has_several()
        && pieces_on(position, theirs).map(PlacedPiece::worth).sum::<i32>() <= 5;
    PlacedPiece::at(position, ours.first()?).filter(|it| it.role == Role::Rook && is_simple)
}

fn is_between(a: u8, middle: u8, b: u8) -> bool {
    a.min(b) < middle && middle < a.max(b)
}

/// The line by which `color`'s rook keeps the other king from a passed pawn's way, and that pawn.
pub fn barrier(position: &Position, color: Color) -> Option<(Barrier, PlacedPiece)> {
    let (rook, king) = (lone_rook(position, color)?, position.board().king(!color));
    let (at, reach) = (rook.square, rook.reach(position));
    let is_closed = |line: Bitboard| {
        let gates =
            line.into_iter().filter(|&it| it != at).filter(|it| match at.file() == it.file() {
                true => (it.rank() as u8).abs_diff(king.rank() as u8) <= 1,
                false => files_apart(*it, king) <= 1,
            });
        (reach & line).len() >= BARRIER_SQUARES && gates.into_iter().all(|it| reach.contains(it))
    };
    let runners = [color, !color].into_iter().filter_map(|owner| runner(position, owner));
    let mut runners = runners.filter(|pawn| men(position) <= MOST_MEN || pawn.rank() >= 5);
    runners.find_map(|pawn| {
        let rank = |square| rank_for(pawn.color, square);
        let by_file = is_between(king.file() as u8, at.file() as u8, pawn.square.file() as u8)
            && is_closed(Bitboard::file(at.file()));
        // Along a rank, only a king that is behind the pawn is cut off from it.
        let by_rank = is_between(rank(king), rank(at), 8)
            && rank(at) <= rank(pawn.square)
            && is_closed(Bitboard::rank(at.rank()));
        let barrier = match (by_file, by_rank) {
            _ if distance(king, at) == 1 => return None,
            (true, _) => Barrier::File(at.file()),
            (_, true) => Barrier::Rank(at.rank() as u8 + 1),
            _ => return None,
        };
        Some((barrier, pawn))
    })
}

fn is_safe_rook_move(scene: &Scene) -> bool {
    let step = scene.step;
    scene.moves(Role::Rook) && !step.is_forcing() && exchange(step.before, step.mv) >= 0
}

pub fn cuts_off(scene: &Scene) -> Option<Endgame> {
    let (step, king) = (scene.step, scene.their_king());
    let (line, pawn) = barrier(step.after, scene.us()).filter(|_| is_safe_rook_move(scene))?;
    let is_tighter = |(earlier, _)| match (earlier, line) {
        (Barrier::File(_), Barrier::File(_)) => {
            files_apart(step.to(), king.square) < files_apart(step.mv.from(), king.square)
        }
        _ => false,
    };
    let is_of_use = if pawn.color == scene.us() {
        !scene.draws()
    } else {
        scene.result != Some(ExactResult::Loss)
    };
    (is_of_use && barrier(step.before, scene.us()).is_none_or(is_tighter))
        .then_some(Endgame::CutsOff { king, barrier: line, pawn })
}

/// The king makes use of it at once.
pub fn lets_king_back(scene: &Scene) -> Option<Endgame> {
    let (step, king) = (scene.step, scene.their_king());
    let (line, _) = barrier(step.before, scene.us())?;
    let is_on_line = |square: Square| match line {
        Barrier::File(file) => square.file() == file,
        Barrier::Rank(rank) => square.rank() as u8 + 1 == rank,
    };
    let crosses = scene
        .sequel()
        .step_by(2)
        .take(2)
        .any(|it| it.origin().role == Role::King && is_on_line(it.to()));
    (scene.moves(Role::Rook) && crosses && barrier(step.after, scene.us()).is_none())
        .then_some(Endgame::LetsKingBack { king, barrier: line })
}

pub fn behind_pawn(scene: &Scene) -> Option<Endgame> {
    let step = scene.step;
    let rook = lone_rook(step.after, scene.us()).filter(|_| is_safe_rook_move(scene))?;
    let is_behind = |pawn: &PlacedPiece| {
        pawn.rank() >= 4
            && pawn.square.file() == rook.square.file()
            && !path(*pawn).contains(rook.square)
            && rook.reach(step.after).contains(pawn.square)
    };
    let pawn = Color::ALL
        .into_iter()
        .flat_map(|color| pawns::passed(step.after, color))
        .find(is_behind)?;
    (step.mv.from().file() != rook.square.file()).then_some(Endgame::RookBehindPawn { pawn })
}

/// The men of rook and pawn against rook.
pub struct RookAndPawn {
    pawn: PlacedPiece,
    king: Square,
    rook: Square,
    defending_king: Square,
    defending_rook: Square,
}

impl RookAndPawn {
    pub fn of(position: &Position, color: Color) -> Option<Self> {
        let [rook, pawn] = only(position, color, [Role::Rook, Role::Pawn])?;
        let [defending_rook] = only(position, !color, [Role::Rook])?.map(|it| it.square);
        let [king, defending_king] = [color, !color].map(|it| position.board().king(it));
        Some(Self { pawn, king, rook: rook.square, defending_king, defending_rook })
    }

    fn rank(&self, square: Square) -> u8 {
        rank_for(self.pawn.color, square)
    }

    /// With the defender to move.
    pub fn lucena(&self, position: &Position) -> Option<LucenaStage> {
        let [king, rook, pawn] =
            [self.defending_king, self.rook, self.pawn.square].map(|it| it.file() as u8);
        let is_in_front = self.king == queening_square(self.pawn) && is_calm(position);
        // A king that is close by on the short side leaves its rook room to check from the long one.
        let is_long_side = (king > pawn) == (pawn < 4) || king.abs_diff(pawn) > 2;
        let is_cut_off = is_in_front && is_between(king, rook, pawn) && is_long_side;
        let is_driven =
            is_in_front && position.in_check() && rook == king && rook.abs_diff(pawn) == 2;
        match self.rank(self.rook) {
            _ if is_rooks_pawn(self.pawn) || self.pawn.rank() < 7 => None,
            4 if is_cut_off => Some(LucenaStage::Bridge),
            ..=5 if is_cut_off => Some(LucenaStage::Reached),
            ..=4 if is_driven => Some(LucenaStage::Check),
            rank if (4..=6).contains(&rank) && self.is_shielded() => Some(LucenaStage::Shield),
            _ => None,
        }
    }

    /// The rook stands right behind its king, between it and the other rook.
    fn is_shielded(&self) -> bool {
        let way = distance(self.king, self.pawn.square);
        attacks::between(self.king, self.defending_rook).contains(self.rook)
            && self.king.file() == self.rook.file()
            && self.rank(self.king) == self.rank(self.rook) + 1
            && (way == 1 || way == 2 && self.king.file() == self.pawn.square.file())
            && distance(self.defending_king, self.pawn.square) > 2
            && distance(self.defending_king, self.rook) > 1
    }

    /// With the attacker to move.
    pub fn philidor(&self, position: &Position) -> Option<PhilidorStage> {
        let is_in_front =
            path(self.pawn).contains(self.defending_king) && self.rank(self.defending_king) >= 7;
        let is_aloof =
            [self.king, self.pawn.square].iter().all(|&it| distance(it, self.defending_rook) > 1);
        let stage = match (self.pawn.rank(), self.rank(self.defending_rook)) {
            (4 | 5, 6) if is_aloof => PhilidorStage::ThirdRank,
            (6, ..=2) => PhilidorStage::FromBehind,
            _ => return None,
        };
        (is_in_front && self.rank(self.king) <= 5 && is_calm(position) && !position.in_check())
            .then_some(stage)
    }
}

/// The side to move can take nothing.
fn is_calm(position: &Position) -> bool {
    position.legal_moves().iter().all(|&mv| position.captured(mv).is_none())
}

pub fn lucena(scene: &Scene) -> Option<Endgame> {
    let (step, us, by_rook) = (scene.step, scene.us(), scene.moves(Role::Rook));
    let stage = RookAndPawn::of(step.after, us)?.lucena(step.after)?;
    let is_new = RookAndPawn::of(step.before, us)?.lucena(step.after).is_none();
    let stage = match stage {
        LucenaStage::Bridge | LucenaStage::Check if by_rook => stage,
        LucenaStage::Shield if by_rook && step.before.in_check() => stage,
        LucenaStage::Bridge | LucenaStage::Reached if is_new => LucenaStage::Reached,
        _ => return None,
    };
    scene.wins().then_some(Endgame::Lucena { stage })
}

pub fn philidor(scene: &Scene) -> Option<Endgame> {
    let after = scene.step.after;
    let stage = RookAndPawn::of(after, !scene.us())?.philidor(after)?;
    let is_its_doing = scene.moves(Role::Rook) || stage == PhilidorStage::ThirdRank;
    (scene.draws() && is_its_doing).then_some(Endgame::Philidor { stage })
}
