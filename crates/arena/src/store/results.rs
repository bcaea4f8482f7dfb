//! What the ratings are made from: finished games, and how their players behaved.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, RandomState};

use kibitzer_rules::{ByColor, Color, Outcome};

use super::games::public_seat;
use super::{Store, Word};
use crate::game::{EventKind, GameId, Seat, have_both_moved};

/// A finished game.
#[derive(Debug)]
pub struct FinishedGame {
    pub id: GameId,
    pub outcome: Outcome,
    pub is_rated: bool,
    pub has_fair_start: bool,
    pub have_both_moved: bool,
    /// The same for games that went from one start to one end in as many moves.
    pub course: u64,
    pub sides: ByColor<Side>,
}

#[derive(Debug)]
pub struct Side {
    pub seat: Seat,
    pub accuracy: Option<f64>,
    pub conduct: Conduct,
}

#[derive(Debug, Default)]
pub struct Conduct {
    pub was_coached: bool,
    /// By refusal code.
    pub illegal: BTreeMap<String, u32>,
    pub format_failures: u32,
    /// A model's replies that gave no action, by code.
    pub unread: BTreeMap<String, u32>,
    pub usage: Usage,
}

/// Sums over a model's replies.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub replies: u64,
    pub prompt_tokens: u64,
    pub completion_tokens: u64,
    pub reasoning_tokens: u64,
    pub cached_tokens: u64,
    pub latency_ms: u64,
    /// In dollars, where any is known.
    pub cost: Option<f64>,
}

impl Store {
    /// Visits the games that have a result and are no puzzles, the oldest first.
    pub fn finished_games(&self, mut visit: impl FnMut(FinishedGame)) -> rusqlite::Result<()> {
        let _snapshot = self.db.unchecked_transaction()?;
        let (mut conduct, hasher) = (self.conduct()?, RandomState::new());
        let mut select = self.db.prepare(
        "SELECT id, result, reason, rated, fair_start, plies, book_plies, fen, final_fen,
             w.accuracy, w.name, w.level, w.ladder, w.rating, w.legal_moves, w.max_illegal, w.version, w.random,
             b.accuracy, b.name, b.level, b.ladder, b.rating, b.legal_moves, b.max_illegal, b.version, b.random
         FROM games
         CROSS JOIN seats w ON w.game = id AND w.color = 'w'
         CROSS JOIN seats b ON b.game = id AND b.color = 'b'
         WHERE result != '*' AND puzzle IS NULL ORDER BY id",
    )?;
        let mut rows = select.query([])?;
        while let Some(row) = rows.next()? {
            let (id, Word(result), Word(reason), is_rated, has_fair_start, plies, book_plies) =
                row.try_into()?;
            let ends = (row.get_ref(7)?.as_str()?, row.get_ref(8)?.as_str()?);
            let mut side = |color, first| {
                let conduct = conduct.remove(&(id, color)).unwrap_or_default();
                let (accuracy, seat) = (row.get(first)?, public_seat(row, first + 1)?);
                Ok::<_, rusqlite::Error>(Side { seat, accuracy, conduct })
            };
            visit(FinishedGame {
                id,
                outcome: Outcome { result, reason },
                is_rated,
                has_fair_start,
                have_both_moved: have_both_moved(plies, book_plies),
                course: hasher.hash_one((ends, plies)),
                sides: ByColor { white: side(Color::White, 9)?, black: side(Color::Black, 18)? },
            });
        }
        Ok(())
    }

    /// Of each seat that has anything to its name, also in unfinished games.
    pub fn conduct(&self) -> rusqlite::Result<HashMap<(GameId, Color), Conduct>> {
        let (db, mut all) = (&self.db, HashMap::<_, Conduct>::new());
        let sql = "SELECT game, color, kind, ifnull(code, ''), count(*)
                   FROM events INDEXED BY rated_events
                   WHERE kind IN ('illegal', 'format_failure', 'coached')
                   GROUP BY game, color, kind, code";
        for row in db.prepare(sql)?.query_map([], |row| row.try_into())? {
            let (id, Word(color), Word(kind), code, count) = row?;
            let conduct = all.entry((id, color)).or_default();
            match kind {
                EventKind::Illegal => drop(conduct.illegal.insert(code, count)),
                EventKind::FormatFailure => conduct.format_failures = count,
                _ => conduct.was_coached = true,
            }
        }
        let sql = "SELECT game, color, code, count(*) FROM requests
                   WHERE status IN ('unread', 'unfinished') GROUP BY game, color, code";
        for row in db.prepare(sql)?.query_map([], |row| row.try_into())? {
            let (id, Word(color), code, count) = row?;
            all.entry((id, color)).or_default().unread.insert(code, count);
        }
        let sql = "SELECT game, color, sum(error IS NULL), ifnull(sum(prompt_tokens), 0),
                       ifnull(sum(completion_tokens), 0), ifnull(sum(reasoning_tokens), 0),
                       ifnull(sum(cached_tokens), 0), sum(latency_ms * (error IS NULL)), sum(cost)
                   FROM requests GROUP BY game, color";
        let mut select = db.prepare(sql)?;
        let mut rows = select.query([])?;
        while let Some(row) = rows.next()? {
            let (id, Word(color)) = row.try_into()?;
            all.entry((id, color)).or_default().usage = Usage {
                replies: row.get(2)?,
                prompt_tokens: row.get(3)?,
                completion_tokens: row.get(4)?,
                reasoning_tokens: row.get(5)?,
                cached_tokens: row.get(6)?,
                latency_ms: row.get(7)?,
                cost: row.get(8)?,
            };
        }
        Ok(all)
    }
}
