//! The counts, over digests that are made from the fixture of version 1.

use kibitzer_coach::Cause;
use kibitzer_learn::{
    Digest, Effort, Insights, Pace, Phase, PlayerResult, Speed, Tally, TallyOptions, TrendVerdict,
};

const DAY_MS: i64 = 86_400_000;

fn fixture() -> Digest {
    serde_json::from_str(include_str!("../fixtures/digest-v1.json")).unwrap()
}

/// `change` is given each game's age, from 0 for the newest.
fn insights_with(options: TallyOptions, games: u32, change: impl Fn(u32, &mut Digest)) -> Insights {
    let (mut tally, fixture) = (Tally::new(options), fixture());
    for age in 0..games {
        let mut digest = fixture.clone();
        digest.when = digest.when.map(|when| when - i64::from(age) * DAY_MS);
        change(age, &mut digest);
        tally.add(games - age, &digest);
    }
    tally.insights()
}

fn insights(games: u32, change: impl Fn(u32, &mut Digest)) -> Insights {
    insights_with(TallyOptions::default(), games, change)
}

#[test]
fn few_games_name_nothing() {
    for games in [0, 1, 9] {
        let it = insights(games, |_, _| {});
        assert!(!it.is_enough && it.weaknesses.is_empty() && it.strengths.is_empty());
        assert!(it.summary.starts_with("Not enough yet") && it.phases.charts.is_empty());
    }
    let twice = insights(10, |age, it| it.faults.retain(|_| age < 2));
    assert!(twice.is_enough && twice.weaknesses.is_empty());
    assert_eq!(insights(10, |_, _| {}).weaknesses[0].peers, None);
}

#[test]
fn weaknesses_go_by_cost_and_a_game_costs_one_point_at_most() {
    let it = insights(40, |age, it| {
        let mut fault = it.faults[0].clone();
        (fault.cause, fault.before) = (Cause::BadTrade, 12.5);
        it.faults = vec![it.faults[0].clone(); if age % 4 == 0 { 3 } else { 0 }];
        it.faults.push(fault.clone());
        fault.cause = Cause::Unexplained;
        it.faults.push(fault);
    });
    let counts = it.weaknesses.iter().map(|it| (it.cause, it.count, it.games, it.cost));
    assert_eq!(
        Vec::from_iter(counts),
        [(Cause::AllowedMate, 30, 10, 10.0), (Cause::BadTrade, 40, 40, 4.0)]
    );
    assert!(it.weaknesses[0].text.starts_with("You allowed a forced mate in 10 of 40 games."));
    let example = &it.weaknesses[0].examples[0];
    assert_eq!((example.game, example.ply, &*example.played.san), (40, 5, "Nf6"));
    assert!(it.costs.unwrap().text.contains("Allowed mate: 25%"));
    assert!(it.openings.sentences.iter().any(|it| it.contains("Nf6 in the same position")));
    assert!(it.openings.sentences.iter().any(|it| it.contains("Nc6, in 40 games")));
}

#[test]
fn the_peers_are_of_the_games_rating_and_speed_and_only_a_real_difference_is_told() {
    let ignoring = |rating, speed, share: u32| {
        insights(100, |age, it| {
            (it.rating, it.speed, it.faults[0].cause) = (Some(rating), speed, Cause::IgnoredThreat);
            it.faults.retain(|_| age < share);
        })
    };
    let peers = |rating, speed| ignoring(rating, speed, 100).weaknesses[0].peers.unwrap();
    assert!(peers(900, Speed::Blitz) > peers(2100, Speed::Blitz));
    assert!(peers(1500, Speed::Bullet) > peers(1500, Speed::Slow));

    let usual = peers(2100, Speed::Slow).round() as u32;
    let text = |share| ignoring(2100, Speed::Slow, share).weaknesses[0].text.clone();
    assert!(text(usual + 1).contains("about as often"), "{}", text(usual + 1));
    assert!(text(2 * usual).contains("twice as often"), "{}", text(2 * usual));
    assert!(ignoring(900, Speed::Blitz, 0).strengths[0].text.contains("players of your rating"));

    for unfit in
        [|it: &mut Digest| it.rating = None, |it: &mut Digest| it.effort = Effort::Nodes(500)]
    {
        assert_eq!(insights(40, |_, it| unfit(it)).weaknesses[0].peers, None);
    }
    let told = TallyOptions { rating: Some(1200), ..TallyOptions::default() };
    assert!(insights_with(told, 40, |_, it| it.rating = None).weaknesses[0].peers.is_some());
}

#[test]
fn a_weakness_shrinks_only_by_more_than_chance() {
    let verdict = |games, is_kept: fn(u32) -> bool| {
        insights(games, |age, it| it.faults.retain(|_| is_kept(age))).weaknesses[0].change.verdict
    };
    assert_eq!(verdict(20, |age| age >= 10), TrendVerdict::TooEarly);
    assert_eq!(verdict(120, |age| age >= 60), TrendVerdict::Shrinking);
    assert_eq!(verdict(120, |age| age < 60), TrendVerdict::Growing);
    assert_eq!(verdict(120, |age| age % 3 == 0 && age > 8), TrendVerdict::Steady);

    let since = fixture().when.map(|when| when - 19 * DAY_MS);
    let options = TallyOptions { practised_since: since, ..TallyOptions::default() };
    let it = insights_with(options, 300, |age, it| it.faults.retain(|_| age >= 20));
    let change = &it.weaknesses[0].change;
    assert_eq!(
        (change.verdict, change.earlier, change.later),
        (TrendVerdict::Shrinking, 100.0, 0.0)
    );
    // However many games there are, the chart has a few points, and they hold every move.
    assert!((6..=12).contains(&it.trend.rows.len()));
    assert_eq!(it.trend.rows.iter().map(|row| row.of).sum::<u32>(), 300 * 40);
}

#[test]
fn the_clock_and_won_positions_are_counted() {
    let it = insights(30, |age, it| {
        (it.faults[0].phase, it.faults[0].pace) = (Phase::Endgame, Some(Pace::Trouble));
        it.result = Some(
            [PlayerResult::Win, PlayerResult::Loss, PlayerResult::LossOnTime][age as usize % 3],
        );
        it.last_won = (age < 12).then(|| it.faults[0].moment.clone());
    });
    let said = |section: &kibitzer_learn::Section| section.sentences.join(" ");
    assert!(said(&it.clock).contains("10 of your 20 losses were on time"));
    assert!(
        said(&it.clock)
            .contains("In time trouble you make 20.0 mistakes in 100 moves, against 0.0")
    );
    assert!(said(&it.conversion).contains("failed to win 8 of the 12 games"));
    assert!(said(&it.conversion).contains("You lost 4 of them on time"));
    assert!(said(&it.phases).contains("most in the endgame, which has 30 of your 30"));
    assert!(said(&it.openings).contains("As Black you scored 33% in 30 games"));
}
