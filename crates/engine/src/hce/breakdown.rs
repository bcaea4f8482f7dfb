//! The evaluation, term by term and side by side.

use kibitzer_rules::{ByColor, Color, Position};

use super::evaluate::{blend, count_weights, phase, whites_lead};
use super::group::Group;
use super::tapered::Tapered;
use super::term::{TERMS, Term};
use super::trace::{Sum, Trace, cost};
use super::weights;

/// Why a position has the static evaluation that it has. No move is searched, so a hanging queen
/// shows only as a threat.
///
/// ```
/// use kibitzer_engine::{Breakdown, Term};
/// use kibitzer_rules::{Color, Start};
///
/// let start = Start::from_fen("4k3/p7/8/3P4/8/8/P7/4K3 w", false)?;
/// let breakdown = Breakdown::of(start.position());
/// assert!(breakdown.get(Term::PassedPawns, Color::White) > 0);
/// assert_eq!(breakdown.get(Term::PassedPawns, Color::Black), 0);
/// # Ok::<(), kibitzer_rules::FenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breakdown {
    terms: ByColor<[i32; TERMS]>,
    total: i32,
}

impl Breakdown {
    /// Evaluates a position.
    pub fn of(position: &Position) -> Self {
        let (board, counts) = (position.board(), count_weights(position));
        let mut sum = Sum::default();
        let terms = ByColor::from_fn(|color| {
            // Centipawns, and units of danger.
            let mut parts = [[Tapered::default(); TERMS]; 2];
            for &group @ Group { term, is_danger, first, values } in weights::ALL {
                for (index, &value) in values.iter().enumerate() {
                    let count = counts.0[color as usize][first + index].into();
                    parts[usize::from(is_danger)][term as usize] += value * count;
                    sum.add_times(color, group, index, count);
                }
            }
            let [plain, danger] = parts;
            let all_danger = danger.into_iter().fold(Tapered::default(), |sum, part| sum + part);
            std::array::from_fn(|term| {
                let halves = [Tapered::middlegame, Tapered::endgame]
                    .map(|half| half(plain[term]) - cost(half(danger[term]), half(all_danger)));
                blend(phase(board), halves)
            })
        });

        let mut breakdown = Self { terms, total: whites_lead(board, sum.total()) };
        let unscaled = blend(phase(board), sum.total());
        let (leader, sign) = if unscaled > 0 { (Color::White, 1) } else { (Color::Black, -1) };
        breakdown.terms[leader][Term::Ending as usize] = sign * (breakdown.total - unscaled);
        breakdown
    }

    /// What a term is worth to one side, in centipawns. More is better for that side.
    pub fn get(&self, term: Term, color: Color) -> i32 {
        self.terms[color][term as usize]
    }

    /// The sum of [`Term::KING_SAFETY`] for one side's king.
    pub fn king_safety(&self, color: Color) -> i32 {
        Term::KING_SAFETY.iter().map(|&term| self.get(term, color)).sum()
    }

    /// White's advantage in centipawns: its terms less Black's, give or take their rounding.
    pub fn total(&self) -> i32 {
        self.total
    }
}
