//! Other spellings of each kind of untidiness.

use kibitzer_rules::GameResult;

use crate::{assert_reads_back, movetext, outline, read, read_all};

const CLEAN: &str = "[Event \"A b\"]\n[White \"C\"]\n[Result \"1-0\"]\n\n\
    1. e4 {One two\nthree} e5 (1... c5\n2. c3) 2. Nf3 $1 Nc6\n3. Bb5 1-0\n\n";

/// Each spelling, put for the `_` of `template`, reads as `clean` does there, and without a warning.
#[track_caller]
fn assert_all_read_as(template: &str, clean: &str, spellings: &[&str]) {
    let expected = read(&template.replace('_', clean));
    for spelling in spellings {
        let record = read(&template.replace('_', spelling));
        assert_eq!(record.to_string(), expected.to_string(), "{spelling:?}");
        assert_eq!(record.warnings(), [], "{spelling:?}");
    }
}

/// The game, which must have exactly one warning, and that with `words` in it.
#[track_caller]
fn read_warning_of(text: &str, words: &str) -> kibitzer_rules::pgn::Record {
    let record = read(text);
    let warnings = record.warnings();
    assert!(matches!(warnings, [only] if only.message.contains(words)), "{text:?}: {warnings:?}");
    assert_reads_back(&record);
    record
}

#[test]
fn whole_files() {
    let each_line = |prefix: &str| CLEAN.lines().map(|line| format!("{prefix}{line}\n")).collect();
    let spellings: [String; _] = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\r\r\n"),
        CLEAN.replace('\n', "\n\n"),
        CLEAN.replace('\n', " "),
        CLEAN.replace('\n', " \t\n"),
        CLEAN.replace('\n', "\u{2028}"),
        CLEAN.replace("]\n", "]"),
        CLEAN.replace("]\n", "]<br />").replace("Nc6\n", "Nc6<BR>\n"),
        CLEAN.replace(' ', "\u{A0}").replace("A\u{A0}b", "A b"),
        CLEAN.replace(". ", ".\u{200B}").replace(" e5", "\u{202F}e5"),
        CLEAN.replace(". ", ".&nbsp;"),
        CLEAN.replace("[", "[ ").replace("]", " ]").replace(" \"", "\t \""),
        CLEAN.replace(" \"", "\""),
        CLEAN.replace(" \"", " “").replace("\"]", "”]"),
        CLEAN.replace(" \"", " „").replace("\"]", "“]"),
        CLEAN.replace('"', "'"),
        CLEAN.replace("Event", "EVENT").replace("Result", "result"),
        format!("\u{FEFF}{CLEAN}\u{1A}"),
        format!("\u{C}{CLEAN}\0\0\0"),
        format!("[pgn]{CLEAN}[/pgn]"),
        format!("<pre>{CLEAN}</pre>"),
        each_line("    "),
        each_line("> "),
        each_line(">> > "),
    ];
    for text in spellings {
        assert_all_read_as("_", CLEAN, &[&text]);
        assert_eq!(read_all(text.repeat(2)), read_all(CLEAN.repeat(2)), "{text:?}");
    }
}

#[test]
fn results() {
    assert_all_read_as(
        "1. e4 _",
        "1-0",
        &["1–0", "1—0", "1−0", "1:0", "1 - 0", "1 : 0", "1-O", "1--0"],
    );
    assert_all_read_as("1. e4 _", "0-1", &["0–1", "0:1", "0 - 1", "O-1", "0\u{A0}‑\u{A0}1"]);
    let draws = ["1/2", "½", "½-½", "½–½", "½:½", "1/2 - 1/2", "0.5-0.5", "0,5:0,5", "1⁄2-1⁄2"];
    assert_all_read_as("1. e4 _", "1/2-1/2", &draws);
    assert_all_read_as("[Result \"_\"] 1. e4 *", "1/2-1/2", &draws);
    assert_all_read_as("1. f3 e5 2. g4 Qh4_", "# 0-1", &["#0-1", "++ 0-1", "‡ 0-1", " # 0-1"]);
}

#[test]
fn of_two_results_the_tag_counts_unless_the_board_shows_otherwise() {
    let clash = read_warning_of("[Result \"1-0\"] 1. e4 0-1", "1-0 counts");
    assert_eq!(clash.result(), Some(GameResult::WhiteWins));
    let mate = read_warning_of("[Result \"1-0\"] 1. f3 e5 2. g4 Qh4# 0-1", "0-1 counts");
    assert_eq!((mate.result(), mate.tag("Result")), (Some(GameResult::BlackWins), Some("0-1")));
    assert_eq!(read("[Result \"*\"] 1. e4 1-0").tag("Result"), Some("1-0"));
    assert_eq!(read_warning_of("[Result \"adjourned\"] 1. e4", "no result").result(), None);
}

