//! The evaluation, term by term and side by side.

use kibitzer_rules::{ByColor, Color, Position};
use serde::Serialize;

use super::ledger::{Group, Ledger, Sum, cost};
use super::tapered::Tapered;
use super::{blend, count_weights, phase, weights, whites_lead};

/// A named part of the evaluation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Term {
    /// The pieces and pawns, the bishop pair, and how pieces suit the number of pawns.
    Material,
    /// The squares that pieces and pawns stand on.
    Placement,
    /// The safe squares that pieces reach.
    Mobility,
    /// Pawns in the centre, attacks on it, and space behind it.
    Centre,
    /// Isolated, doubled, backward and connected pawns.
    PawnStructure,
    /// Passed pawns and candidates, by how far they have come and what stops them.
    PassedPawns,
    /// King safety: open files and diagonals to the king, and pins against it.
    OpenLines,
    /// King safety: attackers and defenders near the king.
    KingAttackers,
    /// King safety: the pawns in front of the king, enemy pawns coming, and the right to castle.
    PawnShelter,
    /// King safety: the checks that the enemy can give.
    SafeChecks,
    /// Attacks on enemy pieces, made or one move away.
    Threats,
    /// Knights and bishops where no pawn can drive them off.
    Outposts,
    /// Rooks on open, half-open and closed files.
    RookFiles,
    /// Having the move.
    Tempo,
    /// The part of a lead that a drawish ending takes back, or the hunt for a bare king.
    Ending,
}

const TERMS: usize = Term::Ending as usize + 1;

impl Term {
    /// Every term.
    pub const ALL: &[Self] = &[
        Self::Material,
        Self::Placement,
        Self::Mobility,
        Self::Centre,
        Self::PawnStructure,
        Self::PassedPawns,
        Self::OpenLines,
        Self::KingAttackers,
        Self::PawnShelter,
        Self::SafeChecks,
        Self::Threats,
        Self::Outposts,
        Self::RookFiles,
        Self::Tempo,
        Self::Ending,
    ];

    /// The terms that make up king safety.
    pub const KING_SAFETY: &[Self] =
        &[Self::OpenLines, Self::KingAttackers, Self::PawnShelter, Self::SafeChecks];

    /// The term in words, such as "passed pawns".
    pub fn name(self) -> &'static str {
        match self {
            Self::Material => "material",
            Self::Placement => "placement",
            Self::Mobility => "mobility",
            Self::Centre => "centre",
            Self::PawnStructure => "pawn structure",
            Self::PassedPawns => "passed pawns",
            Self::OpenLines => "open lines to the king",
            Self::KingAttackers => "attackers near the king",
            Self::PawnShelter => "pawn shelter",
            Self::SafeChecks => "safe checks",
            Self::Threats => "threats",
            Self::Outposts => "outposts",
            Self::RookFiles => "rooks on open files",
            Self::Tempo => "tempo",
            Self::Ending => "ending",
        }
    }
}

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
