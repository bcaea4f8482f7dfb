//! The one interface to whatever chooses a move, with varied openings and a view on draws.

use kibitzer_engine::{Engine, Eval, Limits, Line, Progress, Query};
use kibitzer_rules::{Color, Game, Move, Position};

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
const NO_PROGRESS_MOVES: u32 = 20;

/// What a player does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// Its move.
    pub mv: Move,
    /// Whether it offers a draw with it.
    pub offers_draw: bool,
    /// Whether a person in its place would resign instead. The caller decides whether it does.
    pub would_resign: bool,
    /// How hard the choice was, from 0 for an obvious move to 100.
    pub hesitation: u8,
}

/// Something that chooses a move. The page, UCI, the arena and training all ask through this.
pub trait Player {
    /// Its best lines for `query`, the one that it would play first, with reports along the way.
    /// Whatever it leaves to chance follows from `seed`.
    fn think(&mut self, query: Query, seed: u64, report: &mut dyn FnMut(&Progress)) -> Progress;

    /// The line that it thinks best, or `None` where no move is legal.
    fn best_line(&mut self, game: &Game, limits: Limits, seed: u64) -> Option<Line> {
        let query = Query::new(game.positions(), limits);
        self.think(query, seed, &mut |_| {}).analysis.lines.into_iter().next()
    }

    /// Its opinion of the position, or `None` where no move is legal.
    fn evaluate(&mut self, game: &Game, limits: Limits) -> Option<Eval> {
        Some(self.best_line(game, limits, 0)?.eval)
    }

    /// Its turn as somebody's opponent, or `None` if the game is over. `seed` varies its games. It
    /// keeps to the limits alone, so put the game's clock into them; only against a bare king does
    /// it look a few moves ahead whatever their depth.
    fn decide(&mut self, game: &Game, limits: Limits, seed: u64) -> Option<Decision> {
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
        let mut query = Query::new(game.positions(), limits);
        query.lines = if has_choice { OPENING_CHOICES } else { 1 };
        let mut lines = self.think(query, seed, &mut |_| {}).analysis.lines;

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
        let line = fastrand::Rng::with_seed(seed).choice(lines)?;
        let offers_draw = offers_draw(position, &line);
        Some(Decision { mv: line.moves[0], offers_draw, would_resign: false, hesitation: 0 })
    }

    /// Whether it accepts a draw as `color`: when it is losing, or the game is level and played out.
    fn accepts_draw(&mut self, game: &Game, color: Color, limits: Limits) -> bool {
        self.evaluate(game, limits).is_some_and(|eval| {
            let advantage = eval.centipawns_for(color);
            advantage <= LOSING_CP || advantage <= LEVEL_CP && is_played_out(game.position())
        })
    }
}

/// Full strength.
impl Player for Engine {
    fn think(&mut self, query: Query, _: u64, report: &mut dyn FnMut(&Progress)) -> Progress {
        self.search(query, report)
    }
}

pub(crate) fn offers_draw(position: &Position, line: &Line) -> bool {
    position.after(line.moves[0]).halfmove_clock() / 2 == NO_PROGRESS_MOVES
        && line.eval.centipawns_for(position.turn()).abs() <= LEVEL_CP
}

fn faces_bare_king(position: &Position) -> bool {
    !position.board().by_color(!position.turn()).has_several()
}

fn is_played_out(position: &Position) -> bool {
    position.fullmove_number() >= PLAYED_OUT_MOVE
        || Color::ALL.iter().all(|&color| position.board().points(color) <= PLAYED_OUT_POINTS)
}
