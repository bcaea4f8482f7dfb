//! What the templates of insights, worksheets and tournaments share.

use kibitzer_rules::{Color, Square, Start};
use minijinja::{Environment, Error, ErrorKind, Value, context};
use serde::Serialize;

/// A position as the side to move sees it. Lengths are in squares.
#[derive(Serialize)]
struct Diagram {
    is_flipped: bool,
    pieces: Vec<(String, [u8; 2])>,
    arrows: Vec<Option<[[u8; 2]; 2]>>,
}

/// For the templates. It has an arrow for each of `moves` that is a move.
fn diagram(fen: &str, chess960: Option<bool>, moves: Vec<Option<String>>) -> Result<Value, Error> {
    let start = Start::from_fen(fen, chess960 == Some(true));
    let start =
        start.map_err(|error| Error::new(ErrorKind::InvalidOperation, error.to_string()))?;
    let (position, is_flipped) = (start.position(), start.position().turn() == Color::Black);
    let cell = |square: Square| match [square.file() as u8, square.rank() as u8] {
        [file, rank] if is_flipped => [7 - file, rank],
        [file, rank] => [file, 7 - rank],
    };
    let pieces = position.board().iter().map(|(square, piece)| {
        let color = if piece.color == Color::White { 'w' } else { 'b' };
        (format!("{color}{}", piece.role.to_char().to_ascii_lowercase()), cell(square))
    });
    let arrow = |uci: Option<String>| {
        position.parse_move(&uci?).ok().map(|mv| [mv.from(), mv.landing()].map(cell))
    };
    let arrows = moves.into_iter().map(arrow).collect();
    Ok(Value::from_serialize(Diagram { is_flipped, pieces: pieces.collect(), arrows }))
}

/// The templates escape every value, so a name stays text.
pub fn render(template: &str, style: &str, values: Value) -> anyhow::Result<String> {
    let mut environment = Environment::new();
    environment.add_function("say", super::say);
    environment.add_function("diagram", diagram);
    environment.add_filter("decimal", decimal);
    environment.add_filter("dollars", kibitzer_arena::dollars);
    environment.add_filter("json", |value: Value| serde_json::json!(value).to_string());
    environment.add_template("parts.html", include_str!("parts.html"))?;
    let values = context! { style, pieces => super::PIECES, ..values };
    Ok(environment.render_named_str("page.html", template, values)?)
}

fn decimal(value: f64, places: usize) -> String {
    kibitzer_locales::number(format_args!("{value:.places$}"))
}
