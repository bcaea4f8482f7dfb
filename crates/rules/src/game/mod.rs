//! A live game: its start and its moves, draw offers, the clock and the ending.

mod clock;
mod outcome;
mod saved;
mod state;

pub use clock::TimeControl;
pub use outcome::{GameResult, Outcome, Reason};
pub use saved::SavedGame;
pub use state::State;

use self::clock::Clock;
use crate::messages::GameProblem;
use crate::{ByColor, Color, Move, Notation, Position, Refusal, RefusalCode, Start};

/// A move of a game, with its times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayedMove {
    /// The move.
    pub mv: Move,
    /// When it was played, if it was played live.
    pub at: Option<u64>,
    /// The milliseconds on the mover's clock after it.
    pub clock_ms: Option<u64>,
}

/// A game under the Laws, which ends at once on threefold repetition or fifty moves.
///
/// It reads no clock of its own: [`advance_time`](Self::advance_time) tells it the time.
///
/// ```
/// use kibitzer_rules::{Game, Reason};
///
/// let mut game = Game::default();
/// for text in ["f3", "e5", "g4", "Qh4"] {
///     game.play(text)?;
/// }
/// assert_eq!(game.outcome().unwrap().reason, Reason::Checkmate);
/// # Ok::<(), kibitzer_rules::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Start,
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<PlayedMove>,
    /// Moves taken back, the next to redo last.
    undone: Vec<PlayedMove>,
    outcome: Option<Outcome>,
    draw_offer: Option<Color>,
    clock: Option<Clock>,
    now: Option<u64>,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Start::default())
    }
}

impl Game {
    /// A game without a clock.
    pub fn new(start: Start) -> Self {
        let positions = vec![*start.position()];
        let outcome = Outcome::on_the_board(&positions);
        let (moves, undone) = (Vec::new(), Vec::new());
        Self { start, positions, moves, undone, outcome, draw_offer: None, clock: None, now: None }
    }

    /// A game whose clock starts at `now`, in milliseconds since any fixed moment.
    pub fn with_clock(start: Start, control: TimeControl, now: u64) -> Self {
        let mut game = Self::new(start);
        game.start_clock(control, now);
        game
    }

    /// Puts the rest of the game on a clock that starts at `now`.
    pub fn start_clock(&mut self, control: TimeControl, now: u64) {
        (self.clock, self.now) = (Some(Clock::start(control, now)), Some(now));
        self.set_outcome(self.outcome);
    }

    /// Where the game began.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played.
    pub fn moves(&self) -> &[PlayedMove] {
        &self.moves
    }

    /// How the game ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The side whose offer of a draw stands.
    pub fn draw_offer(&self) -> Option<Color> {
        self.draw_offer
    }

    /// Where the game stands, in the shape that programs get.
    pub fn state(&self) -> State {
        let moves = self.positions.iter().zip(&self.moves);
        let moves = moves.map(|(before, played)| before.notation(played.mv)).collect();
        State::new(self.position(), moves, self.outcome, self.start.warnings().to_vec())
    }

    /// Plays a move written in SAN or UCI. It declines the opponent's offer of a draw.
    pub fn play(&mut self, text: &str) -> Result<Notation, Refusal> {
        self.ensure_not_over()?;
        let mv = self.position().parse_move(text)?;
        let notation = self.position().notation(mv);
        self.play_move(mv).map(|()| notation)
    }

    /// [`play`](Self::play) for a move that needs no reading, such as an engine's.
    pub fn play_move(&mut self, mv: Move) -> Result<(), Refusal> {
        self.ensure_not_over()?;
        let (mut next, mover) = (*self.position(), self.position().turn());
        next.try_play(mv)?;
        let clock_ms = self.clock.as_mut().map(|clock| clock.press(mover, self.now));
        self.undone.clear();
        self.draw_offer = self.draw_offer.filter(|&offerer| offerer == mover);
        self.push(PlayedMove { mv, at: self.now, clock_ms });
        Ok(())
    }

    /// Refuses unless the game goes on and it is `player`'s move.
    pub fn ensure_turn(&self, player: Color) -> Result<(), Refusal> {
        self.ensure_not_over()?;
        if self.position().turn() == player {
            return Ok(());
        }
        let message = GameProblem::NotYourTurn { color: !player }.to_string();
        Err(Refusal::new(RefusalCode::NotYourTurn, message).with_article("1.2"))
    }

    /// `player` gives up, and the opponent wins.
    pub fn resign(&mut self, player: Color) -> Result<(), Refusal> {
        self.ensure_not_over()?;
        self.set_outcome(Some(Outcome::win(!player, Reason::Resignation)));
        Ok(())
    }

    /// The arbiter declares the game lost by `player`.
    pub fn forfeit(&mut self, player: Color) -> Result<(), Refusal> {
        self.ensure_not_over()?;
        self.set_outcome(Some(Outcome::win(!player, Reason::Forfeit)));
        Ok(())
    }

    /// The arbiter ends the game with this result.
    pub fn adjudicate(&mut self, result: GameResult) -> Result<(), Refusal> {
        self.ensure_not_over()?;
        self.set_outcome(Some(Outcome { result, reason: Reason::Adjudication }));
        Ok(())
    }

