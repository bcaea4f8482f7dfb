//! The short set of exercises for one day.

use std::collections::{BTreeMap, BTreeSet};

use kibitzer_coach::Cause;
use kibitzer_locales::{LEARN, message, sentences};
use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

use super::PracticeLog;
use super::schedule::{Memory, memories};
use crate::exercise::{Exercise, basic_endings};
use crate::hash::hash;

const SET_SIZE: usize = 8;
/// Repeats leave room for something new, however many are due.
const MOST_REPEATS: usize = 5;
/// An exercise is best this far below the player's rating, where two of three are solved.
const EASING: i32 = 100;
/// A basic ending is offered from this far below its rating.
const ENDING_REACH: u16 = 200;
/// These count as so many points of rating away from the best: each place down the list of
/// weaknesses, each exercise of the same weakness today, and at most the luck of the day.
const PLACE_POINTS: u32 = 80;
const SAMENESS_POINTS: u32 = 200;
const LUCK_POINTS: u64 = 120;

/// What the player wants to practise.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Wish {
    /// Today where the player is, in days since 1970.
    pub day: u32,
    /// The rating of the player's games, from which that at exercises starts.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub rating: Option<u16>,
    /// The weightiest first.
    pub weaknesses: Vec<Cause>,
    /// One weakness alone, in place of today's set.
    #[cfg_attr(feature = "typescript", tsify(type = "Cause | null"))]
    pub focus: Option<Cause>,
    /// Whether to go on after today's set.
    pub more: bool,
}

/// What is left to practise today.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DailySet {
    /// In order. Each attempt moves the rating, so ask again after it.
    pub exercises: Vec<Exercise>,
    /// How many were attempted today.
    pub done: usize,
    /// How many a day's set has.
    pub size: usize,
    /// The player's rating at exercises.
    pub rating: u16,
    /// How many repeats are waiting by tomorrow.
    pub due_tomorrow: usize,
    /// How many days in a row the player has practised, up to today or yesterday.
    pub streak: u32,
    /// Where the player stands today, in words.
    pub text: String,
}

/// The exercises that there are, and what the player has made of them.
struct Planner<'a> {
    own: &'a [Exercise],
    puzzles: &'a [Exercise],
    endings: &'a [Exercise],
    memories: BTreeMap<&'a str, Memory>,
    wish: &'a Wish,
    rating: u16,
}

impl PracticeLog {
    /// The repeats that are due, then new exercises of the player's `own`, `puzzles` near the
    /// player's rating, and a basic ending. Those of `own` come from games, newest first, or from imports.
    pub fn daily_set(&self, own: &[Exercise], puzzles: &[Exercise], wish: &Wish) -> DailySet {
        let (memories, rating) = (memories(&self.attempts), self.rating(wish.rating));
        let done = memories.values().filter(|it| it.last_day == wish.day).count();
        let planner = Planner { own, puzzles, endings: &basic_endings(), memories, wish, rating };
        let left = SET_SIZE.saturating_sub(done);
        let mut exercises = match wish.focus {
            Some(cause) => planner.focused(cause),
            None if wish.more => planner.further(),
            None => planner.rest_of_set(),
        };
        exercises.truncate(if wish.focus.is_some() || wish.more { SET_SIZE } else { left });
        let due_tomorrow = planner.due(wish.day.saturating_add(1)).len();
        let text = match wish.focus {
            Some(cause) if exercises.is_empty() => {
                message!(LEARN, "learn-focus-empty", name = cause.to_string())
            }
            Some(cause) => sentences([
                message!(LEARN, "learn-focus", name = cause.to_string()),
                cause.advice(),
            ]),
            None if left == 0 => message!(LEARN, "learn-set-done", count = due_tomorrow),
            None => message!(LEARN, "learn-set-left", count = left),
        };
        let (exercises, streak) = (exercises.into_iter().cloned().collect(), self.streak(wish.day));
        DailySet { exercises, done, size: SET_SIZE, rating, due_tomorrow, streak, text }
    }

    fn streak(&self, today: u32) -> u32 {
        let days = BTreeSet::from_iter(self.attempts.iter().map(|it| it.day));
        let last = if days.contains(&today) { today } else { today.saturating_sub(1) };
        (0..=last).rev().take_while(|day| days.contains(day)).count() as u32
    }
}

