//! The facts of a position that a plan starts from.

use kibitzer_engine::Breakdown;
use kibitzer_rules::{Bitboard, Color, File, Position, Role};

use crate::board::{Man, army, is_ending, king, lead, pawns};
use crate::line::{Line, PAWN_CP};
use crate::statement::{Statement, Topic};
use crate::words::{counted, listed, sentence};

/// The evaluation must agree by this much that one king is the more exposed.
const EXPOSURE_CP: i32 = 15;
const INITIATIVE_CP: i32 = 200;
/// Until this move, a piece at home is only waiting its turn.
const LAST_EARLY_MOVE: u32 = 8;
/// By role: how many squares a piece reaches from a decent post.
const USUAL_SCOPE: [u32; 6] = [0, 5, 6, 6, 10, 0];

/// Of the position in which `best` is the best line. `history` is the game up to it.
pub fn facts(best: &Line, history: &[Position]) -> Vec<Statement> {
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

fn material(position: &Position) -> Option<Statement> {
    let leader = Color::ALL.into_iter().find(|&color| lead(position, color) > 0)?;
    let points = counted(lead(position, leader).unsigned_abs(), "point");
    Some(Statement::new(Topic::Material, format!("{leader} has {points} more material.")))
}

/// Whether the search sees far more for `color` than the material at the end of its line.
fn has_the_play(best: &Line, color: Color) -> bool {
    best.eval.material_for(color) - PAWN_CP * lead(best.end(), color).max(0) >= INITIATIVE_CP
}

/// Counts of pawns and attackers can mislead, so nothing is said that the search contradicts.
fn kings(best: &Line) -> Option<Statement> {
    let position = best.start();
    if is_ending(position) {
        return None;
    }
    let exposure = |color| {
        (king::besiegers(position, color).len() + king::open_files(position, color)) as i32
            - king::shelter(position, color).len() as i32
    };
    let breakdown = Breakdown::of(position);
    let is_more_exposed = |&color: &Color| {
        exposure(color) > exposure(!color) + 1
            && breakdown.king_safety(color) + EXPOSURE_CP <= breakdown.king_safety(!color)
            && !has_the_play(best, color)
    };
    let Some(color) = Color::ALL.into_iter().find(is_more_exposed) else {
        let text = "Neither king is much more exposed than the other.".into();
        let reason = Statement::new(Topic::KingSafety, text);
        let is_close = exposure(Color::White).abs_diff(exposure(Color::Black)) <= 1
            && !Color::ALL.into_iter().any(|color| has_the_play(best, color));
        return is_close.then(|| reason.marking(position.board().by_role(Role::King)));
    };
    let (shelter, besiegers) = (king::shelter(position, color), king::besiegers(position, color));
    let dangers = [
        (king::open_files(position, color), "file", "open at it"),
        (besiegers.len(), "piece", "aimed next to it"),
    ];
    let dangers = dangers
        .into_iter()
        .filter(|(count, ..)| *count > 0)
        .map(|(count, noun, rest)| format!("{} {rest}", counted(count, noun)));
    let cover = format!("{} in front of it", counted(shelter.len(), "pawn"));
    let text = format!(
        "{color}'s king is the more exposed, with {}.",
        listed([cover].into_iter().chain(dangers))
    );
    let reason = Statement::new(Topic::KingSafety, text).marking([position.board().king(color)]);
    Some(reason.marking(besiegers))
}

fn undeveloped(position: &Position, history: &[Position], color: Color) -> Option<Statement> {
    let has_stayed = |man: &Man| history.iter().all(|then| Man::at(then, man.square) == Some(*man));
    let at_home = Vec::from_iter(
        army(position, color).filter(|man| man.is_undeveloped(position) && has_stayed(man)),
    );
    let text = match at_home.len() {
        0 => return None,
        4 => format!("{color} has not developed a knight or bishop."),
        _ => format!("{color} has yet to develop {}.", listed(&at_home)),
    };
    Some(Statement::new(Topic::Development, text).marking(at_home.iter().map(|man| man.square)))
}

fn passers(position: &Position) -> Option<Statement> {
    let pawns = Color::ALL.into_iter().flat_map(|color| pawns::passed(position, color));
    let pawn = pawns.max_by_key(|pawn| pawn.rank())?;
    let text = format!("{} has a passed pawn on {}.", pawn.color, pawn.square);
    Some(Statement::new(Topic::PawnStructure, text).marking([pawn.square]))
}

fn files(position: &Position) -> Option<Statement> {
    let us = position.turn();
    let having = |holds: &dyn Fn(File) -> bool| {
        Vec::from_iter(File::ALL.into_iter().filter(|&it| holds(it)))
    };
    let open = having(&|file| pawns::is_open(position, file));
    let half_open = having(&|file| pawns::is_half_open(position, us, file));
    let say = |files: &[File], state: String| match files {
        [] => None,
        [file] => Some(format!("the {file}-file is {state}")),
        _ => Some(format!(
            "the {}files are {state}",
            listed(files.iter().map(|it| format!("{it}-")))
        )),
    };
    let clauses = [say(&open, "open".into()), say(&half_open, format!("half-open for {us}"))];
    let text = Vec::from_iter(clauses.into_iter().flatten()).join(", and ");
    let squares = open.iter().fold(Bitboard::EMPTY, |all, &file| all | Bitboard::file(file));
    let matters = king::heavy_pieces(position, us).any() && open.len() + half_open.len() <= 5;
    (matters && !text.is_empty())
        .then(|| Statement::new(Topic::Activity, sentence(&text)).marking(squares))
}

/// Of those that have had their chance to develop, and that the search does not strike with.
fn worst_piece(best: &Line) -> Option<Statement> {
    let (position, first) = (best.start(), best.first());
    let is_developing = army(position, position.turn()).any(|man| man.is_undeveloped(position));
    let usual = |man: Man| USUAL_SCOPE[man.role as usize];
    let cramped = army(position, position.turn()).filter(|&man| {
        man.scope(position) < usual(man)
            && !(first.is_forcing() && first.mv.from() == man.square)
            && (man.is_minor() || !is_developing)
            && (position.fullmove_number() > LAST_EARLY_MOVE || man.rank() > 1)
    });
    let worst = cramped.min_by_key(|&man| 100 * man.scope(position) / usual(man))?;
    let text = format!(
        "{}'s worst-placed piece is {worst}, which reaches {}.",
        worst.color,
        counted(worst.scope(position), "square")
    );
    Some(Statement::new(Topic::Activity, text).marking([worst.square]))
}
