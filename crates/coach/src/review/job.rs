//! A review's searches, in parts that owe nothing to each other, so that any number of workers can
//! share them in any order.

use std::ops::Range;
use std::sync::Arc;

use kibitzer_engine::{Engine, Eval, Limits, Tablebase};
use kibitzer_locales::{COACH, message};
use kibitzer_players::human::RATINGS;
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{ByColor, Move, Outcome, Position, Refusal, RefusalCode};
use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

use super::Review;
use super::recheck::{FIRST_PERCENT, recheck};
use crate::Coach;
use crate::detect::analysis::Analyser;
use crate::detect::prober::Prober;
use crate::detect::{Findings, Threat};
use crate::explain::Explanation;
use crate::learner::{Learner, Tuition};
use crate::line::Line;

/// Within a part, each search gains from what the later ones learnt, so short parts judge worse.
const MOST_PART_POSITIONS: usize = 24;
/// The limits for the moves that people play in place of a fault, of which a part is used.
const LEARNER_NODES: u64 = 80_000;
/// A line that is carried back through the game is kept to this length, unless it mates.
const LONGEST_PLIES: usize = 20;

/// The work of reviewing one game's main line. [`Coach::review`] does it on one thread.
///
/// ```
/// use kibitzer_coach::{Coach, ReviewJob};
/// use kibitzer_engine::Limits;
/// use kibitzer_rules::pgn::Reader;
///
/// let record = Reader::new("1. f3 e5 2. g4 Qh4#".as_bytes()).next().unwrap()?;
/// let (job, limits) = (ReviewJob::new(&record), Limits::default().nodes(1000));
/// let parts = (0..job.parts()).map(|index| job.search(&mut Coach::default(), index, limits, |_| {}));
/// let review = job.finish(parts.collect::<Result<_, _>>()?)?;
/// assert_eq!(review, Coach::default().review(&record, limits, |_, _| {}));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct ReviewJob {
    /// One more than the moves.
    positions: Vec<Position>,
    /// `None` is a null move.
    moves: Vec<Option<Move>>,
    ratings: ByColor<Option<u16>>,
}

/// What the searches of one part found. It is serialisable so that it can pass between workers of
/// one version, and is not meant to be stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReviewPart {
    index: usize,
    /// From its last position to its first.
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    searches: Vec<Searches>,
}

/// Of one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Searches {
    fen: String,
    threat: Option<UciLine>,
    /// The best line that does not begin with the move that was played.
    rival: Option<UciLine>,
    /// Only where the verdict was in doubt. Elsewhere a move is judged by what came of it.
    played: Option<UciLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct UciLine {
    moves: Vec<String>,
    eval: Eval,
    depth: u8,
}

impl ReviewJob {
    /// For the main line of `record`.
    pub fn new(record: &Record) -> Self {
        let mut positions = vec![*record.start().position()];
        positions.extend(record.turns().map(|(position, node)| node.after(&position)));
        let rating = |tag| record.tag(tag)?.parse().ok().filter(|it| RATINGS.contains(it));
        let ratings = ByColor { white: rating("WhiteElo"), black: rating("BlackElo") };
        Self { positions, moves: record.mainline().map(|node| node.mv()).collect(), ratings }
    }

    /// With this rating for a side that has none among the game's tags.
    #[must_use]
    pub fn for_rating(self, rating: Option<u16>) -> Self {
        Self { ratings: ByColor::from_fn(|color| self.ratings[color].or(rating)), ..self }
    }

    /// How many parts it has. That depends on the game's length alone.
    pub fn parts(&self) -> usize {
        self.positions.len().div_ceil(MOST_PART_POSITIONS)
    }

    /// Searches one part, with `limits` for each position. Part 0 is the end of the game.
    /// After each position, `progress` is told what share of the whole job that was.
    pub fn search(
        &self,
        coach: &mut Coach,
        index: usize,
        limits: Limits,
        mut progress: impl FnMut(f64),
    ) -> Result<ReviewPart, Refusal> {
        if index >= self.parts() {
            return Err(misfit());
        }
        let analyser = &mut coach.analyser(limits);
        let mut sequel: Option<Line> = None;
        let searches = self.plies_of(index).rev().map(|ply| {
            let (history, position) = (&self.positions[..=ply], &self.positions[ply]);
            let threat = analyser.threat(position).map(|threat| UciLine::of(&threat.line));
            let played = self.played(ply);
            let goes_on = played.is_some() || Outcome::on_the_board(history).is_none();
            let mut rival = goes_on
                .then(|| analyser.best_but(history, played.as_slice(), FIRST_PERCENT))
                .flatten();
            let mut line = played.and_then(|mv| match &sequel {
                Some(later) => Some(shortened(later.preceded_by(position, mv))),
                None => analyser.best_among(history, &[mv], FIRST_PERCENT),
            });
            let lines = line.as_ref().zip(rival.as_ref());
            let deeper = lines.and_then(|lines| recheck(analyser, limits, history, lines.into()));
            let rechecked = deeper.as_ref().map(|[played, _]| UciLine::of(played));
            if let Some(deeper) = deeper {
                [line, rival] = deeper.map(Some);
            }
            let found = rival.as_ref().map(UciLine::of);
            sequel = rival.into_iter().chain(line).max_by_key(Line::score);
            progress(1.0 / self.positions.len() as f64);
            Searches { fen: position.fen(), threat, rival: found, played: rechecked }
        });
        Ok(ReviewPart { index, searches: searches.collect() })
    }

