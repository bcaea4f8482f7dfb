//! Article 6.9: the proof that a side cannot mate, held against a plain search with shakmaty.

use std::collections::HashSet;

use fastrand::Rng;
use kibitzer_rules::{Color, Game, Position, Reason, SavedGame, Start, TimeControl};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _};

const WALL: &str = "8/8/4k3/1p1p1p1p/1P1P1P1P/4K3/8/8 w - - 0 1";

fn flagged(fen: &str) -> Game {
    let control = TimeControl { base_ms: 1, increment_ms: 0 };
    let mut game = Game::with_clock(Start::from_fen(fen, false).unwrap(), control, 0);
    game.advance_time(1);
    game
}

#[test]
fn a_fallen_flag_draws_where_no_mate_can_come() {
    for (fen, result, why) in [
        ("8/8/8/8/8/5k2/7q/7K w - - 0 1", "1/2-1/2", "the only move takes the last piece"),
        ("8/8/8/8/8/5k2/8/5r1K w - - 0 1", "0-1", "the king may step aside"),
        ("7k/8/8/8/8/1q6/Q7/K1r5 w - - 0 1", "0-1", "the rook stays after the forced block"),
        ("7k/5K1p/6pP/6P1/8/8/8/8 w - - 0 1", "0-1", "the king may let Black's out"),
        ("6Rk/5K1p/7P/8/8/8/8/8 b - - 0 1", "1-0", "it is mate already"),
        ("k7/P7/1K6/8/8/8/7p/7R w - - 0 1", "0-1", "the rook may let the pawn pass"),
        (WALL, "1/2-1/2", "neither king can cross"),
        ("8/8/4k3/1p1p4/1P1P4/4K3/8/8 w - - 0 1", "0-1", "the wall has a gap"),
        ("8/1p6/4k3/1p1p1p1p/1P1P1P1P/4K3/7P/8 w - - 0 1", "1/2-1/2", "spare moves open nothing"),
        ("8/p7/4k3/1p1p1p1p/1P1P1P1P/4K3/8/8 w - - 0 1", "0-1", "a pawn can break through"),
        ("8/8/1p2k3/3p1p1p/1P1P1P1P/4K3/8/8 w - - 0 1", "0-1", "White may push first"),
        ("2b5/8/4k3/1p1p1p1p/1P1P1P1P/4K3/8/2B5 w - - 0 1", "1/2-1/2", "bishops hit no pawn"),
        ("5b2/8/4k3/1p1p1p1p/1P1P1P1P/4K3/8/8 w - - 0 1", "0-1", "the bishop takes b4"),
        ("8/8/4k3/1p1p1p1p/1P1P1P1P/4K3/8/7N w - - 0 1", "0-1", "a knight can be given up"),
        ("8/8/4k3/1p1p1p1p/1P1P1P1P/4K3/8/1b6 w - - 0 1", "1/2-1/2", "it checks, but cannot mate"),
        ("4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - - 0 1", "1/2-1/2", "a full wall"),
        ("4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - c3 0 1", "1-0", "en passant opens it"),
    ] {
        assert_eq!(flagged(fen).outcome().unwrap().result.to_string(), result, "{why}");
    }
    let outcome = flagged(WALL).outcome().unwrap();
    assert_eq!(outcome.to_string(), "Draw by timeout, as no mate was possible");
    assert_eq!(serde_json::json!(outcome)["reason"], "timeout_vs_no_mate");
}

#[test]
fn a_stored_win_on_time_keeps_its_result() {
    let restored = |fen: &str, outcome: &str| {
        let mut saved = serde_json::json!(flagged(fen).save());
        saved["outcome"] = serde_json::from_str(outcome).unwrap();
        let game = serde_json::from_value::<SavedGame>(saved).unwrap().restore();
        game.ok().and_then(|game| game.outcome())
    };
    let win = r#"{"result": "0-1", "reason": "timeout"}"#;
    let draw = r#"{"result": "1/2-1/2", "reason": "timeout_vs_no_mate"}"#;
    let old = restored(WALL, win).unwrap();
    assert_eq!(old.reason, Reason::Timeout);
    assert_eq!(restored(WALL, draw), flagged(WALL).outcome());
    assert_eq!(restored(WALL, &win.replace("0-1", "1-0")), None);
    assert_eq!(restored("4k3/8/8/8/8/8/8/Q3K3 w - - 0 1", win), None);
    assert_eq!(restored("q3k3/8/8/8/8/8/8/4K3 w - - 0 1", draw), None);

    let mut replayed = flagged(WALL);
    replayed.keep_flag_ruling(old);
    assert_eq!(replayed.outcome(), Some(old));
    let mut unfinished = Game::default();
    unfinished.keep_flag_ruling(old);
    assert_eq!(unfinished.outcome(), None);
}

