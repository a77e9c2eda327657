/* Finds chunks of consecutive floats whose evaluations are bound to be judged alike, so that one
 * can stand for the rest. Judging NaNs one by one is slow, most of all on Intel's processors. */
#pragma once

#include "oracle/limits.h"

/* Every input is a NaN, and they all gave the same results. */
bool has_one_answer_to_nans(const Chunk *chunk, size_t first);
/* Every result is a NaN, where the models show numbers of one class. Overwrites the truths. */
bool has_nans_for_numbers(Chunk *chunk, const Model *models, size_t first, size_t offset);
