//! Counting a game's errors as the coach's review does, but without the cost of its explanations.

use kibitzer_coach::{Judgement, accuracy};
use kibitzer_engine::{Engine, Eval, Limits, Query};
use kibitzer_players::winning_chances;
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{Color, Openings, Outcome, Position, Role};

/// An ending counts as won after two turns with this lead, against no more than a minor piece.
const WON_LEAD_POINTS: u32 = 5;
/// A game is open while each side has this many percent of the winning chances.
const OPEN_CHANCES: f64 = 15.0;

pub const COLUMNS: &str = " games  half-moves      blunders      accuracy  lost a move  drawn  in book  \
                           castled  won endings  resignations lost";

/// Of one game.
pub struct Sample {
    /// Means of the two sides.
    blunders: f64,
    accuracy: f64,
    /// The winning chances that each move lost while the game was open. Unlike the two above, their
    /// mean does not depend on how long a lost game is played on.
    losses: Vec<f64>,
    /// The half-moves up to the last position that is in the book of openings.
    book_plies: usize,
    /// If a side reached a won ending, whether it won.
    converted: Option<bool>,
    /// If a side would have resigned, whether it went on to lose.
    lost_anyway: Option<bool>,
    pub record: Record,
}

impl Sample {
    pub fn new(record: Record, would_resign: Option<Color>, limits: Limits) -> Self {
        let (positions, scores) = (record.positions(), scores(&record, limits));
        let winner = record.result().and_then(|result| result.winner());
        let ahead = positions.windows(4).find_map(|turns| {
            Color::ALL.into_iter().find(|&color| turns.iter().all(|it| is_won_ending(it, color)))
        });
        let judgements = scores.iter().map(|&(mover, best, own)| Judgement::of(best, own, mover));
        let losses = scores.iter().filter_map(|&(mover, best, own)| {
            let [before, after] = [best, own].map(|eval| winning_chances(eval, mover));
            (OPEN_CHANCES..=100.0 - OPEN_CHANCES).contains(&before).then_some(before - after)
        });
        let (accuracy, book) = (accuracy(&scores), Openings::built_in());
        Self {
            blunders: judgements.filter(|&it| it == Judgement::Blunder).count() as f64 / 2.0,
            accuracy: Color::ALL.iter().filter_map(|&it| accuracy[it]).sum::<f64>() / 2.0,
            losses: losses.collect(),
            book_plies: positions.iter().rposition(|it| book.entry(it).is_some()).unwrap_or(0),
            converted: ahead.map(|color| winner == Some(color)),
            lost_anyway: would_resign.map(|color| winner == Some(!color)),
            record,
        }
    }
}

/// Each move's mover, best score and own score. A move's own is the best score after it.
fn scores(record: &Record, limits: Limits) -> Vec<(Color, Eval, Eval)> {
    let (positions, mut engine) = (record.positions(), Engine::new(|| 0));
    let mut best_but = |ply: usize, played| {
        let mut moves = positions[ply].legal_moves();
        moves.retain(|mv| Some(*mv) != played);
        let mut query = Query::new(&positions[..=ply], limits);
        // Computing tables would take longer than all the rest.
        (query.root_moves, query.tables) = (&moves, false);
        let found = (!moves.is_empty()).then(|| engine.search(query, &mut |_| {}))?;
        found.analysis.lines.first().map(|line| line.eval)
    };
    let mut later = match Outcome::on_the_board(&positions).map(|it| it.result.winner()) {
        Some(Some(winner)) => Eval::Mate { winner, moves: 0 },
        Some(None) => Eval::Centipawns(0),
        None => best_but(positions.len() - 1, None).unwrap_or(Eval::Centipawns(0)),
    };
    let moves = Vec::from_iter(record.mainline().map(|node| node.mv()));
    let mut scores = Vec::from_iter(moves.iter().enumerate().rev().map(|(ply, &played)| {
        let mover = positions[ply].turn();
        let own = match later {
            Eval::Mate { winner, moves } if winner == mover => {
                Eval::Mate { winner, moves: moves.saturating_add(1) }
            }
            eval => eval,
        };
        let is_better = |rival: &Eval| rival.centipawns_for(mover) > own.centipawns_for(mover);
        later = best_but(ply, played).filter(is_better).unwrap_or(own);
        (mover, later, own)
    }));
    scores.reverse();
    scores
}

fn is_won_ending(position: &Position, color: Color) -> bool {
    let board = position.board();
    board.points(!color) - board.pieces(!color, Role::Pawn).len() <= Role::Knight.points().into()
        && board.points(color) >= board.points(!color) + WON_LEAD_POINTS
}

/// The means under [`COLUMNS`], with their 95% intervals.
pub fn figures(samples: &[Sample]) -> String {
    let count = samples.len() as f64;
    if samples.is_empty() {
        return format!("{count:>6}");
    }
    let mean = |of: &dyn Fn(&Sample) -> f64| samples.iter().map(of).sum::<f64>() / count;
    let with_margin = |of: fn(&Sample) -> f64| {
        let middle = mean(&of);
        let margin = 1.96 * (mean(&|it| (of(it) - middle).powi(2)) / count).sqrt();
        format!("{middle:>6.2} ± {margin:<4.2}")
    };
    let castlings = |it: &Sample| {
        it.record.mainline().filter_map(|node| node.mv()?.castling_side()).count() as f64
    };
    let how_many = |of: fn(&Sample) -> Option<bool>| {
        let cases = Vec::from_iter(samples.iter().filter_map(of));
        format!("{} of {}", cases.iter().filter(|&&it| it).count(), cases.len())
    };
    format!(
        "{count:>6} {:>11.0} {} {} {:>12.2} {:>5.0}% {:>8.1} {:>7.0}% {:>12} {:>18}",
        mean(&|it| it.record.mainline().count() as f64),
        with_margin(|it| it.blunders),
        with_margin(|it| it.accuracy),
        mean(&|it| it.losses.iter().sum()) / mean(&|it| it.losses.len() as f64),
        100.0 * mean(&|it| it.record.result().and_then(|it| it.winner()).is_none().into()),
        mean(&|it| it.book_plies as f64),
        50.0 * mean(&castlings),
        how_many(|it| it.converted),
        how_many(|it| it.lost_anyway),
    )
}

#[cfg(test)]
mod tests {
    use kibitzer_coach::Coach;
    use kibitzer_rules::pgn::Reader;

    use super::*;

    #[test]
    fn it_counts_as_the_review_does() {
        let pgn = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3 a6 5. Qxf7# 1-0";
        let record = Reader::new(pgn.as_bytes()).next().unwrap().unwrap();
        let limits = Limits::default().nodes(20_000);
        let review = Coach::default().review(&record, limits, |_, _| {});
        let accuracy = (review.accuracy.white.unwrap() + review.accuracy.black.unwrap()) / 2.0;
        let errors = Sample::new(record, None, limits);
        assert_eq!(errors.blunders, 1.5);
        assert!((errors.accuracy - accuracy).abs() < 3.0, "{} {accuracy}", errors.accuracy);
    }
}
