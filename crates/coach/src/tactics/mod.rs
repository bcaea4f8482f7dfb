//! The tactical devices that a winning line uses.

mod patterns;

use kibitzer_rules::{Color, Role, Square};
use serde::Serialize;

use self::patterns::Moment;
use crate::board::{Man, XRay};
use crate::line::Line;
use crate::merits::{Merit, Subject};
use crate::payoff::{Payoff, Prize};
use crate::statement::{Phrase, Topic};
use crate::words::listed;

/// A device that a line uses to win material or to mate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Motif {
    /// Which device.
    pub kind: MotifKind,
    /// The piece that does it, then those that it is done to.
    pub squares: Vec<Square>,
    /// The move of the line that does it, from 0.
    pub ply: usize,
    /// For a mate, how many of the winner's moves the line takes.
    #[serde(rename = "in", skip_serializing_if = "Option::is_none")]
    pub mate_in: Option<u8>,
}

/// The devices that the coach knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum MotifKind {
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    HangingPiece,
    TrappedPiece,
    Deflection,
    BackRankMate,
    Promotion,
    Mate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Fork(Vec<Man>),
    Pin(XRay),
    Skewer(XRay),
    Discovery { by: Man, target: Man },
    Hanging(Man),
    Trapped(Man),
    Deflection { guard: Man, post: Square },
    BackRankMate(Man),
    Promotion,
    Mate(Man),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tactic {
    pub device: Device,
    pub ply: usize,
    mover: Man,
}

/// What a line wins for one side, and how.
#[derive(Clone, Debug)]
pub(crate) struct Combination {
    pub payoff: Payoff,
    /// In the order of the line. Each kind stands once.
    pub tactics: Vec<Tactic>,
    /// What the winner's first move does, for where it uses no device.
    lead_in: Option<Phrase>,
}

impl Combination {
    pub fn new(line: &Line, winner: Color, payoff: Payoff) -> Self {
        let mut tactics = Vec::<Tactic>::new();
        let steps = line.steps().enumerate().take(payoff.plies);
        for (ply, step) in steps.filter(|(_, step)| step.color() == winner) {
            for device in (Moment { line, ply, step, payoff: &payoff }).devices() {
                if tactics.iter().all(|known| known.device.kind() != device.kind()) {
                    tactics.push(Tactic { device, ply, mover: step.mover() });
                }
            }
        }
        let first = if line.start().turn() == winner {
            Some(Subject::first(line, None))
        } else {
            Subject::later(line, 1)
        };
        let lead_in = first.filter(|_| !payoff.is_mate()).and_then(|subject| {
            let merit = subject.merits().into_iter().take(2).find(Merit::can_begin_a_win)?;
            (subject.ply + merit.plies() < payoff.plies).then(|| merit.phrase(subject.step))
        });
        Self { payoff, tactics, lead_in }
    }

    pub fn motifs(&self, plies_before: usize) -> Vec<Motif> {
        let motif = |tactic: &Tactic| {
            let kind = tactic.device.kind();
            let mate_in = match (kind, &self.payoff.prize) {
                (MotifKind::Mate | MotifKind::BackRankMate, Prize::Mate(moves)) => Some(*moves),
                _ => None,
            };
            let mut squares = Vec::new();
            for square in tactic.phrase().squares {
                if !squares.contains(&square) {
                    squares.push(square);
                }
            }
            Motif { kind, squares, ply: plies_before + tactic.ply, mate_in }
        };
        self.tactics.iter().map(motif).collect()
    }

    /// The device of the move at `ply` that says most. A plain mate speaks for itself.
    pub fn device_at(&self, ply: usize) -> Option<&Tactic> {
        let is_telling = |it: &&Tactic| match it.device {
            Device::Mate(_) => false,
            Device::BackRankMate(_) => true,
            _ => self.payoff.prize != Prize::Mate(1),
        };
        self.tactics.iter().filter(is_telling).find(|tactic| tactic.ply == ply)
    }

