//! Explaining one move: the searches that it takes, and the result.

mod logic;
mod objections;
mod points;
mod story;

use kibitzer_engine::{Eval, Limits};
use kibitzer_rules::{Color, Game, Move, Outcome, Position, Refusal, Square};
use serde::{Deserialize, Serialize};

pub(crate) use self::story::{Story, combination, gist};
use crate::Coach;
use crate::board::exchange;
use crate::features::{Features, Forcing};
use crate::judgement::{BLUNDER_POINTS, Judgement, chances_lost, winning_chances};
use crate::line::Line;
use crate::probe::{Menace, Probe};
use crate::statement::Statement;
use crate::tactics::Motif;

/// The runner-up to a best move is sought with this part of the limits.
const RIVAL_PERCENT: u8 = 30;
/// A line that ends in no mate is shown this far, or as far as its last capture.
const SHOWN_PLIES: usize = 10;
/// A move that keeps fewer winning chances than this is not great, whatever the others lose.
const GREAT_CHANCES: f64 = 35.0;

/// Why a move is good or bad.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Explanation {
    /// The position before the move.
    pub fen: String,
    /// The move in SAN.
    pub san: String,
    /// The move in UCI.
    pub uci: String,
    /// The side that moves.
    pub color: Color,
    /// The verdict with this move. A mate is counted from before it.
    pub eval: Eval,
    /// The best move, which may be this one.
    pub best: Choice,
    /// The mover's winning chances.
    pub chances: Chances,
    /// The move and the best play after it, in SAN.
    pub line: Vec<String>,
    /// How many half-moves deep the search went.
    pub depth: u8,
    /// How good it is.
    pub judgement: Judgement,
    /// The gist, in one sentence.
    pub summary: String,
    /// The weightiest first.
    pub reasons: Vec<Statement>,
    /// What the move and its line do for the mover.
    pub motifs: Vec<Motif>,
    /// What the opponent's best answer does.
    pub allows: Vec<Motif>,
    /// How it limits the opponent's choice.
    pub forcing: Vec<Forcing>,
    /// The move at a glance.
    pub features: Features,
    /// The weighted sum of the features.
    pub priority: f64,
    /// The reasoning in one symbolic line.
    pub logic: String,
}

/// A move and its verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Choice {
    pub san: String,
    pub uci: String,
    pub eval: Eval,
}

/// Winning chances, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Chances {
    /// With the best move.
    pub before: f64,
    /// With this one.
    pub after: f64,
}

/// All that the searches say about a move.
pub(crate) struct Findings<'a> {
    /// The game up to the position before the move.
    pub history: &'a [Position],
    pub played: Line,
    /// The best of the other moves.
    pub rival: Option<Line>,
    /// The threat that the mover faces.
    pub faced: Option<Menace>,
    /// The threat that stands after the move.
    pub made: Option<Menace>,
}

impl Coach {
    /// Explains a move, in SAN or UCI, in the game's current position; without one, the best move.
    /// An illegal move is refused, and so is a game that is over.
    pub fn explain(
        &mut self,
        game: &Game,
        mv: Option<&str>,
        limits: Limits,
    ) -> Result<Explanation, Refusal> {
        Ok(Findings::gather(&mut self.probe(limits), game, mv)?.explanation())
    }
}

impl<'a> Findings<'a> {
    pub fn gather(probe: &mut Probe, game: &'a Game, text: Option<&str>) -> Result<Self, Refusal> {
        game.ensure_turn(game.position().turn())?;
        let (history, position) = (game.positions(), game.position());
        let asked = text.map(|text| position.parse_move(text)).transpose()?;
        let moves = asked.map_or_else(|| position.legal_moves().to_vec(), |mv| vec![mv]);
        let played = probe.best_among(history, &moves, 100).expect("a live game has a move");
        let percent = if asked.is_some() { 100 } else { RIVAL_PERCENT };
        let mut rival = probe.best_but(history, &played.moves[..1], percent);
        if asked.is_none() {
            // The deeper search has already weighed it, and found it no better.
            rival.take_if(|rival| rival.score() > played.score());
        }
        let (faced, made) = (probe.menace(position), probe.menace(played.first().after));
        Ok(Self { history, played, rival, faced, made })
    }

    /// How the move ends the game, if it does. A recorded game may have played on past a draw.
    pub fn ending(&self) -> Option<Outcome> {
        let is_last = self.played.moves.len() == 1;
        is_last
            .then(|| Outcome::on_the_board(&[self.history, &[*self.played.end()]].concat()))
            .flatten()
    }

    pub fn better(&self) -> Option<&Line> {
        self.rival.as_ref().filter(|rival| rival.score() > self.played.score())
    }

    pub fn best(&self) -> &Line {
        self.better().unwrap_or(&self.played)
    }

    pub fn judgement(&self) -> Judgement {
        let (step, eval) = (self.played.first(), self.played.eval);
        let is_obvious = step.before.in_check()
            || step.victim().is_some() && exchange(step.before, step.mv) >= 0;
        let is_only_way = self.rival.as_ref().is_some_and(|rival| {
            chances_lost(eval, rival.eval, step.color()) >= BLUNDER_POINTS
                && winning_chances(eval, step.color()) >= GREAT_CHANCES
        });
        match self.better() {
            _ if step.before.legal_moves().len() == 1 => Judgement::Forced,
            Some(better) => Judgement::of(better.eval, eval, step.color()),
            None if is_only_way
                && !is_obvious
                && !step.origin().is_en_prise(step.before)
                && !step.after.is_checkmate() =>
            {
                Judgement::Great
            }
            None => Judgement::Best,
        }
    }

    pub fn explanation(&self) -> Explanation {
        let (step, best, story) = (self.played.first(), self.best(), Story::new(self));
        let (position, color) = (step.before, step.color());
        let features = Features::of(position, step.mv);
        let percent = |eval| (winning_chances(eval, color) * 10.0).round() / 10.0;
        let (summary, reasons, logic) = story.tell();
        Explanation {
            fen: position.fen(),
            san: step.san(),
            uci: position.uci(step.mv),
            color,
            eval: self.played.eval,
            best: Choice::new(position, best.moves[0], best.eval),
            chances: Chances { before: percent(best.eval), after: percent(self.played.eval) },
            line: self.played.san(story.plies().max(SHOWN_PLIES)),
            depth: self.played.depth,
            judgement: self.judgement(),
            summary,
            reasons,
            motifs: story.motifs(),
            allows: story.allows(),
            forcing: Forcing::of(step, story.has_threat()),
            features,
            priority: features.priority(),
            logic,
        }
    }
}

impl Choice {
    pub(crate) fn new(position: &Position, mv: Move, eval: Eval) -> Self {
        Self { san: position.san(mv), uci: position.uci(mv), eval }
    }
}

/// The position before the game's last move, and that move's square, if it captured.
pub(crate) fn last_capture(history: &[Position]) -> Option<(&Position, Square)> {
    let [.., before, now] = history else { return None };
    let [ours, ours_now] = [before, now].map(|it| it.board().by_color(now.turn()));
    let landed = now.board().by_color(before.turn()) & !before.board().by_color(before.turn());
    (ours != ours_now).then_some((before, landed.first()?))
}
