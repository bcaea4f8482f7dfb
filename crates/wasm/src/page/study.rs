//! A game with its variations and comments, and a cursor on one of its moves.

use kibitzer_locales::{BINDINGS, message};
use kibitzer_rules::pgn::{Node, Record};
use kibitzer_rules::{Letters, Notation, Square, Start, State};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::cursor::{Cursor, Step};
use super::game::Game;
use super::openings::Openings;
use super::scene::Scene;

use super::{identity, sheet, targets};
use crate::boundary::{Fallible, from_js, invalid, to_js, to_value};
use crate::shared::{Summary, first_game_in, letters_of};

/// More would bury the board under a notice.
const WARNINGS_SHOWN: usize = 3;

#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct Study(pub(super) Cursor);

impl From<Record> for Study {
    fn from(record: Record) -> Self {
        Self(record.into())
    }
}

impl Study {
    fn ensure_playable(&self) -> Fallible {
        self.0.unplayable().map_or(Ok(()), |cause| Err(invalid(cause)))
    }
}

#[wasm_bindgen]
impl Study {
    #[wasm_bindgen(js_name = fromFen)]
    pub fn from_fen(fen: &str, chess960: Option<bool>) -> Fallible<Self> {
        Ok(Record::new(Start::read(fen, chess960)?).into())
    }

    /// The text's first game.
    #[wasm_bindgen(js_name = fromPgn)]
    pub fn from_pgn(text: &str, letters: Option<Ts<Letters>>) -> Fallible<Self> {
        Ok(first_game_in(text, letters_of(letters)?)?.into())
    }

    /// A copy of a live game to show and step through, at the last move.
    #[wasm_bindgen(js_name = fromGame)]
    pub fn from_game(game: &Game) -> Self {
        Record::from(game.played()).into()
    }

    pub fn copy(&self) -> Self {
        self.clone()
    }

    /// A game that plays on from the cursor. It keeps the moves that led there, unless no live game
    /// could have had them: a null move, or play past a draw.
    #[wasm_bindgen(js_name = toGame)]
    pub fn to_game(&self) -> Fallible<Game> {
        self.ensure_playable()?;
        let mut game = kibitzer_rules::Game::new(self.0.record().start().clone());
        let is_replayed = self
            .0
            .moves()
            .all(|(before, node)| node.mv().is_some_and(|mv| game.play(&before.uci(mv)).is_ok()));
        if is_replayed && game.outcome() == self.0.outcome() {
            return Ok(game.into());
        }
        // Without its counters, or a position from past the fiftieth move would be drawn at once.
        let fen = self.0.position().fen();
        let fields = Vec::from_iter(fen.split(' ').take(4)).join(" ");
        Game::new(Some(fields), Some(self.0.position().is_chess960()))
    }

    /// [`to_game`](Self::to_game), but where the whole line cannot be a live game, its last moves.
    #[wasm_bindgen(js_name = toRecentGame)]
    pub fn to_recent_game(&self) -> Fallible<Game> {
        let (whole, plies) = (self.to_game()?, self.0.positions().len() - 1);
        let replay = |from: usize| {
            let mut game = kibitzer_rules::Game::new(self.0.positions()[from].into());
            let mut moves = self.0.moves().skip(from);
            moves
                .try_for_each(|(before, node)| game.play(&before.uci(node.mv()?)).ok().map(drop))?;
            Some(game.into())
        };
        let recent = (plies.saturating_sub(2)..plies).find_map(replay);
        Ok(recent.filter(|_| whole.played().moves().is_empty()).unwrap_or(whole))
    }

    pub fn pgn(&self) -> String {
        self.0.record().to_string()
    }

    pub fn tag(&self, name: &str) -> Option<String> {
        self.0.record().tag(name).map(Into::into)
    }

    /// The same for any two records of one game, whatever their notes.
    pub fn identity(&self) -> String {
        identity::of_game(self.0.record())
    }

    /// The same for any two records with one start and one main line.
    #[wasm_bindgen(js_name = lineIdentity)]
    pub fn line_identity(&self) -> String {
        identity::of_line(self.0.record())
    }

    /// Whether it tells of a game that took place, and is not just a line or a position.
    #[wasm_bindgen(js_name = isRecordedGame)]
    pub fn is_recorded_game(&self) -> bool {
        identity::is_recorded_game(self.0.record())
    }

    /// From now on, no edit changes the moves or the result of `game`. If this study has another
    /// main line, it takes the game's, and keeps its own as a variation.
    #[wasm_bindgen(js_name = keepTo)]
    pub fn keep_to(&mut self, game: &Self) -> Fallible {
        Ok(self.0.keep_to(game.0.record())?)
    }

