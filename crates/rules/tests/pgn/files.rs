//! Files that people bring, and other spellings of each kind.

use kibitzer_rules::pgn::{Place, Record};
use kibitzer_rules::{GameResult, Start};

use crate::{assert_reads_back, movetext, outline, read, read_all};

fn case(name: &str) -> String {
    let path = format!("{}/tests/cases/files/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

#[track_caller]
fn sound(text: &str) -> Record {
    let record = read(text);
    assert_reads_back(&record);
    record
}

#[track_caller]
fn refusal(text: &str) -> String {
    read_all(text).remove(0).unwrap_err().reason
}

#[test]
fn each_file_gives_its_game() {
    for (name, moves, warning) in [
        ("result_0_0.pgn", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 *", ""),
        ("result_half_point.pgn", "1. e4 e5 *", ""),
        ("dgt_last_king_move.pgn", "50. Ke4 {[%clk 0:01:00]} 1-0", "electronic board"),
        ("teaching_diagram.pgn", "{A pawn chain is attacked at its base.} *", "a diagram"),
        ("null_move_angle.pgn", "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. -- O-O *", ""),
        (
            "continuation_in_brackets.pgn",
            "1. e4 e5 2. Nf3 f6 3. Nxe5 (3. Nxe5 fxe5 4. Qh5+) 1-0",
            "a continuation",
        ),
        ("stale_right_makes_960.pgn", "9... e5 *", "right H was dropped"),
        ("fen_with_semicolon.pgn", "1. e4 *", ""),
        ("epd_outside_books.epd", "{bm Ra8#; id \"drill 1\";} *", ""),
        (
            "comment_after_variation.pgn",
            "1. d4 d5 2. c4 {The gambit.} (2. Bf4 Nf6) {Black declines with} 2... e6 *",
            "",
        ),
    ] {
        let record = sound(&case(name));
        assert_eq!(movetext(&record), moves, "{name}");
        let first = record.warnings().first().map_or("", |it| &it.message);
        assert!(
            first.contains(warning) && first.is_empty() == warning.is_empty(),
            "{name}: {first}"
        );
    }
}

#[test]
fn a_foreign_piece_letter_is_refused_with_its_cause() {
    assert_eq!(
        refusal(&case("foreign_letter_becomes_pawn.pgn")),
        "\"Cxd4\" (White's move 8) is ambiguous. C is the knight in Spanish, French, Italian and \
         Portuguese. Write it in English, as Nxd4 or cxd4."
    );
    assert!(refusal("1. e4 e5 2. Cf3").contains("is not English notation. C is the knight"));
    assert!(
        refusal("1. e4 e5 2. Sf3").starts_with("\"Sf3\" is not a move. S is the knight in German")
    );
    assert_eq!(movetext(&read("1. E4 D7D5 2. EXD5 G8F6")), "1. e4 d5 2. exd5 Nf6 *");
}

#[test]
fn zeros_are_the_result_only_as_the_last_word_where_no_castling_is_meant() {
    const MOVES: &str = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
    for (tag, end, castlings, result) in [
        ("0-0", "0-0", 0, "0-0"),
        ("0-0", "0–0 {Neither came back.}", 0, "0-0"),
        ("0-0", "4. d3 0-0", 0, "0-0"),
        ("0-0", "4. 0-0 0-0 0-0", 2, "0-0"),
        ("0-0", "4. 0-0 0-0 *", 2, "0-0"),
        ("0-0", "4. 0-0", 1, "0-0"),
        ("0-0", "4. d3 O-O", 1, "0-0"),
        ("?", "0-0", 0, "0-0"),
        ("*", "0:0", 0, "0:0"),
        ("*", "4. d3 0-0", 1, "*"),
        ("*", "0-0 0-0 5. d3", 2, "*"),
        ("1-0", "4. d3 0-0", 1, "1-0"),
    ] {
        let text = format!("[Result \"{tag}\"]\n{MOVES} {end}\n\n");
        let record = sound(&text);
        assert_eq!(movetext(&record).matches("O-O").count(), castlings, "{text}");
        assert!(record.to_string().contains(&format!("[Result \"{result}\"]")), "{text}");
        assert!(read_all(text.repeat(3)).iter().all(|it| it.as_ref() == Ok(&record)), "{text}");
    }
}

#[test]
fn a_forfeit_after_the_moves_is_no_glyph_if_the_tag_has_it_too() {
    for (tag, moves, written) in [
        ("+/-", "1. e4 e5 +/-", "1. e4 e5 1-0"),
        ("+-", "1. e4 +/- {Black left.}", "1. e4 {Black left.} 1-0"),
        ("-/+", "-/+", "0-1"),
        ("+/-", "1. e4 +/- e5 +/-", "1. e4 $16 e5 1-0"),
        ("+/-", "1. e4 +/- 1-0", "1. e4 $16 1-0"),
        ("-/+", "1. e4 +/-", "1. e4 $16 0-1"),
        ("1-0", "1. e4 +/-", "1. e4 $16 1-0"),
    ] {
        let text = format!("[Result \"{tag}\"]\n{moves}\n\n");
        let record = sound(&text);
        assert_eq!((&*movetext(&record), record.tag("Result")), (written, Some(tag)), "{text}");
        assert_eq!(read_all(text.repeat(3)), [(); 3].map(|()| Ok(record.clone())), "{text}");
    }
}

#[test]
fn an_arbiters_score_is_kept_and_is_no_draw() {
    for score in ["1/2-0", "0-1/2", "½-0", "0–½", "0.5:0", "1-1/2", "1/2-1"] {
        for text in ["[Result \"_\"] 1. e4 _", "[Result \"_\"] 1. e4 *", "1. e4 _"] {
            let record = sound(&text.replace('_', score));
            assert_eq!((record.tag("Result"), record.result()), (Some(score), None), "{text}");
            assert_eq!(record.warnings(), []);
        }
    }
    let forfeit = sound("[Result \"-/+\"] 0-1");
    assert_eq!(
        (forfeit.tag("Result"), forfeit.result()),
        (Some("-/+"), Some(GameResult::BlackWins))
    );
    let mut record = sound("[Result \"1/2-0\"] 1. e4 1/2-1/2");
    assert_eq!((record.result(), record.warnings().len()), (None, 1));
    record.set_tag("Result", "1-0").unwrap();
    assert!(record.to_string().contains("[Result \"1-0\"]"));
}

#[test]
fn only_kings_in_the_centre_that_show_the_result_are_a_signal() {
    for (end, moves) in [
        ("2. Kd5 {[%clk 0:01:00]} Ke4 {Resigned.} 1-0", Some("1. e4 e5 {Resigned.} 1-0")),
        ("2. Nf3 Kd4 3. Ke5 0-1", Some("1. e4 e5 2. Nf3 0-1")),
        ("2. Kxe5 1/2-1/2", Some("1. e4 e5 1/2-1/2")),
        ("2. Kd4 1-0", None),
        ("2. Kd5 *", None),
        ("2. Kd5 Nf6 1-0", None),
        ("2. Kc4 1-0", None),
        ("2. Qd5 1-0", None),
        ("2. Nf3 (2. Kd5 1-0) 1-0", None),
    ] {
        let read = read_all(format!("1. e4 e5 {end}")).remove(0);
        assert_eq!(read.ok().as_ref().map(movetext).as_deref(), moves, "{end}");
    }
}

#[test]
fn a_continuation_is_known_by_its_number() {
    const MOVES: &str = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
    for (end, expected) in [
        ("(4. O-O d6) 4. d3", "(3... Bc5 4. O-O d6) 4. d3"),
        ("4. d3 (4... O-O) d6", "4. d3 (4. d3 O-O) 4... d6"),
        ("4. d3 ({Or} 4. ... d6 (5. c3))", "4. d3 ({Or} 4. d3 d6 (4... d6 5. c3))"),
        ("4. d3 (4. O-O)", "4. d3 (4. O-O)"),
        ("4. d3 (4... Nc3)", "4. d3 (4. Nc3)"),
    ] {
        assert_eq!(movetext(&sound(&format!("{MOVES} {end} *"))), format!("{MOVES} {expected} *"));
    }
    assert!(refusal("1. e4 (e5) *").contains("is illegal"));
}

#[test]
fn a_diagram_keeps_its_fen_and_takes_no_move() {
    let text = case("teaching_diagram.pgn");
    let mut record = sound(&text);
    assert!(record.to_string().contains("[FEN \"8/5p2/4p3/3pP3/3P4/2P5/8/8 w - - 0 1\"]"));
    assert_eq!(record.diagram().unwrap().board().iter().count(), 6);
    assert!(record.add_variation(record.root().id(), None).is_err());
    record.set_comment(record.root().id(), Place::After, "Changed.").unwrap();
    for moves in ["1. c4 *", "1. Ke2 *", "1. -- *"] {
        let refusal = refusal(&text.replace("} *", &format!("}} {moves}")));
        assert!(refusal.ends_with("White has no king."), "{refusal}");
    }
    assert!(refusal(&text.replace("2P5", "2P4")).contains("has 7 squares"));
    assert!(sound("[FEN \"8/8/8/8/8/8/8/8 w - -\"] *").diagram().is_some());
}

#[test]
fn a_stale_right_does_not_make_chess960() {
    let start = sound(&case("stale_right_makes_960.pgn")).start().clone();
    assert_eq!(start.position().fen(), "r2qk2r/pppppppp/8/8/8/5BN1/PPPPPPPP/R2Q1RK1 b kq - 0 9");
    for (white, rights, is_chess960) in [
        ("R4RK1", "HQkq", false),
        ("R4RK1", "HAha", false),
        ("R4K1R", "HQkq", false),
        ("R3K2R", "GAha", false),
        ("R4K1R", "HA", true),
        ("R2K1RR1", "FQ", true),
        ("R2K1R2", "FB", true),
    ] {
        let start = Start::read(&format!("r3k2r/8/8/8/8/8/8/{white} w {rights} -"), None).unwrap();
        assert_eq!(start.position().is_chess960(), is_chess960, "{white} {rights}");
    }
}

#[test]
fn epd_is_read_wherever_a_fen_is() {
    const BOARD: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w - -";
    for (rest, counters) in [
        (";", "0 1"),
        (" 3 4 ;", "3 4"),
        (" bm Ra8#", "0 1"),
        (" 3 4 bm Ra8#; id \"a\";", "3 4"),
        (" c0 \"; hmvc 9\"; hmvc 12; fmvn 30;\r\n", "12 30"),
        (" ;D1 17 ;D2 136", "0 1"),
    ] {
        let (text, fen) = (format!("{BOARD}{rest}"), format!("{BOARD} {counters}"));
        let start = Start::read(&text, None).unwrap();
        assert_eq!(start.position().fen(), fen);
        assert_eq!(Start::read(start.given_fen(), None).unwrap(), start);
        assert_eq!(sound(&text).start().position().fen(), fen);
    }
    assert!(Start::read(&format!("{BOARD} bm Ra8;\n{BOARD} bm Ra7;"), None).is_err());

    let file = format!(
        "# Drills\n{BOARD} id \"a\";\n{BOARD} 0 x\n\n{BOARD}\n1. Ra8#\n{BOARD}\n[Event \"b\"] 1. e4"
    );
    let games = read_all(file);
    let bad = format!("line 3, game 2: {BOARD} 0 x");
    assert_eq!(outline(&games), ["{id \"a\";} *", &bad, "1. Ra8# *", "*", "1. e4 *"]);
    assert_eq!(games[0].as_ref().unwrap().tag("Event"), Some("a"));
    assert!(refusal(&format!("{BOARD} c0 \"{}\";", "a".repeat(20_000))).ends_with("16 KiB."));
}
