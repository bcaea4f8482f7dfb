//! The named parts of the evaluation.

use serde::Serialize;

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
    /// The part of a lead that a drawish ending takes back, or the bonus for driving a bare king to the edge.
    Ending,
}

pub const TERMS: usize = Term::Ending as usize + 1;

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
