use kibitzer_learn::{import, import_with_letters};
use kibitzer_rules::Letters;

use crate::imported;

const ROW: &str = "Ab1,6k1/5ppp/8/8/8/2r5/5PPP/RR4K1 b - - 0 30,c3h3 a1a8";

#[test]
fn a_row_is_read_with_any_header_or_none() {
    let long =
        "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";
    for text in [
        format!("{ROW},900,mate backRankMate"),
        format!("\u{FEFF}PuzzleId,FEN,Moves,Rating,Themes\r\n\r\n{ROW},900,mate backRankMate\r\n"),
        format!("{ROW},900,mate backRankMate").replace(',', ";"),
        format!("{ROW},900,-3,mate backRankMate"),
        format!("{ROW},900,75,90,1200,mate backRankMate,https://lichess.org/x#59,Sicilian_Defense"),
        format!("{long}\n{ROW},900,75,90,1200,\"mate backRankMate\",https://lichess.org/x#59,"),
        format!("Themes,Rating,Puzzle Id,FEN,Moves\nmate backRankMate,900.0,{ROW}"),
    ] {
        let it = imported(&text);
        assert_eq!(
            (&*it.id, it.rating, &*it.fen),
            ("Ab1", 900, "6k1/5ppp/8/8/8/7r/5PPP/RR4K1 w - - 1 31")
        );
        assert_eq!(
            (it.solution.join(" "), it.accepted.join(" ")),
            ("a1a8".into(), "a1a8 b1b8".into())
        );
        assert!(it.themes == ["mate", "backRankMate"] && it.has_theme("back_rank_mate"), "{text}");
    }
    assert!(import(format!("{ROW},\"1,900\",mate").as_bytes()).next().unwrap().is_err());
    assert_eq!(imported(&format!("{ROW},,mate")).rating, 0);
}

#[test]
fn a_bad_entry_is_named_and_the_rest_are_read() {
    let rows = [
        format!("{ROW},900,"),
        format!("{ROW} g8h8,900,"),
        format!("{ROW},hard,"),
        ROW.replace(" a1a8", ""),
        format!("{ROW},1,"),
    ];
    let read = Vec::from_iter(import(rows.join("\n").as_bytes()));
    assert_eq!(Vec::from_iter(read.iter().map(Result::is_ok)), [true, false, false, false, true]);
    assert_eq!(read[2].as_ref().unwrap_err().to_string(), "Line 3: \"hard\" is not a rating.");
    for text in
        ["6k1/8/8/8/8/8/8/R5K1 w - - am Ra8;", "6k1/8/8/8/8/8/8/R5K1 w - - bm Qa8;", "1. e4 e5 *"]
    {
        assert!(
            import(text.as_bytes())
                .next()
                .unwrap()
                .unwrap_err()
                .to_string()
                .starts_with("Entry 1: ")
        );
    }
}

#[test]
fn epd_and_pgn_are_read_and_our_own_pgn_reads_back() {
    let epd =
        imported("r3k3/pp6/8/3N4/8/8/PP6/4K3 w - - bm Nc7+ Nf6+; id \"Test; 1\"; c0 \"bm a3\";");
    assert_eq!((&*epd.id, epd.accepted.join(" ")), ("Test; 1", "d5c7 d5f6".into()));
    let mut rated = epd;
    (rated.rating, rated.themes, rated.played) = (1230, vec!["fork".into()], Some("a2a3".into()));
    assert_eq!(imported(&rated.to_record().unwrap().to_string()), rated);

    let king = "4k3/8/8/8/8/8/R7/4K3 w - - bm Re2;";
    let spanish = import_with_letters(king.as_bytes(), Letters::Spanish).next().unwrap().unwrap();
    assert_eq!([&*spanish.solution[0], &imported(king).solution[0]], ["e1e2", "a2e2"]);

    let german =
        "[FEN \"r3k3/pp6/8/3N4/8/8/PP6/4K3 w - - 0 1\"] 1. Sc7+ (1. Sf6+?) Kd7 2. Sxa8 Kc8 *";
    let it = import_with_letters(german.as_bytes(), Letters::German).next().unwrap().unwrap();
    assert_eq!(
        (it.solution.join(" "), it.accepted.join(" ")),
        ("d5c7 e8d7 c7a8".into(), "d5c7".into())
    );
}
