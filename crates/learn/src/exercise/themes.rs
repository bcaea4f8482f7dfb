//! What an exercise is about, and which weakness it trains.

use kibitzer_coach::{Cause, motifs_of, winning_chances};
use kibitzer_engine::{Eval, Limits};
use kibitzer_locales::{LEARN, message};
use kibitzer_rules::Refusal;

use super::Exercise;
use crate::Tutor;
use crate::games::Phase;
use crate::search::final_eval;
use crate::words::key;

/// A motif may pay off after the solution's end, so a search of this size goes on from there.
const SEQUEL_NODES: u64 = 4000;
/// A solution that wins nothing, and leaves fewer chances than these, only holds the position.
const DEFENCE_CHANCES: f64 = 62.0;

fn id(variant: impl std::fmt::Debug) -> String {
    key(variant).replace('-', "_")
}

/// Ours are in snake case and lichess's in camel case. As a key, both are `back-rank-mate`.
fn as_key(theme: &str) -> String {
    key(format_args!("{theme}")).replace('_', "-")
}

impl Tutor {
    pub(super) fn themes(&mut self, exercise: &Exercise) -> Result<Vec<String>, Refusal> {
        let (history, game) = (exercise.history()?, exercise.game(&exercise.solution)?);
        let (start, mut moves) = (game.start().position(), exercise.solution_moves()?);
        self.searcher.begin();
        let sequel = self.searcher.best(game.positions(), Limits::default().nodes(SEQUEL_NODES));
        let eval = sequel.as_ref().map_or_else(|| final_eval(game.positions()), |it| it.eval);
        let own_moves = u8::try_from(exercise.solution.len().div_ceil(2)).unwrap_or(u8::MAX);
        let eval = match eval {
            // A line's mate is counted from its start.
            Eval::Mate { winner, moves } => {
                Eval::Mate { winner, moves: moves.saturating_add(own_moves) }
            }
            eval => eval,
        };
        moves.extend(sequel.into_iter().flat_map(|it| it.moves));
        let motifs = motifs_of(&history, &moves, eval);
        let is_chance = exercise.cause.is_some_and(|it| id(it).starts_with("missed"));
        let is_defence = motifs.is_empty()
            && !is_chance
            && winning_chances(eval, start.turn()) < DEFENCE_CHANCES;
        let all = (exercise.cause.filter(|&it| it != Cause::Unexplained).map(id).into_iter())
            .chain(motifs.iter().map(|it| id(it.kind)))
            .chain(game.position().is_checkmate().then(|| format!("mate_in_{own_moves}")))
            .chain(is_defence.then(|| "defence".into()))
            .chain([id(Phase::of(start))]);
        let mut themes = Vec::new();
        for theme in all {
            if !themes.contains(&theme) {
                themes.push(theme);
            }
        }
        Ok(themes)
    }
}

impl Exercise {
    /// Whether it has this theme, in our spelling or in lichess's.
    pub fn has_theme(&self, theme: &str) -> bool {
        let letters = |text: &str| text.replace(['_', '-'], "").to_lowercase();
        let wanted = letters(theme);
        self.themes.iter().any(|it| letters(it) == wanted)
    }

    /// Whether it comes from a fault with this cause, or is a puzzle about the same thing.
    pub fn trains(&self, cause: Cause) -> bool {
        use Cause::*;
        if let Some(own) = self.cause {
            return own == cause;
        }
        let themes: &[&str] = match cause {
            AllowedMate | MissedMate | MateThreat | AllowedAttack | MissedAttack => &["mate"],
            WeakenedKing | LostCastling => &["mate"],
            HangingPiece | MissedCapture | BadCapture => &["hanging_piece"],
            IgnoredThreat | AllowedThreat | UnsoundSacrifice => &["defence", "defensive_move"],
            MovedDefender => &["deflection", "overloading", "removing_defender"],
            AllowedFork => &["fork", "second_target"],
            AllowedPin => &["pin", "skewer"],
            AllowedDiscovery => &["discovered_attack", "double_check"],
            TrappedPiece => &["trapped_piece", "last_retreat"],
            AllowedTactic | MissedTactic | MissedThreat => {
                &["fork", "pin", "skewer", "discovered_attack", "deflection", "attraction"]
            }
            MoveOrder => &["intermezzo"],
            PassedPawn => &["promotion"],
            Development | LostTime | LostCentre => &["opening"],
            Stalemate | WrongEnding | KingActivity | Opposition | KeySquares | RuleOfTheSquare
            | Zugzwang | Breakthrough | WrongBishop | CutOffKing | RookBehindPawn | Lucena
            | Philidor | BasicMate | EndgameTechnique => &["endgame"],
            _ => &[],
        };
        themes.iter().any(|theme| self.has_theme(theme))
    }

    /// Its cause and the themes that have a name, in the player's language.
    pub(super) fn theme_names(&self) -> Vec<String> {
        let cause = self.cause.filter(|&it| it != Cause::Unexplained);
        let others = self.themes.iter().filter(|&theme| Some(theme) != cause.map(id).as_ref());
        let names = others.map(|theme| message!(LEARN, "learn-theme", theme = as_key(theme)));
        cause.iter().map(Cause::to_string).chain(names.filter(|it| !it.is_empty())).collect()
    }
}
