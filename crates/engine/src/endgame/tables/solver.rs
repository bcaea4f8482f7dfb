//! Retrograde analysis, 64 positions at a time, in steps of about a millisecond.
//!
//! First each position learns the best of its [exits](super::exits). Then the distance grows from
//! mate: a position is won if a move reaches a lost one, and lost once all of them reach won ones.

use std::mem;

use kibitzer_rules::{ByColor, Color};

use super::exits::{Exits, Lookup};
use super::key::{Key, Layout, Metric};
use super::moves::{Moves, legal_kings};
use super::row::{DISTANCE_BITS, Row};
use super::table::{Half, Table};

/// The exits of this many words are one step.
const WORDS_PER_STEP: usize = 4096;

/// Sets of positions, each as a word and its bits.
type Positions = Vec<(u32, u64)>;

#[derive(Default)]
struct Decided {
    won: Positions,
    lost: Positions,
}

/// What is known with one side to move.
struct Side {
    half: Half,
    /// The open positions whose exits all lose, and no later than the present distance.
    may_lose: Vec<u64>,
    /// By their distance, the positions whose best exit wins or loses.
    by_exit: Vec<Decided>,
    /// At the last distance.
    last: Decided,
}

pub struct Solver {
    pub key: Key,
    layout: Layout,
    moves: Moves,
    sides: ByColor<Side>,
    /// How many placings of the pieces know their exits.
    placings: usize,
    plies: usize,
    /// The positions that may be decided at this distance. It is all zero between uses.
    marks: Vec<u64>,
}

impl Solver {
    pub fn new(key: Key) -> Self {
        let layout = key.layout();
        let words = |bits| vec![bits; layout.words()];
        let sides = ByColor::from_fn(|_| Side {
            half: Half { not_won: words(0), lost: words(!0), plies: Vec::new() },
            may_lose: words(0),
            by_exit: Vec::new(),
            last: Decided::default(),
        });
        Self { moves: Moves::new(&key), key, layout, sides, placings: 0, plies: 0, marks: words(0) }
    }

    /// Gives the table once it is finished. The error is a table that has to be solved first.
    pub fn step(&mut self, lookup: &mut Lookup) -> Result<Option<Table>, Key> {
        if self.placings < self.layout.placings() {
            let end = self.placings + WORDS_PER_STEP / self.layout.kings();
            while self.placings < end.min(self.layout.placings()) {
                self.find_exits(self.placings, lookup)?;
                self.placings += 1;
            }
            return Ok(None);
        }
        // Losses come first, as they must not see the wins of the same distance.
        let lost = ByColor::from_fn(|turn| self.find_losses(turn));
        let won = ByColor::from_fn(|turn| self.find_wins(turn));
        self.sides.white.last = Decided { won: won.white, lost: lost.white };
        self.sides.black.last = Decided { won: won.black, lost: lost.black };
        if self.key.metric != Metric::Result {
            Color::ALL.into_iter().for_each(|turn| self.sides[turn].record_distance(self.plies));
        }
        self.plies += 1;
        let is_finished = [&self.sides.white, &self.sides.black].iter().all(|side| {
            side.last.won.is_empty()
                && side.last.lost.is_empty()
                && side.by_exit.len() <= self.plies
        });
        Ok(is_finished
            .then(|| Table(ByColor::from_fn(|turn| mem::take(&mut self.sides[turn].half)))))
    }

    fn find_exits(&mut self, placing: usize, lookup: &mut Lookup) -> Result<(), Key> {
        let Some(men) = self.moves.men(placing) else { return Ok(()) };
        let mut exits = |turn| Exits::new(&men, turn, self.key.metric, lookup);
        let exits = ByColor { white: exits(Color::White)?, black: exits(Color::Black)? };
        for word in (0..self.layout.kings()).map(|king| king * self.layout.placings() + placing) {
            let king = self.layout.king(word);
            let legal = legal_kings(&men, king);
            for turn in Color::ALL.into_iter().filter(|&turn| legal[turn] != 0) {
                self.sides[turn].open(word, legal, turn, &exits[turn].best(king));
            }
        }
        Ok(())
    }

