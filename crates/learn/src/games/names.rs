//! Whose games a file holds.

use super::GameHead;
use crate::repeats::Repeats;

/// Counts the players of games, to find the one who is in most.
#[derive(Clone, Debug, Default)]
pub struct Names(Repeats<String, 4096>);

impl Names {
    /// Counts a game's players. Case makes no difference, as on both sites.
    pub fn add(&mut self, head: &GameHead) {
        for name in [&head.white, &head.black] {
            if name != GameHead::NOBODY {
                self.0.add(name.to_lowercase(), || name.clone());
            }
        }
    }

    /// The name that is in most games, unless another is in as many.
    pub fn likeliest(&self) -> Option<String> {
        match self.0.ranked()[..] {
            [first, second, ..] if first.count == second.count => None,
            [first, ..] => Some(first.value.clone()),
            [] => None,
        }
    }

    /// The `count` names that are in most games. Of equals, the one that came first leads.
    pub fn commonest(&self, count: usize) -> Vec<String> {
        self.0.ranked().into_iter().take(count).map(|it| it.value.clone()).collect()
    }
}
