//! One thread's state during a search: the line that it is on, and what ends a line.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Color, Move, Position};

use super::history::{PieceTo, QuietKey};
use super::margins::FADING_PLIES;
use super::movepick::Hints;
use super::query::Query;
use super::thread_data::ThreadData;
use super::tuned::Margins;
use crate::endgame::{Prober, drawn_halfmove_clock};
use crate::hce::evaluate;
use crate::score::{DRAW, MAX_EVAL, MAX_PLY, Score};
use crate::timeman::{Stopped, TimeManager};
use crate::tt::{Entry, TranspositionTable};

/// How far back along the line a node looks.
const LOOK_BACK: usize = 4;

/// The scores that still matter: above what the mover is sure of, below what the opponent allows.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    /// Asks only whether the score is at least `threshold`.
    #[inline(always)]
    pub fn reaching(threshold: Score) -> Self {
        Self { alpha: threshold - 1, beta: threshold }
    }

    /// The same window from the other side.
    #[inline(always)]
    pub fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// What the search knows at one ply of the line.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    /// The corrected static evaluation, unless in check.
    pub eval: Option<Score>,
    /// The move being searched.
    pub piece_to: PieceTo,
    pub is_quiet: bool,
    /// Its record, if it is quiet and was picked by the histories, as the root's moves are not.
    pub quiet_key: Option<QuietKey>,
    pub killer: Option<Move>,
    pub cutoffs: u8,
    pub double_extensions: u8,
}

pub struct Searcher<'a, C> {
    pub cpu: C,
    pub tt: &'a TranspositionTable,
    pub data: &'a mut ThreadData,
    pub margins: Margins,
    pub timeman: TimeManager<'a>,
    pub prober: Prober<'a>,
    /// Whether every move is searched to the full depth, so that no short mate is missed.
    pub is_full_width: bool,
    pub root_depth: i32,
    pub seldepth: usize,
    /// While a null move is being verified, there is no other before this ply.
    pub null_move_from_ply: usize,
    frames: [Frame; LOOK_BACK + MAX_PLY + 2],
    /// The keys of the game's positions before the root, then those of the line.
    keys: Vec<u64>,
    plies_before_root: usize,
    /// The half-move clock that draws: fifty moves, unless the game has gone on past them.
    drawn_halfmove_clock: u32,
    /// The best line found from each ply.
    lines: Vec<Vec<Move>>,
}

impl<'a, C: Cpu> Searcher<'a, C> {
    pub fn new(
        cpu: C,
        query: &Query<'a>,
        (tt, data): (&'a TranspositionTable, &'a mut ThreadData),
        timeman: TimeManager<'a>,
    ) -> Self {
        let positions = query.positions();
        let mut keys: Vec<_> = positions.iter().map(Position::key).collect();
        keys.resize(positions.len() + MAX_PLY + 1, 0);
        Self {
            cpu,
            tt,
            margins: data.margins.among(query.sources),
            data,
            timeman,
            prober: Prober::new(query.sources),
            is_full_width: false,
            root_depth: 0,
            seldepth: 0,
            null_move_from_ply: 0,
            frames: [Frame::default(); _],
            keys,
            plies_before_root: positions.len() - 1,
            drawn_halfmove_clock: drawn_halfmove_clock(query.position()),
            lines: vec![Vec::new(); MAX_PLY + 2],
        }
    }

    #[inline(always)]
    pub fn frame(&mut self, ply: usize) -> &mut Frame {
        &mut self.frames[LOOK_BACK + ply]
    }

    /// The frame `plies` before `ply`. Before the root it is blank.
    #[inline(always)]
    pub fn before(&self, ply: usize, plies: usize) -> &Frame {
        &self.frames[LOOK_BACK + ply - plies]
    }

    #[inline(always)]
    pub fn hints(&self, ply: usize, tt_move: Option<Move>) -> Hints {
        let earlier = [1, 2, 4].map(|plies| self.before(ply, plies).piece_to);
        Hints { tt_move, killer: self.before(ply, 0).killer, earlier }
    }

    /// Plays `mv` on `next`, a copy of the position at `ply`.
    #[inline(always)]
    pub fn play(&mut self, next: &mut Position, mv: Move, ply: usize, is_quiet: bool) {
        let frame = self.frame(ply);
        (frame.piece_to, frame.is_quiet) = (PieceTo::new(next, mv), is_quiet);
        frame.quiet_key = None;
        next.play_unchecked(mv);
        self.tt.prefetch(next.key());
    }

    /// Counts a position that a move has reached, and gives its score if the line ends there.
    #[inline(always)]
    pub fn enter_node<const PV: bool>(
        &mut self,
        position: &Position,
        ply: usize,
    ) -> Result<Option<Score>, Stopped> {
        self.timeman.count_node()?;
        self.keys[self.plies_before_root + ply] = position.key();
        if PV {
            self.lines[ply].clear();
            self.seldepth = self.seldepth.max(ply);
        }
        let is_over = position.is_insufficient_material()
            || self.is_repetition(position, ply)
            || position.halfmove_clock() >= self.drawn_halfmove_clock && !position.is_checkmate()
            || self.prober.is_drawn(position)
            || ply >= MAX_PLY - 1;
        Ok(is_over.then_some(DRAW))
    }

    /// A third occurrence is a draw. So is a second within the search: what could be repeated once
    /// can be repeated again.
    #[inline(always)]
    fn is_repetition(&self, position: &Position, ply: usize) -> bool {
        let here = self.plies_before_root + ply;
        let reach = here.min(position.halfmove_clock() as usize);
        let mut was_seen = false;
        for plies_ago in (2..=reach / 2).map(|moves| 2 * moves) {
            if self.keys[here - plies_ago] == position.key() {
                if plies_ago < ply || was_seen {
                    return true;
                }
                was_seen = true;
            }
        }
        false
    }

    /// The static evaluation as the TT keeps it.
    #[inline(always)]
    pub fn raw_eval(&mut self, position: &Position, ply: usize, entry: Option<Entry>) -> Score {
        // Only the hand-crafted evaluation knows how to drive a bare king into its corner.
        let is_not_bare = |color| position.board().by_color(color).has_several();
        let eval = match (entry, &mut self.data.nnue) {
            (Some(entry), _) => return entry.eval,
            (None, Some(nnue)) if is_not_bare(Color::White) && is_not_bare(Color::Black) => {
                nnue.evaluate(self.cpu, position, ply)
            }
            (None, _) => self.hce(position),
        };
        self.prober.evaluate(position, eval).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// The one copy of the hand-crafted evaluation, which is too long to inline at each use.
    #[inline(never)]
    fn hce(&mut self, position: &Position) -> Score {
        let (cpu, cache) = (self.cpu, &mut self.data.pawns);
        cpu.enter(
            #[inline(always)]
            || evaluate(cpu, position, cache),
        )
    }

    #[inline(always)]
    pub fn corrected(&self, position: &Position, raw: Score) -> Score {
        let halfmove_clock = position.halfmove_clock().min(100) as i32;
        let faded = raw * (FADING_PLIES - halfmove_clock) / FADING_PLIES;
        (faded + self.data.history.correction(position)).clamp(-MAX_EVAL, MAX_EVAL)
    }

    pub fn pv_from(&self, ply: usize) -> &[Move] {
        &self.lines[ply]
    }

    /// Makes `mv`, and the line found after it, the best line from `ply`.
    pub fn update_pv(&mut self, ply: usize, mv: Move) {
        let (here, deeper) = self.lines.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(mv);
        here[ply].extend_from_slice(&deeper[0]);
    }
}
