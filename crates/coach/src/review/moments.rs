//! The few moves of a game that are worth going through.

use kibitzer_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};
use tiny_sort::stable::{sort, sort_by};

use crate::explain::Explanation;
use crate::judgement::Judgement;

const MOST_TURNING_POINTS: usize = 5;
/// Winning chances this far from even mean that one side is clearly better.
pub(super) const CLEAR_EDGE: f64 = 15.0;
/// Of each side: in a walk through its own moves, and in one through the whole game.
const MOST_FAULTS: (usize, usize) = (4, 3);
/// Inaccuracies are shown only to make up this many faults.
const FEWEST_FAULTS: usize = 2;
/// With fewer winning chances than this, a game is lost whatever is played.
const HOPELESS: f64 = 5.0;
/// A fault is avoidable if this part of the somewhat stronger players avoids it.
const MOST: f64 = 0.5;

/// A game's key moments, as places in a review's `moves`, in the order of play: the faults from
/// which each side has most to learn, and its last great move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct KeyMoments {
    /// Of both sides: seven at most.
    pub game: Vec<usize>,
    /// Of one side: five at most.
    pub by_side: ByColor<Vec<usize>>,
}

impl KeyMoments {
    pub(super) fn of(moves: &[Explanation]) -> Self {
        let last_great = |color: Option<Color>| {
            moves.iter().rposition(|it| {
                it.judgement == Judgement::Great && color.is_none_or(|color| it.color == color)
            })
        };
        let both = Color::ALL.into_iter().flat_map(|color| worst(moves, color, MOST_FAULTS.1));
        Self {
            game: in_order(both.chain(last_great(None))),
            by_side: ByColor::from_fn(|color| {
                in_order(worst(moves, color, MOST_FAULTS.0).chain(last_great(Some(color))))
            }),
        }
    }
}

pub(super) fn turning_points(moves: &[Explanation]) -> Vec<usize> {
    let mut places = Vec::from_iter((0..moves.len()).filter(|&place| turns(&moves[place])));
    sort_by(&mut places, |&a, &b| lost(&moves[b]).total_cmp(&lost(&moves[a])));
    in_order(places.into_iter().take(MOST_TURNING_POINTS))
}

pub(super) fn avoidable(moves: &[Explanation]) -> Vec<usize> {
    let counts =
        |it: &Explanation| it.is_fault && it.chances.before >= HOPELESS && avoided(it) >= MOST;
    let mut places = Vec::from_iter((0..moves.len()).filter(|&place| counts(&moves[place])));
    sort_by(&mut places, |&a, &b| worth(&moves[b]).total_cmp(&worth(&moves[a])));
    places
}

/// What there is to learn from a fault: the chances that a somewhat stronger player would have kept.
fn worth(it: &Explanation) -> f64 {
    lost(it) * avoided(it)
}

fn avoided(it: &Explanation) -> f64 {
    it.learner.as_ref().map_or(0.0, |learner| learner.avoided)
}

fn worst(moves: &[Explanation], color: Color, most: usize) -> impl Iterator<Item = usize> {
    let teaches = |it: &Explanation| {
        it.color == color && it.judgement.is_fault() && it.chances.before >= HOPELESS
    };
    let is_grave = |it: &Explanation| turns(it) || it.judgement != Judgement::Inaccuracy;
    let mut faults = Vec::from_iter(moves.iter().enumerate().filter(|(_, it)| teaches(it)));
    let grave = faults.iter().filter(|(_, it)| is_grave(it)).count();
    sort_by(&mut faults, |(_, a), (_, b)| {
        is_grave(b).cmp(&is_grave(a)).then(worth(b).total_cmp(&worth(a)))
    });
    faults.into_iter().take(grave.clamp(FEWEST_FAULTS, most)).map(|(place, _)| place)
}

fn turns(it: &Explanation) -> bool {
    let standing = |chances: f64| ((chances - 50.0) / CLEAR_EDGE).trunc().clamp(-1.0, 1.0);
    it.judgement == Judgement::Blunder && lost(it) >= CLEAR_EDGE
        || it.judgement.is_fault() && standing(it.chances.before) != standing(it.chances.after)
}

pub(super) fn lost(it: &Explanation) -> f64 {
    it.chances.before - it.chances.after
}

fn in_order(places: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut places = Vec::from_iter(places);
    sort(&mut places);
    places
}
