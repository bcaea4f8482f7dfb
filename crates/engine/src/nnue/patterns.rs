//! Inputs that say how the pieces bear on each other: mobility, threats, pins, the king's safety,
//! passed pawns and material. One layer would need far more games to learn these from squares alone.
//!
//! No pattern names a file or a colour, so both perspectives share one list. The patterns' order and
//! meaning are part of the network's file.

use arrayvec::ArrayVec;
use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Bitboard, Board, Color, Role, Square, attacks};

use crate::geometry::{ahead, beside, distance, files, fill, rank_of, same_color_squares, step};

/// The patterns of one kind, which differ in `N` small numbers.
#[derive(Clone, Copy)]
struct Kind<const N: usize> {
    first: usize,
    /// How many values each number has. Greater ones count as the last.
    sizes: [usize; N],
}

impl<const N: usize> Kind<N> {
    const fn end(self) -> usize {
        let (mut count, mut at) = (1, 0);
        while at < N {
            count *= self.sizes[at];
            at += 1;
        }
        self.first + count
    }

    const fn then<const M: usize>(self, sizes: [usize; M]) -> Kind<M> {
        Kind { first: self.end(), sizes }
    }
}

/// By mobility, and whether no pawn can ever attack it.
const KNIGHT: Kind<2> = Kind { first: 0, sizes: [7, 2] };
/// By mobility, and its side's pawns on its colour.
const BISHOP: Kind<2> = KNIGHT.then([8, 6]);
/// By mobility, and whether its file is closed, half open or open.
const ROOK: Kind<2> = BISHOP.then([8, 3]);
/// By mobility.
const QUEEN: Kind<1> = ROOK.then([8]);
/// An attacked piece: by its role, its least attacker, and its defence.
const ATTACKED: Kind<3> = QUEEN.then([5, 4, 4]);
/// The one piece between a slider and the enemy king: by its role, whether it is the slider's own,
/// and whether the line is straight.
const BLOCKER: Kind<3> = ATTACKED.then([6, 2, 2]);
/// By the set of roles that attack a square beside the enemy king.
const KING_ATTACKERS: Kind<1> = BLOCKER.then([32]);
/// By the set of roles that have a safe check.
const SAFE_CHECKS: Kind<1> = KING_ATTACKERS.then([16]);
/// Beside the enemy king: by its flight squares, and the attacked squares that it alone defends.
const KING_RING: Kind<2> = SAFE_CHECKS.then([5, 5]);
/// A passed pawn: by its rank, and the steps of its own king to the square before it.
const PASSED_OWN_KING: Kind<2> = KING_RING.then([6, 8]);
/// The same for the enemy king.
const PASSED_ENEMY_KING: Kind<2> = PASSED_OWN_KING.then([6, 8]);
/// By its rank, and what stands in its way.
const PASSED_PATH: Kind<2> = PASSED_ENEMY_KING.then([6, 5]);
/// By the number of pawns, and of isolated or doubled ones.
const PAWNS: Kind<2> = PASSED_PATH.then([9, 4]);
/// By knights, bishops, rooks and queens. A lone bishop may be opposite to the enemy's.
const MATERIAL: Kind<4> = PAWNS.then([3, 4, 3, 2]);

/// How many patterns there are.
pub const PATTERNS: usize = MATERIAL.end();

/// Each number of squares has the step of its mobility: few squares differ more than many.
const MOBILITY_STEPS: [u8; 32] = {
    let (mut steps, low) = ([7; 32], [0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 6]);
    steps.split_at_mut(low.len()).0.copy_from_slice(&low);
    steps
};

/// A board as bitboards alone, which the trainer can keep in little memory.
#[derive(Clone, Copy, Debug, Default)]
pub struct Placement {
    /// In the order of [`Role::ALL`].
    pub by_role: [Bitboard; 6],
    /// White's pieces, and Black's.
    pub by_color: [Bitboard; 2],
}

impl From<&Board> for Placement {
    #[inline(always)]
    fn from(board: &Board) -> Self {
        let by_role = Role::ALL.map(|role| board.by_role(role));
        Self { by_role, by_color: Color::ALL.map(|color| board.by_color(color)) }
    }
}

impl Placement {
    #[inline(always)]
    fn side(&self, color: Color) -> Bitboard {
        self.by_color[color as usize]
    }

