//! Whether castling is wise: a search of it, against the other side and the best waiting move.

use std::fmt;

use kibitzer_engine::{Breakdown, Eval};
use kibitzer_rules::{CastlingSide, Position};
use serde::Serialize;

use crate::board::{Man, king};
use crate::explain::{Choice, gist};
use crate::judgement::{Judgement, chances_lost};
use crate::line::Line;
use crate::payoff::Payoff;
use crate::probe::Probe;
use crate::statement::{Statement, Topic};
use crate::words::sentence;

/// A shallower search cannot tell a quiet move from its rivals.
const RESOLVING_DEPTH: u8 = 5;
/// The winning chances that castling may lose against the best move, and still be favourable.
const FAVOURABLE_MARGIN: f64 = 2.0;
/// Castling into an attack: the king's safety falls by this much, and the search dislikes it.
const ATTACK_CP: i32 = 30;

/// Whether castling is wise now.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Assessment {
    /// The position that its lines start from.
    pub fen: String,
    /// The answer.
    pub verdict: Verdict,
    /// The search's verdict on castling.
    pub eval: Eval,
    /// How many half-moves deep that went.
    pub depth: u8,
    /// Castling the other way, if that is legal.
    #[cfg_attr(feature = "typescript", tsify(type = "Choice | null"))]
    pub other_side: Option<Choice>,
    /// The best move that does not castle.
    #[cfg_attr(feature = "typescript", tsify(type = "Choice | null"))]
    pub waiting: Option<Choice>,
    /// The pawns in front of the king.
    pub shelter: Change,
    /// The enemy pieces aimed next to the king, and the files at it without a pawn of its own.
    pub attacking_lines: Change,
    /// The squares that the rook reaches.
    pub rook_activity: Change,
    /// The opponent's best reply, in SAN: the one that could overturn the verdict.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub reply: Option<String>,
    /// All of that in words.
    pub reasons: Vec<Statement>,
}

/// A count before and after castling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct Change {
    pub before: u32,
    pub after: u32,
}

/// How castling compares with the other moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It is as good as any, and leaves the king hardly less safe.
    Favourable,
    /// It is playable.
    Neutral,
    /// It is an inaccuracy or worse, or it castles into an attack.
    Unfavourable,
    /// The search was too shallow to say.
    Unresolved,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} and {}", self.before, self.after)
    }
}

impl Verdict {
    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::Favourable => "it is a good idea",
            Self::Neutral => "it is playable",
            Self::Unfavourable => "it is unwise",
            Self::Unresolved => "the search is too shallow to say whether it should",
        }
    }
}

/// The searches that both ways of castling are judged by.
pub(crate) struct Options {
    history: Vec<Position>,
    castlings: Vec<Line>,
    waiting: Option<Line>,
}

impl Options {
    /// In the last position of `history`. Nothing is searched where castling is not legal.
    pub fn search(probe: &mut Probe, history: Vec<Position>) -> Self {
        let moves = history.last().into_iter().flat_map(Position::legal_moves);
        let castles = Vec::from_iter(moves.filter(|mv| mv.castling_side().is_some()));
        let castlings =
            castles.iter().filter_map(|&mv| probe.best_among(&history, &[mv], 100)).collect();
        let waiting = castles.first().and_then(|_| probe.best_but(&history, &castles, 100));
        Self { history, castlings, waiting }
    }
}

impl Assessment {
    pub(crate) fn of(options: &Options, side: CastlingSide) -> Option<Self> {
        let Options { history, castlings, waiting } = options;
        let goes = |line: &&Line| line.moves[0].castling_side() == Some(side);
        let (castling, other_side) =
            (castlings.iter().find(goes)?, castlings.iter().find(|it| !goes(it)));
        let (step, position, mv) = (castling.first(), castling.start(), castling.moves[0]);
        let rival = other_side.into_iter().chain(waiting).max_by_key(|line| line.score());

        let us = step.color();
        let change = |count: &dyn Fn(&Position) -> u32| Change {
            before: count(step.before),
            after: count(step.after),
        };
        let scope =
            |position, square| Man::at(position, square).map_or(0, |rook| rook.scope(position));
        let rook_to = side.rook_to(mv.from().rank());
        let choice = |line: &Line| Choice::new(position, line.moves[0], line.eval);
        let mut assessment = Self {
            fen: position.fen(),
            verdict: verdict(castling, rival),
            eval: castling.eval,
            depth: castling.depth,
            other_side: other_side.map(choice),
            waiting: waiting.as_ref().map(choice),
            shelter: change(&|it| king::shelter(it, us).len()),
            attacking_lines: change(&|it| king::besiegers(it, us).len() + king::open_files(it, us)),
            rook_activity: Change {
                before: scope(step.before, mv.to()),
                after: scope(step.after, rook_to),
            },
            reply: castling.step(1).map(|reply| reply.san()),
            reasons: Vec::new(),
        };
        let alternatives =
            other_side.into_iter().chain(waiting).map(|line| compared(history, line, castling));
        assessment.reasons = reply(castling).into_iter().chain(alternatives).collect();
        assessment.reasons.push(assessment.changes(castling));
        Some(assessment)
    }

    fn changes(&self, castling: &Line) -> Statement {
        let step = castling.first();
        let text = format!(
            "Before and after: {} pawns in front of the king, {} lines against it, {} squares for the rook.",
            self.shelter, self.attacking_lines, self.rook_activity,
        );
        let squares =
            king::shelter(step.after, step.color()) | king::besiegers(step.after, step.color());
        Statement::new(Topic::KingSafety, text).along(castling, 0, 1).marking(squares)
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

fn reply(castling: &Line) -> Option<Statement> {
    let reply = castling.step(1)?;
    let loss = Payoff::of(castling, reply.color(), None);
    let text = match &loss {
        Some(loss) => {
            format!("{} allows {}, which {}.", castling.first().san(), reply.san(), loss.clause())
        }
        None => format!(
            "The reply that tests it is {}, searched to depth {}.",
            reply.san(),
            castling.depth
        ),
    };
    let plies = loss.map_or(6, |loss| loss.plies);
    Some(Statement::new(Topic::Refutation, text).along(castling, 1, plies).marking([reply.to()]))
}

fn compared(history: &[Position], other: &Line, castling: &Line) -> Statement {
    let step = other.first();
    let what =
        if step.is_castling() { "castling the other way with" } else { "the best other move," };
    let comma = if step.is_castling() { "" } else { "," };
    let comparison =
        format!("{what} {}{comma} scores {} against {}", step.san(), other.eval, castling.eval);
    let (phrase, plies) = gist(history, other).filter(|_| other.score() > castling.score()).unzip();
    let text = phrase.map_or(comparison.clone(), |it| format!("{comparison}: it {}", it.clause));
    let reason = Statement::new(Topic::Evaluation, sentence(&text));
    reason.along(other, 0, plies.unwrap_or(4)).marking([step.to()])
}
