//! How a weak level errs. It never picks a move that it knows to be bad: it searches honestly, but
//! some moves do not occur to it, for either side, and it judges positions a little wrongly.

use kibitzer_rules::{Bitboard, Color, File, Move, Position, Rank, Role, Square};

use crate::eval::distance;
use crate::score::{MAX_EVAL, Score};
use crate::tables::mix;

/// How hard a move is to see, in hundredths of the level's oversight.
mod hardness {
    pub const CAPTURE: u32 = 25;
    pub const QUIET: u32 = 45;
    /// For each square beyond the second.
    pub const LONG: u32 = 14;
    pub const BACKWARD: u32 = 35;
    pub const KNIGHT: u32 = 12;
    /// For each half-move after the opponent's reply.
    pub const DEEP: u32 = 22;
    /// By victim, from pawn to queen: everybody watches the big pieces.
    pub const PERCENT_BY_VICTIM: [u32; 6] = [120, 100, 100, 70, 30, 0];
    /// One's own next move is the easiest to think of.
    pub const PERCENT_AT_ROOT: u32 = 50;
}

/// What a beginner's rules of thumb are worth, in hundredths of the level's misjudgement.
mod habit {
    pub const CASTLED: i32 = 70;
    pub const UNDEVELOPED: i32 = -25;
}

/// No move is overlooked more often than this, in thousandths.
const MAX_CHANCE: u32 = 850;
/// A level with no more oversight than this knows how to mate a bare king.
const MATING_OVERSIGHT: u32 = 400;
const MATING_NODES: u64 = 6000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Handicap {
    /// About how many positions it looks at.
    pub nodes: u64,
    /// How often it overlooks a move of full hardness, in thousandths.
    pub oversight: u32,
    /// The most by which it misjudges a position, in centipawns.
    pub misjudgement: u32,
}

impl Handicap {
    /// `part` of the way to `other`. Strength goes with the logarithm of the nodes.
    pub fn towards(self, other: Self, part: f64) -> Self {
        let between = |from: u32, to: u32| f64::from(from) * (1.0 - part) + f64::from(to) * part;
        Self {
            nodes: (self.nodes as f64 * (other.nodes as f64 / self.nodes as f64).powf(part)) as u64,
            oversight: between(self.oversight, other.oversight) as u32,
            misjudgement: between(self.misjudgement, other.misjudgement) as u32,
        }
    }

    /// Against a bare king, all but the weakest know the technique.
    pub fn hunting(self) -> Self {
        if self.oversight > MATING_OVERSIGHT {
            return self;
        }
        Self { nodes: self.nodes.max(MATING_NODES), oversight: 0, misjudgement: 0 }
    }

    /// Its state of mind for the move after `positions`.
    pub fn mind(self, positions: &[Position], seed: u64) -> Option<Mind> {
        let (root, earlier) = positions.split_last()?;
        let lost = earlier.last().and_then(|last| {
            let [before, now] = [last, root].map(|it| it.board().by_color(root.turn()));
            (before & !now).first()
        });
        Some(Mind { handicap: self, seed: mix(seed, root.key()), just_lost: lost })
    }
}

pub(crate) struct Mind {
    handicap: Handicap,
    seed: u64,
    /// Where the opponent has just captured.
    just_lost: Option<Square>,
}

impl Mind {
    /// Whether `mv` does not occur to it. A blind spot is the same throughout one move's search, as
    /// a person who has missed a bishop misses it in every line.
    #[inline(never)]
    pub fn overlooks(&self, position: &Position, mv: Move, ply: usize) -> bool {
        let is_obvious = position.in_check()
            || mv.castling_side().is_some()
            || mv.promotion() == Some(Role::Queen)
            || ply == 0 && self.just_lost == Some(mv.to());
        let chance = self.handicap.oversight * hardness(position, mv, ply) / 100;
        let roll = mix(self.seed, mv.to_bits().into()) % 1000;
        !is_obvious && (roll as u32) < chance.min(MAX_CHANCE)
    }

    pub fn misjudge(&self, position: &Position, eval: Score) -> Score {
        let (dice, most) = (mix(self.seed, position.key()), self.handicap.misjudgement);
        // Two dice, so that small errors are commoner than large ones.
        let error =
            (dice as u32 % (most + 1)) as Score - ((dice >> 32) as u32 % (most + 1)) as Score;
        let habits = habits(position, position.turn()) - habits(position, !position.turn());
        (eval + error + habits * most as Score / 100).clamp(-MAX_EVAL, MAX_EVAL)
    }
}

/// Without these, its errors would drown the small reasons to develop and to castle.
fn habits(position: &Position, color: Color) -> i32 {
    let (board, home) = (position.board(), Rank::First.relative_to(color));
    let king = board.king(color);
    let corner = Square::new(if king.file() < File::E { File::A } else { File::H }, home);
    let is_castled = king.rank() == home
        && !(File::D..=File::F).contains(&king.file())
        && !board.pieces(color, Role::Rook).contains(corner);
    let minors = board.pieces(color, Role::Knight) | board.pieces(color, Role::Bishop);
    let sum = habit::CASTLED * i32::from(is_castled)
        + habit::UNDEVELOPED * (minors & Bitboard::rank(home)).len() as i32;
    if board.pieces(!color, Role::Queen).any() { sum } else { 0 }
}

fn hardness(position: &Position, mv: Move, ply: usize) -> u32 {
    let rank = |square: Square| square.relative_to(position.turn()).rank();
    let victim = position.captured(mv);
    let is_knight = position.board().role_at(mv.from()) == Some(Role::Knight);
    let sum = if victim.is_some() { hardness::CAPTURE } else { hardness::QUIET }
        + hardness::LONG * distance(mv.from(), mv.to()).saturating_sub(2) as u32
        + hardness::BACKWARD * u32::from(rank(mv.to()) < rank(mv.from()))
        + hardness::KNIGHT * u32::from(is_knight)
        + hardness::DEEP * ply.saturating_sub(1) as u32;
    let by_victim = victim.map_or(100, |role| hardness::PERCENT_BY_VICTIM[role as usize]);
    let by_ply = if ply == 0 { hardness::PERCENT_AT_ROOT } else { 100 };
    sum * by_victim * by_ply / 10_000
}
