//! Language models: what their replies and their endpoints' errors lead to.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::mock_model::{Canned, KEY, Mock, fails, says};
use crate::support::{Scratch, player};

const FIRST_GAME: &str = "mock – Level 1 in round 1";

#[test]
fn a_refusal_is_fed_back_and_every_reply_is_counted() {
    let parts = json!([{ "type": "text", "text": format!("I know {KEY}. Move: e4") }]);
    let answers = [
        says("Aha. Move: Qh5", "stop"),
        says("Let me see, e4 or", "length"),
        says("Hm.", "stop"),
        says(parts, "stop"),
    ];
    let (scratch, mock) = (Scratch::new(), Mock::start(answers));
    let settings = "system = 'Be {{ color }}.'\nprompt = '{{ moves }}|{{ legal_moves | length }}'\n\
                    retry_prompt = 'No. {{ error }}'\nparameters = { temperature = 0.5 }";
    let run = mock.play(&scratch, "", settings);

    assert_eq!(mock.messages(0), ["system: Be White.", "user: |20"]);
    let retried = mock.messages(3);
    assert!(retried[2] == "assistant: Move: Qh5" && retried[3].contains("e2"), "{retried:?}");
    assert!(
        retried.len() == 4
            && retried[3].contains("cut off")
            && retried[3].contains("marks no move"),
        "{retried:?}"
    );
    assert!(mock.messages(4).len() == 2 && mock.messages(4)[1].starts_with("user: 1. e4 "));
    let first = &mock.requests.lock().unwrap()[0];
    assert_eq!(
        json!([first.authorization, first.body["model"], first.body["temperature"]]),
        json!([format!("Bearer {KEY}"), "mock", 0.5])
    );

    let it = player(&run.json, "mock");
    assert_eq!(it["illegalMoves"], json!({ "path_blocked": 1 }));
    assert_eq!(it["formatFailures"], 1);
    assert_eq!(
        json!([it["replies"], it["promptTokens"], it["completionTokens"], it["forfeits"]]),
        json!([6, 60, 18, 0])
    );
    assert!(it["meanLatencyMs"].is_u64());
}

#[test]
fn prose_plays_no_move_and_only_ten_such_replies_in_a_turn_forfeit() {
    for (replies, forfeits) in [(9, 0), (10, 1)] {
        let mock = Mock::start(vec![says("I play e4.", "stop"); replies]);
        let scratch = Scratch::new();
        let run = mock.play(&scratch, "", "max_illegal = 0\nlegal_moves = false");
        let it = player(&run.json, "mock");
        assert_eq!(
            json!([it["forfeits"], it["formatFailures"], it["illegalMoves"], it["group"]]),
            json!([forfeits, replies, {}, "Unaided"])
        );
        assert_eq!(scratch.serve(&[]).get("/api/games/1").ok()["ply"], 0);
        let prompts = mock.messages(2).concat();
        assert!(prompts.contains("1 R N B Q K B N R") && !prompts.contains("Nf3"), "{prompts}");
        scratch.assert_verified();
    }
}

#[test]
fn the_example_gets_to_its_report_with_a_model_that_only_rambles() {
    let (scratch, mock) = (Scratch::new(), Mock::start(vec![says("Well, well,", "length"); 80]));
    let example = include_str!("../../examples/model.toml");
    assert!(example.contains("http://localhost:8000/v1"));
    let mut command = mock.command(&scratch, "", "");
    let config = example.replace("http://localhost:8000/v1", &mock.url);
    scratch.write("cup.toml", format!("accuracy_nodes = 100\n{config}"));
    let run = crate::support::finish(&mut command);
    assert_eq!(json!([run.status, run.json["games"], mock.asked()]), json!([0, 8, 80]));
    assert!(scratch.read("report.html").contains("Gave no move"));
}

#[test]
fn a_cut_off_reply_is_a_format_failure_where_the_file_says_so() {
    let (scratch, mock) =
        (Scratch::new(), Mock::start(vec![says("Move: e4, e4, e4", "length"); 10]));
    let run = mock.play(&scratch, "", "cut_off = 'fail'");
    let it = player(&run.json, "mock");
    assert_eq!(
        json!([run.status, it["forfeits"], it["formatFailures"], it["unreadReplies"]]),
        json!([0, 1, 10, { "cut_off": 10 }])
    );
}

