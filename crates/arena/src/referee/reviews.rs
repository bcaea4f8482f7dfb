//! The referee's own searches: whether a start is fair, and the reviews that the arena keeps.

use kibitzer_coach::{Coach, Review};
use kibitzer_engine::Limits;
use kibitzer_locales::{REPORTS, message};
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{ByColor, Game};

use super::Arena;
use super::pool::Work;
use crate::error::ApiError;
use crate::game::{ArenaGame, GameId, is_fair_start};
use crate::limits;
use crate::store::Verdict;

impl Arena {
    /// Runs a search that the referee needs, and that no client asked for.
    pub async fn judge<T: Send + 'static>(
        &self,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        self.0.pools[&Work::Judging].run(search).await
    }

    pub async fn is_fair_start(&self, game: Game) -> Result<bool, ApiError> {
        self.judge(move || is_fair_start(&game)).await
    }

    /// Reviews the players' own moves and stores the result, unless the same review has done so.
    /// A game that is too long for a review gets none.
    pub async fn review(&self, id: GameId, nodes: u64) -> Result<(), ApiError> {
        let game = self.game(id).await?;
        let name = name_for(&game, nodes);
        let asked = name.clone();
        if !self.read(move |writer| Ok(writer.store.awaits_review(id, &asked)?)).await? {
            return Ok(());
        }
        let review = move || {
            if game.ply() > limits::REVIEW_PLIES {
                return (ByColor::default(), Vec::new());
            }
            let (record, effort) = (Record::from(&game.chess), Limits::default().nodes(nodes));
            let review = Coach::default().review(&record, effort, |_, _| {});
            let own = review.moves.iter().enumerate().skip(game.terms.book_plies);
            let verdicts = own.filter(|_| game.terms.slot.is_some());
            let verdicts = verdicts.map(|(ply, it)| Verdict::new(ply, it)).collect();
            (review.accuracy_from(game.terms.book_plies), verdicts)
        };
        let (accuracy, verdicts) = self.0.pools[&Work::Accuracy].run(review).await?;
        self.write(move |writer| Ok(writer.store.set_review(id, &name, accuracy, &verdicts)?)).await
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

/// A tournament's game may be reviewed before its end, and its verdicts have sentences.
fn name_for(game: &ArenaGame, nodes: u64) -> String {
    let name = review_name(nodes);
    match game.terms.slot {
        Some(_) => format!("{name} {} {}", game.ply(), message!(REPORTS, "html-language")),
        None => name,
    }
}
