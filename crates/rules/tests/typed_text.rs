//! Text as people really type it, and as nobody should.

mod common;

use common::game;
use kibitzer_rules::{CastlingSide, Color, Position, RefusalCode, Start, split_moves};

const BUSY: &str = "r3k2r/1P3ppp/2n5/3pP3/8/2N2N2/1PP2PPP/R1B1K2R w KQkq d6 0 9";

#[test]
fn spelling_is_forgiven() {
    for (san, spellings) in [
        ("Nxd5", "Nd5|nxd5|NXD5|N x d5|N×d5|N:d5|♘xd5|♞d5|Ncd5|N3d5|Nc3xd5|Nxd5!?|9.Nxd5|9. Nxd5"),
        ("Nxd5", "c3d5|C3D5|c3 d5|c3-d5|c3–d5|c3xd5|c3->d5|c3→d5|Nxd5.|Nxd5,|Nxd5; |\tNxd5\r\n"),
        ("Nxd5", "9…Nxd5|Nxd5†|Nxd5⁉|♘\u{FE0F}xd5"),
        ("exd6", "ed6|xd6|Pxd6|e5d6|exd6ep|exd6 e.p.|exd6 e.p|exd6 (e.p.)|exd6+ e.p."),
        ("O-O", "0-0|o-o|OO|00|O–O|O - O|\u{41E}-\u{41E}|e1g1|e1-g1|Ke1g1|e1h1"),
        ("b8=Q+", "b8Q|b8q|b8=q|B8=Q|b8(Q)|b8/Q|b8 Q|b8=♕|b7b8q|B7B8Q"),
        ("b8=B", "b8b|b7b8b"),
        ("Bg5", "bg5|BG5|B1g5"),
        ("b4", "B4|Pb4|b2-b4|B2B4"),
    ] {
        for text in spellings.split('|') {
            assert_eq!(game(BUSY).play(text).map(|played| played.san), Ok(san.into()), "{text}");
        }
    }
}

#[test]
fn what_is_no_notation_is_not_guessed_at() {
    for text in "e9 i4 N NxP P-K4 N@d5 Sd5 Ŏd5 9Nd5 -b4 castle O-O-O-O e2e4e5 .".split(' ') {
        assert_eq!(game(BUSY).play(text).unwrap_err().code, RefusalCode::Unreadable, "{text}");
    }
}

#[test]
fn a_capital_that_names_a_piece_in_another_language_is_never_taken_for_a_pawn() {
    // A pawn and the piece in question can both take each black pawn.
    let position = *game("7k/8/8/1p1p2p1/P1P1PP1P/1BN2N2/3Q4/4KB2 w - -").position();
    for (text, candidates) in [
        ("Cxd5", "Nxd5 cxd5"),
        ("Cd5", "Nxd5 cxd5"),
        ("CXD5", "Nxd5 cxd5"),
        ("Axb5", "Nxb5 axb5"),
        ("Hxg5", "Nxg5 hxg5"),
        ("Fxg5", "fxg5"),
        ("Dxd5", "Qxd5"),
        ("Gg2", "Bg2"),
        ("Pxg5", "Nxg5 fxg5 hxg5"),
        ("Pe5", "Ne5 e5"),
        ("Da8", ""),
    ] {
        let refusal = position.parse_move(text).unwrap_err();
        assert_eq!(refusal.candidates.join(" "), candidates, "{text}");
        assert!(refusal.message.starts_with(&format!("{} is the ", &text[..1])), "{refusal}");
    }
    for (text, san) in [
        ("cxd5", "cxd5"),
        ("E5", "e5"),
        ("E4E5", "e5"),
        ("C4d5", "cxd5"),
        ("C3D5", "Nxd5"),
        ("Exd5", "exd5"),
        ("FXG5", "fxg5"),
        ("Pa5", "a5"),
        ("Pe4-e5", "e5"),
        ("♙e5", "e5"),
    ] {
        assert_eq!(position.parse_move(text).map(|mv| position.san(mv)), Ok(san.into()), "{text}");
    }
    for text in ["Sxd5", "Ccd5", "Tf1", "e8=D"] {
        assert!(position.parse_move(text).unwrap_err().message.contains("English letters"));
    }
}

#[test]
fn the_letter_b_is_a_file_or_a_bishop_by_what_surrounds_it() {
    let start = Position::initial();
    assert_eq!(start.parse_move("B1C3"), start.parse_move("Nc3"));
    assert_eq!(start.parse_move("bb3"), start.parse_move("Bb3"));
}

