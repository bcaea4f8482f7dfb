//! What counts for a rating, and for whom.

use serde_json::{Value, json};

use crate::support::{KIBITZER, Scratch, player};
use crate::tournament::FIRST_MOVE;

const RESIGNS: &str = r#"read -r view; echo '{"type": "resign"}'"#;

fn engine(name: &str, depth: u32) -> String {
    format!("[[player]]\nname = '{name}'\nuci = ['{KIBITZER}', 'uci']\ngo = 'depth {depth}'\n")
}

fn rows(standings: &Value) -> Value {
    let players =
        standings["players"].as_array().unwrap().iter().filter(|it| it["level"].is_null());
    let mut rows = Vec::from_iter(players.map(|it| (it["name"].as_str(), it["games"].as_u64())));
    rows.sort();
    json!(rows)
}

#[test]
fn the_books_moves_earn_no_accuracy_and_no_rating() {
    let scratch = Scratch::new();
    scratch.write("it.sh", RESIGNS);
    scratch.write("book.pgn", "1. e4 e5 2. Nf3 Nc6 *");
    let config = "openings = 'book.pgn'\naccuracy_nodes = 500\n\
                  player = [{ name = 'it', program = 'sh it.sh' }, { level = 3 }]";
    let run = scratch.tournament(config);
    let it = player(&run.json, "it");
    assert_eq!(
        json!([it["accuracy"], it["rating"], it["losses"], it["unratedGames"]]),
        json!([null, null, 2, { "no_move": 2 }])
    );
    assert_eq!(player(&run.json, "Level 3")["reviewedGames"], 1);
    assert_eq!(scratch.read("games.pgn").matches("Nc6 {Last book move.}").count(), 2);
    assert_eq!(scratch.serve(&[]).get("/api/games/1").ok()["rated"], false);
}

#[test]
fn other_nodes_measure_the_accuracy_again() {
    let accuracy = |scratch: &Scratch, nodes: u32| {
        let config =
            format!("accuracy_nodes = {nodes}\nplayer = [{{ level = 5 }}, {{ random = true }}]");
        player(&scratch.tournament(&config).json, "Random")["accuracy"].as_f64().unwrap()
    };
    let scratch = Scratch::new();
    let [rough, finer] = [1, 1000].map(|nodes| accuracy(&scratch, nodes));
    assert!(rough != finer && finer == accuracy(&Scratch::new(), 1000), "{rough} {finer}");
}

#[test]
fn a_lopsided_start_rates_nobody_against_the_levels() {
    let scratch = Scratch::new();
    scratch.write("odds.epd", "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -");
    let head = "openings = 'odds.epd'\naccuracy_nodes = 0\n[[player]]\nrandom = true\n";
    let run = scratch.tournament(&format!("{head}[[player]]\nlevel = 5"));
    let it = player(&run.json, "Random");
    assert_eq!(json!([it["rating"], it["unratedGames"]]), json!([null, { "unfair_start": 2 }]));

    // Among players that nothing ties to the levels, it still says who is the better.
    let run = scratch.tournament(&format!("{head}{}", engine("Engine", 3)));
    let it = player(&run.json, "Engine");
    assert!(it["rating"].as_i64() > Some(1500) && it["anchored"] == false, "{it}");

    // Once one of them is tied, it must not tie the other.
    scratch.tournament("accuracy_nodes = 0\nplayer = [{ level = 3 }, { random = true }]");
    let board = scratch.serve(&[]).get("/api/leaderboard").ok();
    assert_eq!(player(&board, "Random")["ratedGames"], 2);
    assert_eq!(player(&board, "Engine")["rating"], Value::Null);
}

