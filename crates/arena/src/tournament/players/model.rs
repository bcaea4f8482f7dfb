//! A language model. Each turn is a conversation of its own, which its refusals extend.

use std::time::Duration;

use kibitzer_rules::RefusalCode;
use serde::Serialize;
use serde_json::{Map, Value, json};
use tokio::task::spawn_blocking;

use super::endpoint::Endpoint;
use super::outage::Outage;
use super::prompts::{PromptContext, Prompts};
use super::reply::{Unread, action_in};
use super::turn::{Answer, PlayerError, Turn};
use crate::json::word;
use crate::limits;
use crate::store::Reply;
use crate::tournament::progress::Progress;

const FIRST_BACKOFF: Duration = Duration::from_millis(500);
const LONGEST_BACKOFF: Duration = Duration::from_secs(30);
/// The providers' words for a reply that the model itself ended. Any other is not finished.
const FINISHED: [&str; 8] =
    ["stop", "end_turn", "stop_sequence", "eos", "eos_token", "end", "complete", "completed"];
const CUT_OFF: [&str; 5] =
    ["length", "model_length", "max_tokens", "max_output_tokens", "model_context_window_exceeded"];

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
    ) -> (Result<Answer, PlayerError>, u64) {
        match self.converse(model, turn).await {
            Ok((answer, spent)) => (Ok(answer), spent),
            Err(error) => (Err(error), 0),
        }
    }

    async fn converse(
        &mut self,
        model: &Model,
        turn: &Turn<'_>,
    ) -> Result<(Answer, u64), PlayerError> {
        if let Some(refusal) = turn.refusal.filter(|_| !self.messages.is_empty()) {
            self.say("user", model.render("retry", turn, &refusal.message)?);
        } else {
            *self = Self::default();
            self.say("system", model.render("system", turn, "")?);
            self.say("user", model.render("prompt", turn, "")?);
            // A run that was stopped in this turn has left these.
            for (text, refusal) in turn.game.refused_this_turn() {
                if refusal.code != RefusalCode::Unreadable {
                    self.say("assistant", format!("Move: {text}"));
                }
                self.say("user", model.render("retry", turn, &refusal.message)?);
            }
        }
        for _ in 0..limits::UNFINISHED_REPLIES {
            let reply = model.ask(&self.messages, turn).await?;
            let (position, spent) = (*turn.game.chess.position(), reply.latency_ms);
            // A reply may have megabytes, and other games' clocks are running.
            let read = spawn_blocking(move || match has_reason(&reply, &CUT_OFF) {
                true => Err(Unread::CutOff),
                // Where no reason is given for its end, only a move shows that a reply is whole.
                false if !has_reason(&reply, &FINISHED) => {
                    action_in(&reply.text, &position).or(Err(Unread::CutOff))
                }
                false => action_in(&reply.text, &position),
            });
            match read.await.map_err(|error| PlayerError::Pauses(error.to_string()))? {
                Ok(action) => {
                    // A small model that sees its whole refused reply only says it again.
                    let said = action.r#move.clone().unwrap_or(word(action.kind));
                    self.say("assistant", format!("Move: {said}"));
                    return Ok((Answer::Actions(vec![action]), spent));
                }
                Err(why @ Unread::CutOff) => {
                    self.say("user", model.render("retry", turn, &why.to_string())?);
                }
                Err(why) => return Ok((Answer::FormatFailure(why.to_string()), spent)),
            }
        }
        let cause = "its replies end before they give a move, as at the token limit; raise it in `parameters`";
        Err(PlayerError::Postpones(cause.into()))
    }

    /// Some chat templates insist that the roles take turns.
    fn say(&mut self, role: &'static str, text: String) {
        match self.messages.last_mut() {
            Some(last) if last.role == role && last.content.ends_with(&text) => {}
            Some(last) if last.role == role => last.content += &format!("\n\n{text}"),
            _ if text.is_empty() => {}
            _ => self.messages.push(Message { role, content: text }),
        }
    }
}

impl Model {
    fn render(&self, template: &str, turn: &Turn<'_>, error: &str) -> Result<String, PlayerError> {
        let Turn { game, color, .. } = *turn;
        let context = PromptContext {
            game: &game.chess,
            sees_legal_moves: game.terms.seats[color].sees_legal_moves,
            left_ms: game.chess.time_left(game.time).map(|left| left[color]),
            error,
        };
        self.prompts.render(template, &context).map_err(PlayerError::Pauses)
    }

    /// A reply that the model or its token limit ended, asked for again and again through an outage.
    async fn ask(&self, messages: &[Message], turn: &Turn<'_>) -> Result<Reply, PlayerError> {
        let mut body = json!(self.parameters);
        (body["model"], body["messages"]) = (json!(self.name), json!(messages));
        let (mut waited, mut backoff, mut unusable_replies) = (None, FIRST_BACKOFF, 0);
        loop {
            let (answer, spent) = self.endpoint.complete(&body).await;
            let outage = match answer {
                Ok(reply) => {
                    store(&reply, turn).await?;
                    let Some(cause) = unusable(&reply) else { return Ok(reply) };
                    unusable_replies += 1;
                    let may_pass = unusable_replies < limits::UNFINISHED_REPLIES;
                    Outage { may_pass, is_of_prompt: true, ..Outage::passing(cause) }
                }
                Err(outage) => outage,
            };
            let jittered = backoff.mul_f64(1.0 - fastrand::f64() / 4.0);
            let wait = outage.retry_after.unwrap_or_default().max(jittered);
            // Patience begins with the first failure.
            let total =
                waited.map_or(Duration::ZERO, |it: Duration| it + spent).saturating_add(wait);
            if !outage.may_pass || total > self.patience {
                let error =
                    if outage.is_of_prompt { PlayerError::Postpones } else { PlayerError::Pauses };
                return Err(error(outage.cause));
            }
            let name = &turn.game.terms.seats[turn.color].name;
            (turn.report)(Progress::Note(format!(
                "{name} is asked again in {wait:.1?}: {}",
                outage.cause
            )));
            tokio::time::sleep(wait).await;
            (waited, backoff) = (Some(total), LONGEST_BACKOFF.min(backoff * 2));
        }
    }
}

/// Every reply is stored, since every reply is paid for.
async fn store(reply: &Reply, turn: &Turn<'_>) -> Result<(), PlayerError> {
    let (place, reply) = ((turn.game.id, turn.color, turn.game.ply()), reply.clone());
    let stored = turn.arena.write(move |writer| Ok(writer.store.add_reply(place, &reply)?));
    stored.await.map_err(PlayerError::Arena)
}

fn has_reason(reply: &Reply, reasons: &[&str]) -> bool {
    let given = reply.finish_reason.as_deref().unwrap_or_default();
    reasons.iter().any(|reason| reason.eq_ignore_ascii_case(given))
}

/// Why a reply is not the model's answer. Some local servers give no reason for any reply's end.
fn unusable(reply: &Reply) -> Option<String> {
    match reply.finish_reason.as_deref() {
        _ if has_reason(reply, &CUT_OFF) => None,
        Some(reason) if !reason.is_empty() && !has_reason(reply, &FINISHED) => {
            Some(format!("the endpoint withheld or broke off the reply ({reason})"))
        }
        _ => reply.text.trim().is_empty().then(|| "the reply was empty".into()),
    }
}
