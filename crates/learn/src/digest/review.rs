//! Finding a player's faults: a glance at every position, and the coach for the few that need it.

use kibitzer_coach::{Cause, Judgement, Review, winning_chances};
use kibitzer_engine::Eval;
use kibitzer_players::human::RATINGS;
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{Color, Game, Move, Openings, Position, Refusal, Start};

use super::{BookExit, Digest, Fault, Moment, NamedOpening};
use crate::Tutor;
use crate::games::{GameHead, Pace, Phase, PlayerResult, Speed, paces};
use crate::search::final_eval;

/// The parts of the effort for the glance at each position, and for the second look at a move.
const GLANCE_PERCENT: u8 = 10;
const SECOND_LOOK_PERCENT: u8 = 40;
/// A move that seems to lose this many points of winning chances gets a second look.
const SUSPICIOUS_POINTS: f64 = 6.0;
/// One that still seems to lose these goes to the coach, whose mistakes begin at ten.
const LIKELY_POINTS: f64 = 9.0;
/// One that loses these at a glance goes there at once.
const PLAIN_POINTS: f64 = 20.0;
/// An inaccuracy in the opening is kept from here, which leaves room for a small search's error.
const SLIP_POINTS: f64 = 6.0;
/// A position is won with these chances, which are those of about four pawns.
const WON_CHANCES: f64 = 80.0;
/// The coach is told of this many half-moves before a fault.
const HISTORY_PLIES: usize = 12;

/// A game's main line, as far as its first null move.
struct MainLine {
    /// One more than the moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

/// A small search's score for a position, and its choice there.
#[derive(Clone, Copy)]
struct Glance {
    eval: Eval,
    best: Option<Move>,
}

enum Suspicion {
    Cleared,
    Slip(Move),
    Likely(Move),
}

impl Tutor {
    /// Reviews one side of a game. A game without moves is refused.
    pub fn digest(&mut self, record: &Record, color: Color) -> Result<Digest, Refusal> {
        Ok(self.digests(record, &[color])?.remove(0))
    }

    /// A [digest](Self::digest) for each of `colors`, which share some of the work.
    pub fn digests(&mut self, record: &Record, colors: &[Color]) -> Result<Vec<Digest>, Refusal> {
        let (head, line) = (GameHead::of(record)?, MainLine::of(record));
        let glances = self.glances(&line);
        let digest = |&color: &Color| {
            let paces = paces(record, color);
            let mut digest = self.without_faults((record, &head, &line), color, &paces);
            digest.last_won = line.last_won(color, &glances);
            self.add_faults(&mut digest, &line, &glances, &paces);
            digest
        };
        Ok(colors.iter().map(digest).collect())
    }

    fn without_faults(
        &self,
        (record, head, line): (&Record, &GameHead, &MainLine),
        color: Color,
        paces: &[Option<Pace>],
    ) -> Digest {
        let (mut moves, mut at_pace) = ([0; 3], [0; 3]);
        for ply in line.turns(color) {
            let phase = Phase::of(&line.positions[ply]);
            moves[phase as usize] += 1;
            if let Some(pace) = paces[ply].filter(|_| phase != Phase::Opening) {
                at_pace[pace as usize] += 1;
            }
        }
        let rating = record.tag(if color == Color::White { "WhiteElo" } else { "BlackElo" });
        let opening = Openings::built_in().of(&line.positions);
        Digest {
            version: Digest::VERSION,
            made_by: Review::VERSION.into(),
            effort: self.effort,
            id: head.id.clone(),
            when: head.when,
            color,
            opponent: Some(head.name(!color).into()).filter(|name| name != GameHead::NOBODY),
            rating: rating.and_then(|it| it.parse().ok()).filter(|it| RATINGS.contains(it)),
            is_chesscom: record
                .tag("Site")
                .is_some_and(|it| it.to_lowercase().contains("chess.com")),
            chess960: line.positions[0].is_chess960(),
            speed: Speed::of(record),
            result: PlayerResult::of(record, color),
            opening: opening.map(|it| NamedOpening { eco: it.eco.clone(), name: it.name.clone() }),
            book_exit: line.book_exit(color),
            moves,
            paces: at_pace,
            faults: Vec::new(),
            slips: Vec::new(),
            last_won: None,
        }
    }

    /// From the end backwards, so that each search knows what came of its position.
    fn glances(&mut self, line: &MainLine) -> Vec<Glance> {
        self.searcher.begin();
        let limits = self.effort.limits().part(GLANCE_PERCENT);
        let glance = |ply: usize| {
            let history = &line.positions[..=ply];
            match self.searcher.best(history, limits) {
                Some(best) => Glance { eval: best.eval, best: Some(best.moves[0]) },
                None => Glance { eval: final_eval(history), best: None },
            }
        };
        let mut glances = Vec::from_iter((0..line.positions.len()).rev().map(glance));
        glances.reverse();
        glances
    }

