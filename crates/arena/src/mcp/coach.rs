//! The tools that ask the engine and the coach.

use kibitzer_coach::{Coach, Explanation};
use kibitzer_engine::Limits;
use kibitzer_rules::pgn::{Reader, Record};
use kibitzer_rules::{Color, Game, Refusal, Start, split_moves};
use rmcp::schemars::{self, JsonSchema};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Call;
use super::play::WrittenId;
use crate::fault::{ArenaCode, Fault};
use crate::protocol::TokenHash;
use crate::{Arena, limits};

const USUAL_NODES: u64 = 200_000;

/// The position that a question is about.
#[derive(Deserialize, JsonSchema)]
struct Subject {
    /// With `token`: start from your game's position. You are then rated as coached in that game.
    #[serde(alias = "gameId", alias = "game_id")]
    id: Option<WrittenId>,
    /// Your seat's token.
    token: Option<String>,
    /// Or start from this position. Default: the initial one. Asking about a live game's position
    /// also counts as coaching.
    fen: Option<String>,
    /// Whether `fen` is Chess960.
    chess960: Option<bool>,
    /// Moves to play first, as in "e4 e5 Nf3". They change no game.
    moves: Option<String>,
    /// How many positions to search. Default: 200000, well under a second. At most 5000000.
    nodes: Option<u64>,
}

impl Subject {
    async fn resolve(self, arena: &Arena) -> Result<(Game, Limits), Fault> {
        let limits = effort(self.nodes, USUAL_NODES, limits::SEARCH_NODES)?;
        let seat = self.id.as_ref().map(WrittenId::read).transpose()?;
        let mut game = match (seat, self.token, self.fen) {
            (Some(id), Some(token), None) => arena.coached_game(id, TokenHash::of(&token)).await?,
            (None, None, fen) => {
                let fen = fen.unwrap_or_else(|| Start::default().position().fen());
                let start = Start::from_fen(&fen, self.chess960.unwrap_or(false));
                Game::new(start.map_err(Refusal::from)?)
            }
            _ => return Err(Fault::malformed("Give either `id` and `token`, or `fen`.")),
        };
        for text in split_moves(self.moves.as_deref().unwrap_or_default()) {
            game.play(text)?;
        }
        if seat.is_none() {
            arena.note_help_with(&[*game.start().position(), *game.position()]).await?;
        }
        Ok((game, limits))
    }
}

