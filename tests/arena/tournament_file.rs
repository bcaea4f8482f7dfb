//! The tournament file, as people write and save it.

use crate::support::Scratch;

const PLAYERS: &str = "accuracy_nodes = 0\n[[player]]\nlevel = 3\n[[player]]\nrandom = true\n";

#[test]
fn a_mistake_is_named_with_its_line() {
    let scratch = Scratch::new();
    scratch.write("bad.epd", "# two\n4k3/8/8/8/8/8/8/R3K3 w - -\n\n4k3/8 w - -\n");
    scratch.write("bad.pgn", "1. e4 *\n\n1. e5 *\n");
    let model = "[[player]]\nmodel = 'm'\nurl = 'http://127.0.0.1:1'";
    for (before, after, mistake) in [
        ("\nround = 2", "", "cup.toml:2: unknown field `round`"),
        ("rounds = 0", "", "cup.toml:1: rounds goes from 1 to 50000"),
        ("rounds = 'two'", "", "cup.toml:1: invalid type: string \"two\", expected u64"),
        ("name = x y", "", "cup.toml:1: "),
        ("format = 'swiss'", "", "cup.toml:1: unknown variant `swiss`"),
        ("", "rounds = 2", "settings go above the first [[player]]"),
        ("rounds\u{A0}= 2", "", "a no-break space"),
        ("name = “Cup”", "", "a curly quote"),
        ("", "[player]", "in double brackets"),
        ("format = 1", "", "cup.toml:1: wanted string"),
        ("chess960 = 'yes'", "", "cup.toml:1: invalid type: string \"yes\", expected a boolean"),
        ("openings = true", "", "cup.toml:1: openings is a file's name, or false"),
        ("", "[[player]]\nlevel = 300", "cup.toml:8: levels go from 1 to 10"),
        ("clock = '5 minutes'", "", "cup.toml:1: a clock is seconds"),
        ("openings = 'lost.epd'", "", "cup.toml:1: cannot read"),
        ("openings = 'bad.epd'", "", "bad.epd:4: "),
        ("openings = 'bad.pgn'", "", "bad.pgn:3: game 2"),
        ("budget = -1", "", "cup.toml:1: a budget is a number of dollars"),
        ("budget = '$5'", "", "cup.toml:1: invalid type: string"),
        ("", &format!("{model}\nprices = {{ input = 1 }}"), "cup.toml:10: missing field `output`"),
        (
            "",
            &format!("{model}\nprices = {{ input = 1, output = nan }}"),
            "cup.toml:10: a price is",
        ),
        ("max_moves = 0", "", "cup.toml:1: max_moves goes from 1 to 10000"),
        ("adjudication = { lead = 3 }", "", "cup.toml:1: adjudication: unknown field `lead`"),
        (
            "adjudication = { win_lead = 800 }",
            "",
            "cup.toml:1: adjudication: the leads are in pawns",
        ),
        ("sprt = { elo0 = 10 }", "", "cup.toml:1: sprt: elo0 must be below elo1"),
        ("sprt = 'yes'", "", "expected true, or a table"),
        ("sprt = true", "[[player]]\nlevel = 1", "cup.toml:1: an SPRT has two players, not 3"),
        ("puzzles = 'lost.csv'", "", "cup.toml:1: cannot read"),
        ("puzzles = 'bad.epd'", "", "bad.epd: Entry 1"),
        ("max_puzzles = 5", "", "cup.toml:1: max_puzzles needs `puzzles`"),
        ("puzzles = 'bad.epd'\nmax_moves = 9", "", "cup.toml:2: this is for games"),
        ("", "[[player]]\nrating = 3000", "cup.toml:8: ratings go from 600 to 2800"),
        ("", "[[player]]\nlevel = 11", "cup.toml:8: levels go from 1 to 10"),
        ("", "[[player]]\nlevel = 3", "cup.toml:7: two players are named"),
        ("", "[[player]]\nname = 'x'", "cup.toml:7: a player has exactly one of"),
        (
            "",
            "[[player]]\nlevel = 1\ngo = 'depth 1'",
            "cup.toml:7: this player has `level`, and so takes no `go`",
        ),
        ("", "[[player]]\nprogram = 'no-such-program x'", "cup.toml:8: there is no program"),
        ("", "[[player]]\nprogram = 'sh'\ntimeout = nan", "cup.toml:9: expected seconds"),
        ("", "[[player]]\nuci = 'sh'\ngo = \"a\\nquit\"", "cup.toml:9: this must be one line"),
        ("", "[[player]]\nmodel = 'm'\nurl = 'localhost'", "cup.toml:9: expected an address"),
        ("", &format!("{model}\nkey_env = 'KIBITZER_UNSET'"), "cup.toml:10: key_env names"),
        ("", &format!("{model}\nprompt = '{{{{ fne }}}}'"), "cup.toml:10: a template has no `fne`"),
        (
            "",
            &format!("{model}\nprompt = '{{fen}}'"),
            "cup.toml:10: a variable takes double braces",
        ),
        ("", "[[player]]\nrandom = true\nname = 'Level 5'", "cup.toml:9: Level 5 is a built-in"),
        ("clock = -60", "", "cup.toml:1: a clock is seconds"),
        ("", &format!("{model}\nparameters = {{ stream = true }}"), "cup.toml:10: model, messages"),
    ] {
        let run = scratch.tournament(&format!("{before}\n{PLAYERS}{after}"));
        let message = run.json["error"]["message"].as_str().unwrap_or_default();
        assert!(run.status == Some(1) && message.contains(mistake), "{mistake}\n{message}");
    }
    assert!(!scratch.path("arena.db").exists());
}

