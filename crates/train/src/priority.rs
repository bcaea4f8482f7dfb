//! Fitting the weights of the coach's priority to the moves that strong players chose.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use kibitzer_coach::Features;
use kibitzer_rules::pgn::{Reader, Record};
use rayon::prelude::*;

type Terms = [f64; 9];

/// The place of king safety among the terms. No other weighs more than this part of it.
const KING_SAFETY: usize = 1;
const MOST_OF_KING_SAFETY: f64 = 0.9;
const STEPS: usize = 600;
const RATE: f64 = 4.0;
/// Every so many plies is taken. It is odd, so that both sides are.
const STRIDE: usize = 9;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Games of strong players. Every second one is kept back to test the fit
    pgn: PathBuf,
}

/// The terms of each legal move, with those of the one that was played first.
struct Decision(Vec<Terms>);

pub fn run(args: &Args) -> anyhow::Result<()> {
    let file =
        File::open(&args.pgn).with_context(|| format!("{} cannot be read", args.pgn.display()))?;
    let games = Reader::new(file).collect::<Result<Vec<_>, _>>()?;
    let [fitted, kept_back] = [0, 1].map(|first| -> Vec<_> {
        games.par_iter().skip(first).step_by(2).flat_map_iter(decisions).collect()
    });
    ensure!(!fitted.is_empty() && !kept_back.is_empty(), "that is too few games");

    let weights = fit(&fitted);
    let sum: f64 = weights.iter().sum();
    println!("weights {:.3?}", weights.map(|weight| weight / sum));
    println!(
        "on {} positions kept back, the move played is first, and in the first five:",
        kept_back.len()
    );
    for (name, weights) in [("fitted", weights), ("in use", Features::WEIGHTS), ("equal", [1.0; 9])]
    {
        let [first, five] = [1, 5].map(|places| 100.0 * hit_rate(&kept_back, &weights, places));
        println!("{name:>8} {first:.1}% {five:.1}%");
    }
    Ok(())
}

fn decisions(game: &Record) -> Vec<Decision> {
    let sampled = game.turns().skip(STRIDE - 1).step_by(STRIDE).filter_map(|(position, node)| {
        let played = node.mv()?;
        let mut moves = position.legal_moves();
        moves.sort_by_key(|&mv| mv != played);
        Some(Decision(moves.iter().map(|&mv| Features::of(&position, mv).terms()).collect()))
    });
    sampled.collect()
}

fn score(terms: &Terms, weights: &Terms) -> f64 {
    terms.iter().zip(weights).map(|(term, weight)| term * weight).sum()
}

/// A tie counts against the move that was played.
fn hit_rate(decisions: &[Decision], weights: &Terms, places: usize) -> f64 {
    let is_hit = |Decision(moves): &&Decision| {
        let played = score(&moves[0], weights);
        moves.iter().filter(|terms| score(terms, weights) >= played).count() <= places
    };
    decisions.iter().filter(is_hit).count() as f64 / decisions.len() as f64
}

/// Gradient ascent on the likelihood of the moves played, under a softmax of their priorities.
fn fit(decisions: &[Decision]) -> Terms {
    let mut weights = [1.0; 9];
    for _ in 0..STEPS {
        let slopes: Vec<Terms> = decisions.par_iter().map(|it| slope(it, &weights)).collect();
        for (place, weight) in weights.iter_mut().enumerate() {
            let sum: f64 = slopes.iter().map(|slope| slope[place]).sum();
            *weight = (*weight + RATE * sum / decisions.len() as f64).max(0.0);
        }
        weights = with_king_safety_first(weights);
    }
    weights
}

fn slope(Decision(moves): &Decision, weights: &Terms) -> Terms {
    let odds = Vec::from_iter(moves.iter().map(|terms| score(terms, weights).exp()));
    let all: f64 = odds.iter().sum();
    std::array::from_fn(|place| {
        let expected: f64 = moves.iter().zip(&odds).map(|(terms, odds)| terms[place] * odds).sum();
        moves[0][place] - expected / all
    })
}

/// The nearest weights in which king safety leads: it rises, as those above the cap fall.
fn with_king_safety_first(mut weights: Terms) -> Terms {
    let own = std::mem::take(&mut weights[KING_SAFETY]);
    let mut others = weights;
    others.sort_by(|a, b| b.total_cmp(a));
    let (mut pull, mut mass) = (own, 1.0);
    for other in others {
        if other > MOST_OF_KING_SAFETY * pull / mass {
            pull += MOST_OF_KING_SAFETY * other;
            mass += MOST_OF_KING_SAFETY.powi(2);
        }
    }
    weights = weights.map(|weight| weight.min(MOST_OF_KING_SAFETY * pull / mass));
    weights[KING_SAFETY] = pull / mass;
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_what_the_players_go_by_and_keeps_king_safety_first() {
        let mut dice = fastrand::Rng::with_seed(1);
        let decisions = Vec::from_iter((0..60).map(|_| {
            let mut moves: Vec<Terms> =
                (0..6).map(|_| std::array::from_fn(|_| dice.f64())).collect();
            moves.sort_by(|a, b| {
                (b[4] + b[KING_SAFETY] / 2.0).total_cmp(&(a[4] + a[KING_SAFETY] / 2.0))
            });
            Decision(moves)
        }));
        let weights = fit(&decisions);
        assert!(
            (weights[4] - MOST_OF_KING_SAFETY * weights[KING_SAFETY]).abs() < 1e-9,
            "{weights:?}"
        );
        assert!(
            hit_rate(&decisions, &weights, 1) > 0.7 && hit_rate(&decisions, &[1.0; 9], 1) < 0.5
        );
    }
}
