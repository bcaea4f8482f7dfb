//! Tournaments of puzzles.

use serde_json::json;

use crate::mock_model::{Mock, says};
use crate::support::{KIBITZER, Scratch, column, finish, player};
use crate::tournament::FIRST_MOVE;

/// Each begins with the other side's move. Either rook mates in the first.
const CSV: &str = "PuzzleId,FEN,Moves,Rating,Themes
rooks,6k1/2p2ppp/8/8/8/8/8/RR4K1 b - - 0 30,c7c6 a1a8,600,mateIn1 backRankMate
fork,4k3/r7/8/1p1N4/8/8/PP6/4K3 b - - 0 30,a7a8 d5c7 e8d7 c7a8,1000,fork
black,r5k1/5ppp/8/8/8/8/2P2PPP/6K1 w - - 0 30,c2c3 a8a1,1400,mateIn1
";

/// The mock on these puzzles, alone.
fn solve(scratch: &Scratch, mock: &Mock, settings: &str) -> crate::support::Run {
    let mut command = mock.command(scratch, settings, "max_illegal = 1");
    let config = scratch.read("cup.toml").replace("openings = false", "puzzles = 'puzzles'");
    scratch.write("cup.toml", config.replace("[[player]]\nlevel = 1", ""));
    finish(&mut command)
}

#[test]
fn only_the_whole_solution_another_best_move_or_a_mate_solves_a_puzzle() {
    let epd = "4k3/8/8/8/8/8/8/R3K2R w - - bm Ra7 Rh7; id \"two\";\n";
    let stalemate = "7k/8/6K1/8/8/8/8/5Q2 w - - bm Qf8#;\n";
    for (file, moves, solved) in [
        (CSV, "Rb8 Nc7 Nxa8 Ra1", 3),
        (CSV, "Ra7 Nc7 Nxb5 resign", 0),
        (CSV, "Ra9 Ke8 Ra8 Ke8 Ke8 Ra1", 2),
        (epd, "Rh7", 1),
        (epd, "Rh8", 0),
        (stalemate, "Qf7", 0),
    ] {
        let mock = Mock::start(moves.split(' ').map(|it| says(format!("Move: {it}"), "stop")));
        let scratch = Scratch::new();
        scratch.write("puzzles", file);
        let run = solve(&scratch, &mock, "");
        let (it, count) = (player(&run.json, "mock"), if file == CSV { 3 } else { 1 });
        assert_eq!(
            json!([run.status, it["attempted"], it["solved"], it["replies"], it["games"]]),
            json!([0, count, solved, moves.split(' ').count(), 0]),
            "{moves}"
        );
        assert_eq!(it["estimatedPuzzles"], u32::from(file != CSV));
        assert_eq!(scratch.assert_verified(), count);
    }
}

#[test]
fn it_resumes_inside_a_puzzle_and_more_puzzles_keep_those_that_were_drawn() {
    let (scratch, refusal) = (Scratch::new(), (401, "", json!({ "error": "no" })));
    let answers = [says("Ra8", "stop"), says("Nc7", "stop"), refusal, says("Nxa8", "stop")];
    let mock = Mock::start(answers);
    scratch.write("puzzles", CSV);
    let run = solve(&scratch, &mock, "");
    assert_eq!(json!([run.status, run.json["unfinished"]]), json!([1, 2]));
    let run = solve(&scratch, &mock, "");
    assert!(mock.messages(3).concat().contains("30... Ra8 31. Nc7+ Kd7"));
    let it = player(&run.json, "mock");
    assert_eq!(json!([it["solved"], it["themes"]["mateIn1"]["rate"]]), json!([2, 0.5]));
    assert_eq!(column(&scratch.requests(), "/solved"), json!([true, true, true, true, false]));

    let (scratch, mock) = (Scratch::new(), Mock::start([]));
    scratch.write("puzzles", CSV);
    for count in [1, 2, 2, 3] {
        solve(&scratch, &mock, &format!("max_puzzles = {count}"));
        assert_eq!(mock.asked(), count);
    }
}

#[test]
fn every_kind_of_player_is_rated_on_them_and_the_leaderboard_is_not() {
    let scratch = Scratch::new();
    scratch.write("puzzles.csv", CSV);
    scratch.write("it.sh", FIRST_MOVE);
    let run = scratch.tournament(&format!(
        "puzzles = 'puzzles.csv'\naccuracy_nodes = 2000\nconcurrency = 2\nplayer = [{{ level = 9 }}, \
         {{ rating = 700 }}, {{ random = true }}, {{ name = 'first', program = 'sh it.sh' }}, \
         {{ name = 'engine', uci = ['{KIBITZER}', 'uci'], go = 'depth 8' }}]"
    ));
    let players = run.json["players"].as_array().unwrap();
    assert_eq!(column(players, "/attempted"), json!([3, 3, 3, 3, 3]));
    let [engine, first] = ["engine", "first"].map(|name| player(&run.json, name));
    assert_eq!(json!([engine["solved"], first["solved"]]), json!([3, 0]));
    let [high, low] = [engine, first].map(|it| it["puzzleRating"]["rating"].as_i64().unwrap());
    assert!(high > 1400 && low < 600 && high + low == 2000, "{high} {low}");
    let failed = &run.json["losses"][0];
    assert_eq!(
        json!([failed["player"], failed["causes"][0]["cause"]]),
        json!(["first", "missed_mate"])
    );
    assert!(scratch.read("table.csv").contains(&format!(",3,3,{high},")));
    assert_eq!(scratch.read("games.pgn").matches("[PuzzleId \"fork\"]").count(), 5);
    assert_eq!(scratch.serve(&[]).get("/api/leaderboard").ok()["games"], 0);
}

#[test]
fn a_file_as_people_save_it_is_the_same_puzzles() {
    let (scratch, mock) = (Scratch::new(), Mock::start([]));
    let utf16 = format!("\u{FEFF}{CSV}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let excel = format!("\u{FEFF}{}", CSV.replace(',', ";").replace('\n', "\r\n"));
    let headless = CSV.split_once('\n').unwrap().1.repeat(2);
    for file in [CSV.into(), utf16, excel.into_bytes(), headless.into_bytes()] {
        scratch.write("puzzles", file);
        let run = solve(&scratch, &mock, "");
        assert_eq!(json!([player(&run.json, "mock")["attempted"], mock.asked()]), json!([3, 3]));
    }
    scratch.write("puzzles", CSV.replace("d5c7", "d5d7"));
    let error = solve(&scratch, &mock, "").json["error"]["message"].to_string();
    assert!(error.contains("puzzles: Line 3"), "{error}");
}
