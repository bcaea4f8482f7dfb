//! pgn-reader with shakmaty playing every move, variations included, reported as
//! `kibitzer pgn --check` reports it.

use std::fs::File;
use std::ops::ControlFlow;
use std::path::PathBuf;

use pgn_reader::{RawTag, Reader, SanPlus, Skip, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Move, Position};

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

/// The main line or a variation. As in Kibitzer, a variation finds its start by replay, which is
/// quicker than a copy at every move.
struct Line {
    position: Chess,
    plies: u64,
    earlier: Chess,
    since: Vec<Move>,
}

impl Line {
    fn new(position: Chess) -> Self {
        Self { earlier: position.clone(), position, plies: 0, since: Vec::with_capacity(128) }
    }
}

struct Replay;

impl Visitor for Replay {
    type Tags = Option<Chess>;
    /// The current line, and those that it interrupts.
    type Movetext = (Line, Vec<Line>);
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
        ControlFlow::Continue((Line::new(start.unwrap_or_default()), Vec::new()))
    }

    fn san(
        &mut self,
        (line, _): &mut Self::Movetext,
        written: SanPlus,
    ) -> ControlFlow<Self::Output> {
        let Ok(mv) = written.san.to_move(&line.position) else { return ControlFlow::Break(None) };
        line.position.play_unchecked(mv);
        line.since.push(mv);
        line.plies += 1;
        ControlFlow::Continue(())
    }

    fn begin_variation(
        &mut self,
        (line, interrupted): &mut Self::Movetext,
    ) -> ControlFlow<Self::Output, Skip> {
        for mv in line.since.drain(..line.since.len().saturating_sub(1)) {
            line.earlier.play_unchecked(mv);
        }
        let variation = Line::new(line.earlier.clone());
        interrupted.push(std::mem::replace(line, variation));
        ControlFlow::Continue(Skip(false))
    }

    fn end_variation(
        &mut self,
        (line, interrupted): &mut Self::Movetext,
    ) -> ControlFlow<Self::Output> {
        if let Some(outer) = interrupted.pop() {
            *line = outer;
        }
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, (line, _): Self::Movetext) -> Self::Output {
        Some(line.plies)
    }
}
