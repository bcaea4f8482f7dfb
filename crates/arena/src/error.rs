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

    pub fn is(&self, code: ArenaCode) -> bool {
        self.code == Code::Arena(code)
    }
}

impl From<Refusal> for ApiError {
    fn from(Refusal { code, message, squares, article, candidates, .. }: Refusal) -> Self {
        Self { code: Code::Rules(code), message, squares, article, candidates }
    }
}
