/* The operands of a case, a work-item at a time. They hold nothing whose result is undefined. */
#pragma once

#include "suites/integer/call.h"

typedef struct {
    IntegerTuple lanes[INTEGER_MAX_WIDTH];
} IntegerItem;

typedef struct {
    /* False asks for no more. */
    bool (*take)(const IntegerItem *item, void *data);
    void *data;
} IntegerSink;

/* Every combination of the operands' edge values, in every lane. */
void integer_inputs_edges(const IntegerCall *call, const IntegerSink *sink);
/* Every combination of all values, each in one lane. Nothing if there are more than `limit`. */
void integer_inputs_all(const IntegerCall *call, uint64_t limit, const IntegerSink *sink);
void integer_inputs_random(const IntegerCall *call, size_t items, uint64_t seed,
                           const IntegerSink *sink);

/* A case of FORM_CONSTANT has several statements, each with one row of work-items. */
unsigned integer_statement_count(const IntegerCall *call);
/* A bit for each operand that is a constant in the statement. */
unsigned integer_statement_constants(const IntegerCall *call, unsigned statement);
/* Their values, which are part of the source and so depend on no seed. */
void integer_statement_values(const IntegerCall *call, unsigned statement, IntegerItem *values);
/* The work-items of one statement after another. */
void integer_inputs_constant(const IntegerCall *call, uint64_t seed, const IntegerSink *sink);
