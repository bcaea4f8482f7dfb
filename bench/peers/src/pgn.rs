//! pgn-reader with shakmaty playing every move of the main line, reported as
//! `kibitzer pgn --check` reports it. It skips variations and keeps no tags, which Kibitzer does not.

use std::fs::File;
use std::ops::ControlFlow;
use std::path::PathBuf;

use pgn_reader::{RawTag, Reader, SanPlus, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Position};

#[derive(Debug, clap::Args)]
pub struct Args {
    file: PathBuf,
}

pub fn by_pgn_reader(args: &Args) -> anyhow::Result<()> {
    let mut reader = Reader::new(File::open(&args.file)?);
    let (mut games, mut plies, mut refused) = (0, 0, 0);
    while let Some(game) = reader.read_game(&mut Replay)? {
        match game {
            Some(played) => (games, plies) = (games + 1, plies + played),
            None => refused += 1,
        }
    }
    println!("{games} games read, with {plies} half-moves; {refused} refused");
    Ok(())
}

struct Replay;

impl Visitor for Replay {
    type Tags = Option<Chess>;
    type Movetext = (Chess, u64);
    /// The half-moves of a legal game.
    type Output = Option<u64>;

    fn begin_tags(&mut self) -> ControlFlow<Self::Output, Self::Tags> {
        ControlFlow::Continue(None)
    }

    fn tag(
        &mut self,
        start: &mut Self::Tags,
        name: &[u8],
        value: RawTag<'_>,
    ) -> ControlFlow<Self::Output> {
        if name == b"FEN" {
            let fen = Fen::from_ascii(value.as_bytes()).ok();
            *start = fen.and_then(|fen| fen.into_position(CastlingMode::Chess960).ok());
            if start.is_none() {
                return ControlFlow::Break(None);
            }
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Self::Tags) -> ControlFlow<Self::Output, Self::Movetext> {
        ControlFlow::Continue((start.unwrap_or_default(), 0))
    }

    fn san(
        &mut self,
        (position, plies): &mut Self::Movetext,
        written: SanPlus,
    ) -> ControlFlow<Self::Output> {
        let Ok(mv) = written.san.to_move(position) else { return ControlFlow::Break(None) };
        position.play_unchecked(mv);
        *plies += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, (_, plies): Self::Movetext) -> Self::Output {
        Some(plies)
    }
}
