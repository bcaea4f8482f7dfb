// The shallow part of crates/engine/src/search, for one warp. Recursion would put a copy of each
// frame in every lane's memory, so the line is kept in shared memory and the search jumps.
#pragma once
#include "movepick.cuh"
#include "nnue.cuh"

constexpr int MAX_PLY = 24, MATE = 30000, INFINITE = 31000, MAX_EVAL = 20000, ILLEGAL = 32000;
constexpr int TT_ENTRIES = 1 << 14, CORRECTIONS = 1 << 10, KEYS = 128;
// For a bare king against enough to mate it, which so shallow a search would not do.
constexpr int KNOWN_WIN = 1500;

enum Bound { UPPER = 1, LOWER = 2 };
enum Flag { PV = 1, CUT_NODE = 2, AFTER_NULL = 4, IN_CHECK = 8, IMPROVING = 16, SKIPS_QUIET = 32, HAS_PIECES = 64, RAISED_ALPHA = 128 };
enum Stage { NULL_MOVE, REDUCED, NARROW, FULL };

struct alignas(16) Entry {
    unsigned key, move;
    short score, eval, depth, bound;
};

struct alignas(16) Frame {
    int alpha, beta, best, depth, flags, number, stage, end;
    unsigned move, best_move;
    int eval, en_passant_and_clock;
    unsigned castling;
    int first;
    short raw_eval, correction;
    unsigned slot;
};

// In shared memory.
struct Line {
    Frame frames[MAX_PLY];
    unsigned short pieces[MAX_PLY][32], killers[MAX_PLY + 2];
    unsigned list[MAX_LISTED], keys[KEYS];
    short history[2][384];
};

// In global memory.
struct Tables {
    Entry tt[TT_ENTRIES];
    short corrections[CORRECTIONS];
};

struct Searcher {
    const AttackTables& attacks;
    Line& line;
    Tables* tables;
    Accumulator accumulator;
    unsigned salt;  // Keeps another game's or player's entries from being found.
    int game_ply, nodes;
    unsigned root_move;
    bool root_in_check;

    __device__ int evaluate(const Network& network, const Position& position) {
        int role = position.piece >> 6;
        unsigned men = lanes_where(role < KING);
        if (!(men >> 16) || !(men << 16)) {
            int bishops = __popc(lanes_where(role == BISHOP)), knights = __popc(lanes_where(role == KNIGHT));
            if (lanes_where(role == ROOK || role == QUEEN) || (bishops && bishops + knights > 1))
                return men >> 16 * position.turn & 0xffff ? KNOWN_WIN : -KNOWN_WIN;
            if (!lanes_where(role == PAWN)) return 0;
        }
        return max(-MAX_EVAL, min(accumulator.evaluate(network, position), MAX_EVAL));
    }

    __device__ bool is_drawn(const Position& position, unsigned key, int ply) {
        int role = position.piece >> 6, ago = 2 * lane() + 4;
        bool repeats = ago <= min(position.halfmove_clock, game_ply + ply) && line.keys[(game_ply + ply - ago) & (KEYS - 1)] == key;
        int force = __reduce_add_sync(ALL_LANES, role >= KING ? 0 : role == KNIGHT || role == BISHOP ? 1 : 2);
        return lanes_where(repeats) || force < 2 || position.halfmove_clock >= 100;
    }

    __device__ void save(const Frame& node, const Position& position, int ply) {
        __syncwarp();
        line.frames[ply] = node;
        line.pieces[ply][lane()] = position.piece;
        __syncwarp();
    }

    __device__ void restore(Frame& node, Position& position, int ply) {
        node = line.frames[ply];
        position = {line.pieces[ply][lane()], !position.turn, node.en_passant_and_clock & 127, node.en_passant_and_clock >> 7, node.castling};
    }

    __device__ static int late_move_reduction(int depth, int number) { return 820 + int(210 * __log2f(depth) * __log2f(number)); }

    // Late-move, futility and exchange pruning.
    __device__ static bool is_pruned(Frame& node) {
        if (node.best < -MAX_EVAL) return false;
        bool is_quiet = node.move & IS_QUIET;
        if (node.depth <= 0 && loss_of(node.move) == FUTILE && !(node.flags & IN_CHECK))
            node.best = max(node.best, min(node.alpha, node.eval + 10 * (priority_of(node.move) - GOOD_NOISY) + 130));
        if (node.depth <= 0) return is_quiet || loss_of(node.move) || node.number >= 3;
        if (!(node.flags & HAS_PIECES)) return false;
        if (node.number + 1 >= (3 + node.depth * node.depth) >> !(node.flags & IMPROVING)) node.flags |= SKIPS_QUIET;
        if (!is_quiet) return loss_of(node.move) > 100 * node.depth;
        int reduced = max(node.depth - late_move_reduction(node.depth, node.number + 1) / 1024, 0);
        bool is_forcing = priority_of(node.move) >= USUAL_QUIET + FORCING / 2;
        if (!(node.flags & IN_CHECK) && !is_forcing && node.eval + 90 + 85 * reduced <= node.alpha) {
            node.flags |= SKIPS_QUIET;
            return true;
        }
        return loss_of(node.move) > 22 * reduced * reduced;
    }