    /// A copy whose main line and result can be changed.
    #[wasm_bindgen(js_name = freeCopy)]
    pub fn free_copy(&self) -> Self {
        Self(self.0.free_copy())
    }

    /// Adds the variations and notes of another copy of the game.
    pub fn merge(&mut self, other: &Self) -> Fallible {
        Ok(self.0.merge(other.0.record())?)
    }

    /// Puts the cursor where that of another copy is, or as near as this one's moves lead.
    #[wasm_bindgen(js_name = followOther)]
    pub fn follow_other(&mut self, other: &Self) {
        self.0.follow_other(&other.0);
    }

    pub fn summary(&self) -> Ts<Summary> {
        let record = self.0.record();
        to_js(&Summary::new(record.tags(), record.mainline().count(), record.result()))
    }

    /// What was dropped from the FEN, and skipped or mended in the PGN.
    pub fn warnings(&self) -> Vec<String> {
        let read = self.0.record().warnings();
        if read.is_empty() {
            return self.0.record().start().warnings().to_vec();
        }
        let shown = read.iter().take(WARNINGS_SHOWN);
        let shown = shown.map(|warning| {
            message!(BINDINGS, "read-warning", line = warning.line, warning = &warning.message)
        });
        let hidden = read.len().saturating_sub(WARNINGS_SHOWN);
        shown
            .chain((hidden > 0).then(|| message!(BINDINGS, "read-more-warnings", count = hidden)))
            .collect()
    }

    pub fn state(&self) -> Ts<State> {
        let pass = || Notation { san: "--".into(), uci: "0000".into() };
        let moves = self
            .0
            .moves()
            .map(|(before, node)| node.mv().map_or_else(pass, |mv| before.notation(mv)));
        let warnings = self.0.record().start().warnings().to_vec();
        let mut state = State::new(self.0.position(), moves.collect(), self.0.outcome(), warnings);
        if let Some(diagram) = self.0.record().diagram() {
            state.fen = diagram.fen().into();
            state.legal_moves.clear();
            state.legal_moves_uci.clear();
        }
        to_js(&state)
    }

    pub fn scene(&self) -> Ts<Scene> {
        to_js(&Scene::of(&self.0))
    }

    #[wasm_bindgen(unchecked_return_type = "SheetItem[]")]
    pub fn sheet(&self) -> JsValue {
        to_value(&sheet::of(self.0.record(), self.0.played()))
    }

    /// The moves that the waiting side may line up.
    #[wasm_bindgen(unchecked_return_type = "BySquare<Target[]>")]
    pub fn premoves(&self) -> JsValue {
        to_value(&targets::premoves(self.0.position()))
    }

    /// What putting the piece on `from` down on `to` means, in UCI.
    pub fn coordinates(&self, from: &str, to: &str) -> Fallible<String> {
        let [from, to] = [from, to].map(|name| name.parse::<Square>().map_err(invalid));
        Ok(targets::coordinates(self.0.position(), from?, to?))
    }

    #[wasm_bindgen(js_name = openingName)]
    pub fn opening_name(&self, openings: &Openings) -> Option<String> {
        openings.0.label(self.0.positions())
    }

    /// Whether the cursor moved.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, node: usize) -> bool {
        self.0.go_to(self.0.record().node_at(node).map(Node::id))
    }

    /// Whether the cursor moved.
    pub fn step(&mut self, step: &Ts<Step>) -> Fallible<bool> {
        Ok(self.0.step(from_js(step)?))
    }

    /// The cursor in a form that outlasts this object: which child is taken at each ply.
    pub fn path(&self) -> Vec<u32> {
        self.0.path().map(|place| place as u32).collect()
    }

    /// Follows a [`path`](Self::path) as far as it leads.
    pub fn follow(&mut self, path: &[u32]) {
        self.0.follow(path.iter().map(|&place| place as usize));
    }

    /// Plays a move at the cursor: along a line that has it, or else as a new variation.
    pub fn play(&mut self, text: &str) -> Fallible<Ts<Notation>> {
        self.ensure_playable()?;
        if let Some(outcome) = self.0.outcome() {
            return Err(outcome.into());
        }
        let mv = self.0.position().parse_move(text)?;
        let notation = self.0.position().notation(mv);
        self.0.play(mv)?;
        Ok(to_js(&notation))
    }

    /// Moves the line at the cursor ahead of its alternatives, but never of a recorded game.
    pub fn promote(&mut self) -> Fallible {
        Ok(self.0.promote()?)
    }

    /// Deletes the move at the cursor and all that follows.
    pub fn remove(&mut self) -> Fallible {
        Ok(self.0.remove()?)
    }
}
