//! Seeded random games, held against shakmaty and against the plain way of doing the same thing.

use kibitzer_rules::cpu::{Cpu, Portable, Task, dispatch};
use kibitzer_rules::{Bitboard, Color, Move, MoveList, Position, Role, Start, perft};
use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _};

/// Starts that are rich in castling, promotion and en passant.
const SPECIAL_STARTS: [&str; 5] = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1",
    "4k3/PPP3PP/8/8/8/8/ppp3pp/4K3 w - - 0 1",
    "3b4/pppp1ppp/8/K3P2r/R2p3k/8/PPP1PPPP/4B3 w - - 0 1",
    "rk2r2q/8/8/8/8/8/8/Q1R2KR1 w GCea - 0 1",
];

fn oracle(position: &Position) -> Chess {
    let mode = CastlingMode::from_chess960(position.is_chess960());
    position.fen().parse::<Fen>().unwrap().into_position(mode).unwrap()
}

/// Calls `check` at each position of `games` random games, beside the oracle's position. Each
/// program follows the game by itself.
fn each_position(games: u64, mut check: impl FnMut(&Position, &Chess)) {
    for seed in 0..games {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut ours = match seed % 3 {
            0 => Position::initial(),
            1 => Position::chess960(rng.u16(..960)).unwrap(),
            _ => *kibitzer_rules::Start::from_unlabelled_fen(rng.choice(SPECIAL_STARTS).unwrap())
                .unwrap()
                .position(),
        };
        let mut theirs = oracle(&ours);
        for _ in 0..rng.u32(20..250) {
            check(&ours, &theirs);
            let moves = ours.legal_moves();
            // Left to chance, castling and en passant would hardly ever be played.
            let special =
                moves.iter().find(|mv| mv.is_en_passant() || mv.castling_side().is_some());
            let Some(&mv) = special.filter(|_| rng.bool()).or(rng.choice(&moves)) else { break };
            let uci: shakmaty::uci::UciMove = ours.uci(mv).parse().unwrap();
            theirs.play_unchecked(uci.to_move(&theirs).unwrap());
            ours.play(mv);
        }
    }
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

#[test]
fn moves_and_their_notation_match_shakmaty() {
    each_position(400, |ours, theirs| {
        let mode = theirs.castles().mode();
        let expected = theirs.legal_moves().into_iter().map(|mv| {
            (mv.to_uci(mode).to_string(), SanPlus::from_move(theirs.clone(), mv).to_string())
        });
        let found = ours.legal_moves().into_iter().map(|mv| (ours.uci(mv), ours.san(mv)));
        assert_eq!(sorted(found), sorted(expected), "{}", ours.fen());
    });
}

#[test]
fn positions_and_endings_match_shakmaty() {
    each_position(1500, |ours, theirs| {
        let fen = ours.fen();
        assert_eq!(fen, Fen::from_position(theirs, EnPassantMode::Legal).to_string());
        assert_eq!(ours.checkers().0, theirs.checkers().0, "{fen}");
        let king = theirs.board().king_of(theirs.turn()).unwrap().to_string().parse().unwrap();
        assert_eq!(ours.attackers(king, !ours.turn()).0, theirs.checkers().0, "{fen}");
        assert_eq!(ours.is_checkmate(), theirs.is_checkmate(), "{fen}");
        assert_eq!(ours.is_insufficient_material(), theirs.is_insufficient_material(), "{fen}");
        for (color, same) in
            Color::ALL.into_iter().zip([shakmaty::Color::White, shakmaty::Color::Black])
        {
            assert_eq!(
                ours.has_mating_material(color),
                !theirs.has_insufficient_material(same),
                "{fen}"
            );
        }
    });
}

#[test]
fn the_incremental_hash_equals_the_one_from_scratch() {
    each_position(600, |ours, _| {
        for position in [Some(*ours), ours.after_pass()].into_iter().flatten() {
            let reread = Start::from_fen(&position.fen(), position.is_chess960()).unwrap();
            assert_eq!(reread.position().key(), position.key(), "{}", position.fen());
            assert_eq!(reread.position(), &position);
            assert_eq!(reread.position().legal_moves(), position.legal_moves());
            assert!(reread.warnings().is_empty());
        }
    });
}

#[test]
fn san_and_uci_read_back_as_the_same_move() {
    each_position(200, |ours, _| {
        for mv in ours.legal_moves() {
            for text in [ours.san(mv), ours.uci(mv)] {
                assert_eq!(ours.parse_move(&text), Ok(mv), "{text} in {}", ours.fen());
            }
        }
    });
}

#[test]
fn every_pair_of_squares_is_legal_or_refused_with_a_reason() {
    each_position(24, |ours, _| {
        let legal = ours.legal_moves();
        for from in ours.board().by_color(ours.turn()) {
            let is_pawn = ours.board().role_at(from) == Some(Role::Pawn);
            let pieces = if is_pawn { &[None, Some(Role::Knight)][..] } else { &[None] };
            for (to, &piece) in
                Bitboard::FULL.into_iter().flat_map(|to| pieces.iter().map(move |p| (to, p)))
            {
                let text = format!("{from}{to}{}", if piece.is_some() { "n" } else { "" });
                let expected = legal.iter().copied().find(|&mv| {
                    ours.uci(mv) == text
                        || (mv.from(), mv.to(), mv.promotion()) == (from, to, piece)
                });
                let found = ours.parse_move(&text);
                assert_eq!(found.as_ref().ok(), expected.as_ref(), "{text} in {}", ours.fen());
                if let Err(refusal) = found {
                    let says_why = !refusal.squares.is_empty() && refusal.article.is_some();
                    assert!(says_why, "{text} in {}: {refusal:?}", ours.fen());
                }
            }
        }
    });
}

#[test]
fn the_fast_instructions_find_the_same_moves_as_the_portable_ones() {
    struct Lists<'a>(&'a Position);
    impl Task for Lists<'_> {
        type Output = [MoveList; 3];
        fn run(self, cpu: impl Cpu) -> [MoveList; 3] {
            let [mut all, mut noisy, mut quiet] = [(); 3].map(|()| MoveList::new());
            cpu.enter(|| self.0.push_legal_moves(cpu, &mut all));
            cpu.enter(|| self.0.push_noisy_moves(cpu, &mut noisy));
            cpu.enter(|| self.0.push_quiet_moves(cpu, &mut quiet));
            [all, noisy, quiet]
        }
    }
    each_position(200, |ours, _| {
        let lists = dispatch(Lists(ours));
        assert_eq!(lists, Lists(ours).run(Portable), "{}", ours.fen());
        let [all, noisy, quiet] = lists.map(Vec::from_iter);
        let is_noisy = |mv: &Move| ours.captured(*mv).is_some() || mv.promotion().is_some();
        assert!(all.iter().all(|mv| ours.changes_material(*mv) == is_noisy(mv)), "{}", ours.fen());
        assert_eq!((noisy, quiet), all.into_iter().partition(is_noisy), "{}", ours.fen());
    });
}

