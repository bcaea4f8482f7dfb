//! An arena game as PGN.

use jiff::Timestamp;
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{Color, Refusal};

use super::ArenaGame;

impl ArenaGame {
    pub fn to_record(&self) -> Result<Record, Refusal> {
        let (mut record, slot) = (Record::from(&self.chess), self.terms.slot.as_ref());
        let created = Timestamp::from_millisecond(self.created_at as i64).unwrap_or_default();
        record.set_tag("Event", slot.map_or("Arena game", |it| &it.tournament))?;
        record.set_tag("Site", "Kibitzer arena")?;
        record.set_tag("Date", &created.strftime("%Y.%m.%d").to_string())?;
        record.set_tag("Round", &slot.map_or("-".into(), |it| it.round.to_string()))?;
        record.set_tag("UTCTime", &created.strftime("%H:%M:%S").to_string())?;
        record.set_tag("GameId", &self.id.to_string())?;
        if let Some(puzzle) = &self.terms.puzzle {
            record.set_tag("PuzzleId", &puzzle.id)?;
            record.set_tag("PuzzleRating", &puzzle.rating.to_string())?;
        }
        for color in Color::ALL {
            let seat = &self.terms.seats[color];
            record.set_tag(&color.to_string(), &seat.name)?;
            if let Some(anchor) = seat.anchor {
                record.set_tag(&format!("{color}Elo"), &anchor.rating.to_string())?;
            }
            if self.illegal[color] > 0 {
                record
                    .set_tag(&format!("{color}IllegalMoves"), &self.illegal[color].to_string())?;
            }
        }
        let nodes = Vec::from_iter(record.mainline().map(|node| node.id()));
        let mut book = nodes.iter().take(self.terms.book_plies);
        if let Some(&last) = book.next_back().filter(|_| self.terms.puzzle.is_none()) {
            record.add_comment(last, "Last book move.")?;
        }
        for &(ply, search) in self.searches.iter() {
            record.add_comment(nodes[ply], &search.commands(self.chess.positions()[ply].turn()))?;
        }
        if self.is_aborted {
            record.set_tag("Termination", "abandoned")?;
        }
        if let Some(remark) = &self.remark {
            let last = record.mainline().last().unwrap_or(record.root()).id();
            // It quotes a player, whose words must not become a command such as `[%eval]`, nor
            // look like a file in the wrong encoding.
            record.add_comment(last, &remark.replace("[%", "[ %").replace('\u{FFFD}', "?"))?;
        }
        Ok(record)
    }
}
