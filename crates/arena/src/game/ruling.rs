//! From what a seat asks for to the events that it causes, or the reason why it causes none.

use kibitzer_rules::{Color, Refusal};

use super::{Action, ActionKind, ArenaGame, Event, EventKind, Host, Search};
use crate::error::{ApiError, ArenaCode, Rule};
use crate::json::word;
use crate::limits;

impl ArenaGame {
    /// Moves the game's time on to `time`, at which a flag may have fallen.
    pub fn pass_time(&mut self, time: u64) {
        self.time = self.time.max(time);
        if let Some(turn) = self.turn().filter(|_| self.is_flag_down(self.time)) {
            self.record(self.event(turn, EventKind::Flag)).expect("the flag is down");
        }
    }

    pub fn act(&mut self, color: Color, action: &Action) -> Result<(), ApiError> {
        let text = action.checked_move()?;
        if action.ply.zip(text).is_some_and(|(ply, text)| self.has_played(color, ply, text)) {
            return Ok(());
        }
        self.ensure_at(action.ply)?;
        let kind = match action.kind {
            ActionKind::Move => return self.play(color, text.unwrap_or_default(), None),
            ActionKind::Resign => EventKind::Resign,
            ActionKind::OfferDraw if self.chess.draw_offer() == Some(color) => return Ok(()),
            ActionKind::OfferDraw => {
                ensure_room(self.draw_offers[color], limits::DRAW_OFFERS, Rule::DrawOffers)?;
                EventKind::OfferDraw
            }
            ActionKind::AcceptDraw => EventKind::AcceptDraw,
            ActionKind::DeclineDraw => EventKind::DeclineDraw,
            ActionKind::Abort => self.ensure_abortable().map(|()| EventKind::Abort)?,
        };
        Ok(self.record(self.event(color, kind))?)
    }

    /// Refuses unless the game goes on, and has the half-moves that the seat believes it has.
    pub fn ensure_at(&self, ply: Option<usize>) -> Result<(), ApiError> {
        self.ensure_unfinished()?;
        match ply.filter(|&ply| ply != self.ply()) {
            None => Ok(()),
            Some(stale) => Err(ArenaCode::StalePly.because(format!(
                "The game is at ply {}, not {stale}. Get the view again, and answer that.",
                self.ply()
            ))),
        }
    }

    /// Records `text` as an illegal move, and returns what its sender is to be told.
    pub fn reject(&mut self, color: Color, text: &str, refusal: Refusal) -> ApiError {
        let event = Event {
            text: Some(text.chars().take(limits::ILLEGAL_MOVE_CHARS).collect()),
            code: Some(word(refusal.code)),
            ..self.event(color, EventKind::Illegal)
        };
        let most = self.terms.seats[color].max_illegal;
        let is_one_too_many = most.is_some_and(|most| self.illegal[color] >= most);
        let room = match is_one_too_many {
            true => Ok(()),
            false => ensure_room(self.illegal[color], limits::ILLEGAL_MOVES, Rule::IllegalMoves),
        };
        if let Err(error) = room.and_then(|()| Ok(self.record(event)?)) {
            return error;
        }
        let mut error = ApiError::from(refusal);
        if let Some(most) = most.filter(|_| is_one_too_many) {
            let cause = match most {
                0 => format!("{color} tried an illegal move, and was told: {error}"),
                _ => {
                    format!("{color} tried {} illegal moves, and was last told: {error}", most + 1)
                }
            };
            self.forfeit(color, cause).expect("an illegal move ends no game");
            error.message +=
                " That is one illegal move more than this game allows, so you forfeit.";
        }
        error
    }

    /// Records a model's reply that marks no move, which is no illegal move.
    pub fn note_format_failure(&mut self, color: Color) -> Result<(), ApiError> {
        Ok(self.record(self.event(color, EventKind::FormatFailure))?)
    }

    pub fn forfeit(&mut self, color: Color, cause: String) -> Result<(), ApiError> {
        Ok(self.record(Event { text: Some(cause), ..self.event(color, EventKind::Forfeit) })?)
    }

    /// Ends the game with a win for `winner`, or without one as a draw.
    pub fn adjudicate(&mut self, winner: Option<Color>, cause: String) -> Result<(), ApiError> {
        let event = match winner {
            Some(color) => self.event(color, EventKind::AdjudicatedWin),
            None => self.event(self.chess.position().turn(), EventKind::AdjudicatedDraw),
        };
        Ok(self.record(Event { text: Some(cause), ..event })?)
    }

    /// Plays the opening that the terms count as the book.
    pub fn play_book(&mut self, moves: &[String]) -> Result<(), ApiError> {
        moves.iter().try_for_each(|text| self.play(self.chess.position().turn(), text, None))
    }

    /// Notes that a seat has had the coach's help while its game went on.
    pub fn mark_coached(&mut self, color: Color) -> Result<(), ApiError> {
        if self.turn().is_some() && !self.is_coached[color] {
            self.record(self.event(color, EventKind::Coached))?;
        }
        Ok(())
    }

    fn ensure_abortable(&self) -> Result<(), ApiError> {
        if self.terms.host == Host::Tournament {
            Err(ArenaCode::Forbidden
                .because("A tournament's game cannot be aborted.")
                .by_rule(Rule::TournamentGame))
        } else if self.have_both_moved() {
            Err(ArenaCode::TooLate.because("Both sides have moved. Resign, or offer a draw."))
        } else {
            Ok(())
        }
    }

    pub fn play(
        &mut self,
        color: Color,
        text: &str,
        search: Option<Search>,
    ) -> Result<(), ApiError> {
        self.chess.ensure_turn(color)?;
        let position = *self.chess.position();
        let mv = position.parse_move(text).map_err(|refusal| self.reject(color, text, refusal))?;
        let event =
            Event { text: Some(position.uci(mv)), search, ..self.event(color, EventKind::Move) };
        Ok(self.record(event)?)
    }

    fn has_played(&self, color: Color, ply: usize, text: &str) -> bool {
        self.chess.moves().get(ply).is_some_and(|played| {
            let before = &self.chess.positions()[ply];
            before.turn() == color && before.parse_move(text) == Ok(played.mv)
        })
    }

    fn event(&self, color: Color, kind: EventKind) -> Event {
        Event { color, kind, text: None, code: None, time: self.time, search: None }
    }

    fn record(&mut self, event: Event) -> Result<(), Refusal> {
        self.apply(&event)?;
        self.unsaved.push(event);
        Ok(())
    }
}

fn ensure_room(used: u32, most: u32, rule: Rule) -> Result<(), ApiError> {
    let things = if rule == Rule::DrawOffers { "draw offers" } else { "illegal moves" };
    let words = || format!("This seat has used up its {most} {things}. Legal moves still count.");
    if used < most { Ok(()) } else { Err(ArenaCode::TooMany.because(words()).by_limit(rule, most)) }
}
