/* Shrinking a sequence that fails, such as a random program, by leaving items out. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Whether the items that are kept, in their order, still fail in the same way. */
typedef bool (*ShrinkTrial)(const bool *kept, void *data);

/* The whole sequence must fail. Sets `kept` to the last trial that failed, or to the whole, and
 * returns how many items that is. No trial is empty, and each is smaller than the last that failed.
 */
size_t shrink_sequence(bool *kept, size_t count, ShrinkTrial still_fails, void *data);
