//! Reviewing a game. It goes from the last move to the first, so that each search knows what came
//! of the move that was played, and needs to look only at the others.

mod accuracy;
mod annotate;

use kibitzer_engine::{Eval, Limits};
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{ByColor, Move, Outcome, Position};
use serde::Serialize;

use crate::Coach;
use crate::explain::{Explanation, Findings};
use crate::judgement::Judgement;
use crate::line::Line;
use crate::probe::Probe;

/// Of a position's limits; the rest is for its threat.
const RIVAL_PERCENT: u8 = 90;
/// A line that is carried back through the game is kept to this length, unless it mates.
const LONGEST_PLIES: usize = 20;
const MOST_TURNING_POINTS: usize = 5;
/// Winning chances this far from even mean that one side is clearly better.
const CLEAR_EDGE: f64 = 15.0;

/// What the coach makes of a game's main line.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Review {
    /// In percent, by lichess's method; none for a side that made no move.
    #[cfg_attr(feature = "typescript", tsify(type = "ByColor<number | null>"))]
    pub accuracy: ByColor<Option<f64>>,
    /// One for each move but a null move.
    pub moves: Vec<Explanation>,
    /// The faults that changed who stood better, as places in `moves`.
    pub turning_points: Vec<usize>,
}

impl Coach {
    /// The positions that a question about one position searches, unless it is told otherwise.
    pub const USUAL_NODES: u64 = 400_000;
    /// The positions that a review searches for each move, unless it is told otherwise.
    pub const REVIEW_NODES: u64 = 60_000;

    /// Reviews a game's main line, with `limits` for each position. `report` hears of each move
    /// as it is done, from the last to the first, with its place in the review's `moves`.
    ///
    /// ```
    /// use kibitzer_coach::{Coach, Judgement};
    /// use kibitzer_engine::Limits;
    /// use kibitzer_rules::pgn::Reader;
    ///
    /// let record = Reader::new("1. f3 e5 2. g4 Qh4#".as_bytes()).next().unwrap()?;
    /// let review = Coach::default().review(&record, Limits::default().depth(4), |_, _| {});
    /// assert_eq!(review.moves[2].judgement, Judgement::Blunder);
    /// assert!(review.annotate(&record)?.to_string().contains("2. g4 $4"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(
        &mut self,
        record: &Record,
        limits: Limits,
        mut report: impl FnMut(usize, &Explanation),
    ) -> Review {
        let probe = &mut self.probe(limits);
        let (positions, moves) = replay(record);
        let mut explanations = Vec::with_capacity(moves.len());
        let (mut left, mut sequel) = (moves.iter().flatten().count(), ending(probe, &positions));
        let mut made = probe.menace(&positions[moves.len()]);
        for (ply, mv) in moves.into_iter().enumerate().rev() {
            let (history, position) = (&positions[..=ply], &positions[ply]);
            let faced = probe.menace(position);
            let Some(mv) = mv else {
                (sequel, made) = (ending(probe, history), faced);
                continue;
            };
            let played = shortened(sequel.preceded_by(position, mv));
            let rival = probe.best_but(history, &[mv], RIVAL_PERCENT);
            let findings = Findings { history, played, rival, faced, made };
            left -= 1;
            explanations.push(findings.explanation());
            report(left, &explanations[explanations.len() - 1]);
            (sequel, made) = (findings.best().clone(), findings.faced);
        }
        explanations.reverse();
        Review {
            accuracy: accuracy::of(&explanations),
            turning_points: turning_points(&explanations),
            moves: explanations,
        }
    }
}

fn replay(record: &Record) -> (Vec<Position>, Vec<Option<Move>>) {
    let mut positions = vec![*record.start().position()];
    positions.extend(record.turns().map(|(position, node)| node.after(&position)));
    (positions, record.mainline().map(|node| node.mv()).collect())
}

/// The best play from the last position, which may be none.
fn ending(probe: &mut Probe, history: &[Position]) -> Line {
    let last = &history[history.len() - 1];
    let outcome = Outcome::on_the_board(history);
    let goes_on = outcome.is_none().then(|| probe.best_but(history, &[], RIVAL_PERCENT)).flatten();
    goes_on.unwrap_or_else(|| {
        let winner = outcome.and_then(|outcome| outcome.result.winner());
        let eval = winner.map_or(Eval::Centipawns(0), |winner| Eval::Mate { winner, moves: 0 });
        Line::new(last, &[], eval, 1)
    })
}

fn shortened(mut line: Line) -> Line {
    if matches!(line.eval, Eval::Centipawns(_)) {
        line.moves.truncate(LONGEST_PLIES);
        line.positions.truncate(LONGEST_PLIES + 1);
    }
    line
}

fn turning_points(moves: &[Explanation]) -> Vec<usize> {
    let standing = |chances: f64| ((chances - 50.0) / CLEAR_EDGE).trunc().clamp(-1.0, 1.0);
    let lost = |place: &usize| moves[*place].chances.before - moves[*place].chances.after;
    let turns = |place: &usize| {
        let Explanation { judgement, chances, .. } = &moves[*place];
        *judgement == Judgement::Blunder && lost(place) >= CLEAR_EDGE
            || judgement.is_fault() && standing(chances.before) != standing(chances.after)
    };
    let mut places = Vec::from_iter((0..moves.len()).filter(turns));
    places.sort_by(|a, b| lost(b).total_cmp(&lost(a)));
    places.truncate(MOST_TURNING_POINTS);
    places.sort_unstable();
    places
}
