//! Knights, bishops, rooks and queens: where they stand, and what they reach.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Bitboard, Board, Color, File, Rank, Role, Square, attacks};

use super::group::Group;
use super::trace::Trace;
use super::weights as w;
use crate::geometry::{
    CENTRE, distance, fill, left, mirrored, ranks, right, same_color_squares, step,
};

/// The squares that one side attacks.
#[derive(Clone, Copy, Default)]
pub struct AttackMap {
    by_role: [Bitboard; 6],
    pub any: Bitboard,
    pub twice: Bitboard,
    /// How many of its pieces bear on the squares round the other king.
    pub king_attackers: usize,
}

impl AttackMap {
    #[inline(always)]
    pub fn by(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    #[inline(always)]
    fn add(&mut self, role: Role, squares: Bitboard) {
        self.by_role[role as usize] |= squares;
        self.twice |= self.any & squares;
        self.any |= squares;
    }
}

/// The nine squares round a king, moved off the edge where it stands on one.
#[inline(always)]
pub fn king_zone(king: Square) -> Bitboard {
    let inner = |coordinate: usize| coordinate.clamp(1, 6);
    let middle =
        Square::new(File::ALL[inner(king.file() as usize)], Rank::ALL[inner(king.rank() as usize)]);
    attacks::king(middle) | middle
}

struct PieceEval<'a, L> {
    board: &'a Board,
    us: Color,
    trace: &'a mut L,
    attacked: AttackMap,
    /// The squares that count as mobility.
    mobility_area: Bitboard,
    /// Squares in the enemy's half that a pawn guards and no enemy pawn can ever attack.
    outposts: Bitboard,
    their_king_zone: Bitboard,
}

#[inline(always)]
pub fn evaluate(cpu: impl Cpu, board: &Board, us: Color, trace: &mut impl Trace) -> AttackMap {
    let (pawns, occupied) = (board.pieces(us, Role::Pawn), board.occupied());
    let their_pawn_attacks = attacks::pawns(!us, board.pieces(!us, Role::Pawn));
    let stuck = pawns & (step(!us, occupied) | ranks(us, 2, 2));
    let mut attacked = AttackMap::default();
    attacked.add(Role::Pawn, left(step(us, pawns)));
    attacked.add(Role::Pawn, right(step(us, pawns)));
    attacked.add(Role::King, attacks::king(board.king(us)));
    let mut eval = PieceEval {
        board,
        us,
        trace,
        attacked,
        mobility_area: !(their_pawn_attacks | stuck | board.king(us)),
        outposts: ranks(us, 4, 6) & attacked.by(Role::Pawn) & !fill(!us, their_pawn_attacks),
        their_king_zone: king_zone(board.king(!us)),
    };

    // A slider looks through the pieces of its own side that could move along the same line.
    let queens = board.pieces(us, Role::Queen);
    for square in board.pieces(us, Role::Knight) {
        eval.knight(square);
    }
    for square in board.pieces(us, Role::Bishop) {
        eval.bishop(cpu, square, cpu.bishop(square, occupied ^ queens));
    }
    for square in board.pieces(us, Role::Rook) {
        eval.rook(square, cpu.rook(square, occupied ^ queens ^ board.pieces(us, Role::Rook)));
    }
    for square in queens {
        eval.queen(square, cpu.bishop(square, occupied) | cpu.rook(square, occupied));
    }
    eval.all_pieces();
    eval.attacked
}

impl<L: Trace> PieceEval<'_, L> {
    #[inline(always)]
    fn piece(&mut self, role: Role, tables: [Group; 2], square: Square, reach: Bitboard) {
        let (us, kind, [placement, mobility]) = (self.us, role as usize - 1, tables);
        let own_pawns = self.board.pieces(us, Role::Pawn).len() as i32;
        self.trace.add(us, w::MATERIAL, role as usize);
        self.trace.add_times(us, w::WITH_EACH_PAWN, kind, own_pawns - 5);
        self.trace.add(us, placement, mirrored(us, square));
        self.trace.add(us, mobility, (reach & self.mobility_area).len() as usize);
        self.attacked.add(role, reach);

        let near_king = reach & self.their_king_zone;
        self.attacked.king_attackers += usize::from(near_king.any());
        self.trace.add_times(!us, w::ZONE_ATTACKER, kind, near_king.any().into());
        self.trace.add_times(!us, w::ZONE_ATTACK, kind, near_king.len() as i32);
        let steps_to = |color| distance(square, self.board.king(color)) as i32 - 4;
        self.trace.add_times(us, w::FROM_OWN_KING, kind, steps_to(us));
        self.trace.add_times(us, w::FROM_ENEMY_KING, kind, steps_to(!us));
    }

    #[inline(always)]
    fn knight(&mut self, square: Square) {
        self.piece(
            Role::Knight,
            [w::KNIGHT_SQUARE, w::KNIGHT_MOVES],
            square,
            attacks::knight(square),
        );
    }

    #[inline(always)]
    fn bishop(&mut self, cpu: impl Cpu, square: Square, reach: Bitboard) {
        let (board, us) = (self.board, self.us);
        self.piece(Role::Bishop, [w::BISHOP_SQUARE, w::BISHOP_MOVES], square, reach);
        let on_its_colour = board.pieces(us, Role::Pawn) & same_color_squares(square);
        self.trace.add_each(us, w::BISHOP_PAWN, on_its_colour);
        self.trace.add_each(us, w::BISHOP_STUCK_PAWN, on_its_colour & step(!us, board.occupied()));
        let past_pieces = cpu.bishop(square, board.by_role(Role::Pawn));
        self.trace.add_if(us, w::LONG_DIAGONAL, (past_pieces & CENTRE).has_several());
    }

    #[inline(always)]
    fn rook(&mut self, square: Square, reach: Bitboard) {
        let (board, us) = (self.board, self.us);
        self.piece(Role::Rook, [w::ROOK_SQUARE, w::ROOK_MOVES], square, reach);
        let pawns = Bitboard::file(square.file()) & board.by_role(Role::Pawn);
        let ours = pawns & board.by_color(us);
        self.trace.add_if(us, w::ROOK_OPEN_FILE, pawns.is_empty());
        self.trace.add_if(us, w::ROOK_HALF_OPEN_FILE, pawns.any() && ours.is_empty());
        self.trace.add_if(us, w::ROOK_CLOSED_FILE, (step(us, ours) & board.occupied()).any());
    }

    #[inline(always)]
    fn queen(&mut self, square: Square, reach: Bitboard) {
        self.piece(Role::Queen, [w::QUEEN_SQUARE, w::QUEEN_MOVES], square, reach);
    }

    #[inline(always)]
    fn all_pieces(&mut self) {
        let (board, us, trace) = (self.board, self.us, &mut *self.trace);
        let (knights, bishops) = (board.pieces(us, Role::Knight), board.pieces(us, Role::Bishop));
        let has_pair = (bishops & Bitboard::DARK).any() && (bishops & !Bitboard::DARK).any();
        trace.add_if(us, w::BISHOP_PAIR, has_pair);
        trace.add_each(us, w::KNIGHT_OUTPOST, knights & self.outposts);
        trace.add_each(us, w::BISHOP_OUTPOST, bishops & self.outposts);
        let vacant = self.outposts & !board.by_color(us);
        trace.add_each(us, w::OUTPOST_IN_REACH, self.attacked.by(Role::Knight) & vacant);
        let behind_pawns = step(!us, board.by_role(Role::Pawn));
        trace.add_each(us, w::MINOR_BEHIND_PAWN, (knights | bishops) & behind_pawns);
    }
}
