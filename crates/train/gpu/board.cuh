// The board of a warp's game. Each of its 32 lanes holds one piece: White's in lanes 0 to 15 and
// Black's in the rest, each king first. Whatever is not called a lane's own is the same in all.
#pragma once

typedef unsigned long long Bitboard;

enum Role { PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING };
// A piece is its role times 64, plus its square.
constexpr int NO_PIECE = 6 << 6;
constexpr int NO_SQUARE = 64;
constexpr unsigned ALL_LANES = ~0u;
constexpr Bitboard LAST_RANKS = 0xff000000000000ffull;

struct Position {
    int piece;  // The lane's own.
    int turn, en_passant, halfmove_clock;
    unsigned castling;  // The lanes of the rooks that may castle.
};

// By square. `leaps` has a white pawn's attacks, a black pawn's, a knight's and a king's.
struct AttackTables {
    Bitboard lines[4][64], leaps[4][64];
};

__device__ inline int lane() { return threadIdx.x & 31; }
__device__ inline int lane_color() { return lane() >> 4; }
__device__ inline Bitboard bit(int square) { return 1ull << square; }
__device__ inline bool has(Bitboard set, int square) { return set >> square & 1; }
__device__ inline int first_square(Bitboard set) { return __ffsll(set) - 1; }
__device__ inline unsigned lanes_where(bool holds) { return __ballot_sync(ALL_LANES, holds); }
__device__ inline int from_lane(int value, int index) { return __shfl_sync(ALL_LANES, value, index); }

// The union of `set` over the lanes where `holds`.
__device__ inline Bitboard united(bool holds, Bitboard set) {
    unsigned low = __reduce_or_sync(ALL_LANES, holds ? unsigned(set) : 0u);
    return Bitboard(__reduce_or_sync(ALL_LANES, holds ? unsigned(set >> 32) : 0u)) << 32 | low;
}

__device__ inline unsigned mix(unsigned bits) {
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 12) * 0x297a2d39u;
    return bits ^ bits >> 15;
}

__device__ inline void fill(AttackTables& tables, int square) {
    for (int kind = 0; kind < 4; kind++) tables.lines[kind][square] = tables.leaps[kind][square] = 0;
    for (int to = 0; to < 64; to++) {
        int right = to % 8 - square % 8, up = to / 8 - square / 8, far = right * right + up * up;
        bool on_line[] = {right == up, right == -up, right == 0, up == 0};
        bool leaps[] = {far == 2 && up > 0, far == 2 && up < 0, far == 5, far <= 2};
        for (int kind = 0; kind < 4 && far > 0; kind++) {
            tables.lines[kind][square] |= Bitboard(on_line[kind]) << to;
            tables.leaps[kind][square] |= Bitboard(leaps[kind]) << to;
        }
    }
}

// Hyperbola quintessence along two lines: 0 for a bishop's, and 2 for a rook's.
__device__ inline Bitboard slides(const AttackTables& tables, int first, int square, Bitboard occupied) {
    Bitboard reach = 0;
    for (int kind = first; kind < first + 2; kind++) {
        Bitboard line = tables.lines[kind][square], on = occupied & line;
        reach |= ((on - bit(square)) ^ __brevll(__brevll(on) - bit(63 - square))) & line;
    }
    return reach;
}

struct Survey {
    Bitboard ours, theirs;
    Bitboard attacks;  // The lane's own.
    unsigned checkers;
    bool is_illegal;
};

__device__ inline Survey survey(const AttackTables& tables, const Position& position) {
    int role = position.piece >> 6, square = position.piece & 63;
    bool is_ours = lane_color() == position.turn;
    Bitboard here = Bitboard(position.piece != NO_PIECE) << square;
    Survey it = {united(is_ours, here), united(!is_ours, here), 0, 0, false};
    Bitboard diagonal = slides(tables, 0, square, it.ours | it.theirs);
    Bitboard straight = slides(tables, 2, square, it.ours | it.theirs);
    Bitboard leaps = tables.leaps[role == PAWN ? lane_color() : role == KNIGHT ? 2 : 3][square];
    it.attacks = (role == BISHOP || role == QUEEN ? diagonal : 0) |
                 (role == ROOK || role == QUEEN ? straight : 0) |
                 (role <= KNIGHT || role == KING ? leaps : 0);
    int other_king = from_lane(square, ~lane() & 16);
    unsigned checks = lanes_where(has(it.attacks, other_king));
    unsigned our_lanes = 0xffffu << 16 * position.turn;
    it.checkers = checks & ~our_lanes;
    it.is_illegal = checks & our_lanes;
    return it;
}

