//! The order in which moves are tried: the sooner the best one comes, the more is cut off. Each
//! stage generates its moves only when it is reached.

use arrayvec::ArrayVec;
use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Bitboard, Move, MoveList, Position, Role, attacks};

use super::history::{Context, History, PieceTo};
use super::margins::history as weights;
use crate::see::{loses_more_than, material_gain, mover};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    TtMove,
    ListNoisy,
    GoodNoisy,
    Killer,
    ListQuiet,
    Quiet,
    BadNoisy,
}

/// By role: the squares on which a lesser piece would attack it. The king's are all attacks but the
/// other king's.
#[derive(Clone, Copy, Default)]
struct Threats([Bitboard; 6]);

impl Threats {
    #[inline(always)]
    fn against_mover(cpu: impl Cpu, position: &Position) -> Self {
        let (board, them) = (position.board(), !position.turn());
        let occupied = board.occupied();
        let by_pawns = attacks::pawns(them, board.pieces(them, Role::Pawn));
        let mut by_minors = by_pawns;
        for square in board.pieces(them, Role::Knight) {
            by_minors |= attacks::knight(square);
        }
        for square in board.pieces(them, Role::Bishop) {
            by_minors |= cpu.bishop(square, occupied);
        }
        let mut by_rooks = by_minors;
        for square in board.pieces(them, Role::Rook) {
            by_rooks |= cpu.rook(square, occupied);
        }
        let mut by_any = by_rooks;
        for square in board.pieces(them, Role::Queen) {
            by_any |= cpu.bishop(square, occupied) | cpu.rook(square, occupied);
        }
        Self([Bitboard::EMPTY, by_pawns, by_pawns, by_minors, by_rooks, by_any])
    }
}

pub struct MovePicker {
    stage: Stage,
    tt_move: Option<Move>,
    killer: Option<Move>,
    wants_quiet: bool,
    /// Whether losing captures wait until last. Where they do not, the caller weeds them out.
    defers_losses: bool,
    threats: Threats,
    /// The mover's pieces that alone stand between one of its sliders and the other king.
    blockers: Bitboard,
    pub context: Context,
    moves: MoveList,
    /// A promise above, and a place in `moves` in the low byte: the greatest is the next move.
    waiting: ArrayVec<i32, 256>,
    deferred: ArrayVec<u8, 256>,
    deferred_tried: usize,
}

impl MovePicker {
    /// Captures and promotions only.
    #[inline(always)]
    pub fn noisy(position: &Position, tt_move: Option<Move>) -> Self {
        Self {
            stage: Stage::TtMove,
            tt_move: tt_move.filter(|&mv| position.changes_material(mv)),
            killer: None,
            wants_quiet: false,
            defers_losses: false,
            threats: Threats::default(),
            blockers: Bitboard::EMPTY,
            context: Context::default(),
            moves: MoveList::new(),
            waiting: ArrayVec::new(),
            deferred: ArrayVec::new(),
            deferred_tried: 0,
        }
    }

    /// Widens a new picker to every legal move. It is done in place, as a picker is too big to copy.
    #[inline(always)]
    pub fn widen(&mut self, cpu: impl Cpu, position: &Position, hints: Hints) {
        (self.tt_move, self.killer) = (hints.tt_move, hints.killer);
        (self.wants_quiet, self.defers_losses) = (true, true);
        self.threats = Threats::against_mover(cpu, position);
        self.blockers = blockers(position);
        let king = position.board().king(!position.turn());
        let attacked = self.threats.0[Role::King as usize] | attacks::king(king);
        self.context = Context { attacked, earlier: hints.earlier };
    }

    #[inline(always)]
    pub fn skip_quiet(&mut self) {
        self.wants_quiet = false;
    }

    /// Only a widened picker knows.
    #[inline(always)]
    pub fn is_discovered_check(&self, position: &Position, mv: Move) -> bool {
        let king = position.board().king(!position.turn());
        self.blockers.contains(mv.from()) && !attacks::line(mv.from(), king).contains(mv.to())
    }

    /// Whether the last move came after the captures that seem to win.
    #[inline(always)]
    pub fn is_past_good_captures(&self) -> bool {
        self.stage > Stage::GoodNoisy
    }

