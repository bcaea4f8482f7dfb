//! Where one game ends and the next begins, when nothing says so plainly.

use crate::{outline, read, read_all};

/// The first game is refused, and these are all that follow it.
#[track_caller]
fn assert_after_a_bad_game(text: &str, expected: &[&str]) {
    let games = read_all(text);
    assert!(games[0].is_err(), "{text:?}");
    assert_eq!(outline(&games[1..]), expected, "{text:?}");
}

#[test]
fn the_rest_of_a_bad_game_is_not_taken_for_a_new_one() {
    for text in [
        "1. e4 Ke7 (\n1. d4 d5) *",
        "1. e4 e5 (1... Ke7 2. d4 1-0\nd5) *",
        "1. e4 Ke7 (1... e5 1-0\nNf3) *",
        "1. e4 Ke7 {as in\n\n1. d4 * 1. c4} *",
        "1. e4 Ke7 * is what he wrote",
        "1. e4 Ke7\n1... e5 2. d4 *",
        "1. e4 Ke7\n1…e5 2. d4 *",
    ] {
        assert_after_a_bad_game(&format!("{text}\n1. c4 *"), &["1. c4 *"]);
    }
}

#[test]
fn a_bad_game_without_a_result_ends_where_the_numbers_or_the_tags_start_again() {
    for text in [
        "1. e9 e5 2. d4\n1. c4 *",
        "1. e4 Ke7 (1... e5) 2. d4\n1. c4 *",
        "1. e4 Ke7 *\nc4 *",
        "1. e4 Ke7 [Event \"b\"] 1. c4 *",
        "1. e4 Ke7\n[Annotator \"b\"] 1. c4 *",
        "[White \"a\"] 1. e9 e5\n[Black \"b\"] 1. c4 *",
        "[White \"a\"] 1. e9 * {a}\n[Black \"b\"] 1. c4 *",
    ] {
        assert_after_a_bad_game(text, &["1. c4 *"]);
    }
}

#[test]
fn a_result_in_a_variation_is_a_quoted_games_unless_a_new_game_follows() {
    for rest in ["\n)", "\n{Tal, 1960})", "\n$1)", " Nf6)"] {
        assert_eq!(read(&format!("1. e4 (1. d4 1-0{rest} e5")).mainline().count(), 2, "{rest:?}");
    }
    for next in [" 1. c4", " [Event \"b\"] 1. c4", "\nc4"] {
        assert_after_a_bad_game(&format!("1. e4 (1. d4 1-0{next} *"), &["1. c4 *"]);
    }
}

#[test]
fn a_line_outside_a_game_is_moves_or_prose() {
    for (line, is_prose) in [
        ("After e4 and e5, take care", true),
        ("After e4, e5 and Nf3", false),
        ("1. Round", true),
        ("1. Round e4", false),
        ("1. {Best} e4", false),
        ("1. {Best}\ne4", false),
        ("12. Nf3 was bad", false),
        ("e4 was good", false),
        ("(e4)", false),
    ] {
        let games = read_all(format!("1. c4 *\n{line}\n[Event \"b\"] 1. d4 *"));
        assert_eq!(games.len(), if is_prose { 2 } else { 3 }, "{line:?}: {:?}", outline(&games));
    }
    assert_eq!(outline(&read_all("See e4 or e5<br> Nf3 *")), ["1. Nf3 *"]);
    assert_eq!(outline(&read_all("Games<br>e4 e5 Nf3")), ["1. e4 e5 2. Nf3 *"]);
    assert_eq!(outline(&read_all("1. c4 *\n\n{Bye}\nThat is all.")), ["1. c4 *"]);
}

#[test]
fn a_comment_after_a_blank_line_heads_the_next_game_if_there_is_one() {
    assert_eq!(outline(&read_all("1. e4 *\n\n{a} 1. d4")), ["1. e4 *", "{a} 1. d4 *"]);
    let far = format!("1. e4 *\n\n{{a}}{}1. d4", " ".repeat(256));
    assert_eq!(outline(&read_all(far)), ["1. e4 *", "{a} 1. d4 *"]);
}

#[test]
fn lines_are_counted_past_a_comment_that_is_never_closed() {
    for end in ["\n", "\r\n", "\r"] {
        let games = read_all(["1. e4 {a", "b", "[Event \"b\"]", "1. e9"].join(end));
        assert_eq!(outline(&games), ["line 1, game 1: {", "line 4, game 2: e9"], "{end:?}");
    }
}

#[test]
fn a_page_break_and_the_line_break_after_it_are_one() {
    for (gap, is_blank_line) in
        [("<br>\n", false), ("<br><br>", true), ("<br>\n<br>\n", true), ("&nbsp;\n\n", true)]
    {
        let games = outline(&read_all(format!("1. e4 *{gap}{{a}} 1. d4")));
        assert_eq!(games[0], if is_blank_line { "1. e4 *" } else { "1. e4 {a} *" }, "{gap:?}");
    }
}

#[test]
fn quote_marks_and_escapes_count_only_at_the_start_of_a_line() {
    for (text, expected) in [
        ("1. e4 % e5", "1. e4 e5 *"),
        ("1. e4 {a\n> b} e5", "1. e4 {a > b} 1... e5 *"),
        ("> 1. e4 {> a\n> b} e5", "1. e4 {> a b} 1... e5 *"),
        ("> 1. e4\ne5 {a\n> b}", "1. e4 e5 {a > b} *"),
    ] {
        assert_eq!(outline(&read_all(text)), [expected]);
    }
}

#[test]
fn warnings_name_their_line_and_their_game() {
    for (text, warning) in [
        (
            "[Event \"a\"]\n1. e4 e5\n1. d4",
            "3: game 1: Move 1 here starts another game, without tags.",
        ),
        (
            "[Event \"a\"]\n[Result \"1-0\"]\n[Opener \"b\"]\n1. e4 0-1",
            "2: game 1: The Result tag says 1-0, but the moves end in 0-1; 1-0 counts.",
        ),
        (
            "[FEN \"4k3/8/8/8/8/8/8/4K3 w\"]\n[ECO \"?\"] *",
            "1: game 1: The FEN has no castling field, so nobody may castle.",
        ),
        (
            "[Variant \"Chess960\"]\n[Opening \"?\"] *",
            "1: game 1: Chess960 needs a FEN, but there is none. The usual start is taken.",
        ),
    ] {
        let first = read_all(text).remove(0).unwrap();
        assert_eq!(Vec::from_iter(first.warnings().iter().map(ToString::to_string)), [warning]);
    }
    assert_eq!(read_all("1. e4 e5\n1. d4").remove(0).unwrap().warnings(), []);
    assert_eq!(read("[Result \"1–0\"] 1. e4 1-0").warnings(), []);
}

#[test]
fn a_first_tag_that_is_repeated_alone_starts_no_game() {
    let record = read("[Event \"a\"]\n[Event \"a\"]\n[Site \"b\"] 1. e4");
    assert_eq!(format!("{:?}", record.tags()), r#"{"Event": "a", "Site": "b"}"#);
}