// The squares of a rank from one to another, with both.
__device__ inline Bitboard span(int one, int other) { return (2ull << max(one, other)) - bit(min(one, other)); }

// Where the lane's piece may go. A pinned piece is found out only after it has moved, and a
// castling rook goes to its king's square.
__device__ inline Bitboard targets(const AttackTables& tables, const Position& position, const Survey& it,
                                   bool wants_quiet) {
    int role = position.piece >> 6, square = position.piece & 63, turn = position.turn;
    int king = from_lane(square, 16 * turn);
    Bitboard occupied = it.ours | it.theirs, attacked = united(lane_color() != turn, it.attacks);
    Bitboard reach = it.attacks & (wants_quiet ? ~it.ours : it.theirs), en_passant = 0;
    if (role == PAWN) {
        Bitboard one = (turn ? bit(square) >> 8 : bit(square) << 8) & ~occupied;
        Bitboard two = (turn ? (one & 0xffull << 40) >> 8 : (one & 0xffull << 16) << 8) & ~occupied;
        reach = (it.attacks & it.theirs) | (wants_quiet ? one | two : one & LAST_RANKS);
        if (position.en_passant != NO_SQUARE) en_passant = it.attacks & bit(position.en_passant);
    }
    if (it.checkers) {
        int checker = from_lane(square, __ffs(it.checkers) - 1);
        Bitboard cures = bit(checker);
        for (int first = 0; first < 4; first += 2) {
            Bitboard seen = slides(tables, first, king, occupied);
            if (has(seen, checker)) cures |= seen & slides(tables, first, checker, occupied);
        }
        if (role != KING) reach &= __popc(it.checkers) == 1 ? cures : 0;
    } else if (wants_quiet && position.castling >> lane() & 1) {
        bool is_short = square > king;
        Bitboard walk = span(king, (king & 56) + (is_short ? 6 : 2));
        Bitboard path = walk | span(square, (king & 56) + (is_short ? 5 : 3));
        if (!(path & occupied & ~bit(king) & ~bit(square)) && !(walk & attacked)) reach |= bit(king);
    }
    if (role == KING) reach &= ~attacked;
    return lane_color() == turn ? reach | en_passant : 0;
}

// A move has its target in bits 0 to 5, its role in 6 to 8, and its piece's lane in 9 to 12.
// A pawn always becomes a queen.
constexpr unsigned MOVE_BITS = (1 << 13) - 1;
__device__ inline int mover_lane(unsigned move, int turn) { return 16 * turn + (move >> 9 & 15); }

__device__ inline void play(Position& position, unsigned move) {
    int turn = position.turn, to = move & 63, role = move >> 6 & 7, mover = mover_lane(move, turn);
    int from = from_lane(position.piece, mover) & 63;
    int taken_on = role == PAWN && to == position.en_passant ? to ^ 8 : to;
    unsigned hit = lanes_where(position.piece != NO_PIECE && (position.piece & 63) == taken_on);
    bool castles = hit == 1u << 16 * turn;
    if (lane() == mover) position.piece = (role == PAWN && has(LAST_RANKS, to) ? QUEEN : role) << 6 | to;
    if (castles) {
        if (lane() == mover) position.piece = ROOK << 6 | ((to & 56) + (from > to ? 5 : 3));
        if (lane() == 16 * turn) position.piece = KING << 6 | ((to & 56) + (from > to ? 6 : 2));
    } else if (hit >> lane() & 1) {
        position.piece = NO_PIECE;
    }
    position.castling &= ~(hit | (castles || role == KING ? 0xffffu << 16 * turn : 1u << mover));
    position.en_passant = role == PAWN && (from ^ to) == 16 ? to ^ 8 : NO_SQUARE;
    position.halfmove_clock = role == PAWN || (hit && !castles) ? 0 : position.halfmove_clock + 1;
    position.turn = !turn;
}
