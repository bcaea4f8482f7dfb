//! Moves in words, for a screen reader, which would spell out `Nxe5+` letter by letter.

use kibitzer_rules::{Move, Position, Role};

/// "White knight f3 takes pawn on e5, check." A move of `None` is a pass.
pub fn spoken(before: &Position, mv: Option<Move>) -> String {
    let mover = before.turn();
    let Some(mv) = mv else { return format!("{mover} passes.") };
    let (from, to) = (mv.from(), mv.to());
    let role = before.board().role_at(from).unwrap_or(Role::Pawn);

    let action = match (mv.castling_side(), before.captured(mv)) {
        (Some(side), _) => format!("castles {side}"),
        _ if mv.is_en_passant() => format!("pawn {from} takes en passant on {to}"),
        (_, Some(victim)) => format!("{role} {from} takes {victim} on {to}"),
        (None, None) => format!("{role} {from} to {to}"),
    };
    let promotion = mv.promotion().map(|role| format!(", promotes to {role}")).unwrap_or_default();
    let after = before.after(mv);
    let check = match after.in_check() {
        true if after.is_checkmate() => ", checkmate",
        true => ", check",
        false => "",
    };
    format!("{mover} {action}{promotion}{check}.")
}
