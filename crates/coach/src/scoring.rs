//! Every legal move, scored against one baseline.

use kibitzer_engine::{Eval, Limits};
use kibitzer_rules::{Outcome, Position, Refusal};
use serde::{Deserialize, Serialize};

use crate::Coach;
use crate::detect::Findings;
use crate::detect::every_move::every_move;
use crate::detect::grounds::Grounds;
use crate::detect::move_facts::MoveFacts;
use crate::detect::prober::Prober;
use crate::facts::Cause;
use crate::judgement::{Judgement, chances_lost, winning_chances};
use crate::line::Line;
use crate::select::Reasons;

/// One legal move, set beside the best one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ScoredMove {
    /// The move in SAN.
    pub san: String,
    /// The move in UCI.
    pub uci: String,
    /// The points of winning chances that it loses beside the best move, from 0 to 100.
    pub loss: f64,
    /// The mover's winning chances with it, in percent.
    pub chances: f64,
    /// The verdict with it. A mate is counted from before it.
    pub eval: Eval,
    /// How good it is, by the rules of [`Coach::explain`].
    pub judgement: Judgement,
    /// Why it is an inaccuracy, a mistake or a blunder.
    pub cause: Option<Cause>,
    /// The move and the best play after it, in SAN.
    pub line: Vec<String>,
}

impl Coach {
    /// The positions that are searched for all of a position's moves, unless it is told otherwise.
    pub const SCORING_NODES: u64 = 100_000;

    /// Scores every legal move in the last position of `history`, the best first, with about `nodes`
    /// for all of them. The earlier positions are the game before it, which may have gone on past a
    /// draw. Checkmate and stalemate are refused.
    ///
    /// ```
    /// use kibitzer_coach::{Cause, Coach};
    /// use kibitzer_rules::Game;
    ///
    /// let mut game = Game::default();
    /// for text in ["f3", "e5"] {
    ///     game.play(text)?;
    /// }
    /// let scores = Coach::default().score_moves(game.positions(), 5000)?;
    /// assert_eq!((scores.len(), scores[0].loss), (19, 0.0));
    /// assert_eq!((scores[18].san.as_str(), scores[18].cause), ("g4", Some(Cause::AllowedMate)));
    /// # Ok::<(), kibitzer_rules::Refusal>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `history` is empty.
    pub fn score_moves(
        &mut self,
        history: &[Position],
        nodes: u64,
    ) -> Result<Vec<ScoredMove>, Refusal> {
        let mut scores = self.score_moves_without_causes(history, nodes)?;
        for index in 1..scores.len() {
            scores[index].cause = self.cause(history, &scores[index], &scores[0])?;
        }
        Ok(scores)
    }

    /// The same scores with no [`cause`](Self::cause), each of which takes searches of its own.
    ///
    /// # Panics
    ///
    /// If `history` is empty.
    pub fn score_moves_without_causes(
        &mut self,
        history: &[Position],
        nodes: u64,
    ) -> Result<Vec<ScoredMove>, Refusal> {
        self.engine.clear();
        let lines = every_move(&mut self.engine, history, nodes);
        let Some(best) = lines.first() else {
            return Err(Outcome::on_the_board(history).expect("no move is legal").into());
        };
        let scored = lines.iter().enumerate().map(|(place, line)| {
            let rival = if place == 0 { lines.get(1) } else { Some(best) };
            ScoredMove::of(&findings(history, line.clone(), rival.cloned()))
        });
        Ok(scored.collect())
    }

    /// Why a move that was scored in this position is a fault, beside the `best` one. It does not
    /// depend on which other causes were asked for. Lines that cannot be played here are refused.
    ///
    /// # Panics
    ///
    /// If `history` is empty.
    pub fn cause(
        &mut self,
        history: &[Position],
        scored: &ScoredMove,
        best: &ScoredMove,
    ) -> Result<Option<Cause>, Refusal> {
        if !scored.judgement.is_fault() {
            return Ok(None);
        }
        let position = history.last().expect("a game has a position");
        let analyser = &mut self.analyser(Limits::default());
        let played = analyser.complete(history, scored.resolve(position)?);
        let better = analyser.complete(history, best.resolve(position)?);
        let prober = &Prober::new(analyser.engine());
        let mut findings = findings(history, played, Some(better)).tested(prober);
        // Testing a line may mend its score, but the cause is that of the verdict that was given.
        findings.played.eval = scored.eval;
        findings.rival.iter_mut().for_each(|rival| rival.eval = best.eval);
        let facts = &MoveFacts::of(&findings, prober);
        Ok(Reasons::of(facts, Grounds::of(facts, prober)).cause)
    }
}

/// Without the threats. A judgement needs none, and a cause looks for the one that matters to it.
fn findings(history: &[Position], played: Line, rival: Option<Line>) -> Findings<'_> {
    Findings { history, played, rival, faced: None, made: None }
}

impl ScoredMove {
    fn of(findings: &Findings) -> Self {
        let (line, step) = (&findings.played, findings.played.first());
        let lost = chances_lost(findings.best().eval, line.eval, step.color());
        Self {
            san: step.san(),
            uci: step.before.uci(step.mv),
            // Rounded down, so that it never reaches the threshold of a worse judgement.
            loss: (lost * 100.0).floor() / 100.0,
            chances: (winning_chances(line.eval, step.color()) * 100.0).round() / 100.0,
            eval: line.eval,
            judgement: findings.judgement(),
            cause: None,
            line: line.san(line.moves.len()),
        }
    }

    fn resolve(&self, position: &Position) -> Result<Line, Refusal> {
        let mut line = Line::new(position, &[position.parse_move(&self.san)?], self.eval, 0);
        for san in self.line.iter().skip(1) {
            line.push(line.end().parse_move(san)?);
        }
        Ok(line)
    }
}
