//! The material or the mate that one side gets in a line, and how to tell it.

use kibitzer_rules::{Color, Role, Square};

use super::initiative::threat_at;
use crate::board::{PlacedPiece, exchange, lead};
use crate::detect::combination::Combination;
use crate::detect::contrast::{Contrast, Evidence};
use crate::detect::payoff::Payoff;
use crate::detect::pressure::mate_threat;
use crate::facts::{Fact, Merit, Motif, MotifKind, Pressure};
use crate::line::{Line, Step};

/// The material is counted at the first calm moment within these plies.
const COUNTED_PLIES: std::ops::RangeInclusive<usize> = 6..=14;
/// A capture that no proof backs must come within this many plies to be the first move's doing.
const LATEST_CAPTURE_PLIES: usize = 4;
/// A capture that would win this much is one that a player asks about.
const LEAST_TEMPTING_POINTS: i32 = 2;
const MOST_SEQUELS: usize = 2;

pub struct Gain<'a> {
    pub line: &'a Line,
    /// The place in the line of that side's first move.
    pub first: usize,
    /// None where the line shows the gain, but does not prove it.
    pub win: Option<Combination>,
    /// The place of the capture that makes the gain, or of the mate.
    pub key: usize,
}

impl<'a> Gain<'a> {
    pub fn proven(line: &'a Line, first: usize, win: Combination) -> Self {
        let last = win.payoff.plies - 1;
        let key = match win.payoff.is_mate() {
            true => last,
            false => key_capture(line, win.counted_from, win.payoff.plies, win.payoff.winner)
                .unwrap_or(first),
        };
        Self { line, first, win: Some(win), key }
    }

    pub fn shown(line: &'a Line, first: usize, from: usize) -> Option<Self> {
        let key = key_capture(line, from, calm_ply(line), line.step(first)?.color())?;
        (key <= first + LATEST_CAPTURE_PLIES).then_some(Self { line, first, win: None, key })
    }

    pub fn is_mate(&self) -> bool {
        self.win.as_ref().is_some_and(|win| win.payoff.is_mate())
    }

    /// The first move of the side that gains.
    pub fn blow(&self) -> Step<'a> {
        self.line.step(self.first).expect("a gain takes a move")
    }

    pub fn key_step(&self) -> Step<'a> {
        self.line.step(self.key).expect("the key is a move of the line")
    }

    /// The piece that is won, where it stands after the line's first move.
    pub fn victim(&self) -> Option<PlacedPiece> {
        let victim = self.key_step().victim().filter(|_| !self.is_mate())?;
        Some(self.traced(victim))
    }

    /// The piece that wins it or mates, where it stands after the line's first move.
    pub fn attacker(&self) -> PlacedPiece {
        self.traced(self.key_step().origin())
    }

    fn traced(&self, piece: PlacedPiece) -> PlacedPiece {
        let earlier = (1..self.key).rev().filter_map(|ply| self.line.step(ply));
        earlier.fold(piece, |piece, step| if step.mover() == piece { step.origin() } else { piece })
    }

    fn plies(&self) -> usize {
        self.win.as_ref().map_or(self.key + 1, |win| win.payoff.plies)
    }

    /// With the first or the second move, and not by a piece that is about to be taken back.
    fn mate_threat(&self) -> Option<Evidence> {
        let early = [self.first, self.first + 2].into_iter().filter(|&ply| ply < self.key);
        early.into_iter().find_map(|ply| {
            let step = self.line.step(ply)?;
            let is_trade = step.victim().is_some() && self.line.step(ply + 1)?.takes_on(step.to());
            let threat = mate_threat(step).filter(|_| !is_trade)?;
            Some(Evidence::new(threat, self.line, ply, self.plies()))
        })
    }

    /// What the first move does, and then what decides.
    pub fn evidence(&self, contrast: &Contrast) -> Vec<Evidence> {
        let at = |fact: Fact, ply| Evidence::new(fact, self.line, ply, self.plies());
        let mut told = Vec::from_iter(match &self.win {
            Some(win) => Some(at(win.win().into(), self.first)),
            None if self.key == self.first => Some(at(taking(self.blow()), self.first)),
            None => threat_at(contrast, self.line, self.first).map(|(evidence, _)| evidence),
        });
        let tactics = self.win.iter().flat_map(|win| win.sequels(MOST_SEQUELS));
        let mut sequels = Vec::from_iter(tactics.map(|tactic| {
            Evidence::new(
                tactic.motif.clone(),
                self.line,
                tactic.ply,
                self.plies().max(tactic.plies),
            )
        }));
        if sequels.is_empty() && !self.is_mate() {
            sequels.extend(self.mate_threat().filter(|it| it.ply > self.first));
        }
        let names_victim = |evidence: &Evidence| {
            use MotifKind::*;
            match means(&evidence.fact) {
                Fact::Motif(motif) => {
                    !matches!(motif.kind(), HangingPiece | Intermezzo | DoubleCheck)
                }
                Fact::Merit(Merit::Attacks { piece }) => self.key_step().victim() == Some(*piece),
                fact => matches!(fact, Fact::Pressure(Pressure::AttacksBoth { .. })),
            }
        };
        let is_told = self.win.is_some() && told.iter().any(names_victim)
            || !sequels.is_empty()
            || self.is_mate()
            || self.is_begun_at_once();
        if !is_told && self.key_step().victim().is_some() {
            sequels.push(at(taking(self.key_step()), self.key));
        }
        if sequels.is_empty() && !told.iter().any(|it| matches!(means(&it.fact), Fact::Motif(_))) {
            sequels.extend(self.immunity(contrast));
        }
        told.extend(sequels);
        told
    }

    /// Why the piece that strikes is not simply taken, where it looks as if it could be.
    fn immunity(&self, contrast: &Contrast) -> Option<Evidence> {
        let (blow, answer) = (self.blow(), self.line.step(self.first + 1)?);
        if self.win.is_none() || self.is_mate() || answer.takes_on(blow.to()) {
            return None;
        }
        let captures = blow.after.legal_moves().into_iter().filter(|mv| mv.to() == blow.to());
        let capture = captures.max_by_key(|&mv| exchange(blow.after, mv))?;
        if exchange(blow.after, capture) < LEAST_TEMPTING_POINTS {
            return None;
        }
        let tried = contrast.what_if(&[&self.line.moves[..=self.first], &[capture]].concat())?;
        let ply = self.first + 2;
        let (step, rest) = (tried.step(ply)?, tried.from(ply)?);
        let (fact, plies) = match Payoff::of(&rest, blow.color(), None).filter(Payoff::is_mate) {
            Some(mate) => (Combination::new(None, &rest, mate.clone()).win().into(), mate.plies),
            None if step.victim().is_some() => (taking(step), 3),
            None => return Some(threat_at(contrast, &tried, ply)?.0),
        };
        Some(Evidence::new(fact, &tried, ply, ply + plies))
    }

    /// Whether the key capture is the first move, or one of the captures that it begins.
    pub fn is_begun_at_once(&self) -> bool {
        self.key == self.first || self.blow().takes_on(self.key_step().to())
    }
}

