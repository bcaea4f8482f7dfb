//! Recognising each motif. A pattern on the board is not enough: the line must use it.

mod declined;
mod defenders;
mod double_attacks;
mod loose;
mod mates;
mod moment;
mod x_rays;
mod zugzwang;

use kibitzer_rules::{Position, Role};

pub use self::declined::if_taken;
pub use self::loose::{closed_retreat, is_trapped};
use self::moment::Moment;
pub use self::moment::Span;
pub use self::zugzwang::zugzwang;
use crate::board::PlacedPiece;
use crate::facts::{Motif, MotifKind, NotatedMove};
use crate::line::Line;

/// A motif, and the move of a line that uses it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tactic {
    pub motif: Motif,
    pub ply: usize,
    /// Where it has landed.
    pub mover: PlacedPiece,
    /// Whether it plays its part without being the point, so that it is listed and not told.
    pub is_incidental: bool,
    /// How many moves of the line show it.
    pub plies: usize,
    /// Those moves, where they are not the best play.
    pub side_line: Vec<NotatedMove>,
}

impl Tactic {
    pub fn new(motif: Motif, ply: usize, line: &Line, plies: usize) -> Self {
        let mover = line.step(ply).expect("a motif is of a move of its line").mover();
        Self { motif, ply, mover, is_incidental: false, plies, side_line: Vec::new() }
    }
}

/// Those of one move stand in this order, the most telling first.
const DETECTORS: &[fn(&Moment) -> Option<Motif>] = &[
    mates::named,
    mates::back_rank,
    mates::plain,
    double_attacks::double_check,
    loose::hanging_piece,
    double_attacks::fork,
    x_rays::skewer,
    x_rays::discovery,
    loose::trapped_piece,
    defenders::removal,
    defenders::overloading,
    loose::intermezzo,
    x_rays::pin,
    defenders::deflection,
    defenders::attraction,
    defenders::interference,
    double_attacks::second_target,
    loose::last_retreat,
    |it| it.step.mv.promotion().map(|role| Motif::Promotion { role }),
];

/// The motifs by which a line comes to its gain, in the order of the line. Each kind stands once.
/// `earlier` is the position before the move that the line answers.
pub fn tactics(earlier: Option<&Position>, line: &Line, span: Span) -> Vec<Tactic> {
    let mut found = Vec::<Tactic>::new();
    let steps = line.steps().enumerate().take(span.searched_plies());
    for (ply, step) in steps.filter(|(_, step)| step.color() == span.winner) {
        let earlier = ply.checked_sub(1).map(|last| &line.positions[last]).or(earlier);
        let (moment, first) = (Moment { line, ply, step, span, earlier }, found.len());
        for motif in DETECTORS.iter().filter_map(|detect| detect(&moment)) {
            let is_incidental =
                ply >= span.plies || is_incidental(&motif, &found[first..], &moment);
            let plies = shown_plies(&motif, &moment);
            found.push(Tactic { is_incidental, ..Tactic::new(motif, ply, line, plies) });
        }
        let standing = x_rays::standing_pin(&moment);
        found.extend(
            standing.map(|motif| Tactic {
                is_incidental: true,
                ..Tactic::new(motif, ply, line, ply + 1)
            }),
        );
    }
    let first_of = |kind: MotifKind| {
        found.iter().filter(|it| it.motif.kind() == kind).min_by_key(|it| it.is_incidental)
    };
    let is_first =
        |it: &&Tactic| first_of(it.motif.kind()).is_some_and(|first| std::ptr::eq(first, *it));
    found.iter().filter(is_first).cloned().collect()
}

/// Up to the blow that it prepares, if it is about that.
fn shown_plies(motif: &Motif, Moment { line, ply, .. }: &Moment) -> usize {
    use MotifKind::*;
    let mut own = line.steps().enumerate().skip(ply + 2).step_by(2);
    let blow = match (motif, motif.kind()) {
        (Motif::Intermezzo { square }, _) => own.find(|(_, step)| step.takes_on(*square)),
        (_, Skewer | Deflection | RemovingDefender | Interference | Attraction | LastRetreat) => {
            own.next()
        }
        (_, Overloading) => {
            own.next().filter(|_| line.moves[ply + 1].to() == line.moves[*ply].to())
        }
        _ => None,
    };
    1 + blow.map_or(*ply, |(ply, _)| ply)
}

/// Whether another motif of the same move says it better, or it is about material in a mate.
fn is_incidental(
    motif: &Motif,
    of_same_move: &[Tactic],
    Moment { step, span, .. }: &Moment,
) -> bool {
    use MotifKind::*;
    let has = |kinds: &[MotifKind]| of_same_move.iter().any(|it| kinds.contains(&it.motif.kind()));
    match motif.kind() {
        Fork | HangingPiece => span.is_mate,
        BackRankMate => has(&[NamedMate]),
        Deflection => has(&[Overloading, RemovingDefender, Skewer]),
        Overloading => has(&[RemovingDefender]),
        Attraction => {
            let is_trade = step.victim().is_some_and(|it| it.worth() >= step.origin().worth());
            let is_king =
                matches!(motif, Motif::Attraction { piece, .. } if piece.role == Role::King);
            is_trade && !is_king || has(&[Overloading, RemovingDefender, Deflection])
        }
        SecondTarget => !of_same_move.is_empty(),
        _ => false,
    }
}
