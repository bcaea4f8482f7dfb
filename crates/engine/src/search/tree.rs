//! One thread's walk through the tree: the line that it is on, and what ends a line.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Color, Move, Position};

use super::Memory;
use super::history::Step;
use super::margins::FADING_PLIES;
use super::picker::Hints;
use super::table::{Entry, Table};
use super::tuned::Margins;
use crate::budget::{Budget, Stopped};
use crate::eval::evaluate;
use crate::level::Mind;
use crate::score::{DRAW, MAX_EVAL, MAX_PLY, Score};

/// How far back along the line a node looks.
const LOOK_BACK: usize = 4;
/// The fifty-move rule, and the seventy-five-move rule that needs no claim.
const DRAWN_STANDSTILLS: [u32; 2] = [100, 150];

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
    pub step: Step,
    pub is_quiet: bool,
    pub killer: Option<Move>,
    pub cutoffs: u8,
    pub double_extensions: u8,
}

pub struct Tree<'a, C> {
    pub cpu: C,
    pub table: &'a Table,
    pub memory: &'a mut Memory,
    pub margins: Margins,
    pub budget: Budget<'a>,
    /// A playing level's blind spots.
    pub mind: Option<Mind>,
    /// Whether every move is searched to the full depth, so that no short mate is missed.
    pub is_thorough: bool,
    pub root_depth: i32,
    pub deepest_ply: usize,
    /// While a pass is being verified, there is no other before this ply.
    pub passes_from_ply: usize,
    frames: [Frame; LOOK_BACK + MAX_PLY + 2],
    /// The keys of the game's positions before the root, then those of the line.
    keys: Vec<u64>,
    plies_before_root: usize,
    /// The half-move clock that draws: fifty moves, unless the game has gone on past them.
    drawn_standstill: u32,
    /// The best line found from each ply.
    lines: Vec<Vec<Move>>,
}

impl<'a, C: Cpu> Tree<'a, C> {
    /// `positions` is the game so far, with the root last.
    pub fn new(
        cpu: C,
        positions: &[Position],
        (table, memory): (&'a Table, &'a mut Memory),
        budget: Budget<'a>,
        mind: Option<Mind>,
    ) -> Self {
        let mut keys: Vec<_> = positions.iter().map(Position::key).collect();
        keys.resize(positions.len() + MAX_PLY + 1, 0);
        let standstill = positions.last().map_or(0, Position::halfmove_clock);
        let drawn_standstill = DRAWN_STANDSTILLS.into_iter().find(|&plies| standstill < plies);
        Self {
            cpu,
            table,
            margins: memory.margins,
            memory,
            budget,
            mind,
            is_thorough: false,
            root_depth: 0,
            deepest_ply: 0,
            passes_from_ply: 0,
            frames: [Frame::default(); _],
            keys,
            plies_before_root: positions.len() - 1,
            drawn_standstill: drawn_standstill.unwrap_or(u32::MAX),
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
    pub fn hints(&self, ply: usize, remembered: Option<Move>) -> Hints {
        let earlier = [1, 2, 4].map(|plies| self.before(ply, plies).step);
        Hints { remembered, killer: self.before(ply, 0).killer, earlier }
    }

    /// Plays `mv` on `next`, a copy of the position at `ply`.
    #[inline(always)]
    pub fn play(&mut self, next: &mut Position, mv: Move, ply: usize, is_quiet: bool) {
        let frame = self.frame(ply);
        (frame.step, frame.is_quiet) = (Step::new(next, mv), is_quiet);
        next.play_unchecked(mv);
        self.table.prefetch(next.key());
    }

    /// Counts a position that a move has reached, and gives its score if the line ends there.
    #[inline(always)]
    pub fn arrive<const PRINCIPAL: bool>(
        &mut self,
        position: &Position,
        ply: usize,
    ) -> Result<Option<Score>, Stopped> {
        self.budget.spend_node()?;
        self.keys[self.plies_before_root + ply] = position.key();
        if PRINCIPAL {
            self.lines[ply].clear();
            self.deepest_ply = self.deepest_ply.max(ply);
        }
        let is_over = position.is_insufficient_material()
            || self.is_repetition(position, ply)
            || position.halfmove_clock() >= self.drawn_standstill && !position.is_checkmate()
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

    /// The static evaluation as the table keeps it.
    #[inline(always)]
    pub fn raw_eval(&mut self, position: &Position, ply: usize, entry: Option<Entry>) -> Score {
        // Only the named terms know how to drive a bare king into its corner.
        let has_men = |color| position.board().by_color(color).has_several();
        match (entry, &mut self.memory.network) {
            (Some(entry), _) => entry.eval,
            (None, Some(network)) if has_men(Color::White) && has_men(Color::Black) => {
                network.evaluate(position, ply).clamp(-MAX_EVAL, MAX_EVAL)
            }
            (None, _) => self.evaluate(position),
        }
    }

    /// The one copy of the named terms, which are too long to inline at each use.
    #[inline(never)]
    fn evaluate(&mut self, position: &Position) -> Score {
        let (cpu, cache) = (self.cpu, &mut self.memory.pawns);
        let eval = cpu.enter(
            #[inline(always)]
            || evaluate(cpu, position, cache),
        );
        self.mind.as_ref().map_or(eval, |mind| mind.misjudge(position, eval))
    }

    #[inline(always)]
    pub fn corrected(&self, position: &Position, raw: Score) -> Score {
        let standstill = position.halfmove_clock().min(100) as i32;
        let faded = raw * (FADING_PLIES - standstill) / FADING_PLIES;
        (faded + self.memory.history.correction(position)).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// Whether it takes extra care over sacrifices. A playing level gives up on them sooner.
    #[inline(always)]
    pub fn is_wary(&self) -> bool {
        self.mind.is_none()
    }

    /// Whether a playing level fails to think of `mv`.
    #[inline(always)]
    pub fn overlooks(&self, position: &Position, mv: Move, ply: usize) -> bool {
        self.mind.as_ref().is_some_and(|mind| {
            !self.before(ply, 1).step.is_answered_by(mv) && mind.overlooks(position, mv, ply)
        })
    }

    pub fn line_from(&self, ply: usize) -> &[Move] {
        &self.lines[ply]
    }

    /// Makes `mv`, and the line found after it, the best line from `ply`.
    pub fn extend_line(&mut self, ply: usize, mv: Move) {
        let (here, deeper) = self.lines.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(mv);
        here[ply].extend_from_slice(&deeper[0]);
    }
}
