// Static exchange evaluation. Here each lane has a move of its own.
#pragma once
#include "board.cuh"

struct Roles {
    Bitboard of[6];
};

__device__ inline Roles roles(const Position& position, Bitboard occupied) {
    Bitboard here = bit(position.piece & 63), planes[3];
    for (int at = 0; at < 3; at++) planes[at] = united(position.piece != NO_PIECE && position.piece >> (6 + at) & 1, here);
    auto [one, two, four] = planes;
    return {{occupied & ~(one | two | four), one & ~two & ~four, two & ~one, one & two, four & ~one, four & one}};
}

__device__ inline int worth(int role) { return role == KING ? 10000 : 100 * (0x95331 >> 4 * role & 15); }

__device__ inline int worth_on(const Roles& all, int square) {
    int found = 0;
#pragma unroll
    for (int role = PAWN; role < KING; role++) found = has(all.of[role], square) ? worth(role) : found;
    return found;
}

// What a move nets, if it takes `gain` and puts `at_stake` on its target.
__device__ inline int see(const AttackTables& tables, const Survey& it, const Roles& all, int turn, int from,
                          int to, int gain, int at_stake) {
    Bitboard occupied = (it.ours | it.theirs) ^ bit(from), side = it.theirs;
    Bitboard attackers = (tables.leaps[2][to] & all.of[KNIGHT]) | (tables.leaps[3][to] & all.of[KING]) |
                         (((tables.leaps[!turn][to] & it.ours) | (tables.leaps[turn][to] & it.theirs)) & all.of[PAWN]);
    // Alpha-beta down the one line, for whoever may stop or take next.
    int score = -gain, alpha = -30000, beta = 30000;
    for (int sign = -1;; sign = -sign) {
        alpha = max(alpha, score);
        if (alpha >= beta) return sign * beta;
        attackers |= (slides(tables, 0, to, occupied) & (all.of[BISHOP] | all.of[QUEEN])) |
                     (slides(tables, 2, to, occupied) & (all.of[ROOK] | all.of[QUEEN]));
        Bitboard able = attackers & occupied & side, least = able;
        if (!able) return sign * alpha;
        score = -(score + at_stake);
        at_stake = worth(KING);
#pragma unroll
        for (int role = QUEEN; role >= PAWN; role--)
            if (able & all.of[role]) least = able & all.of[role], at_stake = worth(role);
        occupied ^= least & -least;
        side = ~side;
        int flipped = -alpha;
        alpha = -beta, beta = flipped;
    }
}