    #[inline(always)]
    fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.side(color) & self.by_role[role as usize]
    }

    #[inline(always)]
    fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    #[inline(always)]
    fn king(&self, color: Color) -> Square {
        self.pieces(color, Role::King).first().unwrap_or(Square::A1)
    }

    #[inline(always)]
    fn role_index(&self, square: Square) -> usize {
        let [_, knights, bishops, rooks, queens, kings] = self.by_role;
        let bit = |squares: Bitboard| usize::from(squares.contains(square));
        bit(knights | rooks | kings) | bit(bishops | rooks) << 1 | bit(queens | kings) << 2
    }
}

/// The squares that one side attacks.
struct Attacks {
    by_role: [Bitboard; 6],
    once: Bitboard,
    twice: Bitboard,
}

impl Attacks {
    #[inline(always)]
    fn add(&mut self, role: Role, squares: Bitboard) -> Bitboard {
        self.by_role[role as usize] |= squares;
        self.twice |= self.once & squares;
        self.once |= squares;
        squares
    }
}

/// The patterns on a board. A piece has at most four, and a side five more and eight blockers.
#[derive(Debug, Default)]
pub struct Patterns(ArrayVec<u16, { 4 * 32 + 2 * (5 + 8) }>);

impl Patterns {
    /// Replaces the list. It is done in place, as a list is too big to copy.
    #[inline(always)]
    pub fn find(&mut self, cpu: impl Cpu, board: &Placement) {
        self.0.clear();
        let white = self.mobility(cpu, board, Color::White);
        let black = self.mobility(cpu, board, Color::Black);
        self.rest(cpu, board, Color::White, [&white, &black]);
        self.rest(cpu, board, Color::Black, [&black, &white]);
    }

    /// Each pattern's row for White and for Black. A pattern has a row for its owner, and then one
    /// for the other side.
    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = [usize; 2]> {
        self.0.iter().map(|&row| [usize::from(row), usize::from(row ^ 1)])
    }

    #[inline(always)]
    fn add<const N: usize>(&mut self, owner: Color, kind: Kind<N>, values: [usize; N]) {
        let mut index = 0;
        for (size, value) in kind.sizes.into_iter().zip(values) {
            index = index * size + value.min(size - 1);
        }
        self.0.push((2 * (kind.first + index) + owner as usize) as u16);
    }

    #[inline(always)]
    fn mobility(&mut self, cpu: impl Cpu, board: &Placement, us: Color) -> Attacks {
        let (pawns, their_pawns) = (board.pieces(us, Role::Pawn), board.pieces(!us, Role::Pawn));
        let (occupied, guarded) = (board.occupied(), attacks::pawns(!us, their_pawns));
        let free = !board.side(us) & !guarded;
        let steps = |count: usize| usize::from(MOBILITY_STEPS[count % MOBILITY_STEPS.len()]);
        let none = Bitboard::EMPTY;
        let mut all = Attacks { by_role: [none; 6], once: none, twice: none };
        all.add(Role::Pawn, attacks::pawns(us, pawns));
        all.add(Role::King, attacks::king(board.king(us)));
        for square in board.pieces(us, Role::Knight) {
            let reach = all.add(Role::Knight, attacks::knight(square));
            let is_outpost = !fill(!us, guarded).contains(square);
            self.add(us, KNIGHT, [count(reach & free), is_outpost.into()]);
        }
        for square in board.pieces(us, Role::Bishop) {
            let reach = all.add(Role::Bishop, cpu.bishop(square, occupied));
            let in_the_way = count(pawns & same_color_squares(square));
            self.add(us, BISHOP, [steps(count(reach & free)), in_the_way]);
        }
        for square in board.pieces(us, Role::Rook) {
            let reach = all.add(Role::Rook, cpu.rook(square, occupied));
            let lacks = |pawns| usize::from((Bitboard::file(square.file()) & pawns).is_empty());
            let openness = lacks(pawns) + lacks(pawns | their_pawns);
            self.add(us, ROOK, [steps(count(reach & free)), openness]);
        }
        for square in board.pieces(us, Role::Queen) {
            let reach = cpu.bishop(square, occupied) | cpu.rook(square, occupied);
            self.add(us, QUEEN, [steps(count(all.add(Role::Queen, reach) & free) / 2)]);
        }
        all
    }

    #[inline(always)]
    fn rest(&mut self, cpu: impl Cpu, board: &Placement, us: Color, attacks: [&Attacks; 2]) {
        self.attacked(board, us, attacks);
        self.blockers(board, us);
        self.king_attack(cpu, board, us, attacks);
        self.pawns(board, us, attacks);
        self.material(board, us);
    }

