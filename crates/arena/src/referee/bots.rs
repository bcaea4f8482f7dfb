//! The built-in opponents at their seats.

use std::sync::Arc;
use std::time::Duration;

use kibitzer_engine::{Engine, Limits};
use kibitzer_players::{HumanPlayer, Level, Player, Style};
use kibitzer_rules::Color;
use tokio::sync::mpsc::UnboundedReceiver;

use super::pool::Work;
use super::{Arena, Feed};
use crate::error::{ApiError, ArenaCode};
use crate::game::{Action, ActionKind, ArenaGame, Bot};

const FIRST_SLOW_RATING: u16 = 2200;
/// About the second that the top level thinks for, in a way that can be repeated.
const SEEDED_TOP_NODES: u64 = 1_500_000;
const DRAW_NODES: u64 = 5000;
/// Kept back for the move's way to the disk.
const OVERHEAD_MS: u64 = 30;
const RETRY: Duration = Duration::from_millis(500);

pub async fn run(arena: Arena, mut requests: UnboundedReceiver<Feed>) {
    while let Some(feed) = requests.recv().await {
        tokio::spawn(play_bots(arena.clone(), feed));
    }
}

/// Plays a game's bots until it ends or leaves memory.
async fn play_bots(arena: Arena, mut feed: Feed) {
    while !arena.closing().is_cancelled() {
        let game = feed.borrow_and_update().clone();
        let Some((color, bot)) = game.bot_due() else {
            match feed.changed().await {
                Ok(()) => continue,
                Err(_) => return,
            }
        };
        let played = async {
            let seed = game.terms.seed.map_or(fastrand::u64(..), |seed| seed_at(seed, game.ply()));
            let actions = arena.ask_bot(&game, color, bot, seed).await?;
            let act =
                move |game: &mut ArenaGame| actions.iter().try_for_each(|it| game.act(color, it));
            arena.change(game.id, act).await
        };
        match played.await {
            Err(error) if error.is(ArenaCode::Damaged) => return,
            // Any other refusal means that the game moved on meanwhile.
            Err(_) if feed.borrow().revision == game.revision => tokio::time::sleep(RETRY).await,
            _ => {}
        }
    }
}

/// Each half-move's seed is the next number that the game's gives.
fn seed_at(seed: u64, ply: usize) -> u64 {
    let mut rng = fastrand::Rng::with_seed(seed);
    (0..=ply).fold(seed, |_, _| rng.u64(..))
}

impl Arena {
    /// What a bot does now: it answers an offer of a draw, or else moves and perhaps offers one.
    pub async fn ask_bot(
        &self,
        game: &Arc<ArenaGame>,
        color: Color,
        bot: Bot,
        seed: u64,
    ) -> Result<Vec<Action>, ApiError> {
        let is_offered = game.chess.draw_offer() == Some(!color);
        let rating = match bot {
            Bot::Level(level) => level.rating(),
            Bot::Rating(rating) => rating,
            Bot::Random => return Ok(vec![at_random(game, is_offered, seed).at(game.ply())]),
        };
        let is_slow = rating >= FIRST_SLOW_RATING && !is_offered;
        let (arena, game) = (self.clone(), game.clone());
        let think = move || {
            let (chess, ply, mut engine) = (&game.chess, game.ply(), Engine::default());
            if is_offered {
                let accepts =
                    engine.accepts_draw(chess, color, Limits::default().nodes(DRAW_NODES));
                let kind = if accepts { ActionKind::AcceptDraw } else { ActionKind::DeclineDraw };
                return vec![Action::of(kind).at(ply)];
            }
            let mut limits = Limits::default();
            if let Some((left, control)) =
                chess.time_left(arena.time_of(&game)).zip(game.terms.clock)
            {
                limits =
                    limits.clock(left[color].saturating_sub(OVERHEAD_MS), control.increment_ms);
            }
            let decision = if rating < Level::TOP.rating() {
                HumanPlayer::new(Style::of(rating), &engine).decide(chess, limits, seed)
            } else if game.terms.seed.is_some() {
                engine.decide(chess, limits.nodes(SEEDED_TOP_NODES), seed)
            } else {
                Level::TOP.player(engine).decide(chess, limits, seed)
            };
            let decision = decision.expect("it is the bot's turn");
            let offer = decision.offers_draw.then(|| Action::of(ActionKind::OfferDraw).at(ply + 1));
            [Action::playing(chess.position().uci(decision.mv)).at(ply)]
                .into_iter()
                .chain(offer)
                .collect()
        };
        self.0.pools[if is_slow { &Work::SlowLevel } else { &Work::QuickLevel }].run(think).await
    }
}

fn at_random(game: &ArenaGame, is_offered: bool, seed: u64) -> Action {
    if is_offered {
        return Action::of(ActionKind::DeclineDraw);
    }
    let (position, moves) = (game.chess.position(), game.chess.position().legal_moves());
    Action::playing(position.uci(moves[fastrand::Rng::with_seed(seed).usize(..moves.len())]))
}
