//! Why a move is a fault when no mate or material explains it.
//!
//! Each of the two lines is read for the [`ideas`] that the other has not: the opponent's after the
//! move, and the mover's after the better one. The move's own [`errors`] join the first of these.
//! Both sides are told, and the one that accounts for more of the loss comes first.

mod errors;
mod futures;
mod ideas;
mod remedy;
mod telling;
mod themes;

use self::futures::Futures;
use self::telling::{Idea, Telling};
use crate::detect::contrast::Contrast;
use crate::detect::merits::Subject;
use crate::detect::reason::{Rank, Reason};
use crate::line::{Line, last_capture};

const SHOWN_PLIES: usize = 6;
/// What is smaller than this, or than this part of the main reason, is left unsaid.
const LEAST_CP: i32 = 45;
const LEAST_PERCENT: i32 = 35;
/// From this part of the main reason on, another is as much worth telling.
const RIVAL_PERCENT: i32 = 65;
/// From this size on, the lesser side has a point of its own.
const POINTED_CP: i32 = 110;
/// The same, for an error of the move itself.
const ERROR_CP: i32 = 80;
const MOST_SENTENCES: usize = 4;

pub fn reasons(contrast: &Contrast) -> Vec<Reason> {
    let futures = &Futures::of(contrast);
    let replies = Telling::of(ideas::allowed(contrast, futures));
    let error = errors::gravest(contrast, futures, &replies);
    let missed = Telling::of(ideas::missed(contrast, futures));
    let allowed = replies.clone().following(error.clone());

    let [harm, miss] = futures.apportion(allowed.size, missed.size);
    let (most, least) = (harm.max(miss), harm.min(miss));
    let size = allowed.size.max(missed.size) + allowed.size.min(missed.size) / 3;
    let is_pointed =
        allowed.size >= POINTED_CP || error.as_ref().is_some_and(|it| it.size >= ERROR_CP);
    let is_second_told = is_pointed && least >= most * LEAST_PERCENT / 100;
    let is_close = least >= most * RIVAL_PERCENT / 100;
    let reason = |main: Telling, second: Vec<Idea>| {
        let cause = main.cause?;
        let mut told = main.ideas.into_iter().chain(second).map(|it| it.evidence);
        Some(Reason::new(cause, Rank::Positional, size, told.next()?).punished_by(told))
    };

    if miss > harm {
        let second = match is_second_told {
            true if error.is_some() => allowed.briefly(1 + usize::from(is_close)).ideas,
            true => allowed.aside(),
            false => Vec::new(),
        };
        return Vec::from_iter(reason(missed.briefly(MOST_SENTENCES - second.len()), second));
    }
    let remedy = remedy::remedy(contrast, error.as_ref(), &replies);
    let second = match &remedy {
        _ if is_close => missed.aside(),
        Some(_)
            if missed
                .ideas
                .first()
                .is_none_or(|it| it.evidence.ply > 0 || it.size < POINTED_CP) =>
        {
            Vec::new()
        }
        _ => missed.opening(),
    };
    let remedy = remedy.filter(|_| second.is_empty());
    let room = MOST_SENTENCES - second.len().max(1);
    Vec::from_iter(reason(allowed.briefly(room), second).map(|it| it.avoided_by(remedy)))
}

/// The move at `ply` of one of the two lines.
fn subject<'a>(contrast: &Contrast, line: &'a Line, ply: usize) -> Option<Subject<'a>> {
    match ply {
        0 => Some(Subject::first(line, last_capture(contrast.history).map(|(_, square)| square))),
        _ => Subject::later(line, ply),
    }
}