#[test]
fn move_numbers() {
    let spellings = [
        "1.e4 e5 2.Nf3",
        "1 e4 e5 2 Nf3",
        "e4 e5 Nf3",
        "1e4 e5 2Nf3",
        "01. e4 e5 02. Nf3",
        "1. e4 1. ... e5 2. Nf3",
        "1. e4 1…e5 2. Nf3",
        "1. e4 ... e5 2. Nf3",
        "1. e4 …e5 2. Nf3",
        "1.\ne4\n1...\ne5\n2.\nNf3",
        "1\ne4\ne5\n2\nNf3",
        "1. e4\n\n1. ... e5\n\n2. Nf3",
        "1. e4\n1. e5\n2. Nf3",
    ];
    assert_all_read_as("_", "1. e4 e5 2. Nf3", &spellings);
    read_warning_of("1. e4 e5 3. Nf3 Nc6 4. Bb5", "3 stands where 2 is due");
}

#[test]
fn moves() {
    let knight = [
        "♘f3",
        "♞f3",
        "♘\u{FE0E}f3",
        "♘ f3",
        "N\u{200B}f3",
        "nf3",
        "Ngf3",
        "Ng1-f3",
        "Ng1–f3",
        "g1f3",
        "Nf3+",
    ];
    assert_all_read_as("1. _ d5", "Nf3", &knight);
    assert_all_read_as("1. e4 d5 2. _ c6", "exd5", &["ed5", "e:d5", "e×d5", "e4xd5", "♙xd5"]);
    let passing = [
        "exd6e.p.",
        "exd6ep",
        "exd6 ep",
        "exd6 e.p",
        "exd6 e. p.",
        "exd6 E.P.",
        "exd6 (e.p.)",
        "exd6(ep)",
        "exd6\ne.p.",
        "exd6 en passant",
        "exd6e.p.+",
        "exd6 e/p",
    ];
    assert_all_read_as("1. e4 a6 2. e5 d5 3. _ c6", "exd6", &passing);

    let start = "[FEN \"r3k3/7P/8/8/8/8/8/4K2R w Kq - 0 1\"]";
    let queens =
        ["h8Q", "h8=q", "h8(Q)", "h8=(Q)", "h8/Q", "h8=♕", "h8=♕\u{FE0E}", "h8♕+", "h7h8q"];
    assert_all_read_as(&format!("{start} 1. _ Kd7"), "h8=Q+", &queens);
    let short = ["0-0", "o-o", "OO", "O–O", "0‑0", "O - O", "e1g1"];
    assert_all_read_as(&format!("{start} 1. _ O-O-O 0-1"), "O-O", &short);
    let long = ["0-0-0", "OOO", "0—0—0", "0 - 0 - 0", "0-0-0+"];
    assert_all_read_as(&format!("{start} 1. O-O _ 0-1"), "O-O-O", &long);
}

#[test]
fn null_moves() {
    assert_all_read_as(
        "1. e4 _ 2. d4 (2. _) *",
        "--",
        &["Z0", "z0", "0000", "null", "@@@@", "––", "pass", "<>", "&lt;&gt;"],
    );
    assert_eq!(movetext(&read("1. -- e5 2.--! d5")), "1. -- e5 2. -- $1 d5 *");
}

#[test]
fn printed_signs_become_glyphs() {
    let signs = [
        ("!", 1),
        ("??", 4),
        ("⁉", 5),
        ("□", 7),
        ("=", 10),
        ("∞", 13),
        ("+=", 14),
        ("+/=", 14),
        ("⩲", 14),
        ("=+", 15),
        ("±", 16),
        ("+/-", 16),
        ("+/−", 16),
        ("-/+", 17),
        ("∓", 17),
        ("+-", 18),
        ("+–", 18),
        ("-+", 19),
        ("−+", 19),
        ("--+", 21),
        ("=/∞", 44),
        ("N", 146),
        ("$32", 32),
    ];
    for (sign, number) in signs {
        let spellings = [sign, &format!(" {sign}")];
        assert_all_read_as("1. Nf3_ Nf6", &format!(" ${number}"), &spellings);
    }
    assert_all_read_as("1. e4 f6 2. Qh5_ g6", "+ $1 $18", &["+!+-", "!+ +-", "+! +−", "+$1$18"]);
}

