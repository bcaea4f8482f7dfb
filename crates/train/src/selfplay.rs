//! Games of the engine against itself, from random openings.

use std::collections::HashSet;
use std::fs::OpenOptions;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::Context;
use fastrand::Rng;
use kibitzer_engine::{Evaluator, Limits, tuning};
use kibitzer_players::Player;
use kibitzer_rules::{Color, Game, Start};
use rayon::prelude::*;

use crate::opening::{self, HumanGame};
use crate::playout::{Playout, read_games};

/// A random opening that is more lopsided than this, in centipawns, is drawn again. People's positions
/// are all kept: self-play seldom drops a queen, so only they and odds teach what one is worth.
const PLAYABLE: i32 = 350;
/// Of the other games, one in this many is at odds.
const ODDS_EVERY: u8 = 25;
/// A game is given up once the last scores are all beyond the first, or late and within the second.
const WON_CP: i32 = 900;
const DRAWN_CP: i32 = 8;
const AGREEING_PLIES: usize = 8;
const LATE_PLIES: usize = 90;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The file to add to. Games that it already has are not played again
    out: PathBuf,
    #[arg(long)]
    games: u64,
    /// About this many positions are searched for each move
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    /// The first game's seed, which the others count on from
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
    /// Use the hand-crafted evaluation, and not the network
    #[arg(long)]
    named_terms: bool,
    /// People's games, as PGN. Half of the games start from positions in them
    #[arg(long, value_name = "FILE")]
    human_games: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let file = OpenOptions::new().read(true).append(true).create(true).open(&args.out);
    let mut file = file.with_context(|| format!("cannot open {}", args.out.display()))?;
    let mut text = String::new();
    file.read_to_string(&mut text)?;
    let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
    let played = read_games(std::slice::from_ref(&args.out))?;
    let played: HashSet<u64> = played.into_iter().map(|game| game.seed).collect();
    // An interrupted run may have left half a line.
    anyhow::ensure!(
        !whole.is_empty() || "v1;".starts_with(text.get(..3).unwrap_or(&text)),
        "this is not a file of games"
    );
    file.set_len(whole.len() as u64)?;

    let humans = args.human_games.as_deref().map(HumanGame::read).transpose()?.unwrap_or_default();
    let seeds = args.first_seed..args.first_seed.saturating_add(args.games);
    let left = args.games as usize - played.iter().filter(|seed| seeds.contains(seed)).count();
    let (bar, file) = (crate::progress_bar(left)?, Mutex::new(file));
    let limits = Limits::default().about_nodes(args.nodes);
    let evaluator = if args.named_terms { Evaluator::Hce } else { Evaluator::Nnue };
    tuning::keep_all_tables();
    seeds.filter(|seed| !played.contains(seed)).par_bridge().try_for_each(|seed| {
        let mut engine = crate::engine();
        engine.set_evaluator(evaluator);
        let line = format!("{}\n", play(seed, &humans, limits, &mut [engine])?);
        bar.inc(1);
        anyhow::Ok(file.lock().expect("writing does not panic").write_all(line.as_bytes())?)
    })?;
    bar.finish();
    Ok(())
}

/// The game from a seed's opening. Of two `players`, the first is White; one plays both sides.
pub fn play(
    seed: u64,
    humans: &[HumanGame],
    limits: Limits,
    players: &mut [impl Player],
) -> anyhow::Result<Playout> {
    let mut rng = Rng::with_seed(seed);
    let mut think = |game: &Game| {
        let player = &mut players[game.position().turn() as usize % players.len()];
        let line = player.best_line(game, limits, seed)?;
        Some((line.moves[0], line.eval.material_for(Color::White)))
    };
    let draw = opening::choose(&mut rng);
    let mut is_human = !humans.is_empty() && rng.bool();
    let has_odds = rng.u8(..ODDS_EVERY) == 0;
    let mut game = loop {
        let (start, playable) = match is_human {
            true => (humans[rng.usize(..humans.len())].position(&mut rng), i32::MAX),
            false if has_odds => (opening::with_odds(&mut rng), i32::MAX),
            false => (draw(&mut rng), PLAYABLE),
        };
        // A file of finished games must not hold a seed up for ever.
        is_human &= rng.u8(..16) > 0;
        let game = Game::new(Start::from_fen(&start.fen(), true)?);
        if think(&game).is_some_and(|(_, score)| score.abs() <= playable) {
            break game;
        }
    };

    let mut playout = Playout { seed, start: *game.position(), half_points: 1, moves: Vec::new() };
    let winner = loop {
        if let Some(winner) =
            game.outcome().map(|it| it.result.winner()).or_else(|| adjudicate(&playout))
        {
            break winner;
        }
        let (mv, score) = think(&game).context("a game that goes on has a move")?;
        playout.moves.push((mv, score));
        game.play_move(mv)?;
    };
    playout.half_points = winner.map_or(1, |color| if color == Color::White { 2 } else { 0 });
    Ok(playout)
}

/// The winner, or `Some(None)` for a draw, of a game that is not worth playing on.
fn adjudicate(playout: &Playout) -> Option<Option<Color>> {
    let last = playout.moves.last_chunk::<AGREEING_PLIES>()?.map(|(_, score)| score);
    if last.iter().all(|&score| score >= WON_CP) {
        Some(Some(Color::White))
    } else if last.iter().all(|&score| score <= -WON_CP) {
        Some(Some(Color::Black))
    } else {
        let is_level = last.iter().all(|score| score.abs() <= DRAWN_CP);
        (is_level && playout.moves.len() >= LATE_PLIES).then_some(None)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use kibitzer_rules::pgn::Reader;

    use super::*;

    #[test]
    fn an_interrupted_run_resumes_to_the_same_games() {
        let folder = tempfile::tempdir().unwrap();
        let args = Args {
            out: folder.path().join("games"),
            games: 4,
            nodes: 100,
            first_seed: 5,
            named_terms: false,
            human_games: None,
        };
        let games = || {
            run(&args).unwrap();
            fs::read_to_string(&args.out).unwrap()
        };
        let whole = games();
        fs::write(&args.out, &whole[..whole.len() * 2 / 3]).unwrap();
        let resumed = games();
        assert_eq!(resumed.lines().count(), 4);
        assert_eq!(resumed.lines().collect::<HashSet<_>>(), whole.lines().collect());
    }

    #[test]
    fn about_half_of_the_games_go_on_from_peoples_positions() {
        let pgn = "[FEN \"qk6/8/8/8/8/8/8/6KQ w - - 0 1\"]\n1. Qh2+ Kc8 *";
        let humans = [HumanGame::new(&Reader::new(pgn.as_bytes()).next().unwrap().unwrap())];
        let limits = Limits::default().about_nodes(20);
        let starts = (0..40).map(|seed| play(seed, &humans, limits, &mut [crate::engine()]));
        let theirs = starts.filter(|it| it.as_ref().unwrap().start.board().occupied().len() <= 4);
        assert!((10..30).contains(&theirs.count()));
    }
}
