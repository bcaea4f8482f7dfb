//! The requests to models as lines of JSON. `docs/tournaments.md` describes the columns.

use std::collections::BTreeMap;
use std::io::Write;

use jiff::Timestamp;
use kibitzer_coach::{Cause, Judgement};
use kibitzer_rules::{Color, GameResult};
use serde::Serialize;
use serde_json::{Value, json};

use crate::game::{ArenaGame, GameId};
use crate::store::{RequestStatus, Store, StoredRequest, Tokens, Verdict};

/// Every row has every column, and they are named as Python's users name them.
#[derive(Serialize)]
struct Row<'a> {
    game: GameId,
    round: Option<u32>,
    puzzle: Option<&'a str>,
    ply: usize,
    attempt: usize,
    player: &'a str,
    color: Color,
    opponent: Option<&'a str>,
    fen: String,
    messages: Option<&'a Value>,
    parameters: Option<&'a Value>,
    reasoning: Option<&'a str>,
    reply: Option<&'a str>,
    status: Option<RequestStatus>,
    r#move: Option<&'a str>,
    san: Option<&'a str>,
    uci: Option<String>,
    refusal: Option<&'a Value>,
    error: Option<&'a str>,
    model: Option<&'a str>,
    finish_reason: Option<&'a str>,
    usage: Value,
    #[serde(flatten)]
    tokens: Tokens,
    latency_ms: u64,
    cost: Option<f64>,
    loss: Option<f64>,
    judgement: Option<Judgement>,
    cause: Option<Cause>,
    best: Option<&'a str>,
    explanation: Option<&'a str>,
    result: Option<GameResult>,
    solved: Option<bool>,
    answered_at: Option<String>,
}

pub fn write(
    store: &Store,
    (id, is_solved): (GameId, bool),
    player_settings: &BTreeMap<String, Value>,
    file: &mut impl Write,
) -> anyhow::Result<()> {
    let requests = store.requests(id)?;
    if requests.is_empty() {
        return Ok(());
    }
    let (game, verdicts) = (store.load_game(id)?, store.verdicts(id)?);
    for turn in requests.chunk_by(|a, b| a.ply == b.ply) {
        for (attempt, request) in (1..).zip(turn) {
            let settings = player_settings.get(&game.terms.seats[request.color].name);
            let parameters = settings.and_then(|it| it.get("parameters"));
            let line = line((&game, is_solved), &verdicts, (attempt, request), parameters)?;
            writeln!(file, "{line}")?;
        }
    }
    Ok(())
}

fn line(
    (game, is_solved): (&ArenaGame, bool),
    verdicts: &[Verdict],
    (attempt, stored): (usize, &StoredRequest),
    parameters: Option<&Value>,
) -> anyhow::Result<String> {
    let (&StoredRequest { color, ply, at, ref request }, terms) = (stored, &game.terms);
    let position = game.chess.positions().get(ply);
    let position =
        position.ok_or_else(|| crate::store::damaged(game.id, "A request has no position."))?;
    let is_accepted = request.status == Some(RequestStatus::Accepted);
    let played = game.chess.moves().get(ply).filter(|_| is_accepted).map(|played| played.mv);
    let verdict = verdicts.iter().find(|it| it.ply == ply && played.is_some());
    let (reply, puzzle, san) =
        (&request.reply, terms.puzzle.as_ref(), played.map(|mv| position.san(mv)));
    let (Tokens { prompt_tokens, completion_tokens, .. }, outcome) =
        (reply.tokens, game.chess.outcome());
    let counted = json!({ "prompt_tokens": prompt_tokens, "completion_tokens": completion_tokens });
    let at = at.and_then(|ms| Timestamp::from_millisecond(ms as i64).ok());
    Ok(serde_json::to_string(&Row {
        game: game.id,
        round: terms.slot.as_ref().map(|slot| slot.round).filter(|_| puzzle.is_none()),
        puzzle: puzzle.map(|puzzle| &*puzzle.id),
        ply,
        attempt,
        player: &terms.seats[color].name,
        color,
        opponent: puzzle.is_none().then_some(&terms.seats[!color].name),
        fen: position.fen(),
        messages: request.messages.as_ref(),
        parameters,
        reasoning: reply.reasoning.as_deref(),
        reply: (request.error.is_none() || !reply.text.is_empty()).then_some(&reply.text),
        status: request.status,
        r#move: request.action.as_deref().or(san.as_deref()),
        san: san.as_deref(),
        uci: played.map(|mv| position.uci(mv)),
        refusal: request.refusal.as_ref(),
        error: request.error.as_deref(),
        model: reply.model.as_deref(),
        finish_reason: reply.finish_reason.as_deref(),
        usage: reply.usage.clone().unwrap_or(counted),
        tokens: reply.tokens,
        latency_ms: reply.latency_ms,
        cost: request.cost,
        loss: verdict.map(Verdict::loss),
        judgement: verdict.map(|it| it.judgement),
        cause: verdict.and_then(|it| it.cause),
        best: verdict.map(|it| &*it.best),
        explanation: verdict.and_then(|it| it.summary.as_deref()),
        result: outcome.map(|outcome| outcome.result).filter(|_| puzzle.is_none()),
        solved: puzzle.and(outcome).map(|_| is_solved),
        answered_at: at.map(|at| format!("{at:.3}")),
    })?)
}
