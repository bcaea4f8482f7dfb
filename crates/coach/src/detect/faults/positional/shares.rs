//! Where a fault's loss comes from, by small searches.

use crate::detect::contrast::Contrast;

/// Each is a part of the gap between the two moves, in centipawns.
pub struct Shares {
    /// What the move loses against the best of the remaining moves, or against doing nothing.
    pub harm: i32,
    /// What only the better move would have gained.
    pub miss: i32,
    /// What the opponent gains only by its reply.
    pub sting: i32,
}

impl Shares {
    /// The `sting` is only sought if the reply `has_idea`.
    pub fn of(contrast: &Contrast, has_idea: bool) -> Self {
        let Contrast { history, played, better, prober, .. } = *contrast;
        let above = |score: i32| (score - played.score()).clamp(0, contrast.gap());

        let mut others = contrast.position().legal_moves();
        others.retain(|mv| ![played.moves[0], better.moves[0]].contains(mv));
        let other = prober.best_among(history, &others).map(|line| above(line.score()));
        let passed = contrast.position().after_pass().and_then(|it| prober.best(&[it]));
        let idle = passed.map_or(0, |line| above(-line.score()));

        let sting = played.step(1).filter(|_| has_idea).and_then(|reply| {
            let mut others = reply.before.legal_moves();
            others.retain(|mv| *mv != reply.mv);
            let line = prober.best_among(&[history, &[*reply.before]].concat(), &others)?;
            Some(above(-line.score()))
        });
        // If other moves do as well as the better one, the fault is in the move itself or in its
        // reply, but it may also be that they share an idea which the move has not.
        let kept = other.unwrap_or(contrast.gap() / 2);
        // Two ways to take back, or two squares for one piece, differ in nothing but themselves.
        let [ours, theirs] = [played, better].map(|line| line.first());
        let is_choice = ours.origin() == theirs.origin()
            || ours.victim().is_some() && ours.victim() == theirs.victim();
        Self {
            harm: if is_choice { contrast.gap() } else { (kept + idle).min(contrast.gap()) },
            miss: (contrast.gap() - kept).max((contrast.gap() - idle) / 2),
            sting: sting.unwrap_or(0),
        }
    }
}
