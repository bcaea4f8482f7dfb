//! The searches that it takes to explain one move, and the judgement that follows from them.

use kibitzer_rules::{Color, Game, Outcome, Position, Refusal};

use super::analysis::Analyser;
use super::best_defence::tested;
use super::book::{book, is_sound_theory};
use super::direct_line::{direct, pressed, with_hung_pieces_taken};
use super::prober::Prober;
use super::threat::Threat;
use crate::board::exchange;
use crate::facts::Book;
use crate::judgement::{BLUNDER_POINTS, Judgement, chances_lost, winning_chances};
use crate::line::Line;

/// The runner-up to a best move is sought with this part of the limits.
const RIVAL_PERCENT: u8 = 30;
/// A move that keeps fewer winning chances than this is not great, whatever the others lose.
const GREAT_CHANCES: f64 = 35.0;
/// A move that is this much better or worse than its rival has a point that is worth a longer line.
const STANDING_OUT_CP: i32 = 170;
/// A plainer line may be worse by this part of that margin, up to so many centipawns.
const SLACK_PART: i32 = 5;
const MOST_SLACK_CP: i32 = 70;

/// All that the searches say about a move.
pub struct Findings<'a> {
    /// The game up to the position before the move.
    pub history: &'a [Position],
    pub played: Line,
    /// The best of the other moves.
    pub rival: Option<Line>,
    /// The threat that the mover faces.
    pub faced: Option<Threat>,
    /// The threat that stands after the move.
    pub made: Option<Threat>,
}

impl<'a> Findings<'a> {
    pub fn gather(
        analyser: &mut Analyser,
        game: &'a Game,
        text: Option<&str>,
    ) -> Result<Self, Refusal> {
        game.ensure_turn(game.position().turn())?;
        let (history, position) = (game.positions(), game.position());
        let asked = text.map(|text| position.parse_move(text)).transpose()?;
        let moves = asked.map_or_else(|| position.legal_moves().to_vec(), |mv| vec![mv]);
        let played = analyser.best_among(history, &moves, 100).expect("a live game has a move");
        let percent = if asked.is_some() { 100 } else { RIVAL_PERCENT };
        let mut rival = analyser.best_but(history, &played.moves[..1], percent);
        if asked.is_none() {
            // The deeper search has already weighed it, and found it no better.
            rival.take_if(|rival| rival.score() > played.score());
        }
        let (faced, made) = (analyser.threat(position), analyser.threat(played.first().after));
        Ok(Self { history, played, rival, faced, made }.tested(&Prober::new(analyser.engine())))
    }

    /// With lines that come to the point, and whose material is won against the best defence.
    pub fn tested(self, prober: &Prober) -> Self {
        let Self { history, played, rival, .. } = &self;
        let (mv, mover) = (played.moves[0], played.first().color());
        let margin = rival.as_ref().map_or(0, |rival| played.score() - rival.score());
        let stands_out = margin.abs() >= STANDING_OUT_CP;
        let (is_told_in_full, slack) = (
            stands_out || self.judgement().is_fault(),
            (margin.abs() / SLACK_PART).min(MOST_SLACK_CP),
        );
        let test = |line: &Line, from: usize, winner: Color| {
            let mut line = line.clone();
            if is_told_in_full {
                line = direct(history, line, (from, mv), slack, prober);
            }
            if stands_out {
                line = pressed(history, line, winner, prober);
            }
            tested(history, line, prober)
        };
        let played = with_hung_pieces_taken(history, played.clone(), prober);
        let played = test(&played, 1, if margin < 0 { !mover } else { mover });
        let rival =
            rival.as_ref().map(|it| if margin < 0 { test(it, 0, mover) } else { it.clone() });
        Self { played, rival, ..self }
    }

    /// Those of another move in the same position, with the threat that it has `made`.
    pub fn instead(&self, played: Line, made: Option<Threat>) -> Self {
        let (rival, faced) = (Some(self.best().clone()), self.faced.clone());
        Self { history: self.history, played, rival, faced, made }
    }

    /// How the move ends the game, if it does. A recorded game may have played on past a draw.
    pub fn ending(&self) -> Option<Outcome> {
        let is_last = self.played.moves.len() == 1;
        is_last
            .then(|| Outcome::on_the_board(&[self.history, &[*self.played.end()]].concat()))
            .flatten()
    }

    pub fn better(&self) -> Option<&Line> {
        self.rival.as_ref().filter(|rival| rival.score() > self.played.score())
    }

    pub fn best(&self) -> &Line {
        self.better().unwrap_or(&self.played)
    }

    /// The opening, if the move is in the book.
    pub fn book(&self) -> Option<Book> {
        book(&[self.history, &[*self.played.first().after]].concat())
    }

    pub fn is_theory(&self) -> bool {
        is_sound_theory(&self.played, self.best().eval)
    }

    /// Whether only the book keeps the move from being a fault.
    pub fn is_excused(&self) -> bool {
        let mover = self.played.start().turn();
        self.is_theory() && Judgement::of(self.best().eval, self.played.eval, mover).is_fault()
    }

    pub fn judgement(&self) -> Judgement {
        let (step, eval) = (self.played.first(), self.played.eval);
        let is_obvious = step.before.in_check()
            || step.victim().is_some() && exchange(step.before, step.mv) >= 0;
        let is_only_way = self.rival.as_ref().is_some_and(|rival| {
            chances_lost(eval, rival.eval, step.color()) >= BLUNDER_POINTS
                && winning_chances(eval, step.color()) >= GREAT_CHANCES
        });
        match self.better() {
            _ if step.before.legal_moves().len() == 1 => Judgement::Forced,
            Some(_) if self.is_theory() => Judgement::Good,
            Some(better) => Judgement::of(better.eval, eval, step.color()),
            None if is_only_way
                && !is_obvious
                && !step.origin().is_en_prise(step.before)
                && !step.after.is_checkmate() =>
            {
                Judgement::Great
            }
            None => Judgement::Best,
        }
    }
}
