//! Refusals about which move the text means: none, several, or one without its promotion piece.

use super::{Refusal, RefusalCode, castling, describe, journey};
use crate::notation::foreign::{self, Capital};
use crate::notation::{Pattern, WrittenMove};
use crate::words::{alternatives, listed, quoted};
use crate::{Bitboard, Move, Position, Role, Square};

pub(crate) fn unreadable(text: &str) -> Refusal {
    let fault = match text.trim() {
        "" => "No move was given".into(),
        text => format!("{} is not a move", quoted(text)),
    };
    let advice = foreign::hint(text).unwrap_or("Write moves like e4, Nf3, O-O or e2e4.".into());
    let message = format!("{fault}. {advice}");
    Refusal::new(RefusalCode::Unreadable, message)
}

/// Why `written`, which did not resolve, is refused.
#[cold]
pub(crate) fn explain(position: &Position, written: WrittenMove) -> Refusal {
    match written {
        WrittenMove::Castling(side) => castling::on_side(position, side),
        WrittenMove::Piece(pattern) => explain_pattern(position, pattern),
        WrittenMove::Capital(capital) => foreign_letter(position, capital),
        WrittenMove::PawnOrBishop(pawn) => {
            let as_pawn = explain_pattern(position, pawn);
            if position.fitting_origins(pawn).any() {
                return as_pawn;
            }
            let as_bishop = explain_pattern(position, pawn.as_bishop());
            let bishop_fits = position.fitting_origins(pawn.as_bishop()).any();
            if bishop_fits || as_bishop.code > as_pawn.code { as_bishop } else { as_pawn }
        }
    }
}

fn foreign_letter(position: &Position, capital: Capital) -> Refusal {
    let (foreign, english) = (capital.foreign_origins(position), capital.english);
    if foreign.is_empty() && !capital.is_always_foreign() {
        return explain_pattern(position, english);
    }
    let pawns = position.fitting_origins(english);
    let candidates = [foreign, pawns].map(|origins| spellings(position, english, origins)).concat();
    let advice = match candidates.is_empty() {
        true => "Use the English letters K, Q, R, B and N".into(),
        false => format!("Write it in English, as {}", alternatives(&candidates)),
    };
    let cause = foreign::meaning(capital.letter.into()).unwrap_or_default();
    let is_ambiguous = foreign.any() && pawns.any();
    let code = if is_ambiguous { RefusalCode::Ambiguous } else { RefusalCode::Unreadable };
    Refusal { candidates, ..Refusal::new(code, format!("{cause}. {advice}.")) }
        .blaming(foreign | pawns)
}

fn explain_pattern(position: &Position, pattern: Pattern) -> Refusal {
    if let Some(rook) = position.rook_to_castle_with(pattern) {
        return match position.castle_with(rook) {
            Some(_) => needless_promotion(pattern.to),
            None => castling::with_rook(position, rook),
        };
    }
    let Some((role, pieces)) = position.named_pieces(pattern) else {
        return no_such_piece(position, pattern);
    };
    let origins = position.fitting_origins(pattern);
    match origins.first() {
        Some(_) if origins.has_several() => ambiguous(position, pattern, role, origins),
        Some(from) => wrong_promotion(position, pattern, from),
        None => nearest_miss(position, pattern, role, pieces),
    }
}

/// Of several pieces, the player most likely meant the one that comes closest to a legal move.
fn nearest_miss(position: &Position, pattern: Pattern, role: Role, pieces: Bitboard) -> Refusal {
    let to = pattern.to;
    let attempts = pieces.into_iter().filter_map(|from| journey::fault(position, role, from, to));
    let mut refusal = attempts.max_by_key(|refusal| refusal.code).unwrap_or_else(|| {
        Refusal::new(RefusalCode::CannotMoveThatWay, format!("No {role} of yours can go to {to}."))
    });
    if refusal.code == RefusalCode::CannotMoveThatWay {
        let (rule, _) = journey::how_it_moves(role);
        if pieces.contains(to) {
            refusal.message = format!("Your {role} is already on {to}.");
        } else if pieces.has_several() {
            let squares = listed(pieces);
            refusal.message = format!("Your {role}s on {squares} cannot go to {to}: {rule}.");
        }
        refusal = refusal.blaming(pieces);
    }
    let refusal = with_en_passant_hint(position, pattern, pieces, refusal);
    with_capture_hint(position, pattern, refusal)
}

