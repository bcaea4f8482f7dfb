//! Ending a game that is decided, dead level or too long. The referee's own engine judges, by
//! nodes, so it serves every kind of player and rules the same after a restart.

use std::collections::HashMap;
use std::sync::Arc;

use kibitzer_engine::{Engine, Limits};
use kibitzer_rules::{Color, Game};
use serde::{Deserialize, Serialize};

use crate::error::ApiError;
use crate::game::ArenaGame;
use crate::{Arena, limits};

/// Leads are in pawns. A rule with no moves is off.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields, expecting = "true, or a table such as { win_lead = 8 }")]
pub struct Adjudication {
    win_lead: f64,
    win_moves: usize,
    draw_lead: f64,
    draw_moves: usize,
    /// The number of the first move at which a draw is given.
    draw_from: u32,
    nodes: u64,
}

impl Default for Adjudication {
    fn default() -> Self {
        Self {
            win_lead: 8.0,
            win_moves: 4,
            draw_lead: 0.1,
            draw_moves: 10,
            draw_from: 40,
            nodes: 20_000,
        }
    }
}

impl Adjudication {
    pub fn checked(self) -> Result<Self, String> {
        let most_moves = self.win_moves.max(self.draw_moves) as u64;
        if !(0.0 <= self.draw_lead && self.draw_lead < self.win_lead && self.win_lead <= 100.0) {
            Err("the leads are in pawns, with 0 <= draw_lead < win_lead <= 100".into())
        } else if most_moves > limits::MOVES {
            Err(format!("win_moves and draw_moves go from 0 to {}", limits::MOVES))
        } else if !(1..=limits::SEARCH_NODES).contains(&self.nodes) {
            Err(format!("nodes goes from 1 to {}", limits::SEARCH_NODES))
        } else {
            Ok(self)
        }
    }
}

/// How a tournament's games may end early.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct EarlyEnd {
    /// Of each side, after the book.
    pub max_moves: Option<usize>,
    pub adjudication: Option<Adjudication>,
}

/// What the referee does in place of asking a player.
#[derive(Debug, PartialEq)]
pub enum Ruling {
    /// A puzzle's next move.
    Reply(String),
    End {
        winner: Option<Color>,
        cause: String,
    },
}

/// Watches one game.
pub struct Adjudicator {
    rules: EarlyEnd,
    /// White's lead in pawns, by ply.
    leads: HashMap<usize, f64>,
}

impl Adjudicator {
    pub fn new(rules: EarlyEnd) -> Self {
        Self { rules, leads: HashMap::new() }
    }

    pub async fn rule(
        &mut self,
        arena: &Arena,
        game: &Arc<ArenaGame>,
    ) -> Result<Option<Ruling>, ApiError> {
        let end = |winner, cause| Ok(Some(Ruling::End { winner, cause }));
        if let Some(rules) = self.rules.adjudication {
            let Adjudication { win_lead, win_moves, draw_lead, draw_moves, nodes, .. } = rules;
            for (color, sign) in [(Color::White, 1.0), (Color::Black, -1.0)] {
                let is_won = |lead: f64| sign * lead >= win_lead;
                if self.has_held((arena, game, nodes), win_moves, is_won).await? {
                    let cause = format!(
                        "{color} has led by {win_lead} pawns or more for {win_moves} moves."
                    );
                    return end(Some(color), cause);
                }
            }
            let is_level = |lead: f64| lead.abs() <= draw_lead;
            if game.chess.position().fullmove_number() >= rules.draw_from
                && self.has_held((arena, game, nodes), draw_moves, is_level).await?
            {
                return end(None, format!("The game has been level for {draw_moves} moves."));
            }
        }
        let moves = (game.ply() - game.terms.book_plies) / 2;
        match self.rules.max_moves.filter(|&most| moves >= most) {
            Some(most) => end(None, format!("The game has reached its move limit of {most}.")),
            None => Ok(None),
        }
    }

    /// Whether it holds after each half-move of the players' last `moves` moves.
    async fn has_held(
        &mut self,
        (arena, game, nodes): (&Arena, &Arc<ArenaGame>, u64),
        moves: usize,
        holds: impl Fn(f64) -> bool,
    ) -> Result<bool, ApiError> {
        if moves == 0 || game.ply() < game.terms.book_plies + 2 * moves {
            return Ok(false);
        }
        for ply in (0..=game.ply()).rev().take(2 * moves) {
            let lead = match self.leads.get(&ply) {
                Some(&lead) => lead,
                None => {
                    let game = game.clone();
                    arena.judge(move || lead_at(&game.chess, ply, nodes)).await?
                }
            };
            self.leads.insert(ply, lead);
            if !holds(lead) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn lead_at(game: &Game, ply: usize, nodes: u64) -> f64 {
    let mut then = game.clone();
    while then.moves().len() > ply && then.undo() {}
    let analysis = Engine::default().analyse(&then, Limits::default().nodes(nodes), 1);
    analysis
        .lines
        .first()
        .map_or(0.0, |line| f64::from(line.eval.material_for(Color::White)) / 100.0)
}
