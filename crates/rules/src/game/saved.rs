//! The stored form of a game: its start and its moves. Everything else comes back by replay.

use serde::{Deserialize, Serialize};

use super::{Clock, Game, Outcome, PlayedMove, Reason};
use crate::messages::GameProblem;
use crate::{Color, Position, Refusal, RefusalCode, Start};

const VERSION: u32 = 1;

/// A [`Game`] for any serde format. Every later release reads what this one writes.
///
/// ```
/// use kibitzer_rules::{Game, SavedGame};
///
/// let mut game = Game::default();
/// game.play("e4")?;
/// let json = serde_json::to_string(&game.save())?;
/// assert_eq!(serde_json::from_str::<SavedGame>(&json)?.restore()?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedGame {
    version: u32,
    /// As it was given, so that what it claimed about castling is kept.
    fen: String,
    chess960: bool,
    moves: Vec<SavedMove>,
    /// Moves taken back, in the order in which they would be played again.
    undone: Vec<SavedMove>,
    outcome: Option<Outcome>,
    draw_offer: Option<Color>,
    clock: Option<Clock>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedMove {
    uci: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock_ms: Option<u64>,
}

impl Game {
    /// The game in its stored form.
    pub fn save(&self) -> SavedGame {
        SavedGame {
            version: VERSION,
            fen: self.start.given_fen().to_owned(),
            chess960: self.position().is_chess960(),
            moves: save_line(self.positions[0], self.moves.iter()),
            undone: save_line(*self.position(), self.undone.iter().rev()),
            outcome: self.outcome,
            draw_offer: self.draw_offer,
            clock: self.clock,
        }
    }

    /// After a replay, gives a game that ended on time the ruling that was stored with it, if an
    /// earlier release can have made that one. Otherwise it changes nothing.
    pub fn keep_flag_ruling(&mut self, stored: Outcome) {
        let is_proved_now = self.outcome == Some(Outcome::draw(Reason::TimeoutVsNoMate));
        if is_proved_now && stored.is_flag_ruling(self.position()) {
            self.outcome = Some(stored);
        }
    }
}

fn save_line<'a>(
    mut position: Position,
    line: impl Iterator<Item = &'a PlayedMove>,
) -> Vec<SavedMove> {
    let save = |&PlayedMove { mv, at, clock_ms }| {
        let uci = position.uci(mv);
        position.play(mv);
        SavedMove { uci, at, clock_ms }
    };
    line.map(save).collect()
}

impl SavedGame {
    /// Replays the game, and refuses a record that does not hold.
    pub fn restore(&self) -> Result<Game, Refusal> {
        if self.version != VERSION {
            return Err(invalid(GameProblem::SavedVersion { found: self.version, known: VERSION }));
        }
        let mut game = Game::new(Start::from_fen(&self.fen, self.chess960)?);
        for (index, saved) in self.moves.iter().chain(&self.undone).enumerate() {
            let mv = game.ensure_not_over().and_then(|()| game.position().parse_move(&saved.uci));
            let mv = mv.map_err(|why| {
                invalid(GameProblem::SavedMove { ply: index + 1, refusal: why.message })
            })?;
            game.push(PlayedMove { mv, at: saved.at, clock_ms: saved.clock_ms });
        }
        for _ in &self.undone {
            game.undo();
        }
        // A move made before the game is next told the time must not restart the clock from zero.
        let last_move_at = game.moves.last().and_then(|played| played.at);
        game.now = self.clock.and_then(|clock| clock.running_since).or(last_move_at);
        game.clock = self.clock;
        if !can_end_with(&game, self.outcome) {
            return Err(invalid(GameProblem::SavedResult));
        }
        game.draw_offer = self.draw_offer;
        game.set_outcome(self.outcome);
        Ok(game)
    }
}

fn can_end_with(game: &Game, claimed: Option<Outcome>) -> bool {
    let (None, Some(claimed)) = (game.outcome, claimed) else { return game.outcome == claimed };
    let has_flagged = game.clock.is_some_and(|clock| clock.banked_ms[game.position().turn()] == 0);
    claimed == Outcome::draw(Reason::Agreement)
        || claimed.reason == Reason::Adjudication
        || has_flagged && claimed.is_flag_ruling(game.position())
        || matches!(claimed.reason, Reason::Resignation | Reason::Forfeit)
            && claimed.result.winner().is_some()
}

fn invalid(problem: GameProblem) -> Refusal {
    Refusal::new(RefusalCode::InvalidInput, problem.to_string())
}
