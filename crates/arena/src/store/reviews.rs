//! What is kept of a game's review: each side's accuracy, and in a tournament each move's verdict.

use kibitzer_coach::{Cause, Explanation, Judgement};
use kibitzer_rules::ByColor;
use rusqlite::params;

use super::{Store, Word};
use crate::game::GameId;

#[derive(Clone, Debug)]
pub struct Verdict {
    pub ply: usize,
    /// The mover's winning chances in percent, with the best move and with this one.
    pub before: f64,
    pub after: f64,
    pub judgement: Judgement,
    pub cause: Option<Cause>,
    /// In UCI.
    pub best: String,
    /// The coach's words on a fault.
    pub summary: Option<String>,
}

impl Verdict {
    pub fn new(ply: usize, it: &Explanation) -> Self {
        Self {
            ply,
            before: it.chances.before,
            after: it.chances.after,
            judgement: it.judgement,
            cause: it.cause,
            best: it.best.uci.clone(),
            summary: it.is_fault.then(|| it.summary.clone()),
        }
    }

    /// The winning chances that the move lost, to a hundredth of a point.
    pub fn loss(&self) -> f64 {
        ((self.before - self.after).max(0.0) * 100.0).round() / 100.0
    }
}

impl Store {
    /// `review` names all that the figures depend on.
    pub fn set_review(
        &self,
        id: GameId,
        review: &str,
        accuracy: ByColor<Option<f64>>,
        verdicts: &[Verdict],
    ) -> rusqlite::Result<()> {
        let sql = "UPDATE seats SET accuracy = iif(color = 'w', ?, ?) WHERE game = ?";
        self.db.execute(sql, params![accuracy.white, accuracy.black, id])?;
        self.db.execute("DELETE FROM verdicts WHERE game = ?", [id])?;
        let mut insert = self.db.prepare_cached("INSERT INTO verdicts VALUES (?,?,?,?,?,?,?,?)")?;
        for Verdict { ply, before, after, judgement, cause, best, summary } in verdicts {
            let (judgement, cause) = (Word(judgement), cause.map(Word));
            insert.execute(params![id, ply, before, after, judgement, cause, best, summary])?;
        }
        self.db.execute("UPDATE games SET review = ? WHERE id = ?", params![review, id]).map(drop)
    }

    /// In the order of play.
    pub fn verdicts(&self, id: GameId) -> rusqlite::Result<Vec<Verdict>> {
        let sql = "SELECT ply, chances_before, chances_after, judgement, cause, best, summary
                   FROM verdicts WHERE game = ? ORDER BY ply";
        let read = |row: &rusqlite::Row| {
            let (ply, before, after, Word(judgement), cause, best, summary) = row.try_into()?;
            let cause = Option::map(cause, |Word(cause)| cause);
            Ok(Verdict { ply, before, after, judgement, cause, best, summary })
        };
        self.db.prepare_cached(sql)?.query_map([id], read)?.collect()
    }

    pub fn awaits_review(&self, id: GameId, review: &str) -> rusqlite::Result<bool> {
        let sql = "SELECT review IS NOT ? FROM games WHERE id = ?";
        self.db.prepare_cached(sql)?.query_row(params![review, id], |row| row.get(0))
    }

    /// Those of the latest finished games that have not had this review. A tournament sees to its own.
    pub fn unreviewed(&self, latest: u32, review: &str) -> rusqlite::Result<Vec<GameId>> {
        let sql = "SELECT id FROM (SELECT id, review FROM games WHERE result != '*'
               AND tournament IS NULL ORDER BY id DESC LIMIT ?) WHERE review IS NOT ?";
        self.db.prepare(sql)?.query_map(params![latest, review], |row| row.get(0))?.collect()
    }
}
