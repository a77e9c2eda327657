/* The tables of built-in functions, and the overloads that their rows stand for. */
#pragma once

#include "suites/api/case.h"

typedef struct {
    const char *label;       /* in case names and the tables: "f32" */
    const char *spelling[2]; /* by Language */
    unsigned size;
    bool is_float;
    uint32_t requires;
} Scalar;

enum { SCALAR_COUNT = 11 };
extern const Scalar scalars[SCALAR_COUNT];

/* The scalar of a type such as "float4", or NULL for one such as "bool". */
const Scalar *scalar_of_type(const char *type, Language language);

/* What one case checks: the overloads of a function for one type. */
typedef struct {
    char *function;
    const Scalar *type;
    Language language;
    bool generic;  /* those that take a generic pointer, or else all the others */
    bool opencl_2; /* they exist only from OpenCL C 2.0 on */
    GPtrArray *rows;
} Builtin;

/* Of Builtin, in the table's order. The catalog keeps them. */
const GPtrArray *builtins_read(Catalog *catalog);

typedef struct {
    char *prototype;   /* "float4 fract(float4, local float4*)"; may hold "size_t=0" */
    const char *needs; /* names that the device must advertise, between spaces */
    unsigned width;
} Overload;

GPtrArray *builtin_overloads(const Builtin *builtin);
/* The prototype without its fixed arguments' values. */
char *overload_name(const Overload *overload);