/// Whether `winner` can mate, by trying every line. `None` if there are too many.
fn oracle(position: &Position, winner: Color, most: usize) -> Option<bool> {
    let winner =
        if winner == Color::White { shakmaty::Color::White } else { shakmaty::Color::Black };
    let fen: Fen = position.fen().parse().unwrap();
    let mut waiting: Vec<Chess> = vec![fen.into_position(CastlingMode::Standard).ok()?];
    let mut seen = HashSet::new();
    while let Some(position) = waiting.pop() {
        if position.is_checkmate() && position.turn() != winner {
            return Some(true);
        }
        for mv in position.legal_moves() {
            let next = position.clone().play(mv).unwrap();
            let key: shakmaty::zobrist::Zobrist64 = next.zobrist_hash(EnPassantMode::Legal);
            if !next.has_insufficient_material(winner) && seen.insert(key.0) {
                waiting.push(next);
            }
        }
        if seen.len() > most {
            return None;
        }
    }
    Some(false)
}

/// A wall of pawns that may have a flaw, or a crowd around a cornered king, with a few pieces more.
fn random_position(rng: &mut Rng) -> Option<Position> {
    let mut board = ['1'; 64];
    if rng.bool() {
        let (first, base, step) = (rng.usize(..2), rng.usize(1..5), rng.usize(1..3));
        for file in (first..8).step_by(step) {
            let rank = base + if step == 1 { file % 2 } else { usize::from(rng.u8(..12) == 0) };
            (board[8 * rank + file], board[8 * rank + 8 + file]) = ('P', 'p');
        }
        board[rng.usize(..8 * base + 8)] = 'K';
        board[rng.usize(8 * base..64)] = 'k';
        for _ in 0..rng.u8(..3) {
            board[rng.usize(..64)] = char::from(*rng.choice(b"PpPpBbBbNr11")?);
        }
    } else {
        for _ in 0..rng.u8(1..5) {
            board[8 * rng.usize(..4) + rng.usize(..4)] = char::from(*rng.choice(b"QRBNPqrbnp")?);
        }
        board[rng.usize(..2)] = 'K';
        board[8 * rng.usize(..4) + rng.usize(2..4)] = 'k';
    }
    let mut rows = Vec::from_iter(board.chunks(8).rev().map(String::from_iter)).join("/");
    for empty in (2..=8).rev() {
        rows = rows.replace(&"1".repeat(empty), &empty.to_string());
    }
    let start = Start::from_fen(&format!("{rows} {} - -", rng.choice(['w', 'b'])?), false);
    Some(*start.ok()?.position()).filter(Position::has_legal_move)
}

/// `FLAG_ROUNDS` runs more.
#[test]
fn every_proof_holds_when_all_lines_are_tried() {
    let rounds = std::env::var("FLAG_ROUNDS").map_or(4000, |it| it.parse().unwrap());
    let (mut confirmed, mut too_large) = (0, 0);
    for position in (0..rounds).filter_map(|seed| random_position(&mut Rng::with_seed(seed))) {
        let winner = !position.turn();
        if position.has_mating_material(winner) && position.cannot_mate(winner) {
            let can_mate = oracle(&position, winner, 30_000);
            assert_ne!(can_mate, Some(true), "{}", position.fen());
            *(if can_mate.is_some() { &mut confirmed } else { &mut too_large }) += 1;
        }
    }
    println!("{confirmed} proofs confirmed, and {too_large} too large to try");
    assert!(confirmed > 100 && confirmed > 4 * too_large);
}

#[test]
fn no_position_on_the_way_to_a_mate_is_called_hopeless() {
    let mut mates = 0;
    for seed in 0..6000 {
        let rng = &mut Rng::with_seed(seed);
        let Some(start) = random_position(rng) else { continue };
        let next = |position: &Position| Some(position.after(rng.choice(position.legal_moves())?));
        let line = Vec::from_iter(std::iter::successors(Some(start), next).take(400));
        if let Some(end) = line.last().filter(|end| end.is_checkmate()) {
            mates += 1;
            for position in line.iter().take(3).chain(line.iter().rev().take(3)) {
                assert!(!position.cannot_mate(!end.turn()), "{}", position.fen());
            }
        }
    }
    assert!(mates > 50, "{mates}");
}
