//! Finding out why a written move is refused. It runs only once the move has failed to resolve.

mod attempt;
mod castling;
mod choice;

pub(crate) use choice::{explain, unreadable};

use kibitzer_locales::sentences;

use crate::messages::{AllOf, Hint, MoveProblem, PieceName};
use crate::{Bitboard, Position, Refusal, RefusalCode};

/// A refusal before it has words.
pub(crate) struct Diagnosis {
    problem: MoveProblem,
    hints: Vec<Hint>,
    /// The rest of the refusal, whose message is still empty.
    details: Refusal,
}

impl Diagnosis {
    fn new(code: RefusalCode, problem: MoveProblem) -> Self {
        Self { problem, hints: Vec::new(), details: Refusal::new(code, "") }
    }

    fn code(&self) -> RefusalCode {
        self.details.code
    }

    fn with_squares(self, squares: impl Into<Bitboard>) -> Self {
        Self { details: self.details.with_squares(squares.into()), ..self }
    }

    fn with_article(self, article: &'static str) -> Self {
        Self { details: self.details.with_article(article), ..self }
    }

    fn with_candidates(mut self, candidates: Vec<String>) -> Self {
        self.details.candidates = candidates;
        self
    }

    fn with_hint(mut self, hint: Option<Hint>) -> Self {
        self.hints.extend(hint);
        self
    }
}

impl From<Diagnosis> for Refusal {
    fn from(Diagnosis { problem, hints, details }: Diagnosis) -> Self {
        let hints = hints.iter().map(Hint::to_string);
        Self { message: sentences([problem.to_string()].into_iter().chain(hints)), ..details }
    }
}

/// The pieces on these squares, as the side to move hears of them.
fn pieces_on(position: &Position, squares: Bitboard) -> AllOf<PieceName> {
    let named = squares.into_iter().filter_map(|square| {
        let role = position.board().role_at(square)?;
        Some(match position.ours().contains(square) {
            true => PieceName::Own { role, square },
            false => PieceName::Enemy { role, square },
        })
    });
    AllOf(named.collect())
}
