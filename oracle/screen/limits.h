/* The screen's vectorised pass: the most that each error in a chunk of results can be. A limit is
 * infinite where a small error is not enough to show that the result is right. */
#pragma once

#include "oracle/inputs/block.h"
#include "oracle/screen/model.h"

typedef struct {
    const MathOperation *operation;
    const InputBlock *block;
    const Simd *simd;
    const WaveTables *tables;
    bool estimated[MAX_RESULTS]; /* `truth` is the estimate, and `got` is filled */
    _Alignas(64) double truth[MAX_RESULTS][CHUNK], got[MAX_RESULTS][CHUNK];
    _Alignas(64) double limits[MAX_RESULTS][CHUNK];
} ScreenChunk;

bool can_limit_samples(const MathOperation *operation);
bool can_limit_runs(const MathOperation *operation);
/* A result whose limit is below this is right. */
double greatest_right_limit(const MathOperation *operation);

/* Whether one result has the same bits all through the chunk that starts at `first`. */
bool repeats_one_result(const ScreenChunk *chunk, size_t first, unsigned result);

/* Every result of the chunk that starts at `first` in the block. */
void limit_samples(ScreenChunk *chunk, size_t first);
/* One result of consecutive floats, `offset` into the model's span. Returns whether all of its
 * limits are below the threshold. */
bool limit_run(ScreenChunk *chunk, const SpanModel *model, size_t first, size_t offset,
               unsigned result, double threshold);
