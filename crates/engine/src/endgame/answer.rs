//! The best lines of a position that our tables hold, with no search.

use std::cmp::Reverse;

use kibitzer_rules::{Color, Move, Position, Role};
use tiny_sort::stable::{sort, sort_by_key};

use super::tablebase::drawn_halfmove_clock;
use super::tables::{Metric, Tables};
use super::verdict::Verdict;
use crate::score::MAX_PLY;
use crate::{Eval, ExactResult, Line};

/// A line that leads to no mate is this long.
const DRAWN_PLIES: usize = 8;
/// The score of a win whose shortest mate is not known, less the half-moves of a likely one.
const WON_CP: i32 = 5000;

/// A win that is certain, with no claim about its length.
pub fn won(winner: Color, plies: u32) -> Eval {
    let centipawns = WON_CP - plies as i32;
    Eval::Centipawns(if winner == Color::White { centipawns } else { -centipawns })
}

/// The best `count` lines that begin with one of `moves`, from the last of `positions`. `None` if a
/// table could not be had.
pub fn lines(
    tables: Tables,
    positions: &[Position],
    moves: &[Move],
    count: usize,
) -> Option<Vec<Line>> {
    let (root, earlier) = positions.split_last()?;
    let since_zeroing = &earlier[earlier.len().saturating_sub(root.halfmove_clock() as usize)..];
    let mut seen: Vec<_> = since_zeroing.iter().chain([root]).map(Position::key).collect();
    sort(&mut seen);
    let twice = seen.array_windows().filter(|[a, b]| a == b).map(|&[key, _]| key).collect();
    let mut walker = Walker { tables, limit: drawn_halfmove_clock(root), twice };

    let ranked = walker.ranked(root, moves, count)?;
    let lines = ranked.iter().take(count).map(|&(mv, verdict)| {
        let moves = walker.line(root, mv, verdict)?;
        // The fifty-move rule may slow a mate by less than it takes to reach this one.
        let may_be_beaten = ranked.iter().any(|(_, other)| {
            other.result == verdict.result
                && other.zeroing_at.is_some()
                && other.plies <= verdict.plies
        });
        let winner = if verdict.result == ExactResult::Win { root.turn() } else { !root.turn() };
        let eval = match verdict.result {
            ExactResult::Draw => Eval::Centipawns(0),
            _ if may_be_beaten || moves.len() != verdict.plies as usize => {
                won(winner, verdict.plies)
            }
            _ => Eval::Mate { winner, moves: verdict.plies.div_ceil(2) as u8 },
        };
        Some(Line { eval, moves, result: Some(verdict.result) })
    });
    lines.collect()
}

struct Walker<'a> {
    tables: Tables<'a>,
    /// The half-move clock that draws.
    limit: u32,
    /// The keys of the positions that would now occur for the third time.
    twice: Vec<u64>,
}

impl Walker<'_> {
    /// The moves with their verdicts. The first `count` are the best, in their order.
    fn ranked(
        &mut self,
        position: &Position,
        moves: &[Move],
        count: usize,
    ) -> Option<Vec<(Move, Verdict)>> {
        let verdicts = moves.iter().map(|&mv| Some((mv, self.verdict(&position.after(mv))?)));
        let mut ranked: Vec<_> = verdicts.collect::<Option<_>>()?;
        sort_by_key(&mut ranked, |(_, verdict)| Reverse(verdict.merit()));
        let wins = ranked.partition_point(|(_, it)| it.result == ExactResult::Win);
        if wins < count {
            let draws = ranked.partition_point(|(_, it)| it.result != ExactResult::Loss);
            ranked[wins..draws].sort_by_cached_key(|&(mv, _)| {
                let (kept, errors, safe_moves) = self.promise(&position.after(mv));
                let is_natural = mv.promotion().is_none_or(|role| role == Role::Queen);
                Reverse((kept, is_natural, errors, safe_moves))
            });
        }
        Some(ranked)
    }

    /// For the side that has moved into `next`.
    fn verdict(&mut self, next: &Position) -> Option<Verdict> {
        let repeats = |position: &Position| self.twice.contains(&position.key());
        let verdict = Verdict::of(&mut self.tables, next, self.limit)?.backed_up();
        let may_repeat = verdict.result == ExactResult::Win
            && !self.twice.is_empty()
            && next.legal_moves().into_iter().any(|reply| repeats(&next.after(reply)));
        Some(if repeats(next) || may_repeat { Verdict::DRAW } else { verdict })
    }

    /// Tells drawing moves apart, as a player would: keep the material, and then leave the opponent
    /// the most ways to go wrong, and oneself the fewest.
    fn promise(&mut self, next: &Position) -> (i32, usize, usize) {
        let mover = !next.turn();
        let lead =
            |it: &Position| it.board().points(mover) as i32 - it.board().points(!mover) as i32;
        let replies = next.legal_moves();
        let (mut kept, mut errors) = (if replies.is_empty() { 0 } else { lead(next) }, 0);
        for after in replies.iter().map(|&reply| next.after(reply)) {
            match self.result(&after) {
                Some(ExactResult::Win) => errors += 1,
                _ => kept = kept.min(lead(&after)),
            }
        }
        let own_moves = next.after_pass().map(|passed| (passed, passed.legal_moves()));
        let safe_moves = own_moves.map_or(0, |(passed, moves)| {
            moves
                .iter()
                .filter(|&&mv| self.result(&passed.after(mv)) != Some(ExactResult::Win))
                .count()
        });
        (kept, 100 * errors / replies.len().max(1), safe_moves)
    }

    fn result(&mut self, position: &Position) -> Option<ExactResult> {
        Some(self.tables.value(position, Metric::Mate)?.result)
    }

    /// `first`, and the best play after it.
    fn line(&mut self, root: &Position, first: Move, verdict: Verdict) -> Option<Vec<Move>> {
        let longest = if verdict.result == ExactResult::Draw { DRAWN_PLIES } else { MAX_PLY };
        let (mut line, mut position) = (vec![first], root.after(first));
        while line.len() < longest
            && position.halfmove_clock() < self.limit
            && !position.is_insufficient_material()
            && !self.twice.contains(&position.key())
            && let Some(&(mv, _)) = self.ranked(&position, &position.legal_moves(), 1)?.first()
        {
            line.push(mv);
            position.play(mv);
        }
        Some(line)
    }
}
