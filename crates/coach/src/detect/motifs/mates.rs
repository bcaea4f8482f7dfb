//! The patterns of checkmate.

use kibitzer_rules::{Bitboard, File, Position, Role, Square, attacks};

use super::moment::Moment;
use crate::board::{PlacedPiece, distance, home_rank, is_opening, king, pieces_on};
use crate::facts::{MatePattern, Motif};

/// The fool's and the scholar's mate come no later than this move.
const LAST_EARLY_MOVE: u32 = 8;
const CORNERS: Bitboard = Bitboard(0x8100_0000_0000_0081);

pub fn plain(it: &Moment) -> Option<Motif> {
    let after = it.step.after;
    after.is_checkmate().then(|| Motif::Mate { king: PlacedPiece::king(after, after.turn()) })
}

/// Along the first rank, where nothing but its own side keeps the king from leaving.
pub fn back_rank(it: &Moment) -> Option<Motif> {
    let mate = Mate::of(it.step.after)?;
    let (after, king, home) = (mate.position, mate.king, home_rank(mate.king.color));
    let exits = mate.ring() & !home;
    let is_walled_in = mate.is_blocked(exits)
        && exits.into_iter().all(|square| after.attackers(square, !king.color).is_empty());
    (home.contains(king.square) && (after.checkers() & home).any() && is_walled_in)
        .then_some(Motif::BackRankMate { king })
}

pub fn named(it: &Moment) -> Option<Motif> {
    let mate = Mate::of(it.step.after)?;
    let king = mate.king;
    if mate.by.role == Role::Knight && mate.is_blocked(attacks::king(king.square)) {
        return Some(Motif::SmotheredMate { king });
    }
    let pattern = match mate.by.role {
        Role::Queen => mate.by_queen().or_else(|| mate.along_edge()),
        Role::Rook => mate.by_rook().or_else(|| mate.along_edge()),
        Role::Bishop => mate.by_bishop().or_else(|| mate.by_minor()),
        Role::Knight => mate.by_minor(),
        _ => None,
    };
    Some(Motif::NamedMate { king, pattern: pattern? })
}

/// A mated king, and the piece that checks it.
struct Mate<'a> {
    position: &'a Position,
    king: PlacedPiece,
    by: PlacedPiece,
}

impl<'a> Mate<'a> {
    fn of(position: &'a Position) -> Option<Self> {
        let by = pieces_on(position, position.checkers()).min_by_key(|it| it.role)?;
        let king = PlacedPiece::king(position, position.turn());
        position.is_checkmate().then_some(Self { position, king, by })
    }

    fn by_queen(&self) -> Option<MatePattern> {
        use MatePattern::*;
        let Self { position, king, by } = *self;
        let (files, ranks) = self.offset(by.square);
        // The squares beside the king that the queen leaves it.
        let gaps = self.ring() & !by.reach_through(Bitboard::EMPTY) & !Bitboard::from(by.square);
        let is_early = is_opening(position)
            && position.fullmove_number() <= LAST_EARLY_MOVE
            && (king.square.file(), king.rank()) == (File::E, 1);
        let is_castled = king::is_tucked_away(position, king.color);
        let has_pawn_guard = self.guards(Role::Pawn).any(|pawn| pawn.rank() == 6) && by.rank() == 7;
        Some(match (files.abs(), ranks.abs()) {
            (1, 1) if is_early && files == 1 && self.guards(Role::Bishop).count() > 0 => Scholars,
            (2.., 2..) if is_early && files > 0 && self.is_blocked(gaps) => Fools,
            (1, 1) if is_castled && has_pawn_guard && is_rim(by.square.file()) => Damiano,
            (0 | 1, 1) if is_castled && has_pawn_guard && is_knight_file(by.square.file()) => Lolli,
            (1, 1) if self.ring().len() == 8 && self.is_blocked(gaps) => Dovetail,
            (0, 1) | (1, 0) if self.ring().len() == 8 && self.is_blocked(gaps) => SwallowsTail,
            (0, 2) | (2, 0) if self.ring().len() == 5 && self.has_epaulettes(gaps) => Epaulette,
            _ => return None,
        })
    }

