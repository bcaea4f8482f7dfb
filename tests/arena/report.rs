//! The report of `--html`.

use crate::mock_model::{Mock, bills};
use crate::support::{Scratch, finish};

#[test]
fn it_has_each_part_in_each_language_and_a_players_words_stay_text() {
    let replies = ["Move: g4", "Hm.", "Move: <img>", "Move: Ke3", "Move: Ke3"];
    let (scratch, mock) = (Scratch::new(), Mock::start(replies.map(|it| bills(it, 0.02))));
    scratch.write("book.pgn", "1. f3 e5 *");
    let mut command =
        mock.command(&scratch, "name = '<script>'", "name = '<img src=x>'\nmax_illegal = 1");
    let config = scratch.read("cup.toml").replace("openings = false", "openings = 'book.pgn'");
    scratch.write(
        "cup.toml",
        config.replace("nodes = 0", "nodes = 2000").replace("level = 1", "level = 9"),
    );
    assert_eq!(finish(&mut command).status, Some(0));
    let page = scratch.read("report.html");
    for words in [
        "Cross table",
        "Why &lt;img src=x&gt; loses",
        "It lost 2 of 2.",
        "Allowed mate",
        "<b>2. g4??</b> ",
        "Qh4#",
        "<code>unmarked</code>",
        "tried 2 illegal moves",
        "$0.10 in all",
        "<code>checkmate</code>&nbsp;1",
        "max_illegal = 1",
        "openings = &quot;book.pgn&quot;",
    ] {
        assert!(page.contains(words), "{words}");
    }
    assert!(!page.contains("<img") && !page.contains("<script"));
    assert_eq!(page.matches("class=\"board\"").count(), 2);

    assert_eq!(
        finish(
            scratch
                .kibitzer(&["tournament", "cup.toml", "--lang", "de", "--html", "report.html"])
                .env("MOCK_KEY", "x")
        )
        .status,
        Some(0)
    );
    let page = scratch.read("report.html");
    assert!(page.contains("Kreuztabelle") && page.contains("Dh4#") && mock.asked() == 5);
}

#[test]
fn it_replaces_only_its_own_kind_and_no_two_results_share_a_file() {
    let scratch = Scratch::new();
    scratch.write("cup.toml", "player = [{ level = 1 }, { random = true }]");
    scratch.write("data.jsonl", "{\"text\": \"precious\"}\n");
    for (flags, cause) in [
        (&["--jsonl", "data.jsonl"][..], "a list of requests"),
        (&["--html", "cup.toml"], "cup.toml"),
        (&["--jsonl", "out", "--html", "out"], "--jsonl and --html both name out"),
    ] {
        let run = scratch.run(&[&["tournament", "cup.toml"], flags].concat());
        assert!(run.status == Some(1) && run.json.to_string().contains(cause), "{}", run.json);
    }
    assert!(!scratch.path("arena.db").exists());
}

#[test]
fn a_loss_that_was_not_reviewed_gets_no_cause() {
    let scratch = Scratch::new();
    scratch.write("book.pgn", "1. f3 e5 2. g4 *");
    let players = "player = [{ level = 8 }, { level = 9 }]";
    let run = scratch.tournament(&format!("openings = 'book.pgn'\naccuracy_nodes = 0\n{players}"));
    assert_eq!(run.json["losses"][0]["causes"][0]["cause"], "not_reviewed");
}
