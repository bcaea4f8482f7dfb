//! Castling, in four parts that are kept apart: the right, legality now, the execution, and
//! whether it is wise.

mod assessment;
mod conditions;
mod right;

use kibitzer_engine::Limits;
use kibitzer_rules::{CastlingSide, Color, Game, Move, Position, Rank, Refusal, Square, Start};
use serde::Serialize;

pub use self::assessment::{Assessment, Change, Verdict};
pub use self::conditions::{Condition, ConditionCode};
use self::right::Record;
pub use self::right::{Evidence, Right, RightStatus};
use crate::Coach;

/// One side's castling, both ways.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct CastlingReport {
    pub kingside: Castling,
    pub queenside: Castling,
}

/// Castling with one rook.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Castling {
    /// Whose rules apply.
    pub ruleset: Ruleset,
    /// The side that would castle.
    pub color: Color,
    /// Which way.
    #[cfg_attr(feature = "typescript", tsify(type = "'kingside' | 'queenside'"))]
    pub side: CastlingSide,
    /// The king's squares.
    pub king: Journey,
    /// The designated rook's squares.
    pub rook: Journey,
    /// Whether the king and that rook are still entitled to castle.
    pub right: Right,
    /// Whether it can be played now.
    pub legality: Legality,
    /// Every condition, whether it holds or not.
    pub conditions: Vec<Condition>,
    /// `O-O` or `O-O-O`, with its check if it can be played.
    pub san: String,
    /// In UCI. In Chess960 there is none without a rook.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub uci: Option<String>,
    /// The position and rights that it gives or gave, unless it is illegal.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub fen_after: Option<String>,
    /// Whether it was only asked about, played, or refused.
    pub execution: Execution,
    /// Whether the king and rook reached their castled squares by ordinary moves.
    pub by_hand: bool,
    /// Whether it is wise, unless it is illegal.
    #[cfg_attr(feature = "typescript", tsify(type = "Assessment | null"))]
    pub assessment: Option<Assessment>,
    /// The gist, in a sentence.
    pub summary: String,
}

/// Which rules of castling apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Ruleset {
    Standard,
    Chess960,
}

/// Where a piece starts and lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Journey {
    /// None for a Chess960 rook that is not there.
    #[cfg_attr(feature = "typescript", tsify(type = "Square | null"))]
    pub from: Option<Square>,
    /// The same in standard chess and Chess960.
    pub to: Square,
}

/// Whether castling can be played now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Legality {
    /// Every condition holds.
    Legal,
    /// A condition fails.
    Illegal,
    /// None fails, but the right is unknown.
    Undetermined,
}

/// What has become of a castling move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Execution {
    /// It is only asked about.
    Proposed,
    /// It was played, earlier in the game or as the attempt.
    Completed,
    /// It was attempted and refused.
    Rejected,
}

impl Coach {
    /// Reports on `color`'s castling in the game's current position. An `attempt` to castle, in
    /// SAN or UCI, is completed or rejected; any other move is played first.
    pub fn castling(
        &mut self,
        game: &Game,
        color: Color,
        attempt: Option<&str>,
        limits: Limits,
    ) -> Result<CastlingReport, Refusal> {
        let attempted = attempt.and_then(|text| game.position().castling_named(color, text));
        let mut game = game.clone();
        if let Some(text) = attempt.filter(|_| attempted.is_none()) {
            game.play(text)?;
        }
        let probe = &mut self.probe(limits);
        let [kingside, queenside] = CastlingSide::ALL.map(|side| {
            let record = Record::of(&game, color, side);
            let (mut castling, playable) = Castling::new(&game, &record);
            if let Some((position, mv)) = playable {
                let history = [&game.positions()[..game.moves().len()], &[position]].concat();
                castling.assessment = Assessment::of(probe, &history, mv);
            }
            if attempted == Some(side) {
                let is_legal = castling.legality == Legality::Legal;
                castling.execution =
                    if is_legal { Execution::Completed } else { Execution::Rejected };
            }
            Castling { summary: castling.summarise(record.castled.is_some()), ..castling }
        });
        Ok(CastlingReport { kingside, queenside })
    }
}

impl Castling {
    /// The report without a search, and the move with the position in which it is legal.
    fn new(game: &Game, record: &Record) -> (Self, Option<(Position, Move)>) {
        let Record { color, side, king, rook, .. } = *record;
        let (position, rank) = (game.position(), Rank::First.relative_to(color));
        let conditions = conditions::of(game, record);
        let legality = match conditions.iter().map(|it| it.holds).collect::<Vec<_>>() {
            all if all.contains(&Some(false)) => Legality::Illegal,
            all if all.contains(&None) => Legality::Undetermined,
            _ => Legality::Legal,
        };
        let plain = if side == CastlingSide::Kingside { "O-O" } else { "O-O-O" };
        let playable = match legality {
            Legality::Legal => Some(*position),
            Legality::Undetermined => rook.and_then(|rook| granting(position, rook)),
            Legality::Illegal => None,
        };
        let playable = playable.and_then(|it| Some((it, it.parse_move(plain).ok()?)));
        let shown = playable.or(record.castled);
        let target = if position.is_chess960() { rook } else { Some(side.king_to(rank)) };
        let castling = Self {
            ruleset: if position.is_chess960() { Ruleset::Chess960 } else { Ruleset::Standard },
            color,
            side,
            king: Journey { from: Some(king), to: side.king_to(rank) },
            rook: Journey { from: rook, to: side.rook_to(rank) },
            right: record.right.clone(),
            legality,
            conditions,
            san: shown.map_or(plain.into(), |(position, mv)| position.san(mv)),
            uci: target.map(|target| format!("{king}{target}")),
            fen_after: shown.map(|(position, mv)| position.after(mv).fen()),
            execution: if record.castled.is_some() {
                Execution::Completed
            } else {
                Execution::Proposed
            },
            by_hand: record.is_by_hand,
            assessment: None,
            summary: String::new(),
        };
        (castling, playable)
    }

    fn summarise(&self, has_castled: bool) -> String {
        let Self { color, side, .. } = self;
        let is_lost = self.right.status == RightStatus::Lost;
        let wisdom = self.assessment.as_ref().map_or("", |it| it.verdict.words());
        match self.legality {
            _ if has_castled => format!("{color} has castled {side}."),
            _ if self.by_hand => format!(
                "{color}'s king and rook reached the {side} by ordinary moves: that is castling by hand, not castling."
            ),
            Legality::Illegal if is_lost => format!("{color} can no longer castle {side}."),
            Legality::Illegal => format!("{color} cannot castle {side} now."),
            Legality::Undetermined => format!(
                "{color} can castle {side} only if the king and rook have never moved, and then {wisdom}."
            ),
            Legality::Legal => format!("{color} can castle {side}, and {wisdom}."),
        }
    }
}

/// The position as it would be if the side to move could castle with this rook.
fn granting(position: &Position, rook: Square) -> Option<Position> {
    let (fen, file) = (position.fen(), rook.file().to_char());
    let letter = if position.turn() == Color::White { file.to_ascii_uppercase() } else { file };
    let mut fields = Vec::from_iter(fen.split(' ').map(String::from));
    fields[2] = letter.into();
    Start::from_fen(&fields.join(" "), position.is_chess960()).ok().map(|start| *start.position())
}
