//! A game with its variations and comments, and a cursor on one of its moves.

use kibitzer_rules::pgn::{Node, NodeId, Record};
use kibitzer_rules::{Notation, Outcome, Position, Square, State};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::openings::Openings;
use super::scene::Scene;
use super::setup::read_start;
use super::{sheet, targets};
use crate::boundary::{Fallible, from_js, invalid, to_js, to_value};
use crate::shared::{Summary, first_game};

/// More would bury the board under a notice.
const WARNINGS_SHOWN: usize = 3;

#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct Study {
    record: Record,
    /// From the root to the cursor.
    line: Vec<NodeId>,
    /// The position at each node of `line`.
    positions: Vec<Position>,
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Step {
    First,
    Back,
    Forward,
    Last,
    PreviousVariation,
    NextVariation,
}

/// The cursor starts at the end of the main line.
impl From<Record> for Study {
    fn from(record: Record) -> Self {
        let end = record.mainline().last().unwrap_or(record.root()).id();
        let mut study = Self { record, line: Vec::new(), positions: Vec::new() };
        study.set_cursor(end);
        study
    }
}

impl Study {
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn cursor(&self) -> Node<'_> {
        self.record.node(self.line[self.line.len() - 1])
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.positions.len() - 1]
    }

    /// Each move up to the cursor, with the position before it.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (&Position, Node<'_>)> {
        self.positions.iter().zip(self.line[1..].iter().map(|&id| self.record.node(id)))
    }

    /// A recorded game that played on past a draw has not ended there.
    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::on_the_board(&self.positions).filter(|_| self.cursor().children().next().is_none())
    }

    pub fn is_on_main_line(&self) -> bool {
        self.moves().all(|(_, node)| place_among_siblings(node) == 0)
    }

    fn set_cursor(&mut self, id: NodeId) {
        let mut nodes: Vec<_> =
            std::iter::successors(Some(self.record.node(id)), |node| node.parent()).collect();
        nodes.reverse();
        self.positions = vec![*self.record.start().position()];
        for (ply, node) in nodes[1..].iter().enumerate() {
            self.positions.push(node.after(&self.positions[ply]));
        }
        self.line = nodes.iter().map(|node| node.id()).collect();
    }

    fn move_cursor(&mut self, to: Option<NodeId>) -> bool {
        to.filter(|&id| id != self.cursor().id()).map(|id| self.set_cursor(id)).is_some()
    }

    fn sibling(&self, offset: isize) -> Option<Node<'_>> {
        let cursor = self.cursor();
        cursor.parent()?.children().nth(place_among_siblings(cursor).checked_add_signed(offset)?)
    }
}

fn place_among_siblings(node: Node) -> usize {
    let place =
        node.parent().and_then(|up| up.children().position(|child| child.id() == node.id()));
    place.unwrap_or_default()
}

#[wasm_bindgen]
impl Study {
    #[wasm_bindgen(js_name = fromFen)]
    pub fn from_fen(fen: &str, chess960: Option<bool>) -> Fallible<Self> {
        Ok(Record::new(read_start(fen, chess960)?).into())
    }

    /// The text's first game.
    #[wasm_bindgen(js_name = fromPgn)]
    pub fn from_pgn(text: &str) -> Fallible<Self> {
        Ok(first_game(text)?.into())
    }

    pub fn copy(&self) -> Self {
        self.clone()
    }

    /// A game that plays on from the cursor. It keeps the moves that led there, unless no live game
    /// could have had them: a null move, or play past a draw.
    #[wasm_bindgen(js_name = toGame)]
    pub fn to_game(&self) -> Fallible<Game> {
        let mut game = kibitzer_rules::Game::new(self.record.start().clone());
        let is_replayed = self
            .moves()
            .all(|(before, node)| node.mv().is_some_and(|mv| game.play(&before.uci(mv)).is_ok()));
        if is_replayed && game.outcome() == self.outcome() {
            return Ok(game.into());
        }
        // Without its counters, or a position from past the fiftieth move would be drawn at once.
        let fen = self.position().fen();
        let fields = Vec::from_iter(fen.split(' ').take(4)).join(" ");
        Game::new(Some(fields), Some(self.position().is_chess960()))
    }

    /// [`to_game`](Self::to_game), but where the whole line cannot be a live game, its last moves.
    #[wasm_bindgen(js_name = toRecentGame)]
    pub fn to_recent_game(&self) -> Fallible<Game> {
        let (whole, plies) = (self.to_game()?, self.line.len() - 1);
        let replay = |from: usize| {
            let mut game = kibitzer_rules::Game::new(self.positions[from].into());
            let mut moves = self.moves().skip(from);
            moves
                .try_for_each(|(before, node)| game.play(&before.uci(node.mv()?)).ok().map(drop))?;
            Some(game.into())
        };
        let recent = (plies.saturating_sub(2)..plies).find_map(replay);
        Ok(recent.filter(|_| whole.played().moves().is_empty()).unwrap_or(whole))
    }

