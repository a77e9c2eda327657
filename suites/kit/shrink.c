/* First each item is tried alone. Then items are dropped one at a time, from the last, until none
 * can go. Some can go only together, so at the end every subset of a short sequence is tried. */
#include "suites/kit/shrink.h"

#include <glib.h>
#include <string.h>

enum { SEARCHED_SIZE = 8 };

typedef struct {
    bool *kept, *trial;
    size_t count, size;
    ShrinkTrial still_fails;
    void *data;
} Shrinker;

static bool try_smaller(Shrinker *shrinker)
{
    size_t size = 0;
    for (size_t i = 0; i < shrinker->count; i++)
        size += shrinker->trial[i];
    if (size == 0 || size >= shrinker->size ||
        !shrinker->still_fails(shrinker->trial, shrinker->data))
        return false;
    memcpy(shrinker->kept, shrinker->trial, shrinker->count);
    shrinker->size = size;
    return true;
}

static void try_each_alone(Shrinker *shrinker)
{
    for (size_t i = 0; i < shrinker->count; i++) {
        memset(shrinker->trial, false, shrinker->count);
        shrinker->trial[i] = true;
        try_smaller(shrinker);
    }
}

static bool drop_each(Shrinker *shrinker)
{
    bool shrunk = false;
    for (size_t i = shrinker->count; i-- > 0;) {
        memcpy(shrinker->trial, shrinker->kept, shrinker->count);
        shrinker->trial[i] = false;
        shrunk |= try_smaller(shrinker);
    }
    return shrunk;
}

static void try_subsets(Shrinker *shrinker)
{
    size_t members[SEARCHED_SIZE], size = 0;
    for (size_t i = 0; i < shrinker->count; i++)
        if (shrinker->kept[i])
            members[size++] = i;
    memset(shrinker->trial, false, shrinker->count);
    for (unsigned subset = (1U << size) - 1; subset; subset--) {
        for (size_t i = 0; i < size; i++)
            shrinker->trial[members[i]] = subset >> i & 1;
        try_smaller(shrinker);
    }
}

size_t shrink_sequence(bool *kept, size_t count, ShrinkTrial still_fails, void *data)
{
    g_autofree bool *trial = g_new(bool, count + 1);
    Shrinker shrinker = {kept, trial, count, count, still_fails, data};
    memset(kept, true, count);
    try_each_alone(&shrinker);
    while (drop_each(&shrinker))
        continue;
    if (shrinker.size <= SEARCHED_SIZE)
        try_subsets(&shrinker);
    return shrinker.size;
}
