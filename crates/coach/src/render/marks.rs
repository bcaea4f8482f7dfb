//! The squares and arrows that show a fact on the board.

use kibitzer_rules::{Bitboard, Move, Square};
use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

use crate::board::{PlacedPiece, with_turn};
use crate::detect::combination::Combination;
use crate::detect::motifs::Tactic;
use crate::detect::payoff::Prize;
use crate::facts::{Danger, Fact, Merit, Motif, MotifKind, Weakness};
use crate::line::Step;
use crate::select::{Frame, Point};

/// A move, or an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
}

impl From<Move> for Arrow {
    fn from(mv: Move) -> Self {
        Self { from: mv.from(), to: mv.landing() }
    }
}

/// A motif that a line uses to win, and where to see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LineMotif {
    /// Which motif.
    pub kind: MotifKind,
    /// The piece that does it, then those that it is done to.
    pub squares: Vec<Square>,
    /// The move of the line that does it, from 0.
    pub ply: usize,
    /// For a mate, how many of the winner's moves the line takes.
    #[serde(rename = "in", skip_serializing_if = "Option::is_none")]
    pub mate_in: Option<u8>,
    /// For a motif of the first move that shows only if its piece is taken, that line in SAN.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<String>,
}

impl LineMotif {
    /// Those of a combination and the `others`.
    pub(crate) fn all(combination: Option<&Combination>, others: &[Tactic]) -> Vec<Self> {
        let tactics = combination.into_iter().flat_map(|it| &it.tactics).chain(others);
        // The list has no place for a pattern's name, and `mate` says the rest.
        let tactics = tactics.filter(|it| it.motif.kind() != MotifKind::NamedMate);
        let each = tactics.map(|Tactic { motif, ply, mover, side_line, .. }| {
            let kind = motif.kind();
            let mate_in = match combination.map(|it| &it.payoff.prize) {
                Some(Prize::Mate(moves)) if kind.is_mate() => Some(*moves),
                _ => None,
            };
            let squares = Marks::default().motif(motif, mover.square).squares;
            let line = side_line.iter().map(|mv| mv.san().into()).collect();
            Self { kind, squares, ply: *ply, mate_in, line }
        });
        let mut motifs = Vec::from_iter(each);
        sort_by_key(&mut motifs, |motif| motif.ply);
        motifs
    }
}

/// Each square and arrow once, the main ones first.
#[derive(Default)]
pub struct Marks {
    pub squares: Vec<Square>,
    pub arrows: Vec<Arrow>,
}

impl Marks {
    pub fn of(point: &Point) -> Self {
        let own = Self::default().on(point.squares.iter().copied());
        let own = point.moves.iter().fold(own, |marks, &mv| marks.arrow(mv.into()));
        match (&point.fact, point.step()) {
            (Fact::Danger(Danger::InCheck { king, pieces }), _) => {
                pieces.iter().fold(own, |marks, piece| marks.aiming(piece.square, king.square))
            }
            // The board is about castling, and the alternative is only named.
            _ if matches!(point.frame, Frame::Alternative { .. }) => own,
            (fact, Some(step)) => own.fact(fact, step),
            (_, None) => own,
        }
    }

    pub(super) fn on(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        for square in squares {
            if !self.squares.contains(&square) {
                self.squares.push(square);
            }
        }
        self
    }

    pub(super) fn arrow(mut self, arrow: Arrow) -> Self {
        if arrow.from != arrow.to && !self.arrows.contains(&arrow) {
            self.arrows.push(arrow);
        }
        self
    }

    pub(super) fn aiming(self, from: Square, to: Square) -> Self {
        self.arrow(Arrow { from, to }).on([from, to])
    }

    pub(super) fn fact(self, fact: &Fact, step: Step) -> Self {
        match fact {
            Fact::Win(win) | Fact::Danger(Danger::Threat { win, .. }) => {
                win.by().into_iter().fold(self, |marks, means| marks.fact(means, step))
            }
            Fact::Motif(motif) => self.motif(motif, step.to()),
            Fact::Merit(merit) => self.merit(merit, step),
            Fact::Oversight(oversight) => self.oversight(oversight, step),
            Fact::Pressure(pressure) => self.pressure(pressure, step),
            Fact::Remedy(remedy) => self.remedy(remedy, step),
            Fact::Endgame(endgame) => self.endgame(endgame, step),
            Fact::Weakness(weakness) => self.weakness(weakness, step),
            _ => self,
        }
    }