    fn has_epaulettes(&self, gaps: Bitboard) -> bool {
        let shoulders = self.ring() & self.edge_across();
        shoulders.len() == 2 && self.is_blocked(shoulders) && (gaps & !shoulders).is_empty()
    }

    /// The line through the king that crosses the check.
    fn edge_across(&self) -> Bitboard {
        let king = self.king.square;
        if self.by.square.file() == king.file() {
            Bitboard::rank(king.rank())
        } else {
            Bitboard::file(king.file())
        }
    }

    fn by_rook(&self) -> Option<MatePattern> {
        use MatePattern::*;
        let Self { position, king, by } = *self;
        let is_hook = |knight: PlacedPiece| {
            (knight.defenders(position) & position.board().by_role(Role::Pawn)).any()
                && distance(knight.square, king.square) == 1
        };
        let is_arabian = |knight: PlacedPiece| {
            let (files, ranks) = self.offset(knight.square);
            self.ring().len() == 3 && (files.abs(), ranks.abs()) == (2, 2)
        };
        let is_partner =
            |rook: PlacedPiece| rook.rank() == 7 && distance(rook.square, by.square) == 1;
        let is_on_first_rank = king.rank() == 1 && by.rank() == 8;
        Some(match distance(by.square, king.square) {
            2.. if self.is_pillsbury() => Pillsbury,
            2.. => return None,
            _ if self.guards(Role::Knight).any(is_arabian) => Arabian,
            _ if self.guards(Role::Knight).any(is_hook) => Hook,
            _ if king.rank() == 1 && by.rank() == 7 && self.guards(Role::Rook).any(is_partner) => {
                BlindSwine
            }
            _ if is_on_first_rank
                && self.guards(Role::Bishop).any(|it| self.takes_a_flight(it)) =>
            {
                Opera
            }
            _ if self.is_vukovic() => Vukovic,
            _ if self.is_kill_box() => KillBox,
            _ => return None,
        })
    }

    fn is_pillsbury(&self) -> bool {
        let Self { king, by, .. } = *self;
        let corner = self.free_ring() & CORNERS & home_rank(king.color);
        king.rank() == 1
            && by.square.file() == king.square.file()
            && is_knight_file(king.square.file())
            && self.is_held(corner, Role::Bishop)
    }

    fn is_vukovic(&self) -> bool {
        let sides = self.ring() & self.edge_across();
        self.ring().len() == 5
            && (sides & self.free_ring()).len() == 2
            && self.is_held(sides, Role::Knight)
    }

    /// The king stands between the two, inside the box of which they are corners.
    fn is_kill_box(&self) -> bool {
        self.guards(Role::Queen).any(|queen| {
            let (files, ranks) = self.offset(queen.square);
            let is_diagonal = queen.square.file() != self.by.square.file()
                && queen.square.rank() != self.by.square.rank();
            is_diagonal
                && distance(queen.square, self.by.square) == 2
                && files.abs() + ranks.abs() == 3
        })
    }

    fn by_minor(&self) -> Option<MatePattern> {
        let Self { position, king, by } = *self;
        let has_queen = |color| position.board().pieces(color, Role::Queen).any();
        let minors = self.army(Role::Knight).chain(self.army(Role::Bishop));
        let at_king = minors.filter(|it| *it == by || (it.reach(position) & self.ring()).any());
        if is_opening(position) && !has_queen(by.color) && has_queen(king.color) {
            return (at_king.count() >= 3).then_some(MatePattern::Legal);
        }
        let flights = self.free_ring() & !by.reach(position);
        let is_cornered = CORNERS.contains(king.square) && flights.any();
        match by.role {
            Role::Knight if is_cornered && flights.len() == 2 => {
                let is_shut =
                    self.is_held(flights, Role::Rook) || self.is_held(flights, Role::Queen);
                is_shut.then_some(MatePattern::Corner)
            }
            Role::Bishop if is_cornered && flights.len() == 1 => {
                self.is_held(flights, Role::Rook).then_some(MatePattern::Morphy)
            }
            _ => None,
        }
    }