    fn find_losses(&mut self, turn: Color) -> Positions {
        let side = &mut self.sides[turn];
        let due = side.by_exit.get_mut(self.plies).map(|due| mem::take(&mut due.lost));
        let due = due.unwrap_or_default();
        due.iter().for_each(|&(word, kings)| side.may_lose[word as usize] |= kings);
        let reached = mem::take(&mut self.sides[!turn].last.won);
        let mut lost = self.candidates(turn, &reached, &due, |side| &side.may_lose);
        let escapes = &self.sides[!turn].half.not_won;
        lost.retain_mut(|(word, kings)| {
            *kings = self.moves.without_escape(turn, *word as usize, *kings, escapes);
            *kings != 0
        });
        let side = &mut self.sides[turn];
        for &(word, kings) in &lost {
            side.may_lose[word as usize] &= !kings;
            side.half.lost[word as usize] |= kings;
        }
        lost
    }

    fn find_wins(&mut self, turn: Color) -> Positions {
        let due = self.sides[turn].by_exit.get_mut(self.plies).map(|due| mem::take(&mut due.won));
        let reached = mem::take(&mut self.sides[!turn].last.lost);
        let won =
            self.candidates(turn, &reached, &due.unwrap_or_default(), |side| &side.half.not_won);
        let not_won = &mut self.sides[turn].half.not_won;
        won.iter().for_each(|&(word, kings)| not_won[word as usize] &= !kings);
        won
    }

    /// The open positions that are `due`, or from which `turn` can move into `reached`.
    fn candidates(
        &mut self,
        turn: Color,
        reached: &Positions,
        due: &Positions,
        open: fn(&Side) -> &[u64],
    ) -> Positions {
        let mut candidates = Positions::new();
        if reached.is_empty() && due.is_empty() {
            return candidates;
        }
        self.moves.mark_all(turn, reached, &mut self.marks);
        due.iter().for_each(|&(word, kings)| self.marks[word as usize] |= kings);
        let (marks, open) =
            (self.marks.as_chunks_mut::<2>().0, open(&self.sides[turn]).as_chunks::<2>().0);
        for (pair, (marks, open)) in (0..).zip(marks.iter_mut().zip(open)) {
            if *marks != [0; 2] {
                let kings = [marks[0] & open[0], marks[1] & open[1]];
                candidates.extend((2 * pair..).zip(kings).filter(|&(_, kings)| kings != 0));
                *marks = [0; 2];
            }
        }
        candidates
    }
}

impl Side {
    /// Takes in the legal positions of a word, with the best of their exits.
    #[inline(always)]
    fn open(&mut self, word: usize, legal: ByColor<u64>, turn: Color, best: &Row) {
        (self.half.not_won[word], self.half.lost[word]) = (legal[turn], !legal[turn]);
        // With no exit, only a position in check can be lost at once. Stalemate is never marked.
        let without_exit = best.lost & !best.plies.iter().fold(0, |any, bits| any | bits);
        let waiting = without_exit & legal[!turn];
        self.may_lose[word] = waiting & legal[turn];
        best.split((best.won | best.lost) & legal[turn] & !waiting, |plies, kings| {
            if self.by_exit.len() <= plies {
                self.by_exit.resize_with(plies + 1, Decided::default);
            }
            let Decided { won, lost } = &mut self.by_exit[plies];
            for (list, kings) in [(won, kings & best.won), (lost, kings & best.lost)] {
                if kings != 0 {
                    list.push((word as u32, kings));
                }
            }
        });
    }

    fn record_distance(&mut self, plies: usize) {
        let Self { half, last, .. } = self;
        if last.won.is_empty() && last.lost.is_empty() {
            return;
        }
        let plies = plies.min((1 << DISTANCE_BITS) - 1);
        half.plies.resize_with((usize::BITS - plies.leading_zeros()) as usize, Vec::new);
        for (_, plane) in
            half.plies.iter_mut().enumerate().filter(|(place, _)| plies >> place & 1 == 1)
        {
            plane.resize(half.lost.len(), 0);
            last.won
                .iter()
                .chain(&last.lost)
                .for_each(|&(word, kings)| plane[word as usize] |= kings);
        }
    }
}
