/* Finds chunks of consecutive floats whose evaluations are bound to be judged alike, so that one
 * can stand for the rest. One by one, a NaN is slow and an underflow may need MPFR. */
#pragma once

#include "oracle/screen/limits.h"

/* Every input is a NaN, and they all gave the same results. */
bool has_one_answer_to_nans(const ScreenChunk *chunk, size_t first);
/* The results are all the same, and not what the models expect: any one value where those have a
 * single word, or NaN where they have numbers of one class. Overwrites the truths. */
bool has_one_unexpected_answer(ScreenChunk *chunk, const SpanModel *models, size_t first,
                               size_t offset);
