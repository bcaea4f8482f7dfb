//! The coach in the arena: questions, which a rating remembers, and the players' accuracy.

use kibitzer_coach::{Coach, Review};
use kibitzer_engine::{Engine, Limits};
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{ByColor, Color, Game, Position, Refusal};

use super::pool::Work;
use super::{Arena, Writer};
use crate::error::ApiError;
use crate::game::{GameId, TokenHash, is_fair_start};
use crate::limits;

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
        let answer = self.0.pools[&Work::Coach].run(|| work(Engine::default())).await??;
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

    pub async fn is_fair_start(&self, game: Game) -> Result<bool, ApiError> {
        self.0.pools[&Work::Accuracy].run(move || is_fair_start(&game)).await
    }

    /// Reviews a finished game and stores the accuracy of its sides' own moves, unless the same
    /// review has done so. A game that is too long for a review gets none.
    pub async fn measure_accuracy(&self, id: GameId, nodes: u64) -> Result<(), ApiError> {
        let awaits =
            move |writer: &mut Writer| Ok(writer.store.awaits_review(id, &review_name(nodes))?);
        if !self.read(awaits).await? {
            return Ok(());
        }
        let (game, effort) = (self.game(id).await?, Limits::default().nodes(nodes));
        let review = move || match game.ply() {
            plies if plies > limits::REVIEW_PLIES => ByColor::default(),
            _ => {
                let review = Coach::default().review(&Record::from(&game.chess), effort, |_, _| {});
                review.accuracy_from(game.terms.book_plies)
            }
        };
        let accuracy = self.0.pools[&Work::Accuracy].run(review).await?;
        let name = review_name(nodes);
        self.write(move |writer| Ok(writer.store.set_accuracy(id, accuracy, &name)?)).await
    }

    /// The latest games of agents that lack today's usual review.
    pub async fn unreviewed(&self) -> Result<Vec<GameId>, ApiError> {
        let name = review_name(Coach::REVIEW_NODES);
        self.query(Work::Listing, move |store| store.unreviewed(limits::REVIEWED_GAMES, &name))
            .await
    }
}

fn review_name(nodes: u64) -> String {
    format!("{} {nodes}", Review::VERSION)
}
