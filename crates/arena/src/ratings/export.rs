//! Standings for a terminal and for a spreadsheet.

use std::{fmt, io};

use kibitzer_locales::{REPORTS, message, number};
use unicode_width::UnicodeWidthStr;

use super::puzzles::{PuzzleScore, Rating};
use super::{Standing, Standings, Unrated};

type Column = (&'static str, fn(&Standing) -> String);

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

const CSV_COLUMNS: [Column; 33] = [
    ("name", |it| as_text(&it.name)),
    ("level", |it| cell(it.level)),
    ("legal_moves_shown", |it| it.aids.legal_moves.to_string()),
    ("retries", |it| it.aids.retries.to_string()),
    ("coach", |it| it.aids.coach.to_string()),
    ("rating", |it| cell(it.rating)),
    ("low", |it| cell(it.low)),
    ("high", |it| cell(it.high)),
    ("anchored", |it| it.anchored.to_string()),
    ("games", |it| it.games.to_string()),
    ("rated_games", |it| it.rated_games.to_string()),
    ("wins", |it| it.wins.to_string()),
    ("draws", |it| it.draws.to_string()),
    ("losses", |it| it.losses.to_string()),
    ("forfeits", |it| it.forfeits.to_string()),
    ("illegal_moves", |it| it.illegal_moves.values().sum::<u32>().to_string()),
    ("illegal_moves_by_code", Standing::illegal_by_code),
    ("accuracy", |it| cell(it.accuracy)),
    ("replies", |it| it.replies.to_string()),
    ("prompt_tokens", |it| it.prompt_tokens.to_string()),
    ("completion_tokens", |it| it.completion_tokens.to_string()),
    ("mean_latency_ms", |it| cell(it.mean_latency_ms)),
    ("format_failures", |it| it.format_failures.to_string()),
    ("repeated_games", |it| it.repeated_games.to_string()),
    ("version", |it| cell(it.version.as_ref())),
    ("reasoning_tokens", |it| it.reasoning_tokens.to_string()),
    ("cached_tokens", |it| it.cached_tokens.to_string()),
    ("cost", |it| cell(it.cost)),
    ("attempted", |it| cell(it.puzzles.as_ref().map(|it| it.attempted))),
    ("solved", |it| cell(it.puzzles.as_ref().map(|it| it.solved))),
    ("puzzle_rating", |it| cell(it.puzzle_rating().map(|it| it.rating))),
    ("puzzle_low", |it| cell(it.puzzle_rating().map(|it| it.low))),
    ("puzzle_high", |it| cell(it.puzzle_rating().map(|it| it.high))),
];

/// After the name, each set to the right. The first of a pair is the key of its title.
const TEXT_COLUMNS: [Column; 7] = [
    ("rating", |it| cell(it.rating) + if it.anchored || it.rating.is_none() { "" } else { "*" }),
    ("interval", Standing::interval),
    ("games", |it| it.games.to_string()),
    ("won", |it| it.wins.to_string()),
    ("drawn", |it| it.draws.to_string()),
    ("lost", |it| it.losses.to_string()),
    ("accuracy", |it| cell(it.accuracy.map(|percent| number(format_args!("{percent:.1}%"))))),
];

/// An amount of money to the cent, or to three figures where that is finer.
pub fn dollars(amount: f64) -> String {
    let decimals = if amount > 0.0 { (2.0 - amount.log10().floor()).clamp(2.0, 9.0) } else { 2.0 };
    let figures = format!("{amount:.*}", decimals as usize);
    let (cents, finer) = figures.split_at(figures.len() + 2 - decimals as usize);
    format!("${}{}", number(cents), finer.trim_end_matches('0'))
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
fn as_text(name: &str) -> String {
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{name}") } else { name.into() }
}

impl Standings {
    pub(crate) fn write_csv(&self, file: impl io::Write) -> io::Result<()> {
        let mut file = csv::Writer::from_writer(file);
        file.write_record(CSV_COLUMNS.map(|(title, _)| title))?;
        for player in &self.players {
            file.write_record(CSV_COLUMNS.map(|(_, value)| value(player)))?;
        }
        file.flush()
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names =
            self.players.iter().flat_map(|it| [it.name.width() + 2, it.aids.in_words().width()]);
        let width = names.max().unwrap_or(0);
        let is_puzzles_only = self.games == 0 && self.players.iter().any(|it| it.puzzles.is_some());
        let title = |&(column, _): &Column| message!(REPORTS, "standings-column", column);
        let row = |name: &str, value: &dyn Fn(&Column) -> String| {
            let cells = TEXT_COLUMNS.map(|it| format!("  {:>1$}", value(&it), title(&it).width()));
            let cells = if is_puzzles_only { &[] } else { &cells[..] };
            let row = format!("{name}{}{}", " ".repeat(width - name.width()), cells.concat());
            row.trim_end().to_owned()
        };
        let mut lines = Vec::new();
        for group in self.players.chunk_by(|a, b| a.aids == b.aids) {
            lines.push(row(&group[0].aids.in_words(), &title));
            for player in group {
                lines.push(row(&format!("  {}", player.name), &|(_, value)| value(player)));
                lines.extend(player.notes().map(|note| format!("      {note}")));
            }
            lines.push(String::new());
        }
        if self.players.iter().any(|it| it.rating.is_some() && !it.anchored) {
            lines.push(message!(REPORTS, "standings-unanchored"));
        }
        let (games, ladder) = (self.games, self.ladder_version);
        lines.extend(
            (!is_puzzles_only).then(|| message!(REPORTS, "standings-total", games, ladder)),
        );
        f.write_str(lines.join("\n").trim_end())
    }
}

impl Standing {
    fn puzzle_rating(&self) -> Option<Rating> {
        self.puzzles.as_ref()?.puzzle_rating
    }

    fn interval(&self) -> String {
        match (self.fixed, self.low.zip(self.high)) {
            (true, _) => message!(REPORTS, "standings-anchor"),
            (false, ends) => {
                cell(ends.map(|(low, high)| message!(REPORTS, "standings-interval", low, high)))
            }
        }
    }

    fn illegal_by_code(&self) -> String {
        let counts = self.illegal_moves.iter().map(|(code, count)| format!("{code} {count}"));
        Vec::from_iter(counts).join(", ")
    }

    fn notes(&self) -> impl Iterator<Item = String> {
        let Self { replies, prompt_tokens: read, completion_tokens: written, .. } = *self;
        let is_fitted = !self.fixed && self.rating.is_some();
        let is_swept = is_fitted && self.games == self.wins.max(self.losses);
        let repeated = self.repeated_games;
        let bound = if self.wins > 0 { "higher" } else { "lower" };
        let notes = [
            is_swept.then(|| message!(REPORTS, "standings-swept", bound)),
            (is_fitted && repeated > 0)
                .then(|| message!(REPORTS, "standings-repeated", count = repeated)),
            (self.forfeits > 0)
                .then(|| message!(REPORTS, "standings-forfeits", count = self.forfeits)),
            (!self.illegal_moves.is_empty())
                .then(|| message!(REPORTS, "standings-illegal", codes = self.illegal_by_code())),
            (self.format_failures > 0)
                .then(|| message!(REPORTS, "standings-unmarked", count = self.format_failures)),
            self.mean_latency_ms
                .map(|ms| message!(REPORTS, "standings-replies", replies, ms, read, written)),
            self.cost.map(|cost| message!(REPORTS, "standings-cost", cost = dollars(cost))),
        ];
        let unrated = self.unrated_games.iter().filter(|_| !self.fixed);
        let unrated = unrated.map(|(cause, games)| {
            let cause = match cause {
                Unrated::Terms => "terms",
                Unrated::NoMove => "no-move",
                Unrated::UnfairStart => "unfair-start",
            };
            message!(REPORTS, "standings-unrated", cause, count = *games)
        });
        self.puzzles
            .iter()
            .flat_map(PuzzleScore::notes)
            .chain(unrated)
            .chain(notes.into_iter().flatten())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_amounts_keep_three_figures() {
        let shown = [0.0, 120.0, 8.456, 0.1, 0.012_19, 1e-5].map(dollars);
        assert_eq!(shown, ["$0.00", "$120.00", "$8.46", "$0.10", "$0.0122", "$0.00001"]);
    }
}
