//! `--lang`, `--notation` and `--figurines`.

use std::fs;

use serde_json::Value;

use crate::{answer, refusal, run};

const GAME: &str = "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 \
    8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 \
    15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0";
/// Each language, with its letters for K, Q, R, B and N.
const LANGUAGES: [(&str, &str); 2] = [("es", "RDTAC"), ("de", "KDTLS")];
const ENGLISH: &str = "the and with you your of is to for that which move moves white black pawn \
    knight bishop rook queen king check game games mistake blunder defense variation opening";

fn in_letters(moves: &str, letters: &str) -> String {
    let letter = |it| "KQRBN".find(it).map_or(it, |place| letters.as_bytes()[place].into());
    moves.chars().map(letter).collect()
}

/// No word is English or a message's id, and no move has a letter that only English has.
#[track_caller]
fn assert_translated(text: &str, letters: &str) {
    assert!(!text.contains(['{', '$', '\u{2068}']), "{text}");
    for word in text.split(|it: char| !it.is_alphanumeric()) {
        assert!(!ENGLISH.split(' ').any(|it| it.eq_ignore_ascii_case(word)), "{word} in {text}");
        let is_move = matches!(word.as_bytes(), [b'A'..=b'Z', .., b'a'..=b'h', b'1'..=b'8']);
        assert!(!is_move || letters.contains(&word[..1]), "{word} in {text}");
    }
}

fn sentences(value: &Value) -> Vec<&str> {
    let is_words = |name: &str| {
        matches!(name, "text" | "summary" | "logic" | "judgementText" | "causeText" | "message")
    };
    match value {
        Value::Array(items) => items.iter().flat_map(sentences).collect(),
        Value::Object(fields) => (fields.iter())
            .flat_map(|(name, it)| {
                it.as_str().filter(|_| is_words(name)).into_iter().chain(sentences(it))
            })
            .collect(),
        _ => Vec::new(),
    }
}

/// What a reader sees of a report: nothing inside a tag, and no style.
fn shown_in(html: &str) -> String {
    let body = html.split_once("</style>").unwrap().1;
    body.split('<').filter_map(|part| Some(part.split_once('>')?.1.to_owned() + " ")).collect()
}

#[test]
fn a_review_is_all_in_the_language_and_its_moves_stay_standard() {
    let dir = tempfile::tempdir().unwrap();
    let [file, report] = ["game.pgn", "report.html"].map(|name| dir.path().join(name));
    let [file, report] = [&file, &report].map(|path| path.to_str().unwrap());
    for (tag, letters) in LANGUAGES {
        fs::write(file, in_letters(GAME, letters)).unwrap();
        let flags = ["--lang", tag, "--notation", tag, "--nodes", "3000", "--html", report];
        let review = answer(&[&["review", file], &flags[..]].concat());
        let moves = review["moves"].as_array().unwrap().iter().map(|it| it["san"].as_str());
        let played = GAME.split(' ').filter(|word| word.starts_with(char::is_alphabetic));
        assert!(moves.eq(played.map(Some)));
        assert!(sentences(&review).len() > 100);
        sentences(&review).iter().for_each(|text| assert_translated(text, letters));

        let html = fs::read_to_string(report).unwrap();
        assert!(html.contains(&format!("<html lang=\"{tag}\">")));
        assert!(html.contains(&in_letters("17. Rd8#", letters)));
        assert_translated(&shown_in(&html), letters);

        let written = run(&["pgn", file, "--notation", tag, "--lang", tag]).stdout;
        assert!(written.contains("2. Nf3 d6 3. d4 Bg4"), "{written}");
    }
}

#[test]
fn each_command_reads_and_shows_the_languages_letters() {
    for (tag, letters) in LANGUAGES {
        let moves = in_letters("e4 e5 Bc4 Nc6 Nf3 Nf6", letters);
        let next = in_letters("Ng5", letters);
        for command in [
            &["position", &next][..],
            &["explain", &next, "--nodes", "5000"],
            &["castling", "O-O", "--nodes", "5000"],
            &["analyse", "--lines", "20", "--depth", "2"],
            &["predict"],
        ] {
            let run =
                run(&[command, &["--moves", &moves, "--lang", tag, "--notation", tag]].concat());
            assert_eq!(run.status, Some(0), "{}", run.stderr);
            assert!(command[0] == "castling" || run.stdout.contains(&next), "{}", run.stdout);
            let lines = run.stdout.lines().filter(|line| line.matches('/').count() < 7);
            lines.for_each(|line| assert_translated(line, letters));
        }
    }
    assert!(run(&["position", "--figurines", "Nf3"]).stdout.contains("1. ♘f3"));
}

