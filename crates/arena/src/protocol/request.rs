//! What agents ask for. These comments are also the OpenAPI document's and the MCP tools' words.

use kibitzer_players::Level;
use kibitzer_rules::{ByColor, Position, Refusal, Start, TimeControl};
use rmcp::schemars::{self, JsonSchema};
use serde::Deserialize;

use super::Tokens;
use crate::error::{ApiError, ArenaCode, Rule};
use crate::game::{Host, Seat, Terms, TokenHash, new_token};
use crate::limits;

#[derive(Debug, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[cfg_attr(test, schema(example = json!({"white": {"agent": "my-bot"}, "black": {"level": 3}})))]
pub struct NewGame {
    white: SeatRequest,
    black: SeatRequest,
    /// The starting position. Games from other than a usual start are not rated.
    fen: Option<String>,
    /// Play Chess960, from a random start unless `fen` is given.
    chess960: Option<bool>,
    clock: Option<ClockRequest>,
    /// The illegal moves that a seat may try in the game; one more forfeits it. Default: no forfeit.
    #[cfg_attr(test, schema(maximum = 2000))]
    #[schemars(range(max = 2000))]
    max_illegal: Option<u64>,
    /// Whether views list the legal moves. Default: true.
    show_legal_moves: Option<bool>,
}

/// Who sits here: give either `agent` or `level`.
#[derive(Debug, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields, expecting = r#"{"agent": "NAME"} or {"level": 1 to 10}"#)]
#[schemars(inline)]
#[cfg_attr(test, schema(as = Seat))]
struct SeatRequest {
    /// The name of an agent, who gets a token for this seat and is rated under this name.
    #[cfg_attr(test, schema(min_length = 1, max_length = 100))]
    agent: Option<String>,
    /// A built-in opponent that moves by itself, from 1 (just learned the moves) to 10.
    #[cfg_attr(test, schema(minimum = 1, maximum = 10))]
    #[schemars(range(min = 1, max = 10))]
    level: Option<u64>,
}

/// A clock that the referee keeps. It starts when the game is created.
#[derive(Debug, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields, expecting = "{baseMs, incrementMs}")]
#[schemars(inline)]
#[cfg_attr(test, schema(as = Clock))]
struct ClockRequest {
    /// Each side's milliseconds at the start.
    #[cfg_attr(test, schema(minimum = 1))]
    base_ms: u64,
    /// Milliseconds added after each move.
    #[serde(default)]
    increment_ms: u64,
    /// Start the clock only once both sides have moved.
    #[serde(default)]
    after_first_moves: bool,
}

impl NewGame {
    /// The game's terms, and the tokens of which they hold the hashes.
    pub fn terms(self, host: Host) -> Result<(Terms, Tokens), ApiError> {
        let max_illegal = self.max_illegal.map(check_max_illegal).transpose();
        let max_illegal =
            max_illegal.map_err(|rule| ApiError::malformed(format!("maxIllegal {rule}.")))?;
        let seat = |request: &SeatRequest, side| {
            let token = request.agent.is_some().then(new_token);
            let seat = Seat {
                token: token.as_deref().map(TokenHash::of),
                sees_legal_moves: self.show_legal_moves.unwrap_or(true),
                max_illegal,
                ..request.seat(side)?
            };
            Ok::<_, ApiError>((seat, token))
        };
        let ((white, w), (black, b)) = (seat(&self.white, "white")?, seat(&self.black, "black")?);
        let start = self.start()?;
        let clock = self.clock.as_ref().map(|&ClockRequest { base_ms, increment_ms, .. }| {
            check_clock(TimeControl { base_ms, increment_ms })
        });
        let terms = Terms {
            host,
            slot: None,
            is_rated: is_usual(start.position()) && white.name != black.name,
            start,
            book_plies: 0,
            has_fair_start: true,
            clock: clock.transpose()?,
            clock_waits: self.clock.is_some_and(|clock| clock.after_first_moves),
            seats: ByColor { white, black },
        };
        Ok((terms, Tokens { w, b }))
    }

    fn start(&self) -> Result<Start, Refusal> {
        Ok(match (&self.fen, self.chess960) {
            (Some(fen), chess960) => Start::read(fen, chess960)?,
            (None, Some(true)) => {
                let position = Position::chess960(fastrand::u16(..960)).expect("it has 960 starts");
                Start::from_fen(&position.fen(), true)?
            }
            (None, _) => Start::default(),
        })
    }
}

/// A start that favours nobody who chose it: the initial position, or one of Chess960's.
fn is_usual(position: &Position) -> bool {
    let usual = position.chess960_number().and_then(Position::chess960);
    usual.is_some_and(|usual| usual.fen() == position.fen())
}

impl SeatRequest {
    fn seat(&self, side: &str) -> Result<Seat, ApiError> {
        match (&self.agent, self.level) {
            (Some(name), None) => check_player_name(name).map(|()| Seat::named(name)),
            (None, Some(number)) => level(number).map(Seat::of_level).ok_or_else(|| {
                ApiError::malformed(format!("{side}.level: levels go from 1 to 10, not {number}."))
            }),
            _ => Err(ApiError::malformed(format!(
                r#"{side}: a seat is either {{"agent": "NAME"}} or {{"level": 1 to 10}}."#
            ))),
        }
    }
}

pub fn level(number: u64) -> Option<Level> {
    Level::new(number.try_into().ok()?)
}

/// A seat could never use up a larger allowance. The error follows the setting's name.
pub fn check_max_illegal(asked: u64) -> Result<u32, String> {
    let fitting = asked.try_into().ok().filter(|&asked| asked <= limits::ILLEGAL_MOVES);
    fitting.ok_or_else(|| format!("goes from 0 to {}", limits::ILLEGAL_MOVES))
}

pub fn check_player_name(name: &str) -> Result<(), ApiError> {
    let mut levels = (1..).map_while(Level::new).map(Seat::of_level);
    match levels.any(|level| level.name == name.trim()) {
        true => Err(ApiError::malformed(format!("{name} is a built-in level's name."))
            .by_rule(Rule::NameOfLevel)),
        false => check_name(name),
    }
}

pub fn check_name(name: &str) -> Result<(), ApiError> {
    if name.chars().count() > limits::NAME_CHARS {
        let most = limits::NAME_CHARS;
        Err(ArenaCode::TooLarge
            .because(format!("A name has at most {most} characters."))
            .by_limit(Rule::NameLength, most))
    } else if name.trim().is_empty() {
        Err(ApiError::malformed("A name cannot be blank.").by_rule(Rule::NameCharacters))
    } else if name.contains(char::is_control) {
        Err(ApiError::malformed("A name cannot have line breaks or other control characters.")
            .by_rule(Rule::NameCharacters))
    } else {
        Ok(())
    }
}

pub fn check_clock(clock: TimeControl) -> Result<TimeControl, ApiError> {
    let fits = clock.base_ms > 0 && clock.base_ms.max(clock.increment_ms) <= limits::CLOCK_MS;
    let rule = "A clock's base time is above zero, and neither it nor the increment above 30 days.";
    fits.then_some(clock).ok_or_else(|| ApiError::malformed(rule))
}
