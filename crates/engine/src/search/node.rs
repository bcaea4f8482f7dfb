//! One node of the principal-variation search, from arrival to what it leaves in the table.
//!
//! `PRINCIPAL` marks a node that may lie on the best line. The others ask only a yes-or-no question.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Move, Position};

use super::margins::UNGUIDED_FROM_DEPTH;
use super::table::{Bound, Entry};
use super::tree::{Tree, Window};
use crate::budget::Stopped;
use crate::score::{DRAW, INFINITE, MAX_PLY, Score, is_mate, mated_at};

/// The table's scores know nothing of the fifty-move rule, so they are not trusted this near it.
const TRUSTED_STANDSTILL_PLIES: u32 = 90;

/// A question about a position.
#[derive(Clone, Copy)]
pub struct Node<'p> {
    pub position: &'p Position,
    pub depth: i32,
    pub ply: usize,
    pub window: Window,
    /// Whether some move is expected to reach beta.
    pub expects_cut: bool,
    /// A move to leave out, to learn whether it is the only good one.
    pub excluded: Option<Move>,
}

impl Node<'_> {
    /// The question that one of its moves raises. `window` is from this node's side.
    #[inline(always)]
    pub fn child<'n>(&self, next: &'n Position, depth: i32, window: Window) -> Node<'n> {
        Node {
            position: next,
            depth,
            ply: self.ply + 1,
            window: window.flipped(),
            expects_cut: !self.expects_cut,
            excluded: None,
        }
    }
}

/// What is known about a node before any move is tried.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub entry: Option<Entry>,
    pub remembered: Option<Move>,
    pub raw_eval: Score,
    /// The corrected static evaluation, or `-INFINITE` in check.
    pub eval: Score,
    /// The same, bettered by the table's score.
    pub estimate: Score,
    /// Whether the mover stands better than at its last turn.
    pub is_improving: bool,
    pub was_principal: bool,
}

/// The best that a node's moves achieve.
pub struct Best {
    pub score: Score,
    /// The move, if it beat alpha.
    pub mv: Option<Move>,
}

impl<C: Cpu> Tree<'_, C> {
    /// The score of a position that a move has just reached.
    #[inline(never)]
    pub fn search<const PRINCIPAL: bool>(&mut self, node: &Node) -> Result<Score, Stopped> {
        let is_extended = node.position.in_check() && node.ply < 2 * self.root_depth as usize;
        if node.depth <= 0 && !is_extended {
            return self.quiesce::<PRINCIPAL>(node.position, 0, node.ply, node.window);
        }
        let cpu = self.cpu;
        cpu.enter(
            #[inline(always)]
            || self.visit::<PRINCIPAL>(node, is_extended),
        )
    }

    #[inline(always)]
    fn visit<const PRINCIPAL: bool>(
        &mut self,
        asked: &Node,
        is_extended: bool,
    ) -> Result<Score, Stopped> {
        let mut node = *asked;
        let Node { position, ply, excluded, .. } = node;
        if excluded.is_none() {
            if let Some(score) = self.arrive::<PRINCIPAL>(position, ply)? {
                return Ok(score);
            }
            node.depth = (node.depth.max(0) + i32::from(is_extended)).min(MAX_PLY as i32);
        }
        // No line from here can be better than mating next move, or worse than being mated now.
        node.window.alpha = node.window.alpha.max(mated_at(ply));
        node.window.beta = node.window.beta.min(-mated_at(ply + 1));
        if node.window.alpha >= node.window.beta {
            return Ok(node.window.alpha);
        }

        let entry = self.table.probe(position.key(), ply);
        let may_guess = !PRINCIPAL && !self.is_thorough && excluded.is_none();
        if let Some(entry) = entry
            && may_guess
            && entry.depth >= node.depth
            && entry.settles(node.window.beta)
            && position.halfmove_clock() < TRUSTED_STANDSTILL_PLIES
        {
            return Ok(entry.score);
        }

        let outlook = self.look::<PRINCIPAL>(&node, entry);
        if may_guess
            && !position.in_check()
            && let Some(score) = self.try_shortcuts(&node, &outlook)?
        {
            return Ok(score);
        }
        let is_unguided = outlook.remembered.is_none() && (PRINCIPAL || node.expects_cut);
        if is_unguided && node.depth >= UNGUIDED_FROM_DEPTH && !self.is_thorough {
            node.depth -= 1;
        }

        let best = self.try_moves::<PRINCIPAL>(&node, &outlook)?;
        if best.score == -INFINITE {
            return Ok(without_moves(&node, &outlook));
        }
        if excluded.is_none() {
            self.remember(&node, &outlook, &best);
        }
        Ok(best.score)
    }

    #[inline(always)]
    fn look<const PRINCIPAL: bool>(&mut self, node: &Node, entry: Option<Entry>) -> Outlook {
        let Node { position, ply, .. } = *node;
        let in_check = position.in_check();
        let raw_eval = if in_check { DRAW } else { self.raw_eval(position, ply, entry) };
        let eval = if in_check { -INFINITE } else { self.corrected(position, raw_eval) };
        let was_principal = PRINCIPAL || entry.is_some_and(|entry| entry.was_principal);
        if entry.is_none() && !in_check {
            let bound = Bound::Nothing;
            let entry = Entry { mv: 0, score: 0, eval: raw_eval, depth: 0, bound, was_principal };
            self.table.store(position.key(), ply, entry);
        }

        let earlier = self.before(ply, 2).eval.or(self.before(ply, 4).eval);
        self.frame(ply).eval = (!in_check).then_some(eval);
        self.frame(ply).double_extensions = self.before(ply, 1).double_extensions;
        self.frame(ply + 1).killer = None;
        self.frame(ply + 2).cutoffs = 0;
        Outlook {
            entry,
            remembered: match entry {
                Some(entry) => position.legal_move_from_bits(self.cpu, entry.mv),
                None => None,
            },
            raw_eval,
            eval,
            estimate: entry.filter(|entry| entry.settles(eval)).map_or(eval, |entry| entry.score),
            is_improving: !in_check && earlier.is_none_or(|earlier| eval > earlier),
            was_principal,
        }
    }

    #[inline(always)]
    fn remember(&mut self, node: &Node, outlook: &Outlook, best: &Best) {
        let Node { position, depth, ply, window, .. } = *node;
        let entry = Entry {
            mv: best.mv.map_or(0, Move::to_bits),
            score: best.score,
            eval: outlook.raw_eval,
            depth,
            bound: match best.mv {
                None => Bound::AtMost,
                Some(_) if best.score >= window.beta => Bound::AtLeast,
                Some(_) => Bound::Exact,
            },
            was_principal: outlook.was_principal,
        };
        self.table.store(position.key(), ply, entry);

        let is_tactical =
            position.in_check() || best.mv.is_some_and(|mv| position.changes_material(mv));
        if !is_tactical && !is_mate(best.score) && entry.settles(outlook.eval) {
            let weight = depth * self.margins.correction_step;
            self.memory.history.correct(position, weight * (best.score - outlook.eval));
        }
    }
}

/// The score where no move was searched.
fn without_moves(node: &Node, outlook: &Outlook) -> Score {
    if node.excluded.is_some() {
        node.window.alpha
    } else if node.position.in_check() {
        mated_at(node.ply)
    } else if node.position.has_legal_move() {
        // A playing level has overlooked them all.
        outlook.eval
    } else {
        DRAW
    }
}
