//! Reviews as one page of HTML, with no script and no other file.

pub mod page;
pub mod tournament;

use kibitzer_coach::{Explanation, Judgement, Review, Topic, winning_chances};
use kibitzer_locales::{Arg, REPORTS, message, number};
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{Color, Openings, Position, Square, opening_name};
use minijinja::value::Kwargs;
use minijinja::{Environment, Value, context};
use serde::Serialize;

use crate::coaching::numbered;

pub const STYLE: &str = include_str!("report.css");
pub const PIECES: &str = include_str!("pieces.svg");

const MOST_AVOIDABLE: usize = 5;

/// One game. Lengths on a board are in squares, and on the graph in moves and percent.
#[derive(Serialize)]
pub struct Section {
    sides: [Side; 2],
    details: Vec<String>,
    result: String,
    story: String,
    /// Places in `moves`.
    avoidable: Vec<usize>,
    moves: Vec<Entry>,
}

#[derive(Serialize)]
struct Side {
    name: String,
    accuracy: Option<String>,
    /// Inaccuracies, mistakes and blunders.
    faults: [usize; 3],
}

#[derive(Serialize)]
struct Entry {
    /// Such as `12... Nf6?!`.
    label: String,
    color: Color,
    judgement: Judgement,
    title: String,
    cause: Option<String>,
    is_book: bool,
    eval: String,
    whites_chances: f64,
    summary: String,
    diagram: Option<Diagram>,
}

/// For a move with a sign.
#[derive(Serialize)]
struct Diagram {
    fen: String,
    is_turning_point: bool,
    pieces: Vec<(String, [u8; 2])>,
    played: [[u8; 2]; 2],
    better: Option<[[u8; 2]; 2]>,
    /// Each sentence, and its line.
    reasons: Vec<(String, String)>,
}

impl Section {
    pub fn new(record: &Record, review: &Review) -> Self {
        let known = |tag| record.tag(tag).filter(|value| value.contains(char::is_alphanumeric));
        let side = |color: Color, tag| Side {
            name: known(tag).map_or_else(|| message!(REPORTS, "html-side", color), Into::into),
            accuracy: review.accuracy[color].map(|percent| number(format_args!("{percent:.1}"))),
            faults: [Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder].map(|fault| {
                review.moves.iter().filter(|it| it.color == color && it.judgement == fault).count()
            }),
        };
        let opening = || Openings::built_in().label(&record.positions());
        let result = record.result().map(|result| result.to_string());
        let before = record.turns().filter_map(|(position, node)| node.mv().map(|_| position));
        let moves = before.zip(&review.moves).enumerate().map(|(place, (position, it))| {
            Entry::new(&position, it, review.turning_points.contains(&place))
        });
        Self {
            sides: [side(Color::White, "White"), side(Color::Black, "Black")],
            details: ["Event", "Date"]
                .into_iter()
                .filter_map(known)
                .map(|it| it.replace(".??", ""))
                .chain(known("Opening").map(opening_name).or_else(opening))
                .collect(),
            result: known("Result").map(String::from).or(result).unwrap_or_default(),
            story: review.story_text(),
            avoidable: review.avoidable.iter().copied().take(MOST_AVOIDABLE).collect(),
            moves: moves.collect(),
        }
    }
}

impl Entry {
    fn new(position: &Position, it: &Explanation, is_turning_point: bool) -> Self {
        Self {
            label: numbered(position, &it.line[..1]) + it.judgement.sign(),
            color: it.color,
            judgement: it.judgement,
            title: it.judgement_text.clone(),
            cause: it.cause_text.clone(),
            is_book: it.book.is_some() && !it.is_fault,
            eval: it.eval.to_string(),
            whites_chances: (winning_chances(it.eval, Color::White) * 10.0).round() / 10.0,
            summary: it.summary.clone(),
            diagram: Diagram::new(position, it, is_turning_point),
        }
    }
}

impl Diagram {
    fn new(position: &Position, it: &Explanation, is_turning_point: bool) -> Option<Self> {
        if it.judgement.sign().is_empty() {
            return None;
        }
        let cell = |square: Square| [square.file() as u8, 7 - square.rank() as u8];
        let arrow =
            |uci| position.parse_move(uci).ok().map(|mv| [mv.from(), mv.landing()].map(cell));
        let pieces = position.board().iter().map(|(square, piece)| {
            let color = if piece.color == Color::White { 'w' } else { 'b' };
            (format!("{color}{}", piece.role.to_char().to_ascii_lowercase()), cell(square))
        });
        let is_main = |kind: Topic| kind.is_objection() || kind == Topic::Weakness;
        let reasons =
            it.reasons.iter().filter(|reason| is_main(reason.kind) || !it.judgement.is_fault());
        let habits = it.learner.iter().flat_map(|learner| &learner.statements);
        let reasons = reasons.chain(habits).map(|reason| {
            let line = if reason.line.len() > 2 { &reason.line[..] } else { &[] };
            (reason.text.clone(), numbered(position, line))
        });
        Some(Self {
            fen: it.fen.clone(),
            is_turning_point,
            pieces: pieces.collect(),
            played: arrow(&it.uci)?,
            better: arrow(&it.best.uci).filter(|_| it.best.uci != it.uci),
            reasons: reasons.collect(),
        })
    }
}

/// A message of the catalogue, for the template.
pub fn say(id: &str, named: Kwargs) -> Result<String, minijinja::Error> {
    let args = named.args().map(|name| {
        let value: Value = named.get(name)?;
        Ok((name, value.as_i64().map_or_else(|| value.to_string().into(), Arg::from)))
    });
    Ok(REPORTS.text(id, &args.collect::<Result<Vec<_>, minijinja::Error>>()?))
}

/// The template escapes every value, so a tag stays text.
pub fn render(games: &[Section]) -> anyhow::Result<String> {
    let values = context! { games, style => STYLE, pieces => PIECES };
    let mut environment = Environment::new();
    environment.add_function("say", say);
    Ok(environment.render_named_str("report.html", include_str!("report.html"), values)?)
}
