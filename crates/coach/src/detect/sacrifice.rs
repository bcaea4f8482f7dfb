//! Material that is given on purpose, and what it is given for.

use kibitzer_engine::Eval;
use kibitzer_rules::{Color, File, Move, Position, Role};

use super::combination::Combination;
use super::draws::forced_draw;
use super::prober::Prober;
use crate::board::{PlacedPiece, exchange, is_ending, is_opening, king, lead, pawns, pieces_on};
use crate::facts::{DrawWay, Flaw, Lapse, Motif, NotatedMove, Offer, Purpose, Theme};
use crate::judgement::winning_chances;
use crate::line::{Line, Step};

/// A piece is sacrificed if it brings in at least this much less than it is worth.
const LEAST_POINTS: i32 = 2;
/// Material that is back after this many plies was only lent.
const REGAINING_PLIES: usize = 9;
/// With fewer winning chances, a side is losing material and not investing it.
const LEAST_CHANCES: f64 = 30.0;
/// This many pieces at the king make an attack.
const ATTACKERS: u32 = 2;

pub struct Sacrifice {
    pub theme: Theme,
    /// The line in which it is taken, and how much of that shows the purpose.
    pub line: Line,
    pub plies: usize,
}

/// That of a sound move. `gain` is what its line wins by force.
pub fn sacrifice(
    history: &[Position],
    played: &Line,
    gain: Option<&Combination>,
    prober: &Prober,
) -> Option<Sacrifice> {
    let step = played.first();
    if let Some(theme) = greek_gift(step, None) {
        return Some(Sacrifice { theme, line: played.clone(), plies: REGAINING_PLIES });
    }
    let capture = acceptance(step, played.moves.get(1).copied())?;
    let accepted = played.moves.get(1) == Some(&capture);
    let offer = offer(step, capture)?;
    let line = match offer.role {
        _ if accepted => played.clone(),
        Role::Pawn => return None,
        _ => {
            let taken = prober.best_among(&[history, &[*step.after]].concat(), &[capture])?;
            taken.preceded_by(step.before, step.mv)
        }
    };
    let is_direct = capture.to() == step.to();
    let (purpose, plies) = match (line.eval, gain) {
        (Eval::Mate { winner, .. }, _) if winner == step.color() => {
            line.end().is_checkmate().then_some((Purpose::Mate, line.moves.len()))?
        }
        _ if !is_direct => return None,
        (_, Some(gain)) if accepted && offer.role != Role::Pawn => {
            let promotes =
                gain.tactics.iter().any(|it| matches!(it.motif, Motif::Promotion { .. }));
            (if promotes { Purpose::Promotion } else { Purpose::Material }, gain.payoff.plies)
        }
        (_, Some(_)) => return None,
        (_, None) => for_a_draw(history, &line).or_else(|| for_play(played, &line, offer))?,
    };
    Some(Sacrifice { theme: Theme::Sacrifice { offer, accepted, purpose }, line, plies })
}

/// What the move that gives a gambit its name offers. Whether it is worth it, the book has decided.
pub fn gambit(played: &Line) -> Option<Sacrifice> {
    let (step, reply) = (played.first(), played.moves.get(1).copied());
    let capture = acceptance(step, reply)?;
    let offer = offer(step, capture)?;
    let purpose = if offer.role == Role::Pawn { Purpose::Development } else { Purpose::Activity };
    let theme = Theme::Sacrifice { offer, accepted: reply == Some(capture), purpose };
    let line = Line::new(step.before, &[step.mv, capture], played.eval, played.depth);
    Some(Sacrifice { theme, line, plies: 2 })
}

/// The capture that wins most after the move, if that is more than the move took.
fn acceptance(step: Step, reply: Option<Move>) -> Option<Move> {
    let taken = lead(step.after, step.color()) - lead(step.before, step.color());
    let moves = step.after.legal_moves().into_iter();
    let captures = moves.filter_map(|mv| {
        let least = if step.after.captured(mv)? == Role::Pawn { 1 } else { LEAST_POINTS };
        let points = exchange(step.after, mv) - taken;
        (points >= least).then_some((mv.to() == step.to(), Some(mv) == reply, points, mv))
    });
    captures
        .max_by_key(|&(is_direct, is_reply, points, _)| (is_direct, is_reply, points))
        .map(|it| it.3)
}

/// What `capture` takes, in answer to the move.
pub fn offer(step: Step, capture: Move) -> Option<Offer> {
    let role = step.after.captured(capture)?;
    let points = exchange(step.after, capture) - step.victim().map_or(0, PlacedPiece::worth);
    let taker = PlacedPiece::at(step.after, capture.from())?;
    let gets_minor = step.victim().is_some_and(PlacedPiece::is_minor) || taker.is_minor();
    let exchange = role == Role::Rook && gets_minor && points <= 2;
    step.mv.promotion().is_none().then_some(Offer { role, exchange })
}