    #[inline(always)]
    fn attacked(&mut self, board: &Placement, us: Color, [ours, theirs]: [&Attacks; 2]) {
        let [pawns, knights, bishops, rooks, ..] = theirs.by_role;
        let minors = pawns | knights | bishops;
        let guarded = ours.by_role[Role::Pawn as usize];
        let outnumbered = ours.once & theirs.twice & !ours.twice & !guarded;
        for square in board.side(us) & !board.pieces(us, Role::King) & theirs.once {
            let bit = |squares: Bitboard| usize::from(squares.contains(square));
            let attacker = 3 - bit(pawns) - bit(minors) - bit(minors | rooks);
            let defence = bit(!ours.once) + 2 * bit(guarded) + 3 * bit(outnumbered);
            self.add(us, ATTACKED, [board.role_index(square), attacker, defence]);
        }
    }

    #[inline(always)]
    fn blockers(&mut self, board: &Placement, us: Color) {
        let (king, [_, _, bishops, rooks, queens, _]) = (board.king(!us), board.by_role);
        let straight = attacks::rook_rays(king) & (rooks | queens);
        let diagonal = attacks::bishop_rays(king) & (bishops | queens);
        for slider in (straight | diagonal) & board.side(us) {
            let between = attacks::between(slider, king) & board.occupied();
            if let Some(blocker) = between.first().filter(|_| !between.has_several()) {
                let (is_own, is_straight) =
                    (board.side(us).contains(blocker), straight.contains(slider));
                self.add(
                    us,
                    BLOCKER,
                    [board.role_index(blocker), is_own.into(), is_straight.into()],
                );
            }
        }
    }

    #[inline(always)]
    fn king_attack(
        &mut self,
        cpu: impl Cpu,
        board: &Placement,
        us: Color,
        [ours, theirs]: [&Attacks; 2],
    ) {
        let (king, occupied) = (board.king(!us), board.occupied());
        let (diagonal, straight) = (cpu.bishop(king, occupied), cpu.rook(king, occupied));
        let ring = attacks::king(king);
        let weak = ring & ours.once & !theirs.twice;
        let safe = !board.side(us) & (!theirs.once | weak & ours.twice);
        let checks = [attacks::knight(king), diagonal, straight, diagonal | straight];
        let (mut attackers, mut checkers) = (0, 0);
        for (role, &reach) in ours.by_role[..5].iter().enumerate() {
            attackers |= usize::from((reach & ring).any()) << role;
        }
        for (place, checks) in checks.into_iter().enumerate() {
            checkers |= usize::from((ours.by_role[1 + place] & checks & safe).any()) << place;
        }
        self.add(us, KING_ATTACKERS, [attackers]);
        self.add(us, SAFE_CHECKS, [checkers]);
        self.add(us, KING_RING, [count(ring & !ours.once & !board.side(!us)), count(weak)]);
    }

    #[inline(always)]
    fn pawns(&mut self, board: &Placement, us: Color, [ours, theirs]: [&Attacks; 2]) {
        let pawns = board.pieces(us, Role::Pawn);
        let (opposed, doubled) = (ahead(!us, board.pieces(!us, Role::Pawn)), ahead(!us, pawns));
        self.add(us, PAWNS, [count(pawns), count(pawns & (doubled | !beside(files(pawns))))]);
        for stop in step(us, pawns & !(opposed | beside(opposed) | doubled)) {
            let rank = rank_of(us, stop).saturating_sub(2);
            self.add(us, PASSED_OWN_KING, [rank, distance(board.king(us), stop)]);
            self.add(us, PASSED_ENEMY_KING, [rank, distance(board.king(!us), stop)]);
            let path = if board.occupied().contains(stop) {
                0
            } else if theirs.once.contains(stop) {
                1 + usize::from(ours.once.contains(stop))
            } else {
                3 + usize::from(
                    (fill(us, stop.into()) & (theirs.once | board.side(!us))).is_empty(),
                )
            };
            self.add(us, PASSED_PATH, [rank, path]);
        }
    }

    #[inline(always)]
    fn material(&mut self, board: &Placement, us: Color) {
        let number = |role| count(board.pieces(us, role));
        let all_bishops = board.by_role[Role::Bishop as usize];
        let are_opposite = count(all_bishops) == 2 && count(all_bishops & Bitboard::DARK) == 1;
        let bishops = match number(Role::Bishop) {
            0 => 0,
            1 => 1 + usize::from(are_opposite),
            _ => 3,
        };
        self.add(
            us,
            MATERIAL,
            [number(Role::Knight), bishops, number(Role::Rook), number(Role::Queen)],
        );
    }
}

