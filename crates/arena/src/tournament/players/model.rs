//! A language model. Each turn is a conversation of its own, which its refusals extend.

use std::time::{Duration, Instant};

use kibitzer_rules::RefusalCode;
use serde::Serialize;
use serde_json::{Map, Value, json};
use tokio::task::spawn_blocking;

use super::endpoint::{Endpoint, Outage};
use super::prompts::{Prompts, Scene};
use super::reply::action_in;
use super::{Answer, Trouble, Turn};
use crate::json::word;
use crate::limits;
use crate::store::results::{self, Reply};
use crate::tournament::Progress;

const FIRST_BACKOFF: Duration = Duration::from_millis(500);
const LONGEST_BACKOFF: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub struct Model {
    pub name: String,
    pub endpoint: Endpoint,
    pub prompts: Prompts,
    pub parameters: Map<String, Value>,
    /// How long an outage is sat out before the model's games are paused.
    pub patience: Duration,
}

#[derive(Default)]
pub struct Conversation {
    messages: Vec<Message>,
    cut_offs: u32,
}

#[derive(Serialize)]
struct Message {
    role: &'static str,
    content: String,
}

impl Conversation {
    /// The answer, and the milliseconds of the request that gave it. Outages cost no time.
    pub async fn answer(
        &mut self,
        model: &Model,
        turn: &Turn<'_>,
    ) -> (Result<Answer, Trouble>, u64) {
        match self.converse(model, turn).await {
            Ok((answer, spent)) => (Ok(answer), spent),
            Err(trouble) => (Err(trouble), 0),
        }
    }

    async fn converse(&mut self, model: &Model, turn: &Turn<'_>) -> Result<(Answer, u64), Trouble> {
        if let Some(refusal) = turn.refusal.filter(|_| !self.messages.is_empty()) {
            self.say("user", model.render("retry", turn, &refusal.message)?);
        } else {
            *self = Self::default();
            self.say("system", model.render("system", turn, "")?);
            self.say("user", model.render("prompt", turn, "")?);
            // A run that was stopped in this turn has left these.
            for (text, refusal) in turn.table.refused_this_turn() {
                if refusal.code != RefusalCode::Unreadable {
                    self.say("assistant", format!("Move: {text}"));
                }
                self.say("user", model.render("retry", turn, &refusal.message)?);
            }
        }
        loop {
            let Reply { text, finish_reason, latency_ms, .. } =
                model.ask(&self.messages, turn).await?;
            let is_cut_off = finish_reason.as_deref() == Some("length");
            // A reply may have megabytes, and other games' clocks are running.
            let position = *turn.table.game.position();
            let read = spawn_blocking(move || (action_in(&text, is_cut_off, &position), text));
            let (action, text) = read.await.map_err(|error| Trouble::Pauses(error.to_string()))?;

            let answer = match action {
                Ok(action) => {
                    // A small model that sees its whole refused reply only says it again.
                    self.say(
                        "assistant",
                        format!("Move: {}", action.r#move.clone().unwrap_or(word(action.kind))),
                    );
                    Answer::Actions(vec![action])
                }
                Err(why) if is_cut_off && self.cut_offs < limits::FORGIVEN_CUT_OFFS => {
                    self.cut_offs += 1;
                    self.say("user", model.render("retry", turn, why)?);
                    continue;
                }
                Err(why) => Answer::Babble { text, why: why.into() },
            };
            return Ok((answer, latency_ms));
        }
    }

    /// Some chat templates insist that the roles take turns.
    fn say(&mut self, role: &'static str, text: String) {
        match self.messages.last_mut() {
            Some(last) if last.role == role => last.content += &format!("\n\n{text}"),
            _ if text.is_empty() => {}
            _ => self.messages.push(Message { role, content: text }),
        }
    }
}

impl Model {
    fn render(&self, template: &str, turn: &Turn<'_>, error: &str) -> Result<String, Trouble> {
        let Turn { table, color, .. } = *turn;
        let scene = Scene {
            game: &table.game,
            sees_legal_moves: table.terms.seats[color].sees_legal_moves,
            left_ms: table.game.time_left(table.time).map(|left| left[color]),
            error,
        };
        self.prompts.render(template, &scene).map_err(Trouble::Pauses)
    }

    /// A reply with words in it, asked for again and again through an outage.
    async fn ask(&self, messages: &[Message], turn: &Turn<'_>) -> Result<Reply, Trouble> {
        let mut body = json!(self.parameters);
        (body["model"], body["messages"]) = (json!(self.name), json!(messages));
        let (mut since, mut backoff, mut empty_replies) = (None, FIRST_BACKOFF, 0);
        loop {
            let outage = match self.request(&body, turn).await? {
                Ok(reply) => match unusable(&reply) {
                    None => return Ok(reply),
                    Some(cause) => {
                        empty_replies += 1;
                        Outage {
                            may_pass: empty_replies < limits::EMPTY_REPLIES,
                            is_of_prompt: true,
                            ..Outage::passing(cause)
                        }
                    }
                },
                Err(outage) => outage,
            };
            let wait = outage
                .retry_after
                .unwrap_or_default()
                .max(backoff.mul_f64(1.0 - fastrand::f64() / 4.0));
            let waited = since.get_or_insert_with(Instant::now).elapsed();
            if !outage.may_pass || waited.saturating_add(wait) > self.patience {
                let trouble =
                    if outage.is_of_prompt { Trouble::Postpones } else { Trouble::Pauses };
                return Err(trouble(outage.cause));
            }
            let name = &turn.table.terms.seats[turn.color].name;
            (turn.report)(Progress::Note(format!(
                "{name} is asked again in {wait:.1?}: {}",
                outage.cause
            )));
            tokio::time::sleep(wait).await;
            backoff = LONGEST_BACKOFF.min(backoff * 2);
        }
    }

    /// Every reply is stored, since every reply is paid for.
    async fn request(
        &self,
        body: &Value,
        turn: &Turn<'_>,
    ) -> Result<Result<Reply, Outage>, Trouble> {
        let (endpoint, body) = (self.endpoint.clone(), body.clone());
        let answer = spawn_blocking(move || endpoint.complete(&body)).await;
        let answer = answer.map_err(|error| Trouble::Pauses(error.to_string()))?;
        if let Ok(reply) = answer.as_ref().cloned() {
            let place = (turn.table.id, turn.color, turn.table.ply());
            let stored =
                turn.arena.write(move |desk| Ok(results::add_reply(&desk.db, place, &reply)?));
            stored.await.map_err(Trouble::Arena)?;
        }
        Ok(answer)
    }
}

/// Why a reply is not the model's answer.
fn unusable(reply: &Reply) -> Option<&'static str> {
    let is_empty = reply.text.trim().is_empty();
    match reply.finish_reason.as_deref() {
        Some("content_filter") => Some("the endpoint's content filter withheld the reply"),
        Some("error" | "abort" | "insufficient_system_resource") => {
            Some("the endpoint broke off its reply")
        }
        Some("length") if is_empty => {
            Some("the token limit ended the reply before it began; raise it in `parameters`")
        }
        _ => is_empty.then_some("the reply was empty"),
    }
}
