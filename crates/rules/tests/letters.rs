//! Moves in Spanish, German and figurines.

mod common;

use common::game;
use kibitzer_rules::pgn::Reader;
use kibitzer_rules::{Letters, Position, Refusal, RefusalCode};

/// Pawns, a queen and a knight can all take on d5 or e5, and king and rook can both go to f1.
const BUSY: &str = "r3k2r/1P3ppp/8/1p1pp3/P1PP4/2N5/4Q1PP/R1B1K2R w KQkq - 0 9";

fn read(letters: Letters, text: &str) -> Result<String, Refusal> {
    Ok(game(BUSY).play(&letters.read(text)?)?.san)
}

#[test]
fn each_letter_means_what_it_does_in_its_language() {
    use Letters::*;
    for (letters, san, spellings) in [
        (English, "Rf1", "Rf1"),
        (Spanish, "Kf1", "Rf1|rf1|♔f1|e1f1|E1f1|9. Rf1!"),
        (Spanish, "Rf1", "Tf1|♖f1|Thf1|Th1-f1"),
        (Spanish, "Nxd5", "Cxd5|Cd5|CXD5|C:d5|ccd5|♞xd5|c3d5|C3D5"),
        (Spanish, "cxd5", "cxd5|cd5|Pxd5|♙xd5|c4d5"),
        (Spanish, "Qxe5+", "Dxe5+|De5"),
        (Spanish, "dxe5", "dxe5|de5"),
        (Spanish, "axb5", "axb5"),
        (Spanish, "Bg5", "Ag5|ag5"),
        (Spanish, "b8=Q+", "b8=D+|b8D|b8d|b8(D)|b8=♕|b7b8q|b7b8d"),
        (Spanish, "b8=R+", "b8=T|b7b8r"),
        (German, "Kf1", "Kf1"),
        (German, "Bg5", "Lg5|lg5|♗g5"),
        (German, "g4", "g4|Bg4|♙g4"),
        (German, "bxa8=N", "bxa8=S|ba8S|Bxa8S"),
        (German, "b8=B", "b8=L|b7b8b"),
        (German, "O-O", "0-0|O-O|e1g1"),
    ] {
        for text in spellings.split('|') {
            assert_eq!(read(letters, text).as_deref(), Ok(san), "{text} in {letters:?}");
        }
    }
}

#[test]
fn another_languages_letter_is_refused_and_not_guessed() {
    for (letters, texts) in [
        (Letters::Spanish, "Nxd5 Qxe5 Kf1 Bg5 bg5 b8=Q b8=N Sxd5 Lg5"),
        (Letters::German, "Nxd5 Qxe5 Rf1 Cxd5 Axb5 Ag5 b8=Q b8=R"),
    ] {
        for text in texts.split(' ') {
            let refusal = read(letters, text).unwrap_err();
            assert_eq!(refusal.code, RefusalCode::Unreadable, "{text}");
            assert!(refusal.message.contains("D the queen, T the rook"), "{text}: {refusal}");
        }
    }
    assert_eq!(read(Letters::German, "Bg5").unwrap_err().code, RefusalCode::CannotMoveThatWay);
    assert_eq!(read(Letters::Spanish, "b8=R").unwrap_err().code, RefusalCode::PromotionPiece);
    assert!(read(Letters::German, "hallo").unwrap_err().message.contains("e4, Sf3, O-O"));
}

#[test]
fn random_games_read_back_in_any_letters() {
    let mut random = fastrand::Rng::with_seed(20);
    for _ in 0..30 {
        let (mut position, mut moves) = (Position::initial(), Vec::new());
        while moves.len() < 250
            && let Some(mv) = random.choice(Vec::from_iter(position.legal_moves()))
        {
            position.play(mv);
            moves.push(mv);
        }
        let english = Position::initial().numbered(moves.iter().copied());
        for (letters, table) in [
            (Letters::Spanish, ['R', 'D', 'T', 'A', 'C']),
            (Letters::German, ['K', 'D', 'T', 'L', 'S']),
            (Letters::Figurines, ['♔', '♕', '♖', '♗', '♘']),
        ] {
            let text = String::from_iter(
                english.chars().map(|it| "KQRBN".find(it).map_or(it, |place| table[place])),
            );
            assert_eq!(letters.write(&english), text);
            let record = Reader::new(text.as_bytes()).with_letters(letters).next().unwrap();
            let read = Vec::from_iter(record.unwrap().mainline().filter_map(|node| node.mv()));
            assert_eq!(read, moves, "{text}");
        }
    }
}

#[test]
fn a_file_keeps_its_fen_comments_and_variations_and_is_written_in_english() {
    let text = format!(
        "[FEN \"{BUSY}\"]\n\n9. Rf1N {{Rf1 es del rey}} (9. b8(D)+ Txb8) 9... Rd7 *\n\n\
         1. e4 e5 2. Nf3 *\n\n1. Cf3 *"
    );
    let games = Vec::from_iter(Reader::new(text.as_bytes()).with_letters(Letters::Spanish));
    let [Ok(first), Err(english), Ok(_)] = &games[..] else { panic!("{games:?}") };
    let written = first.to_string();
    assert!(written.contains("9. Kf1 $146 {Rf1 es del rey} (9. b8=Q+ Rxb8) 9... Kd7"), "{written}");
    assert!(english.to_string().contains("\"Nf3\" is not a move. Moves are read in Spanish"));
}
