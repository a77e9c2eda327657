/* An operation's inputs. The samples are one endless sequence, fixed by the seed: edge values
 * crossed with each other, then random ones. A higher level only goes further along it. */
#pragma once

#include "oracle/inputs/block.h"

typedef struct Inputs Inputs;

Inputs *inputs_new(const MathOperation *operation, uint64_t seed);
void inputs_free(Inputs *inputs);

/* Fills `count` evaluations from sample `first` on. Any thread may. */
void inputs_sample(const Inputs *inputs, uint64_t first, size_t count, InputBlock *block);

/* How many bits tell all inputs apart, or UINT_MAX if they cannot be counted off. */
unsigned inputs_bits(const MathOperation *operation);
/* Fills `count` evaluations with the bit patterns from `first` on. */
void inputs_enumerate(const MathOperation *operation, uint64_t first, size_t count,
                      InputBlock *block);
