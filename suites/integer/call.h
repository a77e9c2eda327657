/* What one case checks: an operation at one type and width. */
#pragma once

#include "suites/integer/operations.h"

/* A launch is rows of work-items, and a row is a group where the device allows. PoCL would compile
 * a kernel again for another group size, and for a dimension of 65,536. */
enum { INTEGER_ROW_ITEMS = 64, INTEGER_MAX_WIDTH = 16 };

typedef enum {
    FORM_PLAIN,
    FORM_SCALAR,   /* a vector, and then scalars */
    FORM_CONSTANT, /* some operands are written in the source */
} IntegerForm;

typedef struct {
    const IntegerOperation *operation;
    ScalarType type;
    unsigned width;
    IntegerForm form;

    IntegerContext context;
    ScalarType result_type, operand_types[INTEGER_MAX_OPERANDS];
    unsigned operand_count;
    unsigned scalars; /* a bit for each operand that all lanes share */
    const char *requires;
} IntegerCall;

IntegerCall integer_call(const IntegerOperation *operation, ScalarType type, unsigned width,
                         IntegerForm form, Language language);
/* Such as "rhadd/u8x4". */
char *integer_call_name(const IntegerCall *call);
/* The right result, or INTEGER_UNDEFINED. */
IntegerValue integer_call_result(const IntegerCall *call, const IntegerTuple *tuple);
/* The operation's expression, with these texts for its operands. */
char *integer_call_text(const IntegerCall *call, char *const *operands);

static inline unsigned integer_operand_width(const IntegerCall *call, unsigned operand)
{
    return call->scalars >> operand & 1 ? 1 : call->width;
}

static inline IntegerRange integer_range_of(ScalarType type)
{
    return (IntegerRange){8 * scalar_size(type), scalar_is_signed(type)};
}
