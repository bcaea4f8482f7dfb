//! Whether castling is wise: a search of it, against the other side and the best waiting move.

use kibitzer_engine::{Breakdown, Eval};
use kibitzer_rules::{CastlingSide, Position};

use crate::board::{PlacedPiece, king};
use crate::detect::analysis::Analyser;
use crate::detect::gist::{Gist, gist};
use crate::detect::payoff::Payoff;
use crate::facts::{Change, Verdict};
use crate::judgement::{Judgement, chances_lost};
use crate::line::Line;

/// A shallower search cannot tell a quiet move from its rivals.
const RESOLVING_DEPTH: u8 = 5;
/// The winning chances that castling may lose against the best move, and still be favourable.
const FAVOURABLE_MARGIN: f64 = 2.0;
/// Castling into an attack: the king's safety falls by this much, and the search dislikes it.
const ATTACK_CP: i32 = 30;

/// One way of castling, beside the other moves.
pub struct Weighing<'a> {
    pub castling: &'a Line,
    /// What the opponent wins after it.
    pub loss: Option<Payoff>,
    /// Castling on the other side, and the best move that does not castle.
    pub alternatives: Vec<(&'a Line, Option<Gist>)>,
    pub verdict: Verdict,
    pub shelter: Change,
    pub lines: Change,
    pub scope: Change,
}

/// The searches that both ways of castling are judged by.
pub struct Options {
    history: Vec<Position>,
    castlings: Vec<Line>,
    waiting: Option<Line>,
}

impl Options {
    /// In the last position of `history`. Nothing is searched where castling is not legal.
    pub fn search(analyser: &mut Analyser, history: Vec<Position>) -> Self {
        let moves = history.last().into_iter().flat_map(Position::legal_moves);
        let castles = Vec::from_iter(moves.filter(|mv| mv.castling_side().is_some()));
        let castlings =
            castles.iter().filter_map(|&mv| analyser.best_among(&history, &[mv], 100)).collect();
        let waiting = castles.first().and_then(|_| analyser.best_but(&history, &castles, 100));
        Self { history, castlings, waiting }
    }
}

impl<'a> Weighing<'a> {
    pub fn of(options: &'a Options, side: CastlingSide) -> Option<Self> {
        let Options { history, castlings, waiting } = options;
        let goes = |line: &&Line| line.moves[0].castling_side() == Some(side);
        let (castling, other_side) =
            (castlings.iter().find(goes)?, castlings.iter().find(|it| !goes(it)));
        let (step, mv) = (castling.first(), castling.moves[0]);
        let others = other_side.into_iter().chain(waiting);
        let rival = others.clone().max_by_key(|line| line.score());

        let us = step.color();
        let change = |count: &dyn Fn(&Position) -> u32| Change {
            before: count(step.before),
            after: count(step.after),
        };
        let scope = |position, square| {
            PlacedPiece::at(position, square).map_or(0, |rook| rook.scope(position))
        };
        let rook_to = side.rook_to(mv.from().rank());
        Some(Self {
            castling,
            loss: Payoff::of(castling, !us, None),
            alternatives: others.map(|line| (line, gist(history, line))).collect(),
            verdict: verdict(castling, rival),
            shelter: change(&|it| king::shelter(it, us).len()),
            lines: change(&|it| king::besiegers(it, us).len() + king::open_files(it, us)),
            scope: Change {
                before: scope(step.before, mv.to()),
                after: scope(step.after, rook_to),
            },
        })
    }
}

fn verdict(castling: &Line, rival: Option<&Line>) -> Verdict {
    let (step, us) = (castling.first(), castling.start().turn());
    let best = rival.filter(|rival| rival.score() > castling.score()).unwrap_or(castling);
    let lost = chances_lost(best.eval, castling.eval, us);
    let [before, after] = [step.before, step.after].map(|it| Breakdown::of(it).king_safety(us));
    let is_mated = matches!(castling.eval, Eval::Mate { winner, .. } if winner != us);
    let is_into_attack =
        after + ATTACK_CP <= before && best.score() - castling.score() >= ATTACK_CP;
    let is_mate = matches!(castling.eval, Eval::Mate { .. });

    if is_mated {
        Verdict::Unfavourable
    } else if castling.depth < RESOLVING_DEPTH && !is_mate {
        Verdict::Unresolved
    } else if is_into_attack
        || best.is_clearly_above(castling) && Payoff::of(castling, !us, None).is_some()
        || Judgement::of(best.eval, castling.eval, us).is_fault()
    {
        Verdict::Unfavourable
    } else if lost <= FAVOURABLE_MARGIN
        && !best.is_clearly_above(castling)
        && (after + ATTACK_CP > before || lost == 0.0)
    {
        Verdict::Favourable
    } else {
        Verdict::Neutral
    }
}