#[test]
fn a_game_stays_anchored_to_the_ladder_that_played_it() {
    let scratch = Scratch::new();
    let play = |name: &str| {
        let config = format!("accuracy_nodes = 0\n[[player]]\nlevel = 2\n{}", engine(name, 1));
        let run = scratch.tournament(&config);
        ["Level 2", name].map(|it| player(&run.json, it)["rating"].as_i64().unwrap())
    };
    let [anchor, earlier] = play("Earlier");
    let sql = "UPDATE seats SET ladder = 2, rating = rating + 300 WHERE level = 2";
    assert_eq!(scratch.sql().execute(sql, []).unwrap(), 2);
    let [_, later] = play("Later");

    let board = scratch.serve(&[]).get("/api/leaderboard").ok();
    let names = ["Level 2 (ladder 2)", "Earlier", "Level 2", "Later"];
    let ratings = names.map(|name| player(&board, name)["rating"].as_i64().unwrap());
    assert_eq!(ratings, [anchor + 300, earlier + 300, anchor, later]);
}

#[test]
fn identical_games_do_not_narrow_an_interval() {
    let scratch = Scratch::new();
    let [once, often] = [1, 4].map(|rounds| {
        let players = engine("A", 1) + &engine("B", 3);
        let config = format!("rounds = {rounds}\nopenings = false\naccuracy_nodes = 0\n{players}");
        player(&scratch.tournament(&config).json, "A").clone()
    });
    assert_eq!(json!([often["ratedGames"], often["repeatedGames"]]), json!([8, 6]));
    assert!(
        once["low"].is_i64() && ["low", "rating", "high"].iter().all(|it| once[it] == often[it])
    );
}

#[test]
fn a_player_is_known_by_its_settings_and_the_contents_of_its_files() {
    let scratch = Scratch::new();
    let play = |more: &str| {
        let config = format!(
            "accuracy_nodes = 0\n[[player]]\nlevel = 5\n[[player]]\nname = 'it'\n\
             program = ['sh', '-c', 'date >> it.log; . ./it.sh', '--weights=w.bin']\n{more}"
        );
        let version = player(&scratch.tournament(&config).json, "it")["version"].clone();
        (version.as_str().unwrap().to_owned(), scratch.assert_verified())
    };
    scratch.write("it.sh", RESIGNS);
    scratch.write("w.bin", "1");
    let first = play("");
    scratch.write("it.sh", RESIGNS);
    assert_eq!(play("timeout = 50"), first);

    scratch.write("w.bin", "2");
    let second = play("");
    let third = play("max_illegal = 0");
    scratch.write("it.sh", FIRST_MOVE);
    assert_eq!([first.1, second.1, third.1, play("").1], [2, 4, 6, 8]);

    let earlier = [first, second, third].map(|(version, _)| format!("it (version {version})"));
    let mut expected = Vec::from_iter(earlier.iter().map(|name| (&**name, 2)).chain([("it", 2)]));
    expected.sort();
    assert_eq!(rows(&scratch.serve(&[]).get("/api/leaderboard").ok()), json!(expected));
}

#[test]
fn a_python_module_or_package_is_part_of_its_player() {
    for (words, file) in [("-m bot", "bot.py"), ("-m pkg.run", "pkg/sub/a.py"), ("pkg", "pkg/b.py")]
    {
        let scratch = Scratch::new();
        std::fs::create_dir_all(scratch.path("pkg/sub")).unwrap();
        scratch.write("pkg/__main__.py", "");
        scratch.write("pkg/sub/__init__.py", "");
        scratch.write("it.sh", format!("touch it.sh; date >> pkg/cache; {RESIGNS}"));
        let config = format!(
            "accuracy_nodes = 0\nplayer = [{{ program = 'sh it.sh {words}' }}, {{ level = 1 }}]"
        );
        let games = ["1", "1", "2"].map(|code| {
            scratch.write(file, code);
            assert_eq!(scratch.tournament(&config).status, Some(0));
            scratch.assert_verified()
        });
        assert_eq!(games, [2, 2, 4], "{words}");
    }
}

#[test]
fn a_program_that_is_edited_during_a_run_is_paused() {
    let scratch = Scratch::new();
    scratch.write("it.sh", format!("echo '# edited' >> it.sh; {RESIGNS}"));
    let run = scratch.tournament("player = [{ name = 'it', program = 'sh it.sh' }, { level = 1 }]");
    assert_eq!(run.json["games"], 1);
    assert!(run.json["paused"]["it"].as_str().unwrap().contains("it.sh has changed"));
}
