//! A move at a glance: a few numbers, and the priority that they give it before any search.

use kibitzer_engine::{Breakdown, Term};
use kibitzer_rules::{Move, Position, Role};
use serde::{Deserialize, Serialize};

use crate::board::{PlacedPiece, army, exchange, gain_on, is_opening, mates_in_one, pieces_on};
use crate::line::Step;

/// What counts as half of a feature's range.
const HALF_KING_SAFETY_CP: f64 = 40.0;
const HALF_ACTIVITY_CP: f64 = 30.0;
const HALF_CENTRE_CP: f64 = 15.0;
const HALF_STRUCTURE_CP: f64 = 25.0;
const HALF_POINTS: f64 = 2.0;

/// What a move does to the board, from the mover's side. Each is from -1 to 1, and more is better;
/// `risk` and `bad_exchange` are from 0 to 1, and count against it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Features {
    /// Checking, developing and castling gain time; going back home in the opening loses it.
    pub tempo: f64,
    /// The change in open lines, attackers, shelter and checks: its own king's less the other's.
    pub king_safety_delta: f64,
    /// What it wins once the captures on its square are played out.
    pub material: f64,
    /// Mobility, placement, outposts and rooks' files.
    pub activity: f64,
    /// Pawns in the centre, and attacks on it.
    pub centre: f64,
    /// Weak, connected and passed pawns.
    pub pawn_structure: f64,
    /// What it threatens to win, and how much of the opponent's threat it removes.
    pub threat_severity: f64,
    /// What it leaves to be taken elsewhere; 1 if it allows mate at once.
    pub risk: f64,
    /// What it loses once the captures on its square are played out.
    pub bad_exchange: f64,
}

/// A way in which a move leaves the opponent little choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Forcing {
    Check,
    Capture,
    Threat,
    Promotion,
}

impl Features {
    /// In the order of [`terms`](Self::terms). `kibitzer-train priority` fits them.
    pub const WEIGHTS: [f64; 9] = [0.087, 0.16, 0.144, 0.078, 0.077, 0.055, 0.109, 0.144, 0.144];

    /// The features of `mv`, which must be legal in `position`.
    pub fn of(position: &Position, mv: Move) -> Self {
        let (us, after) = (position.turn(), position.after(mv));
        let step = Step { before: position, after: &after, mv };
        let [was, is] = [position, &after].map(Breakdown::of);
        let won = exchange(position, mv);
        let change = |terms: &[Term], half: f64| {
            let lead = |it: &Breakdown, term| it.get(term, us) - it.get(term, !us);
            let gain: i32 = terms.iter().map(|&term| lead(&is, term) - lead(&was, term)).sum();
            // A piece that is about to be lost has gained nothing by its new square.
            squash(if won < 0 { gain.min(0) } else { gain }, half)
        };
        let risk =
            if mates_in_one(&after) { 1.0 } else { squash(loot(&after, Some(step)), HALF_POINTS) };
        let faced = position.after_pass().map_or(0.0, |passed| severity(&passed));
        let made = if after.is_checkmate() { 1.0 } else { threat(step) };
        let activity = [Term::Mobility, Term::Placement, Term::Outposts, Term::RookFiles];
        Self {
            tempo: tempo(step),
            king_safety_delta: change(Term::KING_SAFETY, HALF_KING_SAFETY_CP),
            material: squash(won.max(0), HALF_POINTS),
            activity: change(&activity, HALF_ACTIVITY_CP),
            centre: change(&[Term::Centre], HALF_CENTRE_CP),
            pawn_structure: change(&[Term::PawnStructure, Term::PassedPawns], HALF_STRUCTURE_CP),
            threat_severity: rounded((made + (faced - risk).max(0.0)).min(1.0)),
            risk,
            bad_exchange: squash((-won).max(0), HALF_POINTS),
        }
    }

    /// The fields in their order, with the two penalties negated.
    pub fn terms(&self) -> [f64; 9] {
        [
            self.tempo,
            self.king_safety_delta,
            self.material,
            self.activity,
            self.centre,
            self.pawn_structure,
            self.threat_severity,
            -self.risk,
            -self.bad_exchange,
        ]
    }

    /// The weighted sum of the terms: how much the move deserves a look.
    pub fn priority(&self) -> f64 {
        rounded(self.terms().iter().zip(Self::WEIGHTS).map(|(term, weight)| term * weight).sum())
    }
}

impl Forcing {
    /// `has_threat` is a search's word that the move threatens something.
    pub(crate) fn of(step: Step, has_threat: bool) -> Vec<Self> {
        let kinds = [
            (Self::Check, step.after.in_check()),
            (Self::Capture, step.victim().is_some()),
            (Self::Threat, has_threat),
            (Self::Promotion, step.mv.promotion().is_some()),
        ];
        kinds.into_iter().filter(|(_, holds)| *holds).map(|(kind, _)| kind).collect()
    }
}

/// Into the range from -1 to 1.
fn squash(value: i32, half: f64) -> f64 {
    rounded(f64::from(value) / (f64::from(value.abs()) + half))
}

fn rounded(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (value * 1000.0).round() / 1000.0 + 0.0
}

/// The most points that the side to move wins by capturing, leaving aside a piece that has moved.
fn loot(position: &Position, moved: Option<Step>) -> i32 {
    let is_target = |piece: &PlacedPiece| {
        piece.attackers(position).any() && moved.is_none_or(|step| step.to() != piece.square)
    };
    let targets = army(position, !position.turn()).filter(is_target);
    targets.map(|piece| gain_on(position, piece.square)).max().unwrap_or(0)
}

/// Of what the side to move can do at once.
fn severity(position: &Position) -> f64 {
    if mates_in_one(position) { 1.0 } else { squash(loot(position, None), HALF_POINTS) }
}

/// Of what the mover could do with another move, and could not before. A piece that is about to be
/// lost threatens nothing.
pub(crate) fn threat(step: Step) -> f64 {
    let again = step.after.after_pass().filter(|_| exchange(step.before, step.mv) >= 0);
    let Some(again) = again else { return 0.0 };
    let new_targets = pieces_on(&again, again.board().by_color(!step.color()))
        .filter(|piece| piece.attackers(&again).any() && gain_on(step.before, piece.square) == 0);
    let points = new_targets.map(|piece| gain_on(&again, piece.square)).max().unwrap_or(0);
    if mates_in_one(&again) && !mates_in_one(step.before) {
        1.0
    } else {
        squash(points, HALF_POINTS)
    }
}

fn tempo(step: Step) -> f64 {
    let (origin, mover) = (step.origin(), step.mover());
    let develops = origin.is_undeveloped(step.before) && mover.rank() > 1;
    let dawdles = is_opening(step.before)
        && step.victim().is_none()
        && (mover.role == Role::King || mover.is_minor() && mover.rank() < origin.rank())
        && !origin.is_en_prise(step.before);
    match () {
        () if step.is_castling() => 1.0,
        () if develops || step.after.in_check() => 0.5,
        () if dawdles => -0.5,
        () => 0.0,
    }
}
