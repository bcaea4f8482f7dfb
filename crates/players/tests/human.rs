//! The model of human moves.

mod common;

use common::{game, random_games};
use kibitzer_players::human::{ModelError, Predictor};
use kibitzer_rules::{Game, Position};

const MODEL: &[u8] = include_bytes!("../src/human/weights.bin");

fn opening(moves: &str) -> Game {
    game(&Position::initial().fen(), moves)
}

fn share(game: &Game, rating: u16, text: &str) -> f64 {
    let wanted = game.position().parse_move(text).unwrap();
    let predictions = Predictor::default().predict(game.positions(), rating);
    predictions.iter().find(|it| it.mv == wanted).unwrap().probability
}

#[test]
fn every_legal_move_has_a_probability_whatever_was_asked_before() {
    let mut used = Predictor::default();
    random_games(2, |game| {
        let (predictions, fen) = (used.predict(game.positions(), 1500), game.position().fen());
        let legal = game.position().legal_moves();
        assert_eq!(predictions.len(), legal.len(), "{fen}");
        assert!(legal.iter().all(|&mv| predictions.iter().any(|it| it.mv == mv)), "{fen}");
        assert!(predictions.is_sorted_by(|a, b| a.probability >= b.probability), "{fen}");
        let sum: f64 = predictions.iter().map(|it| it.probability).sum();
        assert!((sum - 1.0).abs() < 1e-9, "{fen}");
        assert_eq!(predictions, Predictor::default().predict(game.positions(), 1500), "{fen}");
    });
}

#[test]
fn a_position_without_a_move_has_no_prediction() {
    assert_eq!(Predictor::default().predict(opening("f3 e5 g4 Qh4#").positions(), 1500), []);
    assert_eq!(Predictor::default().predict(&[], 1500), []);
}

#[test]
fn everybody_recaptures_a_queen() {
    let game = opening("e4 e5 d4 exd4 Qxd4 Qf6 Qxf6");
    for rating in [100, 600, 1500, 2400, 3500] {
        assert!(share(&game, rating, "Nxf6") + share(&game, rating, "gxf6") > 0.9, "{rating}");
    }
}

#[test]
fn weaker_players_miss_a_threat_of_mate_more_often() {
    let game = opening("e4 e5 Bc4 Nc6 Qh5");
    let [weak, strong] = [700, 2100].map(|rating| share(&game, rating, "Nf6"));
    assert!(weak > 0.02 && weak > 2.0 * strong, "{weak} {strong}");
}

#[test]
fn it_is_asked_about_several_ratings_as_about_each() {
    let (game, mut predictor) = (opening("d4 d5 c4"), Predictor::default());
    let each = [900, 2000].map(|rating| predictor.predict(game.positions(), rating));
    assert_eq!(predictor.predict_each(game.positions(), [900, 2000]), each);
    assert_ne!(each[0], each[1]);
}

#[test]
fn a_file_of_each_version_still_opens_and_knows_what_people_play() {
    let files: [&[u8]; 2] =
        [include_bytes!("fixtures/human-v1.bin"), include_bytes!("fixtures/human-v2.bin")];
    for (version, file) in (1..).zip(files) {
        assert_eq!(file[..7], [b"KIBHUM", &[version][..]].concat());
        let mut predictor = Predictor::from_file(file).unwrap();
        for (moves, usual) in [("", "e4"), ("e4 e5 Nf3", "Nc6"), ("e4 d5 exd5 Qxd5", "Nc3")] {
            let game = opening(moves);
            let first = predictor.predict(game.positions(), 1500)[0];
            assert_eq!(game.position().san(first.mv), usual, "version {version}");
            assert!(first.probability > 0.4, "version {version}: {first:?}");
        }
    }
}

#[test]
fn a_file_that_is_no_model_is_refused_with_the_cause() {
    let error = |file: &[u8]| Predictor::from_file(file).err();
    assert_eq!(error(MODEL), None);
    assert_eq!(error(b"1. e4"), Some(ModelError::OtherFile));
    assert_eq!(error(b"KIBHUM\x03\0"), Some(ModelError::OtherVersion(3)));
    assert_eq!(error(&MODEL[..MODEL.len() - 1]), Some(ModelError::Damaged));
    assert_eq!(error(&[MODEL, b"x"].concat()), Some(ModelError::Damaged));
}
