// What the Python beside this file calls: games, and the two sparse steps of training.
#include <cuda_fp16.h>

__device__ inline unsigned long long nanoseconds() {
    unsigned long long now;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
    return now;
}

#include "games.cuh"

__device__ inline Shared& prepared() {
    extern __shared__ uint4 memory[];
    Shared& shared = *reinterpret_cast<Shared*>(memory);
    if (threadIdx.x < 64) fill(shared.attacks, threadIdx.x);
    for (int at = lane(); at < 384; at += 32) shared.lines[threadIdx.x / 32].history[0][at] = 0;
    __syncthreads();
    return shared;
}

__global__ void __launch_bounds__(32 * WARPS) games_kernel(const __grid_constant__ Job job) { play_games(job, prepared()); }

__global__ void __launch_bounds__(32 * WARPS) perft_kernel(const Start* starts, int count, int* leaves) {
    Shared& shared = prepared();
    int index = blockIdx.x * WARPS + threadIdx.x / 32;
    if (index >= count) return;
    const Start& start = starts[index];
    Position position = {start.pieces[lane()], start.turn, start.en_passant, 0, start.castling};
    leaves[index] = perft<3>(shared.attacks, shared.lines[threadIdx.x / 32], position, 0);
}

// Writes each chosen example's inputs as two rows of `width` zeros and ones.
__global__ void inputs_kernel(const Example* examples, const long long* chosen, const int* king_buckets, int width, __half* rows) {
    long long index = blockIdx.x * 8 + threadIdx.x / 32;
    __half* own = rows + 2 * index * width;
    int piece = examples[chosen[index]].pieces[lane()];
    for (int at = lane(); at < width / 4; at += 32) reinterpret_cast<uint4*>(own)[at] = {};
    __syncwarp();
    for (int viewer = 0; viewer < 2; viewer++) {
        int input = input_of(piece, viewer, king_buckets);
        if (input >= 0) own[viewer * width + input] = __float2half(1);
    }
}

struct Head {
    const Example* examples;
    const long long* chosen;
    const float2* outputs;
    const float* output_biases;
    __half2 *sums, *squares;  // The sums are replaced by the loss's slopes for them.
    __half* slopes;           // For each output.
    float *logits, *errors;
    int hidden;
    float result_share, gain;
};

// The network from its sums on, forward and back, for the squared error in points.
__global__ void head_kernel(Head head) {
    long long index = blockIdx.x * 8 + threadIdx.x / 32;
    const Example& example = head.examples[head.chosen[index]];
    int bucket = output_bucket(example.pieces[lane()]);
    const float2* outputs = head.outputs + bucket * head.hidden;
    __half2* sums = head.sums + index * head.hidden;
    float logit = 0;
    for (int at = lane(); at < head.hidden; at += 32) {
        float a = __saturatef(__low2float(sums[at])), b = __saturatef(__high2float(sums[at]));
        head.squares[index * head.hidden + at] = __floats2half2_rn(a * a, b * b);
        logit += a * a * outputs[at].x + b * b * outputs[at].y;
    }
    for (int step = 16; step; step /= 2) logit += __shfl_xor_sync(ALL_LANES, logit, step);
    logit += head.output_biases[bucket];
    float points = 1 / (1 + __expf(-logit));
    float error = points - example.label - head.result_share * (example.result - example.label);
    float slope = head.gain * error * points * (1 - points);
    head.logits[index] = logit, head.errors[index] = error;
    if (lane() < OUTPUT_BUCKETS) head.slopes[index * OUTPUT_BUCKETS + lane()] = __float2half(lane() == bucket ? slope : 0);
    for (int at = lane(); at < head.hidden; at += 32) {
        float a = __low2float(sums[at]), b = __high2float(sums[at]);
        sums[at] = __floats2half2_rn(a > 0 && a < 1 ? 2 * slope * a * outputs[at].x : 0, b > 0 && b < 1 ? 2 * slope * b * outputs[at].y : 0);
    }
}

// Each that launches a kernel returns CUDA's error code.
extern "C" {
int hidden() { return HIDDEN; }
int warps_per_block() { return WARPS; }
int scratch_bytes_per_block() { return 2 * WARPS * sizeof(Scratch); }

int games(const Job* job, int blocks) {
    cudaFuncSetAttribute(games_kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, sizeof(Shared));
    games_kernel<<<blocks, 32 * WARPS, sizeof(Shared)>>>(*job);
    return cudaDeviceSynchronize() ?: cudaGetLastError();
}

int count_leaves(const Start* starts, int count, int* leaves) {
    cudaFuncSetAttribute(perft_kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, sizeof(Shared));
    perft_kernel<<<(count + WARPS - 1) / WARPS, 32 * WARPS, sizeof(Shared)>>>(starts, count, leaves);
    return cudaDeviceSynchronize() ?: cudaGetLastError();
}

int write_inputs(const Example* examples, const long long* chosen, int count, const int* king_buckets, int width, __half* rows) {
    inputs_kernel<<<count / 8, 256>>>(examples, chosen, king_buckets, width, rows);
    return cudaGetLastError();
}

int run_head(const Head* head, int count) {
    head_kernel<<<count / 8, 256>>>(*head);
    return cudaGetLastError();
}
}