/// A beginner aims en passant at the pawn, and not at the square behind it.
fn with_en_passant_hint(
    position: &Position,
    pattern: Pattern,
    pieces: Bitboard,
    mut refusal: Refusal,
) -> Refusal {
    let takes_target = |mv: &Move| {
        mv.is_en_passant() && mv.capture_square() == pattern.to && pieces.contains(mv.from())
    };
    if let Some(mv) = position.legal_moves().into_iter().find(takes_target) {
        let (san, behind) = (position.san(mv), mv.to());
        refusal.message += &format!(" To take en passant, go to {behind}: {san}.");
    }
    refusal
}

/// A bare square is a pawn's advance, but a beginner may have meant the capture.
fn with_capture_hint(position: &Position, pattern: Pattern, mut refusal: Refusal) -> Refusal {
    let capturers = position.fitting_origins(Pattern { capture: true, ..pattern });
    if capturers.any() {
        let captures = alternatives(spellings(position, pattern, capturers));
        refusal.message += &format!(" To capture, write {captures}.");
    }
    refusal
}

fn no_such_piece(position: &Position, pattern: Pattern) -> Refusal {
    let (mover, role) =
        (position.turn(), pattern.role.map_or("piece".into(), |role| role.to_string()));
    let pawn_file =
        (pattern.role == Some(Role::Pawn) && !pattern.capture).then(|| pattern.to.file());
    let message = match (pattern.from(), pattern.file.or(pawn_file), pattern.rank) {
        (Some(from), ..) => match position.board().piece_at(from) {
            Some(piece) if piece.color != mover => {
                format!("The {} on {from} is {}'s, and it is {mover}'s turn.", piece.role, !mover)
            }
            Some(piece) => format!("Your piece on {from} is a {}, not a {role}.", piece.role),
            None => format!("There is no {role} on {from}."),
        },
        (None, Some(file), _) => format!("You have no {role} on the {file}-file."),
        (None, None, Some(rank)) => format!("You have no {role} on rank {rank}."),
        (None, None, None) if pattern.role == Some(Role::Pawn) => {
            format!("You have no pawn that could capture on {}.", pattern.to)
        }
        (None, None, None) => format!("You have no {role}."),
    };
    let refusal = Refusal::new(RefusalCode::NoSuchPiece, message)
        .blaming(pattern.from().into_iter().collect::<Bitboard>())
        .citing("1.2");
    with_capture_hint(position, pattern, refusal)
}

fn ambiguous(position: &Position, pattern: Pattern, role: Role, origins: Bitboard) -> Refusal {
    let candidates = spellings(position, pattern, origins);
    let message = format!(
        "That is ambiguous: more than one {role} can go to {}. Write {}.",
        pattern.to,
        alternatives(&candidates)
    );
    Refusal { candidates, ..Refusal::new(RefusalCode::Ambiguous, message) }
        .blaming(origins)
        .citing("C.10")
}

/// The SAN of each legal move from `origins` that the text could mean.
fn spellings(position: &Position, pattern: Pattern, origins: Bitboard) -> Vec<String> {
    let asked = pattern.promotion.filter(|role| Role::PROMOTIONS.contains(role));
    let fits = |mv: &Move| {
        origins.contains(mv.from())
            && mv.to() == pattern.to
            && (asked.is_none() || mv.promotion().is_none() || mv.promotion() == asked)
    };
    let mut moves: Vec<Move> = position.legal_moves().into_iter().filter(fits).collect();
    moves.sort_by_key(|mv| (mv.from().file(), mv.from().rank()));
    moves.into_iter().map(|mv| position.san(mv)).collect()
}

fn wrong_promotion(position: &Position, pattern: Pattern, from: Square) -> Refusal {
    if !position.promotes(from, pattern.to) {
        return needless_promotion(pattern.to);
    }
    let candidates = spellings(position, pattern, from.into());
    let (pawn, choices) = (describe(position, from), alternatives(&candidates));
    let message = match pattern.promotion {
        None => format!("Say which piece {pawn} promotes to: {choices}."),
        Some(role) => format!(
            "A pawn promotes to a queen, rook, bishop or knight, never to a {role}: {choices}."
        ),
    };
    Refusal { candidates, ..Refusal::new(RefusalCode::PromotionPiece, message) }
        .blaming(pattern.to)
        .citing(PROMOTION_ARTICLE)
}

const PROMOTION_ARTICLE: &str = "3.7.3.3";

fn needless_promotion(to: Square) -> Refusal {
    let message = "That move does not promote: only a pawn that reaches the last rank does.";
    Refusal::new(RefusalCode::PromotionPiece, message).blaming(to).citing(PROMOTION_ARTICLE)
}