#[test]
fn a_reply_that_did_not_finish_is_never_played_and_never_loses() {
    let bare = |choice| (200, "", json!({ "choices": [choice] }));
    let cases = [
        (says("Move: d4\nor perhaps", "length"), "token limit"),
        (says("d4", "model_length"), "token limit"),
        (says("Move: d4", "MAX_TOKENS"), "token limit"),
        (says("<think>Move: d4", "stop"), "token limit"),
        (says(Value::Null, "length"), "token limit"),
        (says("<think>Move: d4</think>", "stop"), "token limit"),
        (bare(json!({ "message": { "content": "Let me consider the" } })), "token limit"),
        (bare(json!({ "finish_reason": "stop", "native_finish_reason": "SAFETY" })), "SAFETY"),
        ((200, "", json!({ "choices": [], "error": {} })), "the reply was empty"),
        (says("Move: d4", "content_filter: PROHIBITED_CONTENT"), "PROHIBITED_CONTENT"),
        (bare(json!({ "finish_reason": "content_filter: OTHER" })), "content_filter: OTHER"),
        (bare(json!({ "message": { "refusal": "No." }, "finish_reason": "stop" })), "refusal"),
        (says("Move: d4", "a_new_word"), "a_new_word"),
    ];
    std::thread::scope(|scope| {
        for (answer, cause) in cases {
            scope.spawn(move || {
                let answers = [says("e4", "stop")].into_iter().chain(vec![answer; 4]);
                let scratch = Scratch::new();
                let run = Mock::start(answers).play(&scratch, "", "max_illegal = 0");
                let paused = run.json["paused"][FIRST_GAME].as_str();
                assert!(paused.is_some_and(|it| it.contains(cause)), "{cause}: {}", run.json);
                let game = scratch.serve(&[]).get("/api/games/1").ok();
                assert_eq!(
                    json!([game["ply"], game["outcome"], game["attempts"]]),
                    json!([2, null, []])
                );
            });
        }
    });
}

#[test]
fn each_providers_error_is_taken_for_what_it_means() {
    let error = |status, wait, error| -> Canned { (status, wait, json!({ "error": error })) };
    let gemini = |status, message, detail| -> Canned {
        (
            status,
            "",
            json!([{ "error": { "code": status, "message": message, "details": [detail] } }]),
        )
    };
    let raw = json!({ "code": 400, "message": "Provider returned error", "metadata": { "raw": "too long" } });
    let flagged =
        json!({ "code": 403, "message": "Refused", "metadata": { "reasons": ["violence"] } });
    let no_credit = json!({ "code": 402, "message": "Insufficient credits" });
    let spent =
        json!({ "type": "invalid_request_error", "message": "Your credit balance is too low" });
    // What is paused, if anything, and the words that say why.
    for (failure, paused, words) in [
        (
            error(200, "", raw),
            Some(FIRST_GAME),
            "400 Bad Request: Provider returned error: too long",
        ),
        (error(200, "", no_credit.clone()), Some("mock"), "402 Payment Required"),
        (error(402, "", no_credit.clone()), Some("mock"), "Insufficient credits"),
        (error(402, "0", no_credit), None, "is asked again"),
        (error(403, "", flagged), Some(FIRST_GAME), "403 Forbidden: Refused"),
        (error(403, "", json!({ "message": "Key disabled" })), Some("mock"), "Key disabled"),
        (error(400, "", spent), Some("mock"), "credit balance"),
        (gemini(400, "Bad key", json!({ "reason": "API_KEY_INVALID" })), Some("mock"), ": Bad key"),
        (gemini(429, "Quota", json!({ "retryDelay": "0.9s" })), None, "again in 900.0ms"),
        (
            gemini(429, "Daily quota", json!({ "retryDelay": "40000s" })),
            Some("mock"),
            ": Daily quota",
        ),
    ] {
        let run = Mock::start([says("e4", "stop"), failure]).play(&Scratch::new(), "", "");
        let names = Vec::from_iter(run.json["paused"].as_object().unwrap().keys());
        assert_eq!(names, Vec::from_iter(paused), "{words}: {}", run.json);
        assert!(run.stderr.contains(words), "{words}: {}", run.stderr);
    }
}

#[test]
fn an_outage_is_sat_out_as_the_server_asks_and_costs_no_time() {
    let answers = [
        fails(429, "2", "rate_limit"),
        says(Value::Null, "stop"),
        says("e4", "stop"),
        (502, "0", json!("<html>")),
    ];
    let (scratch, mock) = (Scratch::new(), Mock::start(answers));
    let run = mock.play(&scratch, "clock = '1.9'", "");
    assert_eq!(player(&run.json, "mock")["illegalMoves"], json!({}));
    assert!(
        run.stderr.contains("Black wins by resignation")
            && scratch.read("games.pgn").contains("1. e4")
    );
    let requests = mock.requests.lock().unwrap();
    assert!(requests[1].at - requests[0].at >= Duration::from_secs(2));
}