    /// `player` offers a draw. If the opponent has offered one too, they have agreed.
    pub fn offer_draw(&mut self, player: Color) -> Result<(), Refusal> {
        self.ensure_not_over()?;
        if self.draw_offer == Some(!player) {
            return self.accept_draw(player);
        }
        self.draw_offer = Some(player);
        Ok(())
    }

    /// `player` accepts the opponent's offer.
    pub fn accept_draw(&mut self, player: Color) -> Result<(), Refusal> {
        self.take_draw_offer(player)?;
        self.set_outcome(Some(Outcome::draw(Reason::Agreement)));
        Ok(())
    }

    /// `player` declines the opponent's offer.
    pub fn decline_draw(&mut self, player: Color) -> Result<(), Refusal> {
        self.take_draw_offer(player)
    }

    /// Takes back the last move, and with it any ending. Each clock returns to what it showed when
    /// that move's turn began. False if no move has been played.
    pub fn undo(&mut self) -> bool {
        let Some(played) = self.moves.pop() else { return false };
        self.positions.pop();
        self.undone.push(played);
        self.draw_offer = None;
        self.outcome = None;
        self.rewind_clock();
        true
    }

    /// Takes back a resignation or an agreed draw, and nothing else. False for any other state.
    pub fn retract(&mut self) -> bool {
        let is_declared = |outcome: &mut Outcome| {
            matches!(outcome.reason, Reason::Resignation | Reason::Agreement)
        };
        let is_retracted = self.outcome.take_if(is_declared).is_some();
        if is_retracted {
            self.resume_clock();
        }
        is_retracted
    }

    /// How many moves [`redo`](Self::redo) can restore.
    pub fn redoable(&self) -> usize {
        if self.outcome.is_none() { self.undone.len() } else { 0 }
    }

    /// Restores the move last taken back. False if there is none, or the game has since ended.
    pub fn redo(&mut self) -> bool {
        let Some(played) = self.undone.pop_if(|_| self.outcome.is_none()) else { return false };
        self.draw_offer = None;
        self.push(played);
        self.rewind_clock();
        true
    }

    /// Tells the game the time, which later moves keep. A flag that has fallen ends the game.
    pub fn advance_time(&mut self, now: u64) {
        self.now = Some(now);
        let turn = self.position().turn();
        if self.outcome.is_none() && self.time_left(now).is_some_and(|left| left[turn] == 0) {
            self.set_outcome(Some(Outcome::on_time(self.position())));
        }
    }

    /// The clock's setting.
    pub fn time_control(&self) -> Option<TimeControl> {
        self.clock.map(|clock| clock.control)
    }

    /// The milliseconds on each clock at `now`.
    pub fn time_left(&self, now: u64) -> Option<ByColor<u64>> {
        self.clock.map(|clock| clock.left(self.position().turn(), now))
    }

    /// Stops the clock until [`resume_clock`](Self::resume_clock) or a move is played or taken
    /// back, as for an adjourned game.
    pub fn pause_clock(&mut self) {
        let (turn, now) = (self.position().turn(), self.now.unwrap_or_default());
        if let Some(clock) = &mut self.clock {
            clock.stop(turn, now);
        }
    }

    /// Starts a stopped clock again, unless the game is over.
    pub fn resume_clock(&mut self) {
        if let (Some(clock), None) = (&mut self.clock, self.outcome) {
            clock.running_since = clock.running_since.or(self.now);
        }
    }

    fn push(&mut self, played: PlayedMove) {
        self.positions.push(self.position().after(played.mv));
        self.moves.push(played);
        self.set_outcome(Outcome::on_the_board(&self.positions));
    }

    fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.outcome = outcome;
        if outcome.is_some() {
            self.draw_offer = None;
            self.pause_clock();
        }
    }

    /// Sets each clock to what it showed after that side's last move.
    fn rewind_clock(&mut self) {
        let Some(clock) = &mut self.clock else { return };
        clock.banked_ms = ByColor::from_fn(|color| {
            let mut moves = self.positions.iter().zip(&self.moves).rev();
            let last = moves.find(|(before, _)| before.turn() == color);
            last.and_then(|(_, played)| played.clock_ms).unwrap_or(clock.control.base_ms)
        });
        clock.running_since = None;
        self.resume_clock();
    }

    fn take_draw_offer(&mut self, player: Color) -> Result<(), Refusal> {
        self.ensure_not_over()?;
        match self.draw_offer.take_if(|offerer| *offerer != player) {
            Some(_) => Ok(()),
            None => {
                let message = GameProblem::NoDrawOffer { color: !player }.to_string();
                Err(Refusal::new(RefusalCode::NoDrawOffer, message).with_article("9.1.2"))
            }
        }
    }

    fn ensure_not_over(&self) -> Result<(), Refusal> {
        self.outcome.map_or(Ok(()), |outcome| Err(outcome.into()))
    }
}

/// The refusal of anything that is tried after the end.
impl From<Outcome> for Refusal {
    fn from(outcome: Outcome) -> Self {
        let message = GameProblem::GameOver { outcome: outcome.text() }.to_string();
        Self::new(RefusalCode::GameOver, message).with_article(outcome.reason.article())
    }
}
