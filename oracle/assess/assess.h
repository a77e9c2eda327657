/* Whether the results of one evaluation are right. */
#pragma once

#include "core/results/finding.h"
#include "oracle/assess/truth.h"

/* In rising order of weight: an evaluation has the heaviest ruling among its results. */
typedef enum {
    RULING_UNDEFINED,
    RULING_RIGHT,
    RULING_WRONG,
    RULING_OPEN, /* the estimate's margin leaves room for both */
} Ruling;

typedef struct {
    Ruling ruling;
    InputClass inputs;  /* of a wrong result; never INPUTS_MIXED_LANES */
    unsigned result;    /* the one that the ruling and the error are about */
    double error;       /* in ULP; infinite where a number and a NaN are confused */
    double error_limit; /* the most that the error can be, given the margin */
} Assessment;

Assessment assess(const MathOperation *operation, TruthSource source, const uint64_t *arguments,
                  const uint64_t *got);

/* Whether nothing is promised of any result. */
bool is_undefined(const MathOperation *operation, const uint64_t *arguments);

/* The class that a true value gives to a wrong result from ordinary arguments. */
InputClass class_of_result(ScalarType type, Real value);

/* The integer result for the true value `high + low`; NaN where it is undefined. */
Real integer_wanted(const MathOperation *operation, ScalarType type, Real high, Real low);

/* A result is right if its error is under either. */
typedef struct {
    double ulp, absolute;
} Tolerance;

/* For every argument from one to the other, of a unary function with `terms_by_range`. */
Tolerance tolerance_between(const MathOperation *operation, Real first, Real last, unsigned result);
/* A bound as a number of ULP that is always enough. */
double bound_in_ulp(double bound);

/* What MPFR wants of one result, leaving aside what flushing subnormals would allow. */
typedef struct {
    uint64_t nearest, low, high;
    bool any_number; /* there is no bound, so more is right than that range */
    bool has_others; /* something outside it may be right, for that or any other reason */
} AssessedRange;

AssessedRange assess_range(const MathOperation *operation, const uint64_t *arguments,
                           unsigned result);

/* Output buffers are filled with this byte before a launch. */
uint8_t unwritten_byte(const MathOperation *operation);
