//! What is written.

use kibitzer_rules::pgn::{Eval, Glyph, Record};
use kibitzer_rules::{Color, Game, Position, Start, TimeControl};

use crate::{assert_reads_back, movetext, read};

#[test]
fn the_roster_comes_first_and_lines_are_filled() {
    let record = read(
        r#"[ECO "B01"] [black "A \ "B""] [Setup "1"] [Result "½-½"]
        {Start.} 1.e4 a6 2.e5 d5 3.ed6 e.p. {[%eval 0.5] [%clk 0:09:58]} cd6?! (3...Qd6 4.Nf3
        (4.d4)) 4.Bb5 ab5 {A bishop for nothing, or so it seems to all who watch.} 5.Nf3 Z0 6.0-0"#,
    );
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "A \\ \"B\""]
[Result "1/2-1/2"]
[ECO "B01"]

{Start.} 1. e4 a6 2. e5 d5 3. exd6 {[%eval 0.5] [%clk 0:09:58]} 3... cxd6 $6
(3... Qxd6 4. Nf3 (4. d4)) 4. Bb5+ axb5 {A bishop for nothing, or so it seems
to all who watch.} 5. Nf3 -- 6. O-O 1/2-1/2

"#;
    assert_eq!(record.to_string(), expected);
}

#[test]
fn a_start_gets_the_tags_that_it_needs() {
    let tags = |record: Record| record.to_string().lines().skip(7).take(3).collect::<String>();
    assert_eq!(tags(Record::new(Start::default())), "*");
    assert_eq!(
        tags(read("[FEN \"4k3/8/8/8/8/8/8/4K2R b KQ\"]")),
        "[SetUp \"1\"][FEN \"4k3/8/8/8/8/8/8/4K2R b K - 0 1\"]"
    );
    assert_eq!(
        tags(Record::new(Position::chess960(518).unwrap().into())),
        format!("[Variant \"Chess960\"][SetUp \"1\"][FEN \"{}\"]", Position::initial().fen())
    );
}

#[test]
fn no_line_of_a_comment_starts_like_a_tag_or_an_escape() {
    for word in ["%", "[%cal Ga1a2]", "[Event \"x\"]", ";", "> a"] {
        for padding in 0..80 {
            let text = format!("{} {}", "a".repeat(padding), format!("{word} ").repeat(60));
            let record = read(&format!("1. e4 {{{text}}}"));
            let export = record.to_string();
            let mut lines = export.lines().skip(8);
            assert!(lines.all(|line| !line.starts_with(['%', '[', ';', '>'])), "{export}");
            assert_eq!(read(&export).warnings(), []);
            assert_reads_back(&record);
        }
    }
}

#[test]
fn a_line_is_filled_but_breaks_neither_after_a_number_nor_inside_a_command() {
    let lines = |text: String| {
        let export = read(&format!("[Event \"?\"] {text}")).to_string();
        Vec::from_iter(export.trim_end().lines().skip(8).map(|line| line.replace('a', "")))
    };
    let words = |length| "a".repeat(length);
    assert_eq!(lines(format!("1. e4 {{{}}} e5", words(63))), ["1. e4 {} 1... e5", "*"]);
    assert_eq!(lines(format!("1. e4 {{{}}} e5", words(64))), ["1. e4 {}", "1... e5 *"]);
    assert_eq!(lines(format!("{{{} b}} *", words(70))), ["{ b} *"]);
    assert_eq!(
        lines(format!("{{{} b [%clk 0:01:00]}} *", words(68))),
        ["{", "b [%clk 0:01:00]} *"]
    );
    assert_eq!(lines(format!("{{{} [%b] cccccccc}} *", words(68))), ["{ [%b]", "cccccccc} *"]);
    // An indent takes a column.
    assert_eq!(lines(format!("{{{} %{} b}} *", words(78), words(74))), ["{", " % b}", "*"]);
    assert_eq!(lines(format!("{{{} %{} b}} *", words(78), words(75))), ["{", " %", "b} *"]);
}

#[test]
fn a_live_game_keeps_its_clocks_and_its_ending() {
    let control = TimeControl { base_ms: 3_600_000, increment_ms: 500 };
    let mut game = Game::with_clock(Start::default(), control, 0);
    for (now, text) in [(500, "e4"), (62_125, "e5")] {
        game.advance_time(now);
        game.play(text).unwrap();
    }
    let mut resigned = game.clone();
    resigned.resign(Color::Black).unwrap();
    let mut forfeited = game.clone();
    forfeited.forfeit(Color::Black).unwrap();
    game.advance_time(4_000_000);

    let record = Record::from(&game);
    assert_eq!(movetext(&record), "1. e4 {[%clk 1:00:00]} 1... e5 {[%clk 0:58:58.875]} 0-1");
    let clocks = record.mainline().map(|node| node.comments().find_map(|it| it.clock_ms()));
    assert!(clocks.eq(game.moves().iter().map(|played| played.clock_ms)));
    assert_eq!(record.tag("TimeControl"), Some("3600+0.5"));
    assert_eq!(record.tag("Termination"), Some("time forfeit"));
    assert_eq!(Record::from(&resigned).tag("Termination"), Some("normal"));
    assert_eq!(Record::from(&forfeited).tag("Termination"), Some("rules infraction"));
    assert_eq!(Record::from(&Game::default()), Record::new(Start::default()));
    assert_reads_back(&record);
}

#[test]
fn commands_are_read_out_of_comments() {
    for (text, prose, clock_ms, eval) in [
        ("a [%csl Ga1][%clk\n1:02:03] b", "a b", Some(3_723_000), None),
        ("[%clk 2:05.25] [%eval #-3]", "", Some(125_250), Some(Eval::Mate(-3))),
        ("[%eval +1.15,22] [b]", "[b]", None, Some(Eval::Centipawns(115))),
        ("[%clk soon] [%eval NaN] [%cut", "[%cut", None, None),
        ("a\u{1}b\u{200B}c [%eval 1000000]", "a b c", None, None),
        ("[%clk 0:00:-1] [%evals 1]", "", None, None),
    ] {
        let record = read(&format!("{{{text}}} 1. e4"));
        let comment = record.root().comments().next().unwrap();
        assert_eq!(
            (comment.prose().as_str(), comment.clock_ms(), comment.eval()),
            (prose, clock_ms, eval)
        );
    }
}

#[test]
fn every_printed_sign_reads_as_a_glyph_with_that_sign() {
    assert_eq!([1, 16, 99].map(|number| Glyph(number).sign()), [Some("!"), Some("±"), None]);
    for sign in (0..=255).filter_map(|number| Glyph(number).sign()) {
        let record = read(&format!("1. e4 {sign} *"));
        let signs: Vec<_> =
            record.mainline().flat_map(|node| node.glyphs()).map(Glyph::sign).collect();
        assert_eq!(signs, [Some(sign)]);
    }
}
