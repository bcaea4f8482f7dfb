//! Writing the model's inputs for each move of people's games, in the files that `fit.py` reads.
//!
//! A file is [`MAGIC`], the numbers of positions and of moves (`u32`), the positions, and then their
//! moves. `human/examples.py` names the fields.

use std::collections::HashMap;
use std::fs;
use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use kibitzer_engine::Engine;
use kibitzer_players::human::inputs::Inputs;
use kibitzer_rules::{ByColor, Color, GameResult};

use super::games::{self, RatedGame};

const MAGIC: &[u8; 8] = b"KIBHEX\x01\0";
const POSITIONS_PER_FILE: u32 = 20_000;
/// One example in this many forgets all but its last few moves, as when a FEN is all there is.
const FORGETFUL_EVERY: u32 = 14;
/// Stands for a square of a move that was never played.
const NO_SQUARE: u8 = 64;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Games with the tags WhiteElo and BlackElo, compressed or not
    #[arg(value_name = "PGN")]
    games: PathBuf,
    /// A new folder for the examples, which take about 4 KB each
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Stop after about this many examples
    #[arg(long, default_value = "3000000")]
    positions: NonZeroUsize,
    /// Stop after this long
    #[arg(long)]
    seconds: Option<NonZeroU64>,
    /// Learn from no more than this many games of one player
    #[arg(long, default_value = "100")]
    games_per_player: NonZeroU32,
}

#[derive(Default)]
struct Shard {
    positions: Vec<u8>,
    moves: Vec<u8>,
    counts: [u32; 2],
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut games_of = HashMap::<u64, u32>::new();
    let games = games::read(&args.games)?.map(move |game| {
        let is_wanted = ByColor::from_fn(|color| {
            let count = game.players[color].map(|name| games_of.entry(name).or_default());
            let count = count.map_or(0, |count| std::mem::replace(count, *count + 1));
            count < args.games_per_player.get() && game.holds_out(color) == game.is_held_out()
        });
        (game, is_wanted)
    });
    let mut games = games.peekable();
    ensure!(games.peek().is_some(), "{} has no game with both ratings", args.games.display());
    fs::create_dir(&args.out).with_context(|| format!("cannot make {}", args.out.display()))?;
    let (games, began, bar) =
        (Mutex::new(games), Instant::now(), crate::progress_bar(args.positions.get())?);
    let (files, time) = (
        AtomicUsize::new(0),
        args.seconds.map_or(Duration::MAX, |it| Duration::from_secs(it.get())),
    );
    let next_game = || {
        let goes_on = began.elapsed() < time && bar.position() < args.positions.get() as u64;
        games.lock().ok().filter(|_| goes_on)?.next()
    };
    let save = |shard: Shard| {
        let path = args.out.join(format!("{:05}", files.fetch_add(1, Relaxed)));
        let [positions, moves] = shard.counts.map(u32::to_le_bytes);
        // A file gets its name once it is whole, so that a reader can start early.
        fs::write(&path, [&MAGIC[..], &positions, &moves, &shard.positions, &shard.moves].concat())
            .and_then(|()| fs::rename(&path, path.with_extension("examples")))
            .with_context(|| format!("cannot write {}", path.display()))
    };
    let work = || {
        let (mut engine, mut shard) = (Engine::new(|| 0), Shard::default());
        while let Some((game, is_wanted)) = next_game() {
            let before = shard.counts[0];
            shard.add(&game, is_wanted, &mut engine);
            bar.inc((shard.counts[0] - before).into());
            if shard.counts[0] >= POSITIONS_PER_FILE {
                save(std::mem::take(&mut shard))?;
            }
        }
        if shard.counts[0] > 0 { save(shard) } else { Ok(()) }
    };
    rayon::broadcast(|_| work()).into_iter().collect::<anyhow::Result<()>>()?;
    let count = bar.position();
    bar.finish_and_clear();
    ensure!(count > 0, "{} has no move to learn from", args.games.display());
    println!("{count} examples in {:.0} s", began.elapsed().as_secs_f32());
    Ok(())
}

impl Shard {
    fn add(&mut self, game: &RatedGame, is_wanted: ByColor<bool>, engine: &mut Engine) {
        let (mut rng, is_held_out) = (fastrand::Rng::with_seed(game.id()), game.is_held_out());
        for (ply, played) in game.moves.iter().enumerate() {
            let us = game.positions[ply].turn();
            if !is_wanted[us] {
                continue;
            }
            let forgets = !is_held_out && rng.u32(..FORGETFUL_EVERY) == 0;
            let remembered = if forgets { rng.usize(..8).saturating_sub(4) } else { ply };
            let inputs = Inputs::new(&game.positions[ply.saturating_sub(remembered)..=ply], engine);
            let Some(played) = inputs.moves.iter().position(|it| it.mv == *played) else { return };

            let sets = inputs.planes.iter().chain(&inputs.attacks);
            self.positions.extend(sets.flat_map(|squares| squares.0.to_le_bytes()));
            self.positions.extend(inputs.features.map(i8::cast_unsigned));
            self.positions.extend(game.ratings[us].to_le_bytes());
            let half_points = match (game.record.result(), us) {
                (Some(GameResult::WhiteWins), Color::White)
                | (Some(GameResult::BlackWins), Color::Black) => 2,
                (Some(GameResult::Draw) | None, _) => 1,
                _ => 0,
            };
            let ply_byte = ply.min(255) as u8;
            self.positions.extend([inputs.moves.len() as u8, played as u8, ply_byte]);
            self.positions.extend([game.pace as u8, half_points, is_held_out.into()]);
            for later in [1, 2].map(|plies| game.moves.get(ply + plies)) {
                let ends = later.map(|mv| [mv.from(), mv.landing()].map(|it| it.relative_to(us)));
                self.positions.extend(ends.map_or([NO_SQUARE; 2], |it| it.map(|it| it as u8)));
            }
            for mv in &inputs.moves {
                self.moves.extend(mv.features.map(i8::cast_unsigned));
                self.moves.extend(mv.squares.map(|square| square as u8));
            }
            self.counts = [self.counts[0] + 1, self.counts[1] + inputs.moves.len() as u32];
        }
    }
}
