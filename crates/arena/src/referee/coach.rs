//! The coach in the arena: questions, which a rating remembers, and the players' accuracy.

use kibitzer_coach::Coach;
use kibitzer_engine::{Engine, Limits};
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{Game, Position};

use super::Arena;
use super::lane::Work;
use crate::fault::Fault;
use crate::protocol::{GameId, TokenHash};
use crate::store::results;

/// So early, anybody may be asking about the same opening.
const COMMON_MOVES: u32 = 5;

impl Arena {
    pub(crate) async fn with_engine<T: Send + 'static>(
        &self,
        work: impl FnOnce(Engine) -> T + Send + 'static,
    ) -> Result<T, Fault> {
        self.0.lanes[&Work::Coach].run(|| work(Engine::default())).await
    }

    /// The game of a seat that wants help with it, which is noted first.
    pub(crate) async fn coached_game(&self, id: GameId, token: TokenHash) -> Result<Game, Fault> {
        let marked = self.write(move |desk| {
            let color = desk.seat(id, Some(token))?;
            desk.change(id, |table| table.mark_coached(color))
        });
        Ok(marked.await?.game.clone())
    }

    /// Help with a live game's position counts for its side to move, also without the token.
    pub(crate) async fn note_help_with(&self, positions: &[Position]) -> Result<(), Fault> {
        let mut positions = positions.to_vec();
        positions.retain(|position| position.fullmove_number() > COMMON_MOVES);
        if let Some(id) = self.read(move |desk| Ok(desk.only_game_at(&positions))).await? {
            self.change(id, |table| table.mark_coached(table.game.position().turn())).await?;
        }
        Ok(())
    }

    /// Reviews a finished game and stores its sides' accuracy, unless that has been done.
    pub(crate) async fn measure_accuracy(&self, id: GameId, nodes: u64) -> Result<(), Fault> {
        if !self.read(move |desk| Ok(results::awaits_review(&desk.db, id)?)).await? {
            return Ok(());
        }
        let record = Record::from(&self.table(id).await?.game);
        let limits = Limits::default().nodes(nodes);
        let review = move || Coach::default().review(&record, limits, |_, _| {}).accuracy;
        let accuracy = self.0.lanes[&Work::Accuracy].run(review).await?;
        self.write(move |desk| Ok(results::set_accuracy(&desk.db, id, accuracy)?)).await
    }
}
