//! The tools that play.

use rmcp::schemars::{self, JsonSchema};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Call;
use crate::Arena;
use crate::error::ApiError;
use crate::game::{Action, ActionKind, GameId, TokenHash};
use crate::protocol::{NewGame, seconds};

/// Under the minute after which many clients give a call up.
const USUAL_WAIT_SECONDS: f64 = 30.0;

/// A game's `id` as text, or as the number that a model may make of it.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected the id that new_game gave")]
#[schemars(inline, with = "String")]
pub enum WrittenId {
    Text(String),
    Number(i64),
}

impl WrittenId {
    pub fn read(&self) -> Result<GameId, ApiError> {
        match self {
            Self::Text(text) => text.parse(),
            Self::Number(number) => Ok(GameId(*number)),
        }
    }
}

impl Call for NewGame {
    const NAME: &str = "new_game";
    const DESCRIPTION: &str = "Start a game of chess. Seat yourself as an agent, and your opponent \
        as a built-in `level`, `rating` or `random` mover, or as another agent, \
        as in {\"white\": {\"agent\": \"YOUR NAME\"}, \
        \"black\": {\"level\": 3}}. Returns the game's `id` and `tokens`: `w` is White's secret and \
        `b` Black's. Pass the id and your token to view and act. Call view next.";
    const NEEDS_ADMIN: bool = true;

    async fn answer(self, arena: &Arena) -> Result<Value, ApiError> {
        Ok(json!(arena.create(self).await?))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GetView {
    /// The game's id, from new_game.
    #[serde(alias = "gameId", alias = "game_id")]
    id: WrittenId,
    /// Your seat's token, from new_game.
    token: String,
    /// Wait up to this many seconds for your turn. Default: 30 against a built-in opponent, else 0.
    wait: Option<f64>,
}

impl Call for GetView {
    const NAME: &str = "view";
    const DESCRIPTION: &str = "See your game: `fen`, `board` (rank 8 first, file a first), \
        `isYourTurn`, `legalMoves` (in SAN, on your turn), `lastMove`, `ply`, `clock` \
        (milliseconds), `drawOffer` and `outcome`. If `isYourTurn` is true, call act. If `outcome` \
        is not null, the game is over. Otherwise call view again, with `wait`.";
    const NEEDS_ADMIN: bool = false;
    const IS_READ_ONLY: bool = true;

    async fn answer(self, arena: &Arena) -> Result<Value, ApiError> {
        let id = self.id.read()?;
        let seats = &arena.game(id).await?.terms.seats;
        // One client may hold both agents' seats, and would wait for itself.
        let has_bot = seats.white.bot().or(seats.black.bot()).is_some();
        let wait = seconds(self.wait.unwrap_or(if has_bot { USUAL_WAIT_SECONDS } else { 0.0 }))?;
        Ok(json!(arena.view(id, Some(TokenHash::of(&self.token)), wait).await?))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Act {
    /// The game's id, from new_game.
    #[serde(alias = "gameId", alias = "game_id")]
    id: WrittenId,
    /// Your seat's token, from new_game.
    token: String,
    /// Default: move.
    #[serde(rename = "type", default)]
    kind: ActionKind,
    /// For a move: SAN (Nf3, exd5, O-O, e8=Q) or UCI (g1f3, e7e8q).
    r#move: Option<String>,
    /// The `ply` of the view that you are answering. With it, a move can safely be sent again.
    ply: Option<usize>,
    /// Then wait up to this many seconds for your next turn. Default: 30 against a built-in level,
    /// else 0.
    wait: Option<f64>,
}

impl Call for Act {
    const NAME: &str = "act";
    const DESCRIPTION: &str = "Play a move in your game, resign, offer, accept or decline a \
        draw, or abort the game before both sides have moved. Returns the new view, as view does; against a built-in level it already has the \
        reply, so just call act again. An illegal move changes nothing: the error says why it is \
        illegal, and it is still your turn, unless that was one more than the game's maxIllegal.";
    const NEEDS_ADMIN: bool = false;

    async fn answer(self, arena: &Arena) -> Result<Value, ApiError> {
        let Self { id, token, kind, r#move, ply, wait } = self;
        wait.map(seconds).transpose()?;
        let action = Action { kind, r#move, ply };
        let view = arena.act(id.read()?, Some(TokenHash::of(&token)), action).await?;
        // The action stands, so a failure to wait must not look like its refusal.
        Ok(GetView { id, token, wait }.answer(arena).await.unwrap_or_else(|_| json!(view)))
    }
}
