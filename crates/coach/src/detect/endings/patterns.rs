//! The list of the patterns, and how much each explains.

use tiny_sort::stable::sort_by_key;

use super::scene::Scene;
use super::{kings, mates, pieces, races, results, rooks};
use crate::facts::{Cause, Endgame, LucenaStage, Opposition};

/// An idea of this weight is told even where material changes hands.
pub const DECISIVE_WEIGHT: i32 = 88;
/// An idea of less weight only describes a move, so it is said only of a result that tables give.
pub const TELLING_WEIGHT: i32 = 56;

type Detector = fn(&Scene) -> Option<Endgame>;

const IDEAS: &[Detector] = &[
    races::breakthrough,
    races::outruns,
    races::keeps_pace,
    races::queens,
    races::enters_square,
    races::two_aims,
    races::catches_pawn,
    races::trades_down,
    kings::takes_opposition,
    kings::awaits_opposition,
    kings::key_squares,
    kings::shuts_out,
    pieces::holds_corner,
    pieces::leaves_wrong_bishop,
    pieces::seventh_rank_draw,
    pieces::opposite_bishops,
    pieces::hunts_knight,
    pieces::stops_pawn,
    pieces::king_returns,
    pieces::supports_pawn,
    rooks::lucena,
    rooks::philidor,
    rooks::cuts_off,
    rooks::behind_pawn,
    mates::shrinks_box,
];

const ERRORS: &[Detector] = &[
    results::too_slow,
    races::underpromotes,
    races::outside_square,
    races::trades_down_badly,
    kings::pushes_early,
    pieces::keeps_wrong_bishop,
    pieces::allows_opposite_bishops,
    pieces::parts_knight,
    rooks::lets_king_back,
];

/// What the move does for its side, the weightiest first.
pub fn ideas(scene: &Scene) -> Vec<Endgame> {
    found(IDEAS, scene)
}

/// What the move may have done wrong, the weightiest first.
pub fn errors(scene: &Scene) -> Vec<Endgame> {
    found(ERRORS, scene)
}

fn found(detectors: &[Detector], scene: &Scene) -> Vec<Endgame> {
    let mut found = Vec::from_iter(detectors.iter().filter_map(|detect| detect(scene)));
    sort_by_key(&mut found, |it| -it.lesson().1);
    found
}

impl Endgame {
    /// The cause of a fault that it explains, and how much it explains, out of 100.
    pub(crate) fn lesson(&self) -> (Cause, i32) {
        use Endgame::*;
        match self {
            TooSlow => (Cause::EndgameTechnique, 100),
            Underpromotes { .. } => (Cause::PassedPawn, 98),
            WrongBishop { .. } | HoldsCorner { bishop: true, .. } => (Cause::WrongBishop, 96),
            Lucena { stage: LucenaStage::Reached } => (Cause::Lucena, 88),
            Lucena { .. } => (Cause::Lucena, 94),
            Philidor { .. } => (Cause::Philidor, 94),
            Breakthrough { .. } => (Cause::Breakthrough, 92),
            TradesDown { .. } | OppositeBishops { .. } | Fortress { .. } => {
                (Cause::WrongEnding, 90)
            }
            SeventhRankDraw { .. } => (Cause::Stalemate, 88),
            OutsideSquare { .. } => (Cause::RuleOfTheSquare, 87),
            Queens => (Cause::PassedPawn, 86),
            Outruns { rival: None, .. } | EntersSquare { .. } => (Cause::RuleOfTheSquare, 85),
            TwoAims { .. } => (Cause::RuleOfTheSquare, 84),
            Outruns { .. } => (Cause::PassedPawn, 84),
            PushesEarly { .. } => (Cause::KeySquares, 83),
            ReachesKeySquare { .. } => (Cause::KeySquares, 82),
            TakesOpposition { kind: Opposition::Direct, .. } => (Cause::Opposition, 80),
            CatchesPawn { .. } => (Cause::KingActivity, 78),
            HoldsCorner { .. } => (Cause::KeySquares, 76),
            LetsKingBack { .. } => (Cause::CutOffKing, 75),
            PartsKnight { .. } => (Cause::TrappedPiece, 74),
            TakesOpposition { .. } => (Cause::Opposition, 73),
            InZugzwang { .. } => (Cause::Zugzwang, 72),
            KeepsPace { .. } => (Cause::PassedPawn, 71),
            AwaitsOpposition { .. } => (Cause::Opposition, 70),
            CutsOff { .. } => (Cause::CutOffKing, 68),
            HeadsForKeySquares { .. } => (Cause::KeySquares, 66),
            GuardsKeySquares { .. } => (Cause::KeySquares, 64),
            ShutsOut { .. } => (Cause::CutOffKing, 62),
            StopsPawn { .. } => (Cause::PassedPawn, 60),
            HuntsKnight { .. } => (Cause::TrappedPiece, 59),
            ShrinksBox { .. } | Method { .. } => (Cause::BasicMate, 58),
            LeadsPawn { .. } => (Cause::KeySquares, 57),
            RookBehindPawn { .. } => (Cause::RookBehindPawn, 56),
            KingReturns { .. } => (Cause::KingActivity, 50),
            SupportsPawn { .. } => (Cause::PassedPawn, 48),
            Converts { promotes: true, .. } => (Cause::PassedPawn, 12),
            Converts { .. } | KeepsResult { .. } | ChangesResult { .. } => {
                (Cause::EndgameTechnique, 10)
            }
        }
    }
}