    /// The review, from all of its parts in any order. Parts of another game are refused.
    pub fn finish(&self, mut parts: Vec<ReviewPart>) -> Result<Review, Refusal> {
        if parts.len() != self.parts() {
            return Err(misfit());
        }
        sort_by_key(&mut parts, |part| part.index);
        self.explain(parts.into_iter().map(Ok), None, |_, _| {})
    }

    /// Goes from the last move to the first, and carries the best line back with it, so that each
    /// move is judged by what came of it.
    pub(super) fn explain(
        &self,
        parts: impl Iterator<Item = Result<ReviewPart, Refusal>>,
        tablebase: Option<Arc<dyn Tablebase>>,
        mut report: impl FnMut(usize, &Explanation),
    ) -> Result<Review, Refusal> {
        let count = self.moves.iter().flatten().count();
        // Its searches count nodes, and need no clock.
        let engine = &mut Engine::new(|| 0);
        engine.set_tablebase(tablebase);
        let prober = &Prober::new(engine);
        let mut explanations = Vec::with_capacity(count);
        let (mut sequel, mut made): (Option<Line>, Option<Threat>) = (None, None);
        for (index, part) in parts.enumerate() {
            let (part, plies) = (part?, self.plies_of(index));
            if part.index != index || part.searches.len() != plies.len() {
                return Err(misfit());
            }
            for (ply, searches) in plies.rev().zip(&part.searches) {
                let (history, position) = (&self.positions[..=ply], &self.positions[ply]);
                let (faced, rival) = searches.resolve(position)?;
                let Some((mv, later)) = self.played(ply).zip(sequel) else {
                    (sequel, made) = (Some(rival.unwrap_or_else(|| ending(history))), faced);
                    continue;
                };
                let played = match &searches.played {
                    Some(line) => line.resolve(position)?,
                    None => shortened(later.preceded_by(position, mv)),
                };
                if played.first().mv != mv {
                    return Err(misfit());
                }
                let findings = Findings { history, played, rival, faced, made }.tested(prober);
                let mut explanation = Explanation::of(&findings, prober);
                if !explanation.sign.is_empty() {
                    explanation.learner = Some(self.learner(&findings));
                }
                report(count - explanations.len() - 1, &explanation);
                explanations.push(explanation);
                (sequel, made) = (Some(findings.best().clone()), findings.faced);
            }
        }
        explanations.reverse();
        Ok(Review::of(explanations))
    }

    fn learner(&self, findings: &Findings) -> Learner {
        let (engine, mover) = (&mut Engine::new(|| 0), findings.played.first().color());
        let analyser = &mut Analyser::new(engine, Limits::default().nodes(LEARNER_NODES));
        Tuition::new(findings, (self.ratings[mover], false), analyser).learner()
    }

    fn plies_of(&self, part: usize) -> Range<usize> {
        let (count, parts) = (self.positions.len(), self.parts());
        count * (parts - part - 1) / parts..count * (parts - part) / parts
    }

    fn played(&self, ply: usize) -> Option<Move> {
        self.moves.get(ply).copied().flatten()
    }
}

impl Searches {
    fn resolve(&self, position: &Position) -> Result<(Option<Threat>, Option<Line>), Refusal> {
        if self.fen != position.fen() {
            return Err(misfit());
        }
        let threat = self.threat.as_ref().zip(position.after_pass());
        let threat = threat.map(|(line, passed)| line.resolve(&passed)).transpose()?;
        let rival = self.rival.as_ref().map(|line| line.resolve(position)).transpose()?;
        Ok((threat.and_then(Threat::of), rival))
    }
}

impl UciLine {
    fn of(line: &Line) -> Self {
        let moves = line.steps().map(|step| step.before.uci(step.mv)).collect();
        Self { moves, eval: line.eval, depth: line.depth }
    }

    fn resolve(&self, start: &Position) -> Result<Line, Refusal> {
        let mut line = Line::new(start, &[], self.eval, self.depth);
        for uci in &self.moves {
            line.push(line.end().parse_move(uci)?);
        }
        if line.moves.is_empty() { Err(misfit()) } else { Ok(line) }
    }
}

fn misfit() -> Refusal {
    Refusal::new(RefusalCode::InvalidInput, message!(COACH, "review-other-parts"))
}

/// The line from a position in which the game is over.
fn ending(history: &[Position]) -> Line {
    let winner = Outcome::on_the_board(history).and_then(|outcome| outcome.result.winner());
    let eval = winner.map_or(Eval::Centipawns(0), |winner| Eval::Mate { winner, moves: 0 });
    Line::new(&history[history.len() - 1], &[], eval, 1)
}

fn shortened(mut line: Line) -> Line {
    if matches!(line.eval, Eval::Centipawns(_)) {
        line.moves.truncate(LONGEST_PLIES);
        line.positions.truncate(LONGEST_PLIES + 1);
    }
    line
}
