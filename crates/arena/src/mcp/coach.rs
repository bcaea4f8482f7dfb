//! The tools that ask the engine and the coach.

use kibitzer_coach::{Coach, Explanation};
use kibitzer_engine::{Engine, Limits};
use kibitzer_rules::pgn::{Reader, Record};
use kibitzer_rules::{Color, Game, Position, Refusal, Start, split_moves};
use rmcp::schemars::{self, JsonSchema};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Call;
use super::play::WrittenId;
use crate::error::{ApiError, ArenaCode};
use crate::game::TokenHash;
use crate::json::from_value;
use crate::referee::Helped;
use crate::{Arena, limits};

/// The position that a question is about.
#[derive(Deserialize, JsonSchema)]
pub struct Subject {
    /// With `token`: start from your game's position. You are then rated as coached in that game.
    #[serde(alias = "gameId", alias = "game_id")]
    pub id: Option<WrittenId>,
    /// Your seat's token.
    pub token: Option<String>,
    /// Or start from this position. Default: the initial one. Asking about your own live game's
    /// position may also count as coaching.
    pub fen: Option<String>,
    /// Whether `fen` is Chess960. Default: as its castling rights show.
    pub chess960: Option<bool>,
    /// Moves to play first, as in "e4 e5 Nf3". They change no game.
    pub moves: Option<String>,
    /// How many positions to search. Default: 400000, under a second. At most 5000000.
    #[schemars(range(min = 1))]
    pub nodes: Option<u64>,
}

impl Subject {
    async fn resolve(self, arena: &Arena) -> Result<(Game, Limits, Helped), ApiError> {
        let limits = Limits::default().nodes(self.nodes_or(Coach::USUAL_NODES)?);
        self.game(arena).await.map(|(game, helped)| (game, limits, helped))
    }

    pub fn nodes_or(&self, usual: u64) -> Result<u64, ApiError> {
        bounded("nodes", self.nodes, usual, limits::SEARCH_NODES)
    }

    pub async fn game(self, arena: &Arena) -> Result<(Game, Helped), ApiError> {
        let (mut game, seat) = match (self.id, self.token, self.fen) {
            (Some(id), Some(token), None) => {
                let (game, seat) = arena.seated_game(id.read()?, TokenHash::of(&token)).await?;
                (game, Some(seat))
            }
            (None, None, fen) => {
                let fen = fen.unwrap_or_else(|| Position::initial().fen());
                (Game::new(Start::read(&fen, self.chess960).map_err(Refusal::from)?), None)
            }
            _ => return Err(ApiError::malformed("Give either `id` and `token`, or `fen`.")),
        };
        for text in split_moves(self.moves.as_deref().unwrap_or_default()) {
            game.play(text)?;
        }
        let helped = match seat {
            Some(seat) => seat,
            None => arena.helped_by(&[*game.start().position(), *game.position()]).await?,
        };
        Ok((game, helped))
    }
}

/// The subject is first read alone, since serde cannot name a wrong field once it is flattened.
fn with_subject<T: Call>(arguments: Value) -> Result<T, ApiError> {
    from_value::<Subject>(arguments.clone())?;
    from_value(arguments)
}