    pub fn pgn(&self) -> String {
        self.record.to_string()
    }

    pub fn tag(&self, name: &str) -> Option<String> {
        self.record.tag(name).map(Into::into)
    }

    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(&mut self, name: &str, value: &str) -> Fallible {
        Ok(self.record.set_tag(name, value)?)
    }

    pub fn summary(&self) -> Ts<Summary> {
        let record = &self.record;
        to_js(&Summary::new(record.tags(), record.mainline().count(), record.result()))
    }

    /// What was dropped from the FEN, and skipped or mended in the PGN.
    pub fn warnings(&self) -> Vec<String> {
        let read = self.record.warnings();
        if read.is_empty() {
            return self.record.start().warnings().to_vec();
        }
        let shown = read.iter().take(WARNINGS_SHOWN);
        let shown = shown.map(|warning| format!("Line {}: {}", warning.line, warning.message));
        let hidden = read.len().saturating_sub(WARNINGS_SHOWN);
        shown.chain((hidden > 0).then(|| format!("And {hidden} more."))).collect()
    }

    pub fn state(&self) -> Ts<State> {
        let pass = || Notation { san: "--".into(), uci: "0000".into() };
        let moves = self
            .moves()
            .map(|(before, node)| node.mv().map_or_else(pass, |mv| before.notation(mv)));
        let warnings = self.record.start().warnings().to_vec();
        to_js(&State::new(self.position(), moves.collect(), self.outcome(), warnings))
    }

    pub fn scene(&self) -> Ts<Scene> {
        to_js(&Scene::of(self))
    }

    #[wasm_bindgen(unchecked_return_type = "SheetItem[]")]
    pub fn sheet(&self) -> JsValue {
        to_value(&sheet::of(&self.record))
    }

    /// The moves that the waiting side may line up.
    #[wasm_bindgen(unchecked_return_type = "BySquare<Target[]>")]
    pub fn premoves(&self) -> JsValue {
        to_value(&targets::premoves(self.position()))
    }

    /// What putting the piece on `from` down on `to` means, in UCI.
    pub fn coordinates(&self, from: &str, to: &str) -> Fallible<String> {
        let [from, to] = [from, to].map(|name| name.parse::<Square>().map_err(invalid));
        Ok(targets::coordinates(self.position(), from?, to?))
    }

    #[wasm_bindgen(js_name = openingName)]
    pub fn opening_name(&self, openings: &Openings) -> Option<String> {
        openings.name(&self.positions)
    }

    /// Whether the cursor moved.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, node: usize) -> bool {
        self.move_cursor(self.record.node_at(node).map(Node::id))
    }

    /// Whether the cursor moved.
    pub fn step(&mut self, step: &Ts<Step>) -> Fallible<bool> {
        let cursor = self.cursor();
        let to = match from_js(step)? {
            Step::First => Some(self.record.root()),
            Step::Back => cursor.parent(),
            Step::Forward => cursor.children().next(),
            Step::Last => std::iter::successors(Some(cursor), |node| node.children().next()).last(),
            Step::PreviousVariation => self.sibling(-1),
            Step::NextVariation => self.sibling(1),
        };
        Ok(self.move_cursor(to.map(Node::id)))
    }

    /// The cursor in a form that outlasts this object: which child is taken at each ply.
    pub fn path(&self) -> Vec<u32> {
        self.moves().map(|(_, node)| place_among_siblings(node) as u32).collect()
    }

    /// Follows a [`path`](Self::path) as far as it leads.
    pub fn follow(&mut self, path: &[u32]) {
        let end = path.iter().try_fold(self.record.root(), |node, &place| {
            node.children().nth(place as usize).ok_or(node)
        });
        self.set_cursor(end.unwrap_or_else(|last| last).id());
    }

    /// Plays a move at the cursor: along a line that has it, or else as a new variation.
    pub fn play(&mut self, text: &str) -> Fallible<Ts<Notation>> {
        if let Some(outcome) = self.outcome() {
            return Err(outcome.into());
        }
        let mv = self.position().parse_move(text)?;
        let notation = self.position().notation(mv);
        let node = self.record.add_move(self.cursor().id(), mv)?;
        self.set_cursor(node);
        Ok(to_js(&notation))
    }

    pub fn promote(&mut self) -> Fallible {
        Ok(self.record.promote(self.cursor().id())?)
    }

    /// Deletes the move at the cursor and all that follows. A cut main line has no result.
    pub fn remove(&mut self) -> Fallible {
        let parent = self.cursor().parent().ok_or_else(|| invalid("There is no move here."))?.id();
        let cuts_game = self.is_on_main_line();
        self.record.remove(self.cursor().id())?;
        if cuts_game {
            self.record.set_tag("Result", "*")?;
        }
        self.set_cursor(parent);
        Ok(())
    }
}
