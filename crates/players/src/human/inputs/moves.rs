//! The inputs that describe one move.

use kibitzer_rules::{Bitboard, CastlingSide, Color, Move, Piece, Position, Role, attacks};

use super::features::{Features, MOVE_FEATURES};
use super::root::Root;
use super::scores::REPLY_PASS;
use super::tactics::{Checks, Tactics, capture_gain, distance, points, points_at};

type MoveFeatures = Features<MOVE_FEATURES>;

/// A move, with the position that it leads to.
struct Trial<'a> {
    root: &'a Root<'a>,
    mv: Move,
    /// Among the legal moves.
    index: usize,
    role: Role,
    next: Position,
    tactics: Tactics,
}

pub fn features(root: &Root, mv: Move, index: usize) -> [i8; MOVE_FEATURES] {
    let mut next = *root.position;
    next.play_unchecked(mv);
    let role = root.position.board().role_at(mv.from()).unwrap_or(Role::King);
    let trial = Trial { root, mv, index, role, next, tactics: Tactics::new(&next) };
    let mut features = Features::new();
    trial.kind(&mut features);
    trial.geometry(&mut features);
    trial.safety(&mut features);
    trial.threats(&mut features);
    trial.history(&mut features);
    trial.scores(&mut features);
    trial.reply(&mut features);
    features.finish()
}