#[test]
fn files_saved_in_other_ways_give_the_same_games() {
    let scratch = Scratch::new();
    let config = format!("name = 'Café'\nopenings = 'book.epd'\nrounds = 2\n{PLAYERS}");
    let book = "4k3/8/8/8/8/8/8/R3K3 w - - bm Ra7; id \"a\";\n\n4k3/8/8/8/8/8/8/Q3K3 b - - 3 40\n";
    let utf16 =
        |text: &str| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ways: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{FEFF}{}", text.replace('\n', "  \r\n")).into(),
        |text| text.replace('\n', "\r").into(),
        utf16,
    ];
    for saved in ways {
        scratch.write("cup.toml", saved(&config));
        scratch.write("book.epd", saved(book));
        assert_eq!(
            scratch.run(&["tournament", "cup.toml", "--pgn", "games.pgn"]).json["name"],
            "Café"
        );
    }
    assert_eq!(scratch.assert_verified(), 4);
    assert_eq!(scratch.read("games.pgn").matches("Q3K3 b - - 3 40").count(), 2);

    scratch.write("cup.toml", b"\nname = 'Caf\xE9'");
    assert!(
        scratch
            .run(&["tournament", "cup.toml"])
            .json
            .to_string()
            .contains("cup.toml:2: this is not UTF-8")
    );
}

#[test]
fn an_export_never_overwrites_what_is_read() {
    let scratch = Scratch::new();
    let config = format!("openings = 'book.pgn'\n{PLAYERS}[[player]]\nprogram = 'sh it.sh'");
    let files = [("cup.toml", &*config), ("book.pgn", "1. e4 *"), ("it.sh", "exit")];
    files.iter().for_each(|(name, text)| scratch.write(name, text));
    for file in ["cup.toml", "arena.db", "book.pgn", "./it.sh"] {
        assert!(
            scratch
                .run(&["tournament", "cup.toml", "--csv", file])
                .json
                .to_string()
                .contains("would overwrite")
        );
    }
    files.iter().for_each(|(name, text)| assert_eq!(scratch.read(name), *text));
    let run = scratch.run(&["tournament", "cup.toml", "--pgn", "out", "--csv", "./out"]);
    assert!(run.json.to_string().contains("--pgn and --csv both name"), "{}", run.json);
}

#[test]
fn a_renamed_file_resumes_but_a_new_name_starts_afresh() {
    let scratch = Scratch::new();
    for (file, name, games) in [("a.toml", "", 2), ("b.toml", "", 2), ("b.toml", "name = 'b'", 4)] {
        scratch.write(file, format!("{name}\n{PLAYERS}"));
        assert_eq!(scratch.run(&["tournament", file]).json["games"], 2);
        assert_eq!(scratch.assert_verified(), games);
    }
}
