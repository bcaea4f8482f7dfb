//! A new game's seed, opening and built-in opponents.

use serde_json::{Value, json};

use crate::support::{BLACK, Client, Scratch, WHITE, player, terms};

/// The position after Ann has played her first legal move six times.
fn course(server: &Client, settings: Value) -> Value {
    let game = server.create(settings);
    for _ in 0..6 {
        let view = server.view(&game, WHITE, "?wait=60").ok();
        let Some(first) = view["legalMoves"][0].as_str() else { break };
        server.try_move(&game, WHITE, first).ok();
    }
    let fen = server.view(&game, WHITE, "?wait=60").ok()["fen"].clone();
    server.act(&game, WHITE, json!({ "type": "resign" }));
    fen
}

#[test]
fn a_seed_repeats_each_kind_of_opponent_and_each_has_its_place_in_the_ratings() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    for black in [json!({ "random": true }), json!({ "level": 2 }), json!({ "rating": 1234 })] {
        let [first, again, other] = [u64::MAX, u64::MAX, 1].map(|seed| {
            course(
                &server,
                json!({ "black": black, "seed": seed, "chess960": black["level"] == 2 }),
            )
        });
        assert!(first == again && first != other, "{black}");
    }
    let games = server.get("/api/games").ok();
    assert_eq!(games["games"][0]["black"], json!({ "name": "Rating 1234", "rating": 1234 }));
    assert_eq!(games["games"][8]["black"], json!({ "name": "Random", "random": true }));
    let board = server.get("/api/leaderboard").ok();
    let [rated, random] = ["Rating 1234", "Random"].map(|name| player(&board, name));
    assert_eq!(
        json!([rated["rating"], rated["fixed"], random["fixed"]]),
        json!([1234, true, false])
    );
    assert_eq!(scratch.assert_verified(), 9);
}

#[test]
fn a_seeded_game_goes_on_the_same_after_a_restart() {
    let scratch = Scratch::new();
    let (settings, server) =
        (json!({ "black": { "random": true }, "seed": 5 }), scratch.serve(&[]));
    let games = [(); 2].map(|()| server.create(settings.clone()));
    let answer = |server: &Client, game| {
        server.try_move(game, WHITE, "e4").ok();
        server.view(game, WHITE, "?wait=60").ok()["fen"].clone()
    };
    let before = answer(&server, &games[0]);
    drop(server);
    assert_eq!(answer(&scratch.serve(&[]), &games[1]), before);
}

#[test]
fn opening_moves_are_played_off_the_clock_and_a_lopsided_opening_is_not_rated() {
    let scratch = Scratch::new();
    let server = scratch.serve(&[]);
    let clock = json!({ "baseMs": 60_000, "incrementMs": 5000, "afterFirstMoves": true });
    for moves in [json!("1. e4 e5 2. Nf3"), json!(["e2e4", "e7e5", "Nf3"])] {
        let game = server.create(json!({ "moves": moves, "clock": clock }));
        let view = server.view(&game, BLACK, "").ok();
        assert_eq!(
            json!([view["ply"], view["isYourTurn"], view["clock"]]),
            json!([3, true, { "w": 60_000, "b": 60_000 }])
        );
        assert!(server.get(&game.route("/pgn")).text.contains("2. Nf3 {Last book move.}"));
        server.act(&game, BLACK, json!({ "type": "abort" })).ok();
    }
    let refused = server.post("/api/games", terms(json!({ "moves": "e4 e5 Qd3" })));
    assert!(refused.refusal() == "422 path_blocked" && refused.text.contains("half-move 3"));

    let game = server.create(json!({ "moves": "e4 e5 Nf3 Qg5", "black": { "level": 1 } }));
    server.try_move(&game, WHITE, "Nxg5").ok();
    server.view(&game, WHITE, "?wait=60").ok();
    server.act(&game, WHITE, json!({ "type": "resign" })).ok();
    let board = server.get("/api/leaderboard").ok();
    assert_eq!(player(&board, "Ann")["unratedGames"], json!({ "unfair_start": 1 }));
    assert_eq!(scratch.assert_verified(), 3);
}
