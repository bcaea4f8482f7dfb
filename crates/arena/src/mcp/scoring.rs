//! The tool that scores every legal move. Its arguments are also the body of a route.

use kibitzer_coach::{Coach, ScoredMove};
use rmcp::schemars::{self, JsonSchema};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Call;
use super::coach::Subject;
use super::play::WrittenId;
use crate::Arena;
use crate::error::ApiError;

#[derive(Deserialize, JsonSchema)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[cfg_attr(test, schema(example = json!({"moves": "e4 e5 Nf3", "nodes": 100000})))]
#[serde(deny_unknown_fields)]
pub struct ScoreMoves {
    /// With `token`: start from your game's position. You are then rated as coached in that game.
    #[serde(alias = "gameId", alias = "game_id")]
    #[cfg_attr(test, schema(value_type = Option<String>))]
    id: Option<WrittenId>,
    /// Your seat's token.
    token: Option<String>,
    /// Or start from this position. Default: the initial one. Asking about your own live game's
    /// position may also count as coaching.
    fen: Option<String>,
    /// Whether `fen` is Chess960. Default: as its castling rights show.
    chess960: Option<bool>,
    /// Moves to play first, as in "e4 e5 Nf3". They change no game.
    moves: Option<String>,
    /// About how many positions to search for all the moves. Default: 100000. At most 5000000.
    #[schemars(range(min = 1))]
    #[cfg_attr(test, schema(minimum = 1))]
    nodes: Option<u64>,
    /// With false, every `cause` is null, which saves most of the time. Default: true.
    causes: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Scores {
    /// Every legal move, the best first, as `{san, uci, loss, chances, eval, judgement, cause, line}`.
    /// `loss` is the points of winning chances that it loses beside the best move, from 0 to 100.
    #[cfg_attr(test, schema(value_type = Vec<Object>))]
    moves: Vec<ScoredMove>,
}

impl ScoreMoves {
    pub async fn scores(self, arena: &Arena) -> Result<Scores, ApiError> {
        let Self { id, token, fen, chess960, moves, nodes, causes } = self;
        let subject = Subject { id, token, fen, chess960, moves, nodes };
        let nodes = subject.nodes_or(Coach::SCORING_NODES)?;
        let (game, helped) = subject.game(arena).await?;
        let score = move |engine| match causes.unwrap_or(true) {
            true => Coach::new(engine).score_moves(game.positions(), nodes),
            false => Coach::new(engine).score_moves_without_causes(game.positions(), nodes),
        };
        Ok(Scores { moves: arena.ask_coach(helped, score).await? })
    }
}

impl Call for ScoreMoves {
    const NAME: &str = "score_moves";
    const DESCRIPTION: &str = "Score every legal move against the best one, in your game (`id` and \
        `token`) or any position (`fen`, `moves`). Returns `moves`, the best first, each with its \
        `loss` of winning chances from 0 to 100, a `judgement`, and for a fault its `cause`.";
    const NEEDS_ADMIN: bool = true;

    async fn answer(self, arena: &Arena) -> Result<Value, ApiError> {
        Ok(json!(self.scores(arena).await?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits;

    #[test]
    fn the_schema_states_the_nodes_that_are_used() {
        let words = ScoreMoves::tool().input_schema["properties"]["nodes"].to_string();
        let (usual, most) = (Coach::SCORING_NODES, limits::SEARCH_NODES);
        assert!(words.contains(&format!("Default: {usual}. At most {most}.")), "{words}");
    }
}