    __device__ static int reduction(const Frame& node, int ply) {
        int history = max(-1000, min(priority_of(node.move) - USUAL_QUIET, 600));
        int amount = late_move_reduction(node.depth, node.number) + (node.move & IS_QUIET ? -2 * history : -1100) -
                     (node.flags & PV ? 900 : 0) - (ply ? 0 : 700) + (node.flags & CUT_NODE ? 1400 : 0) + (node.flags & IMPROVING ? 0 : 600);
        return max(0, min(amount / 1024, node.depth - 2));
    }

    __device__ void store(const Frame& node, const Position& position, int ply) {
        int bound = node.best >= node.beta ? LOWER : node.flags & RAISED_ALPHA && node.depth > 0 ? LOWER | UPPER : UPPER;
        int score = node.best + (node.best > MAX_EVAL ? ply : node.best < -MAX_EVAL ? -ply : 0), error = node.best - node.eval;
        if (lane() == 0) {
            tables->tt[node.slot] = {line.keys[(game_ply + ply) & (KEYS - 1)], node.best_move & MOVE_BITS, short(score), node.raw_eval, short(max(node.depth, 0)), short(bound)};
            bool is_tactical = node.flags & IN_CHECK || (node.flags & RAISED_ALPHA && !(node.best_move & IS_QUIET));
            if (node.depth > 0 && !is_tactical && abs(node.best) < MAX_EVAL && bound & (error >= 0 ? LOWER : UPPER)) {
                short& record = tables->corrections[node.correction];
                int bonus = max(-4096, min(3 * node.depth * error, 4096));
                record += bonus - record * abs(bonus) / MAX_HISTORY;
            }
        }
        __syncwarp();
    }