#[test]
fn of_all_sixteen_bits_only_the_legal_moves_are_accepted() {
    each_position(18, |ours, _| {
        let accepted = (0..=u16::MAX).filter_map(|bits| ours.legal_move_from_bits(Portable, bits));
        let [found, expected] = [Vec::from_iter(accepted), Vec::from_iter(ours.legal_moves())]
            .map(|moves| sorted(moves.into_iter().map(Move::to_bits)));
        assert_eq!(found, expected, "{}", ours.fen());
    });
}

#[test]
fn perft_matches_shakmaty() {
    each_position(9, |ours, theirs| {
        assert_eq!(perft(ours, 3), shakmaty::perft(theirs, 3), "{}", ours.fen());
    });
}

#[test]
fn perft_of_the_start_is_the_published_series() {
    let counts = [0, 1, 2, 3, 4, 5].map(|depth| perft(&Position::initial(), depth));
    assert_eq!(counts, [1, 20, 400, 8902, 197_281, 4_865_609]);
}

#[test]
fn the_960_starts_are_distinct_and_follow_the_guidelines() {
    let ranks: Vec<String> =
        (0..960).map(|number| Position::chess960(number).unwrap().fen()[..8].into()).collect();
    for rank in &ranks {
        assert_eq!(rank.replace(['n', 'b', 'q'], ""), "rkr");
        assert_ne!(rank.find('b').unwrap() % 2, rank.rfind('b').unwrap() % 2);
    }
    assert_eq!(ranks.iter().collect::<std::collections::HashSet<_>>().len(), 960);
    assert_eq!([&ranks[0], &ranks[518], &ranks[959]], ["bbqnnrkr", "rnbqkbnr", "rkrnnqbb"]);
    assert_eq!(Position::chess960(960), None);
    assert!((0..960).all(|n| Position::chess960(n).unwrap().chess960_number() == Some(n)));
}