    /// Whether there are such squares, and one other piece of this role takes them all.
    fn is_held(&self, squares: Bitboard, role: Role) -> bool {
        let holds =
            |it: PlacedPiece| it != self.by && (squares & !it.reach(self.position)).is_empty();
        squares.any() && self.army(role).any(holds)
    }

    /// The check runs along the edge on which the king stands.
    fn along_edge(&self) -> Option<MatePattern> {
        let check = attacks::line(self.by.square, self.king.square);
        let exits = self.ring() & !check;
        let is_file = self.by.square.file() == self.king.square.file();
        let is_edge = if is_file {
            is_rim(self.king.square.file())
        } else {
            [1, 8].contains(&self.king.rank()) && self.by.square.rank() == self.king.square.rank()
        };
        let open = exits & !self.position.board().by_color(self.king.color);
        let covers = |piece: PlacedPiece, squares: Bitboard| {
            piece != self.by && (squares & !piece.reach(self.position)).is_empty()
        };
        let heavy = king::heavy_pieces(self.position, self.by.color);
        if !is_edge {
            None
        } else if is_file
            && open.len() == 2
            && exits.len() == 3
            && self.army(Role::Knight).any(|it| covers(it, open))
        {
            Some(MatePattern::Anastasia)
        } else if is_file
            && (exits.len(), open.len()) == (2, 1)
            && (open & home_rank(self.king.color)).any()
            && self.is_held(open, Role::Bishop)
        {
            Some(MatePattern::Greco)
        } else {
            let is_rung = |piece| {
                open == exits
                    && covers(piece, exits)
                    && distance(self.by.square, self.king.square) > 1
            };
            pieces_on(self.position, heavy).any(is_rung).then_some(MatePattern::Ladder)
        }
    }

    fn by_bishop(&self) -> Option<MatePattern> {
        let other = self.army(Role::Bishop).find(|&it| it != self.by && self.takes_a_flight(it))?;
        let occupied = self.position.board().occupied() ^ self.king.square;
        let covered = self.by.reach_through(occupied) | other.reach_through(occupied);
        let mut flights = (other.reach(self.position) & self.free_ring()).into_iter();
        let rises = |a: Square, b: Square| (a.file() < b.file()) == (a.rank() < b.rank());
        let crosses =
            |flight| rises(other.square, flight) != rises(self.by.square, self.king.square);
        let pattern =
            if flights.any(crosses) { MatePattern::Boden } else { MatePattern::DoubleBishop };
        self.is_blocked(self.ring() & !covered & !Bitboard::from(self.by.square)).then_some(pattern)
    }

    fn ring(&self) -> Bitboard {
        attacks::king(self.king.square)
    }

    /// Whether the king's own pieces stand on all of them.
    fn is_blocked(&self, squares: Bitboard) -> bool {
        (squares & !self.position.board().by_color(self.king.color)).is_empty()
    }

    fn takes_a_flight(&self, piece: PlacedPiece) -> bool {
        (piece.reach(self.position) & self.free_ring()).any()
    }

    fn free_ring(&self) -> Bitboard {
        self.ring() & !self.position.board().occupied()
    }

    /// From the king, in files and ranks.
    fn offset(&self, square: Square) -> (i8, i8) {
        let king = self.king.square;
        (square.file() as i8 - king.file() as i8, square.rank() as i8 - king.rank() as i8)
    }

    fn army(&self, role: Role) -> impl Iterator<Item = PlacedPiece> {
        pieces_on(self.position, self.position.board().pieces(self.by.color, role))
    }

    /// Of the piece that checks.
    fn guards(&self, role: Role) -> impl Iterator<Item = PlacedPiece> {
        self.army(role).filter(|guard| guard.reach(self.position).contains(self.by.square))
    }
}

fn is_rim(file: File) -> bool {
    matches!(file, File::A | File::H)
}

fn is_knight_file(file: File) -> bool {
    matches!(file, File::B | File::G)
}
