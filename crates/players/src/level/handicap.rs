//! How a weak level errs. It never picks a move that it knows to be bad: it searches honestly, but
//! some moves do not occur to it, for either side, and it judges positions a little wrongly.

use kibitzer_engine::{Engine, Evaluator, Progress, Query, SearchHooks};
use kibitzer_rules::{Bitboard, Color, File, Move, Position, Rank, Role, Square};

use crate::player::{Player, faces_bare_king};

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
    fn against_bare_king(self) -> Self {
        if self.oversight > MATING_OVERSIGHT {
            return self;
        }
        Self { nodes: self.nodes.max(MATING_NODES), oversight: 0, misjudgement: 0 }
    }
}

/// The engine with a handicap. It starts each move afresh on one thread, so that its strength owes
/// nothing to settings or earlier searches.
pub(crate) struct Handicapped {
    handicap: Handicap,
    engine: Engine,
    has_searched: bool,
}

impl Handicapped {
    /// It takes only the clock from `engine`.
    pub fn new(handicap: Handicap, engine: &Engine) -> Self {
        Self { handicap, engine: engine.fresh(Evaluator::Hce), has_searched: false }
    }
}

impl Player for Handicapped {
    fn think(&mut self, query: Query, seed: u64, report: &mut dyn FnMut(&Progress)) -> Progress {
        let (root, usual) = (query.position(), self.handicap);
        let handicap = if faces_bare_king(root) { usual.against_bare_king() } else { usual };
        let errors = Errors { handicap, seed: mix(seed, root.key()) };
        let lost = just_lost(query.positions());
        let mut seen = query.legal_root_moves();
        seen.retain(|&mv| !errors.skips(root, mv, 0, lost == Some(mv.to())));

        let mut query = query;
        query.limits = query.limits.about_nodes(handicap.nodes);
        query.hooks = Some(&errors);
        query.features.razoring = true;
        (query.features.mate_threats, query.features.root_sacrifices) = (false, false);
        if !seen.is_empty() {
            query.root_moves = &seen;
        }
        if std::mem::replace(&mut self.has_searched, true) {
            self.engine.clear();
        }
        self.engine.search(query, report)
    }

    fn uses_seed(&self) -> bool {
        true
    }
}

/// Where the opponent has just captured.
fn just_lost(positions: &[Position]) -> Option<Square> {
    let [last, root] = positions.last_chunk()?;
    let [before, now] = [last, root].map(|it| it.board().by_color(root.turn()));
    (before & !now).first()
}

/// The errors of one move's search.
#[derive(Debug)]
struct Errors {
    handicap: Handicap,
    seed: u64,
}

impl SearchHooks for Errors {
    /// Whether `mv` does not occur to it. A blind spot is the same throughout one move's search, as
    /// a person who has missed a bishop misses it in every line.
    fn skips(&self, position: &Position, mv: Move, ply: usize, is_recapture: bool) -> bool {
        let is_obvious = position.in_check()
            || mv.castling_side().is_some()
            || mv.promotion() == Some(Role::Queen)
            || is_recapture;
        let chance = self.handicap.oversight * hardness(position, mv, ply) / 100;
        let roll = mix(self.seed, mv.to_bits().into()) % 1000;
        !is_obvious && (roll as u32) < chance.min(MAX_CHANCE)
    }

    fn evaluate(&self, position: &Position, eval: i32) -> i32 {
        let (dice, most) = (mix(self.seed, position.key()), self.handicap.misjudgement);
        // Two dice, so that small errors are commoner than large ones.
        let error = (dice as u32 % (most + 1)) as i32 - ((dice >> 32) as u32 % (most + 1)) as i32;
        let habits = habits(position, position.turn()) - habits(position, !position.turn());
        eval + error + habits * most as i32 / 100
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
        + hardness::LONG * distance(mv.from(), mv.to()).saturating_sub(2)
        + hardness::BACKWARD * u32::from(rank(mv.to()) < rank(mv.from()))
        + hardness::KNIGHT * u32::from(is_knight)
        + hardness::DEEP * ply.saturating_sub(1) as u32;
    let by_victim = victim.map_or(100, |role| hardness::PERCENT_BY_VICTIM[role as usize]);
    let by_ply = if ply == 0 { hardness::PERCENT_AT_ROOT } else { 100 };
    sum * by_victim * by_ply / 10_000
}

/// In king's steps.
fn distance(a: Square, b: Square) -> u32 {
    let apart = |a: u8, b: u8| u32::from(a.abs_diff(b));
    apart(a.file() as u8, b.file() as u8).max(apart(a.rank() as u8, b.rank() as u8))
}

/// A hash of two numbers, which is the levels' source of chance.
fn mix(a: u64, b: u64) -> u64 {
    let stir = |value: u64| (value ^ value >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = stir(stir(stir(a) ^ b));
    mixed ^ mixed >> 32
}
