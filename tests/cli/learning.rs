//! `insights` and `exercises`, from files.

use std::fs;
use std::path::Path;

use rusqlite::Connection;
use serde_json::Value;

use crate::{Run, finish, kibitzer};

/// Anna, as White, misses the same mate in each of `count` games.
fn games(count: u32) -> String {
    let game = |round| {
        format!(
            "[White \"Anna\"]\n[Black \"<b>Ben{round}\"]\n[Date \"2024.03.{round:02}\"]\n\n\
            1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3 Bc5 0-1\n\n"
        )
    };
    (1..=count).map(game).collect()
}

fn run_in(folder: &Path, line: &str) -> Run {
    let mut command = kibitzer(&Vec::from_iter(line.split(' ')));
    finish(command.current_dir(folder).env("KIBITZER_STORE", "store.db"))
}

fn lines(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

#[test]
fn games_become_insights_and_a_worksheet_and_none_is_reviewed_twice() {
    let folder = tempfile::tempdir().unwrap();
    let (run, read) = (
        |line| run_in(folder.path(), line),
        |name| fs::read_to_string(folder.path().join(name)).unwrap(),
    );
    fs::write(
        folder.path().join("games.pgn"),
        games(10) + &games(1) + "[White \"Cleo\"]\n\n1. d4 *\n",
    )
    .unwrap();

    let first = run("insights games.pgn --nodes 2000 --json --html insights.html");
    assert!(first.stderr.contains("\"Anna\" did not play") && first.stderr.contains("there twice"));
    let it = &lines(&first)[0];
    assert_eq!((first.status, &it["player"], &it["games"]), (Some(0), &"Anna".into(), &10.into()));
    let weakness = &it["weaknesses"][0];
    assert_eq!((&weakness["cause"], &weakness["count"]), (&"missed_mate".into(), &10.into()));
    assert_eq!(
        (&weakness["examples"][0]["game"], &weakness["examples"][0]["ply"]),
        (&10.into(), &6.into())
    );
    let html = read("insights.html");
    assert!(
        html.contains("Missed mate: 100%")
            && html.contains("&lt;b&gt;Ben10")
            && !html.contains("<script")
    );

    // What is stored is what is counted.
    let store = Connection::open(folder.path().join("store.db")).unwrap();
    store
        .execute("UPDATE findings SET findings = replace(findings, 'missed_mate', 'lucena')", [])
        .unwrap();
    assert!(
        run("insights games.pgn --nodes 2000")
            .stdout
            .contains("Lucena's position in 10 of 10 games")
    );
    assert!(run("insights games.pgn --nodes 2000 --games 3").stdout.contains("Not enough yet"));

    let exercises = lines(&run(
        "exercises games.pgn --nodes 2000 --games 2 --no-store --json --html sheet.html",
    ));
    let [exercise] = &exercises[..] else { panic!("{exercises:?}") };
    assert_eq!((&exercise["accepted"][0], &exercise["played"]), (&"h5f7".into(), &"h5f3".into()));
    assert_eq!(exercise["themes"][0], "missed_mate");
    let sheet = read("sheet.html");
    let (problems, answers) = sheet.split_once("class=\"answers\"").unwrap();
    assert!(!problems.contains("Qxf7") && answers.contains("Qxf7#"));

    let nobody = run("insights games.pgn --player Dora");
    assert!(nobody.status == Some(1) && nobody.stderr.contains("The commonest names are \"Anna\""));
    assert_eq!(run("insights games.pgn --html games.pgn").status, Some(1));
    assert_eq!(run("insights").status, Some(2));
}

#[test]
fn puzzles_keep_their_ids_and_ratings_and_a_bad_row_fails_alone() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line| run_in(folder.path(), line);
    let row = "1r4k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 30,a1a2 b8b1";
    let rows = String::from_iter((1..=6).map(|id| format!("p{id},{row},{id}000,mate\n")));
    fs::write(folder.path().join("a.csv"), format!("{rows}bad,{row} g1h1,900,\nnew,{row},,\n"))
        .unwrap();

    let read = run("exercises a.csv --json --html sheet.html");
    assert!(
        read.status == Some(1) && read.stderr.starts_with("a.csv: Line 7: "),
        "{}",
        read.stderr
    );
    let all = lines(&read);
    assert_eq!((all.len(), &all[1]["id"], &all[1]["rating"]), (7, &"p2".into(), &2000.into()));
    assert!(
        all[6]["rating"].as_u64().is_some_and(|it| (400..1300).contains(&it))
            && all[6]["played"].is_null()
    );
    let sheet = fs::read_to_string(folder.path().join("sheet.html")).unwrap();
    let diagrams = sheet
        .split("class=\"sheet\"")
        .skip(1)
        .map(|page| page.matches("href=\"#board-b\"").count());
    assert_eq!(Vec::from_iter(diagrams), [6, 1]);

    fs::write(
        folder.path().join("b.pgn"),
        run("exercises --puzzles --theme fork --rating 1200 --count 3").stdout,
    )
    .unwrap();
    let forks = lines(&run("exercises b.pgn --json"));
    assert!(forks.len() == 3 && forks.iter().all(|it| it["themes"].to_string().contains("fork")));
    assert_eq!(run("insights a.csv").status, Some(1));
}

#[test]
fn a_store_of_version_1_opens_and_any_other_database_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.pgn"), games(1)).unwrap();
    let store = folder.path().join("store.db");
    Connection::open(&store)
        .unwrap()
        .execute_batch(include_str!("../fixtures/learning-v1.sql"))
        .unwrap();
    let kept = lines(&run_in(folder.path(), "exercises games.pgn --player Anna --json"));
    assert_eq!(kept[0]["rating"], 1234);

    for change in ["PRAGMA user_version = 2", "PRAGMA application_id = 0"] {
        Connection::open(&store).unwrap().execute_batch(change).unwrap();
        let before = fs::read(&store).unwrap();
        let refused = run_in(folder.path(), "insights games.pgn");
        assert!(refused.status == Some(1) && refused.stderr.contains("cannot use store.db"));
        assert_eq!(fs::read(&store).unwrap(), before);
    }
}
