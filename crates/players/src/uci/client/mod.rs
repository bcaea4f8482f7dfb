//! The GUI's side of UCI: what to send to an engine, and what its lines mean. It does no input or
//! output itself.

mod options;

use kibitzer_rules::Game;
use kibitzer_rules::pgn::Eval;

pub use self::options::{Declarations, Setting};

/// Send the text, then pass on the engine's lines until one completes the answer.
#[derive(Debug)]
pub struct Question<T> {
    /// The lines to send.
    pub text: String,
    /// The first word of the answer's last line.
    pub end: &'static str,
    /// What the engine has said so far.
    pub answer: T,
    note: fn(&mut T, &str),
}

impl<T> Question<T> {
    /// Takes one of the engine's lines, and returns whether the answer is now complete.
    pub fn read_line(&mut self, line: &str) -> bool {
        (self.note)(&mut self.answer, line);
        line.split_whitespace().next() == Some(self.end)
    }
}

/// A move, and the last that the engine said of its search.
#[derive(Debug, Default, PartialEq)]
pub struct Search {
    /// The move as the engine wrote it.
    pub mv: String,
    /// The positions that it visited.
    pub nodes: i64,
    /// The time that it says it took.
    pub milliseconds: i64,
    /// The score of its best line, for the side that it plays.
    pub score: Option<Eval>,
    /// The depth of that line.
    pub depth: Option<u32>,
}

/// Begins a session, and finds out whether the engine takes these settings.
pub fn greeting(settings: &[Setting]) -> Question<Declarations<'_>> {
    let answer = Declarations::of(settings);
    Question { text: "uci".into(), end: "uciok", answer, note: Declarations::note }
}

/// Begins a game. It sends these `setoption` commands first.
pub fn new_game(commands: &[String]) -> Question<()> {
    let text =
        String::from_iter(commands.iter().map(|it| format!("{it}\n"))) + "ucinewgame\nisready";
    Question { text, end: "readyok", answer: (), note: |(), _| {} }
}

/// Asks for a move. `limits` are the words after `go`.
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
        let fitting = |key| after(key)?.try_into().ok();
        let score = fitting("cp").map(Eval::Centipawns).or(fitting("mate").map(Eval::Mate));
        if score.is_some() && after("multipv").is_none_or(|line| line == 1) {
            (self.score, self.depth) = (score, after("depth").and_then(|it| it.try_into().ok()));
        }
        if let Some(effort) = after("nodes").zip(after("time")) {
            (self.nodes, self.milliseconds) = effort;
        }
    }
}

fn number_after(key: &str, line: &str) -> Option<i64> {
    line.split_whitespace().skip_while(|&word| word != key).nth(1)?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last line, and no other, completes the answer.
    fn answered<T>(mut question: Question<T>, lines: &[&str]) -> T {
        assert_eq!(lines.iter().position(|line| question.read_line(line)), Some(lines.len() - 1));
        question.answer
    }

    #[test]
    fn a_search_is_asked_from_the_start_and_keeps_its_last_report() {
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
        let (score, depth) = (Some(Eval::Mate(-3)), Some(2));
        let expected = Search { mv: "e7e5".into(), nodes: 99, milliseconds: 3, score, depth };
        assert_eq!(answered(question, &lines), expected);
    }
}
