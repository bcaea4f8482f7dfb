//! The moves that people play in a position, and what the search makes of those.

use kibitzer_engine::Eval;
use kibitzer_players::human::{Prediction, Predictor};
use kibitzer_rules::Move;
use tiny_sort::stable::sort_by;

use super::analysis::Analyser;
use super::findings::Findings;
use crate::board::exchange;
use crate::judgement::{Judgement, chances_lost};
use crate::line::Line;

/// A somewhat stronger player is rated this much higher.
pub const STRONGER_BY: u16 = 300;
/// Beside the moves whose lines are known, this many are searched, if they are this likely.
const MOST_SEARCHED: usize = 5;
const LEAST_SEARCHED: f64 = 0.03;
/// Of the limits: for all of those moves together, and for one on which a claim rests.
const SURVEY_PERCENT: u8 = 30;
const CLAIM_PERCENT: u8 = 25;
/// A move is about as good as the best if it loses no more winning chances, and no more centipawns.
const EQUAL_POINTS: f64 = 2.0;
const EQUAL_CP: i32 = 40;
/// It is easier to find if it is this many times as likely, and this likely.
const EASIER_FACTOR: f64 = 2.0;
const LEAST_EASY: f64 = 0.1;
/// A capture is tempting if it is this likely, or seems to win material. Another move must be
/// likelier to count as a trap, unless it is mated.
pub const LEAST_TEMPTING: f64 = 0.04;
const LEAST_TRAP: f64 = 0.08;

pub struct Habits<'a> {
    pub findings: &'a Findings<'a>,
    own: Vec<Prediction>,
    stronger: Vec<Prediction>,
    /// Of the likely moves, other than those of the findings.
    others: Vec<Line>,
}

impl<'a> Habits<'a> {
    pub fn new(findings: &'a Findings<'a>, rating: u16, analyser: &mut Analyser) -> Self {
        let ratings = [rating, rating.saturating_add(STRONGER_BY)];
        let [own, stronger] = Predictor::default().predict_each(findings.history, ratings);
        let mut habits = Self { findings, own, stronger, others: Vec::new() };

        let mut likely = Vec::from_iter(habits.own.iter().chain(&habits.stronger));
        likely.retain(|it| it.probability >= LEAST_SEARCHED);
        sort_by(&mut likely, |a, b| b.probability.total_cmp(&a.probability));
        let mut moves = Vec::new();
        for mv in habits.greediest().into_iter().chain(likely.iter().map(|it| it.mv)) {
            if !moves.contains(&mv) && habits.lines().all(|line| line.moves[0] != mv) {
                moves.push(mv);
            }
        }
        moves.truncate(MOST_SEARCHED);
        habits.others = analyser.lines(findings.history, &moves, SURVEY_PERCENT, moves.len());
        habits
    }

    /// How often the learner's equals play the line's first move.
    pub fn share(&self, line: &Line) -> f64 {
        share(&self.own, line.moves[0])
    }

    /// How often somewhat stronger players choose a move that is no fault, or loses less than half
    /// as much as the findings' move. The rare moves that were not searched count like the others.
    pub fn avoided(&self) -> f64 {
        let (best, played) = (self.findings.best(), &self.findings.played);
        let lost = |line: &Line| chances_lost(best.eval, line.eval, played.first().color());
        let avoids = |it: &&Line| !self.judgement(it).is_fault() || lost(it) < lost(played) / 2.0;
        let part = |line: &Line| share(&self.stronger, line.moves[0]);
        self.lines().filter(avoids).map(part).sum::<f64>() / self.lines().map(part).sum::<f64>()
    }

    /// Whether every other likely move is a fault.
    pub fn is_only_good_move(&self, line: &Line) -> bool {
        self.lines().all(|it| it.moves[0] == line.moves[0] || self.judgement(it).is_fault())
    }

    /// A move that is about as good as the best, and much easier to find.
    pub fn easier(&self, analyser: &mut Analyser) -> Option<Line> {
        let least = LEAST_EASY.max(EASIER_FACTOR * self.share(self.findings.best()));
        let easy = self.lines().filter(|it| self.share(it) >= least && self.is_as_good(it));
        self.confirmed(self.likeliest(easy)?, analyser).filter(|it| self.is_as_good(it))
    }

    /// The likeliest capture that is a mistake, and the likeliest other move that is. The move of
    /// the findings is left out, as its own explanation tells of it.
    pub fn pitfalls(&self, analyser: &mut Analyser) -> Vec<Line> {
        let fails =
            |it: &Line| matches!(self.judgement(it), Judgement::Mistake | Judgement::Blunder);
        let is_natural = |it: &Line| match it.first().victim() {
            Some(_) => self.share(it) >= LEAST_TEMPTING || self.greediest() == Some(it.moves[0]),
            None if is_mated(it) => self.share(it) >= LEAST_SEARCHED,
            None => self.share(it) >= LEAST_TRAP,
        };
        let (captures, others): (Vec<_>, Vec<_>) = (self.lines().skip(1))
            .filter(|it| fails(it) && is_natural(it))
            .partition(|it| it.first().victim().is_some());
        let found = [captures, others].into_iter().filter_map(|lines| {
            self.confirmed(self.likeliest(lines.into_iter())?, analyser).filter(fails)
        });
        let mut found = Vec::from_iter(found);
        sort_by(&mut found, |a, b| self.share(b).total_cmp(&self.share(a)));
        found
    }

    /// That of the findings' move comes first.
    fn lines(&self) -> impl Iterator<Item = &Line> {
        [&self.findings.played].into_iter().chain(&self.findings.rival).chain(&self.others)
    }

    fn likeliest<'b>(&self, lines: impl Iterator<Item = &'b Line>) -> Option<&'b Line> {
        lines.max_by(|a, b| self.share(a).total_cmp(&self.share(b)))
    }

    /// The line by a search of its own, unless it has had one.
    fn confirmed(&self, line: &Line, analyser: &mut Analyser) -> Option<Line> {
        match self.others.iter().any(|it| it.moves[0] == line.moves[0]) {
            true => analyser.best_among(self.findings.history, &line.moves[..1], CLAIM_PERCENT),
            false => Some(line.clone()),
        }
    }

    /// The capture that wins most at a glance.
    fn greediest(&self) -> Option<Move> {
        let position = self.findings.played.start();
        let captures = self.own.iter().rev().filter(|it| position.captured(it.mv).is_some());
        let gains = captures.map(|it| (exchange(position, it.mv), it.mv));
        gains.filter(|&(gain, _)| gain > 0).max_by_key(|&(gain, _)| gain).map(|(_, mv)| mv)
    }

    fn judgement(&self, line: &Line) -> Judgement {
        Judgement::of(self.findings.best().eval, line.eval, line.first().color())
    }

    fn is_as_good(&self, line: &Line) -> bool {
        let (best, mover) = (self.findings.best(), line.first().color());
        match (best.eval, line.eval) {
            (Eval::Centipawns(_), Eval::Centipawns(_)) => {
                chances_lost(best.eval, line.eval, mover) <= EQUAL_POINTS
                    && line.eval.centipawns_for(mover) + EQUAL_CP >= best.eval.centipawns_for(mover)
            }
            (best, own) => best == own,
        }
    }
}

fn is_mated(line: &Line) -> bool {
    matches!(line.eval, Eval::Mate { winner, .. } if winner != line.first().color())
}

fn share(predictions: &[Prediction], mv: Move) -> f64 {
    predictions.iter().find(|it| it.mv == mv).map_or(0.0, |it| it.probability)
}
