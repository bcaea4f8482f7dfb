//! The moves that serve each plan, and the goal that names it.

use kibitzer_rules::{File, Role};

use super::structure::{knight_moves, wing_squares};
use crate::board::activity::{NOTABLE, activity};
use crate::board::{CENTRE, PlacedPiece, distance, files_apart, has_queen, king, pawns};
use crate::facts::{Goal, Strategy};
use crate::line::Step;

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
        Majority { wing } => {
            let is_central = matches!(to.file(), File::D | File::E) && has_queen(step.after, !us);
            is_pawn && is_quiet && wing_squares(wing).contains(to) && !is_central
        }
        WeakPawn { square } => bears_on(square) || takes_file(square.file()),
        OpenFile { file } => takes_file(file),
        Develop { .. } => step.is_castling() || step.origin().is_undeveloped(step.before),
        Break { lever, .. } => is_pawn && is_quiet && to == lever,
        Outpost { post } => {
            role == Role::Knight && knight_moves(to, post) < knight_moves(step.mv.from(), post)
        }
        KingWalk => {
            let way = |from| {
                CENTRE.into_iter().map(|it| distance(from, it) + files_apart(from, it)).min()
            };
            role == Role::King && !step.before.in_check() && way(to) < way(step.mv.from())
        }
        Improve { piece } => {
            step.origin() == piece
                && activity(step.after, step.mover()) >= activity(step.before, piece) + NOTABLE / 2
        }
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
        OwnIsolani { .. } | Outpost { .. } | Improve { .. } => Goal::Activate,
        Develop { .. } => Goal::Develop,
        KingWalk => Goal::KingWalk,
        AgainstIsolani { .. } | WeakPawn { .. } => Goal::WeakPawn,
        Chain { .. } | Break { .. } => Goal::PawnBreak,
        PassedPawn { .. } | Majority { .. } => Goal::PassedPawn,
        Blockade { .. } => Goal::Blockade,
        OpenFile { .. } => Goal::OpenFile,
        Simplify { .. } => Goal::Simplify,
    }
}