    fn motif(self, motif: &Motif, mover: Square) -> Self {
        use Motif::*;
        let x_ray = |marks: Self, by: Square, front: PlacedPiece, behind: PlacedPiece| {
            marks.on([by, front.square]).aiming(by, behind.square)
        };
        match *motif {
            Fork { ref targets } => targets.iter().fold(self, |it, by| it.aiming(mover, by.square)),
            Pin { attacker, front, behind, .. } => x_ray(self, attacker.square, front, behind),
            Skewer { front, behind } => x_ray(self, mover, front, behind),
            DiscoveredAttack { attacker, target } => self.aiming(attacker.square, target.square),
            HangingPiece { piece } | TrappedPiece { piece } => self.on([piece.square]),
            SecondTarget { piece, other, .. } => self.on([mover, piece.square, other.square]),
            MateAndTarget { piece, .. } => self.on([mover, piece.square]),
            DoubleCheck { ref pieces } => self.on(pieces.iter().map(|piece| piece.square)),
            Deflection { piece, square }
            | Interference { piece, square }
            | RemovingDefender { piece, square }
            | LastRetreat { piece, square }
            | Attraction { piece, square } => self.on([mover]).aiming(piece.square, square),
            Overloading { piece, squares } => {
                squares.into_iter().fold(self.on([mover]), |it, to| it.aiming(piece.square, to))
            }
            Intermezzo { square } => self.on([mover, square]),
            BackRankMate { king }
            | SmotheredMate { king }
            | NamedMate { king, .. }
            | Mate { king } => self.on([mover, king.square]),
            Promotion { .. } | Zugzwang { .. } => self.on([mover]),
        }
    }

    fn merit(self, merit: &Merit, step: Step) -> Self {
        use Merit::*;
        if matches!(merit, Threatens { .. } | Parries { .. }) {
            return self;
        }
        let (marks, to) = (self.on([step.to()]), step.to());
        match merit {
            OffersTrade { piece } | Defends { piece } | Attacks { piece } | Presses { piece } => {
                marks.aiming(to, piece.square)
            }
            Protects { piece } | BacksPassedPawn { piece } | Challenges { piece, .. } => {
                marks.aiming(to, piece.square)
            }
            DrivesBack { piece, square } => marks.aiming(to, piece.square).on([*square]),
            PilesOn { piece } => marks.aiming(to, piece.square),
            Pins { piece, behind } => marks.on([piece.square]).aiming(to, behind.square),
            HoldsKing { king, square } => marks.aiming(to, *square).on([king.square]),
            Takes { piece } | BlocksCheck { piece } | Unpins { piece } => marks.on([piece.square]),
            Sidesteps { piece, .. } | GoodTrade { piece, .. } => marks.on([piece.square]),
            StopsCastling { king, .. } | HuntsKing { king } | OpensKing { king } => {
                marks.on([king.square])
            }
            Besieges { king, .. } | GuardsKing { king, .. } => marks.on([king.square]),
            StartsAttack { .. } => marks.on([step.after.board().king(!step.color())]),
            Restrains { piece }
            | Blockades { piece }
            | Approaches { piece }
            | GoodKnight { bishop: piece } => marks.on([piece.square]),
            Escapes { attacker, .. } => marks.on([attacker.square]),
            Storms { king } => marks.on([king.square]),
            Castles { shelter: squares }
            | ConnectsRooks { rooks: squares }
            | SpoilsPawns { squares, .. } => marks.on(squares.iter().copied()),
            Controls { squares } => {
                squares.iter().fold(marks, |marks, &square| marks.aiming(to, square))
            }
            PreparesCastling { .. } => marks.on([step.mv.from()]),
            Frees { pieces } => marks.on(pieces.iter().map(|piece| piece.square)),
            Prepares { square, .. } | Reroutes { square, .. } => marks.aiming(to, *square),
            Luft { square } => marks.on([*square]),
            Denies { piece, square } => marks.aiming(piece.square, *square),
            _ => marks,
        }
    }

    fn weakness(self, weakness: &Weakness, step: Step) -> Self {
        use Weakness::*;
        let marks = match *weakness {
            LoosePiece { piece, .. } | WeakBackRank { king: piece, .. } => self.on([piece.square]),
            WeakPawns { color, flaw } => self.on(flaw.squares(step.after, color)),
            WeakShelter { king } | ExposesKing { king } | DesertsKing { king, .. } => {
                self.on([king.square, step.mv.from()])
            }
            Hole { square, piece } => self.on([square, piece.square]),
            LostCastling | KingInCentre { .. } => self.on([step.after.board().king(step.color())]),
            ShutInBishop { bishop } | BadBishop { bishop, .. } => {
                self.on([bishop.square, step.to()])
            }
            GivesPassedPawn { square, .. } => self.on([square]),
            LiftsPin { piece } | LiftsBlockade { piece, .. } => self.on([piece.square]),
            ReleasesTension { piece, .. } | ChasesPiece { piece, .. } => self.on([piece.square]),
            BadTrade { given, taken, .. } => self.on([given.square, taken.square]),
            LeavesFile { file } | OpensFile { file, .. } => self.on(Bitboard::file(file)),
            _ => self.on([step.to()]),
        };
        let again = with_turn(step.after, step.color());
        let remedy = weakness.remedy().zip(again).and_then(|(mv, again)| mv.resolve(&again));
        remedy.into_iter().fold(marks, |marks, mv| marks.arrow(mv.into()))
    }
}