    #[inline(always)]
    pub fn next(&mut self, cpu: impl Cpu, position: &Position, history: &History) -> Option<Move> {
        if self.stage == Stage::TtMove {
            self.stage = Stage::ListNoisy;
            if self.tt_move.is_some() {
                return self.tt_move;
            }
        }
        if self.stage == Stage::ListNoisy {
            self.stage = Stage::GoodNoisy;
            self.list_noisy(cpu, position, history);
        }
        if self.stage == Stage::GoodNoisy {
            while let Some(place) = self.take_best() {
                let mv = self.moves[usize::from(place)];
                if !self.defers_losses || !is_bad_noisy(cpu, position, history, mv) {
                    return Some(mv);
                }
                self.deferred.push(place);
            }
            self.stage = Stage::Killer;
        }
        if self.wants_quiet {
            if self.stage == Stage::Killer {
                self.stage = Stage::ListQuiet;
                self.killer = match self.killer {
                    Some(mv) if self.killer != self.tt_move && !position.changes_material(mv) => {
                        position.legal_move_from_bits(cpu, mv.to_bits())
                    }
                    _ => None,
                };
                if self.killer.is_some() {
                    return self.killer;
                }
            }
            if self.stage == Stage::ListQuiet {
                self.stage = Stage::Quiet;
                self.list_quiet(cpu, position, history);
            }
            if let Some(place) = self.take_best() {
                return Some(self.moves[usize::from(place)]);
            }
        }
        self.stage = Stage::BadNoisy;
        let place = *self.deferred.get(self.deferred_tried)?;
        self.deferred_tried += 1;
        Some(self.moves[usize::from(place)])
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<u8> {
        let best = self.waiting.iter().copied().reduce(i32::max)?;
        let at = self.waiting.iter().position(|&key| key == best)?;
        Some(self.waiting.swap_remove(at) as u8)
    }

    #[inline(always)]
    fn list_noisy(&mut self, cpu: impl Cpu, position: &Position, history: &History) {
        position.push_noisy_moves(cpu, &mut self.moves);
        for (place, &mv) in self.moves.iter().enumerate() {
            if Some(mv) != self.tt_move {
                let gain = weights::VICTIM_WEIGHT * material_gain(position, mv);
                let priority = gain + history.of_noisy(position, mv) - mover(position, mv) as i32;
                self.waiting.push(priority << 8 | place as i32);
            }
        }
    }

    #[inline(always)]
    fn list_quiet(&mut self, cpu: impl Cpu, position: &Position, history: &History) {
        let first = self.moves.len();
        position.push_quiet_moves(cpu, &mut self.moves);
        let checks = checking_squares(cpu, position);
        let mut threats = self.threats.0;
        let guarded = std::mem::replace(&mut threats[Role::King as usize], Bitboard::EMPTY);
        for (place, &mv) in self.moves.iter().enumerate().skip(first) {
            if Some(mv) != self.tt_move && Some(mv) != self.killer {
                let role = mover(position, mv) as usize;
                let is_threatened = |square| i32::from(threats[role].contains(square));
                let is_safe_check = (checks[role] & !guarded).contains(mv.to())
                    && (!self.context.attacked.contains(mv.to())
                        || is_supported(cpu, position, mv));
                let promise = if self.is_discovered_check(position, mv) {
                    weights::SAFE_CHECK * (1 + i32::from(checks[role].contains(mv.to())))
                } else {
                    weights::ESCAPE * (is_threatened(mv.from()) - is_threatened(mv.to()))
                        + weights::SAFE_CHECK * i32::from(is_safe_check)
                };
                let priority = history.of_quiet(position, &self.context, mv) + promise;
                self.waiting.push(priority << 8 | place as i32);
            }
        }
    }
}

/// What the search knows about a node's moves before it tries them.
#[derive(Clone, Copy)]
pub struct Hints {
    pub tt_move: Option<Move>,
    /// The last quiet move to cut off at this ply, legal here or not.
    pub killer: Option<Move>,
    pub earlier: [PieceTo; 3],
}

#[inline(always)]
fn is_bad_noisy(cpu: impl Cpu, position: &Position, history: &History, mv: Move) -> bool {
    let credit = history.of_noisy(position, mv) / weights::CAPTURE_CREDIT;
    mv.promotion().is_some_and(|role| role != Role::Queen)
        || loses_more_than(cpu, position, mv, weights::EVEN_EXCHANGE + credit)
}

/// Whether another piece guards the moved one, so that the king cannot take it.
#[inline(always)]
fn is_supported(cpu: impl Cpu, position: &Position, mv: Move) -> bool {
    let others = position.board().occupied() ^ mv.from();
    (position.board().attackers(cpu, mv.to(), position.turn(), others) & others).any()
}

/// Whether the moved piece itself gives check.
#[inline(always)]
pub fn gives_direct_check(cpu: impl Cpu, position: &Position, mv: Move) -> bool {
    checking_squares(cpu, position)[mover(position, mv) as usize].contains(mv.to())
}

#[inline(always)]
fn blockers(position: &Position) -> Bitboard {
    let (board, us) = (position.board(), position.turn());
    let (king, queens) = (board.king(!us), board.by_role(Role::Queen));
    let sliders = attacks::bishop_rays(king) & (board.by_role(Role::Bishop) | queens)
        | attacks::rook_rays(king) & (board.by_role(Role::Rook) | queens);
    let mut blockers = Bitboard::EMPTY;
    for slider in sliders & board.by_color(us) {
        let between = attacks::between(slider, king) & board.occupied();
        if !between.has_several() {
            blockers |= between;
        }
    }
    blockers & board.by_color(us)
}

/// By role: the squares from which the mover's piece would attack the other king.
#[inline(always)]
fn checking_squares(cpu: impl Cpu, position: &Position) -> [Bitboard; 6] {
    let (them, occupied) = (!position.turn(), position.board().occupied());
    let king = position.board().king(them);
    let (diagonal, straight) = (cpu.bishop(king, occupied), cpu.rook(king, occupied));
    let (pawn, knight) = (attacks::pawn(them, king), attacks::knight(king));
    [pawn, knight, diagonal, straight, diagonal | straight, Bitboard::EMPTY]
}
