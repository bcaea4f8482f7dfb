use std::collections::BTreeSet;

use kibitzer_coach::Cause;
use kibitzer_learn::{Attempt, Exercise, ExerciseSource, PracticeLog, Wish, built_in_puzzles};

const DAY: u32 = 20_000;

fn attempt(exercise: &Exercise, day: u32, wrong_tries: u32, log: &PracticeLog) -> Attempt {
    let at = i64::from(day) * 86_400_000 + log.attempts().len() as i64;
    let (exercise, rating) = (exercise.id.clone(), exercise.rating);
    Attempt { at, exercise, day, rating, wrong_tries, hints: 0, solved: true }
}

/// Goes through a day's set as the page does. `wrong_tries` is given each exercise's place.
fn practise(
    log: &mut PracticeLog,
    own: &[Exercise],
    wish: &Wish,
    wrong_tries: fn(usize) -> u32,
) -> Vec<Exercise> {
    let mut done = Vec::new();
    while let Some(next) = log.daily_set(own, built_in_puzzles(), wish).exercises.into_iter().next()
    {
        log.merge(PracticeLog::new(vec![attempt(&next, wish.day, wrong_tries(done.len()), log)]));
        done.push(next);
    }
    done
}

/// As if from games, with two causes in turn.
fn own(count: usize) -> Vec<Exercise> {
    let mut own = built_in_puzzles()[1000..1000 + count].to_vec();
    for (place, it) in own.iter_mut().enumerate() {
        it.id = format!("own-{place}");
        it.cause = Some([Cause::BadTrade, Cause::AllowedFork][place % 2]);
        it.source =
            Some(ExerciseSource { game_id: "game".into(), ply: 9, opponent: None, when: None });
    }
    own
}

#[test]
fn someone_without_games_has_a_set_and_a_miss_comes_back_the_next_day() {
    let (mut log, wish) = (PracticeLog::new(Vec::new()), Wish { day: DAY, ..Wish::default() });
    let first = practise(&mut log, &[], &wish, |place| u32::from(place == 2));
    assert_eq!(BTreeSet::from_iter(first.iter().map(|it| &it.id)).len(), 8);
    assert_eq!(first.iter().filter(|it| it.id.starts_with("ending-")).count(), 1);
    let today = log.daily_set(&[], built_in_puzzles(), &wish);
    assert_eq!((today.done, today.due_tomorrow, today.streak), (8, 1, 1));
    let more =
        log.daily_set(&[], built_in_puzzles(), &Wish { more: true, ..wish.clone() }).exercises;
    assert!(!more.is_empty() && more.iter().all(|it| !first.contains(it)));

    let second = log.daily_set(&[], built_in_puzzles(), &Wish { day: DAY + 1, ..wish.clone() });
    assert_eq!(
        Vec::from_iter(second.exercises.iter().filter(|it| first.contains(it))),
        [&first[2]]
    );
    assert_eq!(
        (
            second.streak,
            log.daily_set(&[], built_in_puzzles(), &Wish { day: DAY + 2, ..wish }).streak
        ),
        (1, 0)
    );
}

#[test]
fn the_gaps_between_repeats_grow_and_a_miss_closes_them() {
    let (own, mut log) = (own(1), PracticeLog::new(Vec::new()));
    let (mut day, mut gaps) = (DAY, Vec::new());
    for wrong_tries in [0, 0, 0, 1] {
        log.merge(PracticeLog::new(vec![attempt(&own[0], day, wrong_tries, &log)]));
        let is_due = |gap: &u32| {
            let wish = Wish { day: day + gap, focus: Some(Cause::BadTrade), ..Wish::default() };
            log.daily_set(&own, built_in_puzzles(), &wish).exercises.contains(&own[0])
        };
        gaps.push(Vec::from_iter(1..400).partition_point(|gap| !is_due(gap)) as u32 + 1);
        day += gaps[gaps.len() - 1];
    }
    // FSRS's first interval for a good answer is its weight of 3.1 days.
    assert!(gaps[0] == 3 && gaps[1] > 6 && gaps[2] > 2 * gaps[1] && gaps[3] < gaps[1], "{gaps:?}");
}

#[test]
fn the_players_own_mistakes_come_first_and_the_weightiest_leads() {
    let (own, mut log) = (own(20), PracticeLog::new(Vec::new()));
    let wish = Wish { day: DAY, weaknesses: vec![Cause::AllowedFork], ..Wish::default() };
    let forks = log
        .daily_set(
            &own,
            built_in_puzzles(),
            &Wish { focus: Some(Cause::AllowedFork), ..wish.clone() },
        )
        .exercises;
    assert!(forks.len() == 8 && forks.iter().all(|it| it.cause == Some(Cause::AllowedFork)));
    let causes =
        Vec::from_iter(practise(&mut log, &own, &wish, |_| 1).into_iter().map(|it| it.cause));
    assert_eq!((causes[0], causes.iter().flatten().count()), (Some(Cause::AllowedFork), 6));
    assert!(causes.contains(&Some(Cause::BadTrade)));
    // Eight are due, and there is still something new.
    let next = practise(&mut log, &own, &Wish { day: DAY + 1, ..wish }, |_| 0);
    let is_new =
        |it: &&Exercise| log.attempts().iter().filter(|at| at.exercise == it.id).count() == 1;
    assert_eq!((next.len(), next.iter().filter(is_new).count()), (8, 3));
}

#[test]
fn the_rating_finds_the_players_level_and_chooses_the_next_puzzle() {
    let (mut rng, mut log) = (fastrand::Rng::with_seed(1), PracticeLog::new(Vec::new()));
    let wish = Wish { day: DAY, more: true, ..Wish::default() };
    for _ in 0..60 {
        let set = log.daily_set(&[], built_in_puzzles(), &wish);
        assert!(set.exercises[0].rating.abs_diff(set.rating) < 300);
        let chance =
            1.0 / (1.0 + 10_f64.powf((f64::from(set.exercises[0].rating) - 1600.0) / 400.0));
        log.merge(PracticeLog::new(vec![attempt(
            &set.exercises[0],
            DAY,
            (rng.f64() > chance).into(),
            &log,
        )]));
    }
    assert!((1400..1800).contains(&log.rating(None)), "{}", log.rating(None));
}

#[test]
fn two_tabs_merge_in_either_order_and_only_a_known_version_is_read() {
    let json = include_str!("../fixtures/progress-v1.json");
    let stored: PracticeLog = serde_json::from_str(json).unwrap();
    let [first, second] = [0, 1].map(|place| {
        let mut tab = stored.clone();
        tab.merge(PracticeLog::new(vec![attempt(&built_in_puzzles()[place], DAY, 0, &stored)]));
        tab
    });
    let (mut one, mut other) = (first.clone(), second.clone());
    one.merge(second);
    other.merge(first);
    assert_eq!((&one, one.attempts().len(), one.since()), (&other, 3, Some(1_700_000_000_000)));
    assert!(
        serde_json::from_str::<PracticeLog>(&json.replace("\"version\": 1", "\"version\": 2"))
            .is_err()
    );
}
