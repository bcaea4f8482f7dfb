//! Why a player loses: the one cause that decided each lost game, and all its faults by cause.

use kibitzer_coach::Cause;
use kibitzer_locales::{REPORTS, message};
use kibitzer_rules::{Color, Reason, shown};
use serde::Serialize;

use crate::game::{ArenaGame, GameId};
use crate::json::word;
use crate::store::Verdict;

/// With fewer winning chances than this, a side is losing.
const LOSING: f64 = 30.0;
const EXAMPLES: usize = 3;
/// The causes of a loss in which the coach marks no move, and of one that it has not seen.
const NO_SINGLE_FAULT: &str = "no_single_fault";
const NOT_REVIEWED: &str = "not_reviewed";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Games,
    Puzzles,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Losses {
    player: String,
    of: Subject,
    played: u32,
    lost: u32,
    reviewed_moves: usize,
    /// The one that lost most games first.
    causes: Vec<Count>,
}

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Count {
    /// The coach's, or a way to lose that is no move.
    cause: String,
    text: String,
    lost: u32,
    faults: u32,
    /// By all those faults together.
    chances_lost: f64,
    examples: Vec<Example>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Example {
    game: GameId,
    opponent: String,
    puzzle: Option<String>,
    ply: usize,
    fen: String,
    chess960: bool,
    /// The move as in `12... Nf6??`, and in UCI with the best one.
    label: Option<String>,
    played: Option<String>,
    best: Option<String>,
    loss: f64,
    is_decisive: bool,
    text: String,
}

impl Losses {
    pub fn new(player: &str, of: Subject) -> Self {
        Self {
            player: player.into(),
            of,
            played: 0,
            lost: 0,
            reviewed_moves: 0,
            causes: Vec::new(),
        }
    }

    pub fn is_of(&self, player: &str, subject: Subject) -> bool {
        self.player == player && self.of == subject
    }

    pub fn add(&mut self, game: &ArenaGame, color: Color, is_lost: bool, verdicts: &[Verdict]) {
        let is_own =
            |it: &&Verdict| it.ply < game.ply() && game.chess.positions()[it.ply].turn() == color;
        // A review of the game's beginning may be left from before it ended.
        let is_reviewed = verdicts.last().is_some_and(|last| last.ply + 1 == game.ply());
        let own = Vec::from_iter(verdicts.iter().filter(is_own).filter(|_| is_reviewed));
        self.played += 1;
        self.lost += u32::from(is_lost);
        self.reviewed_moves += own.len();

        let faults = Vec::from_iter(own.iter().copied().filter(|it| it.cause.is_some()));
        let ending = ending(game, color, verdicts).filter(|_| is_lost);
        let decisive = match self.of {
            _ if !is_lost || ending.is_some() => None,
            Subject::Games => decisive(&faults),
            Subject::Puzzles => faults.last().map(|it| it.ply).filter(|ply| ply + 1 == game.ply()),
        };
        if is_lost && decisive.is_none() {
            let ending =
                ending.unwrap_or(if is_reviewed { NO_SINGLE_FAULT } else { NOT_REVIEWED }.into());
            let count =
                self.count(&ending, || message!(REPORTS, "standings-ending", ending = &*ending));
            count.lost += 1;
            count.keep(Example::of_end(game, color));
        }
        // A puzzle's other moves are its solution, whatever a short search makes of them.
        let counts = |it: &&&Verdict| self.of == Subject::Games || Some(it.ply) == decisive;
        for fault in Vec::from_iter(faults.iter().filter(counts)) {
            let (cause, is_decisive) =
                (fault.cause.unwrap_or(Cause::Unexplained), Some(fault.ply) == decisive);
            let count = self.count(&word(cause), || cause.to_string());
            count.lost += u32::from(is_decisive);
            count.faults += 1;
            count.chances_lost += fault.loss();
            count.keep(Example { is_decisive, ..Example::of_fault(game, color, fault) });
        }
    }

    /// None if there is nothing to tell.
    pub fn finished(mut self) -> Option<Self> {
        self.causes
            .iter_mut()
            .for_each(|it| it.chances_lost = (it.chances_lost * 10.0).round() / 10.0);
        self.causes
            .sort_by(|a, b| b.lost.cmp(&a.lost).then(b.chances_lost.total_cmp(&a.chances_lost)));
        (!self.causes.is_empty()).then_some(self)
    }

    fn count(&mut self, cause: &str, text: impl FnOnce() -> String) -> &mut Count {
        let place = self.causes.iter().position(|it| it.cause == cause).unwrap_or_else(|| {
            self.causes.push(Count { cause: cause.into(), text: text(), ..Count::default() });
            self.causes.len() - 1
        });
        &mut self.causes[place]
    }
}

/// A way to lose that is no move. To resign a lost game is none.
fn ending(game: &ArenaGame, color: Color, verdicts: &[Verdict]) -> Option<String> {
    let chances = verdicts.last().filter(|last| last.ply + 1 == game.ply()).map(|last| {
        if game.chess.position().turn() == color { 100.0 - last.after } else { last.after }
    });
    match game.chess.outcome()?.reason {
        Reason::Forfeit => game.forfeit_cause().map(word),
        Reason::Timeout => Some(word(Reason::Timeout)),
        Reason::Resignation
            if game.terms.puzzle.is_some()
                || !game.have_both_moved()
                || chances >= Some(LOSING) =>
        {
            Some(word(Reason::Resignation))
        }
        _ => None,
    }
}

/// The ply of the last fault that turned a playable game into a losing one, or else of the gravest.
fn decisive(faults: &[&Verdict]) -> Option<usize> {
    let last = faults.iter().rfind(|it| it.before >= LOSING && it.after < LOSING);
    last.or_else(|| faults.iter().max_by(|a, b| a.loss().total_cmp(&b.loss()))).map(|it| it.ply)
}

impl Count {
    /// Keeps the gravest, those that lost a game first, and no position twice.
    fn keep(&mut self, example: Example) {
        self.examples.push(example);
        self.examples
            .sort_by(|a, b| b.is_decisive.cmp(&a.is_decisive).then(b.loss.total_cmp(&a.loss)));
        let mut seen = std::collections::HashSet::new();
        self.examples.retain(|it| seen.insert(it.fen.clone()));
        self.examples.truncate(EXAMPLES);
    }
}

impl Example {
    fn of_end(game: &ArenaGame, color: Color) -> Self {
        let outcome = game.chess.outcome().map(|outcome| format!("{outcome}."));
        // The position that the player last had to answer.
        let ply = game.ply().saturating_sub(usize::from(game.chess.position().turn() != color));
        let (position, played) = (game.chess.positions()[ply], game.chess.moves().get(ply));
        Self {
            game: game.id,
            opponent: game.terms.seats[!color].name.clone(),
            puzzle: game.terms.puzzle.as_ref().map(|puzzle| puzzle.id.clone()),
            ply,
            fen: position.fen(),
            chess960: position.is_chess960(),
            label: played.map(|it| shown(&position.numbered([it.mv]))),
            played: played.map(|it| position.uci(it.mv)),
            best: None,
            loss: 0.0,
            is_decisive: true,
            text: game.remark.clone().or(outcome).unwrap_or_default(),
        }
    }

    fn of_fault(game: &ArenaGame, color: Color, fault: &Verdict) -> Self {
        let (position, mv) = (game.chess.positions()[fault.ply], game.chess.moves()[fault.ply].mv);
        Self {
            ply: fault.ply,
            fen: position.fen(),
            label: Some(shown(&position.numbered([mv])) + fault.judgement.sign()),
            played: Some(position.uci(mv)),
            best: Some(fault.best.clone()),
            loss: fault.loss(),
            text: fault.summary.clone().unwrap_or_default(),
            ..Self::of_end(game, color)
        }
    }
}