fn effort(asked: Option<u64>, usual: u64, most: u64) -> Result<Limits, Fault> {
    match asked.unwrap_or(usual) {
        0 => Err(Fault::malformed("nodes: expected a number from 1.")),
        nodes if nodes <= most => Ok(Limits::default().nodes(nodes)),
        _ => Err(ArenaCode::TooLarge.because(format!("nodes: at most {most} are searched."))),
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Analyse {
    #[serde(flatten)]
    subject: Subject,
    /// How many lines to give, each with another first move. Default: 1. At most 10.
    #[schemars(range(min = 1, max = 10))]
    lines: Option<u8>,
}

impl Call for Analyse {
    const NAME: &str = "analyse";
    const DESCRIPTION: &str = "Ask the engine for the best lines in a position: your game's (`id` \
        and `token`) or any other (`fen`, `moves`). Each line has its moves in `san` and `uci`, and \
        an `eval` from White's side: `cp` in hundredths of a pawn, or `mate` in moves.";
    const NEEDS_ADMIN: bool = true;

    async fn answer(self, arena: &Arena) -> Result<Value, Fault> {
        let (lines, most) = (self.lines.unwrap_or(1), limits::SEARCH_LINES);
        if !(1..=most).contains(&lines) {
            return Err(Fault::malformed(format!("lines: expected a number from 1 to {most}.")));
        }
        let (game, limits) = self.subject.resolve(arena).await?;
        arena
            .with_engine(move |mut it| json!(it.analyse(&game, limits, lines.into()).report(&game)))
            .await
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

    async fn answer(self, arena: &Arena) -> Result<Value, Fault> {
        let (game, limits) = self.subject.resolve(arena).await?;
        let advise = move |it| Coach::new(it).advise(&game, self.r#move.as_deref(), None, limits);
        Ok(json!(arena.with_engine(advise).await??))
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Castling {
    #[serde(flatten)]
    subject: Subject,
    /// "w" or "b". Default: the side to move.
    #[schemars(with = "Option<String>")]
    color: Option<Color>,
    /// An attempt to judge, such as O-O. It is not played.
    r#move: Option<String>,
}

impl Call for Castling {
    const NAME: &str = "castling";
    const DESCRIPTION: &str = "Ask the coach about castling, in your game (`id` and `token`) or any \
        position (`fen`, `moves`). For `kingside` and `queenside` it gives the `right`, the \
        `legality` now with each condition, and an `assessment` of whether it is wise.";
    const NEEDS_ADMIN: bool = true;

    async fn answer(self, arena: &Arena) -> Result<Value, Fault> {
        let (game, limits) = self.subject.resolve(arena).await?;
        let color = self.color.unwrap_or(game.position().turn());
        let report =
            move |it| Coach::new(it).castling(&game, color, self.r#move.as_deref(), limits);
        Ok(json!(arena.with_engine(report).await??))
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
    /// How many positions to search for each move. Default: 60000. At most 200000.
    nodes: Option<u64>,
}

impl Call for Review {
    const NAME: &str = "review";
    const DESCRIPTION: &str = "Have a whole game reviewed, by its `id` or as `pgn`. Returns each \
        side's `accuracy` in percent, a `judgement` and `summary` for each of its `moves`, and \
        `turningPoints` as places in that list. It takes a few seconds.";
    const NEEDS_ADMIN: bool = true;

    async fn answer(self, arena: &Arena) -> Result<Value, Fault> {
        let limits = effort(self.nodes, Coach::REVIEW_NODES, limits::REVIEW_NODES)?;
        let record = self.record(arena).await?;
        if record.mainline().count() > limits::REVIEW_PLIES {
            let most = limits::REVIEW_PLIES;
            return Err(ArenaCode::TooLarge.because(format!("A review takes {most} half-moves.")));
        }
        let review = move |engine| Coach::new(engine).review(&record, limits, |_, _| {});
        let review = arena.with_engine(review).await?;
        // Whole explanations would fill a model's context; `explain` gives any one of them.
        let brief = |Explanation { san, uci, color, eval, best, judgement, summary, .. }: &_| {
            json!({ "san": san, "uci": uci, "color": color, "eval": eval, "best": best,
                "judgement": judgement, "summary": summary })
        };
        let moves = Vec::from_iter(review.moves.iter().map(brief));
        Ok(
            json!({ "accuracy": review.accuracy, "moves": moves, "turningPoints": review.turning_points }),
        )
    }
}

impl Review {
    async fn record(&self, arena: &Arena) -> Result<Record, Fault> {
        match (&self.id, &self.token, &self.pgn) {
            (Some(id), Some(token), None) => {
                Ok(Record::from(&arena.coached_game(id.read()?, TokenHash::of(token)).await?))
            }
            (Some(id), None, None) => match arena.table(id.read()?).await? {
                table if table.turn().is_none() => Ok(Record::from(&table.game)),
                _ => Err(Fault::malformed("That game goes on. Give your `token`, or let it end.")),
            },
            (None, None, Some(pgn)) => {
                let mut games = Reader::new(pgn.as_bytes());
                let (Some(record), None) = (games.next(), games.next()) else {
                    return Err(Fault::malformed("pgn: expected exactly one game."));
                };
                let record = record.map_err(Refusal::from)?;
                let last = record.mainline().last().map(|node| record.position(node.id()));
                arena.note_help_with(last.as_slice()).await?;
                Ok(record)
            }
            _ => Err(Fault::malformed("Give either `id` or `pgn`.")),
        }
    }
}