#[test]
fn insights_and_a_worksheet_are_in_the_language() {
    let dir = tempfile::tempdir().unwrap();
    let [file, page] = ["games.pgn", "page.html"].map(|name| dir.path().join(name));
    let [file, page] = [&file, &page].map(|path| path.to_str().unwrap());
    for (tag, letters) in LANGUAGES {
        let games = ["a3", "h3", "c3", "b3", "a4", "g3", "Be2", "Bc4", "Bb5", "Nc3"].map(|third| {
            let moves = format!("1. e4 e5 2. Nf3 Nc6 3. {third} a6 4. Ng5 Qxg5 0-1");
            format!("[White \"Anna\"]\n\n{}\n\n", in_letters(&moves, letters))
        });
        fs::write(file, games.concat()).unwrap();
        let flags = [file, "--lang", tag, "--notation", tag, "--nodes", "2000", "--no-store"];
        let exercises = ["exercises", "--refutations", "--count", "1"];
        for (command, named) in [(&["insights"][..], "Ng5"), (&exercises, "Qxg5")] {
            let run = run(&[command, &flags, &["--html", page]].concat());
            assert_eq!(run.status, Some(0), "{}", run.stderr);
            let shown = shown_in(&fs::read_to_string(page).unwrap());
            assert!(shown.contains(&in_letters(named, letters)), "{shown}");
            assert_translated(&shown, letters);
            assert!(command[0] == "insights" || run.stdout.contains("Qxg5"), "{}", run.stdout);
        }
    }
}

#[test]
fn a_refusal_has_the_languages_gender_and_case() {
    let pinned = "4k3/8/8/8/1b5q/8/3Q1R2/4K3 w - - 0 1";
    let refused = |tag, text| {
        let flags = ["--fen", pinned, "--lang", tag, "--notation", tag];
        refusal(&[&["position", text], &flags[..]].concat())["message"].take()
    };
    assert_eq!(
        refused("es", "Tf8"),
        "Tu torre de f2 está clavada contra tu rey por la dama de h4."
    );
    assert_eq!(refused("es", "Cf3"), "No tienes ningún caballo.");
    assert_eq!(
        refused("de", "Dd8"),
        "Deine Dame auf d2 ist durch den Läufer auf b4 an deinen König gefesselt."
    );
    assert_eq!(refused("de", "e4"), "Du hast keinen Bauern auf der e-Linie.");
}

#[test]
fn the_language_does_not_choose_the_letters_that_are_read() {
    let fen = ["--fen", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"];
    let played = |flags: &[&str]| {
        answer(&[&["position", "Rd1"], &fen[..], flags].concat())["moves"][0]["san"].take()
    };
    assert_eq!(played(&["--lang", "es"]), "Rd1");
    assert_eq!(played(&["--notation", "es"]), "Kd1");

    let ambiguous = refusal(&["position", "--lang", "de", "--moves", "d4 d5 Nf3 Nf6", "Nd2"]);
    let advice = "Schreibe Sbd2 oder Sfd2. Mit --notation en heißt das Nbd2 oder Nfd2.";
    assert!(ambiguous["message"].as_str().unwrap().ends_with(advice), "{ambiguous}");
    assert_eq!(ambiguous["candidates"][0], "Nbd2");
    for line in [["position", "--lang", "fr"], ["uci", "--notation", "de"], ["mcp", "--lang", "es"]]
    {
        assert_eq!(run(&line).status, Some(2), "{line:?}");
    }
}

#[test]
fn a_site_can_prefer_a_language() {
    let dir = tempfile::tempdir().unwrap();
    answer(&["site", dir.path().to_str().unwrap(), "--lang", "de"]);
    assert!(
        fs::read_to_string(dir.path().join("index.html")).unwrap().contains(r#""preferred":"de""#)
    );
}
