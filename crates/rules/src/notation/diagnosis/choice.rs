//! Refusals about which move the text means: none, several, or one without its promotion piece.

use super::attempt::Attempt;
use super::{Diagnosis, castling};
use crate::messages::{Hint, MoveProblem, OneOf};
use crate::notation::{Capital, Pattern, WrittenMove, foreign};
use crate::{Bitboard, Letters, Move, Position, RefusalCode, Role, Square, shown};

const PROMOTION_ARTICLE: &str = "3.7.3.3";

/// Why `text`, which is no move in these letters, is refused.
pub(crate) fn unreadable(text: &str, letters: Letters) -> Diagnosis {
    let problem = match text.trim() {
        "" => MoveProblem::NoMove,
        text => MoveProblem::NotAMove { text: text.into() },
    };
    let hint = match foreign::letter_in(text) {
        Some(letter) if letters.reads_english() => Hint::ForeignLetter { letter },
        _ if !letters.reads_english() && foreign::is_move_somewhere(text) => {
            Hint::Letters { notation: letters.language() }
        }
        _ => Hint::Notation { san: letters.write("Nf3") },
    };
    Diagnosis::new(RefusalCode::Unreadable, problem).with_hint(Some(hint))
}

/// Why `written`, which did not resolve, is refused.
#[cold]
pub(crate) fn explain(position: &Position, written: WrittenMove) -> Diagnosis {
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
            if bishop_fits || as_bishop.code() > as_pawn.code() { as_bishop } else { as_pawn }
        }
    }
}

fn foreign_letter(position: &Position, capital: Capital) -> Diagnosis {
    let (foreign, english) = (capital.foreign_origins(position), capital.english);
    if foreign.is_empty() && !capital.is_always_foreign() {
        return explain_pattern(position, english);
    }
    let pawns = position.fitting_origins(english);
    let candidates = [foreign, pawns].map(|origins| spellings(position, english, origins)).concat();
    let hint = match candidates.is_empty() {
        true => Hint::EnglishLetters,
        false => Hint::InEnglish { moves: OneOf(candidates.clone()) },
    };
    let is_ambiguous = foreign.any() && pawns.any();
    let code = if is_ambiguous { RefusalCode::Ambiguous } else { RefusalCode::Unreadable };
    Diagnosis::new(code, MoveProblem::ForeignLetter { letter: capital.letter.into() })
        .with_hint(Some(hint))
        .with_candidates(candidates)
        .with_squares(foreign | pawns)
}

fn explain_pattern(position: &Position, pattern: Pattern) -> Diagnosis {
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
fn nearest_miss(position: &Position, pattern: Pattern, role: Role, pieces: Bitboard) -> Diagnosis {
    let to = pattern.to;
    let attempts = pieces.into_iter().map(|from| Attempt { position, role, from, to });
    let nearest = attempts.filter_map(|it| it.broken_rule()).max_by_key(Diagnosis::code);
    let mut diagnosis = nearest.unwrap_or_else(|| {
        Diagnosis::new(RefusalCode::CannotMoveThatWay, MoveProblem::NoneCanGo { role, to })
    });
    if diagnosis.code() == RefusalCode::CannotMoveThatWay {
        if pieces.contains(to) {
            diagnosis.problem = MoveProblem::AlreadyThere { role, to };
            diagnosis.hints.clear();
        } else if pieces.has_several() {
            diagnosis.problem = MoveProblem::WrongShapeForAll { role, squares: pieces, to };
        }
        diagnosis = diagnosis.with_squares(pieces);
    }
    diagnosis
        .with_hint(en_passant_hint(position, pattern, pieces))
        .with_hint(capture_hint(position, pattern))
}

/// A beginner aims en passant at the pawn, and not at the square behind it.
fn en_passant_hint(position: &Position, pattern: Pattern, pieces: Bitboard) -> Option<Hint> {
    let takes_target = |mv: &Move| {
        mv.is_en_passant() && mv.capture_square() == pattern.to && pieces.contains(mv.from())
    };
    let mv = position.legal_moves().into_iter().find(takes_target)?;
    Some(Hint::EnPassant { to: mv.to(), san: shown(&position.san(mv)) })
}

/// A bare square is a pawn's advance, but a beginner may have meant the capture.
fn capture_hint(position: &Position, pattern: Pattern) -> Option<Hint> {
    let capturers = position.fitting_origins(Pattern { capture: true, ..pattern });
    capturers
        .any()
        .then(|| Hint::Capture { moves: choices(&spellings(position, pattern, capturers)) })
}

fn no_such_piece(position: &Position, pattern: Pattern) -> Diagnosis {
    // Only bare coordinates name no piece, and they give the square.
    let (color, role) = (position.turn(), pattern.role.unwrap_or(Role::Pawn));
    let pawn_file = (role == Role::Pawn && !pattern.capture).then(|| pattern.to.file());
    let problem = match (pattern.from(), pattern.file.or(pawn_file), pattern.rank) {
        (Some(from), ..) => match position.board().piece_at(from) {
            Some(piece) if piece.color != color => {
                MoveProblem::EnemyPiece { role: piece.role, from, owner: piece.color, color }
            }
            Some(piece) => MoveProblem::OtherPiece { role, from, found: piece.role },
            None if pattern.role.is_none() => MoveProblem::EmptySquare { from },
            None => MoveProblem::NoneOnSquare { role, from },
        },
        (None, Some(file), _) => MoveProblem::NoneOnFile { role, file },
        (None, None, Some(rank)) => MoveProblem::NoneOnRank { role, rank },
        (None, None, None) if role == Role::Pawn => MoveProblem::NoCapturingPawn { to: pattern.to },
        (None, None, None) => MoveProblem::NoneLeft { role },
    };
    Diagnosis::new(RefusalCode::NoSuchPiece, problem)
        .with_hint(capture_hint(position, pattern))
        .with_squares(Bitboard::from_iter(pattern.from()))
        .with_article("1.2")
}

fn ambiguous(position: &Position, pattern: Pattern, role: Role, origins: Bitboard) -> Diagnosis {
    let candidates = spellings(position, pattern, origins);
    let problem = MoveProblem::Ambiguous { role, to: pattern.to, moves: choices(&candidates) };
    Diagnosis::new(RefusalCode::Ambiguous, problem)
        .with_candidates(candidates)
        .with_squares(origins)
        .with_article("C.10")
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

fn choices(moves: &[String]) -> OneOf<String> {
    OneOf(moves.iter().map(|san| shown(san)).collect())
}

fn wrong_promotion(position: &Position, pattern: Pattern, from: Square) -> Diagnosis {
    if !position.promotes(from, pattern.to) {
        return needless_promotion(pattern.to);
    }
    let candidates = spellings(position, pattern, from.into());
    let moves = choices(&candidates);
    let problem = match pattern.promotion {
        None => MoveProblem::PromotionMissing { from, moves },
        Some(role) => MoveProblem::PromotionWrong { role, moves },
    };
    Diagnosis::new(RefusalCode::PromotionPiece, problem)
        .with_candidates(candidates)
        .with_squares(pattern.to)
        .with_article(PROMOTION_ARTICLE)
}

fn needless_promotion(to: Square) -> Diagnosis {
    Diagnosis::new(RefusalCode::PromotionPiece, MoveProblem::PromotionNeedless)
        .with_squares(to)
        .with_article(PROMOTION_ARTICLE)
}
