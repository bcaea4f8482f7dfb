//! What a move gives up, and how to look after it.

use kibitzer_rules::{Bitboard, CastlingSide, Move, Position, Role, Square, attacks};

use crate::board::pawns::{self, Flaw};
use crate::board::{
    Man, army, exchange, home_rank, is_ending, is_opening, king, mates_in_one, men, with_turn,
};
use crate::features::Features;
use crate::line::{Line, Step};
use crate::statement::{Phrase, Topic};
use crate::words::counted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Weakness {
    /// It was defended, and is within the enemy's reach.
    Loose {
        man: Man,
        guard: Option<Move>,
    },
    /// No pawn can support it, and it is attacked.
    Overextended {
        guard: Option<Move>,
    },
    Structure(Flaw),
    Shelter(Man),
    BackRank {
        king: Man,
        air: Option<Move>,
    },
    Hole {
        square: Square,
        knight: Man,
    },
    CastlingRight,
    ShutsIn(Man),
    EarlyQueen(u32),
    BishopPair,
}

/// Those of a line's first move, the gravest first.
pub fn weaknesses(line: &Line) -> Vec<Weakness> {
    let step = line.first();
    let is_taken = line.step(1).is_some_and(|reply| reply.takes_on(step.to()));
    let found = [
        back_rank(step),
        shelter(step),
        castling_right(step),
        loose(step).filter(|_| !is_taken),
        overextended(step).filter(|_| !is_taken),
        structure(step).filter(|_| !is_taken),
        hole(step),
        shuts_in(step),
        early_queen(step),
        bishop_pair(step).filter(|_| is_taken),
    ];
    found.into_iter().flatten().collect()
}

/// The most promising quiet move that would mend it, if the mover could move again.
fn remedy(step: Step, mends: impl Fn(Step) -> bool) -> Option<Move> {
    let again = with_turn(step.after, step.color())?;
    let moves = again.legal_moves().into_iter().filter(|&mv| {
        let after = again.after(mv);
        let next = Step { before: &again, after: &after, mv };
        !next.is_forcing()
            && mv.from() != step.to()
            && mends(next)
            && exchange(&again, mv) >= 0
            && !mates_in_one(&after)
    });
    let rated = moves.map(|mv| (Features::of(&again, mv).priority(), mv));
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, mv)| mv)
}

fn guard(step: Step, man: Man) -> Option<Move> {
    remedy(step, |next| {
        let may_move = next.origin().role != Role::King || is_ending(next.before);
        may_move && next.new_reach().contains(man.square) && next.mv.from() != man.square
    })
}

/// Whether an enemy piece attacks it, or can safely come to attack it.
fn is_within_reach(after: &Position, man: Man) -> bool {
    let comes_at_it = |&mv: &Move| {
        let next = after.after(mv);
        man.attackers(&next).contains(mv.landing()) && exchange(after, mv) >= 0
    };
    man.attackers(after).any() || after.legal_moves().iter().any(comes_at_it)
}

fn loose(step: Step) -> Option<Weakness> {
    let Step { before, after, .. } = step;
    let candidates = army(after, step.color()).filter(|man| {
        man.square != step.to()
            && !matches!(man.role, Role::King | Role::Queen)
            && Man::at(before, man.square) == Some(*man)
            && man.defenders(before).any()
            && man.defenders(after).is_empty()
            && (man.attackers(after).any() || !is_ending(after) && is_within_reach(after, *man))
    });
    let man = candidates.max_by_key(|man| (man.attackers(after).any(), man.worth()))?;
    Some(Weakness::Loose { man, guard: guard(step, man) })
}

fn overextended(step: Step) -> Option<Weakness> {
    let (pawn, after) = (step.mover(), step.after);
    (pawn.role == Role::Pawn
        && pawn.rank() >= 5
        && !pawns::is_passed(after, pawn)
        && !pawns::can_guard(after, pawn.color, pawn.square)
        && pawn.attackers(after).any())
    .then(|| Weakness::Overextended { guard: guard(step, pawn) })
}

fn structure(step: Step) -> Option<Weakness> {
    Flaw::arising(step.before, step.after, step.color()).map(Weakness::Structure)
}

fn shelter(step: Step) -> Option<Weakness> {
    let (us, pawn) = (step.color(), step.mover());
    let has_queen = step.after.board().pieces(!us, Role::Queen).any();
    let is_lost = king::shelter(step.after, us).len() < king::shelter(step.before, us).len();
    let opens_diagonal = is_opening(step.after)
        && step.mv.from().file() == kibitzer_rules::File::F
        && king::ring(step.after, us).contains(step.mv.from());
    let is_at_stake = if king::is_tucked_away(step.after, us) { is_lost } else { opens_diagonal };
    (pawn.role == Role::Pawn && has_queen && is_at_stake)
        .then(|| Weakness::Shelter(Man::king(step.after, us)))
}

fn back_rank(step: Step) -> Option<Weakness> {
    let (us, after) = (step.color(), step.after);
    let guards = |position| king::heavy_pieces(position, us) & home_rank(us);
    let can_enter = men(after, king::heavy_pieces(after, !us))
        .any(|piece| pawns::on_file(after, !us, piece.square.file()).is_empty());
    let is_left = guards(step.before).any() && guards(after).is_empty();
    (is_left && can_enter && king::is_boxed_in(after, us)).then(|| Weakness::BackRank {
        king: Man::king(after, us),
        air: remedy(step, |next| {
            next.mover().role == Role::Pawn
                && next.mover().rank() == 3
                && king::air(next.after, us).any()
        }),
    })
}

