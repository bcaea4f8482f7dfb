//! What to say of a plan. A fact that was told with the earlier plan is not told again.

use super::point::{Excerpt, Point};
use crate::detect::Findings;
use crate::detect::plan::{Planning, Route, Upset};
use crate::facts::PlanFact;

pub struct PlanPoints {
    pub change: Option<Point>,
    pub survey: Vec<Point>,
    pub plan: Point,
    pub replies: Vec<Point>,
}

pub fn points(planning: &Planning, findings: &Findings) -> PlanPoints {
    let news = planning.survey.iter().filter(|it| !planning.known.contains(&it.fact));
    PlanPoints {
        change: planning.upset.as_ref().map(|upset| change(upset, findings)),
        survey: news.map(|it| Point::new(it.fact.clone()).marking(it.squares.clone())).collect(),
        plan: route(&planning.route),
        replies: planning.replies.iter().map(route).collect(),
    }
}

fn change(Upset { fact, mv }: &Upset, findings: &Findings) -> Point {
    let point = Point::new(fact.clone()).showing(*mv).marking(mv.map(|mv| mv.landing()));
    match (fact, &findings.faced) {
        (PlanFact::PlanYieldsToThreat { .. }, Some(threat)) => point.threatened(0, threat),
        _ => point,
    }
}

fn route(Route { fact, line, moves, plies }: &Route) -> Point {
    let excerpt = Some(Excerpt { line: line.clone(), ply: 0, plies: *plies });
    let point = Point { excerpt, ..Point::new(fact.clone()) };
    let structure = match fact {
        PlanFact::StrategicPlan { strategy, .. } => strategy.squares(),
        _ => Vec::new(),
    };
    point
        .showing(moves.iter().copied())
        .marking(structure)
        .marking(moves.iter().map(|mv| mv.landing()))
}
