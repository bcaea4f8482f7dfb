//! Why a reply gives no action, in the words that the model is told.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unread {
    #[error("The reply was cut off before it gave a move. Be brief.")]
    CutOff,
    #[error("The reply marks no move as its choice.")]
    Unmarked,
    #[error("The reply gives several moves, and does not choose one.")]
    Several,
    /// What is marked is no move, in the rules' words.
    #[error("{0}")]
    NoMove(String),
}

impl Unread {
    pub fn code(&self) -> &'static str {
        match self {
            Self::CutOff => "cut_off",
            Self::Unmarked => "unmarked",
            Self::Several => "several_moves",
            Self::NoMove(_) => "not_a_move",
        }
    }
}
