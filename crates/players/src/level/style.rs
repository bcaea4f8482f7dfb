//! How much a player of each rating calculates.
//!
//! The model spreads its doubt over moves that no person would play, and knows only a few half-moves
//! of tactics. So moves that are drawn from it make longer games than people's, with more blunders.
//! These numbers make up the difference, and `kibitzer-train human levels` shows how well.

/// How a player chooses among the moves that occur to it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Style {
    /// The rating at which the model is asked.
    pub rating: u16,
    /// How many times a move is drawn from the model. The same one may come up again.
    pub samples: u32,
    /// The part of those that goes by the squares of the probabilities, and so favours likely moves.
    pub focus: f64,
    /// About how many positions it searches to compare those moves.
    pub nodes: u64,
    /// Each point of winning chances that a move loses makes it less likely by this exponent.
    pub care: f64,
    /// How often, in a won ending, it knows the right way at once.
    pub technique: f64,
}

const fn style(
    rating: u16,
    samples: u32,
    focus: f64,
    nodes: u64,
    care: f64,
    technique: f64,
) -> Style {
    Style { rating, samples, focus, nodes, care, technique }
}

const STYLES: [Style; 6] = [
    style(600, 3, 0.15, 300, 0.003, 0.0),
    style(1000, 4, 0.3, 1000, 0.008, 0.1),
    style(1500, 6, 0.35, 3000, 0.03, 0.3),
    style(2000, 8, 0.4, 10_000, 0.075, 0.5),
    style(2400, 13, 0.5, 32_000, 0.35, 0.7),
    style(2800, 40, 0.0, 300_000, 1.0, 1.0),
];

impl Style {
    /// That of people with this rating on lichess.
    pub fn of(rating: u16) -> Self {
        let rating = rating.clamp(STYLES[0].rating, STYLES[STYLES.len() - 1].rating);
        let above = STYLES.partition_point(|it| it.rating < rating).max(1);
        let (low, high) = (STYLES[above - 1], STYLES[above]);
        let part = f64::from(rating - low.rating) / f64::from(high.rating - low.rating);
        let between = |low: f64, high: f64| low + (high - low) * part;
        Self {
            rating,
            samples: between(low.samples.into(), high.samples.into()) as u32,
            focus: between(low.focus, high.focus),
            nodes: between(low.nodes as f64, high.nodes as f64) as u64,
            care: between(low.care, high.care),
            technique: between(low.technique, high.technique),
        }
    }
}
