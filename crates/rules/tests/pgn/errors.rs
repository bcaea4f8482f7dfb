//! A bad game is named, and costs no other game.

use std::io::{self, Read};

use kibitzer_rules::pgn::{PgnError, Reader};
use kibitzer_rules::{Refusal, RefusalCode};

use crate::{outline, read_all};

fn error(text: &str) -> PgnError {
    read_all(text).into_iter().find_map(Result::err).unwrap_or_else(|| panic!("{text:?} was read"))
}

#[test]
fn the_games_around_a_bad_one_survive() {
    for (bad, line, word) in [
        ("1. e4\ne9 2. d4 *", 5, "e9"),
        ("1. e4 e5 2.Ke3 {a\nb} (2. d4 1-0) *", 4, "Ke3"),
        ("1. e4 (1. d4 d4) *", 4, "d4"),
        ("1. e4 resigns 1-0", 4, "resigns"),
        ("A title\n\n1. e4 *", 4, "A"),
        ("1. Sf3 *", 4, "Sf3"),
        ("1. ¤f3 *", 4, "¤f3"),
        ("1. ?f3 *", 4, "?f3"),
        ("1. N f3 *", 4, "N"),
        ("1. e4 ♞ *", 4, "♞"),
        ("1. e4 $256 *", 4, "$256"),
        ("1. e4 0 *", 4, "0"),
        ("1. e4 2-0", 4, "0"),
        ("1. e4 [%clk 0:01:00] *", 4, "clk"),
        ("1. e4 [see \"My System\"] e5 *", 4, "["),
        ("1. e4 f6 2. Qh5+ -- *", 4, "--"),
        ("1. f3 e5 2. g4 Qh4# 3. a3 *", 4, "a3"),
        ("1. a4 b5 2. axb5 a6 3. bxa6 Bb7 4. axb7 e6 5. bxa8 *", 4, "bxa8"),
        ("1. e4 e5=Q *", 4, "e5=Q"),
        ("1. e4 N7f6 *", 4, "N7f6"),
        ("(1. d4) 1. e4 *", 4, "("),
        ("1. e4\n(1. d4 d5\n2. c4 *", 5, "("),
        ("1. e4 (1. d4", 4, "("),
        ("1. e4\n{never closed e5 *", 5, "{"),
        ("{never closed\n1. e4 *", 4, "{"),
        ("[Variant \"Atomic\"]\n1. e4 {a} N@f3 *", 4, "Atomic"),
        ("[Site \"?\"]\n[FEN \"8/8 w\"]\n[White \"?\"]\n\n1. e4 *", 5, "8/8 w"),
        ("Site \"?\"]\n[White \"?\"]\n\n1. e4 *", 4, "Site"),
    ] {
        for line_break in ["\n", "\r\n", "\r"] {
            let text = format!(
                "[Event \"1\"]\n1. c4 *\n[Event \"2\"]\n{bad}\n[Event \"3\"]\n1. d4 {{ok}} *"
            );
            let refusal = format!("line {line}, game 2: {word}");
            let games = read_all(text.replace('\n', line_break));
            assert_eq!(outline(&games), ["1. c4 *", &refusal, "1. d4 {ok} *"], "{bad:?}");
        }
    }
}

#[test]
fn games_without_tags_survive_too() {
    for (bad, word) in [
        ("1. e4 Ke7 *\n", "Ke7"),
        ("1. e4 Ke7 * ", "Ke7"),
        ("1. e4 e5 2. Kf3\n", "Kf3"),
        ("1. e4 (1. d4 *\n", "("),
        ("1. e4 (1. d4 d5\n\n", "("),
        ("1. Nf9 *\n", "Nf9"),
        ("7. Nf3 *\n", "7."),
        ("Ruy: 1. e4 e5 2. Nf3 *\n", "Ruy:"),
    ] {
        let refusal = format!("line 2, game 2: {word}");
        let games = read_all(format!("1. c4 *\n{bad}1. d4 *"));
        assert_eq!(outline(&games), ["1. c4 *", &refusal, "1. d4 *"], "{bad:?}");
    }
}

#[test]
fn messages_say_what_and_why() {
    for (text, message) in [
        ("1. e4\nNf9", "2: game 1: \"Nf9\" is not a move, a move number, a glyph or a result."),
        ("1. d3 a6 2. Nf3 a5 3. Nd2", "\"Nd2\" (White's move 3) is ambiguous. "),
        ("1. d3 a6 2. Nf3 a5 3. Nd2", "Nbd2 or Nfd2"),
        (
            "1. d4 e6 2. c4 Bb4+ 3. Nc3 Nf6 4. e3 (4. Ne4)",
            "(White's move 4, in a variation) is illegal. Your knight on c3 is pinned",
        ),
        ("[Variant \"Crazyhouse\"] *", "The variant \"Crazyhouse\" is not supported"),
        ("[FEN \"4k3/8/8/8/8/8/8/4K3 x\"] *", "Bad FEN, in the side to move"),
        ("[FEN \"4k3/8/8/8/8/8/8/5KR1 w K - 0 1\"]\n1. O-O", "It would hold in Chess960."),
        (
            "1. e4 {good e5\n2. Nf3 {also} 3. Bb5",
            "Mind line 2: Move number 3 stands where 1 is due.",
        ),
        ("Dear Tom,\nno game today.", "1: game 1: \"Dear Tom,\" is not PGN"),
    ] {
        assert!(error(text).to_string().contains(message), "{}", error(text));
    }
}

#[test]
fn an_error_is_a_refusal() {
    let refusal = Refusal::from(error("1. e4 *\n1. e5"));
    assert_eq!(refusal.code, RefusalCode::InvalidPgn);
    assert!(refusal.message.starts_with("Line 2, game 2: \"e5\" (White's move 1) is illegal."));
}

#[test]
fn empty_input_has_no_games() {
    for text in ["", " \r\n", "\u{FEFF}", "% escaped\n", "{a comment}"] {
        assert_eq!(read_all(text), [], "{text:?}");
    }
}

#[test]
fn a_source_that_fails_is_reported_once_and_its_last_game_is_not_taken_as_whole() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    for text in ["1. e4 1-0 1. d4 d5", "1. e4 1-0 ", "1. e4 1-0 1. d4 {cut"] {
        let games: Vec<_> = Reader::new(text.as_bytes().chain(Broken)).collect();
        assert_eq!(outline(&games), ["1. e4 1-0", "line 1, game 2: "]);
        assert!(games[1].as_ref().unwrap_err().reason.contains("the disk is gone"));
    }
}
