//! The rows of `--jsonl`, and what a stopped run keeps.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::mock_model::{KEY, Mock, bills, fails, says};
use crate::support::{Running, Scratch, column, finish, player, until};

#[test]
fn each_request_has_a_row_with_all_that_came_of_it() {
    let mut thought = says("Move: g4", "stop");
    thought.2["model"] = "mock-2026".into();
    thought.2["choices"][0]["message"]["reasoning_content"] = format!("My key is {KEY}.").into();
    thought.2["usage"] = json!({ "prompt_tokens": 100, "completion_tokens": 50, "note": KEY,
        "prompt_tokens_details": { "cached_tokens": 60 },
        "completion_tokens_details": { "reasoning_tokens": 40 } });
    let mock = Mock::start([
        fails(503, "0", "overloaded"),
        says("<think>Perhaps e4", "length"),
        says("Hm.", "stop"),
        bills("<think>The queen!</think>Move: Qh5", 0.5),
        thought,
    ]);
    let scratch = Scratch::new();
    scratch.write("book.pgn", "1. f3 e5 *");
    let more = format!("system = 'Use {KEY}'\nprices = {{ input = 2, output = 10, cached = 1 }}");
    let mut command = mock.command(&scratch, "", &more);
    let config = scratch.read("cup.toml").replace("openings = false", "openings = 'book.pgn'");
    scratch.write(
        "cup.toml",
        config.replace("nodes = 0", "nodes = 2000").replace("level = 1", "level = 9"),
    );
    let run = finish(&mut command);
    scratch.write("cup.toml", "");
    assert!(!scratch.holds(KEY), "{}", run.stderr);

    let rows = scratch.requests();
    assert_eq!(rows.len(), mock.asked());
    let names = |row: &Value| Vec::from_iter(row.as_object().unwrap().keys().cloned());
    assert!(rows.iter().all(|row| names(row) == names(&rows[0])));
    for (field, expected) in [
        ("/attempt", json!([1, 2, 3, 4, 5, 1])),
        ("/ply", json!([2, 2, 2, 2, 2, 3])),
        ("/status", json!(["failed", "unfinished", "unread", "refused", "accepted", "accepted"])),
        ("/refusal/code", json!([null, "cut_off", "unmarked", "path_blocked", null, null])),
        ("/move", json!([null, null, null, "Qh5", "g4", "resign"])),
        ("/uci", json!([null, null, null, null, "g2g4", null])),
        ("/reasoning", json!([null, "Perhaps e4", null, "The queen!", "My key is [key].", null])),
        ("/model", json!([null, null, null, null, "mock-2026", null])),
        ("/cause", json!([null, null, null, null, "allowed_mate", null])),
        ("/result", json!(["0-1", "0-1", "0-1", "0-1", "0-1", "1-0"])),
    ] {
        assert_eq!(column(&rows, field), expected, "{field}");
    }
    let (failed, blunder) = (&rows[0], &rows[4]);
    assert!(failed["reply"].is_null() && failed["error"].as_str().unwrap().contains("503"));
    assert_eq!(blunder["fen"], "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2");
    assert_eq!(
        blunder["messages"].to_string().replace("[key]", KEY),
        mock.requests.lock().unwrap()[4].body["messages"].to_string()
    );
    assert_eq!(json!([blunder["cached_tokens"], blunder["reasoning_tokens"]]), json!([60, 40]));
    assert!(blunder["loss"].as_f64() > Some(30.0) && blunder["judgement"] == "blunder");

    // 10 tokens read and 3 written are 50 millionths. The provider's own figure goes first.
    let costs = rows.iter().map(|row| row["cost"].as_f64().map(|it| (it * 1e6).round() as u32));
    assert_eq!(json!(Vec::from_iter(costs)), json!([null, 50, 50, 500_000, 640, 50]));
    let it = player(&run.json, "mock");
    assert_eq!(json!([run.json["cost"], it["cost"], it["replies"]]), json!([0.50079, 0.50079, 5]));
    assert_eq!(it["unreadReplies"], json!({ "cut_off": 1, "unmarked": 1 }));
    let decisive = &run.json["losses"][0]["causes"][0];
    assert_eq!(json!([decisive["cause"], decisive["lost"]]), json!(["allowed_mate", 1]));
    assert_eq!(decisive["examples"][0]["label"], "2. g4??");
}

#[test]
fn prices_that_are_given_later_apply_to_the_games_so_far() {
    let (scratch, mock) = (Scratch::new(), Mock::start([]));
    assert_eq!(mock.play(&scratch, "", "").json["cost"], Value::Null);
    for (input, cost) in [(1000, 0.02), (2000, 0.04)] {
        let run = mock.play(&scratch, "", &format!("prices = {{ input = {input}, output = 0 }}"));
        assert_eq!(json!([run.json["cost"], mock.asked()]), json!([cost, 2]));
    }
}

#[test]
fn ctrl_c_waits_for_a_reply_that_is_paid_for_unless_it_comes_twice() {
    for (signals, kept) in [(1, json!(["e4"])), (2, json!([null]))] {
        let (scratch, mock) = (Scratch::new(), Mock::start([bills("Move: e4", 1.0)]));
        let closed = mock.gate.blocking_lock();
        let log = std::fs::File::create(scratch.path("log")).unwrap();
        let mut command = mock.command(&scratch, "", "");
        let mut run = Running(command.stdout(Stdio::null()).stderr(log).spawn().unwrap());
        until(|| mock.asked() == 1);
        run.signal("INT");
        until(|| scratch.read("log").contains("Waiting for the replies that are paid for: 1."));
        let closed = (signals == 2).then_some(closed).inspect(|_| run.signal("INT"));
        assert_eq!(run.0.wait().unwrap().code(), Some(1));
        drop(closed);
        assert_eq!((scratch.requests().len(), mock.asked()), (2 - signals, 1));

        mock.play(&scratch, "", "");
        assert_eq!(column(&scratch.requests()[..1], "/san"), kept);
        let goes_on = mock.messages(1).concat().contains("1. e4");
        assert_eq!(goes_on, signals == 1);
    }
}

#[test]
fn no_key_is_kept_wherever_the_file_has_it_and_however_an_answer_repeats_it() {
    let secrets = ["in/the/address", "in/the/parameters", KEY];
    let echo = json!({ "detail": secrets.join(" ") });
    let mut mock =
        Mock::start([(503, "0", echo.clone()), (200, "0", "not JSON".into()), (404, "", echo)]);
    mock.url += "?api-version=2026-01-01&key=in%2Fthe%2Faddress";
    let scratch = Scratch::new();
    let run = mock.play(&scratch, "", "parameters = { extra = { api_key = 'in/the/parameters' } }");
    scratch.write("cup.toml", "");
    for secret in secrets {
        assert!(!scratch.holds(secret) && !format!("{}{}", run.json, run.stderr).contains(secret));
    }
    let rows = scratch.requests();
    assert!(rows[2]["error"].as_str().unwrap().ends_with("\"[key] [key] [key]\"}"), "{}", rows[2]);
    assert_eq!(rows[0]["parameters"], json!({ "extra": { "api_key": "[key]" } }));
}
