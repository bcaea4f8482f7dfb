//! The ruling on a second try at a mistake.

use kibitzer_engine::{Eval, Limits};
use kibitzer_rules::{Color, Game, Refusal};
use serde::{Deserialize, Serialize};

use crate::Coach;
use crate::detect::Findings;
use crate::detect::grounds::Grounds;
use crate::detect::move_facts::MoveFacts;
use crate::detect::prober::Prober;
use crate::explain::{Choice, Explanation};
use crate::facts::{Grade, NotatedMove, Topic};
use crate::judgement::{CLEAR_MATE_MOVES, Judgement, PLAIN_MATE_MOVES, winning_chances};
use crate::render::{self, Statement};
use crate::select::Reasons;

/// A clearly better move wins back half of the winning chances that were lost, and at least these.
const CLEAR_GAIN_POINTS: f64 = 3.0;
/// Winning chances hardly move in a decided game. There, a move near the best gives up no more
/// than this much material, or this part of the lead.
const NEAR_CP: i32 = 200;
const NEAR_PART_OF_LEAD: i32 = 5;

/// A fault as a review saw it. The JSON of its [`Explanation`] reads as one.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Mistake {
    uci: String,
    eval: Eval,
    best: Choice,
}

impl From<&Explanation> for Mistake {
    fn from(Explanation { uci, eval, best, .. }: &Explanation) -> Self {
        Self { uci: uci.clone(), eval: *eval, best: best.clone() }
    }
}

/// What the coach says of a second try.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Ruling {
    /// How the try compares with the best move and with the mistake.
    pub grade: Grade,
    /// Whether it solves the exercise.
    pub is_right: bool,
    /// The ruling, in a sentence or two.
    pub text: String,
    /// What a right move does, or what a wrong one allows. They do not give the answer away.
    pub reasons: Vec<Statement>,
}

impl Coach {
    /// The positions that each search of a ruling takes, unless it is told otherwise.
    pub const RETRY_NODES: u64 = 150_000;

    /// Rules on `attempt`, in SAN or UCI, as a replacement for a mistake that was made in the
    /// game's current position. An illegal move is refused.
    pub fn rule_on_retry(
        &mut self,
        game: &Game,
        mistake: &Mistake,
        attempt: &str,
        limits: Limits,
    ) -> Result<Ruling, Refusal> {
        let (analyser, position) = (&mut self.analyser(limits), game.position());
        let (faulty, answer) =
            (position.parse_move(&mistake.uci)?, position.parse_move(&mistake.best.uci)?);
        let mut findings = Findings::gather(analyser, game, Some(attempt))?;
        let (best, tried) = (findings.best().eval, findings.played.eval);
        let grade = match findings.played.moves[0] {
            mv if mv == faulty => Grade::Same,
            mv if mv == answer => Grade::Best,
            _ => {
                // Searches of one depth compare best. But the review knew what came of the
                // mistake, so its verdict stands where this search sees nothing wrong.
                let mover = position.turn();
                let again = analyser.best_among(game.positions(), &[faulty], 100).map(|it| it.eval);
                let seen = again.filter(|&again| Judgement::of(best, again, mover).is_fault());
                Grade::of(tried, best, seen.unwrap_or(mistake.eval), mover)
            }
        };
        let is_right = matches!(grade, Grade::Best | Grade::Right);
        if is_right {
            findings.rival = None;
        }
        let prober = &Prober::new(analyser.engine());
        let facts = &MoveFacts::of(&findings, prober);
        let mut points = Reasons::of(facts, Grounds::of(facts, prober)).ordered;
        points.retain(|point| match point.topic {
            Topic::Refutation => !is_right,
            Topic::Draw | Topic::Sacrifice | Topic::Evaluation => true,
            Topic::BetterMove | Topic::Weakness => false,
            _ => is_right,
        });
        let is_mated = matches!(tried, Eval::Mate { winner, .. } if winner != position.turn());
        let moves = [findings.played.moves[0], faulty].map(|mv| NotatedMove::new(position, mv));
        let text = render::ruling(grade, &moves[0], &moves[1], is_mated);
        Ok(Ruling { grade, is_right, text, reasons: Statement::all(&points) })
    }
}

impl Grade {
    fn of(tried: Eval, best: Eval, mistake: Eval, mover: Color) -> Self {
        match (is_clearly_better(tried, best, mistake, mover), is_near(tried, best, mover)) {
            (true, true) => Self::Right,
            (true, false) => Self::Better,
            (false, _) => Self::Wrong,
        }
    }
}

