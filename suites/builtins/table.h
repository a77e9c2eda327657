/* The tables of built-in functions, and the overloads that their rows stand for. */
#pragma once

#include "core/numeric/scalar.h"
#include "suites/kit/case.h"

/* The scalar of a type such as "float4"; false for one such as "bool". */
bool builtin_scalar_of(const char *type, Language language, ScalarType *scalar);

/* What one case checks: the overloads of a function for one type. */
typedef struct {
    char *function;
    ScalarType type;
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