#[test]
fn comments_and_variations_find_their_moves() {
    for (text, expected) in [
        (
            "1.e4{a}{ }{b}e5(1...c5{c})(1...d5)2.d4",
            "1. e4 {a} {b} 1... e5 (1... c5 {c}) (1... d5) 2. d4 *",
        ),
        ("1. e4 ({a} $142 1. d4 {b}) {c} e5", "1. e4 ({a} 1. d4 $142 {b}) {c} 1... e5 *"),
        ("1. e4 ({only words}) () e5", "1. e4 {only words} 1... e5 *"),
        ("1. e4 ((1. d4) 1. c4) e5", "1. e4 (1. d4) (1. c4) 1... e5 *"),
        ("1. e4 (1. d4 d5 1-0) (1. c4 *) 0-1", "1. e4 (1. d4 d5 {1-0}) (1. c4) 0-1"),
        ("1. e4 (=) e5", "1. e4 {(=)} 1... e5 *"),
        ("1. e4 ; a {b} c}\ne5 ;end", "1. e4 {a (b) c)} 1... e5 {end} *"),
        ("1. e4 {a\n% b\n; c (d} e5", "1. e4 {a % b ; c (d} 1... e5 *"),
        ("1. e4 1-0 {Black resigns}", "1. e4 {Black resigns} 1-0"),
        ("1. e4 1-0\n\n{The end}\n", "1. e4 {The end} 1-0"),
        ("{a}\n[Event \"x\"] ; b\n[Site \"y\"]\n{c} 1. e4", "{a} {b} {c} 1. e4 *"),
    ] {
        let record = read(text);
        assert_eq!((movetext(&record).as_str(), record.warnings()), (expected, &[][..]));
        assert_reads_back(&record);
    }
}

#[test]
fn a_comment_that_may_lack_its_brace_is_warned_of() {
    read_warning_of("1. e4 {good e5 2. Nf3 {also} Nc6", "is missing");
    let quoting = read("1. e4 {as in\n[Event \"Paris\"]\n1. e4} e5");
    assert_eq!((quoting.mainline().count(), quoting.warnings().len()), (2, 1));
    let nested = read_all("1. e4 {a comment that holds {two {braces}\n[Event \"b\"] 1. d4");
    assert!(matches!(nested[..], [Ok(_), Ok(_)]), "{:?}", outline(&nested));
}

#[test]
fn stray_punctuation_is_skipped_with_one_warning() {
    for text in [
        "1. e4, e5, 2. Nf3.",
        "1) e4 e5 2) Nf3",
        "1. e4 - e5 | 2. Nf3 }",
        "\"1. e4 e5 2. Nf3\"",
        "1. e4 • e5 2. Nf3 ©",
        "1.\u{FFFD}e4 e5 2. Nf3",
        "1. e4 ----- e5 2. Nf3",
        "1. e4 > e5 2. Nf3",
        "1. e4 -e5 2. Nf3",
        "[Event \"a\"]\n[e4] e5 2. Nf3",
    ] {
        assert_eq!(movetext(&read_warning_of(text, "Stray")), "1. e4 e5 2. Nf3 *");
    }
}

#[test]
fn prose_around_games_is_skipped_with_a_warning() {
    for prose in [
        "My games\n\n",
        "Hi Tom,\n\nsee 12. Nf3 {here!\n",
        "2024 Open\n=====\n",
        "1. Round\n",
        "Tal - Botvinnik 1-0\n",
        "```pgn\n",
        "Here it is: ",
        "* * *\n",
        "--\nAnna\n",
        "1-0\n",
    ] {
        assert_eq!(read_warning_of(&format!("{prose}{CLEAN}"), "outside"), read(CLEAN));
        assert_eq!(read_warning_of(&format!("{CLEAN}{prose}"), "outside"), read(CLEAN));
        assert_eq!(read_all(format!("{CLEAN}{prose}{CLEAN}")), read_all(CLEAN.repeat(2)));
    }
    assert_eq!(movetext(&read_warning_of("A short one\n1. e4 e5", "outside")), "1. e4 e5 *");
}

#[test]
fn games_without_tags_follow_one_another() {
    for text in ["1. e4 e5 * 1. d4 *", "1. e4 e5\n1. d4", "1. e4 e5\n\n1.d4", "e4 e5 *\nd4"] {
        assert_eq!(outline(&read_all(text)), ["1. e4 e5 *", "1. d4 *"], "{text:?}");
    }
    assert_eq!(outline(&read_all("1. e4\n\n1. d4")), ["1. e4 *", "1. d4 *"]);
}

#[test]
fn games_without_movetext_follow_one_another() {
    let tags = "[Event \"x\"]\n[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n";
    for gap in ["", "\n"] {
        assert_eq!(read_all(format!("{tags}{gap}{tags}")), [Ok(read(tags)), Ok(read(tags))]);
    }
}

