//! What follows from both sides' control: threats, the kings' danger, the centre, and whether
//! passed pawns can run.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Bitboard, Color, File, Position, Role, attacks};

use super::group::Group;
use super::pieces::{AttackMap, king_zone};
use super::trace::Trace;
use super::weights as w;
use crate::geometry::{CENTRE, ahead, beside, distance, promotion_square, rank_of, ranks, step};

/// The c- to f-files.
const CENTRAL_FILES: Bitboard = Bitboard(0x3C3C_3C3C_3C3C_3C3C);

/// The board as one side sees it.
pub struct ThreatEval<'a, C> {
    pub cpu: C,
    pub position: &'a Position,
    pub us: Color,
    pub ours: &'a AttackMap,
    pub theirs: &'a AttackMap,
}

impl<C: Cpu> ThreatEval<'_, C> {
    #[inline(always)]
    pub fn evaluate(&self, passed: Bitboard, trace: &mut impl Trace) {
        self.threats(trace);
        self.threats_in_one_move(trace);
        self.king_danger(trace);
        self.centre(trace);
        self.passed_pawns(passed & self.position.board().by_color(self.us), trace);
    }

    /// Squares that they hold with a pawn, or more firmly than we do.
    #[inline(always)]
    fn held_by_them(&self) -> Bitboard {
        self.theirs.by(Role::Pawn) | self.theirs.twice & !self.ours.twice
    }

    #[inline(always)]
    fn threats(&self, trace: &mut impl Trace) {
        let (board, us, ours) = (self.position.board(), self.us, self.ours);
        let targets = board.by_color(!us) & !board.by_role(Role::King);
        let weak = targets & !self.held_by_them() & ours.any;
        let pieces = targets & !board.by_role(Role::Pawn);
        for (group, victims) in [
            (w::PAWN_THREAT, pieces & ours.by(Role::Pawn)),
            (w::KNIGHT_THREAT, (pieces | weak) & ours.by(Role::Knight)),
            (w::BISHOP_THREAT, (pieces | weak) & ours.by(Role::Bishop)),
            (w::ROOK_THREAT, (weak | pieces & board.by_role(Role::Queen)) & ours.by(Role::Rook)),
        ] {
            self.by_victim(group, victims, trace);
        }
        trace.add_each(us, w::KING_THREAT, weak & ours.by(Role::King));
        let hanging = weak & !self.theirs.any;
        trace.add_each(us, w::HANGING_PAWN, hanging & !pieces);
        trace.add_each(us, w::HANGING_PIECE, hanging & pieces);
        trace.add_each(us, w::OVERLOADED, weak & pieces & ours.twice & self.theirs.any);
        trace.add_each(us, w::LOOSE_PIECE, pieces & !self.theirs.any & !hanging);
        trace.add_each(us, w::RESTRICTED, self.theirs.any & !self.held_by_them() & ours.any);
    }

    #[inline(always)]
    fn by_victim(&self, group: Group, victims: Bitboard, trace: &mut impl Trace) {
        for victim in victims {
            let role = self.position.board().role_at(victim).unwrap_or(Role::Pawn);
            trace.add(self.us, group, role as usize);
        }
    }

    /// Attacks that one safe move would make.
    #[inline(always)]
    fn threats_in_one_move(&self, trace: &mut impl Trace) {
        let (board, us, ours, cpu) = (self.position.board(), self.us, self.ours, self.cpu);
        let (occupied, pawns) = (board.occupied(), board.pieces(us, Role::Pawn));
        let single = step(us, pawns) & !occupied;
        let pushes = single | step(us, single & ranks(us, 3, 3)) & !occupied;
        let safe_pushes = pushes & !self.theirs.by(Role::Pawn) & (ours.any | !self.theirs.any);
        let pieces = board.by_color(!us) & !board.by_role(Role::Pawn);
        trace.add_each(us, w::PUSH_THREAT, attacks::pawns(us, safe_pushes) & pieces);
        trace.add_each(us, w::SAFE_PUSH, safe_pushes);

        for queen in board.pieces(!us, Role::Queen) {
            let safe = !pawns & !self.held_by_them();
            let (diagonal, straight) = (cpu.bishop(queen, occupied), cpu.rook(queen, occupied));
            let slides = diagonal & ours.by(Role::Bishop) | straight & ours.by(Role::Rook);
            let jumps = attacks::knight(queen) & ours.by(Role::Knight);
            trace.add_each(us, w::KNIGHT_EYES_QUEEN, jumps & safe);
            trace.add_each(us, w::SLIDER_EYES_QUEEN, slides & safe & ours.twice);
            let x_rays = cpu.bishop(queen, occupied & !diagonal) & board.pieces(us, Role::Bishop)
                | cpu.rook(queen, occupied & !straight) & board.pieces(us, Role::Rook);
            trace.add_each(us, w::QUEEN_X_RAYED, x_rays & !diagonal & !straight);
        }
    }

    /// To our own king.
    #[inline(always)]
    fn king_danger(&self, trace: &mut impl Trace) {
        let (board, us, cpu) = (self.position.board(), self.us, self.cpu);
        let (ours, theirs, king) = (self.ours, self.theirs, board.king(us));
        let (occupied, zone) = (board.occupied(), king_zone(king));
        let poor_guards = ours.by(Role::King) | ours.by(Role::Queen);
        let weak = theirs.any & !ours.twice & (!ours.any | poor_guards);
        let safe = !board.by_color(!us) & (!ours.any | weak & theirs.twice);

        let (diagonal, straight) = (cpu.bishop(king, occupied), cpu.rook(king, occupied));
        let lines = [attacks::knight(king), diagonal, straight, diagonal | straight];
        for (kind, checks) in lines.into_iter().enumerate() {
            let checks = checks & theirs.by(Role::ALL[kind + 1]) & !board.by_color(!us);
            trace.add_times(us, w::SAFE_CHECK, kind, (checks & safe).len().min(2) as i32);
            trace.add_times(us, w::UNSAFE_CHECK, kind, (checks & !safe).any().into());
        }

        let enemy = |role| board.pieces(!us, role);
        let (queens, guards) = (enemy(Role::Queen), board.by_color(us));
        let pinners = cpu.bishop(king, occupied ^ diagonal & guards)
            & (enemy(Role::Bishop) | queens)
            | cpu.rook(king, occupied ^ straight & guards) & (enemy(Role::Rook) | queens);
        trace.add_each(us, w::PINNED_TO_KING, pinners);
        trace.add_each(us, w::WEAK_ZONE_SQUARE, weak & zone);
        trace.add_each(us, w::ZONE_PAWN_ATTACK, theirs.by(Role::Pawn) & zone);
        let minors = ours.by(Role::Knight) | ours.by(Role::Bishop);
        trace.add_each(us, w::ZONE_MINOR_GUARD, minors & zone);
        trace.add(
            us,
            w::ZONE_ATTACKERS,
            theirs.king_attackers.min(4) + 5 * usize::from(queens.any()),
        );
        if queens.any() {
            trace.add_each(us, w::OPEN_LINE_SQUARE, (diagonal | straight) & !guards);
        }

        let middle = Bitboard::file(File::ALL[(king.file() as usize).clamp(1, 6)]);
        let flank = (middle | beside(middle)) & ranks(us, 1, 5);
        trace.add_each(us, w::FLANK_ATTACK, flank & theirs.any);
        trace.add_each(us, w::FLANK_DOUBLE_ATTACK, flank & theirs.twice);
        trace.add_each(us, w::FLANK_GUARD, flank & ours.any);
        let rights = (self.position.castling_rooks() & guards).len() as usize;
        if rights > 0 {
            trace.add(us, w::CASTLING_RIGHTS, rights - 1);
        }
    }

    #[inline(always)]
    fn centre(&self, trace: &mut impl Trace) {
        let (board, us) = (self.position.board(), self.us);
        let pawns = board.pieces(us, Role::Pawn);
        trace.add_each(us, w::CENTRE_PAWN, pawns & CENTRE);
        trace.add_each(us, w::CENTRE_ATTACK, self.ours.any & CENTRE);
        trace.add_each(us, w::CENTRE_HELD, self.ours.twice & !self.theirs.twice & CENTRE);
        let space = CENTRAL_FILES & ranks(us, 2, 4) & ahead(!us, pawns) & !self.theirs.any;
        trace.add_each(us, w::SPACE, space);
    }

    #[inline(always)]
    fn passed_pawns(&self, passed: Bitboard, trace: &mut impl Trace) {
        let (board, us) = (self.position.board(), self.us);
        let pieces = board.by_color(!us) & !board.by_role(Role::Pawn) & !board.by_role(Role::King);
        for pawn in passed & ranks(us, 4, 7) {
            let (stop, path) = (step(us, pawn.into()), ahead(us, pawn.into()));
            let barred = self.theirs.any | board.by_color(!us);
            let (progress, is_blocked) = (rank_of(us, pawn) - 3, (stop & board.occupied()).any());
            let backers = ahead(!us, pawn.into()) & self.cpu.rook(pawn, board.occupied());
            for (group, applies) in [
                (w::PASSED_BLOCKED, is_blocked),
                (w::PASSED_SAFE_STEP, !is_blocked && (stop & barred).is_empty()),
                (w::PASSED_FREE_PATH, !is_blocked && (path & barred).is_empty()),
                (w::PASSED_ESCORTED, !is_blocked && (stop & self.ours.any).any()),
            ] {
                trace.add_times(us, group, progress, applies.into());
            }
            trace.add_each(us, w::ROOK_BEHIND_PASSED, backers & board.pieces(us, Role::Rook));
            trace.add_each(us, w::ROOK_CHASES_PASSED, backers & board.pieces(!us, Role::Rook));
        }
        if pieces.is_empty() {
            let head_start = usize::from(self.position.turn() != us);
            let outruns_king = passed.into_iter().any(|pawn| {
                let steps = (7 - rank_of(us, pawn)).min(5);
                steps + head_start < distance(board.king(!us), promotion_square(us, pawn))
            });
            trace.add_if(us, w::UNSTOPPABLE, outruns_king);
        }
    }
}
