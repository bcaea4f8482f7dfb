//! The coach in the arena: questions, which a rating remembers, and the players' accuracy.

use kibitzer_coach::{Coach, Review};
use kibitzer_engine::{Engine, Limits};
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{ByColor, Color, Game, Position, Refusal};

use super::lane::Work;
use super::{Arena, Desk};
use crate::fault::Fault;
use crate::store::results;
use crate::table::{GameId, TokenHash};
use crate::{limits, ratings};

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

    /// Help with the position of one's own live game counts, also without the token.
    pub async fn helped_by(&self, positions: &[Position]) -> Result<Helped, Fault> {
        let mut positions = positions.to_vec();
        positions.retain(|position| position.fullmove_number() > COMMON_MOVES);
        self.read(move |desk| Ok(Helped(desk.own_seat_at(&positions)))).await
    }

    pub async fn is_fair_start(&self, game: Game) -> Result<bool, Fault> {
        self.0.lanes[&Work::Accuracy].run(move || ratings::is_fair_start(&game)).await
    }

    /// Reviews a finished game and stores the accuracy of its sides' own moves, unless the same
    /// review has done so. A game that is too long for a review gets none.
    pub async fn measure_accuracy(&self, id: GameId, nodes: u64) -> Result<(), Fault> {
        let awaits =
            move |desk: &mut Desk| Ok(results::awaits_review(&desk.db, id, &review_name(nodes))?);
        if !self.read(awaits).await? {
            return Ok(());
        }
        let (table, effort) = (self.table(id).await?, Limits::default().nodes(nodes));
        let review = move || match table.ply() {
            plies if plies > limits::REVIEW_PLIES => ByColor::default(),
            _ => {
                let review = Coach::default().review(&Record::from(&table.game), effort, |_, _| {});
                review.accuracy_from(table.terms.book_plies)
            }
        };
        let accuracy = self.0.lanes[&Work::Accuracy].run(review).await?;
        let name = review_name(nodes);
        self.write(move |desk| Ok(results::set_accuracy(&desk.db, id, accuracy, &name)?)).await
    }

    /// The latest games of agents that lack today's usual review.
    pub async fn unreviewed(&self) -> Result<Vec<GameId>, Fault> {
        let name = review_name(Coach::REVIEW_NODES);
        self.query(Work::Listing, move |db| results::unreviewed(db, limits::REVIEWED_GAMES, &name))
            .await
    }
}

fn review_name(nodes: u64) -> String {
    format!("{} {nodes}", Review::VERSION)
}
