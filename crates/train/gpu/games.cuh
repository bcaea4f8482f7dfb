// Games of one network against itself or another, a game to each warp.
#pragma once
#include "search.cuh"

#ifndef WARPS
#define WARPS 24
#endif

constexpr int MAX_GAME_PLIES = 400;
// An opening that is more lopsided than the first is drawn again, but one in four may reach the second.
constexpr int PLAYABLE = 300, LOPSIDED = 1000;
// A game is given up once the last scores are all beyond the first, or late and within the second.
// One in six goes on to the third, so that the network learns large leads too.
constexpr int WON = 650, DRAWN = 6, DECIDED = 1400, AGREEING_PLIES = 6, LATE_PLIES = 70;
constexpr float CENTIPAWNS_PER_LOGIT = 187.3f;

struct Start {
    unsigned short pieces[32];
    unsigned castling;
    short turn, en_passant;
    int leaves;  // Three half-moves on, or 0 if they were not counted.
};

// For the side to move, whose pieces come first and play up the board.
struct Example {
    unsigned short pieces[32];
    float label, result;
};

struct Scratch {
    Tables tables;
    unsigned short pieces[MAX_GAME_PLIES][32];
    short scores[MAX_GAME_PLIES];  // White's.
    bool is_quiet[MAX_GAME_PLIES];
};

enum Count { EXAMPLES, GAMES, MOVES, NODES, LOST, DREW, BEAT };

struct Job {
    Network networks[2];
    const Start* starts;
    Scratch* scratch;
    Example* examples;
    unsigned long long* counts;
    long long start_count, room;
    int nodes[2];
    int pairs;  // For each warp, in a match. In self-play it is 0, and time ends the job.
    unsigned seed;
    float seconds, foresight;
};

struct Shared {
    AttackTables attacks;
    Line lines[WARPS];
};

// Keeps a game's quiet positions, labelled as in src/network/example.rs.
__device__ inline void keep(const Job& job, const Scratch& game, int plies, int first_turn, float result) {
    int count = 0;
    for (int ply = 0; ply < plies; ply++) count += game.is_quiet[ply];
    unsigned at = from_lane(lane() ? 0 : int(atomicAdd(job.counts + EXAMPLES, count)), 0);
    float later = result;
    for (int ply = plies - 1; ply >= 0 && at < job.room; ply--) {
        later += (1 - job.foresight) * (1 / (1 + __expf(-game.scores[ply] / CENTIPAWNS_PER_LOGIT)) - later);
        if (!game.is_quiet[ply]) continue;
        int turn = (first_turn + ply) & 1, piece = game.pieces[ply][lane()];
        Example& example = job.examples[at++];
        example.pieces[lane() ^ 16 * turn] = piece == NO_PIECE ? piece : piece ^ 56 * turn;
        example.label = turn ? 1 - later : later, example.result = turn ? 1 - result : result;
    }
}

// `white` is the index of White's network. Returns White's points, or -1 if the opening was no good.
__device__ inline float play_game(const Job& job, Searcher& searcher, Scratch& game, unsigned seed, int white, unsigned long long deadline) {
    const Start& start = job.starts[mix(seed) % job.start_count];
    Position position = {start.pieces[lane()], start.turn, start.en_passant, 0, start.castling};
    int random_plies = job.pairs ? 0 : mix(seed + 1) % 3, won = mix(seed + 2) % 6 ? WON : DECIDED;
    int playable = job.pairs || mix(seed + 3) % 4 ? PLAYABLE : LOPSIDED;
    int first_turn = (start.turn + random_plies) & 1, ply = -random_plies, lead_plies = 0, level_plies = 0, nodes = 0;
    for (int at = lane(); at < CORRECTIONS; at += 32) game.tables.corrections[at] = (&game)[1].tables.corrections[at] = 0;
    for (int at = lane(); at < 768; at += 32) searcher.line.history[at / 384][at % 384] = 0;
    unsigned salt = mix(seed + 4 + white);
    float result = 0.5f;
    for (; ply < MAX_GAME_PLIES; ply++) {
        int player = job.pairs ? position.turn ^ white : 0, sign = position.turn ? -1 : 1;
        searcher.salt = salt, searcher.game_ply = ply + random_plies;
        searcher.tables = &(&game)[player].tables;
        __syncwarp();
        int score = sign * searcher.think(job.networks[player], position, job.nodes[player], ply < 0 ? mix(seed + 9 + ply) | 1 : 0);
        nodes += searcher.nodes;
        if (ply <= 0 && (!searcher.root_move || (!ply && abs(score) > playable))) return -1;
        if (!searcher.root_move) {
            result = score > 0 ? 1 : score < 0 ? 0 : 0.5f;
            break;
        }
        if (ply >= 0) {
            if (searcher.is_drawn(position, searcher.line.keys[searcher.game_ply & (KEYS - 1)], 0)) break;
            game.pieces[ply][lane()] = position.piece, game.scores[ply] = score;
            game.is_quiet[ply] = searcher.root_move & IS_QUIET && !searcher.root_in_check && abs(score) < MAX_EVAL;
            lead_plies = abs(score) >= won ? lead_plies + 1 : 0, level_plies = abs(score) <= DRAWN ? level_plies + 1 : 0;
            bool is_won = lead_plies >= AGREEING_PLIES, is_late = !job.pairs && lanes_where(nanoseconds() > deadline);
            if (is_won || is_late || (level_plies >= AGREEING_PLIES && ply >= LATE_PLIES)) {
                result = is_won ? score > 0 : 1 / (1 + __expf(-score / CENTIPAWNS_PER_LOGIT));
                ply++;
                break;
            }
        }
        play(position, searcher.root_move);
    }
    __syncwarp();
    if (!job.pairs) keep(job, game, ply, first_turn, result);
    if (!lane()) atomicAdd(job.counts + GAMES, 1), atomicAdd(job.counts + MOVES, ply), atomicAdd(job.counts + NODES, nodes);
    return result;
}

__device__ inline void play_games(const Job& job, Shared& shared) {
    int warp = blockIdx.x * WARPS + threadIdx.x / 32;
    Scratch& game = job.scratch[2 * warp];
    Searcher searcher = {shared.attacks, shared.lines[threadIdx.x / 32]};
    unsigned long long deadline = nanoseconds() + (unsigned long long)(job.seconds * 1e9f);
    for (unsigned index = 0; job.pairs ? index < 2 * job.pairs : !lanes_where(nanoseconds() > deadline); index++) {
        int white = job.pairs ? index & 1 : 0;
        unsigned seed = mix(mix(job.seed + warp) + (job.pairs ? index / 2 : index));
        float result = play_game(job, searcher, game, seed, white, deadline);
        if (result >= 0 && !lane()) atomicAdd(job.counts + LOST + int(2 * (white ? 1 - result : result) + 0.5f), 1);
    }
}

// Leaves of the move tree, to hold the moves against the rules' own count.
template <int DEPTH>
__device__ int perft(const AttackTables& attacks, Line& line, const Position& position, int first) {
    Survey it = survey(attacks, position);
    if constexpr (DEPTH == 0) {
        return !it.is_illegal;
    } else {
        if (it.is_illegal) return 0;
        int leaves = 0, end = list_moves(attacks, position, it, {0, 0, line.history[0], true, 0}, line.list, first);
        while (unsigned move = take_best(line.list, first, end, false)) {
            Position next = position;
            play(next, move);
            leaves += perft<DEPTH - 1>(attacks, line, next, end);
        }
        return leaves;
    }
}
