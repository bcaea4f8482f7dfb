//! An exercise as a record of PGN, and from one. The rules read a line of EPD as such a record too.

use kibitzer_locales::{LEARN, message};
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{Letters, Move, Position, Refusal, Start};

use super::{Exercise, ExerciseKind};
use crate::words::invalid;

/// A longer line from a set position is a game.
const LONGEST_PLIES: usize = 21;

impl Exercise {
    /// Whether a record is a set position with a short solution, and no game that was played.
    pub fn is_in(record: &Record) -> bool {
        let start = record.start().position();
        let is_set =
            !start.repeats(Start::default().position()) && start.chess960_number().is_none();
        let has_clock = record.tag("TimeControl").is_some_and(|it| it.contains(char::is_numeric));
        record.tag("PuzzleId").is_some()
            || record.diagram().is_some()
            || is_set && !has_clock && record.mainline().count() <= LONGEST_PLIES
    }

    /// The solution is the main line, or else the EPD's `bm`, which is in `letters`.
    /// Its rating is 0 if the record has none.
    pub fn from_record(record: &Record, letters: Letters) -> Result<Self, Refusal> {
        if let Some(diagram) = record.diagram() {
            Start::from_unlabelled_fen(diagram.fen())?;
        }
        if !Self::is_in(record) {
            return Err(invalid(message!(LEARN, "learn-import-game")));
        }
        let position = record.start().position();
        let best = operand(record, "bm").unwrap_or_default();
        let best = words(&best)
            .map(|it| position.parse_move(&letters.read(it)?))
            .collect::<Result<Vec<_>, _>>()?;
        let mut solution = Vec::from_iter(record.mainline().map_while(|node| node.mv()));
        if solution.is_empty() {
            solution.extend(best.first());
        }
        let mut firsts = vec![
            *solution.first().ok_or_else(|| invalid(message!(LEARN, "learn-import-unsolved")))?,
        ];
        for mv in
            best.into_iter().chain(moves_in(position, record.tag("Accepted").unwrap_or_default())?)
        {
            if !firsts.contains(&mv) {
                firsts.push(mv);
            }
        }
        let mut exercise = Self::given(&[*position], &solution, &firsts)?;
        exercise.set_rating(record.tag("PuzzleRating").unwrap_or_default())?;
        exercise
            .themes
            .extend(record.tag("Themes").unwrap_or_default().split_whitespace().map(String::from));
        let played = moves_in(position, record.tag("Played").unwrap_or_default())?;
        exercise.played = played.first().map(|&mv| position.uci(mv));
        exercise.kind = match record.tag("Goal") {
            Some("win") => ExerciseKind::Win,
            Some("draw") => ExerciseKind::Draw,
            _ => ExerciseKind::Find,
        };
        // A bare number would be the id of one position in every file.
        let name = operand(record, "id").filter(|it| it.contains(char::is_alphabetic));
        exercise.id = record.tag("PuzzleId").map(String::from).or(name).unwrap_or(exercise.id);
        Ok(exercise)
    }

    /// The task is its first comment, the solution its main line, and each other accepted move a
    /// variation. [`from_record`](Self::from_record) reads it back, without the game it came from.
    pub fn to_record(&self) -> Result<Record, Refusal> {
        let (start, task) = (Start::from_fen(&self.fen, self.chess960)?, self.task()?);
        let (position, mut record) = (*start.position(), Record::new(start));
        let sans = |moves: &[String]| {
            let sans =
                moves_in(&position, &moves.join(" "))?.into_iter().map(|mv| position.san(mv));
            Ok::<_, Refusal>(Vec::from_iter(sans).join(" "))
        };
        let goal = match self.kind {
            ExerciseKind::Win => "win",
            ExerciseKind::Draw => "draw",
            ExerciseKind::Find | ExerciseKind::Refute => "",
        };
        for (name, value) in [
            ("Event", task.title),
            ("PuzzleId", self.id.clone()),
            ("PuzzleRating", self.rating.to_string()),
            ("Themes", self.themes.join(" ")),
            ("Accepted", sans(&self.accepted)?),
            ("Played", sans(self.played.as_slice())?),
            ("Goal", goal.into()),
        ] {
            if !value.is_empty() {
                record.set_tag(name, &value)?;
            }
        }
        let comment = kibitzer_locales::sentences([task.prompt].into_iter().chain(task.origin));
        let root = record.root().id();
        record.add_comment(root, &comment)?;
        let mut node = root;
        for mv in self.solution_moves()? {
            node = record.add_move(node, mv)?;
        }
        for mv in moves_in(&position, &self.accepted.join(" "))? {
            record.add_move(root, mv)?;
        }
        Ok(record)
    }
}

/// Each is a move in the same position.
fn moves_in(position: &Position, text: &str) -> Result<Vec<Move>, Refusal> {
    words(text).map(|it| position.parse_move(it)).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',']).filter(|it| !it.is_empty())
}

/// The reader keeps an EPD's operations as the comment before the first move.
fn operand(record: &Record, opcode: &str) -> Option<String> {
    let operations = record.root().comments().next()?.text();
    let mut is_quoted = false;
    let mut each = operations.split(|letter| {
        is_quoted ^= letter == '"';
        letter == ';' && !is_quoted
    });
    each.find_map(|operation| {
        let (found, operand) = operation.trim().split_once(char::is_whitespace)?;
        (found == opcode).then(|| operand.trim().trim_matches('"').into())
    })
}
