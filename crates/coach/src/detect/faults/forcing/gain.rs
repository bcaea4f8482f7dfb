//! The material or the mate that one side gets in a line, and how to tell it.

use kibitzer_rules::{Color, Role, Square};

use super::futile::futile_defence;
use super::initiative::threat_at;
use super::means::{is_mate_threat, means, taking};
use crate::board::{PlacedPiece, exchange, lead};
use crate::detect::combination::Combination;
use crate::detect::contrast::Contrast;
use crate::detect::motifs::Tactic;
use crate::detect::pressure::mating_attack;
use crate::detect::reason::Evidence;
use crate::facts::{Fact, Merit, Motif, MotifKind, Pressure};
use crate::line::{Line, Step};

/// The material is counted at the first calm moment within these plies.
const COUNTED_PLIES: std::ops::RangeInclusive<usize> = 6..=14;
/// A capture that no proof backs must come within this many plies to be the first move's doing.
const LATEST_CAPTURE_PLIES: usize = 4;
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
        let blow = line.step(first)?;
        let key = if exchange(blow.before, blow.mv) > 1 && first >= from { first } else { key };
        let is_gift = key > first
            && line.step(key - 1).is_some_and(|it| {
                it.to() == line.moves[key].to() && exchange(it.before, it.mv) < 0
            });
        (key <= first + LATEST_CAPTURE_PLIES && !is_gift).then_some(Self {
            line,
            first,
            win: None,
            key,
        })
    }

    pub fn is_mate(&self) -> bool {
        self.win.as_ref().is_some_and(|win| win.payoff.is_mate())
    }

    /// Whether its first move is that of a pawn that queens.
    pub fn is_promotion(&self) -> bool {
        let mut tactics = self.win.iter().flat_map(|win| &win.tactics);
        self.blow().origin().role == Role::Pawn
            && tactics.any(|it| it.motif.kind() == MotifKind::Promotion && !it.is_incidental)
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

    /// What the first move does, and then what decides. There is nothing for a gain that is not
    /// proven, unless the first move plainly works towards it.
    pub fn evidence(&self, contrast: &Contrast) -> Vec<Evidence> {
        let Some(opening) = self.opening(contrast) else { return Vec::new() };
        let (mut told, tactics) = (vec![opening], self.tactics());
        if self.is_mate() {
            return [told, tactics].concat();
        }
        let is_clear = |told: &[Evidence]| told.iter().any(|it| self.is_shown_by(&it.fact));
        let is_promotion = |it: &Evidence| matches!(it.fact, Fact::Motif(Motif::Promotion { .. }));
        let is_needed = !is_clear(&told);
        told.extend(tactics.into_iter().filter(|it| is_needed || is_promotion(it)).take(1));
        if told.len() == 1 && is_needed && !self.is_begun_at_once() {
            told.extend(self.second_threat(contrast));
        }
        let last = told.len() - 1;
        if self.win.is_some() {
            told.extend(futile_defence(contrast, &told[last]));
        }
        let is_counted = matches!(told[0].fact, Fact::Win(_)) || is_mate_threat(&told[0].fact);
        let is_told =
            is_clear(&told) && is_counted || told.len() > last + 1 || self.is_begun_at_once();
        if !is_told && self.key > told[last].ply && self.key_step().victim().is_some() {
            told.push(self.at(taking(self.key_step()), self.key));
        }
        told
    }

    fn at(&self, fact: impl Into<Fact>, ply: usize) -> Evidence {
        Evidence::new(fact, self.line, ply, self.plies())
    }

    fn opening(&self, contrast: &Contrast) -> Option<Evidence> {
        let Some(win) = &self.win else {
            return match self.key == self.first {
                true => Some(self.at(taking(self.blow()), self.first)),
                false => Some(threat_at(contrast, self.line, self.first)?.0),
            };
        };
        let (told, goes_on) = (win.win(), self.key > self.first && !self.is_mate());
        let kind = win.first_tactic().map(|it| it.motif.kind());
        let threat = mating_attack(self.blow()).filter(|_| goes_on && !self.is_traded(self.first));
        Some(match threat {
            // A pawn is the least of what a threat of mate brings.
            Some(threat) if win.payoff.points() == 1 => self.at(threat, self.first),
            Some(threat) if matches!(kind, Some(MotifKind::TrappedPiece | MotifKind::Pin)) => {
                self.at(win.payoff.win_by(Some(threat.into()), false), self.first)
            }
            // What a quiet move wins means little without what it threatens.
            None if goes_on && told.by().is_none() && !self.blow().is_forcing() => {
                let threat = threat_at(contrast, self.line, self.first);
                threat.map_or_else(|| self.at(told, self.first), |(threat, _)| threat)
            }
            _ => self.at(told, self.first),
        })
    }

    fn is_traded(&self, ply: usize) -> bool {
        let steps = self.line.step(ply).zip(self.line.step(ply + 1));
        steps.is_some_and(|(step, reply)| step.victim().is_some() && reply.takes_on(step.to()))
    }

    /// The motifs after that of the first move. An old pin says little of a late capture.
    fn tactics(&self) -> Vec<Evidence> {
        let all = self.win.iter().flat_map(|win| win.sequels(MOST_SEQUELS));
        let telling = all.filter(|it| {
            let is_gift = it.ply > 0 && self.line.moves[it.ply - 1].to() == it.mover.square;
            it.ply <= self.first + 2 && !is_gift
                || !matches!(it.motif, Motif::Pin { new: false, .. })
        });
        let told = |it: &Tactic| {
            Evidence::new(it.motif.clone(), self.line, it.ply, self.plies().max(it.plies))
        };
        telling.map(told).collect()
    }

    fn second_threat(&self, contrast: &Contrast) -> Option<Evidence> {
        let ply = self.first + 2;
        let is_first_threat = self.win.is_some() && ply < self.key && !self.is_traded(ply);
        Some(is_first_threat.then(|| threat_at(contrast, self.line, ply))??.0)
    }

    /// Whether a fact shows why material must go.
    fn is_shown_by(&self, fact: &Fact) -> bool {
        use MotifKind::*;
        let is_victim =
            |piece: &PlacedPiece| [self.victim(), self.key_step().victim()].contains(&Some(*piece));
        let is_shown = match means(fact) {
            Fact::Motif(Motif::Fork { targets })
            | Fact::Pressure(Pressure::AttacksBoth { targets }) => targets.iter().any(is_victim),
            Fact::Motif(motif) => !matches!(motif.kind(), HangingPiece | Intermezzo | DoubleCheck),
            Fact::Merit(Merit::Attacks { piece } | Merit::Pins { piece, .. }) => is_victim(piece),
            fact => is_mate_threat(fact),
        };
        is_shown && self.win.is_some()
    }

    /// Whether the key capture is the first move, or one of the captures that it begins.
    pub fn is_begun_at_once(&self) -> bool {
        self.key == self.first || self.blow().takes_on(self.key_step().to())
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

/// Among the plies `from..to`, on the square where `winner` gains most: the least capture that is
/// worth that gain.
fn key_capture(line: &Line, from: usize, to: usize, winner: Color) -> Option<usize> {
    let steps = || line.steps().enumerate().take(to).skip(from);
    let gain = |step: Step| lead(step.after, winner) - lead(step.before, winner);
    let net = |square: Square, until: usize| -> i32 {
        let there = steps().filter(|&(ply, step)| step.to() == square && ply < until);
        there.map(|(_, step)| gain(step)).sum()
    };
    // A trade that is over does not win what is taken on its square later.
    let is_mere_trade = |ply: usize, square: Square| {
        let mut run = steps().filter(|&(at, _)| at > ply);
        let end = run.find(|(_, step)| !step.takes_on(square));
        end.is_some_and(|(end, _)| net(square, end) <= 0)
    };
    let own = steps().filter(|(_, step)| step.color() == winner && step.changes_material());
    let worth = |step: Step| step.victim().map_or(Role::Pawn.points().into(), PlacedPiece::worth);
    let gainful = own.filter(|&(ply, it)| net(it.to(), to) > 0 && !is_mere_trade(ply, it.to()));
    let key = |&(_, step): &(usize, Step)| {
        let net = net(step.to(), to);
        (-net, worth(step) < net, (worth(step) - net).abs())
    };
    gainful.min_by_key(key).map(|(ply, _)| ply)
}
