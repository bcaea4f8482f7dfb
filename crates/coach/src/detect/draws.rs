//! Perpetual check, repetition and stalemate.

use kibitzer_rules::{Color, Position, Role};

use crate::board::lead;
use crate::facts::{DrawWay, Lapse, Theme};
use crate::line::{Line, Step};

/// A draw that comes later than this owes little to the first move.
const HORIZON_PLIES: usize = 12;
/// Without checks, only a repetition as near as this is forced on anybody.
const NEAR_PLIES: usize = 5;
/// How many of the drawing side's moves may be quiet.
const QUIET_MOVES: usize = 1;

/// How a line ends in a draw.
pub struct Draw {
    pub way: DrawWay,
    /// The side that checks, or that is stalemated.
    pub by: Option<Color>,
    pub plies: usize,
}

/// `history` is the game up to the position in which the line starts.
pub fn forced_draw(history: &[Position], line: &Line) -> Option<Draw> {
    let game = [history, &line.positions[1..]].concat();
    let is_over = |at: usize| is_stalemate(&game[at]) || is_repeated(&game[..=at]);
    let ends = (history.len()..game.len()).take(HORIZON_PLIES);
    let end = ends.into_iter().find(|&at| line.score() == 0 && is_over(at))?;
    let plies = end + 1 - history.len();
    let forces = |color: Color| {
        let own = line.steps().take(plies).filter(|step| step.color() == color);
        own.filter(|step| !step.is_forcing() && !step.before.in_check()).count() <= QUIET_MOVES
    };
    if is_stalemate(&game[end]) {
        let by = game[end].turn();
        return forces(by).then_some(Draw { way: DrawWay::Stalemate, by: Some(by), plies });
    }
    let cycle = &game[game.iter().position(|it| it.repeats(&game[end]))?..=end];
    let checks = |color: &Color| cycle.iter().all(|it| it.turn() == *color || it.in_check());
    match Color::ALL.into_iter().find(checks) {
        Some(by) => {
            forces(by).then_some(Draw { way: DrawWay::PerpetualCheck, by: Some(by), plies })
        }
        None => (plies <= NEAR_PLIES).then_some(Draw { way: DrawWay::Repetition, by: None, plies }),
    }
}

/// Whether the last position has stood before.
fn is_repeated(game: &[Position]) -> bool {
    game.split_last().is_some_and(|(last, earlier)| earlier.iter().any(|it| it.repeats(last)))
}

fn is_stalemate(position: &Position) -> bool {
    !position.in_check() && !position.has_legal_move()
}

/// A side that is behind offers its last piece that can move, or checks with it.
pub fn stalemate_trick(step: Step, lapse: Option<Lapse>) -> Option<Theme> {
    let role = step.mover().role;
    let mut captures = step.after.legal_moves().into_iter().filter(|mv| mv.to() == step.to());
    let offered = captures.any(|mv| is_stalemate(&step.after.after(mv)));
    let is_desperado = || {
        let moves = step.before.legal_moves();
        matches!(role, Role::Rook | Role::Queen)
            && !step.before.in_check()
            && step.after.in_check()
            && moves.iter().all(|mv| mv.from() == step.mv.from())
    };
    (lead(step.before, step.color()) < 0 && (offered || is_desperado()))
        .then_some(Theme::StalemateTrick { role, offered, lapse })
}
