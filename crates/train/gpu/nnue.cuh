// The network of crates/engine/src/nnue, in half precision. Each lane holds a 32nd of the neurons.
#pragma once
#include "board.cuh"

#ifndef HIDDEN
#define HIDDEN 512
#endif
constexpr int OUTPUT_BUCKETS = 8;
constexpr int VECTORS = HIDDEN / 256;

struct alignas(16) Vector {
    __half2 pairs[4];
};

// Weights are whole 256ths, so that adding and taking back a row is exact.
struct Network {
    const Vector *inputs, *bias, *outputs;
    const float* output_biases;
    const int* king_buckets;  // By the king's square, as its own side sees it.
    float centipawns;
};

// The input of the lane's piece for `viewer`, or -1.
__device__ inline int input_of(int piece, int viewer, const int* king_buckets) {
    int king = from_lane(piece, 16 * viewer) & 63, flips = 56 * viewer + (king & 4 ? 7 : 0);
    int input = 768 * king_buckets[king ^ flips] + 384 * (lane_color() != viewer) + (piece ^ flips);
    return piece == NO_PIECE ? -1 : input;
}

__device__ inline int output_bucket(int piece) { return (__popc(lanes_where(piece != NO_PIECE)) - 1) / 4; }

// The sums of the position that was last evaluated, which is as a rule near the next one.
struct Accumulator {
    Vector sums[2][VECTORS];
    int inputs[2];

    __device__ void clear(const Network& network, int viewer) {
        inputs[viewer] = -1;
#pragma unroll
        for (int at = 0; at < VECTORS; at++) sums[viewer][at] = network.bias[32 * at + lane()];
    }

    __device__ void add(int viewer, const Vector* row, __half2 sign) {
#pragma unroll
        for (int at = 0; at < VECTORS; at++) {
            Vector weights = row[32 * at + lane()];
#pragma unroll
            for (int pair = 0; pair < 4; pair++)
                sums[viewer][at].pairs[pair] = __hfma2(weights.pairs[pair], sign, sums[viewer][at].pairs[pair]);
        }
    }

    __device__ int evaluate(const Network& network, const Position& position) {
        const __half2 zero = __float2half2_rn(0), one = __float2half2_rn(1), minus = __float2half2_rn(-1);
        int bucket = output_bucket(position.piece);
        float total = 0;
#pragma unroll
        for (int viewer = 0; viewer < 2; viewer++) {
            int input = input_of(position.piece, viewer, network.king_buckets);
            if (lanes_where(input != inputs[viewer]) == lanes_where(max(input, inputs[viewer]) >= 0)) clear(network, viewer);
            for (unsigned changed = lanes_where(input != inputs[viewer]); changed; changed &= changed - 1) {
                int gone = from_lane(inputs[viewer], __ffs(changed) - 1), come = from_lane(input, __ffs(changed) - 1);
                // Row -1 is all zeros, so that both loads are under way at once.
                add(viewer, network.inputs + gone * (HIDDEN / 8), minus);
                add(viewer, network.inputs + come * (HIDDEN / 8), one);
            }
            inputs[viewer] = input;
            const Vector* outputs = network.outputs + (2 * bucket + (viewer != position.turn)) * (HIDDEN / 8);
            __half2 sum = zero;
#pragma unroll
            for (int at = 0; at < VECTORS; at++) {
                Vector weights = outputs[32 * at + lane()];
#pragma unroll
                for (int pair = 0; pair < 4; pair++) {
                    __half2 neuron = __hadd2_sat(sums[viewer][at].pairs[pair], zero);
                    sum = __hfma2(__hmul2(neuron, neuron), weights.pairs[pair], sum);
                }
            }
            total += __low2float(sum) + __high2float(sum);
        }
        float logit = __reduce_add_sync(ALL_LANES, int(total * 65536)) * (1.f / 65536) + network.output_biases[bucket];
        return int(logit * network.centipawns);
    }
};
