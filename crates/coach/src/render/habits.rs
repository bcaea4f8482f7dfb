//! The sentences about what people play.

use super::message::{Message, say};
use crate::facts::{Habit, Share};
use crate::select::Frame;

/// The fractions that a share is told as: so many players in so many.
const FRACTIONS: [(u16, u16); 14] = [
    (1, 100),
    (1, 50),
    (1, 20),
    (1, 10),
    (1, 7),
    (1, 5),
    (1, 4),
    (1, 3),
    (2, 5),
    (1, 2),
    (3, 5),
    (2, 3),
    (4, 5),
    (9, 10),
];
/// Below the first of these shares hardly anybody plays a move, and from the second nearly everybody.
const EXTREMES_PER_MILLE: (u16, u16) = (7, 950);
/// A rating is told to the nearest multiple of this.
const RATING_STEP: u16 = 50;

pub fn habit(fact: &Habit, frame: &Frame) -> String {
    use Habit::*;
    let message = match fact {
        PlayedBy { share, .. } if *frame == Frame::Hinted => of(say("habit-plays-this"), share),
        FoundBy { share, .. } if *frame == Frame::Hinted => of(say("habit-finds-this"), share),
        PlayedBy { r#move, share } => of(say("habit-plays"), share).mv("move", r#move),
        FoundBy { r#move, share } => of(say("habit-finds"), share).mv("move", r#move),
        AvoidedBy { share } => of(say("habit-avoids"), share),
        EasierMove { r#move, best, share } => {
            of(say("habit-easier"), share).mv("move", r#move).mv("best", best)
        }
        TemptingCapture { r#move, share: Some(share) } => {
            of(say("habit-capture"), share).mv("move", r#move)
        }
        TemptingCapture { r#move, .. } => say("habit-rare-capture").mv("move", r#move),
        CommonTrap { r#move, share } => of(say("habit-trap"), share).mv("move", r#move),
    };
    message.text()
}

fn of(message: Message, share: &Share) -> Message {
    let distance = |(count, of): &(u16, u16)| (1000 * count / of).abs_diff(share.per_mille);
    let (extreme, (count, of)) = match share.per_mille {
        it if it < EXTREMES_PER_MILLE.0 => ("few", (1, 1)),
        it if it >= EXTREMES_PER_MILLE.1 => ("all", (1, 1)),
        _ => ("no", FRACTIONS.into_iter().min_by_key(distance).unwrap_or(FRACTIONS[0])),
    };
    let rating = share.rating.saturating_add(RATING_STEP / 2) / RATING_STEP * RATING_STEP;
    (message.with("extreme", extreme).with("count", usize::from(count)).with("of", usize::from(of)))
        .with("rating", rating.to_string())
        .key("own", share.is_learners)
}
