/* Random numbers that can start anywhere, so that any thread can make any block of inputs. */
#pragma once

#include <stdint.h>

/* The SplitMix64 generator. */
static inline uint64_t random_next(uint64_t *state)
{
    uint64_t z = *state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

/* A state, or a random number, that depends on nothing but these two. */
static inline uint64_t random_at(uint64_t seed, uint64_t index)
{
    uint64_t state = seed ^ index * UINT64_C(0xd1342543de82ef95);
    return random_next(&state);
}

static inline uint32_t random_below(uint64_t *state, uint32_t limit)
{
    return (random_next(state) >> 32) * limit >> 32;
}

/* In [0, 1). */
static inline double random_fraction(uint64_t *state)
{
    return (double)(int64_t)(random_next(state) >> 11) * 0x1p-53;
}
