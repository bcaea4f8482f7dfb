//! Each limit, from both sides.

use kibitzer_rules::Position;
use kibitzer_rules::pgn::{Glyph, Record};

use crate::{assert_reads_back, outline, read, read_all};

const MIB: usize = 1 << 20;

/// `game(limit)` is read and reads back; one more is refused for `reason`, and the next game is read.
#[track_caller]
fn at_limit(limit: usize, reason: &str, game: impl Fn(usize) -> String) -> Record {
    for size in [limit + 1, 3 * limit] {
        let games = read_all(format!("[Event \"1\"]\n{} *\n\n[Event \"2\"]\n1. d4 *", game(size)));
        assert_eq!(outline(&games[1..]), ["1. d4 *"]);
        let error = games[0].as_ref().map(drop).unwrap_err();
        assert!(error.reason.contains(reason), "{error}");
    }
    let record = read(&game(limit));
    assert_reads_back(&record);
    record
}

/// Each variation answers the second move of the one around it, so that export keeps the depth.
fn nested(depth: usize) -> String {
    let moves = ["Nf3", "Nf6", "Ng1", "Ng8"].iter().cycle();
    let opened: String = moves.take(depth).map(|mv| format!("-- ({mv} ")).collect();
    opened + &")".repeat(depth)
}

#[test]
fn moves() {
    let shuffle =
        |plies| ["Nf3 ", "Nf6 ", "Ng1 ", "Ng8 "].into_iter().cycle().take(plies).collect();
    let mut record = at_limit(200_000, "200000 moves", shuffle);
    let (root, e4) = (record.root().id(), Position::initial().parse_move("e4").unwrap());
    assert!(record.add_move(root, e4).is_err());
    record.remove(record.mainline().last().unwrap().id()).unwrap();
    assert!(record.add_move(root, e4).is_ok());
    assert!(record.add_move(root, Position::initial().parse_move("d4").unwrap()).is_err());
}

#[test]
fn nesting() {
    let mut record = at_limit(1000, "1000 levels", |depth| format!("-- -- {}", nested(depth)));
    assert!(record.to_string().lines().all(|line| line.len() < 80));

    let deepest = record.node_at(2 + 2 * 1000).unwrap().id();
    let moves = record.position(deepest).legal_moves();
    assert!(record.add_move(deepest, moves[0]).is_ok());
    assert!(record.add_move(deepest, moves[1]).is_err());

    record.promote(record.root().id()).unwrap();

    let e4 = Position::initial().parse_move("e4").unwrap();
    let e4 = record.add_move(record.root().id(), e4).unwrap();
    let before = record.clone();
    assert!(record.promote(e4).is_err());
    assert!(record == before);
    record.promote(deepest).unwrap();
    assert_reads_back(&record);
}

#[test]
fn comments_and_glyphs() {
    let notes = |count| ["{a}", "$1"].into_iter().cycle().take(count).collect::<String>();
    let mut record =
        at_limit(500_000, "500000 comments", |count| format!("1. e4 {} e5 $1", notes(count - 1)));
    let (e4, e5) = (record.node_at(1).unwrap().id(), record.node_at(2).unwrap().id());
    assert!(record.add_glyph(e4, Glyph(1)).is_err() && record.add_comment(e4, "a").is_err());
    record.remove(e5).unwrap();
    assert!(record.add_comment(e4, "a").is_ok() && record.add_comment(e4, "a").is_err());
}

#[test]
fn one_comment() {
    at_limit(MIB, "1 MiB", |bytes| format!("1. e4 {{{}}}", "a".repeat(bytes)));
    at_limit(MIB, "1 MiB", |bytes| format!("1. e4 ;{}\n", "a".repeat(bytes)));
    at_limit(MIB / 2, "1 MiB", |words| format!("1. e4 {{{}}}", "% ".repeat(words)));
}

#[test]
fn the_end_of_a_comment_is_looked_for_in_two_mebibytes() {
    let blanks = |bytes| format!("1. e4 {{a{}}}", " ".repeat(bytes - 3));
    at_limit(2 * MIB, "1 MiB", blanks);
    // Nothing in a comment that is too long is read as a game.
    let games = read_all(format!("1. e4 {{{}\n\n1. c4 *}} *\n1. d4 *", " ".repeat(4 * MIB)));
    assert_eq!(outline(&games), ["line 1, game 1: {", "1. d4 *"]);
    let games = read_all(format!("1. e4 ;{}\n*\n1. d4 *", " ".repeat(4 * MIB)));
    assert_eq!(outline(&games), ["line 1, game 1: ;", "1. d4 *"]);
    let games = read_all(format!("1. e4 {{{}", " ".repeat(4 * MIB)));
    assert_eq!(outline(&games), ["line 1, game 1: {"]);
    // Without its brace it ends at the next tag, even one that lies across the edge of a look.
    for bytes in [2 * MIB - 5, 3 * MIB - 70] {
        let games = read_all(format!("1. e4 {{{}\n[Event \"b\"] 1. d4 *", " ".repeat(bytes)));
        assert_eq!(outline(&games), ["line 1, game 1: {", "1. d4 *"]);
    }
}

#[test]
fn a_short_comment_may_stand_in_a_large_file() {
    assert_eq!(read(&format!("1. e4 ;a\n{}e5", " ".repeat(3 * MIB))), read("1. e4 {a} e5"));
}

#[test]
fn all_comments() {
    let comments = |count| format!("{{{}}} ", "a".repeat(64)).repeat(count);
    let mut record = at_limit(4 * MIB / 64, "4 MiB", |count| format!("1. e4 {}", comments(count)));
    assert!(record.add_comment(record.root().id(), "a").is_err());
}

#[test]
fn a_removed_move_gives_back_the_room_of_its_comments() {
    let mut record = read("1. e4 {four} e5 {five.}");
    let (root, e5) = (record.root().id(), record.mainline().last().unwrap().id());
    record.remove(e5).unwrap();
    for bytes in [MIB, MIB, MIB, MIB - 4] {
        record.add_comment(root, &"a".repeat(bytes)).unwrap();
    }
    assert!(record.add_comment(root, "a").is_err());
}

#[test]
fn tags() {
    let tags = |count| (0..count).map(|index| format!("[Tag{index} \"\"]\n")).collect();
    let mut record = at_limit(250, "250 tags", tags);
    assert!(record.set_tag("Another", "").is_err());
    assert!(record.set_tag("Tag7", "changed").is_ok() && record.set_tag("White", "me").is_ok());
}

#[test]
fn one_tag() {
    let value = |bytes| format!("[Site \"{}\"]\n[White \"?\"]", "\\\"".repeat(bytes));
    let mut record = at_limit(8192, "8 KiB", value);
    assert!(record.set_tag("Site", &"a".repeat(8192)).is_ok());
    assert!(record.set_tag("Site", &"a".repeat(8193)).is_err());
    at_limit(255, "255 bytes", |bytes| format!("[Site \"\"]\n[{} \"\"]", "A".repeat(bytes)));
    let longest = format!("[{} \"{}\"]", "A".repeat(255), "\\\"".repeat(8192));
    assert_eq!(read(&format!("[Site \"\"]\n{longest}")).tags().iter().count(), 2);
    at_limit(255, "255 bytes", |bytes| format!("[Site \"\"]\n[ {} “”]", "A".repeat(bytes)));
}

#[test]
fn warnings() {
    let record = read(&"7. Nf3 9. Nf6 Ng1 Ng8 ".repeat(1000).replacen('7', "1", 1));
    assert_eq!(record.warnings().len(), 21);
    assert_eq!(record.warnings()[20].message, "There is more to warn of in this game.");
}
