use kibitzer_coach::{
    Castling, CastlingReport, ConditionCode, Evidence, Execution, Legality, RightStatus, Verdict,
};
use kibitzer_engine::Limits;
use kibitzer_rules::{CastlingSide, Color, Game, Position, Start};

use crate::{INITIAL, coach, game, limits, played};

const BARE: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 20";

fn report(game: &Game, attempt: Option<&str>) -> CastlingReport {
    coach().castling(game, game.position().turn(), attempt, limits()).unwrap()
}

fn kingside(fen: &str, moves: &str) -> Castling {
    report(&game(fen, moves), None).kingside
}

/// Each failed condition, with its squares.
fn failures(castling: &Castling) -> Vec<(ConditionCode, String)> {
    let failed = castling.conditions.iter().filter(|it| it.holds == Some(false));
    failed.map(|it| (it.code, it.squares.iter().map(ToString::to_string).collect())).collect()
}

#[test]
fn the_right_comes_with_its_evidence() {
    use {Evidence::*, RightStatus::*};
    for (fen, moves, status, evidence, text) in [
        (INITIAL, "e4 e5", Retained, History, "have never moved"),
        (BARE, "", Retained, Fen, "The FEN gives the right"),
        (BARE, "Rb1 Rb8", Retained, Fen, "the rook on h1"),
        (
            BARE,
            "Rg1 Rb8 Rh1 Ra8",
            Lost,
            History,
            "20. Rg1. Standing there again does not restore it.",
        ),
        (BARE, "Ke2 Rb8", Lost, History, "the king left e1, with 20. Ke2."),
        (BARE, "Rb1 Rxh1+", Lost, History, "20... Rxh1+ captured the rook on h1"),
        (BARE, "O-O-O Rb8", Lost, History, "White castled, with 20. O-O-O"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w Q", "", Lost, Fen, "The FEN says"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w", "", Unknown, None, "no castling field"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w", "Rg1 Rb8 Rh1 Ra8", Lost, History, "1. Rg1"),
        ("r3k2r/8/8/8/8/8/8/R2K3R w", "", Lost, Fen, "the king is not on e1"),
    ] {
        let right = kingside(fen, moves).right;
        assert_eq!((right.status, right.evidence), (status, evidence), "{fen} {moves}");
        assert!(right.text.contains(text) && right.conflict.is_none(), "{right:?}");
    }
    let conflict = kingside("4k3/8/8/8/8/8/8/R3K3 w KQ", "").right.conflict;
    assert_eq!(conflict.unwrap(), "The FEN claims this right, but White has no rook on h1.");
}

#[test]
fn every_failed_condition_is_given_with_its_squares() {
    use ConditionCode::*;
    for (fen, expected) in [
        ("4k2r/8/8/8/8/8/8/4K2R w K", vec![]),
        ("4k3/8/8/8/8/8/8/4KB1R w K", vec![(PathClear, "f1")]),
        ("4k3/8/8/b7/8/8/8/4K2R w K", vec![(NotInCheck, "e1a5")]),
        // The knight is pinned, and attacks all the same.
        ("4k3/8/8/8/8/4n3/4R3/4K2R w K", vec![(TransitSafe, "f1e3")]),
        (
            "4krr1/8/8/8/8/8/8/4K1NR w K",
            vec![(PathClear, "g1"), (TransitSafe, "f1f8"), (DestinationSafe, "g1g8")],
        ),
    ] {
        let castling = kingside(fen, "");
        let expected = Vec::from_iter(expected.iter().map(|&(code, at)| (code, at.to_owned())));
        assert_eq!(failures(&castling), expected, "{fen}");
        assert_eq!(castling.legality == Legality::Legal, expected.is_empty());
        assert_eq!(
            castling.assessment.is_some() && castling.fen_after.is_some(),
            expected.is_empty()
        );
    }
    let waiting =
        coach().castling(&game(BARE, ""), Color::Black, Some("e8g8"), limits()).unwrap().kingside;
    assert_eq!(
        (failures(&waiting), waiting.execution),
        (vec![(Turn, String::new())], Execution::Rejected)
    );
}

#[test]
fn an_unknown_right_is_undetermined_unless_a_condition_fails() {
    let both = report(&game("4k3/8/8/8/8/8/8/RN2K2R w", ""), Some("O-O"));
    assert_eq!(
        [both.kingside.legality, both.queenside.legality],
        [Legality::Undetermined, Legality::Illegal]
    );
    assert_eq!((both.kingside.execution, both.kingside.fen_after), (Execution::Rejected, None));
    assert_eq!(
        kingside("4k3/8/8/8/8/8/8/RN2K2R w", "").fen_after.unwrap(),
        "4k3/8/8/8/8/8/8/RN3RK1 b - - 1 1"
    );
}

#[test]
fn castling_is_proposed_completed_or_rejected_and_by_hand_is_none_of_it() {
    let attempt = report(&game(BARE, ""), Some("e1c1"));
    assert_eq!(
        [attempt.kingside.execution, attempt.queenside.execution],
        [Execution::Proposed, Execution::Completed]
    );
    assert_eq!(attempt.queenside.fen_after.unwrap(), "r3k2r/8/8/8/8/8/8/2KR3R b kq - 1 20");

    let done = kingside(BARE, "O-O Rb8");
    assert_eq!(
        (done.execution, done.by_hand, done.legality),
        (Execution::Completed, false, Legality::Illegal)
    );
    assert_eq!(done.summary, "White has castled kingside.");

    let walked = report(&game(BARE, "Kf2 Rb8 Rhf1 Ra8"), Some("Kg1")).kingside;
    assert_eq!(
        (walked.execution, walked.by_hand, walked.fen_after),
        (Execution::Proposed, true, None)
    );
}

#[test]
fn a_chess960_right_belongs_to_one_rook() {
    let start = Start::from_fen("4k3/8/8/8/8/8/8/RR1K4 w B", true).unwrap();
    let both = report(&played(start.clone(), "Ra2 Ke7"), None);
    assert_eq!(
        (both.queenside.legality, both.queenside.uci.unwrap()),
        (Legality::Legal, "d1b1".into())
    );
    assert_eq!((both.kingside.rook.from, both.kingside.right.status), (None, RightStatus::Lost));
    assert_eq!(
        report(&played(start, "Rb2 Ke7 Rab1 Ke8"), None).queenside.right.status,
        RightStatus::Lost
    );
}

#[test]
fn legality_and_the_right_agree_with_the_rules_in_random_games() {
    let (mut dice, mut coach, mut legal) = (fastrand::Rng::with_seed(1), coach(), 0);
    for round in 0..60 {
        let shuffled = Position::chess960(dice.u16(..960)).filter(|_| round % 3 > 0);
        let fen = shuffled.unwrap_or_else(Position::initial).fen();
        let bare = |rank: &str| rank.replace(|it: char| "nbqNBQ".contains(it), "1");
        let squeezed = (2..=6)
            .rev()
            .fold(bare(&fen[..43]), |it, run| it.replace(&"1".repeat(run), &run.to_string()));
        let mut game =
            Game::new(Start::from_fen(&(squeezed + &fen[43..]), shuffled.is_some()).unwrap());
        while game.moves().len() < 24 && game.outcome().is_none() {
            let position = *game.position();
            let both =
                coach.castling(&game, position.turn(), None, Limits::default().nodes(1)).unwrap();
            for (side, it) in CastlingSide::ALL.into_iter().zip([both.kingside, both.queenside]) {
                let can = position.legal_moves().iter().any(|mv| mv.castling_side() == Some(side));
                let has_right = position.castling_rook(position.turn(), side).is_some();
                assert_eq!(
                    (it.legality == Legality::Legal, it.right.status == RightStatus::Retained),
                    (can, has_right),
                    "{}",
                    position.fen()
                );
                legal += u32::from(can);
            }
            game.play(&position.uci(dice.choice(position.legal_moves()).unwrap())).unwrap();
        }
    }
    assert!(legal > 100, "{legal}");
}

#[test]
fn castling_is_weighed_against_the_other_moves() {
    let sound = kingside(INITIAL, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6").assessment.unwrap();
    assert_eq!((sound.verdict, sound.shelter.after), (Verdict::Favourable, 3));
    assert!(sound.waiting.is_some() && sound.other_side.is_none() && sound.reply.is_some());

    let into_mate =
        kingside("r3k3/ppp2p2/3b4/8/7q/8/PPPQ1PPP/R3K2R w KQq - 0 20", "").assessment.unwrap();
    assert_eq!(into_mate.verdict, Verdict::Unfavourable, "{into_mate:?}");
    assert!(into_mate.reply.unwrap().contains("xh2") && into_mate.other_side.is_some());

    let lost_anyway = report(&game("r3k2r/8/8/8/8/8/6B1/R3K2R w KQkq", "Bxa8"), None).kingside;
    assert_ne!(lost_anyway.assessment.unwrap().verdict, Verdict::Favourable);

    let both = report(&game(BARE, ""), None);
    let [short, long] = [both.kingside, both.queenside].map(|it| it.assessment.unwrap());
    assert_eq!((short.other_side.unwrap().eval, short.waiting), (long.eval, long.waiting));

    let shallow =
        coach().castling(&game(BARE, ""), Color::White, None, Limits::default().depth(1)).unwrap();
    assert_eq!(shallow.kingside.assessment.unwrap().verdict, Verdict::Unresolved);
}
