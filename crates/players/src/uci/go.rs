//! The `go` command.

use kibitzer_rules::{Color, Move, Position};

use super::quoted;
use kibitzer_engine::Limits;

/// A `go` that meant to set a limit, and failed to, must still end.
const FALLBACK_MS: u64 = 500;

const NUMBERS: [&str; 9] =
    ["wtime", "btime", "winc", "binc", "movestogo", "movetime", "depth", "nodes", "mate"];
const FLAGS: [&str; 3] = ["infinite", "ponder", "searchmoves"];

#[derive(Default)]
pub struct Go {
    pub limits: Limits,
    pub root_moves: Vec<Move>,
    pub is_infinite: bool,
    pub ponders: bool,
    pub errors: Vec<String>,
}

/// The numbers of one command, in the order of [`NUMBERS`].
type Numbers = [Option<u64>; NUMBERS.len()];

impl Go {
    /// Whatever is wrong with the words goes into `errors`, and the rest of them still count.
    pub fn read(words: &[&str], position: Option<&Position>, overhead_ms: u64) -> Self {
        let (mut go, mut numbers) = (Self::default(), Numbers::default());
        let is_keyword =
            |word: &&&str| NUMBERS.iter().chain(&FLAGS).any(|it| word.eq_ignore_ascii_case(it));
        let mut words = words.iter().peekable();
        while let Some(word) = words.next() {
            let name = word.to_ascii_lowercase();
            if let Some(at) = NUMBERS.iter().position(|&it| it == name) {
                let value = words.next_if(|word| !is_keyword(word)).copied().unwrap_or_default();
                numbers[at] = read_number(&name, value);
                if numbers[at].is_none() {
                    go.errors.push(format!("{name} takes a whole number, not {}", quoted(value)));
                }
            } else if name == "searchmoves" {
                while let Some(word) = words.next_if(|word| !is_keyword(word)) {
                    go.allow(word, position);
                }
            } else if name == "infinite" {
                go.is_infinite = true;
            } else if name == "ponder" {
                go.ponders = true;
            } else {
                go.errors.push(format!("go has no {}", quoted(word)));
            }
        }
        if !go.is_infinite {
            go.limit(numbers, position.map_or(Color::White, Position::turn), overhead_ms);
        }
        go
    }

    fn allow(&mut self, word: &str, position: Option<&Position>) {
        match position.map(|position| position.parse_move(word)) {
            Some(Ok(mv)) => self.root_moves.push(mv),
            Some(Err(refusal)) => {
                self.errors.push(format!("searchmoves {}: {refusal}", quoted(word)))
            }
            None => {}
        }
    }

    fn limit(&mut self, numbers: Numbers, turn: Color, overhead_ms: u64) {
        let [wtime, btime, winc, binc, movestogo, movetime, depth, nodes, mate] = numbers;
        let (time, increment) = if turn == Color::White { (wtime, winc) } else { (btime, binc) };
        let small = |number: u64| u8::try_from(number).unwrap_or(u8::MAX);
        let mut limits = Limits::default();
        if let Some(time) = time {
            let (left, moves) = (time.saturating_sub(overhead_ms), movestogo.filter(|&it| it > 0));
            limits =
                limits.clock_for_moves(left, increment.unwrap_or(0), moves.unwrap_or(u64::MAX));
        }
        limits = movetime
            .map_or(limits, |it| limits.movetime_ms(it.saturating_sub(overhead_ms.min(it / 2))));
        limits = depth.map_or(limits, |plies| limits.depth(small(plies)));
        limits = nodes.map_or(limits, |nodes| limits.nodes(nodes));
        limits = mate.map_or(limits, |moves| limits.mate(small(moves)));

        let is_bounded = [time, movetime, depth, nodes, mate].iter().any(Option::is_some);
        if !is_bounded && (!self.errors.is_empty() || numbers.iter().any(Option::is_some)) {
            self.errors
                .push(format!("the side to move has no limit, so it takes {FALLBACK_MS} ms"));
            limits = limits.movetime_ms(FALLBACK_MS);
        }
        self.limits = limits;
    }

    /// Whether only the GUI can be relied on to end it.
    pub fn is_open_ended(&self) -> bool {
        self.is_infinite || self.limits == Limits::default()
    }
}

fn read_number(name: &str, value: &str) -> Option<u64> {
    let number = value.parse::<f64>().ok().filter(|it| it.is_finite())?;
    // A clock that has run out is sent as a negative time, which the cast makes zero.
    let is_time = name.ends_with("time") || name.ends_with("inc");
    (is_time || number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}
