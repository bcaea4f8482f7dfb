//! The GUI's side of UCI: what to send to an engine, and what its lines mean.

use kibitzer_rules::Game;

pub use crate::options::{Declarations, Setting};

const MATE_CP: i64 = 30_000;

/// Send the text, then pass on the engine's lines until one completes the answer.
#[derive(Debug)]
pub struct Question<T> {
    pub text: String,
    /// The first word of the answer's last line.
    pub end: &'static str,
    pub answer: T,
    note: fn(&mut T, &str),
}

impl<T> Question<T> {
    /// Whether the answer is now complete.
    pub fn hear(&mut self, line: &str) -> bool {
        (self.note)(&mut self.answer, line);
        line.split_whitespace().next() == Some(self.end)
    }
}

/// A move, and the last that the engine said of its search.
#[derive(Debug, Default, PartialEq)]
pub struct Search {
    pub mv: String,
    /// For the side to move.
    pub centipawns: i64,
    pub nodes: i64,
    pub milliseconds: i64,
}

pub fn greeting(settings: &[Setting]) -> Question<Declarations<'_>> {
    let answer = Declarations::of(settings);
    Question { text: "uci".into(), end: "uciok", answer, note: Declarations::note }
}

/// Sends these `setoption` commands first.
pub fn new_game(commands: &[String]) -> Question<()> {
    let text =
        String::from_iter(commands.iter().map(|it| format!("{it}\n"))) + "ucinewgame\nisready";
    Question { text, end: "readyok", answer: (), note: |(), _| {} }
}

/// `limits` are the words after `go`.
pub fn search(game: &Game, limits: &str) -> Question<Search> {
    let start = game.start().position();
    let moves = String::from_iter(game.moves().iter().map(|it| format!(" {}", start.uci(it.mv))));
    let heading = if moves.is_empty() { "" } else { " moves" };
    let text = format!("position fen {}{heading}{moves}\ngo {limits}", start.fen());
    Question { text, end: "bestmove", answer: Search::default(), note: Search::note }
}

/// The limits of a game on a clock, from milliseconds.
pub fn clock_limits([white, black]: [u64; 2], increment: u64) -> String {
    format!("wtime {white} btime {black} winc {increment} binc {increment}")
}

impl Search {
    fn note(&mut self, line: &str) {
        let mut words = line.split_whitespace();
        match (words.next(), words.next()) {
            (Some("bestmove"), mv) => self.mv = mv.unwrap_or_default().into(),
            (Some("info"), Some(kind)) if kind != "string" => self.note_progress(line),
            _ => {}
        }
    }

    fn note_progress(&mut self, line: &str) {
        let after = |key| number_after(key, line);
        if after("multipv").is_none_or(|rank| rank == 1) {
            let mate = after("mate").map(|moves| moves.signum() * MATE_CP);
            self.centipawns = after("cp").or(mate).unwrap_or(self.centipawns);
        }
        if let Some(effort) = after("nodes").zip(after("time")) {
            (self.nodes, self.milliseconds) = effort;
        }
    }
}

pub(crate) fn number_after(key: &str, line: &str) -> Option<i64> {
    line.split_whitespace().skip_while(|&word| word != key).nth(1)?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last line, and no other, completes the answer.
    fn answered<T>(mut question: Question<T>, lines: &[&str]) -> T {
        assert_eq!(lines.iter().position(|line| question.hear(line)), Some(lines.len() - 1));
        question.answer
    }

    #[test]
    fn a_search_is_asked_from_the_start_and_keeps_its_best_line() {
        let mut game = Game::default();
        let fen = game.position().fen();
        assert_eq!(search(&game, "depth 1").text, format!("position fen {fen}\ngo depth 1"));
        game.play("e4").unwrap();
        let question = search(&game, &clock_limits([900, 800], 10));
        let go = "go wtime 900 btime 800 winc 10 binc 10";
        assert_eq!(question.text, format!("position fen {fen} moves e2e4\n{go}"));
        let lines = [
            "info depth 1 score cp 15 nodes 20 time 1",
            "info depth 2 multipv 1 score mate -3 nodes 90 time 2",
            "info depth 2 multipv 2 score cp 7 nodes 99 time 3",
            "info string cp 5 nodes 1 time 1",
            "bestmove  e7e5 ponder g1f3",
        ];
        let expected =
            Search { mv: "e7e5".into(), centipawns: -MATE_CP, nodes: 99, milliseconds: 3 };
        assert_eq!(answered(question, &lines), expected);
    }
}
