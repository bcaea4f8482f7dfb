//! The messages, marks and symbols of endings.

use kibitzer_rules::{Bitboard, Rank, Square};

use super::marks::Marks;
use super::message::{Message, say};
use crate::board::pawns::ahead;
use crate::facts::{Barrier, Endgame, PlacedPiece};
use crate::line::Step;

pub fn message(fact: &Endgame) -> Message {
    use Endgame::*;
    match fact {
        ChangesResult { before, after } => {
            say("ending-changes-result").key("from", before).key("to", after)
        }
        KeepsResult { result, only } => {
            say("ending-keeps-result").key("to", result).key("only", only)
        }
        TooSlow => say("ending-too-slow"),
        TradesDown { result } => say("ending-trades-down").key("to", result),
        Converts { piece, promotes } => {
            say("ending-converts").piece(*piece).key("promotes", promotes)
        }
        Outruns { pawn, king, rival: None } => {
            say("ending-outruns").piece(*pawn).other_piece(*king)
        }
        Outruns { pawn, rival: Some(rival), .. } => {
            say("ending-wins-race").piece(*pawn).other_piece(*rival)
        }
        KeepsPace { pawn, rival } => say("ending-keeps-pace").piece(*pawn).other_piece(*rival),
        Queens => say("ending-queens"),
        Underpromotes { role } => say("ending-underpromotes").with("role", *role),
        LeadsPawn { pawn } => say("ending-leads-pawn").piece(*pawn),
        OppositeBishops { color } => say("ending-opposite-bishops").with("color", *color),
        Fortress { rook } => say("ending-fortress").piece(*rook),
        HuntsKnight { knight } => say("ending-hunts-knight").piece(*knight),
        EntersSquare { pawn } => say("ending-enters-square").piece(*pawn),
        OutsideSquare { pawn } => say("ending-outside-square").piece(*pawn),
        TwoAims { pawn, own } => say("ending-two-aims").piece(*pawn).other_piece(*own),
        CatchesPawn { pawns } => say("ending-catches-pawn").pieces(pawns),
        Breakthrough { pawn } => say("ending-breakthrough").piece(*pawn),
        TakesOpposition { king, kind, tempo } => {
            say("ending-takes-opposition").piece(*king).key("kind", kind).key("tempo", tempo)
        }
        AwaitsOpposition { threat, r#move } => {
            say("ending-awaits-opposition").mv("threat", threat).mv("answer", r#move)
        }
        InZugzwang { color, mutual } => {
            say("ending-in-zugzwang").with("color", *color).key("mutual", mutual)
        }
        ReachesKeySquare { pawn, square } => {
            say("ending-reaches-key-square").piece(*pawn).with("other-square", *square)
        }
        HeadsForKeySquares { pawn, squares } => {
            say("ending-heads-for-key-squares").piece(*pawn).squares(squares)
        }
        GuardsKeySquares { pawn, squares } => {
            say("ending-guards-key-squares").piece(*pawn).squares(squares)
        }
        PushesEarly { squares, .. } => say("ending-pushes-early").squares(squares),
        ShutsOut { king, square } => {
            say("ending-shuts-out").piece(*king).with("other-square", *square)
        }
        HoldsCorner { corner, bishop, there } => say("ending-holds-corner")
            .with("square", *corner)
            .key("bishop", bishop)
            .key("there", there),
        WrongBishop { color, corner, new } => {
            say("ending-wrong-bishop").with("color", *color).with("square", *corner).key("new", new)
        }
        SeventhRankDraw { pawn } => say("ending-seventh-rank-draw").piece(*pawn),
        StopsPawn { pawn, square } => {
            say("ending-stops-pawn").piece(*pawn).with("other-square", *square)
        }
        KingReturns { pawn } => say("ending-king-returns").piece(*pawn),
        SupportsPawn { pawn, king } => say("ending-supports-pawn").piece(*pawn).other_piece(*king),
        PartsKnight { knight } => say("ending-parts-knight").piece(*knight),
        CutsOff { king, barrier, pawn } => {
            along(say("ending-cuts-off").piece(*king).other_piece(*pawn), *barrier)
        }
        LetsKingBack { king, barrier } => {
            along(say("ending-lets-king-back").piece(*king), *barrier)
        }
        RookBehindPawn { pawn } => say("ending-rook-behind-pawn").piece(*pawn),
        Lucena { stage } => say("ending-lucena").key("stage", stage),
        Philidor { stage } => say("ending-philidor").key("stage", stage),
        ShrinksBox { squares } => say("ending-shrinks-box").with("count", *squares as usize),
        Method { ending, corners } => say("ending-method").key("ending", ending).squares(corners),
    }
}

fn along(message: Message, barrier: Barrier) -> Message {
    match barrier {
        Barrier::File(file) => message.with("barrier", "file").with("file", file),
        Barrier::Rank(rank) => message.with("barrier", "rank").with("rank", rank),
    }
}

impl Marks {
    pub(super) fn endgame(self, fact: &Endgame, step: Step) -> Self {
        use Endgame::*;
        let king = step.after.board().king(!step.color());
        match fact {
            Outruns { pawn, .. } | EntersSquare { pawn } | OutsideSquare { pawn } => {
                let chaser = step.after.board().king(!pawn.color);
                self.aiming(pawn.square, queening(*pawn)).on([chaser]).on(corners(*pawn, chaser))
            }
            Breakthrough { pawn } | SupportsPawn { pawn, .. } | SeventhRankDraw { pawn } => {
                self.on([step.to()]).aiming(pawn.square, queening(*pawn))
            }
            TwoAims { pawn, own } | KeepsPace { pawn, rival: own } => {
                self.on([step.to(), pawn.square, own.square])
            }
            CatchesPawn { pawns } => self.on([step.to()]).on(pawns.iter().map(|it| it.square)),
            HeadsForKeySquares { squares, .. }
            | GuardsKeySquares { squares, .. }
            | PushesEarly { squares, .. } => self.on(squares.iter().copied()),
            Method { corners, .. } => self.on(corners.iter().copied()).on([king]),
            ReachesKeySquare { pawn, square } | StopsPawn { pawn, square } => {
                self.on([*square, pawn.square])
            }
            ShutsOut { square, .. } => self.on([step.to(), king, *square]),
            HoldsCorner { corner, .. } | WrongBishop { corner, .. } => self.on([*corner]),
            CutsOff { barrier, .. } | LetsKingBack { barrier, .. } => {
                self.on([king]).on(match *barrier {
                    Barrier::File(file) => Bitboard::file(file),
                    Barrier::Rank(rank) => Bitboard::rank(Rank::ALL[usize::from(rank - 1) % 8]),
                })
            }
            KingReturns { pawn: piece }
            | RookBehindPawn { pawn: piece }
            | PartsKnight { knight: piece }
            | HuntsKnight { knight: piece }
            | LeadsPawn { pawn: piece }
            | Fortress { rook: piece }
            | Converts { piece, .. } => self.on([step.to(), piece.square]),
            TakesOpposition { .. } => self.on([step.after.board().king(step.color()), king]),
            _ => self.on([step.to()]),
        }
    }
}

fn queening(pawn: PlacedPiece) -> Square {
    Square::new(pawn.square.file(), Rank::Eighth.relative_to(pawn.color))
}

/// The far corners of a pawn's square, on the side of the king that chases it.
fn corners(pawn: PlacedPiece, king: Square) -> impl Iterator<Item = Square> {
    let side = (8 - pawn.rank() as i8).min(5);
    let towards = if king.file() < pawn.square.file() { -side } else { side };
    let file = (pawn.square.file() as i8 + towards).clamp(0, 7);
    let edge = (ahead(pawn.color, pawn.square) | Bitboard::rank(pawn.square.rank())).into_iter();
    edge.filter(move |it| {
        let rank = it.rank().relative_to(pawn.color) as i8;
        it.file() as i8 == file && (rank == 7 || rank == 7 - side)
    })
}

/// The name and the subject of its term in the line of logic.
pub fn term(fact: &Endgame, step: Step) -> (&'static str, String) {
    use Endgame::*;
    let on = |piece: &PlacedPiece| piece.square.to_string();
    let word = |it: &dyn std::fmt::Debug| format!("{it:?}").to_lowercase();
    match fact {
        ChangesResult { before, after } => {
            ("result", format!("{} ↓ {}", word(before), word(after)))
        }
        KeepsResult { result, .. } => ("result", word(result)),
        TooSlow => ("exceed", "50".into()),
        Queens | Underpromotes { .. } => ("promote", step.mover().role.to_char().to_string()),
        KeepsPace { rival, .. } => ("race", on(rival)),
        LeadsPawn { pawn } => ("lead", on(pawn)),
        Fortress { rook } => ("fortress", on(rook)),
        TradesDown { .. } | OppositeBishops { .. } => ("trade", "pieces".into()),
        Converts { piece, .. } => ("convert", on(piece)),
        Outruns { pawn, .. } | OutsideSquare { pawn } => ("outrun", on(pawn)),
        EntersSquare { pawn } | TwoAims { pawn, .. } | KingReturns { pawn } => ("chase", on(pawn)),
        CatchesPawn { .. } => ("catch", "pawn".into()),
        Breakthrough { pawn } => ("breakthrough", on(pawn)),
        TakesOpposition { .. } | AwaitsOpposition { .. } => ("opposition", step.to().to_string()),
        InZugzwang { color, .. } => ("zugzwang", word(color)),
        ReachesKeySquare { pawn, .. }
        | HeadsForKeySquares { pawn, .. }
        | GuardsKeySquares { pawn, .. }
        | PushesEarly { pawn, .. } => ("keys", on(pawn)),
        ShutsOut { king, .. } | CutsOff { king, .. } => ("cut", on(king)),
        LetsKingBack { king, .. } => ("release", on(king)),
        HoldsCorner { corner, .. } | WrongBishop { corner, .. } => ("fortress", corner.to_string()),
        SeventhRankDraw { pawn } | SupportsPawn { pawn, .. } => ("support", on(pawn)),
        StopsPawn { pawn, .. } => ("stop", on(pawn)),
        PartsKnight { knight } | HuntsKnight { knight } => ("part", on(knight)),
        RookBehindPawn { pawn } => ("behind", on(pawn)),
        Lucena { .. } => ("lucena", step.to().to_string()),
        Philidor { .. } => ("philidor", step.to().to_string()),
        ShrinksBox { squares } => ("confine", squares.to_string()),
        Method { .. } => ("confine", "king".into()),
    }
}
