//! What the ratings are made from: finished games, accuracies, and the models' replies.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, RandomState};

use kibitzer_rules::{ByColor, Color, Outcome};
use rusqlite::{Connection, params};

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
    pub usage: Usage,
}

/// Sums over a model's replies.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub replies: u64,
    pub prompt_tokens: u64,
    pub completion_tokens: u64,
    pub latency_ms: u64,
}

/// One answer of a language model.
#[derive(Clone, Debug)]
pub struct Reply {
    pub text: String,
    pub finish_reason: Option<String>,
    pub prompt_tokens: Option<u32>,
    pub completion_tokens: Option<u32>,
    pub latency_ms: u64,
}

impl Store {
    /// Visits the games that have a result, the oldest first.
    pub fn finished_games(&self, mut visit: impl FnMut(FinishedGame)) -> rusqlite::Result<()> {
        let _snapshot = self.db.unchecked_transaction()?;
        let (mut conduct, hasher) = (conduct(&self.db)?, RandomState::new());
        let mut select = self.db.prepare(
        "SELECT id, result, reason, rated, fair_start, plies, book_plies, fen, final_fen,
             w.accuracy, w.name, w.level, w.ladder, w.rating, w.legal_moves, w.max_illegal, w.version,
             b.accuracy, b.name, b.level, b.ladder, b.rating, b.legal_moves, b.max_illegal, b.version
         FROM games
         CROSS JOIN seats w ON w.game = id AND w.color = 'w'
         CROSS JOIN seats b ON b.game = id AND b.color = 'b'
         WHERE result != '*' ORDER BY id",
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
                sides: ByColor { white: side(Color::White, 9)?, black: side(Color::Black, 17)? },
            });
        }
        Ok(())
    }

    pub fn add_reply(
        &self,
        (id, color, ply): (GameId, Color, usize),
        reply: &Reply,
    ) -> rusqlite::Result<()> {
        let Reply { text, finish_reason, prompt_tokens, completion_tokens, latency_ms } = reply;
        let values = params![
            id,
            Word(color),
            ply,
            text,
            finish_reason,
            prompt_tokens,
            completion_tokens,
            latency_ms
        ];
        self.db
            .prepare_cached("INSERT INTO replies VALUES (?,?,?,?,?,?,?,?)")?
            .execute(values)
            .map(drop)
    }

    /// `review` names all that the figures depend on.
    pub fn set_accuracy(
        &self,
        id: GameId,
        accuracy: ByColor<Option<f64>>,
        review: &str,
    ) -> rusqlite::Result<()> {
        let sql = "UPDATE seats SET accuracy = iif(color = 'w', ?, ?) WHERE game = ?";
        self.db.execute(sql, params![accuracy.white, accuracy.black, id])?;
        self.db.execute("UPDATE games SET review = ? WHERE id = ?", params![review, id]).map(drop)
    }

    pub fn awaits_review(&self, id: GameId, review: &str) -> rusqlite::Result<bool> {
        let sql = "SELECT result IS NOT NULL AND review IS NOT ? FROM games WHERE id = ?";
        self.db.prepare_cached(sql)?.query_row(params![review, id], |row| row.get(0))
    }

    /// Those of the latest finished games that have not had this review. A tournament sees to its own.
    pub fn unreviewed(&self, latest: u32, review: &str) -> rusqlite::Result<Vec<GameId>> {
        let sql = "SELECT id FROM (SELECT id, review FROM games WHERE result != '*'
               AND tournament IS NULL ORDER BY id DESC LIMIT ?) WHERE review IS NOT ?";
        self.db.prepare(sql)?.query_map(params![latest, review], |row| row.get(0))?.collect()
    }
}

fn conduct(db: &Connection) -> rusqlite::Result<HashMap<(GameId, Color), Conduct>> {
    let mut all = HashMap::<_, Conduct>::new();
    let sql =
        "SELECT game, color, kind, ifnull(code, ''), count(*) FROM events INDEXED BY rated_events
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
    let sql = "SELECT game, color, count(*), ifnull(sum(prompt_tokens), 0),
               ifnull(sum(completion_tokens), 0), sum(latency_ms) FROM replies GROUP BY game, color";
    for row in db.prepare(sql)?.query_map([], |row| row.try_into())? {
        let (id, Word(color), replies, prompt_tokens, completion_tokens, latency_ms) = row?;
        let usage = Usage { replies, prompt_tokens, completion_tokens, latency_ms };
        all.entry((id, color)).or_default().usage = usage;
    }
    Ok(all)
}
