//! One game in the arena: its terms, and all that follows from its events.
//!
//! Every change is an event, and goes through `ArenaGame::apply` both when it happens and when it is
//! read back, so a replay cannot differ from the game.

mod action;
mod conclusion;
mod fair_start;
mod id;
mod pgn;
mod ruling;
mod search;
mod terms;
mod token;

use std::sync::Arc;

use kibitzer_rules::{ByColor, Color, Game, GameResult, Reason, Refusal, RefusalCode};
use serde::{Deserialize, Serialize};

pub use self::action::{Action, ActionKind};
pub use self::conclusion::Conclusion;
pub use self::fair_start::is_fair_start;
pub use self::id::GameId;
pub use self::search::Search;
pub use self::terms::{Anchor, Bot, Host, PuzzleLabel, Seat, Slot, Terms, have_both_moved};
pub use self::token::{TokenHash, new_token};
use crate::error::{ApiError, ArenaCode};
use crate::limits;

/// The half-moves that a waiting clock leaves untimed.
const FREE_PLIES: usize = 2;

#[derive(Clone, Debug)]
pub struct ArenaGame {
    pub id: GameId,
    pub terms: Arc<Terms>,
    /// Milliseconds since 1970.
    pub created_at: u64,
    /// The host's clock at that moment.
    pub origin: u64,
    /// The milliseconds since then that count on the players' clocks, as of the last change.
    pub time: u64,
    pub chess: Game,
    /// The number of events.
    pub revision: u32,
    pub illegal: ByColor<u32>,
    pub attempts: Arc<[Attempt]>,
    /// Why it was forfeited or adjudicated.
    pub remark: Option<String>,
    /// By ply.
    searches: Arc<Vec<(usize, Search)>>,
    is_aborted: bool,
    draw_offers: ByColor<u32>,
    is_coached: ByColor<bool>,
    /// The events that are still to be stored.
    unsaved: Vec<Event>,
}

#[derive(Clone, Debug)]
pub struct Event {
    pub color: Color,
    pub kind: EventKind,
    /// A move in UCI, an illegal one as it was sent, or the cause of a forfeit or an adjudication.
    pub text: Option<String>,
    /// An illegal move's refusal code.
    pub code: Option<String>,
    pub time: u64,
    pub search: Option<Search>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventKind {
    Move,
    Illegal,
    /// A model's reply in which no move is marked.
    FormatFailure,
    Resign,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    Flag,
    Forfeit,
    Coached,
    Abort,
    /// The event's side wins.
    AdjudicatedWin,
    AdjudicatedDraw,
}

/// An illegal move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
pub struct Attempt {
    pub color: Color,
    pub ply: usize,
    pub r#move: String,
    pub code: String,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum ForfeitCause {
    /// The last of the attempts was one more than the game allows.
    IllegalMoves,
    /// A program stopped, or gave no move in time.
    NoMove,
}

impl ArenaGame {
    pub fn new(id: GameId, terms: Arc<Terms>, created_at: u64, origin: u64) -> Self {
        let chess = Game::new(terms.start.clone());
        let mut game = Self {
            id,
            terms,
            created_at,
            origin,
            time: 0,
            chess,
            revision: 0,
            illegal: ByColor::default(),
            attempts: Arc::default(),
            remark: None,
            searches: Arc::default(),
            is_aborted: false,
            draw_offers: ByColor::default(),
            is_coached: ByColor::default(),
            unsaved: Vec::new(),
        };
        game.set_clock();
        game
    }

    pub fn ply(&self) -> usize {
        self.chess.moves().len()
    }

    /// The side to move, until the game is over.
    pub fn turn(&self) -> Option<Color> {
        self.conclusion().is_none().then(|| self.chess.position().turn())
    }

    pub fn conclusion(&self) -> Option<Conclusion> {
        let aborted = self.is_aborted.then_some(Conclusion::ABORTED);
        aborted.or(self.chess.outcome().map(Conclusion::Played))
    }

    pub fn have_both_moved(&self) -> bool {
        have_both_moved(self.ply(), self.terms.book_plies)
    }

    /// Whether it counts, or may yet count, for the ratings.
    pub fn is_rated(&self) -> bool {
        self.terms.is_rated && (self.turn().is_some() || self.have_both_moved())
    }

    /// A built-in opponent that has an offer to answer, or else a move to make.
    pub fn bot_due(&self) -> Option<(Color, Bot)> {
        let offered = self.chess.draw_offer().map(|offerer| !offerer);
        let bot_at = |color: Color| Some((color, self.terms.seats[color].bot()?));
        offered.into_iter().chain([self.turn()?]).find_map(bot_at)
    }

    pub fn forfeit_cause(&self) -> Option<ForfeitCause> {
        let is_over_limit = |color: Color| {
            self.terms.seats[color].max_illegal.is_some_and(|most| self.illegal[color] > most)
        };
        let is_illegal = Color::ALL.into_iter().any(is_over_limit);
        let cause = if is_illegal { ForfeitCause::IllegalMoves } else { ForfeitCause::NoMove };
        self.chess.outcome().filter(|outcome| outcome.reason == Reason::Forfeit).map(|_| cause)
    }

