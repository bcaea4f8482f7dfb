//! The flags by which commands bound a search.

use clap::value_parser;
use kibitzer_engine::Limits;
use kibitzer_learn::Effort;

#[derive(Debug, clap::Args)]
#[group(multiple = false)]
pub struct LimitArgs {
    /// Stop after this many positions
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Stop after this many half-moves
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(Limits::MAX_DEPTH)))]
    depth: Option<u8>,
    /// Stop after this many milliseconds
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
}

impl LimitArgs {
    /// The limit that was given, as learning from games stores it.
    pub fn effort(&self) -> Effort {
        let given = self.nodes.map(Effort::Nodes).or(self.depth.map(Effort::Depth));
        given.or(self.movetime.map(Effort::MovetimeMs)).unwrap_or(Effort::USUAL)
    }

    /// The limit that was given, or else the command's own.
    pub fn or(&self, usual: Limits) -> Limits {
        match (self.nodes, self.depth, self.movetime) {
            (Some(nodes), ..) => Limits::default().nodes(nodes),
            (_, Some(depth), _) => Limits::default().depth(depth),
            (.., Some(milliseconds)) => Limits::default().movetime_ms(milliseconds),
            _ => usual,
        }
    }
}
