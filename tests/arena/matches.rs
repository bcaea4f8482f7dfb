//! Two players: their difference, the sequential test, adjudication, and engines' reports.

use serde_json::json;

use crate::support::{KIBITZER, Scratch};

fn engines(settings: &str, [first, second]: [u32; 2]) -> String {
    let engine = |name, depth| {
        format!("[[player]]\nname = '{name}'\nuci = ['{KIBITZER}', 'uci']\ngo = 'depth {depth}'\n")
    };
    format!("accuracy_nodes = 0\n{settings}\n{}{}", engine("A", first), engine("B", second))
}

#[test]
fn a_sequential_test_stops_at_its_verdict_and_is_not_played_again() {
    let resigns = "{ name = 'quitter', program = 'sh it.sh' }";
    for (players, verdict, counts) in [
        (format!("{{ random = true }}, {resigns}"), "passed", [0, 0, 0, 0, 20]),
        (format!("{resigns}, {{ random = true }}"), "failed", [20, 0, 0, 0, 0]),
    ] {
        let scratch = Scratch::new();
        scratch.write("it.sh", r#"read -r view; echo '{"type": "resign"}'"#);
        let config = format!(
            "accuracy_nodes = 0\nconcurrency = 4\nchess960 = true\nrounds = 500\nsprt = {{ elo1 = 50 }}\nplayer = [{players}]"
        );
        let [first, again] = [(); 2].map(|()| scratch.tournament(&config));
        let result = &first.json["match"];
        assert_eq!(
            json!([
                first.status,
                first.json["unfinished"],
                result["sprt"]["verdict"],
                result["pentanomial"]
            ]),
            json!([0, 0, verdict, counts])
        );
        assert!(first.json["games"].as_u64() < Some(100) && again.json == first.json);
    }
}

#[test]
fn engines_reports_are_in_the_pgn_and_a_move_limit_draws() {
    let scratch = Scratch::new();
    scratch.write("book.epd", "r3k3/pppp4/8/8/8/8/PPPP4/4K3 w - -");
    let run = scratch.tournament(&engines("openings = 'book.epd'\nmax_moves = 2", [3, 4]));
    assert_eq!(
        json!([run.json["match"]["elo"], run.json["crossTable"][0]["draws"]]),
        json!([0.0, 2])
    );
    let pgn = scratch.read("games.pgn").replace('\n', " ");
    // Both engines know that White is a rook down.
    assert_eq!(
        ["[%eval -", ",3] [%emt 0:00:", ",4] [%emt 0:00:"].map(|it| pgn.matches(it).count()),
        [8, 4, 4]
    );
    assert!(pgn.contains("[Termination \"adjudication\"]") && pgn.contains("move limit of 2."));
    let server = scratch.serve(&[]);
    let game = server.get("/api/games/1").ok();
    assert_eq!(
        json!([game["outcome"], game["ply"], game["forfeitCause"]]),
        json!([{ "result": "1/2-1/2", "reason": "adjudication" }, 4, null])
    );
    assert_eq!(scratch.assert_verified(), 2);
}

#[test]
fn adjudication_ends_a_decided_game_and_a_dead_one_and_no_other() {
    for (fen, result, plies) in [
        ("qr2k3/pppp4/8/8/8/8/PPPP4/4K3 w - - 0 1", "0-1", 4),
        ("4k3/pppp4/8/8/8/8/PPPP4/QR2K3 b - - 0 1", "1-0", 4),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 50", "1/2-1/2", 2),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 38", "1/2-1/2", 4),
        ("4k3/ppp5/8/8/8/8/PPPP4/4K3 w - - 0 50", "1/2-1/2", 6),
    ] {
        let scratch = Scratch::new();
        scratch.write("book.epd", fen);
        let rules =
            "adjudication = { win_moves = 2, draw_moves = 1, draw_lead = 0.3, nodes = 3000 }";
        scratch.tournament(&engines(
            &format!("openings = 'book.epd'\nmax_moves = 3\n{rules}"),
            [4, 4],
        ));
        let sql = "SELECT result, reason, plies FROM games WHERE id = 1";
        let stored: (String, String, u32) =
            scratch.sql().query_row(sql, [], |row| row.try_into()).unwrap();
        assert_eq!(stored, (result.into(), "adjudication".into(), plies), "{fen}");
    }
}
