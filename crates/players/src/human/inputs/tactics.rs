//! What a glance at the board shows: who attacks what, what hangs, and what is pinned.

use kibitzer_rules::{
    Bitboard, Board, ByColor, Color, Move, Piece, Position, Role, Square, attacks,
};

/// In pawns. The king's makes it the last to capture.
pub fn points(role: Role) -> i32 {
    if role == Role::King { 20 } else { role.points().into() }
}

pub fn points_at(board: &Board, square: Square) -> i32 {
    board.role_at(square).map_or(0, points)
}

/// One side's share of [`Tactics`].
#[derive(Clone, Copy, Default)]
pub struct Side {
    pub attacks_by_role: [Bitboard; 6],
    pub attacks: Bitboard,
    pub attacks_twice: Bitboard,
    /// How many squares its pieces reach, pawns and king aside.
    pub mobility: i32,
    /// Its pieces that the other side would gain by capturing.
    pub en_prise: Bitboard,
    /// The most that one such capture gains, in pawns.
    pub at_stake: i32,
    /// Its pieces that shield the king, or shield the queen from a lesser piece.
    pub pinned: Bitboard,
}

#[derive(Clone, Copy)]
pub struct Tactics(pub ByColor<Side>);

impl Tactics {
    pub fn new(position: &Position) -> Self {
        let board = position.board();
        let mut sides = ByColor::from_fn(|color| attacks_of(board, color));
        for color in Color::ALL {
            let attacked = board.by_color(color) & sides[!color].attacks;
            for square in attacked & !board.by_role(Role::King) {
                let gain = capture_gain(board, square, !color);
                if gain > 0 {
                    sides[color].en_prise |= square;
                    sides[color].at_stake = sides[color].at_stake.max(gain);
                }
            }
            sides[color].pinned = pinned(board, color);
        }
        Self(sides)
    }
}

fn attacks_of(board: &Board, color: Color) -> Side {
    let mut side = Side::default();
    for role in Role::ALL {
        for square in board.pieces(color, role) {
            let reach = attacks::of(Piece { color, role }, square, board.occupied());
            side.attacks_by_role[role as usize] |= reach;
            side.attacks_twice |= side.attacks & reach;
            side.attacks |= reach;
            if !matches!(role, Role::Pawn | Role::King) {
                side.mobility += (reach & !board.by_color(color)).len() as i32;
            }
        }
    }
    side
}

fn pinned(board: &Board, color: Color) -> Bitboard {
    let theirs = |role| board.pieces(!color, role);
    let mut pinned = Bitboard::EMPTY;
    for target in board.pieces(color, Role::Queen) | board.king(color) {
        let queens =
            if target == board.king(color) { theirs(Role::Queen) } else { Bitboard::EMPTY };
        let snipers = attacks::bishop_rays(target) & (theirs(Role::Bishop) | queens)
            | attacks::rook_rays(target) & (theirs(Role::Rook) | queens);
        for sniper in snipers {
            let between = attacks::between(sniper, target) & board.occupied();
            if !between.has_several() {
                pinned |= between & board.by_color(color);
            }
        }
    }
    pinned
}

/// What `by` gains, in pawns, if it starts capturing on `square` and each side stops when it likes.
pub fn capture_gain(board: &Board, square: Square, by: Color) -> i32 {
    exchange(board, square, (by, board.occupied()), points_at(board, square))
}

fn exchange(board: &Board, square: Square, (by, occupied): (Color, Bitboard), victim: i32) -> i32 {
    let cheapest = Role::ALL.into_iter().find_map(|role| {
        let candidates = board.pieces(by, role) & occupied;
        let reach = || attacks::of(Piece { color: !by, role }, square, occupied);
        Some((role, (candidates & candidates.any().then(reach)?).first()?))
    });
    cheapest.map_or(0, |(role, from)| {
        (victim - exchange(board, square, (!by, occupied ^ from), points(role))).max(0)
    })
}

/// The checks that the side to move has.
#[derive(Clone, Copy, Default)]
pub struct Checks {
    /// Those whose piece cannot be won.
    pub safe: i32,
    pub has_mate: bool,
}

impl Checks {
    /// `moves` are the position's legal moves. Only direct checks are looked for.
    pub fn new(position: &Position, moves: &[Move]) -> Self {
        let (board, victim) = (position.board(), !position.turn());
        let checking_squares = Role::ALL.map(|role| {
            attacks::of(Piece { color: victim, role }, board.king(victim), board.occupied())
        });
        let mut checks = Self::default();
        for &mv in moves {
            let role = mv.promotion().or(board.role_at(mv.from())).unwrap_or(Role::King);
            if role != Role::King && checking_squares[role as usize].contains(mv.to()) {
                let mut next = *position;
                next.play_unchecked(mv);
                checks.has_mate |= next.is_checkmate();
                checks.safe += i32::from(capture_gain(next.board(), mv.to(), victim) == 0);
            }
        }
        checks
    }
}

/// `color`'s pawns that no enemy pawn can stop.
pub fn passed_pawns(board: &Board, color: Color) -> Bitboard {
    let theirs = board.pieces(!color, Role::Pawn);
    let mut stopped = (theirs | attacks::pawns(!color, theirs)).0;
    for shift in [8, 16, 32] {
        stopped |= if color == Color::White { stopped >> shift } else { stopped << shift };
    }
    board.pieces(color, Role::Pawn) & Bitboard(!stopped)
}

/// In king's steps.
pub fn distance(a: Square, b: Square) -> i32 {
    let apart = |a: u8, b: u8| i32::from(a.abs_diff(b));
    apart(a.file() as u8, b.file() as u8).max(apart(a.rank() as u8, b.rank() as u8))
}

#[cfg(test)]
mod tests {
    use kibitzer_rules::Start;

    use super::*;

    fn position(fen: &str) -> Position {
        *Start::from_fen(fen, false).unwrap().position()
    }

    #[test]
    fn an_exchange_counts_the_pieces_behind_and_stops_when_it_no_longer_pays() {
        for (fen, gain) in [
            ("4k3/8/8/3p4/8/8/3R4/4K3 w", 1),
            ("4k3/8/4p3/3p4/8/8/3R4/4K3 w", 0),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", 1),
            ("4k3/8/4p3/3r4/8/2N5/8/4K3 w", 2),
            ("8/8/4k3/3n4/8/8/3Q4/3RK3 w", 3),
            ("8/8/4k3/3n4/8/8/3Q4/4K3 w", 0),
        ] {
            assert_eq!(
                capture_gain(position(fen).board(), Square::D5, Color::White),
                gain,
                "{fen}"
            );
        }
    }

    #[test]
    fn pins_and_passed_pawns_are_found() {
        let position = position("3qk3/p7/2n2n2/1B4B1/1P1P4/8/8/4K3 w");
        let (board, [c6, f6, d4]) = (position.board(), [Square::C6, Square::F6, Square::D4]);
        assert_eq!(pinned(board, Color::Black), Bitboard::from(c6) | f6);
        assert_eq!(passed_pawns(board, Color::White), d4.into());
        assert_eq!(passed_pawns(board, Color::Black), Bitboard::EMPTY);
    }
}
