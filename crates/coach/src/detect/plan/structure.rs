//! The plans that the pawn structure calls for, and the moves that serve each.

use kibitzer_rules::{Bitboard, Color, File, Position, Rank, Role, Square};

use crate::board::{
    PlacedPiece, distance, files_apart, has_queen, is_ending, king, lead, officers, pawns,
    pieces_on, undeveloped,
};
use crate::facts::{Goal, Strategy, Wing};
use crate::line::Step;

/// With this many knights and bishops at home, development is the plan.
const UNDEVELOPED_PIECES: u32 = 3;
const SIMPLIFYING_LEAD: i32 = 3;
/// A passed pawn on this rank comes before any other plan.
const URGENT_RANK: usize = 6;

/// Those of the side to move, the most pressing first.
pub fn strategies(position: &Position) -> Vec<Strategy> {
    let us = position.turn();
    if undeveloped(position, us) >= UNDEVELOPED_PIECES {
        return Vec::from_iter(chain(position, us));
    }
    let foremost = |color| pawns::passed(position, color).max_by_key(|pawn| pawn.rank());
    let passers = |rank: usize| {
        let ours = foremost(us).filter(|pawn| pawn.rank() >= rank);
        let theirs = foremost(!us).filter(|pawn| pawn.rank() >= rank.max(4));
        let stop = |pawn: PlacedPiece| {
            Some(Strategy::Blockade { square: pawn.square, post: pawns::front(pawn).first()? })
        };
        let mut both =
            [ours.map(|it| Strategy::PassedPawn { square: it.square }), theirs.and_then(stop)];
        if theirs.map(PlacedPiece::rank) > ours.map(PlacedPiece::rank) {
            both.reverse();
        }
        both
    };
    let structural = [
        simplification(position, us),
        storm(position, us),
        minority(position, us),
        isolani(position, us),
        central_king(position, us),
        chain(position, us),
    ];
    let least_rank = if is_ending(position) { 2 } else { 4 };
    let lesser = [weak_pawn(position, us), majority(position, us), open_file(position, us)];
    let all =
        passers(URGENT_RANK).into_iter().chain(structural).chain(passers(least_rank)).chain(lesser);
    all.flatten().fold(Vec::new(), |mut found, it| {
        found.extend(Some(it).filter(|it| !found.contains(it)));
        found
    })
}

fn square(color: Color, file: File, rank: Rank) -> Square {
    Square::new(file, rank.relative_to(color))
}

fn simplification(position: &Position, us: Color) -> Option<Strategy> {
    let points = lead(position, us);
    (points >= SIMPLIFYING_LEAD && officers(position, !us).any() && pawns::of(position, us).any())
        .then_some(Strategy::Simplify { points })
}

fn storm(position: &Position, us: Color) -> Option<Strategy> {
    let king = PlacedPiece::king(position, !us);
    let flank = pawns::flank(king.square);
    (Color::ALL.iter().all(|&color| king::is_tucked_away(position, color))
        && !flank.contains(position.board().king(us))
        && has_queen(position, us)
        && (pawns::of(position, us) & king::files_at(king.square)).len() >= 2)
        .then_some(Strategy::PawnStorm { king })
}

fn minority(position: &Position, us: Color) -> Option<Strategy> {
    if pawns::has_minority_attack(position, us) {
        let (lever, target) = (square(us, File::B, Rank::Fifth), square(us, File::C, Rank::Sixth));
        let is_behind =
            (pawns::on_file(position, us, File::B) & pawns::ahead(us, lever)).is_empty();
        is_behind.then_some(Strategy::MinorityAttack { lever, target })
    } else {
        (pawns::has_minority_attack(position, !us) && has_queen(position, us))
            .then_some(Strategy::MeetMinority { post: square(us, File::E, Rank::Fifth) })
    }
}

/// An isolated d-pawn on its fourth rank, on a file that is open to the other side.
fn isolani(position: &Position, us: Color) -> Option<Strategy> {
    let of = |color| {
        let pawn =
            PlacedPiece { color, role: Role::Pawn, square: square(color, File::D, Rank::Fourth) };
        (pawns::on_file(position, color, File::D) == pawn.square.into()
            && pawns::is_isolated(position, pawn)
            && pawns::is_half_open(position, !color, File::D)
            && !pawns::is_passed(position, pawn))
        .then_some(pawn.square)
    };
    let own = of(us).filter(|_| !is_ending(position));
    let own =
        own.map(|at| Strategy::OwnIsolani { square: at, post: square(us, File::E, Rank::Fifth) });
    own.or(of(!us)
        .map(|at| Strategy::AgainstIsolani { square: at, post: square(us, File::D, Rank::Fourth) }))
}

fn central_king(position: &Position, us: Color) -> Option<Strategy> {
    (king::is_in_centre(position, !us)
        && !king::may_castle(position, !us)
        && king::is_tucked_away(position, us)
        && !is_ending(position))
    .then(|| Strategy::CentralKing { king: PlacedPiece::king(position, !us) })
}

/// The d- and e-pawns are locked, one a rank ahead of the other. The enemy pawn that blocks the
/// foremost is the base of its chain, and the pawn of the next file outwards can attack it.
fn chain(position: &Position, us: Color) -> Option<Strategy> {
    let locked = |file| {
        pieces_on(position, pawns::on_file(position, us, file))
            .find(|&it| pawns::is_blocked(position, it))
    };
    let (d, e) = (locked(File::D)?, locked(File::E)?);
    let (head, file) = if d.rank() > e.rank() { (d, File::C) } else { (e, File::F) };
    let lever = Square::new(file, head.square.rank());
    let can_come = (pawns::on_file(position, us, file) & !pawns::ahead(us, lever)).any();
    let is_free = !pawns::of(position, !us).contains(lever);
    (d.rank().abs_diff(e.rank()) == 1 && can_come && is_free)
        .then_some(Strategy::Chain { base: pawns::front(head).first()?, lever })
}

