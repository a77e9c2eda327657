/* The suite's tables. A row is a family, with a case for each of its types and widths. */
#pragma once

#include "suites/vector/type.h"

#define VECTOR_TYPE(name) (1u << SCALAR_##name)
#define VECTOR_WIDTH(n) (1u << (n))
enum {
    VECTOR_ALL_TYPES = (1u << SCALAR_COUNT) - 1,
    VECTOR_FLOATS = VECTOR_TYPE(F16) | VECTOR_TYPE(F32) | VECTOR_TYPE(F64),
    VECTOR_HIP_TYPES = VECTOR_ALL_TYPES & ~VECTOR_TYPE(F16),

    VECTOR_EVEN_WIDTHS = VECTOR_WIDTH(2) | VECTOR_WIDTH(4) | VECTOR_WIDTH(8) | VECTOR_WIDTH(16),
    VECTOR_WIDTHS = VECTOR_EVEN_WIDTHS | VECTOR_WIDTH(3),
    VECTOR_OR_SCALAR = VECTOR_WIDTHS | VECTOR_WIDTH(1),
    VECTOR_HIP_WIDTHS = VECTOR_WIDTH(2) | VECTOR_WIDTH(3) | VECTOR_WIDTH(4),
};

typedef struct VectorFamily VectorFamily;

/* A case's data. */
typedef struct {
    const VectorFamily *family;
    VectorType type;
} VectorSubject;

struct VectorFamily {
    const char *name;
    /* Adds each VectorCall of a case (see calls.h). NULL for a load or store (see access.h). */
    void (*add_calls)(GPtrArray *calls, const VectorSubject *subject);
    unsigned types, widths;
    const void *data;
    unsigned quick_types; /* those that the quick level has, at one width each; 0 for all */
    bool quick_scalar;    /* it has the scalar f32 as well */
    bool generic;         /* it takes OpenCL C 2.0's generic pointers */
    bool not_in_cuda;
    Capability needs; /* besides that of the case's type */
};

/* Each ends with a row that has no name. */
extern const VectorFamily vector_relational_families[], vector_lane_families[],
    vector_access_families[];
extern const VectorFamily vector_hip_families[], vector_hip_access_families[];
