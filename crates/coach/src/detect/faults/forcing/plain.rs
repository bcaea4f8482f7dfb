//! What anyone can see of a fault, where the two lines end with the same material.

use super::gain::Gain;
use super::means::taking;
use super::oversight::{cause, oversight};
use crate::board::exchange;
use crate::detect::contrast::Contrast;
use crate::detect::reason::{Evidence, Rank, Reason};
use crate::facts::{Cause, Merit, Remedy};

/// A capture that wins this much on its square is worth a word, whatever comes back later.
const LEAST_POINTS: i32 = 2;
/// The parts of the loss, in percent, that these reasons are trusted to account for.
const CAPTURE_PERCENT: i32 = 70;
const ORDER_PERCENT: i32 = 100;
const SHOWN_PLIES: usize = 4;

pub fn reasons(contrast: &Contrast) -> Vec<Reason> {
    [given_away(contrast), passed_over(contrast), wrong_order(contrast)]
        .into_iter()
        .flatten()
        .collect()
}

fn reason(contrast: &Contrast, cause: Cause, percent: i32, error: Evidence) -> Reason {
    Reason::new(cause, Rank::Positional, contrast.gap() * percent / 100, error)
}

fn given_away(contrast: &Contrast) -> Option<Reason> {
    let (line, step) = (contrast.played, contrast.played.first());
    let reply = line.step(1).filter(|it| it.takes_on(step.to()))?;
    let loss = &Gain { line, first: 1, win: None, key: 1 };
    let error = (exchange(step.before, step.mv) <= -LEAST_POINTS)
        .then(|| oversight(contrast, loss))
        .flatten()?;
    let punishment = Evidence::new(taking(reply), line, 1, SHOWN_PLIES);
    let cause = cause(Some(&error), loss);
    Some(reason(contrast, cause, CAPTURE_PERCENT, error).punished_by([punishment]))
}

fn passed_over(contrast: &Contrast) -> Option<Reason> {
    let (line, step) = (contrast.better, contrast.better.first());
    let victim = step.victim().filter(|&it| contrast.played.first().victim() != Some(it))?;
    let is_only_put_off = contrast.played.step(2).is_some_and(|it| it.victim() == Some(victim));
    let cause = if is_only_put_off { Cause::MoveOrder } else { Cause::MissedCapture };
    let error = Evidence::new(taking(step), line, 0, SHOWN_PLIES);
    (exchange(step.before, step.mv) >= LEAST_POINTS)
        .then(|| reason(contrast, cause, CAPTURE_PERCENT, error))
}

/// The better line plays the same move, after a capture or a check.
fn wrong_order(contrast: &Contrast) -> Option<Reason> {
    let (line, step, played) = (contrast.better, contrast.better.first(), contrast.played.first());
    let fact = match step.victim() {
        Some(_) => taking(step),
        None => step.after.in_check().then_some(Merit::Checks)?.into(),
    };
    let order = Evidence::new(Remedy::ComesFirst { r#move: played.into() }, line, 0, SHOWN_PLIES);
    let error = Evidence::new(fact, line, 0, SHOWN_PLIES);
    (line.moves.get(2) == Some(&played.mv))
        .then(|| reason(contrast, Cause::MoveOrder, ORDER_PERCENT, error).punished_by([order]))
}
