//! The built-in levels at their seats.

use std::sync::Arc;
use std::time::Duration;

use kibitzer_engine::{Engine, Level, Limits};
use kibitzer_rules::Color;
use tokio::sync::mpsc::UnboundedReceiver;

use super::lane::Work;
use super::{Arena, Feed};
use crate::fault::{ArenaCode, Fault};
use crate::table::{Action, ActionKind, Table};

const FIRST_SLOW_LEVEL: u8 = 8;
const DRAW_NODES: u64 = 5000;
/// Kept back for the move's way to the disk.
const OVERHEAD_MS: u64 = 30;
const RETRY: Duration = Duration::from_millis(500);

pub async fn answer_summons(arena: Arena, mut summons: UnboundedReceiver<Feed>) {
    while let Some(feed) = summons.recv().await {
        tokio::spawn(attend(arena.clone(), feed));
    }
}

/// Plays a game's levels until it ends or leaves memory.
async fn attend(arena: Arena, mut feed: Feed) {
    while !arena.closing().is_cancelled() {
        let table = feed.borrow_and_update().clone();
        let Some((color, level)) = table.level_due() else {
            match feed.changed().await {
                Ok(()) => continue,
                Err(_) => return,
            }
        };
        let played = async {
            let actions = arena.consult(&table, color, level, fastrand::u64(..)).await?;
            let act =
                move |table: &mut Table| actions.iter().try_for_each(|it| table.act(color, it));
            arena.change(table.id, act).await
        };
        match played.await {
            Err(fault) if fault.is(ArenaCode::Damaged) => return,
            // Any other refusal means that the game moved on meanwhile.
            Err(_) if feed.borrow().revision == table.revision => tokio::time::sleep(RETRY).await,
            _ => {}
        }
    }
}

impl Arena {
    /// What a level does now: it answers an offer of a draw, or else moves and perhaps offers one.
    pub async fn consult(
        &self,
        table: &Arc<Table>,
        color: Color,
        level: Level,
        seed: u64,
    ) -> Result<Vec<Action>, Fault> {
        let is_offered = table.game.draw_offer() == Some(!color);
        let is_slow = level.number() >= FIRST_SLOW_LEVEL && !is_offered;
        let (arena, table) = (self.clone(), table.clone());
        let think = move || {
            let (game, ply, mut engine) = (&table.game, table.ply(), Engine::default());
            if is_offered {
                let accepts = engine.accepts_draw(game, color, Limits::default().nodes(DRAW_NODES));
                let kind = if accepts { ActionKind::AcceptDraw } else { ActionKind::DeclineDraw };
                return vec![Action::of(kind).at(ply)];
            }
            let mut limits = Limits::default().level(level);
            if let Some((left, control)) =
                game.time_left(arena.time_of(&table)).zip(table.terms.clock)
            {
                limits =
                    limits.clock(left[color].saturating_sub(OVERHEAD_MS), control.increment_ms);
            }
            let decision = engine.decide(game, limits, seed).expect("it is the level's turn");
            let offer = decision.offers_draw.then(|| Action::of(ActionKind::OfferDraw).at(ply + 1));
            [Action::playing(game.position().uci(decision.mv)).at(ply)]
                .into_iter()
                .chain(offer)
                .collect()
        };
        self.0.lanes[if is_slow { &Work::SlowLevel } else { &Work::QuickLevel }].run(think).await
    }
}