    // With a `dice` roll that is not 0, `root_move` is any legal move. Past `most_nodes`, the score is `ILLEGAL`.
    __device__ int search(const Network& network, Position position, int root_depth, int alpha, int beta, int most_nodes, unsigned dice) {
        Frame node = {};
        node.alpha = alpha, node.beta = beta, node.depth = root_depth, node.flags = PV;
        int ply = 0, score, depth;
        Survey it;

    enter: {
        it = survey(attacks, position);
        score = ILLEGAL;
        if (it.is_illegal) goto leave;
        if (++nodes > most_nodes) return ILLEGAL;
        int role = position.piece >> 6;
        unsigned own = position.piece == NO_PIECE ? 0 : mix(position.piece + 512 * lane_color() + salt);
        unsigned rest = mix(position.castling * 0x9e3779b1u + position.turn);
        unsigned key = __reduce_xor_sync(ALL_LANES, own) ^ rest;
        node.slot = (__reduce_add_sync(ALL_LANES, own * (own >> 16 | 1)) + rest + position.en_passant) % TT_ENTRIES;
        Entry entry = tables->tt[node.slot];
        node.correction = (__reduce_xor_sync(ALL_LANES, role == PAWN ? own : 0u) ^ position.turn) % CORRECTIONS;
        int correction = tables->corrections[node.correction] / 200;
        score = 0;
        if (ply && is_drawn(position, key, ply)) goto leave;
        line.keys[(game_ply + ply) & (KEYS - 1)] = key;
        if (it.checkers && ply && ply < 2 * root_depth) node.depth = max(node.depth, 0) + 1;

        bool is_hit = entry.key == key;
        score = entry.score - (entry.score > MAX_EVAL ? ply : entry.score < -MAX_EVAL ? -ply : 0);
        if (is_hit && !(node.flags & PV) && entry.depth >= node.depth && entry.bound & (score >= node.beta ? LOWER : UPPER) && position.halfmove_clock < 90)
            goto leave;
        node.best_move = is_hit ? entry.move : 0;
        node.raw_eval = it.checkers ? 0 : is_hit ? entry.eval : evaluate(network, position);
        node.eval = it.checkers ? -INFINITE : node.raw_eval * (220 - position.halfmove_clock) / 220 + correction;
        bool is_better = is_hit && abs(score) < MAX_EVAL && entry.bound & (score >= node.eval ? LOWER : UPPER);
        int estimate = is_better ? score : node.eval;
        score = it.checkers ? 0 : node.eval;
        if (ply == MAX_PLY - 1 || node.first > MAX_LISTED - 48) goto leave;

        node.flags |= (it.checkers ? IN_CHECK : ply < 2 || node.eval > line.frames[ply - 2].eval ? IMPROVING : 0) |
                      (lanes_where(lane_color() == position.turn && role > PAWN && role < KING) ? HAS_PIECES : 0);
        node.castling = position.castling, node.en_passant_and_clock = position.en_passant | position.halfmove_clock << 7;
        node.best = ply - MATE, node.number = 0, node.end = node.first;
        line.killers[ply + 1] = 0;
        if (!it.checkers && node.depth <= 0) {
            score = node.best = estimate;
            if (estimate >= node.beta) {
                if (!is_hit) store(node, position, ply);
                goto leave;
            }
            node.alpha = max(node.alpha, estimate);
        } else if (!it.checkers && !(node.flags & PV) && abs(node.beta) < MAX_EVAL) {
            score = (estimate + node.beta) / 2;
            if (estimate - max(70 * (node.depth - !!(node.flags & IMPROVING)), 18) >= node.beta) goto leave;
            if (node.depth >= 3 && estimate >= node.beta && (node.flags & (AFTER_NULL | HAS_PIECES)) == HAS_PIECES) {
                node.stage = NULL_MOVE, depth = node.depth - 4 - node.depth / 4;
                goto descend;
            }
        }
    }

    list: {
        if (!node.best_move && node.depth >= 4 && ply && node.flags & (PV | CUT_NODE)) node.depth--;
        Hints hints = {node.best_move, line.killers[ply], line.history[position.turn], node.depth > 0 || it.checkers != 0, node.alpha - node.best - 130};
        node.end = list_moves(attacks, position, it, hints, line.list, node.first);
        if (dice && !ply)
            for (int at = lane(); at < node.end; at += 32) line.list[at] = (line.list[at] & 0xfffff) | (mix(dice + at) | 1) << 20;
    }

    next:
        node.move = take_best(line.list, node.first, node.end, node.flags & SKIPS_QUIET);
        if (!node.move) goto finish;
        if (ply && is_pruned(node)) goto next;
        node.number++, depth = node.depth - 1;
        node.stage = node.depth <= 0 || node.number == 1 ? FULL : NARROW;
        if (node.depth > 2 && node.number > 1 + (node.flags & PV)) {
            int plies = reduction(node, ply);
            if (plies) node.stage = REDUCED, depth -= plies;
        }

    descend: {
        save(node, position, ply++);
        if (node.stage == NULL_MOVE) position.turn ^= 1, position.en_passant = NO_SQUARE, position.halfmove_clock = 0;
        else play(position, node.move);
        bool is_pv = node.stage == FULL && node.flags & PV;
        node.flags = is_pv ? PV : (node.stage == REDUCED ? CUT_NODE : ~node.flags & CUT_NODE) | (node.stage == NULL_MOVE ? AFTER_NULL : 0);
        int floor = node.alpha;
        node.alpha = is_pv ? -node.beta : -floor - 1, node.beta = -floor;
        node.depth = depth, node.first = node.end;
        goto enter;
    }

    finish:
        if (!node.number && node.depth > 0 && !(node.flags & IN_CHECK)) node.best = 0;
        store(node, position, ply);
        score = node.best;
        if (!ply) root_move = node.number ? node.best_move : 0, root_in_check = node.flags & IN_CHECK;

    leave:
        if (!ply) return score;
        restore(node, position, --ply);
        if (score == ILLEGAL) {
            node.number--;
            goto next;
        }
        score = -score;
        if (node.stage == NULL_MOVE) {
            score = score > MAX_EVAL ? node.beta : score;
            if (score >= node.beta) goto leave;
            it = survey(attacks, position);
            goto list;
        }
        if (score > node.alpha && (node.stage == REDUCED || (node.stage == NARROW && node.flags & PV))) {
            node.stage++, depth = node.depth - 1;
            goto descend;
        }
        node.best = max(node.best, score);
        if (score <= node.alpha) goto next;
        node.alpha = score, node.best_move = node.move, node.flags |= RAISED_ALPHA;
        if (score < node.beta && !(dice && !ply)) goto next;
        if (node.depth > 0 && node.move & IS_QUIET) {
            line.killers[ply] = node.move & MOVE_BITS;
            update_history(line.history[position.turn], line.list, node.first, node.end, node.move, node.depth);
        }
        goto finish;
    }

    // Deepens in aspiration windows until a depth ends past `aimed_nodes`. `root_move` is 0 if there is no move.
    __device__ int think(const Network& network, const Position& position, int aimed_nodes, unsigned dice) {
        accumulator.clear(network, 0), accumulator.clear(network, 1);
        int score = 0, depth = 1, alpha = -INFINITE, beta = INFINITE, width = 0;
        unsigned best = 0;
        for (nodes = 0;;) {
            int found = search(network, position, depth, alpha, beta, best ? 6 * aimed_nodes : 1 << 20, dice);
            if (found == ILLEGAL) break;
            if (found <= alpha) {
                alpha = max(found - (width *= 2), -INFINITE);
                continue;
            }
            score = found, best = root_move;
            if (found >= beta) {
                beta = min(found + (width *= 2), INFINITE);
                continue;
            }
            if (!best || dice || nodes >= aimed_nodes || ++depth > MAX_PLY / 2 + 4) break;
            width = depth >= 4 && abs(score) < MAX_EVAL ? 20 + abs(score) / 16 : 2 * INFINITE;
            alpha = max(score - width, -INFINITE), beta = min(score + width, INFINITE);
        }
        root_move = best;
        return score;
    }
};
