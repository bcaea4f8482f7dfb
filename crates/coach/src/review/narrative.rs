//! A game in three or four sentences: the opening, where it turned and why, and what to learn.

use kibitzer_rules::Color;

use super::moments::{CLEAR_EDGE, avoidable, lost};
use crate::explain::Explanation;
use crate::facts::{Cause, GameMove, Narrative, Prospects};
use crate::judgement::Judgement;

/// With winning chances this far from even, one side is winning.
const WINNING_EDGE: f64 = 27.0;

/// What one sentence is to say.
pub(super) enum Part {
    /// A fact about the game, and the place of the move that it names.
    Told(Narrative, Option<usize>),
    /// The weightiest reason of the move at this place.
    FirstReason(usize),
}

/// The place of the first move after the last one in the book.
pub(super) fn left_book(moves: &[Explanation]) -> Option<usize> {
    let last = moves.iter().rposition(|it| it.book.is_some())?;
    Some(last + 1).filter(|&place| place < moves.len())
}

/// A game without moves has none.
pub(super) fn parts(moves: &[Explanation]) -> Vec<Part> {
    let Some(last) = moves.last() else { return Vec::new() };
    let Some(place) = turn(moves) else {
        let prospects = prospects_of(Color::White, last, last.chances.after);
        let steady = Part::Told(Narrative::SteadyGame { prospects }, None);
        return vec![opening(moves), steady, lesson(moves, None)];
    };
    let it = &moves[place];
    let [from, to] = [it.chances.before, it.chances.after].map(prospects);
    let was_ahead = |earlier: &Explanation| {
        prospects_of(it.color, earlier, earlier.chances.after) > Prospects::Level
    };
    let swung = from <= Prospects::Level && moves[..place].iter().any(was_ahead);
    let turn = Narrative::GameTurn { r#move: game_move(it), from, to, swung };
    let (turn, why) = (Part::Told(turn, Some(place)), Part::FirstReason(place));
    vec![opening(moves), turn, why, lesson(moves, Some(it.color))]
}

/// What a side has to learn, if it has moved.
pub(super) fn lesson_for(moves: &[Explanation], color: Color) -> Option<Part> {
    moves.iter().any(|it| it.color == color).then(|| lesson(moves, Some(color)))
}

fn opening(moves: &[Explanation]) -> Part {
    let left = left_book(moves);
    let fact = match moves.iter().rev().find_map(|it| it.book.clone()) {
        Some(book) => Narrative::GameOpening { book, left: left.map(|at| game_move(&moves[at])) },
        None => {
            let prospects = prospects_of(Color::White, &moves[0], moves[0].chances.before);
            Narrative::GameStart { prospects }
        }
    };
    Part::Told(fact, left)
}

/// The costliest fault of the side that ends worse, since it last stood level or better. In a game
/// that ends level, it is the costliest of all.
fn turn(moves: &[Explanation]) -> Option<usize> {
    let last = moves.last()?;
    let is_behind =
        |color: &Color| prospects_of(*color, last, last.chances.after) < Prospects::Level;
    let loser = Color::ALL.into_iter().find(is_behind);
    let is_losers = |it: &Explanation| loser.is_none_or(|loser| it.color == loser);
    let holds = |it: &Explanation| {
        Some(it.color) == loser && prospects(it.chances.before) >= Prospects::Level
    };
    let since = moves.iter().rposition(holds).unwrap_or(0);
    let matters = |it: &Explanation| {
        let changes = prospects(it.chances.before) != prospects(it.chances.after);
        it.is_fault
            && (changes || it.judgement != Judgement::Inaccuracy && lost(it) >= CLEAR_EDGE / 2.0)
    };
    costliest(moves, |place, it| place >= since && is_losers(it) && matters(it))
        .or_else(|| costliest(moves, |_, it| is_losers(it) && matters(it)))
}

fn costliest(moves: &[Explanation], counts: impl Fn(usize, &Explanation) -> bool) -> Option<usize> {
    let places = (0..moves.len()).filter(|&place| counts(place, &moves[place]));
    places.max_by(|&a, &b| lost(&moves[a]).total_cmp(&lost(&moves[b])))
}

/// From a fault that a stronger player avoids, if the side has one. That at which the game turned
/// comes before the costliest.
fn lesson(moves: &[Explanation], side: Option<Color>) -> Part {
    let is_own = |it: &Explanation| side.is_none_or(|side| it.color == side);
    let teaches =
        |it: &Explanation| is_own(it) && it.cause.is_some_and(|it| it != Cause::Unexplained);
    let (turn, mut avoidable) = (turn(moves).filter(|&it| teaches(&moves[it])), avoidable(moves));
    avoidable.retain(|&place| teaches(&moves[place]));
    let fault = (turn.filter(|place| avoidable.contains(place)))
        .or(avoidable.first().copied())
        .or(turn)
        .or_else(|| costliest(moves, |_, it| teaches(it)))
        .or_else(|| costliest(moves, |_, it| is_own(it) && it.is_fault));
    if let Some((it, cause)) = fault.and_then(|place| Some((&moves[place], moves[place].cause?))) {
        let alike = moves.iter().filter(|other| other.color == it.color && other.cause == it.cause);
        let lesson = Narrative::Lesson { r#move: game_move(it), cause, count: alike.count() };
        return Part::Told(lesson, fault);
    }
    let great = moves.iter().rposition(|it| is_own(it) && it.judgement == Judgement::Great);
    let fact = great.map(|place| Narrative::MoveToRemember { r#move: game_move(&moves[place]) });
    Part::Told(fact.unwrap_or(Narrative::NoLesson), great)
}

fn prospects(chances: f64) -> Prospects {
    match chances - 50.0 {
        WINNING_EDGE.. => Prospects::Winning,
        CLEAR_EDGE.. => Prospects::Better,
        edge if edge > -CLEAR_EDGE => Prospects::Level,
        edge if edge > -WINNING_EDGE => Prospects::Worse,
        _ => Prospects::Lost,
    }
}

/// `chances` are those of the side that plays the move.
fn prospects_of(color: Color, mv: &Explanation, chances: f64) -> Prospects {
    prospects(if mv.color == color { chances } else { 100.0 - chances })
}

fn game_move(it: &Explanation) -> GameMove {
    let number = it.fen.rsplit(' ').next().and_then(|field| field.parse().ok());
    GameMove {
        number: number.expect("a FEN ends in its move's number"),
        color: it.color,
        san: it.san.clone(),
    }
}
