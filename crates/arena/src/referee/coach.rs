//! The coach in the arena: questions, which a rating remembers, and the players' accuracy.

use kibitzer_coach::Coach;
use kibitzer_engine::{Engine, Limits};
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{ByColor, Color, Game, Position, Refusal};

use super::Arena;
use super::lane::Work;
use crate::fault::Fault;
use crate::limits;
use crate::store::results;
use crate::table::{GameId, TokenHash};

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
    ) -> Result<T, Fault> {
        let answer = self.0.lanes[&Work::Coach].run(|| work(Engine::default())).await??;
        if let Some((id, color)) = seat {
            self.change(id, move |table| table.mark_coached(color)).await?;
        }
        Ok(answer)
    }

    /// The game of a seat that wants help with it, and that seat.
    pub async fn seated_game(&self, id: GameId, token: TokenHash) -> Result<(Game, Helped), Fault> {
        let seated = self.read(move |desk| Ok((desk.seat(id, Some(token))?, desk.table(id)?)));
        let (color, table) = seated.await?;
        Ok((table.game.clone(), Helped(Some((id, color)))))
    }

    /// Help with a live game's position counts for its side to move, also without the token.
    pub async fn helped_by(&self, positions: &[Position]) -> Result<Helped, Fault> {
        let mut positions = positions.to_vec();
        positions.retain(|position| position.fullmove_number() > COMMON_MOVES);
        self.read(move |desk| Ok(Helped(desk.only_seat_at(&positions)))).await
    }

    /// Reviews a finished game and stores its sides' accuracy, unless that has been done. A game
    /// that is too long for a review gets none.
    pub async fn measure_accuracy(&self, id: GameId, nodes: u64) -> Result<(), Fault> {
        if !self.read(move |desk| Ok(results::awaits_review(&desk.db, id)?)).await? {
            return Ok(());
        }
        let (table, effort) = (self.table(id).await?, Limits::default().nodes(nodes));
        let review = move || match table.ply() {
            plies if plies > limits::REVIEW_PLIES => ByColor::default(),
            _ => Coach::default().review(&Record::from(&table.game), effort, |_, _| {}).accuracy,
        };
        let accuracy = self.0.lanes[&Work::Accuracy].run(review).await?;
        self.write(move |desk| Ok(results::set_accuracy(&desk.db, id, accuracy)?)).await
    }
}
