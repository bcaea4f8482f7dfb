//! A position under construction in the editor. It may be impossible.

use kibitzer_locales::{BINDINGS, message};
use kibitzer_rules::{Board, Color, FenError, FenField, File, Piece, Rank, Refusal, Square, Start};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{BySquare, Fallible, from_js, invalid, to_js};

const ALL_RIGHTS: &str = "KQkq";
const FRESH_COUNTERS: &str = "0 1";

#[wasm_bindgen]
#[derive(Debug)]
pub struct Draft {
    pieces: BySquare<Piece>,
    turn: Color,
    /// As claimed, in FEN's letters.
    castling: String,
    en_passant: Option<Square>,
    counters: String,
    pub chess960: bool,
}

/// What the editor shows of a draft.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Sketch {
    pieces: BySquare<Piece>,
    turn: Color,
    castling: String,
    /// The rights that could be claimed, or all four while the position is impossible.
    possible_rights: String,
    #[tsify(type = "Square | null")]
    en_passant: Option<Square>,
    /// The squares on which that capture would be legal.
    possible_en_passant: Vec<Square>,
    /// Without the claims that cannot hold, if the position is possible.
    fen: String,
    #[tsify(type = "Refusal | null")]
    refusal: Option<Refusal>,
}

#[wasm_bindgen]
impl Draft {
    /// Refuses a malformed FEN, but not a bare placement, nor pieces that no game could have.
    #[wasm_bindgen(constructor)]
    pub fn new(fen: &str, chess960: bool) -> Fallible<Self> {
        let pieces = fen.parse::<Board>()?.iter().collect();
        let fields = Vec::from_iter(fen.split_whitespace());
        let is_shuffled = match Start::from_unlabelled_fen(fen) {
            Ok(start) => start.position().is_chess960(),
            Err(error) if fields.len() == 1 || error.field == FenField::Placement => false,
            Err(error) => return Err(error.into()),
        };
        let chess960 = chess960 || is_shuffled;
        // Rights written as the rooks' files, such as HAha, come back as KQkq.
        let tidy = Start::from_fen(fen, chess960).map(|start| start.position().fen());
        let fields = tidy.as_ref().map_or(fields, |tidy| tidy.split(' ').collect());
        let is_blacks_turn = matches!(fields.get(1), Some(&("b" | "B")));
        let counters = fields.get(4..).filter(|counters| !counters.is_empty());
        Ok(Self {
            pieces,
            turn: if is_blacks_turn { Color::Black } else { Color::White },
            castling: fields.get(2).map_or(String::new(), |rights| rights.replace('-', "")),
            en_passant: fields.get(3).and_then(|square| square.parse().ok()),
            counters: counters.map_or(FRESH_COUNTERS.into(), |counters| counters.join(" ")),
            chess960,
        })
    }

    /// Puts a piece on a square, or clears it. The move counters then belong to another game.
    pub fn put(&mut self, square: &str, piece: Option<Ts<Piece>>) -> Fallible {
        let square = square.parse().map_err(invalid)?;
        match piece {
            Some(piece) => self.pieces.insert(square, from_js(&piece)?),
            None => self.pieces.remove(&square),
        };
        self.counters = FRESH_COUNTERS.into();
        Ok(())
    }

    #[wasm_bindgen(js_name = setTurn)]
    pub fn set_turn(&mut self, turn: &Ts<Color>) -> Fallible {
        self.turn = from_js(turn)?;
        Ok(())
    }

    #[wasm_bindgen(js_name = claimCastling)]
    pub fn claim_castling(&mut self, rights: String) {
        self.castling = rights;
    }

    #[wasm_bindgen(js_name = claimEnPassant)]
    pub fn claim_en_passant(&mut self, square: Option<String>) -> Fallible {
        self.en_passant = square.map(|name| name.parse()).transpose().map_err(invalid)?;
        Ok(())
    }

    pub fn sketch(&self) -> Ts<Sketch> {
        let skipped = File::ALL.map(|file| Square::new(file, Rank::Sixth.relative_to(self.turn)));
        let can_capture = |square: &Square| {
            self.check("", Some(*square)).is_ok_and(|fen| field(&fen, 3) == square.to_string())
        };
        let possible_en_passant = Vec::from_iter(skipped.into_iter().filter(can_capture));
        let en_passant = self.en_passant.filter(|square| possible_en_passant.contains(square));
        let (fen, refusal) = match self.check(&self.castling, en_passant) {
            Ok(fen) => (fen, None),
            Err(error) => (self.fen(&self.castling, en_passant), Some(impossible(error))),
        };
        let with_all_rights = self.check(ALL_RIGHTS, None);
        to_js(&Sketch {
            pieces: self.pieces.clone(),
            turn: self.turn,
            castling: self.castling.clone(),
            possible_rights: with_all_rights
                .as_ref()
                .map_or(ALL_RIGHTS, |fen| field(fen, 2))
                .into(),
            en_passant,
            possible_en_passant,
            fen,
            refusal,
        })
    }
}

impl Draft {
    /// The FEN with these claims, as the rules keep it.
    fn check(&self, castling: &str, en_passant: Option<Square>) -> Result<String, FenError> {
        Ok(Start::from_fen(&self.fen(castling, en_passant), self.chess960)?.position().fen())
    }

    /// The rules write only positions that are possible.
    fn fen(&self, castling: &str, en_passant: Option<Square>) -> String {
        let row = |rank| {
            let pieces = File::ALL.map(|file| self.pieces.get(&Square::new(file, rank)));
            let runs = pieces.chunk_by(|one, next| one.is_none() && next.is_none());
            String::from_iter(runs.map(|run| {
                run[0].map_or(char::from(b'0' + run.len() as u8), |piece| piece.to_char())
            }))
        };
        let placement = Vec::from_iter(Rank::ALL.into_iter().rev().map(row)).join("/");
        let turn = if self.turn == Color::White { "w" } else { "b" };
        let castling = if castling.is_empty() { "-" } else { castling };
        let en_passant = en_passant.map_or("-".into(), |square| square.to_string());
        [&placement, turn, castling, &en_passant, &self.counters].join(" ")
    }
}

fn field(fen: &str, index: usize) -> &str {
    fen.split(' ').nth(index).unwrap_or_default()
}

/// It speaks of the position, since the editor's user has not written a FEN.
fn impossible(error: FenError) -> Refusal {
    let message = message!(BINDINGS, "edit-impossible", cause = &error.cause);
    let mut refusal = Refusal::from(error);
    refusal.message = message;
    refusal
}
