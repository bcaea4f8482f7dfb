//! What people play, by the model of human moves.

use serde::{Deserialize, Serialize};

use super::NotatedMove;

/// A part of the players who have some rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Share {
    /// How many in a thousand.
    pub per_mille: u16,
    /// On lichess's scale.
    pub rating: u16,
    /// Whether that is the rating of the learner who asks.
    pub is_learners: bool,
}

/// How players of some rating treat the position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Habit {
    /// This `share` plays the `move`.
    PlayedBy { r#move: NotatedMove, share: Share },
    /// This `share` plays the `move`, which is clearly better than the other likely ones.
    FoundBy { r#move: NotatedMove, share: Share },
    /// This `share` plays a move that is no fault, or loses less than half as much as the fault.
    AvoidedBy { share: Share },
    /// The `move` is about as good as the `best`, and this much larger `share` plays it.
    EasierMove { r#move: NotatedMove, best: NotatedMove, share: Share },
    /// The `move` is a capture that fails. A `share` is given unless hardly anybody plays it.
    TemptingCapture { r#move: NotatedMove, share: Option<Share> },
    /// The `move` is no capture and is punished, yet this `share` plays it.
    CommonTrap { r#move: NotatedMove, share: Share },
}
