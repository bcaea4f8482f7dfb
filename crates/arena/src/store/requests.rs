//! The requests to language models, with their replies and what they cost.

use kibitzer_rules::Color;
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Json, Store, Word, wall_time};
use crate::game::GameId;

/// One request to a language model, and what came of it. Databases of versions 1 and 2 kept only
/// the reply's text, its end, two kinds of tokens and the latency.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// Its row, once it has one.
    pub id: Option<i64>,
    pub messages: Option<Value>,
    pub reply: Reply,
    /// In dollars.
    pub cost: Option<f64>,
    /// What a budget counts while the cost is not known.
    pub reserved: Option<f64>,
    pub status: Option<RequestStatus>,
    /// The move as the model wrote it, or the type of another action.
    pub action: Option<String>,
    /// `{code, message, ...}`
    pub refusal: Option<Value>,
    /// Why there was no reply.
    pub error: Option<String>,
}

/// What a request counts for in a budget, in dollars.
#[derive(Clone, Copy, Debug)]
pub enum Charge {
    Known(f64),
    AtMost(f64),
    Unknown,
}

impl Request {
    /// None for an error that nothing was set aside for.
    pub fn charge(&self) -> Option<Charge> {
        // A free error says nothing of what a reply costs.
        let cost = self.cost.filter(|&cost| cost > 0.0 || self.error.is_none());
        let bounded = cost.map(Charge::Known).or(self.reserved.map(Charge::AtMost));
        bounded.or(self.error.is_none().then_some(Charge::Unknown))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RequestStatus {
    Accepted,
    /// The referee refused the action, as for an illegal move.
    Refused,
    /// A format failure.
    Unread,
    /// The reply was cut off, withheld or empty.
    Unfinished,
    /// The endpoint gave an error, or nothing.
    Failed,
}

/// One answer of a language model.
#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub text: String,
    pub reasoning: Option<String>,
    /// The model that answered, which a gateway may choose.
    pub model: Option<String>,
    pub finish_reason: Option<String>,
    /// The provider's own account, whole.
    pub usage: Option<Value>,
    pub tokens: Tokens,
    /// What the provider says that it charges, in dollars.
    pub billed: Option<f64>,
    pub latency_ms: u64,
}

/// Cached and cache-write tokens are among the prompt's, and reasoning among the completion's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tokens {
    pub prompt_tokens: Option<u32>,
    pub completion_tokens: Option<u32>,
    pub reasoning_tokens: Option<u32>,
    pub cached_tokens: Option<u32>,
    pub cache_write_tokens: Option<u32>,
}

/// A request at its place in a game.
#[derive(Debug)]
pub struct StoredRequest {
    pub color: Color,
    pub ply: usize,
    /// Milliseconds since 1970.
    pub at: Option<u64>,
    pub request: Request,
}

impl Store {
    /// Adds it, or replaces what was stored of it. Returns its `id`.
    pub fn put_request(
        &self,
        (id, color, ply): (GameId, Color, usize),
        request: &Request,
    ) -> rusqlite::Result<i64> {
        let Request { messages, reply, cost, reserved, status, action, refusal, error, .. } =
            request;
        let sql =
            "REPLACE INTO requests VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)";
        let values = params![
            request.id,
            id,
            Word(color),
            ply,
            wall_time(),
            messages.as_ref().map(Json),
            reply.text,
            reply.reasoning,
            reply.model,
            reply.finish_reason,
            reply.usage.as_ref().map(Json),
            reply.tokens.prompt_tokens,
            reply.tokens.completion_tokens,
            reply.tokens.reasoning_tokens,
            reply.tokens.cached_tokens,
            reply.tokens.cache_write_tokens,
            reply.latency_ms,
            reply.billed,
            cost,
            status.map(Word),
            action,
            refusal.as_ref().map(Json),
            refusal.as_ref().and_then(|it| it["code"].as_str()),
            error,
            reserved,
        ];
        self.db.prepare_cached(sql)?.insert(values)
    }

    /// The oldest first.
    pub fn requests(&self, id: GameId) -> rusqlite::Result<Vec<StoredRequest>> {
        let sql = "SELECT * FROM requests WHERE game = ? ORDER BY id";
        self.db.prepare_cached(sql)?.query_map([id], stored_request)?.collect()
    }

    pub fn has_requests(&self, id: GameId) -> rusqlite::Result<bool> {
        self.db.prepare_cached("SELECT 1 FROM requests WHERE game = ?")?.exists([id])
    }

    /// Gives a seat's requests that no provider billed the cost that `price` finds, if it finds one.
    /// Returns what each counts for in a budget.
    pub fn reprice(
        &self,
        (id, color): (GameId, Color),
        price: impl Fn(Tokens) -> Option<f64>,
    ) -> rusqlite::Result<Vec<Charge>> {
        let mut charges = Vec::new();
        for StoredRequest { mut request, .. } in
            self.requests(id)?.into_iter().filter(|it| it.color == color)
        {
            let cost = request.reply.billed.or(price(request.reply.tokens)).or(request.cost);
            if cost != std::mem::replace(&mut request.cost, cost) {
                let sql = "UPDATE requests SET cost = ? WHERE id = ?";
                self.db.prepare_cached(sql)?.execute(params![cost, request.id])?;
            }
            charges.extend(request.charge());
        }
        Ok(charges)
    }

    /// For each game of the tournaments with this name: its requests, and the most that they cost.
    pub fn spending_of(&self, tournament: &str) -> rusqlite::Result<Vec<(GameId, u32, f64)>> {
        let sql = "SELECT game, count(*), total(ifnull(cost, reserved)) FROM requests
                   JOIN games ON games.id = game WHERE tournament = ? GROUP BY game";
        self.db.prepare(sql)?.query_map([tournament], |row| row.try_into())?.collect()
    }
}

fn tokens(row: &Row) -> rusqlite::Result<Tokens> {
    Ok(Tokens {
        prompt_tokens: row.get("prompt_tokens")?,
        completion_tokens: row.get("completion_tokens")?,
        reasoning_tokens: row.get("reasoning_tokens")?,
        cached_tokens: row.get("cached_tokens")?,
        cache_write_tokens: row.get("cache_write_tokens")?,
    })
}

fn stored_request(row: &Row) -> rusqlite::Result<StoredRequest> {
    let json = |column| row.get(column).map(|it: Option<Json<Value>>| it.map(|Json(value)| value));
    let reply = Reply {
        text: row.get("text")?,
        reasoning: row.get("reasoning")?,
        model: row.get("model")?,
        finish_reason: row.get("finish_reason")?,
        usage: json("usage")?,
        tokens: tokens(row)?,
        billed: row.get("billed")?,
        latency_ms: row.get("latency_ms")?,
    };
    let request = Request {
        id: row.get("id")?,
        reserved: row.get("reserved")?,
        messages: json("messages")?,
        reply,
        cost: row.get("cost")?,
        status: row.get::<_, Option<Word<_>>>("status")?.map(|Word(status)| status),
        action: row.get("move")?,
        refusal: json("refusal")?,
        error: row.get("error")?,
    };
    let Word(color) = row.get("color")?;
    Ok(StoredRequest { color, ply: row.get("ply")?, at: row.get("at")?, request })
}
