//! The choice between the two evaluations.

/// What evaluates positions in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evaluator {
    /// The neural network.
    Nnue,
    /// The hand-crafted evaluation, which is the sum of a [`Breakdown`](crate::Breakdown).
    Hce,
}