fn bounded(field: &str, asked: Option<u64>, usual: u64, most: u64) -> Result<u64, ApiError> {
    let rule = format!("{field}: expected a number from 1 to {most}.");
    match asked.unwrap_or(usual) {
        0 => Err(ApiError::malformed(rule)),
        number if number <= most => Ok(number),
        _ => Err(ArenaCode::TooLarge.because(rule)),
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Analyse {
    #[serde(flatten)]
    subject: Subject,
    /// How many lines to give, each with another first move. Default: 1. At most 10.
    #[schemars(range(min = 1, max = 10))]
    lines: Option<u64>,
}

impl Call for Analyse {
    const NAME: &str = "analyse";
    const DESCRIPTION: &str = "Ask the engine for the best lines in a position: your game's (`id` \
        and `token`) or any other (`fen`, `moves`). Each line has its moves in `san` and `uci`, and \
        an `eval` from White's side: `cp` in hundredths of a pawn, or `mate` in moves.";
    const NEEDS_ADMIN: bool = true;

    fn read(arguments: Value) -> Result<Self, ApiError> {
        with_subject(arguments)
    }

    async fn answer(self, arena: &Arena) -> Result<Value, ApiError> {
        let lines = bounded("lines", self.lines, 1, limits::SEARCH_LINES)? as usize;
        let (game, limits, helped) = self.subject.resolve(arena).await?;
        let analyse =
            move |mut it: Engine| Ok(json!(it.analyse(&game, limits, lines).report(&game)));
        arena.ask_coach(helped, analyse).await
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Explain {
    #[serde(flatten)]
    subject: Subject,
    /// The move to judge, in SAN or UCI. It is not played. Default: the best move.
    r#move: Option<String>,
}

impl Call for Explain {
    const NAME: &str = "explain";
    const DESCRIPTION: &str = "Ask the coach why a move is good, bad or illegal, in your game (`id` \
        and `token`) or any position (`fen`, `moves`). Returns a `judgement`, a `summary`, \
        `reasons`, the `best` move, tactical `motifs`, the opponent's `threat` and a `plan`.";
    const NEEDS_ADMIN: bool = true;

    fn read(arguments: Value) -> Result<Self, ApiError> {
        with_subject(arguments)
    }

    async fn answer(self, arena: &Arena) -> Result<Value, ApiError> {
        let (game, limits, helped) = self.subject.resolve(arena).await?;
        let advise = move |it| Coach::new(it).advise(&game, self.r#move.as_deref(), None, limits);
        Ok(json!(arena.ask_coach(helped, advise).await?))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Castling {
    #[serde(flatten)]
    subject: Subject,
    /// "w" or "b". Default: the side to move.
    #[schemars(with = "Option<String>", extend("enum" = ["w", "b"]))]
    color: Option<Color>,
    /// An attempt at castling to judge, such as O-O. Given any other move, the report is on the
    /// position after it. Neither changes a game.
    r#move: Option<String>,
}

impl Call for Castling {
    const NAME: &str = "castling";
    const DESCRIPTION: &str = "Ask the coach about castling, in your game (`id` and `token`) or any \
        position (`fen`, `moves`). For `kingside` and `queenside` it gives the `right`, the \
        `legality` now with each condition, and an `assessment` of whether it is wise.";
    const NEEDS_ADMIN: bool = true;

    fn read(arguments: Value) -> Result<Self, ApiError> {
        with_subject(arguments)
    }

    async fn answer(self, arena: &Arena) -> Result<Value, ApiError> {
        let (game, limits, helped) = self.subject.resolve(arena).await?;
        let color = self.color.unwrap_or(game.position().turn());
        let report =
            move |it| Coach::new(it).castling(&game, color, self.r#move.as_deref(), limits);
        Ok(json!(arena.ask_coach(helped, report).await?))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Review {
    /// The id of a finished game.
    #[serde(alias = "gameId", alias = "game_id")]
    id: Option<WrittenId>,
    /// Needed only for your own unfinished game, in which you are then rated as coached.
    token: Option<String>,
    /// Or one game as PGN.
    pgn: Option<String>,
    /// How many positions to search for the average move. Default: 80000. At most 200000.
    #[schemars(range(min = 1))]
    nodes: Option<u64>,
}

impl Call for Review {
    const NAME: &str = "review";
    const DESCRIPTION: &str = "Have a whole game reviewed, by its `id` or as `pgn`. Returns each \
        side's `accuracy` in percent, the game's `story`, a `judgement`, `cause` and `summary` for \
        each of its `moves`, and `turningPoints` and `leftBook` as places in that list. It takes a \
        few seconds.";
    const NEEDS_ADMIN: bool = true;

    async fn answer(self, arena: &Arena) -> Result<Value, ApiError> {
        let nodes = bounded("nodes", self.nodes, Coach::REVIEW_NODES, limits::REVIEW_NODES)?;
        let limits = Limits::default().nodes(nodes);
        let (record, helped) = self.record(arena).await?;
        if record.mainline().count() > limits::REVIEW_PLIES {
            let most = limits::REVIEW_PLIES;
            return Err(
                ArenaCode::TooLarge.because(format!("A review takes at most {most} half-moves."))
            );
        }
        let review = move |engine| Ok(Coach::new(engine).review(&record, limits, |_, _| {}));
        let review = arena.ask_coach(helped, review).await?;
        // Whole explanations would fill a model's context; `explain` gives any one of them.
        let brief = |it: &Explanation| {
            json!({ "san": it.san, "uci": it.uci, "color": it.color, "eval": it.eval,
                "best": it.best, "judgement": it.judgement, "cause": it.cause, "book": it.book,
                "summary": it.summary })
        };
        let moves = Vec::from_iter(review.moves.iter().map(brief));
        Ok(json!({ "accuracy": review.accuracy, "story": review.story_text(), "moves": moves,
            "turningPoints": review.turning_points, "leftBook": review.left_book }))
    }
}

impl Review {
    async fn record(&self, arena: &Arena) -> Result<(Record, Helped), ApiError> {
        match (&self.id, &self.token, &self.pgn) {
            (Some(id), Some(token), None) => {
                let (game, helped) = arena.seated_game(id.read()?, TokenHash::of(token)).await?;
                Ok((Record::from(&game), helped))
            }
            (Some(id), None, None) => match arena.game(id.read()?).await? {
                game if game.turn().is_none() => Ok((Record::from(&game.chess), Helped::default())),
                _ => {
                    Err(ApiError::malformed("That game goes on. Give your `token`, or let it end."))
                }
            },
            (None, None, Some(pgn)) => {
                let mut games = Reader::new(pgn.as_bytes());
                let (Some(record), None) = (games.next(), games.next()) else {
                    return Err(ApiError::malformed("pgn: expected exactly one game."));
                };
                let record = record.map_err(Refusal::from)?;
                let last = record.mainline().last().map(|node| record.position(node.id()));
                let helped = arena.helped_by(last.as_slice()).await?;
                Ok((record, helped))
            }
            _ => Err(ApiError::malformed("Give either `id` or `pgn`.")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_schemas_state_the_nodes_that_are_used() {
        for (tool, usual, most) in [
            (Explain::tool(), Coach::USUAL_NODES, limits::SEARCH_NODES),
            (Review::tool(), Coach::REVIEW_NODES, limits::REVIEW_NODES),
        ] {
            let words = tool.input_schema["properties"]["nodes"].to_string();
            let numbers = words.split([' ', ',', '.']).filter_map(|word| word.parse().ok());
            assert_eq!(Vec::<u64>::from_iter(numbers), [usual, most]);
        }
    }
}
