//! The engine as somebody's opponent: varied openings, and a view on draws.

use kibitzer_rules::{Color, Game, Move, Position};

use crate::limits::faces_bare_king;
use crate::{Engine, Eval, Limits, Line};

/// For this many moves, any of the best few within the margin may be played.
const OPENING_MOVES: u32 = 6;
const OPENING_CHOICES: usize = 5;
const OPENING_MARGIN_CP: i32 = 18;
/// A search no deeper than this cannot tell such close moves apart. It takes a wider margin, and
/// castles whenever that is within it, or it would put castling off for one empty threat after another.
const SHALLOW_DEPTH: u8 = 3;
const SHALLOW_MARGIN_CP: i32 = 35;

/// A shallower search cannot mate with a rook, and would chase a bare king for fifty moves.
const BARE_KING_DEPTH: u8 = 8;

/// A draw is always welcome when this far behind.
const LOSING_CP: i32 = -120;
/// A level position is one with no more of an advantage than this.
const LEVEL_CP: i32 = 35;
/// A level game is played out from this move on, or with no more than these points a side.
const PLAYED_OUT_MOVE: u32 = 30;
const PLAYED_OUT_POINTS: u32 = 13;
/// A level game that has made no progress for this many moves is offered as a draw, once.
const STANDSTILL_MOVES: u32 = 20;

/// What the engine does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// Its move.
    pub mv: Move,
    /// Whether it offers a draw with it.
    pub offers_draw: bool,
}

impl Engine {
    /// Chooses a move, or `None` if the game is over. `seed` picks among good opening moves, and a
    /// level's blind spots. It keeps to the limits alone, so put the game's clock into them; only
    /// against a bare king does it look a few moves ahead whatever their depth.
    pub fn decide(&mut self, game: &Game, limits: Limits, seed: u64) -> Option<Decision> {
        if game.outcome().is_some() {
            return None;
        }
        let (position, mover) = (game.position(), game.position().turn());
        let limits =
            if faces_bare_king(position) { limits.deepened_to(BARE_KING_DEPTH) } else { limits };
        let is_opening = position.fullmove_number() <= OPENING_MOVES && !is_played_out(position);
        let is_shallow = limits.max_depth() <= SHALLOW_DEPTH;
        let castles = |mv: &Move| is_shallow && mv.castling_side().is_some();
        let has_choice = is_opening || position.legal_moves().iter().any(castles);
        // A handicap's misjudgements vary the opening by themselves.
        let choices = if has_choice && limits.handicap().is_none() { OPENING_CHOICES } else { 1 };
        let mut lines = self.search_game(game, limits, choices, seed, &mut |_| {}).lines;

        let best = lines.first()?.eval;
        let margin = match best {
            Eval::Mate { .. } => 0,
            _ if is_shallow => SHALLOW_MARGIN_CP,
            _ => OPENING_MARGIN_CP,
        };
        lines.retain(|line| line.eval.centipawns_for(mover) + margin >= best.centipawns_for(mover));
        if lines.iter().any(|line| castles(&line.moves[0])) {
            lines.retain(|line| castles(&line.moves[0]));
        } else if !is_opening {
            lines.truncate(1);
        }
        let Line { moves, eval } = fastrand::Rng::with_seed(seed).choice(lines)?;

        let offers_draw = position.after(moves[0]).halfmove_clock() / 2 == STANDSTILL_MOVES
            && eval.centipawns_for(mover).abs() <= LEVEL_CP;
        Some(Decision { mv: moves[0], offers_draw })
    }

    /// Whether the engine, playing `color`, accepts a draw: when it is losing, or the game is level
    /// and played out.
    pub fn accepts_draw(&mut self, game: &Game, color: Color, limits: Limits) -> bool {
        self.analyse(game, limits, 1).lines.first().is_some_and(|line| {
            let advantage = line.eval.centipawns_for(color);
            advantage <= LOSING_CP || advantage <= LEVEL_CP && is_played_out(game.position())
        })
    }
}

fn is_played_out(position: &Position) -> bool {
    position.fullmove_number() >= PLAYED_OUT_MOVE
        || Color::ALL.iter().all(|&color| position.board().points(color) <= PLAYED_OUT_POINTS)
}