fn for_a_draw(history: &[Position], line: &Line) -> Option<(Purpose, usize)> {
    let draw = forced_draw(history, line).filter(|it| it.by == Some(line.start().turn()))?;
    let is_stalemate = draw.way == DrawWay::Stalemate;
    Some((if is_stalemate { Purpose::Stalemate } else { Purpose::PerpetualCheck }, draw.plies))
}

/// A real sacrifice: the material does not come back, and the search is content all the same.
pub fn for_play(played: &Line, taken: &Line, offer: Offer) -> Option<(Purpose, usize)> {
    let (step, reply, us) = (taken.first(), taken.step(1)?, played.start().turn());
    let soon = taken.positions.iter().take(REGAINING_PLIES + 1).skip(3);
    let is_lent = soon.into_iter().any(|it| lead(it, us) >= lead(step.before, us));
    let was_lost_anyway = step.before.in_check() || step.origin().is_en_prise(step.before);
    let is_content = winning_chances(played.eval, us) >= LEAST_CHANCES;
    if is_lent
        || was_lost_anyway
        || !is_content
        || offer.role == Role::Pawn && is_ending(step.before)
    {
        return None;
    }
    let (them, after) = (PlacedPiece::king(step.before, !us), taken.step(2)?.after);
    let shelter = king::shelter(step.before, !us);
    let strips_king = shelter.contains(step.to()) || shelter.contains(reply.mv.from());
    let purpose = if !is_ending(step.before) && (strips_king || reply.origin() == them) {
        Purpose::OpenKing { king: them }
    } else if let Some(pawn) = blockaded(step) {
        Purpose::Blockade { pawn }
    } else if let Some(pawn) = freed_pawn(step.before, after) {
        Purpose::PassedPawn { square: pawn.square }
    } else if offer.role == Role::Pawn && is_opening(step.before) {
        Purpose::Development
    } else if Flaw::arising(step.before, reply.after, !us).is_some() {
        Purpose::WeakPawns
    } else if king::besiegers(after, !us).len() >= ATTACKERS && !is_ending(after) {
        Purpose::Attack
    } else {
        Purpose::Activity
    };
    Some((purpose, REGAINING_PLIES))
}

/// The enemy pawn in front of which the piece lands, if it is passed or has crossed the middle.
fn blockaded(step: Step) -> Option<PlacedPiece> {
    let rank = step.to().rank().relative_to(!step.color()) as usize + 1;
    let file = pawns::on_file(step.after, !step.color(), step.to().file());
    let pawn = pieces_on(step.after, file).find(|pawn| pawn.rank() + 1 == rank)?;
    (pawn.rank() >= 5 || pawns::is_passed(step.after, pawn)).then_some(pawn)
}

/// A passed pawn that the side to move has `after`, if that is one more than `before`.
fn freed_pawn(before: &Position, after: &Position) -> Option<PlacedPiece> {
    let [had, has] = [before, after].map(|it| Vec::from_iter(pawns::passed(it, before.turn())));
    has.iter().copied().find(|pawn| has.len() > had.len() && !had.contains(pawn))
}

/// The bishop takes the pawn beside the castled king, with a knight and the queen ready to follow.
pub fn greek_gift(step: Step, lapse: Option<Lapse>) -> Option<Theme> {
    let (us, pawn): (Color, _) = (step.color(), step.victim()?);
    let king = PlacedPiece::king(step.before, !us);
    let is_gift = step.mover().role == Role::Bishop
        && (pawn.role, pawn.square.file(), pawn.rank()) == (Role::Pawn, File::H, 2)
        && (king.square.file(), king.rank()) == (File::G, 1);
    let only = |position: &Position, is_it: &dyn Fn(Step) -> bool| {
        let mut moves = position.legal_moves().into_iter();
        moves.find(|&mv| is_it(Step { before: position, after: &position.after(mv), mv }))
    };
    let is_safe = |it: Step, role| it.origin().role == role && exchange(it.before, it.mv) >= 0;
    let takes = only(step.after, &|it| is_gift && it.origin() == king && it.takes_on(pawn.square))?;
    let drawn = step.after.after(takes);
    let is_check = |it: Step| it.to().file() == File::G && it.after.in_check();
    let knight = only(&drawn, &|it| is_check(it) && is_safe(it, Role::Knight))?;
    let checked = drawn.after(knight);
    let home = checked.after(only(&checked, &|it| it.mover() == king)?);
    let joins =
        |it: Step| is_safe(it, Role::Queen) && it.mover().reach(it.after).contains(pawn.square);
    let queen = only(&home, &|it| it.to().file() == File::H && joins(it))
        .or_else(|| only(&home, &joins))?;
    let (knight, queen) = (NotatedMove::new(&drawn, knight), NotatedMove::new(&home, queen));
    Some(Theme::GreekGift { knight, queen, lapse })
}
