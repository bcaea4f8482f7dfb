//! What one thread has learned about moves, and about the evaluation's mistakes.

use kibitzer_rules::{Bitboard, Color, Move, Position, Role};

use super::margins::{correction, eval_history, history};
use crate::huge_pages::{self, HugePages};
use crate::score::Score;
use crate::see::mover;
use crate::util::{boxed, mix};

const PIECE_TOS: usize = 1 << 10;
const QUIET_KEYS: usize = 1 << 15;
const CORRECTIONS: usize = 1 << 14;

/// A piece of one colour arriving on a square. The default stands for a null move, or none.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct PieceTo(u16);

impl PieceTo {
    #[inline(always)]
    pub fn new(position: &Position, mv: Move) -> Self {
        let piece = 1 + 6 * position.turn() as u16 + mover(position, mv) as u16;
        Self(piece << 6 | mv.to() as u16)
    }

    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.0 == 0
    }

    /// Whether `mv` goes to the square on which this move ended.
    #[inline(always)]
    pub fn is_answered_by(self, mv: Move) -> bool {
        !self.is_null() && self.0 % 64 == mv.to() as u16
    }

    #[inline(always)]
    fn index(self) -> usize {
        usize::from(self.0) % PIECE_TOS
    }
}

/// What a quiet move's record depends on besides the move.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// The squares that the opponent attacks.
    pub attacked: Bitboard,
    /// The moves one, two and four plies ago.
    pub earlier: [PieceTo; 3],
}

/// Where a quiet move's own record is: by side, whether origin and target are attacked, origin and
/// target.
#[derive(Clone, Copy, Default)]
pub struct QuietKey(u16);

impl QuietKey {
    #[inline(always)]
    pub fn new(position: &Position, context: &Context, mv: Move) -> Self {
        let is_attacked = |square| u16::from(context.attacked.contains(square));
        let kind = 4 * position.turn() as u16 + 2 * is_attacked(mv.from()) + is_attacked(mv.to());
        Self(kind << 12 | (mv.to() as u16) << 6 | mv.from() as u16)
    }

    #[inline(always)]
    fn index(self) -> usize {
        usize::from(self.0) % QUIET_KEYS
    }
}

pub struct History {
    quiet: Box<[i16; QUIET_KEYS]>,
    /// By an earlier move, and this one.
    continuation: HugePages<[i16; PIECE_TOS]>,
    /// By piece, target and victim.
    noisy: Box<[[i16; 6]; PIECE_TOS]>,
    /// By side to move, then by the pawns, White's pieces and Black's pieces.
    corrections: Box<[[[i16; 3]; 2]; CORRECTIONS]>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            quiet: boxed(0),
            continuation: huge_pages::small(PIECE_TOS, || [0; PIECE_TOS]),
            noisy: boxed([0; 6]),
            corrections: boxed([[0; 3]; 2]),
        }
    }
}

/// What a cutoff at `depth` earns its move, and costs those tried before it.
#[inline(always)]
pub fn bonus(depth: i32) -> i32 {
    (history::BONUS_BASE + history::BONUS_PER_PLY * depth).min(history::MAX_BONUS)
}

/// Moves a record by `bonus`, and the less the nearer it already is to that limit.
#[inline(always)]
fn apply_bonus(record: &mut i16, bonus: i32) {
    *record += (bonus - i32::from(*record) * bonus.abs() / history::MAX) as i16;
}

impl History {
    #[inline(always)]
    pub fn of_quiet(&self, position: &Position, context: &Context, mv: Move) -> i32 {
        let piece_to = PieceTo::new(position, mv).index();
        let [last, own_last, older] =
            context.earlier.map(|earlier| i32::from(self.continuation[earlier.index()][piece_to]));
        i32::from(self.quiet[QuietKey::new(position, context, mv).index()])
            + last
            + own_last
            + older / 2
    }

    #[inline(always)]
    pub fn reward_quiet(&mut self, position: &Position, context: &Context, mv: Move, bonus: i32) {
        apply_bonus(&mut self.quiet[QuietKey::new(position, context, mv).index()], bonus);
        for earlier in context.earlier {
            self.reward_sequence(earlier, PieceTo::new(position, mv), bonus);
        }
    }

    /// Notes that a quiet move raised its side's static evaluation by `gain`.
    #[inline(always)]
    pub fn reward_gain(&mut self, key: QuietKey, gain: Score) {
        let bonus = (gain + eval_history::TEMPO) * eval_history::PER_CENTIPAWN;
        let bonus = bonus.clamp(eval_history::MIN_BONUS, eval_history::MAX_BONUS);
        apply_bonus(&mut self.quiet[key.index()], bonus);
    }

    #[inline(always)]
    pub fn reward_sequence(&mut self, earlier: PieceTo, piece_to: PieceTo, bonus: i32) {
        if !earlier.is_null() {
            apply_bonus(&mut self.continuation[earlier.index()][piece_to.index()], bonus);
        }
    }

    #[inline(always)]
    pub fn of_noisy(&self, position: &Position, mv: Move) -> i32 {
        self.noisy[PieceTo::new(position, mv).index()][victim_index(position, mv)].into()
    }

    #[inline(always)]
    pub fn reward_noisy(&mut self, position: &Position, mv: Move, bonus: i32) {
        apply_bonus(
            &mut self.noisy[PieceTo::new(position, mv).index()][victim_index(position, mv)],
            bonus,
        );
    }

    #[inline(always)]
    pub fn correction(&self, position: &Position) -> Score {
        let (places, turn) = (correction_indices(position), position.turn() as usize);
        let record = |kind: usize| i32::from(self.corrections[places[kind]][turn][kind]);
        (record(0) + record(1) + record(2)) / correction::PER_CENTIPAWN
    }

    /// Notes that a search found more than the evaluation said, by a weighted `error`.
    #[inline(always)]
    pub fn correct(&mut self, position: &Position, error: Score) {
        let bonus = error.clamp(-correction::MAX_STEP, correction::MAX_STEP);
        for (kind, place) in correction_indices(position).into_iter().enumerate() {
            apply_bonus(&mut self.corrections[place][position.turn() as usize][kind], bonus);
        }
    }
}

#[inline(always)]
fn victim_index(position: &Position, mv: Move) -> usize {
    position.board().role_at(mv.to()).unwrap_or(Role::King) as usize
}

#[inline(always)]
fn correction_indices(position: &Position) -> [usize; 3] {
    let board = position.board();
    let pawns = board.by_role(Role::Pawn);
    let minors = board.by_role(Role::Knight) | board.by_role(Role::Bishop);
    let pieces = |color| (board.by_color(color) & !pawns, board.by_color(color) & minors);
    [(pawns, board.pieces(Color::White, Role::Pawn)), pieces(Color::White), pieces(Color::Black)]
        .map(|(all, some)| mix(all.0, some.0) as usize % CORRECTIONS)
}
