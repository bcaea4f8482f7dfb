//! The reasoning in one symbolic line.

use super::story::Point;
use crate::statement::Topic;

/// `control(centre) ∧ develop(Nf3) → prepare(O-O)`
pub fn logic(
    points: &[Point],
    flaws: &[Point],
    cost: Option<&Point>,
    better: Option<&Point>,
) -> String {
    let is_outcome = |point: &&Point| {
        ["prepare", "threaten"].iter().any(|it| point.phrase.symbol.starts_with(it))
    };
    let symbols = |points: Vec<&Point>| {
        Vec::from_iter(points.iter().map(|point| point.phrase.symbol.as_str())).join(" ∧ ")
    };
    let (mut outcomes, mut premises): (Vec<_>, Vec<_>) = points.iter().partition(is_outcome);
    // A tactic's symbol ends in its own outcome.
    premises.sort_by_key(|point| point.phrase.kind == Topic::Tactic);
    premises.splice(0..0, flaws.iter().filter(|_| cost.is_some()));
    if cost.is_some() {
        premises.append(&mut outcomes);
    }
    outcomes.extend(cost);
    let parts = [symbols(premises), symbols(outcomes)];
    let chain = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" → ");
    let chain = if chain.is_empty() { "keep(position)".into() } else { chain };
    better.map_or(chain.clone(), |better| format!("{chain} ∴ {}", better.phrase.symbol))
}
