#include "core/base/vocabulary.h"

const char *const backend_names[] = {"opencl", "hip", "cuda", "level-zero", NULL};
const char *const bounds_names[] = {"opencl", "cuda", "hip", NULL};
const char *const depth_names[] = {"load", "compile", "execute", NULL};
const char *const level_names[] = {"quick", "full", "exhaustive", NULL};

int backend_parse(const char *word, GError **error)
{
    static const char *const level_zero[] = {"level0", "levelzero", "level zero", "l0", NULL};
    if (names_find(level_zero, word) >= 0)
        return BACKEND_LEVEL_ZERO;
    return names_parse(backend_names, "backend", word, error);
}
