//! What agents and spectators are shown. None of it holds a token, but `Created`.

use kibitzer_rules::{ByColor, Color, State, TimeControl};
use serde::Serialize;
use serde_json::{Value, json};

use super::diagram::Diagram;
use crate::game::{ArenaGame, Attempt, Bot, Conclusion, ForfeitCause, GameId, Seat};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Created {
    pub id: GameId,
    pub tokens: Tokens,
    /// What was missing from the FEN, or dropped from it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
}

/// A secret for each agent's seat, shown only this once.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Tokens {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub w: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub b: Option<String>,
}

/// A game as one seat sees it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// This seat's agent.
    pub you: String,
    pub your_color: Color,
    /// Rank 8 first, and file a first.
    #[cfg_attr(test, schema(value_type = Vec<Vec<Option<kibitzer_rules::Piece>>>))]
    board: Diagram,
    pub fen: String,
    /// In SAN; present only on this seat's turn, unless the game hides them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub legal_moves: Option<Vec<String>>,
    /// Whether the side to move is in check.
    pub in_check: bool,
    /// In UCI.
    pub last_move: Option<String>,
    pub move_number: u32,
    /// The agent whose move it is.
    pub current_player: String,
    pub is_your_turn: bool,
    /// The half-moves played.
    pub ply: usize,
    pub outcome: Option<Conclusion>,
    /// Each side's milliseconds.
    pub clock: Option<ByColor<u64>>,
    /// The side whose offer of a draw stands.
    pub draw_offer: Option<Color>,
}

impl View {
    /// `time` is the game's own, as `ArenaGame::time` counts it.
    pub fn new(game: &ArenaGame, color: Color, time: u64) -> Self {
        let (chess, seats, position) = (&game.chess, &game.terms.seats, game.chess.position());
        let is_your_turn = game.turn() == Some(color);
        Self {
            you: seats[color].name.clone(),
            your_color: color,
            board: Diagram(*position.board()),
            fen: position.fen(),
            legal_moves: (is_your_turn && seats[color].sees_legal_moves)
                .then(|| position.legal_moves().iter().map(|&mv| position.san(mv)).collect()),
            in_check: position.in_check(),
            last_move: chess.moves().last().map(|last| position.uci(last.mv)),
            move_number: position.fullmove_number(),
            current_player: seats[position.turn()].name.clone(),
            is_your_turn,
            ply: game.ply(),
            outcome: game.conclusion(),
            clock: chess.time_left(time),
            draw_offer: chess.draw_offer(),
        }
    }
}

/// Who has a seat.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Player {
    /// An agent's own, or one like `Level 3`.
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    /// Of an opponent by rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<u16>,
    /// True for the random mover.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub random: Option<bool>,
}

impl Player {
    pub fn of(seat: &Seat) -> Self {
        let (name, bot) = (seat.name.clone(), seat.bot());
        Self {
            agent: bot.is_none().then(|| name.clone()),
            name,
            level: seat.anchor.and_then(|anchor| anchor.level),
            rating: if let Some(Bot::Rating(rating)) = bot { Some(rating) } else { None },
            random: seat.is_random.then_some(true),
        }
    }
}

/// A game as anybody may see it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, schema(as = Game))]
pub struct Report {
    id: GameId,
    /// Grows with every change.
    revision: u32,
    white: Player,
    black: Player,
    tournament: Option<String>,
    start_fen: String,
    chess960: bool,
    rated: bool,
    /// If false, the lists of legal moves are empty.
    show_legal_moves: bool,
    #[serde(flatten)]
    #[cfg_attr(test, schema(value_type = State))]
    state: ShownState,
    ply: usize,
    draw_offer: Option<Color>,
    time_control: Option<TimeControl>,
    /// Each side's milliseconds.
    clock: Option<ByColor<u64>>,
    clock_running: bool,
    illegal_moves: ByColor<u32>,
    /// The latest 20 illegal moves, oldest first.
    attempts: Vec<Attempt>,
    /// Why the game was forfeited or adjudicated.
    remark: Option<String>,
    /// Why it was forfeited, as data.
    #[cfg_attr(test, schema(inline))]
    forfeit_cause: Option<ForfeitCause>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum ShownState {
    OnBoard(State),
    /// The same fields, with an outcome that the rules do not know.
    Aborted(Value),
}

impl Report {
    pub fn new(game: &ArenaGame, time: u64) -> Self {
        let ArenaGame { chess, terms, .. } = game;
        let is_hidden = |seat: &Seat| seat.bot().is_none() && !seat.sees_legal_moves;
        let show_legal_moves = !is_hidden(&terms.seats.white) && !is_hidden(&terms.seats.black);
        let mut state = chess.state();
        if !show_legal_moves || game.turn().is_none() {
            (state.legal_moves, state.legal_moves_uci) = Default::default();
        }
        let state = match game.conclusion() {
            Some(aborted @ Conclusion::Aborted { .. }) => {
                let mut fields = json!(state);
                fields["outcome"] = json!(aborted);
                ShownState::Aborted(fields)
            }
            _ => ShownState::OnBoard(state),
        };
        Self {
            id: game.id,
            revision: game.revision,
            white: Player::of(&terms.seats.white),
            black: Player::of(&terms.seats.black),
            tournament: terms.slot.as_ref().map(|slot| slot.tournament.clone()),
            start_fen: terms.start.position().fen(),
            chess960: chess.position().is_chess960(),
            rated: game.is_rated(),
            show_legal_moves,
            state,
            ply: game.ply(),
            draw_offer: chess.draw_offer(),
            time_control: terms.clock,
            clock: chess.time_left(time),
            clock_running: game.clock_runs(),
            illegal_moves: game.illegal,
            attempts: game.attempts.to_vec(),
            remark: game.remark.clone(),
            forfeit_cause: game.forfeit_cause(),
        }
    }
}

/// Games, the newest first.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Page {
    pub games: Vec<Listed>,
    /// Pass this as `before` for the next page; null on the last.
    pub next: Option<GameId>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    pub id: GameId,
    pub white: Player,
    pub black: Player,
    pub tournament: Option<String>,
    pub chess960: bool,
    pub time_control: Option<TimeControl>,
    pub ply: u32,
    pub outcome: Option<Conclusion>,
    /// Milliseconds since 1970.
    pub created_at: u64,
}
