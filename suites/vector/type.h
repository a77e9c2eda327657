/* Vector types, and how a kernel moves one between a variable and an array of scalars. */
#pragma once

#include "core/numeric/scalar.h"
#include "suites/kit/case.h"

enum { VECTOR_MAX_WIDTH = 16 };

typedef struct {
    ScalarType scalar;
    unsigned width; /* 1 for the scalar itself */
} VectorType;

/* Such as "float4". The text is interned. */
const char *vector_spelling(VectorType type, Language language);
/* Such as "(1, 2, 3)". */
char *vector_text(VectorType type, const uint64_t *lanes);

/* Statements that declare `name` and read work-item i's vector into it, or that store it. The array
 * is a global pointer to vectors without padding. Neither calls a function that the suite checks.
 */
void vector_append_read(GString *source, const char *name, VectorType type, const char *array,
                        Language language);
void vector_append_write(GString *source, const char *name, VectorType type, const char *array,
                         Language language);