/// What the move does: the fact itself, or that by which a win begins.
pub fn means(fact: &Fact) -> &Fact {
    match fact {
        Fact::Win(win) => win.by().unwrap_or(fact),
        _ => fact,
    }
}

/// Whether it says no more than that the move takes what stands there.
pub fn is_plain_capture(fact: &Fact) -> bool {
    matches!(
        means(fact),
        Fact::Motif(Motif::HangingPiece { .. }) | Fact::Merit(Merit::Takes { .. })
    )
}

pub fn is_mate_threat(fact: &Fact) -> bool {
    matches!(
        means(fact),
        Fact::Motif(Motif::MateAndTarget { .. }) | Fact::Pressure(Pressure::ThreatensMate { .. })
    )
}

pub fn taking(step: Step) -> Fact {
    let piece = step.victim().expect("it is a capture");
    match step.after.in_check() {
        true => Pressure::TakesWithCheck { piece }.into(),
        false => Merit::Takes { piece }.into(),
    }
}

/// What the side that begins a line has gained by the time that the captures are over, in points.
pub fn balance(line: &Line) -> i32 {
    let mover = line.start().turn();
    lead(&line.positions[calm_ply(line)], mover) - lead(line.start(), mover)
}

fn calm_ply(line: &Line) -> usize {
    let is_calm = |&ply: &usize| {
        let next = Vec::from_iter(line.steps().skip(ply).take(2));
        !next.is_empty() && next.iter().all(|step| !step.is_forcing() && !step.before.in_check())
    };
    let mut earlier = (1..*COUNTED_PLIES.start()).rev();
    let last = line.moves.len().min(*COUNTED_PLIES.end());
    { COUNTED_PLIES }.find(is_calm).or_else(|| earlier.find(is_calm)).unwrap_or(last)
}

/// `winner`'s greatest capture on the square where it gains most, among the plies `from..to`.
fn key_capture(line: &Line, from: usize, to: usize, winner: Color) -> Option<usize> {
    let steps = || line.steps().enumerate().take(to).skip(from);
    let net = |square: Square| -> i32 {
        let there = steps().filter(|(_, step)| step.to() == square);
        there.map(|(_, step)| lead(step.after, winner) - lead(step.before, winner)).sum()
    };
    let own = steps().filter(|(_, step)| step.color() == winner && step.changes_material());
    let worth = |step: Step| step.victim().map_or(Role::Pawn.points().into(), PlacedPiece::worth);
    let gainful = own.filter(|(_, step)| net(step.to()) > 0);
    gainful.min_by_key(|&(_, step)| (-net(step.to()), -worth(step))).map(|(ply, _)| ply)
}
