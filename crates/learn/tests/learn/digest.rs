use kibitzer_coach::Cause;
use kibitzer_learn::{Digest, GameHead, Names, PlayerResult, Speed};
use kibitzer_rules::Color;

use crate::{record, tutor};

const MISSED_MATE: &str = "[White \"Anna\"][Black \"Ben\"][Date \"2024.03.17\"][UTCTime \"12:00:00\"]\
    [WhiteElo \"900\"][Site \"Chess.com\"][TimeControl \"60\"][Termination \"Ben won on time\"] \
    1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3 Nd4 0-1";

#[test]
fn a_digest_has_the_players_faults_alone_and_reads_back() {
    let game = record(MISSED_MATE);
    let [white, black] = &tutor().digests(&game, &Color::ALL).unwrap()[..] else { panic!() };
    let faults = |it: &Digest| Vec::from_iter(it.faults.iter().map(|it| (it.moment.ply, it.cause)));
    assert_eq!(
        (faults(white), faults(black)),
        (vec![(6, Cause::MissedMate)], vec![(5, Cause::AllowedMate)])
    );
    assert_eq!(white.faults[0].moment.best.as_deref(), Some("h5f7"));
    assert_eq!(
        (white.result, black.result),
        (Some(PlayerResult::LossOnTime), Some(PlayerResult::Win))
    );
    assert_eq!(
        (white.speed, white.moves, white.when),
        (Speed::Bullet, [4, 0, 0], Some(1_710_676_800_000))
    );
    assert_eq!((white.rating, white.lichess_rating(), black.rating), (Some(900), Some(1330), None));
    // A mate that was there for one move is no won position.
    assert_eq!(white.last_won, None);

    assert_eq!(*black, tutor().digest(&game, Color::Black).unwrap());
    let json = serde_json::to_string(white).unwrap();
    assert_eq!(serde_json::from_str::<Digest>(&json).unwrap(), *white);
}

#[test]
fn a_chance_that_stays_is_missed_once_and_a_lead_that_lasts_is_a_won_position() {
    let fen = "[FEN \"6k1/5ppp/8/8/8/2b5/5PPP/1N4K1 w - - 0 30\"]";
    let digest =
        tutor().digest(&record(&format!("{fen} 30. h3 h6 31. g3 g6 32. Kg2 *")), Color::White);
    assert_eq!(Vec::from_iter(digest.unwrap().faults.iter().map(|it| it.moment.ply)), [0]);

    let stalemate =
        "[FEN \"7k/8/5K2/8/8/8/8/1Q6 w - - 0 60\"] 60. Qc2 Kg8 61. Qd3 Kh8 62. Qg6 1/2-1/2";
    let digest = tutor().digest(&record(stalemate), Color::White).unwrap();
    assert_eq!((digest.is_win_thrown_away(), digest.last_won.unwrap().ply), (Some(true), 4));
    assert_eq!(digest.faults.last().unwrap().cause, Cause::Stalemate);
}

#[test]
fn a_game_is_the_same_whatever_its_comments_and_a_tie_names_nobody() {
    let head = |pgn: &str| GameHead::of(&record(pgn)).unwrap();
    let game = head(MISSED_MATE);
    assert_eq!(
        game.id,
        head(&MISSED_MATE.replace("Nf6", "Nf6?? {oh} (3... g6)").replace("Anna", "ANNA")).id
    );
    assert_ne!(game.id, head(&MISSED_MATE.replace("12:00", "12:05")).id);
    assert_eq!((game.color_of(" ben"), game.color_of("Cleo")), (Some(Color::Black), None));
    assert!(GameHead::of(&record("[White \"Anna\"] 0-1")).is_err());

    let mut names = Names::default();
    names.add(&game);
    assert_eq!((names.likeliest(), names.commonest(5)), (None, vec!["Anna".into(), "Ben".into()]));
    names.add(&head("[White \"BEN\"] 1. e4 *"));
    assert_eq!(names.likeliest().as_deref(), Some("Ben"));
}