#[test]
fn tag_values() {
    for (tag, value, flaw) in [
        (r#"[Site "a [b] c"]"#, "a [b] c", None),
        (r#"[Site "a \"] b"]"#, "a \"] b", None),
        (r#"[Site ""a" b"]"#, "\"a\" b", None),
        (r#"[Site "“a” b"]"#, "“a” b", None),
        (r#"[Site "C:\Games\\x"]"#, r"C:\Games\x", None),
        (r#"[Site "{ ; ( 1-0"]"#, "{ ; ( 1-0", None),
        ("[Site \"a\tb\"]", "a b", None),
        (r#"[Site "C:\Games\"]"#, r"C:\Games\", Some("closing quote")),
        (r#"[Site "a [b] c]"#, "a [b] c", Some("closing quote")),
        (r#"[Site "a""#, "a", Some("closing bracket")),
        (r#"[Site "a"#, "a", Some("closing bracket")),
        ("[Site “a]b”]", "a]b", None),
        (r#"[Site a"b" c]"#, "a\"b\" c", Some("quotes")),
        (r#"[Site a "b]"#, "a \"b", Some("quotes")),
        ("[Site a b]", "a b", Some("quotes")),
        ("[Site a b\"]", "a b", Some("quotes")),
        ("[Site \"a\r\nb\"]", "a b", Some("two lines")),
        ("[Site \"x\"]\n[site \"a\"]", "a", Some("repeated")),
        ("[Site \"a\"]\n[Site \"a\"]", "a", None),
    ] {
        let text = format!("[Event \"e\"]\n{tag}\n[White \"w\"]\n\n1. e4 *");
        let record = flaw.map_or_else(|| read(&text), |flaw| read_warning_of(&text, flaw));
        let tags: Vec<_> = record.tags().iter().collect();
        assert_eq!(tags, [("Event", "e"), ("Site", value), ("White", "w")]);
        assert_eq!(record.warnings().len(), usize::from(flaw.is_some()), "{tag}");
    }
    let two = read_warning_of("[Event \"e\"]\n[Site a] [Round \"1\"] *", "quotes");
    assert_eq!((two.tag("Site"), two.tag("Round")), (Some("a"), Some("1")));
}

#[test]
fn tag_names_that_other_readers_refuse_are_changed() {
    for (name, changed) in [("Best?", "Best_"), ("White Elo", "White_Elo"), ("Année", "Ann_e")] {
        let record = read_warning_of(&format!("[Event \"e\"]\n[{name} \"1\"] *"), "renamed");
        assert_eq!(record.tag(changed), Some("1"));
    }
}

#[test]
fn variants_and_starts() {
    let shuffled = "[fen \"4k3/8/8/8/8/8/8/5KR1 w K - 0 1\"] [variant \"_\"] 1. O-O";
    let names = [
        "chess 960",
        "CHESS-960",
        "Fischerandom",
        "fischerrandom",
        "Fischer Random",
        "Freestyle",
        "FRC",
        "wild/fr",
    ];
    assert_all_read_as(shuffled, "Chess960", &names);
    assert_all_read_as(
        "[Variant \"_\"] 1. e4",
        "Standard",
        &["standard", "normal", "Chess", "", "?"],
    );
    assert_all_read_as("[Variant \"_\"] 1. e4", "From Position", &["from position"]);
    assert!(read("[Variant \"Chess960\"] 1. e4").start().position().is_chess960());

    let by_files = read("[FEN \"4k3/8/8/8/8/8/8/5KR1 w G - 0 1\"] 1. O-O");
    assert_eq!(by_files, read(&shuffled.replace('_', "Chess960")));
    assert_eq!(read_warning_of("[SetUp \"1\"] 1. e4", "FEN"), read("1. e4"));
    read_warning_of("[Variant \"Chess960\"] 1. e4", "needs a FEN");
    assert_eq!(read("[FEN \"\"] 1. e4").mainline().count(), 1);
    let renumbered = read("[FEN \"4k3/8/8/8/8/8/8/4K2R b - - 0 40\"] 1... Kd7 2. Rh7+");
    assert_eq!(
        (movetext(&renumbered).as_str(), renumbered.warnings()),
        ("40... Kd7 41. Rh7+ *", &[][..])
    );
}

#[test]
fn a_game_that_played_on_past_a_draw_is_read_to_its_end() {
    assert_eq!(read(&"Nf3 Nf6 Ng1 Ng8 ".repeat(50)).mainline().count(), 200);
    assert_eq!(read("[FEN \"4k3/8/8/8/8/8/8/4K3 w - - 0 1\"] 1. Kd1 Kd8").mainline().count(), 2);
}

#[test]
fn bytes_that_are_not_utf8_cost_no_move() {
    let games = read_all(b"[White \"Z\xF6e\"] 1.\xA0e4 {d\xE9j\xE0} e5 *");
    assert_eq!(outline(&games), ["1. e4 {d\u{FFFD}j\u{FFFD}} 1... e5 *"]);
    assert_eq!(games[0].as_ref().unwrap().tag("White"), Some("Z\u{FFFD}e"));
}
