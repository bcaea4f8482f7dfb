//! A tournament's budget.

use serde_json::json;

use crate::mock_model::{Mock, bills, says};
use crate::support::{Running, Scratch, finish, player, until};

#[test]
fn it_stops_before_the_budget_also_with_games_at_once_and_goes_on_with_more() {
    let (scratch, mock) = (Scratch::new(), Mock::start(vec![bills("Move: resign", 0.25); 20]));
    // With no limit on tokens, a request may cost twice the dearest.
    for (budget, asked, unfinished) in
        [(0.0, 0, 12), (1.0, 3, 9), (1.0, 3, 9), (2.1, 7, 5), (9.0, 12, 0)]
    {
        let run =
            mock.play(&scratch, &format!("rounds = 6\nconcurrency = 8\nbudget = {budget}"), "");
        assert_eq!(
            json!([run.status, mock.asked(), scratch.requests().len(), run.json["unfinished"]]),
            json!([0, asked, asked, unfinished]),
            "{budget}"
        );
        assert_eq!(run.json["stopped"]["by"] == "budget", unfinished > 0);
        assert_eq!(run.stderr.contains("Raise `budget`"), unfinished > 0);
        assert!(run.stderr.contains("for the budget to be certain"));
    }
}

#[test]
fn with_prices_and_a_limit_on_tokens_not_even_the_first_request_can_pass_it() {
    let (scratch, mock) = (Scratch::new(), Mock::start([]));
    let more = "prices = { input = 0, output = 1000 }\nparameters = { max_tokens = 1000 }";
    for (budget, asked) in [(0.99, 0), (1.0, 1), (1.003, 2)] {
        let run = mock.play(&scratch, &format!("budget = {budget}"), more);
        assert_eq!(mock.asked(), asked, "{budget}");
        assert!(!run.stderr.contains("to be certain"));
    }
}

#[test]
fn a_reply_of_unknown_cost_is_played_and_then_pauses_its_model() {
    let (scratch, mock) = (Scratch::new(), Mock::start([]));
    let run = mock.play(&scratch, "rounds = 3\nconcurrency = 4\nbudget = 5", "");
    assert!(run.json["paused"]["mock"].as_str().unwrap().contains("Give it `prices`"));
    assert_eq!((run.status, mock.asked(), &run.json["games"]), (Some(1), 1, &json!(1)));
    assert_eq!(
        (mock.play(&scratch, "rounds = 3\nbudget = 5", "").status, mock.asked()),
        (Some(1), 1)
    );
    let run = mock.play(&scratch, "rounds = 3\nbudget = 0", "prices = { input = 0, output = 0 }");
    assert_eq!((run.status, &run.json["games"]), (Some(0), &json!(6)));
}

#[test]
fn two_runs_share_one_budget_and_an_unfinished_games_cost_counts() {
    let (scratch, mock) = (Scratch::new(), Mock::start(vec![bills("Hm.", 1.0); 20]));
    let commands = [(); 2].map(|()| mock.command(&scratch, "budget = 5", ""));
    let runs = std::thread::scope(|scope| {
        commands.map(|mut it| scope.spawn(move || finish(&mut it))).map(|it| it.join().unwrap())
    });
    assert_eq!(mock.asked(), 4);
    for run in runs {
        assert_eq!(json!([run.json["games"], player(&run.json, "mock")["cost"]]), json!([0, 4.0]));
    }
}

#[test]
fn a_request_of_unknown_cost_counts_for_the_most_that_it_can_cost() {
    const A_DOLLAR: &str =
        "prices = { input = 0, output = 1000 }\nparameters = { max_tokens = 1000 }";
    let mut uncounted = says("Hm.", "stop");
    uncounted.2["usage"] = json!({ "prompt_tokens": 0, "completion_tokens": 0 });
    let (scratch, mock) = (Scratch::new(), Mock::start(vec![uncounted; 9]));
    let stopped = |budget: u32, more: &str| {
        let run =
            mock.play(&scratch, &format!("budget = {budget}"), &format!("{A_DOLLAR}\n{more}"));
        json!([run.json["stopped"]["spent"], mock.asked(), scratch.requests().len()])
    };
    assert_eq!(stopped(2, ""), json!([2.0, 2, 2]));

    let _closed = mock.gate.blocking_lock();
    assert_eq!(stopped(3, "timeout = 1"), json!([3.0, 3, 3]));
    let killed = Running(mock.command(&scratch, "budget = 4", A_DOLLAR).spawn().unwrap());
    until(|| mock.asked() == 4);
    drop(killed);
    assert_eq!(stopped(4, ""), json!([4.0, 4, 4]));
}

#[test]
fn a_change_of_the_file_does_not_begin_the_budget_anew_but_another_name_does() {
    let (scratch, mock) = (Scratch::new(), Mock::start(vec![bills("Move: resign", 1.0); 9]));
    for (settings, asked) in [("", 2), ("max_moves = 50", 3), ("seed = 1", 3), ("name = 'New'", 5)]
    {
        let run = mock.play(&scratch, &format!("budget = 3\n{settings}"), "");
        assert_eq!(mock.asked(), asked, "{settings}");
        assert_eq!(run.stderr.contains("counts against the budget"), asked == 3);
    }
}