#[test]
fn castling_is_recognised_whether_or_not_it_is_legal() {
    let (kingside, queenside) = (Some(CastlingSide::Kingside), Some(CastlingSide::Queenside));
    let game = game("r3k3/8/8/8/8/8/8/3RK3 w - -");
    for (color, text, side) in [
        (Color::White, "O-O", kingside),
        (Color::White, "e1g1", kingside),
        (Color::Black, "e8a8", queenside),
        (Color::White, "e1h1", None),
        (Color::White, "e1d1", None),
        (Color::White, "e1g2", None),
        (Color::White, "e8c8", None),
    ] {
        assert_eq!(game.position().castling_named(color, text), side, "{text}");
    }
    let wandered = common::after(game, "Ke2 Kf8");
    assert_eq!(wandered.position().castling_named(Color::White, "e2c1"), None);
}

#[test]
fn a_fen_without_a_variant_is_chess960_only_where_it_must_be() {
    for (fen, is_chess960) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", false),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha -", false),
        ("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq -", true),
        ("4k3/8/8/8/8/8/8/4K1R1 w G -", true),
        ("4k3/8/8/8/8/8/8/4K1R1 w K -", false),
    ] {
        let start = Start::read(&format!(" {fen}\n"), None).unwrap();
        assert_eq!((start.given_fen(), start.position().is_chess960()), (fen, is_chess960));
        assert_eq!(start.castling_claim(), fen.split(' ').nth(2));
    }
}

#[test]
fn a_list_of_moves_may_be_numbered_and_end_with_its_result() {
    for text in ["1. e4 e5 2. Nf3 1-0", "1 e4 e5 2 Nf3 *\n", "1. e4, 1... e5, 2 Nf3 1/2-1/2"] {
        assert_eq!(split_moves(text).collect::<Vec<_>>(), ["e4", "e5", "Nf3"], "{text}");
    }
    assert_eq!(split_moves("00 1-0 0000").collect::<Vec<_>>(), ["00", "1-0", "0000"]);
}

/// `text` with a few letters inserted, dropped or replaced.
fn garbled(text: &str, rng: &mut fastrand::Rng) -> String {
    let alphabet: Vec<char> =
        "abcdefghKQRBNPkqrnpwOx0123456789 /-=+#.()\0\n♘–é😀".chars().collect();
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(1..4) {
        let from = rng.usize(..=letters.len());
        let to = letters.len().min(from + rng.usize(..2));
        letters.splice(from..to, rng.choice(&alphabet).copied().filter(|_| rng.u8(..4) > 0));
    }
    letters.into_iter().collect()
}

fn is_one_sentence_or_more(message: &str) -> bool {
    message.ends_with('.') && !message.contains(char::is_control) && !message.contains(": .")
}

#[test]
fn a_garbled_fen_is_refused_in_words_or_gives_a_sound_position() {
    let (mut rng, mut accepted) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..100_000 {
        let fens = [BUSY, "rk5r/8/8/8/3Pp3/8/8/1R2K1R1 b GBha d3", "k7/8/8/8/8/8/8/KQ6 w"];
        let (text, chess960) = (garbled(rng.choice(fens).unwrap(), &mut rng), rng.bool());
        match Start::from_fen(&text, chess960) {
            Err(error) => assert!(is_one_sentence_or_more(&error.to_string()), "{text:?}: {error}"),
            Ok(start) => {
                accepted += 1;
                let position = start.position();
                for next in position.legal_moves().iter().map(|&mv| position.after(mv)) {
                    let reread = Start::from_fen(&next.fen(), chess960);
                    assert_eq!(reread.map(|start| *start.position()), Ok(next), "{text:?}");
                }
            }
        }
    }
    assert!(accepted > 1000, "only {accepted} were accepted");
}

#[test]
fn a_garbled_move_is_refused_in_words_or_is_legal() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..40 {
        let mut position = Position::chess960(rng.u16(..960)).unwrap();
        for _ in 0..100 {
            let legal = position.legal_moves();
            let Some(&mv) = rng.choice(&legal) else { break };
            for spelling in [position.san(mv), position.uci(mv)].iter().cycle().take(30) {
                let text = garbled(spelling, &mut rng);
                let is_sound = match position.parse_move(&text) {
                    Ok(read) => legal.contains(&read),
                    Err(refusal) => is_one_sentence_or_more(&refusal.message),
                };
                assert!(is_sound, "{text:?} in {}", position.fen());
            }
            position.play(mv);
        }
    }
}
