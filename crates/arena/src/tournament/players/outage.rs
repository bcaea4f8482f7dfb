//! What a provider's error means for a tournament.

use std::time::{Duration, SystemTime};

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde_json::Value;

/// In an error's `type`, `code` or `reason`: OpenAI's for an empty account, and Gemini's for a bad key.
const ACCOUNT_CODES: [&str; 5] = [
    "insufficient_quota",
    "credit_balance_exhausted",
    "spend_limit_exceeded",
    "usage_limit_exceeded",
    "API_KEY_INVALID",
];
/// Anthropic says so only in the message of a 400.
const ACCOUNT_WORDS: [&str; 2] = ["credit balance is too low", "API usage limits"];
/// OpenRouter's 403 names these when it refuses the prompt, and not the key.
const MODERATION_FIELDS: [&str; 3] = ["reasons", "flagged_input", "patterns"];
const MODERATION_WORDS: [&str; 3] = ["moderation", "flagged", "guardrail"];

/// A request that gave no reply.
#[derive(Debug)]
pub struct Outage {
    pub cause: String,
    /// False where somebody must mend a key, a bill or a setting first.
    pub may_pass: bool,
    /// Whether another position may fare better.
    pub is_of_prompt: bool,
    pub retry_after: Option<Duration>,
    /// The model may have written a reply that never arrived.
    pub may_be_billed: bool,
}

impl Outage {
    pub fn passing(cause: impl Into<String>) -> Self {
        Self {
            cause: cause.into(),
            may_pass: true,
            is_of_prompt: false,
            retry_after: None,
            may_be_billed: false,
        }
    }

    pub fn unanswered(cause: String) -> Self {
        Self { may_be_billed: true, ..Self::passing(cause) }
    }

    /// `error` is the body's field of that name. `quote` makes the provider's words fit to show.
    pub fn answered(
        (status, headers): (StatusCode, &HeaderMap),
        error: &Value,
        body: &str,
        quote: impl Fn(&str) -> String,
    ) -> Self {
        // OpenRouter answers 200 before it has heard from the model's provider.
        let status = inner_status(error).filter(|_| status.is_success()).unwrap_or(status);
        let message = message_of(error).unwrap_or_else(|| body.into());
        let retry_after = retry_after(headers).or_else(|| retry_delay(error));
        let is_of_account = is_of_account(error, &message);
        let (may_pass, is_of_prompt) = match status.as_u16() {
            _ if is_of_account => (false, false),
            200..=299 | 408 | 409 | 429 | 500.. => (true, false),
            // With a time, the credit is only held by requests that are under way.
            402 => (retry_after.is_some(), false),
            403 => (false, is_moderated(error, &message)),
            code => (false, matches!(code, 400 | 413 | 422)),
        };
        let cause = format!("the endpoint answered {status}: {}", quote(&message));
        Self { cause, may_pass, is_of_prompt, retry_after, may_be_billed: false }
    }
}

fn inner_status(error: &Value) -> Option<StatusCode> {
    let code = error["code"].as_u64().or_else(|| error["code"].as_str()?.parse().ok())?;
    StatusCode::from_u16(code.try_into().ok()?).ok().filter(|status| status.as_u16() >= 400)
}

/// OpenRouter's own message is only "Provider returned error", and the cause is in `raw`.
fn message_of(error: &Value) -> Option<String> {
    let message = error["message"].as_str().or(error.as_str())?;
    Some(match &error["metadata"]["raw"] {
        Value::Null => message.into(),
        Value::String(raw) => format!("{message}: {raw}"),
        raw => format!("{message}: {raw}"),
    })
}

fn details(error: &Value) -> impl Iterator<Item = &Value> {
    error["details"].as_array().into_iter().flatten()
}

fn is_of_account(error: &Value, message: &str) -> bool {
    let codes = [&error["type"], &error["code"]].into_iter();
    let mut codes = codes.chain(details(error).map(|it| &it["reason"])).filter_map(Value::as_str);
    codes.any(|code| ACCOUNT_CODES.iter().any(|known| code.ends_with(known)))
        || ACCOUNT_WORDS.iter().chain(&ACCOUNT_CODES).any(|words| message.contains(words))
}

fn is_moderated(error: &Value, message: &str) -> bool {
    MODERATION_FIELDS.iter().any(|field| !error["metadata"][field].is_null())
        || MODERATION_WORDS.iter().any(|word| message.to_lowercase().contains(word))
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok()
}

fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = |name| headers.get(name)?.to_str().ok();
    let date = || {
        let date = httpdate::parse_http_date(text("retry-after")?).ok()?;
        Some(date.duration_since(SystemTime::now()).unwrap_or_default())
    };
    let precise = text("retry-after-ms").and_then(seconds).map(|it| it / 1000);
    precise.or_else(|| seconds(text("retry-after")?)).or_else(date)
}

/// Gemini gives it in the body, as in `"retryDelay": "34s"`.
fn retry_delay(error: &Value) -> Option<Duration> {
    details(error).find_map(|detail| seconds(detail["retryDelay"].as_str()?.strip_suffix('s')?))
}
