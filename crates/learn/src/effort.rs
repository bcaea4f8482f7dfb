//! How hard a game is searched.

use kibitzer_engine::Limits;
use serde::{Deserialize, Serialize};

/// An exercise is verified with at least this many nodes for each search, whatever the effort.
const VERIFYING_NODES: u64 = 300_000;

/// The limit for each move that looks like a mistake. Every other position gets a tenth of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Effort {
    Nodes(u64),
    Depth(u8),
    MovetimeMs(u64),
}

impl Effort {
    /// That with which the peers' table was made.
    pub const USUAL: Self = Self::Nodes(20_000);

    pub(crate) fn limits(self) -> Limits {
        match self {
            Self::Nodes(nodes) => Limits::default().nodes(nodes),
            Self::Depth(plies) => Limits::default().depth(plies),
            Self::MovetimeMs(ms) => Limits::default().movetime_ms(ms),
        }
    }

    pub(crate) fn verifying(self) -> Limits {
        let asked = if let Self::Nodes(nodes) = self { nodes.saturating_mul(2) } else { 0 };
        Limits::default().nodes(asked.max(VERIFYING_NODES))
    }

    /// Whether it finds about the same mistakes as the usual effort. A far smaller one misses many,
    /// and would make any player look better than the peers.
    pub(crate) fn is_comparable(self) -> bool {
        matches!(self, Self::Nodes(10_000..) | Self::Depth(8..) | Self::MovetimeMs(20..))
    }
}
