//! A language model. Each turn is a conversation of its own, which its refusals extend.

use std::time::Duration;

use kibitzer_rules::{Position, RefusalCode};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tokio::task::spawn_blocking;

use super::endpoint::Endpoint;
use super::outage::Outage;
use super::prompts::{PromptContext, Prompts};
use super::reply::{Unread, action_in, thinking_in};
use super::turn::{Answer, PlayerError, Turn};
use super::usage::Prices;
use crate::game::Action;
use crate::json::word;
use crate::limits;
use crate::store::{Reply, Request, RequestStatus};
use crate::tournament::budget::Denial;
use crate::tournament::progress::Progress;

const FIRST_BACKOFF: Duration = Duration::from_millis(500);
const LONGEST_BACKOFF: Duration = Duration::from_secs(30);
/// The providers' words for a reply that the model itself ended. Any other is not finished.
const FINISHED: [&str; 8] =
    ["stop", "end_turn", "stop_sequence", "eos", "eos_token", "end", "complete", "completed"];
const CUT_OFF: [&str; 5] =
    ["length", "model_length", "max_tokens", "max_output_tokens", "model_context_window_exceeded"];
/// More than any chat template adds to a message, or puts before the first.
const TEMPLATE_TOKENS: usize = 100;
const UNANSWERED: &str = "the run ended before an answer came";
const UNPRICED: &str = "its endpoint does not say what a reply costs, so the budget cannot be kept. \
    Give it `prices`, which for a free model are { input = 0, output = 0 }";
const UNCOUNTED: &str = "its endpoint does not count tokens, so the budget cannot be kept. Give it \
    max_tokens in `parameters`, and each request is counted at the most that it can cost";

#[derive(Debug)]
pub struct Model {
    pub name: String,
    pub endpoint: Endpoint,
    pub prompts: Prompts,
    pub parameters: Map<String, Value>,
    /// How long an outage is sat out before the model's games are paused.
    pub patience: Duration,
    pub prices: Option<Prices>,
    pub cut_off: CutOff,
}

/// Whose fault it is when a reply runs into its token limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CutOff {
    /// The limit's, so the game waits for a higher one.
    #[default]
    Pause,
    /// The model's, so it is a format failure. A small model may go round in circles at any limit.
    Fail,
}

#[derive(Default)]
pub struct Conversation {
    messages: Vec<Message>,
}

