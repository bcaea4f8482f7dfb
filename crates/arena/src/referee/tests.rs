//! What is slow, or cannot be seen, through the binary.

use kibitzer_rules::Game;

use super::*;
use crate::game::ActionKind;
use crate::game::tests::game;

fn open(folder: &tempfile::TempDir) -> OpenArena {
    Arena::open(&folder.path().join("arena.db"), Host::Server, Capacity::default()).unwrap()
}

/// A game of this many half-moves, which White then resigns.
async fn finished(arena: &Arena, plies: usize) -> GameId {
    let long_enough = (0..).find_map(|seed| {
        let (mut game, mut rng) = (Game::default(), fastrand::Rng::with_seed(seed));
        while game.moves().len() < plies {
            // Pawn moves and captures are saved up against the fifty-move rule.
            let (position, mut moves) = (*game.position(), game.position().legal_moves().to_vec());
            rng.shuffle(&mut moves);
            let resets = |mv| {
                let mut after = position;
                after.play(mv);
                after.halfmove_clock() == 0
            };
            let mv =
                moves.into_iter().min_by_key(|&mv| resets(mv) != (position.halfmove_clock() > 80));
            game.play_move(mv?).ok().filter(|()| game.outcome().is_none())?;
        }
        Some(game.state().moves)
    });
    let play = move |game: &mut ArenaGame| {
        for played in long_enough.unwrap() {
            game.act(game.chess.position().turn(), &Action::playing(played.uci))?;
        }
        game.act(Color::White, &Action::of(ActionKind::Resign))
    };
    let terms = Arc::unwrap_or_clone(game("").terms);
    arena
        .write(|writer| writer.create(terms, &[]).and_then(|it| writer.change(it.id, play)))
        .await
        .unwrap()
        .id
}

#[tokio::test]
async fn dropping_the_owner_closes_the_file_even_for_those_who_share_it() {
    let folder = tempfile::tempdir().unwrap();
    let opened = open(&folder);
    let (arena, id) = (opened.arena.clone(), finished(&opened.arena, 0).await);
    drop(opened);
    assert!(arena.game(id).await.unwrap_err().is(ArenaCode::Unavailable));
    assert!(!folder.path().join("arena.db-wal").exists());
}

#[tokio::test]
async fn a_game_too_long_for_a_review_gets_no_accuracy_and_is_not_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let OpenArena { arena, .. } = &open(&folder);
    for plies in [600, 601] {
        arena.review(finished(arena, plies).await, 1).await.unwrap();
    }
    let name = format!("{} 1", kibitzer_coach::Review::VERSION);
    let store = Store::reader(&arena.0.path).unwrap();
    let mut measured = Vec::new();
    store
        .finished_games(|finished| measured.push(finished.sides.white.accuracy.is_some()))
        .unwrap();
    assert_eq!((measured, store.unreviewed(2, &name).unwrap()), (vec![true, false], vec![]));
}

#[tokio::test]
async fn only_the_latest_games_await_a_review() {
    let folder = tempfile::tempdir().unwrap();
    let OpenArena { arena, .. } = &open(&folder);
    for _ in 0..51 {
        finished(arena, 0).await;
    }
    let awaiting = arena.unreviewed().await.unwrap();
    assert_eq!(awaiting, Vec::from_iter((2..=51).rev().map(GameId)));
}

#[tokio::test]
async fn a_seat_that_floods_is_refused_and_its_opponent_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let OpenArena { arena, .. } = &open(&folder);
    let request = crate::json::from_json(r#"{"white": {"agent": "A"}, "black": {"agent": "B"}}"#);
    let Created { id, tokens, .. } = arena.create(request.unwrap()).await.unwrap();
    let [white, black] = [tokens.w, tokens.b].map(|token| token.as_deref().map(TokenHash::of));
    // In one command, which outruns the rate on any machine.
    let flood =
        move |writer: &mut Writer| Ok((0..100_000).position(|_| writer.seat(id, black).is_err()));
    assert!(arena.read(flood).await.unwrap() >= Some(2000));
    arena.act(id, white, Action::playing("e4")).await.unwrap();
}
