//! The built-in levels at their seats.

use std::sync::Arc;
use std::time::Duration;

use kibitzer_engine::{Engine, Limits};
use kibitzer_players::{Level, Player};
use kibitzer_rules::Color;
use tokio::sync::mpsc::UnboundedReceiver;

use super::pool::Work;
use super::{Arena, Feed};
use crate::error::{ApiError, ArenaCode};
use crate::game::{Action, ActionKind, ArenaGame};

const FIRST_SLOW_LEVEL: u8 = 8;
const DRAW_NODES: u64 = 5000;
/// Kept back for the move's way to the disk.
const OVERHEAD_MS: u64 = 30;
const RETRY: Duration = Duration::from_millis(500);

pub async fn run(arena: Arena, mut requests: UnboundedReceiver<Feed>) {
    while let Some(feed) = requests.recv().await {
        tokio::spawn(play_levels(arena.clone(), feed));
    }
}

/// Plays a game's levels until it ends or leaves memory.
async fn play_levels(arena: Arena, mut feed: Feed) {
    while !arena.closing().is_cancelled() {
        let game = feed.borrow_and_update().clone();
        let Some((color, level)) = game.level_due() else {
            match feed.changed().await {
                Ok(()) => continue,
                Err(_) => return,
            }
        };
        let played = async {
            let actions = arena.ask_level(&game, color, level, fastrand::u64(..)).await?;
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

impl Arena {
    /// What a level does now: it answers an offer of a draw, or else moves and perhaps offers one.
    pub async fn ask_level(
        &self,
        game: &Arc<ArenaGame>,
        color: Color,
        level: Level,
        seed: u64,
    ) -> Result<Vec<Action>, ApiError> {
        let is_offered = game.chess.draw_offer() == Some(!color);
        let is_slow = level.number() >= FIRST_SLOW_LEVEL && !is_offered;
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
            let decision =
                level.player(engine).decide(chess, limits, seed).expect("it is the level's turn");
            let offer = decision.offers_draw.then(|| Action::of(ActionKind::OfferDraw).at(ply + 1));
            [Action::playing(chess.position().uci(decision.mv)).at(ply)]
                .into_iter()
                .chain(offer)
                .collect()
        };
        self.0.pools[if is_slow { &Work::SlowLevel } else { &Work::QuickLevel }].run(think).await
    }
}
