//! The plans that the pawn structure calls for.

use kibitzer_rules::{Bitboard, Color, File, Position, Rank, Role, Square, attacks};

use crate::board::activity::is_outpost;
use crate::board::{
    CENTRE, PlacedPiece, army, has_queen, is_ending, king, lead, officers, pawns, pieces_on,
    undeveloped,
};
use crate::detect::survey::worst_placed;
use crate::facts::{Strategy, Wing};

/// With this many knights and bishops at home, development is the plan.
const UNDEVELOPED_PIECES: u32 = 2;
const SIMPLIFYING_LEAD: i32 = 3;
/// A passed pawn on this rank comes before any other plan.
const URGENT_RANK: usize = 6;

/// Those of the side to move, the most pressing first.
pub fn strategies(position: &Position) -> Vec<Strategy> {
    let us = position.turn();
    if undeveloped(position, us) >= UNDEVELOPED_PIECES {
        let develop = Strategy::Develop { castle: king::may_castle(position, us) };
        return [chain(position, us), storm(position, us), Some(develop)]
            .into_iter()
            .flatten()
            .collect();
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
    let lesser = [
        development(position, us),
        weak_pawn(position, us),
        outpost(position, us),
        open_file(position, us),
        king_walk(position, us),
        majority(position, us),
    ];
    let idle = worst_placed(position, None)
        .filter(|it| !it.is_en_prise(position))
        .map(|piece| Strategy::Improve { piece });
    let lesser = lesser.into_iter().chain(breaks(position, us).map(Some)).chain([idle]);
    let all =
        passers(URGENT_RANK).into_iter().chain(structural).chain(passers(least_rank)).chain(lesser);
    all.flatten().fold(Vec::new(), |mut found, it| {
        found.extend(Some(it).filter(|it| !found.contains(it)));
        found
    })
}

/// Whether it follows from a feature that many positions have, so that it needs more proof.
pub fn is_lesser(strategy: Strategy) -> bool {
    use Strategy::*;
    matches!(
        strategy,
        WeakPawn { .. }
            | Outpost { .. }
            | OpenFile { .. }
            | KingWalk
            | Majority { .. }
            | Break { .. }
            | Improve { .. }
    )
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

pub fn wing_squares(wing: Wing) -> Bitboard {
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
        // With queens on, the d- and e-pawns have other work.
        let outer = flank & !Bitboard::file(File::D) & !Bitboard::file(File::E);
        let is_free = !has_queen(position, !us) || pawns::surplus(position, us, outer) > 0;
        files.count() > theirs && theirs > 0 && !is_cover && !has_passer && is_free
    })?;
    Some(Strategy::Majority { wing })
}

fn open_file(position: &Position, us: Color) -> Option<Strategy> {
    let open = Vec::from_iter(File::ALL.into_iter().filter(|&file| pawns::is_open(position, file)));
    let &[file] = &open[..] else { return None };
    position.board().pieces(us, Role::Rook).any().then_some(Strategy::OpenFile { file })
}

fn development(position: &Position, us: Color) -> Option<Strategy> {
    (undeveloped(position, us) > 0 && king::may_castle(position, us))
        .then_some(Strategy::Develop { castle: true })
}

fn king_walk(position: &Position, us: Color) -> Option<Strategy> {
    (is_ending(position)
        && !has_queen(position, !us)
        && PlacedPiece::king(position, us).rank() <= 2)
        .then_some(Strategy::KingWalk)
}

/// On an empty board, and counted up to three.
pub fn knight_moves(from: Square, to: Square) -> u8 {
    match attacks::knight(from) {
        _ if from == to => 0,
        reach if reach.contains(to) => 1,
        reach if (reach & attacks::knight(to)).any() => 2,
        _ => 3,
    }
}

fn outpost(position: &Position, us: Color) -> Option<Strategy> {
    let knights = Vec::from_iter(army(position, us).filter(|it| it.role == Role::Knight));
    let way = |post| knights.iter().map(|it| knight_moves(it.square, post)).min();
    let posts = (!position.board().occupied()).into_iter().filter(|&square| {
        let knight = PlacedPiece { color: us, role: Role::Knight, square };
        knight.rank() >= 5 && is_outpost(position, knight) && way(square).is_some_and(|it| it <= 2)
    });
    let post = posts.min_by_key(|&it| (!CENTRE.contains(it), way(it)))?;
    Some(Strategy::Outpost { post })
}

/// The pushes of one move that would attack a central or a blocked pawn.
fn breaks(position: &Position, us: Color) -> impl Iterator<Item = Strategy> {
    let pushes = position.legal_moves().into_iter().filter(|&mv| {
        position.board().role_at(mv.from()) == Some(Role::Pawn) && position.captured(mv).is_none()
    });
    pushes.filter_map(move |mv| {
        let pawn = PlacedPiece { color: us, role: Role::Pawn, square: mv.to() };
        let mut targets = pawns::contacts(position, pawn);
        let target =
            targets.find(|&it| CENTRE.contains(it.square) || pawns::is_blocked(position, it))?;
        Some(Strategy::Break { lever: mv.to(), target: target.square })
    })
}
