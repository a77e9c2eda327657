/* What must hold for any input. libFuzzer and the seeded property tests share these. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    void (*check)(const char *data, size_t size);
    const char *seeds; /* a glob over the names in tests/judge/data */
} FuzzCheck;

/* Ends with a row whose name is NULL. */
extern const FuzzCheck fuzz_checks[];