fn weak_pawn(position: &Position, us: Color) -> Option<Strategy> {
    let pawn = pieces_on(position, pawns::of(position, !us)).filter(|&pawn| {
        (pawns::is_isolated(position, pawn) || pawns::is_backward(position, pawn))
            && pawns::is_half_open(position, us, pawn.square.file())
            && !pawns::is_passed(position, pawn)
    });
    let pawn = pawn.max_by_key(|pawn| pawn.attackers(position).len())?;
    king::heavy_pieces(position, us).any().then_some(Strategy::WeakPawn { square: pawn.square })
}

fn wing_squares(wing: Wing) -> Bitboard {
    pawns::flank(Square::new(if wing == Wing::Queenside { File::A } else { File::H }, Rank::First))
}

/// More pawns on more files than the enemy has there, and none of them needed by the king.
fn majority(position: &Position, us: Color) -> Option<Strategy> {
    let wing = [Wing::Queenside, Wing::Kingside].into_iter().find(|&wing| {
        let flank = wing_squares(wing);
        let files =
            File::ALL.into_iter().filter(|&it| (pawns::on_file(position, us, it) & flank).any());
        let theirs = (pawns::of(position, !us) & flank).len() as usize;
        let is_cover = has_queen(position, !us) && flank.contains(position.board().king(us));
        let has_passer = pawns::passed(position, us).any(|pawn| flank.contains(pawn.square));
        files.count() > theirs && theirs > 0 && !is_cover && !has_passer
    })?;
    Some(Strategy::Majority { wing })
}

fn open_file(position: &Position, us: Color) -> Option<Strategy> {
    let open = Vec::from_iter(File::ALL.into_iter().filter(|&file| pawns::is_open(position, file)));
    let &[file] = &open[..] else { return None };
    position.board().pieces(us, Role::Rook).any().then_some(Strategy::OpenFile { file })
}

/// Whether a move is a step of the plan.
pub fn serves(strategy: Strategy, step: Step) -> bool {
    use Strategy::*;
    let (us, to, role) = (step.color(), step.to(), step.origin().role);
    let (is_pawn, is_quiet) = (role == Role::Pawn, step.victim().is_none());
    let bears_on =
        |square| !is_pawn && is_quiet && (to == square || step.new_reach().contains(square));
    let takes_file =
        |file| role == Role::Rook && to.file() == file && step.mv.from().file() != file;
    let joins_attack = !is_pawn
        && is_quiet
        && king::assailants(step.after, !us).contains(to)
        && !king::assailants(step.before, !us).contains(step.mv.from());
    let is_break =
        is_pawn && is_quiet && pawns::contacts(step.after, step.mover()).next().is_some();
    match strategy {
        PawnStorm { king } => is_pawn && files_apart(to, king.square) <= 1 || joins_attack,
        MinorityAttack { .. } => {
            is_pawn && step.mv.from().file() <= File::B && step.mover().rank() >= 4
                || takes_file(File::B)
        }
        MeetMinority { post } => to == post || joins_attack,
        OwnIsolani { square, post } => {
            to == post
                || step.mv.from() == square
                || joins_attack
                || [File::D, File::E].into_iter().any(takes_file)
        }
        AgainstIsolani { square, post } | Blockade { square, post } => {
            bears_on(post) || bears_on(square)
        }
        Chain { base, lever } => {
            let makes_way = step.origin().is_minor()
                && step.mv.from().file() == lever.file()
                && step.origin().rank() == 3
                && pawns::on_file(step.after, us, lever.file())
                    .into_iter()
                    .any(|it| pawns::ahead(us, it).contains(step.mv.from()));
            let is_lever =
                is_pawn && is_quiet && to.file() == lever.file() && step.mover().rank() >= 4;
            let has_struck = pawns::of(step.before, us).contains(lever);
            is_lever && !has_struck || makes_way || has_struck && bears_on(base)
        }
        CentralKing { .. } => {
            is_break && (File::C..=File::F).contains(&to.file())
                || [File::D, File::E].into_iter().any(takes_file)
        }
        PassedPawn { square } => {
            let stop = pawns::front(PlacedPiece { color: us, role: Role::Pawn, square });
            let escorts =
                role == Role::King && distance(to, square) < distance(step.mv.from(), square);
            step.mv.from() == square
                || is_quiet && (step.new_reach() & stop).any()
                || escorts
                || takes_file(square.file())
        }
        Majority { wing } => is_pawn && is_quiet && wing_squares(wing).contains(to),
        WeakPawn { square } => bears_on(square) || takes_file(square.file()),
        OpenFile { file } => takes_file(file),
        Simplify { .. } => {
            let is_like = |it: PlacedPiece| it.is_officer() && it.worth() == step.origin().worth();
            step.victim().is_some_and(is_like)
                || step.mover().targets(step.after).any(|it| is_like(it) && it.role == role)
        }
    }
}

pub fn goal(strategy: Strategy) -> Goal {
    use Strategy::*;
    match strategy {
        PawnStorm { .. } | MeetMinority { .. } | CentralKing { .. } => Goal::Attack,
        MinorityAttack { .. } => Goal::MinorityAttack,
        OwnIsolani { .. } => Goal::Activate,
        AgainstIsolani { .. } | WeakPawn { .. } => Goal::WeakPawn,
        Chain { .. } => Goal::PawnBreak,
        PassedPawn { .. } | Majority { .. } => Goal::PassedPawn,
        Blockade { .. } => Goal::Blockade,
        OpenFile { .. } => Goal::OpenFile,
        Simplify { .. } => Goal::Simplify,
    }
}
