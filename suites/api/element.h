/* The scalar types that a buffer can hold. A value is its bits, in the low end of a uint64_t. */
#pragma once

#include "harness/core/error.h"

#include <stdint.h>

typedef enum {
    ELEMENT_I8,
    ELEMENT_U8,
    ELEMENT_I16,
    ELEMENT_U16,
    ELEMENT_I32,
    ELEMENT_U32,
    ELEMENT_I64,
    ELEMENT_U64,
    ELEMENT_F16,
    ELEMENT_F32,
    ELEMENT_F64,
    ELEMENT_TYPE_COUNT,
} ElementType;
extern const char *const element_type_names[];

size_t element_size(ElementType type);
bool element_is_float(ElementType type);
bool element_is_signed(ElementType type);
bool element_is_nan(ElementType type, uint64_t bits);
/* The unsigned integer of 1, 2, 4 or 8 bytes. */
ElementType element_unsigned(size_t size);

uint64_t element_get(ElementType type, const void *array, size_t index);
void element_put(ElementType type, void *array, size_t index, uint64_t bits);

/* For floating types. Rounding is to nearest, ties to even. */
long double element_to_real(ElementType type, uint64_t bits);
uint64_t element_from_real(ElementType type, long double value);
/* The gap between the type's values at the value's magnitude. */
long double element_ulp(ElementType type, long double value);

/* A key that sorts as the values do, with -0 below +0. */
uint64_t element_order(ElementType type, uint64_t bits);

/* Reads a number as C or YAML writes it. */
bool element_parse(ElementType type, const char *text, uint64_t *bits, GError **error);
char *element_format(ElementType type, uint64_t bits);
