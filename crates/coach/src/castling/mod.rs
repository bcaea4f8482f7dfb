//! Castling, in four parts that are kept apart: the right, legality now, the execution, and
//! whether it is wise.

mod parts;

use kibitzer_engine::Limits;
use kibitzer_rules::{CastlingSide, Color, Game, Position, Rank, Refusal, Square, Start};
use serde::Serialize;

pub use self::parts::{Assessment, Condition, Right};
use crate::detect::castling::{Options, Past, RightStatus, Weighing, checks};
use crate::facts::{CastlingFact, CastlingState};
use crate::{Coach, render};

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
    /// The position and rights that it gives or gave, unless it is illegal or rejected.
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
    /// SAN or UCI, is completed or rejected; any other move is played first, and is the only
    /// cause of a refusal.
    ///
    /// ```
    /// use kibitzer_coach::{Coach, Legality};
    /// use kibitzer_engine::Limits;
    /// use kibitzer_rules::{Color, Game, Start};
    ///
    /// let game = Game::new(Start::from_fen("4kr2/8/8/8/8/8/8/R3K2R w KQ -", false)?);
    /// let report = Coach::default().castling(&game, Color::White, None, Limits::default().depth(5))?;
    /// assert_eq!(report.kingside.legality, Legality::Illegal);
    /// assert_eq!(report.queenside.legality, Legality::Legal);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
        let pasts = CastlingSide::ALL.map(|side| Past::of(&game, color, side));
        let supposed = supposing(game.position(), &pasts);
        let is_on_move = game.ensure_turn(color).is_ok();
        let history = [&game.positions()[..game.moves().len()], &[supposed]].concat();
        let options = Options::search(
            &mut self.analyser(limits),
            if is_on_move { history } else { Vec::new() },
        );
        let [kingside, queenside] = pasts.map(|past| {
            let mut castling = Castling::new(&game, &past, &supposed);
            castling.assessment = Weighing::of(&options, past.side).as_ref().map(Assessment::new);
            if attempted == Some(past.side) && castling.legality == Legality::Legal {
                castling.execution = Execution::Completed;
            } else if attempted == Some(past.side) {
                (castling.execution, castling.fen_after) = (Execution::Rejected, None);
            }
            Castling {
                summary: render::castling(&castling.gist(past.castled.is_some())),
                ..castling
            }
        });
        Ok(CastlingReport { kingside, queenside })
    }
}

impl Castling {
    /// The report without a search.
    fn new(game: &Game, past: &Past, supposed: &Position) -> Self {
        let Past { color, side, king, rook, .. } = *past;
        let (position, rank) = (game.position(), Rank::First.relative_to(color));
        let conditions = Vec::from_iter(checks(game, past).into_iter().map(Condition::new));
        let legality = match conditions.iter().map(|it| it.holds).collect::<Vec<_>>() {
            all if all.contains(&Some(false)) => Legality::Illegal,
            all if all.contains(&None) => Legality::Undetermined,
            _ => Legality::Legal,
        };
        let plain = if side == CastlingSide::Kingside { "O-O" } else { "O-O-O" };
        let playable = supposed.parse_move(plain).ok().filter(|_| legality != Legality::Illegal);
        let shown = playable.map(|mv| (*supposed, mv)).or(past.castled);
        let target = if position.is_chess960() { rook } else { Some(side.king_to(rank)) };
        Self {
            ruleset: if position.is_chess960() { Ruleset::Chess960 } else { Ruleset::Standard },
            color,
            side,
            king: Journey { from: Some(king), to: side.king_to(rank) },
            rook: Journey { from: rook, to: side.rook_to(rank) },
            right: Right::new(&past.right),
            legality,
            conditions,
            san: shown.map_or(plain.into(), |(position, mv)| position.san(mv)),
            uci: target.map(|target| format!("{king}{target}")),
            fen_after: shown.map(|(position, mv)| position.after(mv).fen()),
            execution: if past.castled.is_some() {
                Execution::Completed
            } else {
                Execution::Proposed
            },
            by_hand: past.is_by_hand,
            assessment: None,
            summary: String::new(),
        }
    }

    fn gist(&self, has_castled: bool) -> CastlingFact {
        let state = match self.legality {
            _ if has_castled && self.execution == Execution::Rejected => CastlingState::Repeated,
            _ if has_castled => CastlingState::Done,
            Legality::Legal if self.execution == Execution::Completed => CastlingState::Played,
            _ if self.by_hand => CastlingState::ByHand,
            Legality::Illegal if self.right.status == RightStatus::Lost => CastlingState::Lost,
            Legality::Illegal => CastlingState::Barred,
            Legality::Undetermined => CastlingState::Undetermined,
            Legality::Legal => CastlingState::Legal,
        };
        let verdict = self.assessment.as_ref().map(|it| it.verdict);
        CastlingFact::CastlingSummary { color: self.color, side: self.side, state, verdict }
    }
}

/// The position as it would be if each unknown right were retained.
fn supposing(position: &Position, pasts: &[Past]) -> Position {
    let unknown = pasts.iter().filter(|past| past.right.status == RightStatus::Unknown);
    let letters = String::from_iter(unknown.filter_map(|past| {
        let file = past.rook?.file().to_char();
        Some(if past.color == Color::White { file.to_ascii_uppercase() } else { file })
    }));
    let fen = position.fen();
    let mut fields = Vec::from_iter(fen.split(' '));
    // Rights are unknown only where the FEN has no castling field, so no other is overwritten.
    if !letters.is_empty() {
        fields[2] = &letters;
    }
    Start::from_fen(&fields.join(" "), position.is_chess960())
        .map_or(*position, |it| *it.position())
}
