//! The facts of a position that a plan starts from.

use kibitzer_engine::Breakdown;
use kibitzer_rules::{Bitboard, Color, File, Position, Role, Square};

use crate::board::{PlacedPiece, army, is_ending, king, lead, pawns};
use crate::facts::Survey;
use crate::line::{Line, PAWN_CP};

/// The evaluation must agree by this much that one king is the more exposed.
const EXPOSURE_CP: i32 = 15;
const INITIATIVE_CP: i32 = 200;
/// Until this move, a piece at home is only waiting its turn.
const LAST_EARLY_MOVE: u32 = 8;
/// By role: how many squares a piece reaches from a decent post.
const USUAL_SCOPE: [u32; 6] = [0, 5, 6, 6, 10, 0];

/// A fact, and the squares that show it.
pub struct Feature {
    pub fact: Survey,
    pub squares: Vec<Square>,
}

impl Feature {
    fn new(fact: Survey, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { fact, squares: Vec::from_iter(squares) }
    }
}

/// Of the position in which `best` is the best line. `history` is the game up to it.
pub fn survey(best: &Line, history: &[Position]) -> Vec<Feature> {
    let (position, us) = (best.start(), best.start().turn());
    let facts = [
        material(position),
        kings(best),
        undeveloped(position, history, us),
        undeveloped(position, history, !us),
        passers(position),
        files(position),
        worst_piece(best),
    ];
    facts.into_iter().flatten().collect()
}

fn material(position: &Position) -> Option<Feature> {
    let color = Color::ALL.into_iter().find(|&color| lead(position, color) > 0)?;
    Some(Feature::new(Survey::MaterialLead { color, points: lead(position, color) }, []))
}

/// Whether the search sees far more for `color` than the material at the end of its line.
fn has_the_play(best: &Line, color: Color) -> bool {
    best.eval.material_for(color) - PAWN_CP * lead(best.end(), color).max(0) >= INITIATIVE_CP
}

/// Counts of pawns and attackers can mislead, so nothing is said that the search contradicts.
fn kings(best: &Line) -> Option<Feature> {
    let position = best.start();
    if is_ending(position) {
        return None;
    }
    let exposure = |color| king::exposure(position, color);
    let breakdown = Breakdown::of(position);
    let is_more_exposed = |&color: &Color| {
        exposure(color) > exposure(!color) + 1
            && breakdown.king_safety(color) + EXPOSURE_CP <= breakdown.king_safety(!color)
            && !has_the_play(best, color)
    };
    let Some(color) = Color::ALL.into_iter().find(is_more_exposed) else {
        let is_close = exposure(Color::White).abs_diff(exposure(Color::Black)) <= 1
            && !Color::ALL.into_iter().any(|color| has_the_play(best, color));
        return is_close
            .then(|| Feature::new(Survey::KingsAlike, position.board().by_role(Role::King)));
    };
    let besiegers = king::besiegers(position, color);
    let fact = Survey::ExposedKing {
        color,
        shelter: king::shelter(position, color).len(),
        files: king::open_files(position, color),
        attackers: besiegers.len(),
    };
    Some(Feature::new(fact, [position.board().king(color)].into_iter().chain(besiegers)))
}

fn undeveloped(position: &Position, history: &[Position], color: Color) -> Option<Feature> {
    let has_stayed = |piece: &PlacedPiece| {
        history.iter().all(|then| PlacedPiece::at(then, piece.square) == Some(*piece))
    };
    let pieces = Vec::from_iter(
        army(position, color).filter(|piece| piece.is_undeveloped(position) && has_stayed(piece)),
    );
    let squares = Vec::from_iter(pieces.iter().map(|piece| piece.square));
    (!pieces.is_empty()).then_some(Feature { fact: Survey::Undeveloped { color, pieces }, squares })
}

fn passers(position: &Position) -> Option<Feature> {
    let pawns = Color::ALL.into_iter().flat_map(|color| pawns::passed(position, color));
    let PlacedPiece { color, square, .. } = pawns.max_by_key(|pawn| pawn.rank())?;
    Some(Feature::new(Survey::PassedPawn { color, square }, [square]))
}

fn files(position: &Position) -> Option<Feature> {
    let us = position.turn();
    let having = |holds: &dyn Fn(File) -> bool| {
        Vec::from_iter(File::ALL.into_iter().filter(|&it| holds(it)))
    };
    let open = having(&|file| pawns::is_open(position, file));
    let half = having(&|file| pawns::is_half_open(position, us, file));
    let squares = open.iter().fold(Bitboard::EMPTY, |all, &file| all | Bitboard::file(file));
    let matters =
        king::heavy_pieces(position, us).any() && (1..=5).contains(&(open.len() + half.len()));
    matters.then(|| Feature::new(Survey::OpenFiles { color: us, open, half }, squares))
}

/// It is not one that the search strikes with.
fn worst_piece(best: &Line) -> Option<Feature> {
    let (position, first) = (best.start(), best.first());
    let piece = worst_placed(position, first.is_forcing().then(|| first.mv.from()))?;
    Some(Feature::new(Survey::WorstPiece { piece, scope: piece.scope(position) }, [piece.square]))
}

/// Of the pieces of the side to move that have had their chance to develop, but for a `busy` one.
pub fn worst_placed(position: &Position, busy: Option<Square>) -> Option<PlacedPiece> {
    let is_developing = army(position, position.turn()).any(|piece| piece.is_undeveloped(position));
    let usual = |piece: PlacedPiece| USUAL_SCOPE[piece.role as usize];
    let cramped = army(position, position.turn()).filter(|&piece| {
        piece.scope(position) < usual(piece)
            && busy != Some(piece.square)
            && (piece.is_minor() || !is_developing)
            && (position.fullmove_number() > LAST_EARLY_MOVE || piece.rank() > 1)
    });
    cramped.min_by_key(|&piece| 100 * piece.scope(position) / usual(piece))
}
