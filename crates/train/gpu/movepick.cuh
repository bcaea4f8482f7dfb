// A node's moves, listed and scored by all lanes at once.
#pragma once
#include "see.cuh"

// Above its move, a listed move has whether it is quiet, what it loses in an exchange, and its
// priority. The greatest number is tried next, and a move that has been tried has no priority.
constexpr unsigned IS_QUIET = 1 << 13;
constexpr int LOSS_UNIT = 50;
// The loss that marks a capture in quiescence as too small to matter.
constexpr int FUTILE = 63 * LOSS_UNIT;
__device__ inline int loss_of(unsigned listed) { return (listed >> 14 & 63) * LOSS_UNIT; }
__device__ inline int priority_of(unsigned listed) { return listed >> 20; }

constexpr int TT_PRIORITY = 4095, GOOD_NOISY = 3700, KILLER = 3600, USUAL_QUIET = 1800, BAD_NOISY = 1;
// For a safe check, and for leaving an attack by a lesser piece.
constexpr int FORCING = 400;
constexpr int MAX_HISTORY = 16384, HISTORY_PER_PRIORITY = 20;
constexpr int MAX_LISTED = 512;

struct Hints {
    unsigned tt_move, killer;
    const short* history;  // The mover's, by role and target.
    bool wants_quiet;
    int least_gain;  // In quiescence, what a capture that gives no check must take.
};

// Lists the moves from `first` on, and returns where they end.
__device__ inline int list_moves(const AttackTables& tables, const Position& position, const Survey& it,
                                 const Hints& hints, unsigned* list, int first) {
    Bitboard reach = targets(tables, position, it, hints.wants_quiet), occupied = it.ours | it.theirs;
    int count = __popcll(reach), before = count, turn = position.turn, own_role = position.piece >> 6;
    int end = min(first + __reduce_add_sync(ALL_LANES, count), MAX_LISTED);
    if (end == first) return end;
    for (int step = 1; step < 16; step *= 2) {
        int lower = __shfl_up_sync(ALL_LANES, before, step);
        before += lane() >= step ? lower : 0;
    }
    for (int at = first + before - count; reach && at < end; reach &= reach - 1)
        list[at++] = (lane() & 15) << 9 | own_role << 6 | first_square(reach);
    __syncwarp();

    Roles all = roles(position, occupied);
    int king = from_lane(position.piece, 16 * !turn) & 63;
    Bitboard diagonal = slides(tables, 0, king, occupied), straight = slides(tables, 2, king, occupied);
    Bitboard threatened = 0;
    if (hints.wants_quiet) {
        Bitboard greater = all.of[QUEEN] | (own_role < ROOK ? all.of[ROOK] : 0) |
                           (own_role == PAWN ? all.of[KNIGHT] | all.of[BISHOP] : 0);
        threatened = united(lane_color() != turn && own_role < QUEEN, it.attacks & greater);
    }
    for (int start = first; start < end; start += 32) {
        unsigned move = start + lane() < end ? list[start + lane()] : 0;
        int from = from_lane(position.piece, mover_lane(move, turn)) & 63, to = move & 63, role = move >> 6 & 7;
        if (start + lane() >= end) continue;
        bool promotes = role == PAWN && has(LAST_RANKS, to);
        int gain = role == PAWN && to == position.en_passant ? 100 : worth_on(all, to) + 800 * promotes;
        bool is_safe = role == KING || has(it.ours, to) || gain >= worth(role) + 800 * promotes;
        int loss = is_safe ? 0 : max(-see(tables, it, all, turn, from, to, gain, worth(promotes ? QUEEN : role)), 0);
        Bitboard checks = role <= KNIGHT ? tables.leaps[role == PAWN ? !turn : 2][king]
                                         : (role == BISHOP || role == QUEEN ? diagonal : 0) |
                                               (role == ROOK || role == QUEEN ? straight : 0);
        int priority = (loss ? BAD_NOISY : GOOD_NOISY) + gain / 10 + KING - role;
        if (!gain) {
            priority = USUAL_QUIET + hints.history[move & 511] / HISTORY_PER_PRIORITY +
                       FORCING * (loss ? -1 : has(threatened, from) + has(checks, to));
            if (move == hints.killer) priority = KILLER;
        }
        if (move == hints.tt_move) priority = TT_PRIORITY;
        bool is_hopeless = !hints.wants_quiet && loss;
        if (!hints.wants_quiet && gain < hints.least_gain && !has(checks, to)) loss = FUTILE;
        list[start + lane()] = is_hopeless ? 0 : unsigned(priority) << 20 | min(loss, FUTILE) / LOSS_UNIT << 14 | (gain ? 0 : IS_QUIET) | move;
    }
    __syncwarp();
    return end;
}

// Takes the best of the moves that are left, or gives 0.
__device__ inline unsigned take_best(unsigned* list, int first, int end, bool skips_quiet) {
    unsigned own = 0;
    int place = 0;
    for (int at = first + lane(); at < end; at += 32)
        if (list[at] > own && !(skips_quiet && list[at] & IS_QUIET)) own = list[at], place = at;
    unsigned best = __reduce_max_sync(ALL_LANES, own);
    if (!priority_of(best)) return 0;
    if (own == best) list[place] = best & (IS_QUIET | MOVE_BITS);
    return best;
}

// Rewards the quiet move that cut off, at the cost of those that were tried before it.
__device__ inline void update_history(short* history, const unsigned* list, int first, int end, unsigned best, int depth) {
    int bonus = min(260 * depth - 160, 2200);
    for (int at = first + lane(); at < end; at += 32) {
        if (priority_of(list[at]) || !(list[at] & IS_QUIET)) continue;
        short& record = history[list[at] & 511];
        record += ((list[at] ^ best) & MOVE_BITS ? -bonus : bonus) - record * bonus / MAX_HISTORY;
    }
    __syncwarp();
}
