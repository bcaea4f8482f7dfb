//! The GUI's side of UCI: what to send to an engine, and what its lines mean.

use kibitzer_rules::Game;

const MATE_CP: i64 = 30_000;

/// An option's name and value.
pub type Setting = (String, String);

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

/// What an engine declares of the options that are to be set.
#[derive(Debug)]
pub struct Declarations<'a>(Vec<(&'a Setting, Option<String>)>);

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
    let answer = Declarations(settings.iter().map(|setting| (setting, None)).collect());
    Question { text: "uci".into(), end: "uciok", answer, note: Declarations::note }
}

/// Sets these options first.
pub fn new_game(settings: &[Setting]) -> Question<()> {
    let lines =
        settings.iter().map(|(name, value)| format!("setoption name {name} value {value}\n"));
    let text = String::from_iter(lines) + "ucinewgame\nisready";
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

impl Declarations<'_> {
    /// An engine ignores a setting that it cannot take, and would be rated as something it is not.
    pub fn misfit(&self) -> Option<String> {
        self.0.iter().find_map(|((name, value), kind)| {
            let Some(kind) = kind else {
                return Some(format!("the engine has no option {name:?}"));
            };
            let (least, most) = (number_after("min", kind)?, number_after("max", kind)?);
            let fits = value.parse().is_ok_and(|value| (least..=most).contains(&value));
            (!fits).then(|| format!("the engine's {name} goes from {least} to {most}"))
        })
    }

    /// Only the lines for these options are kept, as an engine may write any number.
    fn note(&mut self, line: &str) {
        let line = line.to_lowercase();
        for ((name, _), kind) in self.0.iter_mut().filter(|(_, kind)| kind.is_none()) {
            let heading = format!("option name {} type ", name.to_lowercase());
            *kind = line.strip_prefix(&heading).map(String::from);
        }
    }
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

fn number_after(key: &str, line: &str) -> Option<i64> {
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
    fn a_setting_must_be_declared_and_in_range() {
        let lines = [
            "id name uciok",
            "option name Skill Level type spin default 20 min -5 max 20",
            "option name Ponder type check default false",
            "uciok",
        ];
        for (name, value, misfit) in [
            ("skill level", "-5", None),
            ("Ponder", "true", None),
            ("Skill Level", "21", Some("the engine's Skill Level goes from -5 to 20")),
            ("Skill", "1", Some("the engine has no option \"Skill\"")),
        ] {
            let settings = [(name.into(), value.into())];
            assert_eq!(answered(greeting(&settings), &lines).misfit().as_deref(), misfit);
        }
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
