//! Questions to the coach, which a rating remembers.

use kibitzer_engine::Engine;
use kibitzer_rules::{Color, Game, Position, Refusal};

use super::Arena;
use super::pool::Work;
use crate::error::ApiError;
use crate::game::{GameId, TokenHash};

/// So early, anybody may be asking about the same opening.
const COMMON_MOVES: u32 = 5;

/// The seat that an answer would help, if any.
#[derive(Clone, Copy, Debug, Default)]
pub struct Helped(Option<(GameId, Color)>);

impl Arena {
    /// An answer is handed over only once the help is on disk. A refusal is no help.
    pub async fn ask_coach<T: Send + 'static>(
        &self,
        Helped(seat): Helped,
        work: impl FnOnce(Engine) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, ApiError> {
        let queued = self.0.pools[&Work::Coach].run(|| work(Engine::default()));
        let answer = self.closing().run_until_cancelled(queued).await;
        let answer = answer.ok_or_else(ApiError::closing)???;
        if let Some((id, color)) = seat {
            self.change(id, move |game| game.mark_coached(color)).await?;
        }
        Ok(answer)
    }

    /// The game of a seat that wants help with it, and that seat.
    pub async fn seated_game(
        &self,
        id: GameId,
        token: TokenHash,
    ) -> Result<(Game, Helped), ApiError> {
        let seated = self.read(move |writer| Ok((writer.seat(id, Some(token))?, writer.game(id)?)));
        let (color, game) = seated.await?;
        Ok((game.chess.clone(), Helped(Some((id, color)))))
    }

    /// Help with the position of one's own live game counts, also without the token.
    pub async fn helped_by(&self, positions: &[Position]) -> Result<Helped, ApiError> {
        let mut positions = positions.to_vec();
        positions.retain(|position| position.fullmove_number() > COMMON_MOVES);
        self.read(move |writer| Ok(Helped(writer.cache.own_seat_at(&positions)))).await
    }
}