impl Trial<'_> {
    fn us(&self) -> Color {
        self.root.position.turn()
    }

    fn kind(&self, features: &mut MoveFeatures) {
        let (mv, captured) = (self.mv, self.root.position.captured(self.mv));
        Role::ALL.iter().for_each(|&role| features.flag(self.role == role));
        Role::ALL[..5].iter().for_each(|&role| features.flag(captured == Some(role)));
        features.flag(mv.promotion() == Some(Role::Queen));
        features.flag(mv.promotion().is_some_and(|role| role != Role::Queen));
        CastlingSide::ALL.iter().for_each(|&side| features.flag(mv.castling_side() == Some(side)));
        features.flag(mv.is_en_passant());
        features.flag(self.next.in_check());
        features.flag((self.next.checkers() & !Bitboard::from(mv.landing())).any());
    }

    fn geometry(&self, features: &mut MoveFeatures) {
        let (from, to, us) = (self.mv.from(), self.mv.landing(), self.us());
        let [from_rank, to_rank] = [from, to].map(|it| it.relative_to(us).rank() as i32);
        let their_king = self.next.board().king(!us);
        features.scaled(to_rank - from_rank, 2);
        features.scaled((to.file() as i32 - from.file() as i32).abs(), 2);
        features.scaled(distance(from, to), 3);
        features.scaled(distance(to, their_king), 4);
        features.scaled(distance(to, their_king) - distance(from, their_king), 2);
    }

    fn safety(&self, features: &mut MoveFeatures) {
        let (position, mv, us) = (self.root.position, self.mv, self.us());
        let (before, after) = (&self.root.tactics.0[us], &self.tactics.0[us]);
        let promotion = mv.promotion().map_or(0, |role| points(role) - 1);
        let risk = capture_gain(self.next.board(), mv.landing(), !us);
        let gain = position.captured(mv).map_or(0, points) + promotion - risk;
        features.squashed(gain, 3);
        features.flag(gain < 0);
        features.flag(gain > 0);
        let is_fleeing = before.en_prise.contains(mv.from());
        let escaped = if is_fleeing { capture_gain(position.board(), mv.from(), !us) } else { 0 };
        features.squashed(escaped, 3);
        features.count(self.next.attackers(mv.landing(), !us), 1);
        features.count(self.next.attackers(mv.landing(), us), 2);
        features.squashed(after.at_stake, 3);
        features.squashed(after.at_stake - before.at_stake, 3);
        let others = !(Bitboard::from(mv.from()) | mv.landing());
        features.count(after.en_prise & !before.en_prise & others, 1);
        features.count(before.en_prise & !after.en_prise & others, 1);
        features.scaled(after.pinned.len() as i32 - before.pinned.len() as i32, 1);
        features.scaled(after.mobility - before.mobility, 5);

        let replies = self.next.legal_moves();
        let checks = Checks::new(&self.next, &replies);
        features.flag(replies.is_empty() && self.next.in_check());
        features.flag(replies.is_empty() && !self.next.in_check());
        features.squashed(replies.len() as i32, 15);
        features.squashed(checks.safe, 3);
        features.flag(checks.has_mate);
    }

    fn threats(&self, features: &mut MoveFeatures) {
        let (board, to, us) = (self.next.board(), self.mv.landing(), self.us());
        let (before, after) = (&self.root.tactics.0, &self.tactics.0);
        let piece = Piece { color: us, role: self.mv.promotion().unwrap_or(self.role) };
        let targets = attacks::of(piece, to, board.occupied()) & board.by_color(!us);
        let threatened = after[!us].en_prise & !before[!us].en_prise;
        let largest = (targets & !board.by_role(Role::King)).into_iter();
        features.squashed(largest.map(|it| points_at(board, it)).max().unwrap_or(0), 5);
        features.count(targets & !board.by_role(Role::Pawn), 1);
        features.count(threatened, 1);
        features.squashed(after[!us].at_stake, 3);
        features.count(after[!us].pinned & !before[!us].pinned, 1);
        let king_zone = attacks::king(board.king(!us));
        let pressure = |it: &Tactics| {
            ((it.0[us].attacks & king_zone).len() + (it.0[us].attacks_twice & king_zone).len())
                as i32
        };
        features.scaled(pressure(&self.tactics) - pressure(&self.root.tactics), 2);
        let checks = self.next.after_pass().map(|it| Checks::new(&it, &it.legal_moves()));
        features.squashed(checks.unwrap_or_default().safe, 3);
        features.flag(checks.unwrap_or_default().has_mate);
        features.flag(self.root.history.mv(0).is_some_and(|it| targets.contains(it.landing())));
    }

    fn history(&self, features: &mut MoveFeatures) {
        let (history, mv) = (&self.root.history, self.mv);
        features.flag(history.mv(0).is_some_and(|last| last.landing() == mv.to()));
        for ago in [0, 1] {
            let nearness = |last: Move| 7 - distance(last.landing(), mv.landing());
            features.scaled(history.mv(ago).map_or(0, nearness), 4);
        }
        for ago in [1, 3] {
            features.flag(history.mv(ago).is_some_and(|own| own.landing() == mv.from()));
        }
        let undoes = |own: Move| (own.landing(), own.from()) == (mv.from(), mv.to());
        features.flag(history.mv(1).is_some_and(undoes));
        features.flag(history.last_choices.contains(&mv));
        // A capture that was passed over once is likely to be missed again.
        let was_there = |it: Tactics| it.0[!self.us()].en_prise.contains(mv.to());
        features.flag(self.root.earlier_tactics[1].is_some_and(was_there));
        features.scaled(history.occurrences(&self.next), 1);
    }

    fn scores(&self, features: &mut MoveFeatures) {
        for (number, pass) in self.root.scores.passes.iter().enumerate() {
            let score = pass.centipawns[self.index];
            let chances = |centipawns: i32| 1000 * centipawns / (centipawns.abs() + 400);
            features.squashed(pass.best - score, 120);
            features.squashed(chances(pass.best) - chances(score), 400);
            features.scaled(4, 2 + pass.rank(self.index));
            if number > REPLY_PASS {
                features.flag(pass.found[self.index].is_searched);
            }
        }
        let passes = &self.root.scores.passes;
        for [shallow, deep] in passes.array_windows() {
            features.squashed(deep.centipawns[self.index] - shallow.centipawns[self.index], 200);
        }
    }

    /// How easy the opponent's best answer is to see.
    fn reply(&self, features: &mut MoveFeatures) {
        let scores = &self.root.scores;
        let Some(reply) = scores.passes[REPLY_PASS].found[self.index].reply else {
            return (0..9).for_each(|_| features.flag(false));
        };
        let [from_rank, to_rank] =
            [reply.from(), reply.landing()].map(|it| it.relative_to(!self.us()).rank());
        features.squashed(self.next.captured(reply).map_or(0, points), 3);
        features.flag(reply.to() == self.mv.landing());
        features.flag(self.next.after(reply).in_check());
        features.scaled(distance(reply.from(), reply.landing()), 3);
        features.flag(to_rank < from_rank);
        features.flag(self.next.board().role_at(reply.from()) == Some(Role::Knight));
        features.flag(self.next.board().role_at(reply.from()) == Some(Role::Pawn));
        features.flag(scores.threat.is_some_and(|(threat, _)| threat == reply));
        features.flag(self.root.history.mv(0).is_some_and(|it| it.landing() == reply.from()));
    }
}