#[derive(Serialize)]
pub struct Message {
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
            let mut request = model.ask(&self.messages, turn).await?;
            let (position, spent) = (*turn.game.chess.position(), request.reply.latency_ms);
            // A reply may have megabytes, and other games' clocks are running.
            let read = spawn_blocking(move || (read(&mut request, &position), request)).await;
            let (action, mut request) =
                read.map_err(|error| PlayerError::Pauses(error.to_string()))?;
            if let Err(why @ Unread::CutOff) = &action
                && model.cut_off == CutOff::Pause
            {
                request.status = Some(RequestStatus::Unfinished);
                store(request, turn).await?;
                self.say("user", model.render("retry", turn, &why.to_string())?);
                continue;
            }
            // A small model that sees its whole refused reply only says it again.
            request.action.iter().for_each(|said| self.say("assistant", format!("Move: {said}")));
            let action = action.map_err(|why| why.to_string());
            return Ok((Answer::Reply { request: Box::new(request), action }, spent));
        }
        let cause = "its replies end before they give a move, as at the token limit; raise it in \
            `parameters`, or set cut_off = \"fail\" to count such a reply against the model";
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

    /// The most that a request can cost, if the prices and a limit on tokens tell.
    pub fn most_cost(&self, messages: &[Message]) -> Option<f64> {
        let number = |name: &str| self.parameters.get(name)?.as_f64().filter(|it| *it > 0.0);
        let limits = ["max_tokens", "max_completion_tokens"].into_iter().filter_map(number);
        let written = limits.reduce(f64::max).map(|most| most * number("n").unwrap_or(1.0));
        // A token is at least a byte. Tools and schemas among the parameters are read too.
        let read = messages.iter().map(|message| message.content.len() + TEMPLATE_TOKENS);
        self.prices?.most(read.sum::<usize>() + json!(self.parameters).to_string().len(), written)
    }

    /// One request, within the budget.
    async fn send(
        &self,
        messages: &[Message],
        turn @ Turn { venue, game, color, .. }: &Turn<'_>,
    ) -> Result<(Request, Option<Outage>), PlayerError> {
        let name = &game.terms.seats[*color].name;
        let reserving = venue.spending.reserve(name, self.most_cost(messages));
        let reservation = match venue.stop.run_until_cancelled(reserving).await {
            None | Some(Err(Denial::OverBudget)) => return Err(PlayerError::Stops),
            Some(Err(Denial::Unpriced)) => {
                let cause = if self.prices.is_some() { UNCOUNTED } else { UNPRICED };
                return Err(PlayerError::Pauses(cause.into()));
            }
            Some(Ok(reservation)) => reservation,
        };
        let mut body = json!(self.parameters);
        (body["model"], body["messages"]) = (json!(self.name), json!(messages));
        let mut request = Request {
            messages: Some(self.endpoint.secrets.blot_in(body["messages"].clone())),
            reserved: reservation.estimate,
            ..Request::default()
        };
        // So that it is on record, and counts against the budget, even if the run is killed now.
        let (status, error) = (Some(RequestStatus::Failed), Some(UNANSWERED.into()));
        request.id = Some(store(Request { status, error, ..request.clone() }, turn).await?);

        let (reply, outage) = self.endpoint.complete(&body).await;
        request.cost = reply.billed.or_else(|| self.prices?.cost(reply.tokens));
        request.reply = reply;
        if let Some(outage) = &outage {
            (request.status, request.error) = (status, Some(outage.cause.clone()));
            request.reserved = request.reserved.filter(|_| outage.may_be_billed);
        }
        request.charge().into_iter().for_each(|charge| venue.spending.add(name, charge));
        if outage.is_none() {
            (venue.report)(Progress::Replied { spent: venue.spending.spent() });
        }
        Ok((request, outage))
    }

    /// A reply that the model or its token limit ended, asked for again and again through an outage.
    /// Every other request is stored here.
    async fn ask(&self, messages: &[Message], turn: &Turn<'_>) -> Result<Request, PlayerError> {
        let (mut waited, mut backoff, mut unusable_replies) = (None, FIRST_BACKOFF, 0);
        loop {
            let (mut request, outage) = self.send(messages, turn).await?;
            let spent = Duration::from_millis(request.reply.latency_ms);
            let outage = if let Some(outage) = outage {
                outage
            } else if let Some((code, cause)) = unusable(&request.reply) {
                refuse(&mut request, RequestStatus::Unfinished, code, &cause);
                unusable_replies += 1;
                let may_pass = unusable_replies < limits::UNFINISHED_REPLIES;
                Outage { may_pass, is_of_prompt: true, ..Outage::passing(cause) }
            } else {
                return Ok(request);
            };
            store(request, turn).await?;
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
            (turn.venue.report)(Progress::Note(format!(
                "{name} is asked again in {wait:.1?}: {}",
                outage.cause
            )));
            turn.venue.stop.run_until_cancelled(tokio::time::sleep(wait)).await;
            (waited, backoff) = (Some(total), LONGEST_BACKOFF.min(backoff * 2));
        }
    }
}

/// Finds the reply's action, and notes in the request what it found.
fn read(request: &mut Request, position: &Position) -> Result<Action, Unread> {
    let reply = &mut request.reply;
    reply.reasoning = reply.reasoning.take().or_else(|| thinking_in(&reply.text));
    let action = match has_reason(reply, &CUT_OFF) {
        true => Err(Unread::CutOff),
        // Where no reason is given for its end, only a move shows that a reply is whole.
        false if !has_reason(reply, &FINISHED) => {
            action_in(&reply.text, position).or(Err(Unread::CutOff))
        }
        false => action_in(&reply.text, position),
    };
    match &action {
        Ok(action) => request.action = Some(action.r#move.clone().unwrap_or(word(action.kind))),
        Err(why) => refuse(request, RequestStatus::Unread, why.code(), &why.to_string()),
    }
    action
}

fn refuse(request: &mut Request, status: RequestStatus, code: &str, message: &str) {
    request.status = Some(status);
    request.refusal = Some(json!({ "code": code, "message": message, "squares": [] }));
}

/// For a request that has led to no action. Returns its `id`.
async fn store(request: Request, turn: &Turn<'_>) -> Result<i64, PlayerError> {
    let place = (turn.game.id, turn.color, turn.game.ply());
    let stored =
        turn.venue.arena.write(move |writer| Ok(writer.store.put_request(place, &request)?));
    stored.await.map_err(PlayerError::Arena)
}

fn has_reason(reply: &Reply, reasons: &[&str]) -> bool {
    let given = reply.finish_reason.as_deref().unwrap_or_default();
    reasons.iter().any(|reason| reason.eq_ignore_ascii_case(given))
}

/// Why a reply is not the model's answer, with a code.
/// Some local servers give no reason for any reply's end.
fn unusable(reply: &Reply) -> Option<(&'static str, String)> {
    match reply.finish_reason.as_deref() {
        _ if has_reason(reply, &CUT_OFF) => None,
        Some(reason) if !reason.is_empty() && !has_reason(reply, &FINISHED) => {
            Some(("withheld", format!("the endpoint withheld or broke off the reply ({reason})")))
        }
        _ => reply.text.trim().is_empty().then(|| ("empty", "the reply was empty".into())),
    }
}
