//! The arena's refusals: those of the rules, and its own in the same shape.

use kibitzer_rules::{Refusal, RefusalCode, Square};
use serde::Serialize;

/// What was not accepted, and why.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[error("{message}")]
#[cfg_attr(test, schema(as = Refusal))]
pub struct ApiError {
    #[cfg_attr(test, schema(inline))]
    pub code: Code,
    pub message: String,
    /// The squares that cause it.
    #[cfg_attr(test, schema(value_type = Vec<String>))]
    pub squares: Vec<Square>,
    /// The article of the FIDE Laws of Chess that applies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub article: Option<&'static str>,
    /// The legal moves that an ambiguous one could mean.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub candidates: Vec<String>,
    /// Which rule or limit it is, where the code has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schema(inline))]
    pub rule: Option<Rule>,
    /// That limit's size.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
}

/// With these, the page tells a player in its own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    NameLength,
    NameCharacters,
    NameOfLevel,
    LiveGames,
    Connections,
    RequestRate,
    IllegalMoves,
    DrawOffers,
    TournamentGame,
}

/// The body of every answer that is not a success.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[cfg_attr(test, schema(as = Failure))]
pub struct ErrorBody {
    pub error: ApiError,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(untagged)]
pub enum Code {
    Rules(RefusalCode),
    Arena(ArenaCode),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum ArenaCode {
    StalePly,
    TooLate,
    Unauthorized,
    Forbidden,
    NotFound,
    MethodNotAllowed,
    TooSlow,
    TooLarge,
    TooMany,
    Storage,
    Damaged,
    Unavailable,
}

impl ArenaCode {
    pub fn because(self, message: impl Into<String>) -> ApiError {
        ApiError { code: Code::Arena(self), ..ApiError::malformed(message) }
    }
}

impl ApiError {
    pub fn malformed(message: impl Into<String>) -> Self {
        Refusal::new(RefusalCode::InvalidInput, message).into()
    }

    pub fn closing() -> Self {
        ArenaCode::Unavailable.because("The arena is shutting down. Try again once it is back.")
    }

    pub fn by_rule(self, rule: Rule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    pub fn by_limit(self, rule: Rule, limit: impl TryInto<u32>) -> Self {
        Self { limit: limit.try_into().ok(), ..self.by_rule(rule) }
    }

    pub fn is(&self, code: ArenaCode) -> bool {
        self.code == Code::Arena(code)
    }
}

impl From<Refusal> for ApiError {
    fn from(Refusal { code, message, squares, article, candidates, .. }: Refusal) -> Self {
        Self {
            code: Code::Rules(code),
            message,
            squares,
            article,
            candidates,
            rule: None,
            limit: None,
        }
    }
}
