//! What agents ask for. These comments are also the OpenAPI document's and the MCP tools' words.

use kibitzer_players::Level;
use kibitzer_rules::{ByColor, Game, Position, Refusal, Start, TimeControl, split_moves};
use rmcp::schemars::{self, JsonSchema};
use serde::Deserialize;

use super::Tokens;
use crate::error::{ApiError, ArenaCode, Rule};
use crate::game::{Bot, Host, Seat, Terms, TokenHash, new_token};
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
    /// An opening to play first, as in "e4 e5 Nf3" or ["e2e4", "e7e5"].
    #[cfg_attr(test, schema(inline))]
    moves: Option<Moves>,
    /// With the same seed and moves, a built-in opponent plays the same game. It also chooses
    /// Chess960's start.
    seed: Option<u64>,
    clock: Option<ClockRequest>,
    /// The illegal moves that a seat may try in the game; one more forfeits it. Default: no forfeit.
    #[cfg_attr(test, schema(maximum = 2000))]
    #[schemars(range(max = 2000))]
    max_illegal: Option<u64>,
    /// Whether views list the legal moves. Default: true.
    show_legal_moves: Option<bool>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(untagged, expecting = "expected moves in SAN or UCI, as one text or as a list")]
#[schemars(inline, with = "String")]
enum Moves {
    Text(String),
    List(Vec<String>),
}

/// A game that has been asked for, and is not stored yet.
pub struct Draft {
    pub terms: Terms,
    /// The terms hold their hashes.
    pub tokens: Tokens,
    /// The game after its opening moves.
    pub opening: Game,
}

impl Draft {
    /// The opening's moves, in UCI.
    pub fn book(&self) -> Vec<String> {
        let start = self.opening.start().position();
        self.opening.moves().iter().map(|played| start.uci(played.mv)).collect()
    }
}

/// Who sits here: give one of these fields.
#[derive(Debug, Deserialize, JsonSchema)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields, expecting = r#"a seat, such as {"agent": "NAME"} or {"level": 3}"#)]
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
    /// A built-in opponent that plays as people with this rating on lichess do.
    #[cfg_attr(test, schema(minimum = 600, maximum = 2800))]
    #[schemars(range(min = 600, max = 2800))]
    rating: Option<u64>,
    /// True for a built-in opponent that plays any legal move.
    random: Option<bool>,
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
    pub fn draft(self, host: Host) -> Result<Draft, ApiError> {
        let max_illegal = self.max_illegal.map(check_max_illegal).transpose();
        let max_illegal =
            max_illegal.map_err(|rule| ApiError::malformed(format!("maxIllegal {rule}.")))?;
        let seat = |request: &SeatRequest, side| {
            let (seat, token) = (request.seat(side)?, request.agent.is_some().then(new_token));
            // The random mover is one player, whatever aids its opponents have.
            let seat = match seat.is_random {
                true => seat,
                false => Seat {
                    token: token.as_deref().map(TokenHash::of),
                    sees_legal_moves: self.show_legal_moves.unwrap_or(true),
                    max_illegal,
                    ..seat
                },
            };
            Ok::<_, ApiError>((seat, token))
        };
        let ((white, w), (black, b)) = (seat(&self.white, "white")?, seat(&self.black, "black")?);
        let start = self.start()?;
        let opening = self.opening(start.clone())?;
        let clock = self.clock.as_ref().map(|&ClockRequest { base_ms, increment_ms, .. }| {
            check_clock(TimeControl { base_ms, increment_ms })
        });
        let terms = Terms {
            host,
            slot: None,
            is_rated: is_usual(start.position()) && white.name != black.name,
            start,
            book_plies: opening.moves().len(),
            has_fair_start: true,
            clock: clock.transpose()?,
            clock_waits: self.clock.is_some_and(|clock| clock.after_first_moves),
            seed: self.seed,
            puzzle: None,
            seats: ByColor { white, black },
        };
        Ok(Draft { terms, tokens: Tokens { w, b }, opening })
    }

    fn opening(&self, start: Start) -> Result<Game, ApiError> {
        let text = match &self.moves {
            None => String::new(),
            Some(Moves::Text(text)) => text.clone(),
            Some(Moves::List(moves)) => moves.join(" "),
        };
        let mut game = Game::new(start);
        for (number, text) in (1..).zip(split_moves(&text)) {
            if number > limits::OPENING_PLIES {
                let rule = format!("moves: at most {} half-moves.", limits::OPENING_PLIES);
                return Err(ArenaCode::TooLarge.because(rule));
            }
            game.play(text).map_err(|refusal| ApiError {
                message: format!("moves: half-move {number} cannot be played. {refusal}"),
                ..refusal.into()
            })?;
        }
        match game.outcome().filter(|_| !game.moves().is_empty()) {
            Some(outcome) => {
                Err(ApiError::malformed(format!("moves: they end the game. {outcome}.")))
            }
            None => Ok(game),
        }
    }

    fn start(&self) -> Result<Start, Refusal> {
        Ok(match (&self.fen, self.chess960) {
            (Some(fen), chess960) => Start::read(fen, chess960)?,
            (None, Some(true)) => {
                let mut rng = fastrand::Rng::with_seed(self.seed.unwrap_or(fastrand::u64(..)));
                let position = Position::chess960(rng.u16(..960)).expect("it has 960 starts");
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
        let broken = |field, number, rule| {
            ApiError::malformed(format!("{side}.{field}: {rule}, not {number}."))
        };
        let bot = match (&self.agent, self.level, self.rating, self.random == Some(true)) {
            (Some(name), None, None, false) => {
                return check_player_name(name).map(|()| Seat::named(name));
            }
            (None, Some(number), None, false) => {
                Bot::of_level(number).map_err(|rule| broken("level", number, rule))
            }
            (None, None, Some(number), false) => {
                Bot::of_rating(number).map_err(|rule| broken("rating", number, rule))
            }
            (None, None, None, true) => Ok(Bot::Random),
            _ => Err(ApiError::malformed(format!(
                r#"{side}: a seat is either {{"agent": "NAME"}}, {{"level": 1 to 10}}, {{"rating": 600 to 2800}} or {{"random": true}}."#
            ))),
        };
        bot.map(Seat::of_bot)
    }
}

/// A seat could never use up a larger allowance. The error follows the setting's name.
pub fn check_max_illegal(asked: u64) -> Result<u32, String> {
    let fitting = asked.try_into().ok().filter(|&asked| asked <= limits::ILLEGAL_MOVES);
    fitting.ok_or_else(|| format!("goes from 0 to {}", limits::ILLEGAL_MOVES))
}

pub fn check_player_name(name: &str) -> Result<(), ApiError> {
    let mut levels = Level::all().map(Bot::Level).map(Seat::of_bot);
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