    /// Whether time passes on a clock while nothing happens.
    pub fn clock_runs(&self) -> bool {
        let is_timed = self.terms.clock.is_some() && self.terms.host != Host::Tournament;
        is_timed && self.turn().is_some() && !self.clock_waits()
    }

    pub fn is_flag_down(&self, time: u64) -> bool {
        self.turn().zip(self.chess.time_left(time)).is_some_and(|(turn, left)| left[turn] == 0)
    }

    pub fn seat_of(&self, token: Option<TokenHash>) -> Result<Color, ApiError> {
        let opens = |&color: &Color| token.is_some() && self.terms.seats[color].token == token;
        Color::ALL.into_iter().find(opens).ok_or_else(|| {
            ArenaCode::Unauthorized.because(match token {
                Some(_) => format!("That token is for no seat of game {}.", self.id),
                None => "Send your seat's token, as the header Authorization: Bearer TOKEN.".into(),
            })
        })
    }

    /// The illegal moves that the side to move has tried here, with their refusals.
    pub fn refused_this_turn(&self) -> impl Iterator<Item = (&str, Refusal)> {
        let texts = self.attempts.iter().filter(|it| it.ply == self.ply()).map(|it| &*it.r#move);
        texts.filter_map(|text| Some((text, self.chess.position().parse_move(text).err()?)))
    }

    pub fn take_unsaved(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.unsaved)
    }

    /// Refuses an event that cannot have happened.
    pub fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        let (&Event { color, kind, time, .. }, text) = (event, event.text.as_deref());
        if kind == EventKind::Flag && !(self.is_flag_down(time) && self.turn() == Some(color)) {
            return Err(Refusal::new(RefusalCode::InvalidInput, "That flag has not fallen."));
        }
        if self.is_aborted || kind == EventKind::Abort {
            self.ensure_unfinished()?;
        }
        self.time = time;
        self.chess.advance_time(time);
        match kind {
            EventKind::Move => {
                self.chess.ensure_turn(color)?;
                self.chess.play(text.unwrap_or_default())?;
                if let Some(search) = event.search {
                    let ply = self.ply() - 1;
                    Arc::make_mut(&mut self.searches).push((ply, search));
                }
                self.set_clock();
            }
            EventKind::Illegal => {
                self.chess.ensure_turn(color)?;
                self.count_illegal(event);
            }
            EventKind::FormatFailure => self.chess.ensure_turn(color)?,
            EventKind::Resign => self.chess.resign(color)?,
            EventKind::OfferDraw => self.chess.offer_draw(color)?,
            EventKind::AcceptDraw => self.chess.accept_draw(color)?,
            EventKind::DeclineDraw => self.chess.decline_draw(color)?,
            EventKind::Flag => {}
            EventKind::Forfeit => {
                self.chess.forfeit(color)?;
                self.remark = event.text.clone();
            }
            EventKind::AdjudicatedWin | EventKind::AdjudicatedDraw => {
                self.chess.adjudicate(match (kind, color) {
                    (EventKind::AdjudicatedDraw, _) => GameResult::Draw,
                    (_, Color::White) => GameResult::WhiteWins,
                    (_, Color::Black) => GameResult::BlackWins,
                })?;
                self.remark = event.text.clone();
            }
            EventKind::Coached => self.is_coached[color] = true,
            EventKind::Abort => {
                self.is_aborted = true;
                self.chess.pause_clock();
            }
        }
        self.draw_offers[color] += u32::from(kind == EventKind::OfferDraw);
        self.revision += 1;
        Ok(())
    }

    fn ensure_unfinished(&self) -> Result<(), Refusal> {
        match self.conclusion() {
            None => Ok(()),
            Some(Conclusion::Played(outcome)) => Err(outcome.into()),
            Some(aborted) => Err(Refusal::new(RefusalCode::GameOver, format!("{aborted}."))),
        }
    }

    fn count_illegal(&mut self, event: &Event) {
        self.illegal[event.color] += 1;
        let attempt = Attempt {
            color: event.color,
            ply: self.ply(),
            r#move: event.text.clone().unwrap_or_default(),
            code: event.code.clone().unwrap_or_default(),
        };
        let kept =
            &self.attempts[self.attempts.len().saturating_sub(limits::ILLEGAL_MOVES_SHOWN - 1)..];
        self.attempts = kept.iter().cloned().chain([attempt]).collect();
    }

    fn clock_waits(&self) -> bool {
        self.terms.clock_waits && self.ply() < self.terms.book_plies + FREE_PLIES
    }

    /// Starts the clock once the opening is played, and holds it while it waits. A tournament's
    /// runs from the first move, so its book earns both sides their increments.
    fn set_clock(&mut self) {
        let Terms { host, book_plies, clock, .. } = *self.terms;
        let first_ply = if host == Host::Tournament { 0 } else { book_plies };
        if let Some(control) = clock.filter(|_| self.ply() == first_ply) {
            self.chess.start_clock(control, self.time);
        }
        if self.clock_waits() {
            self.chess.pause_clock();
        }
    }
}

#[cfg(test)]
pub mod tests;