/// A square in the mover's half that no pawn can guard again, and that a knight is near.
fn hole(step: Step) -> Option<Weakness> {
    let (us, after, pawn) = (step.color(), step.after, step.origin());
    if pawn.role != Role::Pawn || is_ending(after) {
        return None;
    }
    let middle = Bitboard(0x3C3C_3C3C_3C3C_3C3C) & !after.board().by_role(Role::Pawn);
    let mut holes = middle.into_iter().filter(|&square| {
        Man { square, ..pawn }.rank() == 4
            && pawns::can_guard(step.before, us, square)
            && !pawns::can_guard(after, us, square)
            && pawns::guards(after, !us, square)
    });
    holes.find_map(|square| {
        let near = attacks::knight(square)
            .into_iter()
            .fold(attacks::knight(square), |all, it| all | attacks::knight(it));
        let knight = men(after, near & after.board().pieces(!us, Role::Knight)).next()?;
        (knight.square != square).then_some(Weakness::Hole { square, knight })
    })
}

fn castling_right(step: Step) -> Option<Weakness> {
    let has_right = |position: &Position| {
        CastlingSide::ALL.iter().any(|&side| position.castling_rook(step.color(), side).is_some())
    };
    let matters = step.after.board().pieces(!step.color(), Role::Queen).any();
    (has_right(step.before) && !has_right(step.after) && !step.is_castling() && matters)
        .then_some(Weakness::CastlingRight)
}

fn shuts_in(step: Step) -> Option<Weakness> {
    let mut bishops = army(step.after, step.color()).filter(|man| man.role == Role::Bishop);
    let is_shut_in = |bishop: &Man| {
        bishop.is_undeveloped(step.after)
            && bishop.square != step.to()
            && bishop.scope(step.before) >= 4
            && bishop.scope(step.after) <= 1
    };
    bishops.find(is_shut_in).map(Weakness::ShutsIn)
}

fn early_queen(step: Step) -> Option<Weakness> {
    let at_home = army(step.after, step.color()).filter(|man| man.is_undeveloped(step.after));
    let (at_home, queen) = (at_home.count() as u32, step.mover());
    let sets_out = queen.role == Role::Queen && step.origin().rank() == 1 && queen.rank() >= 3;
    (sets_out && at_home >= 3 && step.victim().is_none()).then_some(Weakness::EarlyQueen(at_home))
}

fn bishop_pair(step: Step) -> Option<Weakness> {
    let has_pair = |color| step.before.board().pieces(color, Role::Bishop).len() == 2;
    let takes_knight = step.victim().is_some_and(|victim| victim.role == Role::Knight);
    (step.origin().role == Role::Bishop && takes_knight && has_pair(step.color()))
        .then_some(Weakness::BishopPair)
}

impl Weakness {
    pub fn phrase(&self, step: Step) -> Phrase {
        let (us, to) = (step.color(), step.to());
        let say = |clause: String, symbol: String| Phrase::new(Topic::Weakness, clause, symbol);
        let mended = |phrase: Phrase, remedy: Option<Move>, how: &str| {
            let Some((mv, again)) = remedy.zip(with_turn(step.after, us)) else { return phrase };
            let clause = format!("{}; {} would {how}", phrase.clause, again.san(mv));
            Phrase { clause, arrows: vec![mv.into()], ..phrase }
        };
        match *self {
            Self::Loose { man, guard } => {
                let phrase =
                    say(format!("leaves {man} undefended"), format!("loose({})", man.symbol()));
                mended(phrase.on([man.square]), guard, "guard it")
            }
            Self::Overextended { guard } => {
                let clause = format!("takes the pawn on {to} beyond the support of other pawns");
                mended(say(clause, format!("overextend({to})")).on([to]), guard, "guard it")
            }
            Self::Structure(flaw) => say(
                format!("leaves {us} with {}, which pieces will have to look after", flaw.words()),
                flaw.symbol(),
            )
            .on(flaw.squares(step.after, us)),
            Self::Shelter(king) => say(
                format!("loosens the pawns in front of {king}; keep a piece at home to cover it"),
                format!("expose({})", king.symbol()),
            )
            .on([king.square, step.mv.from()]),
            Self::BackRank { king, air } => {
                let clause = format!(
                    "leaves the back rank without a rook or queen, and {king} has no way off it"
                );
                mended(say(clause, "weak(backRank)".into()).on([king.square]), air, "give it air")
            }
            Self::Hole { square, knight } => say(
                format!(
                    "gives up {square}, which no pawn can guard again; watch {knight}, or trade it"
                ),
                format!("hole({square})"),
            )
            .on([square, knight.square]),
            Self::CastlingRight => say(
                "gives up castling; the king will have to walk to safety".into(),
                "lose(castling)".into(),
            )
            .on([Man::king(step.after, us).square]),
            Self::ShutsIn(bishop) => say(
                format!("shuts in {bishop}; it will need another way out"),
                format!("block({})", bishop.symbol()),
            )
            .on([bishop.square, to]),
            Self::EarlyQueen(at_home) => say(
                format!(
                    "brings the queen out with {} still at home; develop them next",
                    counted(at_home, "minor piece")
                ),
                "early(queen)".into(),
            )
            .on([to]),
            Self::BishopPair => say(
                "gives up the bishop pair; keep the position closed".into(),
                "lose(bishopPair)".into(),
            )
            .on([to]),
        }
    }
}