impl<'a> Planner<'a> {
    fn rest_of_set(&self) -> Vec<&'a Exercise> {
        let today = self.wish.day;
        let repeated =
            self.memories.values().filter(|it| it.last_day == today && it.first_day < today);
        let repeated = repeated.count();
        let mut set = self.due(today);
        set.truncate(MOST_REPEATS.saturating_sub(repeated));

        let new_today = |exercises| self.begun_today(exercises).count();
        let within_reach = |it: &&Exercise| it.rating <= self.rating.saturating_add(ENDING_REACH);
        let ending =
            self.unseen(self.endings).find(within_reach).filter(|_| new_today(self.endings) == 0);
        let endings = new_today(self.endings) + usize::from(ending.is_some());
        // One place is kept for a puzzle, which the player cannot remember from a game.
        let taken = repeated + set.len() + endings + new_today(self.own) + 1;
        set.extend(self.best(self.unseen(self.own), SET_SIZE.saturating_sub(taken)));

        let done = self.memories.values().filter(|it| it.last_day == today).count();
        let room = SET_SIZE.saturating_sub(done + set.len() + usize::from(ending.is_some()));
        set.extend(self.best(self.unseen(self.puzzles), room));
        set.extend(ending);
        set
    }

    fn further(&self) -> Vec<&'a Exercise> {
        let new = [self.own, self.puzzles].map(|it| self.best(self.unseen(it), SET_SIZE));
        [self.due(self.wish.day), new.concat()].concat()
    }

    fn focused(&self, cause: Cause) -> Vec<&'a Exercise> {
        let trains = |it: &&Exercise| it.trains(cause);
        let mut set = Vec::from_iter(self.due(self.wish.day).into_iter().filter(trains));
        for exercises in [self.own, self.endings, self.puzzles] {
            set.extend(self.best(self.unseen(exercises).filter(trains), SET_SIZE));
        }
        set
    }

    /// The longest overdue first. A puzzle that was solved at first sight has nothing to teach.
    fn due(&self, day: u32) -> Vec<&'a Exercise> {
        let personal = self.own.iter().filter(|it| it.source.is_some()).chain(self.endings);
        let personal = personal.map(|it| (it, true));
        let puzzles = self.own.iter().chain(self.puzzles).map(|it| (it, false));
        let mut due = Vec::from_iter(personal.chain(puzzles).filter_map(|(it, always_returns)| {
            let memory = self.memories.get(it.id.as_str())?;
            let is_due = memory.due_day() <= day && (always_returns || memory.has_slipped);
            is_due.then(|| ((memory.due_day(), !memory.has_slipped, &it.id), it))
        }));
        sort_by_key(&mut due, |&(order, _)| order);
        due.dedup_by_key(|&mut (order, _)| order);
        due.into_iter().map(|(_, exercise)| exercise).collect()
    }

    fn unseen(&self, exercises: &'a [Exercise]) -> impl Iterator<Item = &'a Exercise> {
        exercises.iter().filter(|it| !self.memories.contains_key(it.id.as_str()))
    }

    fn begun_today(&self, exercises: &'a [Exercise]) -> impl Iterator<Item = &'a Exercise> {
        let first_day = |it: &Exercise| self.memories.get(it.id.as_str()).map(|it| it.first_day);
        exercises.iter().filter(move |it| first_day(it) == Some(self.wish.day))
    }

    /// Those nearest to the player's rating and weaknesses, and not all about one thing.
    fn best(&self, among: impl Iterator<Item = &'a Exercise>, count: usize) -> Vec<&'a Exercise> {
        let weaknesses = &self.wish.weaknesses;
        let place = |it: &Exercise| {
            weaknesses.iter().position(|&cause| it.trains(cause)).unwrap_or(weaknesses.len())
        };
        let day = self.wish.day.to_string();
        let mut candidates = Vec::from_iter(among.map(|it| {
            let distance = i32::from(it.rating).abs_diff(i32::from(self.rating) - EASING);
            let luck = ((hash([day.as_str(), &it.id]) >> 32) % LUCK_POINTS) as u32;
            (distance + luck, place(it), it)
        }));
        let mut today = vec![0; weaknesses.len() + 1];
        self.begun_today(self.own).for_each(|it| today[place(it)] += 1);
        let mut chosen = Vec::new();
        while chosen.len() < count
            && let Some(&(_, place, best)) = candidates.iter().min_by_key(|(points, place, _)| {
                points + PLACE_POINTS * *place as u32 + SAMENESS_POINTS * today[*place]
            })
        {
            candidates.retain(|(.., it)| it.id != best.id);
            today[place] += 1;
            chosen.push(best);
        }
        chosen
    }
}
