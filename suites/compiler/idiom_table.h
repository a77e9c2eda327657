/* Functions of three integers that a device and the host both compile from the same kernel file. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The room for one call's results. */
enum { IDIOM_SLOTS = 32 };

typedef struct {
    const char *family, *file, *name;
    /* One of the two models. A floating one computes in long double. */
    void (*integer)(uint64_t *out, uint64_t a, uint64_t b, uint64_t c);
    void (*real)(long double *out, uint64_t a, uint64_t b, uint64_t c);
    double ulp; /* OpenCL's bound for the function that it calls, in either profile */
} Idiom;

extern const Idiom idioms[];
extern const size_t idiom_count;