#[test]
fn a_lasting_outage_pauses_the_game_which_a_later_run_finishes() {
    for (failure, cause, asked) in [
        (fails(401, "0", "invalid_key"), "401 Unauthorized: invalid_key for [key]", 1),
        (fails(429, "0", "insufficient_quota"), "insufficient_quota", 1),
        (fails(503, "Fri, 01 Jan 2100 00:00:00 GMT", "down"), "503", 1),
    ] {
        let answers = [says("e4", "stop")].into_iter().chain(vec![failure; asked]);
        let (scratch, mock) = (Scratch::new(), Mock::start(answers));
        let run = mock.play(&scratch, "", "patience = 0.7");
        assert_eq!(
            (run.status, &run.json["games"], &run.json["unfinished"]),
            (Some(1), &json!(0), &json!(2))
        );
        assert!(run.json["paused"]["mock"].as_str().unwrap().contains(cause), "{}", run.json);
        assert_eq!(mock.asked(), 1 + asked);

        let run = Mock::start([]).play(&scratch, "", "");
        assert_eq!((run.status, &run.json["games"]), (Some(0), &json!(2)));
        assert!(scratch.read("games.pgn").contains("1. e4"));
    }
}

#[test]
fn an_endpoint_has_fifteen_seconds_to_connect_and_is_then_asked_again() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}/v1/", listener.local_addr().unwrap());
    let server = std::thread::spawn(move || {
        // The handshake of TLS is never answered, so this reads until the client gives up.
        let (mut silent, began) = (listener.accept().unwrap().0, Instant::now());
        let _ = std::io::copy(&mut silent, &mut std::io::sink());
        (began.elapsed(), listener.accept().is_ok())
    });
    let mock = Mock { url, requests: Arc::default(), gate: Arc::default() };
    let run = mock.play(&Scratch::new(), "", "patience = 0.7");
    assert!(run.stderr.contains("timed out"), "{}", run.stderr);
    let (waited, is_asked_again) = server.join().unwrap();
    assert!(waited > Duration::from_secs(14) && is_asked_again, "{waited:?}");
}

#[test]
fn a_position_that_the_endpoint_refuses_holds_up_only_its_game() {
    for (failure, cause, asked) in [
        (fails(400, "0", "context_length_exceeded"), "context_length_exceeded", 1),
        (says("", "length"), "raise it in `parameters`", 4),
        (says("Move: e", "abort"), "broke off", 2),
    ] {
        let answers = [says("e4", "stop")].into_iter().chain(vec![failure; asked]);
        let run = Mock::start(answers).play(&Scratch::new(), "", "patience = 0.7");
        assert_eq!((run.status, &run.json["games"]), (Some(1), &json!(1)));
        let paused = run.json["paused"][FIRST_GAME].as_str().unwrap();
        assert!(paused.contains(cause), "{paused}");
    }
}

#[test]
fn a_setting_that_the_endpoint_refuses_soon_pauses_the_model() {
    let mock = Mock::start(vec![fails(400, "0", "unknown_parameter"); 20]);
    let run = mock.play(&Scratch::new(), "rounds = 10", "");
    assert!(run.json["paused"]["mock"].as_str().unwrap().contains("unknown_parameter"));
    assert_eq!(mock.asked(), 3);
}

#[test]
fn a_resumed_turn_remembers_its_refusals() {
    let (scratch, first) =
        (Scratch::new(), Mock::start([says("Qh5", "stop"), fails(401, "0", "key")]));
    first.play(&scratch, "", "");
    let second = Mock::start([]);
    second.play(&scratch, "", "");
    assert_eq!(second.messages(0).len(), 3);
    assert_eq!(second.messages(0), first.messages(1));
}

#[test]
fn an_answer_and_empty_replies_have_limits() {
    let sized = |bytes: usize| {
        let (status, wait, mut body) = says("Move: resign", "stop");
        body["padding"] = "".into();
        body["padding"] = " ".repeat(bytes - body.to_string().len()).into();
        vec![(status, wait, body)]
    };
    let empty = |times| vec![says("", "stop"); times];
    // Side by side, as most of the time goes to waiting before a request is sent again.
    std::thread::scope(|scope| {
        for (answers, cause) in [
            (sized(8 << 20), None),
            (sized((8 << 20) + 1), Some("the answer is larger than 8 MB")),
            (empty(3), None),
            (empty(4), Some("the reply was empty")),
        ] {
            scope.spawn(move || {
                let run = Mock::start(answers).play(&Scratch::new(), "", "");
                assert_eq!(run.json["paused"][FIRST_GAME].as_str(), cause);
                assert_eq!(run.json["games"], if cause.is_some() { 1 } else { 2 });
            });
        }
    });
}