#[inline(always)]
fn count(squares: Bitboard) -> usize {
    squares.len() as usize
}

#[cfg(test)]
mod tests {
    use kibitzer_rules::cpu::Portable;
    use kibitzer_rules::{Position, Start};

    use super::*;

    /// The rows that `viewer` sees, in order.
    fn rows(board: &Placement, viewer: Color) -> Vec<usize> {
        let mut patterns = Patterns::default();
        patterns.find(Portable, board);
        let mut rows = Vec::from_iter(patterns.rows().map(|rows| rows[viewer as usize]));
        rows.sort_unstable();
        rows
    }

    /// The numbers of White's patterns of one kind.
    fn found<const N: usize>(fen: &str, kind: Kind<N>) -> Vec<[usize; N]> {
        let start = Start::from_fen(fen, false).unwrap();
        let rows = rows(&start.position().board().into(), Color::White).into_iter();
        let own = rows.filter(|row| row % 2 == 0 && (kind.first..kind.end()).contains(&(row / 2)));
        let numbers = |row: usize| {
            let below = |at: usize| kind.sizes[at + 1..].iter().product::<usize>();
            std::array::from_fn(|at| (row / 2 - kind.first) / below(at) % kind.sizes[at])
        };
        own.map(numbers).collect()
    }

    #[test]
    fn pieces_have_their_mobility_and_place() {
        let fen = "4k3/p4p2/8/3N4/8/8/1P5P/2B1K2R w";
        assert_eq!(found(fen, KNIGHT), [[6, 1]]);
        assert_eq!(found(fen, BISHOP), [[4, 2]]);
        assert_eq!(found(fen, ROOK), [[2, 0]]);
        assert_eq!(found(fen, MATERIAL), [[1, 1, 1, 0]]);
        assert_eq!(found("4k3/2p5/8/3N4/8/8/8/4K3 w", KNIGHT), [[6, 0]]);
        assert_eq!(found("2b1k3/8/8/8/8/8/P7/2B1K3 w", MATERIAL), [[0, 2, 0, 0]]);
    }

    #[test]
    fn threats_pins_and_checks_are_found() {
        // A pawn attacks the knight, which a pawn guards, and a rook attacks the loose bishop.
        assert_eq!(found("r3k3/8/2p5/3N4/B3P3/8/8/4K3 w", ATTACKED), [[1, 0, 2], [2, 2, 1]]);
        assert_eq!(found("r3k3/8/2p5/3N4/B3P3/8/8/4K3 w", BLOCKER), [[0, 0, 0]]);
        let back_rank = "6k1/5ppp/8/8/8/3B4/8/4R1K1 w";
        assert_eq!(found(back_rank, SAFE_CHECKS), [[0b0100]]);
        assert_eq!(found(back_rank, KING_ATTACKERS), [[0b0_0100]]);
        assert_eq!(found(back_rank, KING_RING), [[2, 1]]);
    }

    #[test]
    fn only_the_front_pawn_of_a_free_file_is_passed() {
        let fen = "7k/6p1/8/P7/P7/8/7P/K7 w";
        assert_eq!(found(fen, PAWNS), [[3, 3]]);
        assert_eq!(found(fen, PASSED_OWN_KING), [[3, 5]]);
        assert_eq!(found(fen, PASSED_ENEMY_KING), [[3, 7]]);
        assert_eq!(found(fen, PASSED_PATH), [[3, 4]]);
    }

    /// The trainer sees each board turned so that White moves, with its king on the left.
    #[test]
    fn a_board_turned_over_has_the_same_patterns() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..40 {
            let mut position = Position::chess960(rng.u16(..960)).unwrap();
            for _ in 0..200 {
                let Some(mv) = rng.choice(position.legal_moves()) else { break };
                position.play(mv);
                let board = Placement::from(position.board());
                let turned = |turn: fn(u64) -> u64| Placement {
                    by_role: board.by_role.map(|it| Bitboard(turn(it.0))),
                    by_color: board.by_color.map(|it| Bitboard(turn(it.0))),
                };
                let mirrored = turned(|bits| bits.reverse_bits().swap_bytes());
                let mut flipped = turned(u64::swap_bytes);
                flipped.by_color.reverse();
                let expected = rows(&board, Color::White);
                assert_eq!(rows(&mirrored, Color::White), expected, "{}", position.fen());
                assert_eq!(rows(&flipped, Color::Black), expected, "{}", position.fen());
            }
        }
    }
}