    fn add_faults(
        &mut self,
        digest: &mut Digest,
        line: &MainLine,
        glances: &[Glance],
        paces: &[Option<Pace>],
    ) {
        // The better move of the last turn, if that turn was a fault.
        let mut missed = None;
        for ply in line.turns(digest.color) {
            let (phase, missed_before) = (Phase::of(&line.positions[ply]), missed.take());
            let better = match self.suspicion(line, ply, [glances[ply], glances[ply + 1]]) {
                Suspicion::Cleared => continue,
                Suspicion::Likely(better) if missed_before == Some(better) => {
                    missed = missed_before;
                    continue;
                }
                Suspicion::Likely(better) => match self.fault(line, ply, paces[ply]) {
                    Some(fault) => {
                        digest.faults.push(fault);
                        missed = Some(better);
                        continue;
                    }
                    None => better,
                },
                Suspicion::Slip(better) => better,
            };
            let is_theory = Openings::built_in().entry(&line.positions[ply + 1]).is_some();
            if phase == Phase::Opening && !is_theory {
                digest.slips.push(line.moment(ply, Some(better)));
            }
        }
    }

    fn suspicion(
        &mut self,
        line: &MainLine,
        ply: usize,
        [before, after]: [Glance; 2],
    ) -> Suspicion {
        let (history, played) = (&line.positions[..=ply], line.moves[ply]);
        let mover = history[ply].turn();
        // A missed or allowed mate is a fault even where the chances hardly move.
        let lost = |best: Eval, eval: Eval| {
            let points = winning_chances(best, mover) - winning_chances(eval, mover);
            let is_grave = is_grave(Judgement::of(best, eval, mover));
            if is_grave { points.max(LIKELY_POINTS) } else { points }
        };
        match (lost(before.eval, after.eval), before.best) {
            (..SUSPICIOUS_POINTS, _) => return Suspicion::Cleared,
            (PLAIN_POINTS.., Some(best)) if best != played => return Suspicion::Likely(best),
            _ => {}
        }
        self.searcher.begin();
        let limits = self.effort.limits().part(SECOND_LOOK_PERCENT);
        let own = self.searcher.best_among(history, &[played], limits);
        let Some((own, rival)) = own.zip(self.searcher.best_but(history, &[played], limits)) else {
            return Suspicion::Cleared;
        };
        match lost(rival.eval, own.eval) {
            LIKELY_POINTS.. => Suspicion::Likely(rival.moves[0]),
            SLIP_POINTS.. => Suspicion::Slip(rival.moves[0]),
            _ => Suspicion::Cleared,
        }
    }

    fn fault(&mut self, line: &MainLine, ply: usize, pace: Option<Pace>) -> Option<Fault> {
        let (game, moment) = (line.game_before(ply)?, line.moment(ply, None));
        let explained = self.coach.explain(&game, Some(&moment.played), self.effort.limits());
        let explained = explained.ok().filter(|it| is_grave(it.judgement))?;
        let phase = Phase::of(game.position());
        Some(Fault {
            moment: Moment { best: Some(explained.best.uci), ..moment },
            previous: ply.checked_sub(1).map(|ply| line.moment(ply, None)),
            cause: explained.cause.unwrap_or(Cause::Unexplained),
            before: explained.chances.before,
            after: explained.chances.after,
            phase,
            pace: pace.filter(|_| phase != Phase::Opening),
        })
    }
}

fn is_grave(judgement: Judgement) -> bool {
    matches!(judgement, Judgement::Mistake | Judgement::Blunder)
}

impl MainLine {
    fn of(record: &Record) -> Self {
        let moves = Vec::from_iter(record.mainline().map_while(|node| node.mv()));
        let mut positions = record.positions();
        positions.truncate(moves.len() + 1);
        Self { positions, moves }
    }

    fn turns(&self, color: Color) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.moves.len()).filter(move |&ply| self.positions[ply].turn() == color)
    }

    fn moment(&self, ply: usize, best: Option<Move>) -> Moment {
        let position = &self.positions[ply];
        Moment {
            ply: ply as u32,
            fen: position.fen(),
            played: position.uci(self.moves[ply]),
            best: best.map(|mv| position.uci(mv)),
        }
    }

    /// A recorded game may go on past a draw that nobody claimed, and then has no history here.
    fn game_before(&self, ply: usize) -> Option<Game> {
        [ply.saturating_sub(HISTORY_PLIES), ply].into_iter().find_map(|first| {
            let start = &self.positions[first];
            let mut game = Game::new(Start::from_fen(&start.fen(), start.is_chess960()).ok()?);
            self.moves[first..ply].iter().try_for_each(|&mv| game.play_move(mv)).ok()?;
            game.outcome().is_none().then_some(game)
        })
    }

    fn book_exit(&self, color: Color) -> Option<BookExit> {
        let ply = self.positions.iter().rposition(|it| Openings::built_in().entry(it).is_some())?;
        let is_own = self.positions[ply].turn() == color;
        (ply < self.moves.len()).then(|| BookExit { moment: self.moment(ply, None), is_own })
    }

    /// A win that lasts for one turn is a missed chance, and no won position.
    fn last_won(&self, color: Color, glances: &[Glance]) -> Option<Moment> {
        let is_won = |ply: usize| winning_chances(glances[ply].eval, color) >= WON_CHANCES;
        let ply = self.turns(color).rfind(|&ply| ply >= 2 && is_won(ply) && is_won(ply - 2))?;
        Some(self.moment(ply, None))
    }
}
