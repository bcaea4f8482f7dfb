//! What a move gives up.

mod king;
mod pawns;
mod pieces;
mod remedy;
#[cfg(test)]
mod tests;
mod time;
mod trades;

use super::merits::Subject;
use crate::facts::Weakness;

/// What even a sound move may give up, and its player should look after. The gravest comes first.
pub fn weaknesses(subject: &Subject) -> Vec<Weakness> {
    let (step, stays) = (subject.step, !subject.is_taken());
    let found = [
        king::back_rank(step),
        king::shelter(step),
        king::castling_right(step),
        pieces::loose(step).filter(|_| stays),
        pawns::overextended(step).filter(|_| stays),
        pawns::structure(subject),
        pawns::hole(subject),
        pieces::shuts_in(step),
        time::early_queen(step),
        trades::bishop_pair(subject).filter(|_| step.victim().is_some()),
    ];
    found.into_iter().flatten().collect()
}

/// Those, and what is only wrong with a move if the search finds fault with it.
pub fn drawbacks(subject: &Subject) -> Vec<Weakness> {
    let parts = [king::errors, pawns::errors, pieces::errors, time::errors, trades::errors];
    let errors = parts.into_iter().flat_map(|errors| errors(subject)).flatten();
    weaknesses(subject).into_iter().chain(errors).collect()
}