    /// What the winner's first move, at `ply`, does and what comes of it.
    pub fn phrase(&self, ply: usize) -> Phrase {
        let (result, symbol) = (self.payoff.clause(), self.payoff.symbol());
        let Some(tactic) = self.device_at(ply) else {
            return match self.lead_in.clone() {
                Some(first) => Phrase {
                    kind: Topic::Tactic,
                    clause: format!("{}, and {result}", first.clause),
                    symbol: format!("{} → {symbol}", first.symbol),
                    ..first
                },
                None => Phrase::new(Topic::Tactic, result, symbol),
            };
        };
        let mut phrase = tactic.phrase();
        let says_it_all = match (&tactic.device, &self.payoff.prize) {
            (Device::Hanging(victim), Prize::Material(haul)) => haul.is_just(victim.role),
            (Device::Promotion, Prize::Material(_)) => self.payoff.plies == ply + 1,
            (device, _) => matches!(device, Device::BackRankMate(_)),
        };
        if !says_it_all {
            phrase.clause = format!("{}, and {result}", phrase.clause);
        }
        Phrase { symbol: format!("{} → {symbol}", phrase.symbol), ..phrase }
    }
}

impl Device {
    pub fn kind(&self) -> MotifKind {
        match self {
            Self::Fork(_) => MotifKind::Fork,
            Self::Pin(_) => MotifKind::Pin,
            Self::Skewer(_) => MotifKind::Skewer,
            Self::Discovery { .. } => MotifKind::DiscoveredAttack,
            Self::Hanging(_) => MotifKind::HangingPiece,
            Self::Trapped(_) => MotifKind::TrappedPiece,
            Self::Deflection { .. } => MotifKind::Deflection,
            Self::BackRankMate(_) => MotifKind::BackRankMate,
            Self::Promotion => MotifKind::Promotion,
            Self::Mate(_) => MotifKind::Mate,
        }
    }
}

impl Tactic {
    pub fn phrase(&self) -> Phrase {
        let mover = self.mover;
        let say = |clause: String, name: &str, men: &[Man]| {
            let men = Vec::from_iter(men.iter().map(|man| man.symbol()));
            Phrase::new(Topic::Tactic, clause, format!("{name}({})", men.join(", ")))
        };
        match self.device {
            Device::Fork(ref targets) => {
                let phrase = say(format!("forks {}", listed(targets)), "fork", targets);
                targets.iter().fold(phrase, |phrase, target| phrase.aiming(mover, target.square))
            }
            Device::Pin(XRay { by, front, behind }) => {
                let verb = if by == mover { "pins" } else { "exploits the pin of" };
                say(format!("{verb} {front} to {behind}"), "pin", &[front, behind])
                    .on([by.square, front.square])
                    .aiming(by, behind.square)
            }
            Device::Skewer(XRay { by, front, behind }) => {
                say(format!("skewers {front} and {behind}"), "skewer", &[front, behind])
                    .on([by.square, front.square])
                    .aiming(by, behind.square)
            }
            Device::Discovery { by, target } => {
                let clause = match target.role {
                    Role::King => format!("uncovers check from {by}"),
                    _ => format!("uncovers an attack by {by} against {target}"),
                };
                say(clause, "discover", &[by, target]).aiming(by, target.square)
            }
            Device::Hanging(victim) => {
                let clause = format!("takes the undefended {} on {}", victim.role, victim.square);
                say(clause, "hanging", &[victim]).on([victim.square])
            }
            Device::Trapped(victim) => {
                say(format!("traps {victim}"), "trap", &[victim]).on([victim.square])
            }
            Device::Deflection { guard, post } => {
                say(format!("deflects {guard} from guarding {post}"), "deflect", &[guard])
                    .on([mover.square])
                    .aiming(guard, post)
            }
            Device::BackRankMate(king) => say("mates on the back rank".into(), "backRank", &[king])
                .on([mover.square, king.square]),
            Device::Promotion => {
                say(format!("promotes to a {}", mover.role), "promote", &[mover]).on([mover.square])
            }
            Device::Mate(king) => {
                say("is checkmate".into(), "checkmate", &[king]).on([mover.square, king.square])
            }
        }
    }
}