fn is_near(tried: Eval, best: Eval, mover: Color) -> bool {
    match (tried, best) {
        (Eval::Centipawns(_), Eval::Centipawns(_)) => {
            let (kept, lead) = (tried.material_for(mover), best.material_for(mover));
            lead - kept <= NEAR_CP.max(lead.abs() / NEAR_PART_OF_LEAD)
                && !Judgement::of(best, tried, mover).is_fault()
        }
        (Eval::Centipawns(_), Eval::Mate { .. }) => !Judgement::of(best, tried, mover).is_fault(),
        (Eval::Mate { .. }, Eval::Centipawns(_)) => false,
        (Eval::Mate { winner, moves }, Eval::Mate { winner: best_winner, moves: best_moves }) => {
            winner == best_winner && moves.abs_diff(best_moves) < CLEAR_MATE_MOVES
        }
    }
}

fn is_clearly_better(tried: Eval, best: Eval, mistake: Eval, mover: Color) -> bool {
    let [kept, most, left] = [tried, best, mistake].map(|eval| winning_chances(eval, mover));
    let by_chances = kept - left >= CLEAR_GAIN_POINTS.max((most - left) / 2.0);
    let is_decided = most - left < 2.0 * CLEAR_GAIN_POINTS;
    let by_mates = match (tried, mistake) {
        _ if tried.centipawns_for(mover) <= mistake.centipawns_for(mover) => false,
        (Eval::Mate { winner, moves }, Eval::Mate { winner: other, moves: other_moves }) => {
            winner != other || is_decided && moves.abs_diff(other_moves) >= CLEAR_MATE_MOVES
        }
        (Eval::Mate { .. }, Eval::Centipawns(_)) => true,
        (Eval::Centipawns(_), Eval::Mate { moves, .. }) => is_decided && moves <= PLAIN_MATE_MOVES,
        (Eval::Centipawns(_), Eval::Centipawns(_)) => false,
    };
    by_chances || by_mates
}

#[cfg(test)]
mod tests {
    use super::Grade::{Better, Right, Wrong};
    use super::*;

    #[test]
    fn a_try_is_right_only_near_the_best_and_clearly_above_the_mistake() {
        // White's scores; the same are then tried for Black.
        let cp = Eval::Centipawns;
        let mate = |moves| Eval::Mate { winner: Color::White, moves };
        let mated = |moves| Eval::Mate { winner: Color::Black, moves };
        let mirror = |eval| match eval {
            Eval::Centipawns(lead) => cp(-lead),
            Eval::Mate { winner, moves } => Eval::Mate { winner: !winner, moves },
        };
        for (best, mistake, tried, grade) in [
            (cp(50), cp(-300), cp(10), Right),
            (cp(50), cp(-300), cp(-60), Better),
            (cp(50), cp(-300), cp(-200), Wrong),
            // Near the best, but hardly above a mere inaccuracy.
            (cp(60), cp(0), cp(10), Wrong),
            (cp(60), cp(0), cp(45), Right),
            // A deeper search finds that everything loses alike.
            (cp(-300), cp(-300), cp(-300), Wrong),
            (cp(0), mated(1), cp(-900), Wrong),
            (cp(0), mated(1), mated(9), Wrong),
            // Lost games.
            (mated(4), mated(1), mated(1), Wrong),
            (mated(4), mated(1), mated(2), Wrong),
            (mated(4), mated(1), mated(4), Right),
            (mated(9), mated(1), mated(4), Better),
            (cp(-1100), mated(1), cp(-1130), Right),
            (cp(-1100), mated(1), cp(-1400), Better),
            (cp(-1100), mated(1), mated(2), Wrong),
            (cp(-1100), mated(1), mated(6), Better),
            // Won games.
            (mate(1), cp(1200), mate(1), Right),
            (mate(1), cp(1200), mate(3), Right),
            (mate(1), cp(1200), mate(7), Better),
            (mate(1), cp(1200), cp(1300), Wrong),
            (mate(1), cp(0), cp(1300), Better),
            (mate(12), cp(0), cp(1300), Right),
            (mate(2), mated(1), cp(-50), Wrong),
            (cp(900), cp(0), cp(870), Right),
            (cp(900), cp(0), cp(700), Better),
        ] {
            let case = format!("best {best}, mistake {mistake}, tried {tried}");
            assert_eq!(Grade::of(tried, best, mistake, Color::White), grade, "{case}");
            let [best, mistake, tried] = [best, mistake, tried].map(mirror);
            assert_eq!(Grade::of(tried, best, mistake, Color::Black), grade, "Black, {case}");
        }
    }
}
