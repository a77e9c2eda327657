#include "oracle/assess/assess.h"

#include <math.h>

/* One result of one evaluation, with everything but its true value. */
typedef struct {
    const MathOperation *operation;
    TruthSource source;
    unsigned result;
    ScalarType type;
    uint64_t bits;
    Real got;
    bool any_zero; /* an argument may have been flushed, which frees the sign of a zero */
} AssessedAnswer;

static bool same(Real a, Real b, bool any_zero)
{
    return a == b ? any_zero || !signbit(a) == !signbit(b) : isnan(a) && isnan(b);
}

static bool has_edge_argument(const MathOperation *operation, const Real *x)
{
    bool zeros = operation->function->exactness == EXACT_AT_SPECIALS;
    for (unsigned i = 0; i < operation->input_count; i++)
        if (!isfinite(x[i]) || (zeros && x[i] == 0))
            return true;
    return false;
}

static void find_terms(MathTerms *terms, const MathOperation *operation, const Real *x,
                       unsigned result)
{
    const MathFunction *function = operation->function;
    terms->ulp = operation->bound;
    terms->absolute = terms->scale = 0;
    terms->modulus = terms->other_count = 0;
    terms->any_zero = function->exactness == EXACT_NOWHERE;
    terms->prescribed = !terms->any_zero && has_edge_argument(operation, x);
    terms->undefined =
        function->max_argument != 0 && isfinite(x[0]) && fabsl(x[0]) > function->max_argument;
    if (function->terms)
        function->terms(terms, x, operation, result);
    if (function->edge_terms)
        function->edge_terms(terms, x, operation, result);
}

Real integer_wanted(const MathOperation *operation, ScalarType type, Real high, Real low)
{
    const ScalarInfo *info = &scalar_types[type];
    Real whole = scalar_round(type, high, low, operation->function->rounding);
    if (operation->function->saturates)
        return isnan(whole) ? 0 : CLAMP(whole, info->lowest, info->highest);
    return whole >= info->lowest && whole <= info->highest ? whole : NAN;
}

static Assessment assess_integer(const AssessedAnswer *answer, const MathTerms *terms,
                                 const TrueValue *truth)
{
    Real wanted = integer_wanted(answer->operation, answer->type, truth->high, truth->low);
    /* A whole number from an estimate is a sign, an exponent or a count, and has no margin. */
    if (truth->margin != 0 && wanted != truth->high)
        return (Assessment){RULING_OPEN};
    if (isnan(wanted))
        return (Assessment){RULING_UNDEFINED};
    Real got = answer->got;
    if (terms->modulus) {
        got = (int64_t)got % terms->modulus;
        wanted = (int64_t)wanted % terms->modulus;
    }
    if (got == wanted)
        return (Assessment){RULING_RIGHT};
    double error = (double)fabsl(got - wanted);
    return (Assessment){RULING_WRONG, .error = error, .error_limit = error};
}

/* An infinity stands for the number after the greatest, and for all beyond it. */
static Real distance_to(const AssessedAnswer *answer, const TrueValue *truth)
{
    Real got = answer->got, overflow = scalar_types[answer->type].overflow;
    if (isnan(got) || isnan(truth->high))
        return isnan(got) && isnan(truth->high) ? 0 : INFINITY;
    if (fabsl(truth->high) >= 2 * overflow)
        return got == copysignl(INFINITY, truth->high) ? 0 : INFINITY;
    if (isinf(got)) {
        got = copysignl(overflow, got);
        if (truth->high / got >= 1)
            return 0;
    }
    return fabsl((got - truth->high) - truth->low);
}

static Ruling rule_rounded(const AssessedAnswer *answer, const MathTerms *terms,
                           const TrueValue *truth, Real doubt)
{
    mpfr_rnd_t rounding = answer->operation->function->rounding;
    Real below = scalar_round(answer->type, truth->high - doubt, truth->low, rounding);
    Real above = doubt == 0 ? below : scalar_round(answer->type, truth->high + doubt, 0, rounding);
    if (same(below, above, false))
        return same(answer->got, below, terms->any_zero) ? RULING_RIGHT : RULING_WRONG;
    return answer->got < below || answer->got > above ? RULING_WRONG : RULING_OPEN;
}

/* For a true value that is zero or not finite. An estimate's may be an underflow or overflow. */
static Ruling rule_singular(const AssessedAnswer *answer, const MathTerms *terms,
                            const TrueValue *truth, Real distance)
{
    const MathFunction *function = answer->operation->function;
    bool equal = same(answer->got, truth->high, terms->any_zero);
    bool zero = truth->high == 0;
    bool certain =
        truth->margin == 0 || isnan(truth->high) || (zero && function->estimate->exact_zeros);
    if (!certain && function->rounding != MPFR_RNDN)
        return RULING_OPEN;
    if (equal)
        return RULING_RIGHT;
    bool pole = terms->prescribed && !zero;
    if (terms->ulp == UNBOUNDED && !pole && (!certain || (zero && terms->any_zero)))
        return certain ? RULING_RIGHT : RULING_OPEN;
    if (!zero || (certain && !terms->any_zero))
        return RULING_WRONG;
    Real tolerance = MAX(MAX(terms->ulp, 0) * scalar_ulp(answer->type, 0, 0), terms->absolute);
    if (distance > tolerance)
        return RULING_WRONG;
    return terms->any_zero ? RULING_RIGHT : RULING_OPEN;
}

static Assessment assess_float(const AssessedAnswer *answer, const MathTerms *terms,
                               const TrueValue *truth)
{
    ScalarType type = answer->type;
    Real distance = distance_to(answer, truth), magnitude = fabsl(truth->high);
    bool singular = magnitude == 0 || !isfinite(magnitude);
    Real size = MAX(singular ? 0 : magnitude, terms->scale);
    Real doubt = size * truth->margin;
    Real low = size == magnitude ? truth->low * copysignl(1, truth->high) : 0;
    Real ulp = scalar_ulp(type, size, low);
    /* Beside a power of two, the margin leaves the size of an ULP open too. */
    Real least_ulp = doubt == 0 ? ulp : scalar_ulp(type, size - doubt, 0);
    Assessment self = {RULING_RIGHT, .error = (double)(distance / ulp),
                       .error_limit = (double)((distance + doubt) / least_ulp)};
    if (magnitude >= 2 * scalar_types[type].overflow)
        self.error_limit = self.error;

    bool nearest = answer->operation->function->rounding == MPFR_RNDN;
    if (terms->ulp == UNDEFINED)
        return self;
    if (singular) {
        self.ruling = rule_singular(answer, terms, truth, distance);
    } else if (terms->ulp == ROUNDED) {
        if (!nearest || self.error_limit >= 0.5 || answer->got == 0)
            self.ruling = rule_rounded(answer, terms, truth, doubt);
        /* Rounding toward zero rightly stops at the greatest number, however far that is. */
        if (self.ruling == RULING_RIGHT && self.error > 1)
            self.error = self.error_limit = 0;
    } else if (terms->prescribed && doubt != 0 && self.error_limit >= 0.5) {
        self.ruling = RULING_OPEN;
    } else if (terms->prescribed && doubt == 0 && truth->low == 0 &&
               scalar_round(type, truth->high, 0, MPFR_RNDN) == truth->high) {
        self.ruling = answer->got == truth->high ? RULING_RIGHT : RULING_WRONG;
    } else if (terms->ulp == UNBOUNDED) {
        /* A NaN approximates nothing; but in a geometric formula one may come of an overflow. */
        if (isnan(answer->got) && answer->operation->function->exactness != EXACT_NOWHERE)
            self.ruling = RULING_WRONG;
    } else if (distance != 0) {
        Real bound = MAX(terms->ulp, 0);
        if (distance + doubt > MAX(bound * least_ulp, terms->absolute)) {
            Real most_ulp = doubt == 0 ? ulp : scalar_ulp(type, size + doubt, 0);
            bool over = distance - doubt > MAX(bound * most_ulp, terms->absolute);
            self.ruling = over ? RULING_WRONG : RULING_OPEN;
        }
    }
    return self;
}

/* A result may become zero if some conforming result is subnormal before rounding. */
static Ruling rule_flushed_result(const AssessedAnswer *answer, const MathTerms *terms,
                                  const TrueValue *truth)
{
    const ScalarInfo *info = &scalar_types[answer->type];
    Real reach = info->min_normal * (1 + MAX(terms->ulp, 0) * (Real)info->epsilon);
    Real magnitude = fabsl(truth->high), doubt = magnitude * truth->margin;
    if (magnitude == 0)
        return truth->margin == 0 ? RULING_WRONG : RULING_OPEN;
    if (magnitude + doubt < reach || (magnitude == reach && truth->low * truth->high < 0))
        return RULING_RIGHT;
    return magnitude - doubt < reach ? RULING_OPEN : RULING_WRONG;
}

static bool is_another_right_value(const AssessedAnswer *answer, const MathTerms *terms)
{
    bool flushed = answer->got == 0 && operation_flushes(answer->operation, answer->type);
    for (unsigned i = 0; i < terms->other_count; i++) {
        Real other = terms->others[i];
        if (same(answer->got, other, terms->any_zero) ||
            (flushed && other != 0 && fabsl(other) < scalar_types[answer->type].min_normal))
            return true;
    }
    return false;
}

InputClass class_of_result(ScalarType type, Real value)
{
    const ScalarInfo *info = &scalar_types[type];
    Real magnitude = fabsl(value);
    if (!scalar_is_float(type))
        return INPUTS_ORDINARY;
    if (!(magnitude < 2 * info->overflow) ||
        magnitude < 0x1p-20L * info->min_normal * info->epsilon)
        return INPUTS_SPECIAL;
    return magnitude < info->min_normal ? INPUTS_SUBNORMAL : INPUTS_ORDINARY;
}

/* A result that some allowance accepts has no error, unless it may prove right without it. */
static Assessment excused(const Assessment *strict, Ruling ruling)
{
    return (Assessment){ruling,
                        .error_limit = strict->ruling == RULING_OPEN ? strict->error_limit : 0};
}

/* A tiny number is the least likely to come from a function that may return anything. But `terms`
 * may grant an absolute tolerance, which a tiny number would meet wherever the truth is small. */
uint8_t unwritten_byte(const MathOperation *operation)
{
    return operation->function->terms ? 0xda : 0xa5;
}

static Assessment assess_as_given(const AssessedAnswer *answer, const Real *x)
{
    MathTerms terms;
    find_terms(&terms, answer->operation, x, answer->result);
    terms.any_zero |= answer->any_zero;
    if (terms.undefined)
        return (Assessment){RULING_UNDEFINED};
    TrueValue truth = truth_of(answer->operation, answer->source, x, answer->result);
    Assessment self = scalar_is_float(answer->type) ? assess_float(answer, &terms, &truth)
                                                    : assess_integer(answer, &terms, &truth);
    if (self.ruling == RULING_RIGHT && terms.ulp <= UNBOUNDED && self.error > 0x1p20) {
        /* A loose bound must not pass a result that was never stored. */
        uint64_t unwritten =
            UINT64_MAX / 0xff * unwritten_byte(answer->operation) & scalar_mask(answer->type);
        if (answer->bits == unwritten && scalar_types[answer->type].size >= 4)
            self.ruling = RULING_WRONG;
        else if (isinf(self.error) && terms.ulp != UNBOUNDED)
            self.error = self.error_limit = 0;
    }
    if (self.ruling <= RULING_RIGHT)
        return self;
    if (is_another_right_value(answer, &terms))
        return excused(&self, RULING_RIGHT);
    if (answer->got == 0 && operation_flushes(answer->operation, answer->type)) {
        Ruling flushed = rule_flushed_result(answer, &terms, &truth);
        if (flushed != RULING_WRONG)
            return excused(&self, flushed);
    }
    self.inputs = terms.prescribed ? INPUTS_SPECIAL : class_of_result(answer->type, truth.high);
    return self;
}

/* Any of the subnormal arguments may have been read as a zero of either sign. */
static Ruling rule_flushed_arguments(const AssessedAnswer *answer, const uint64_t *arguments,
                                     const Real *x)
{
    const MathOperation *operation = answer->operation;
    unsigned positions[MAX_VALUES], count = 0;
    for (unsigned i = 0; i < operation->input_count; i++)
        if (operation_flushes(operation, operation->inputs[i]) &&
            scalar_classify(operation->inputs[i], arguments[i]) == SCALAR_SUBNORMAL)
            positions[count++] = i;
    /* Only whole vectors have more than three, and no result of theirs turns on a zero's sign. */
    unsigned choices = count <= 3 ? 3 : 2, combinations = 1;
    for (unsigned i = 0; i < count; i++)
        combinations *= choices;
    Ruling ruling = RULING_WRONG;
    AssessedAnswer lenient = *answer;
    lenient.any_zero = true;
    for (unsigned combination = combinations; count > 0 && combination-- > 0;) {
        Real flushed[MAX_VALUES];
        memcpy(flushed, x, operation->input_count * sizeof *x);
        for (unsigned i = 0, rest = combination; i < count; i++, rest /= choices)
            if (rest % choices)
                flushed[positions[i]] *= rest % choices == 1 ? 0.0L : -0.0L;
        Ruling other = assess_as_given(&lenient, flushed).ruling;
        if (other <= RULING_RIGHT)
            return RULING_RIGHT;
        ruling = MAX(ruling, other);
    }
    return ruling;
}

static Assessment assess_result(const AssessedAnswer *answer, const uint64_t *arguments,
                                const Real *x)
{
    const MathOperation *operation = answer->operation;
    Assessment self = assess_as_given(answer, x);
    if (self.ruling <= RULING_RIGHT)
        return self;
    unsigned kinds = 0;
    for (unsigned i = 0; i < operation->input_count; i++)
        kinds |= 1u << scalar_classify(operation->inputs[i], arguments[i]);
    /* Signalling NaNs need no support: fmax and pow may pass one on instead of ignoring it. */
    if (kinds & 1u << SCALAR_SIGNALLING && isnan(answer->got))
        return (Assessment){RULING_RIGHT};
    if (kinds & 1u << SCALAR_SUBNORMAL) {
        Ruling flushed = rule_flushed_arguments(answer, arguments, x);
        if (flushed != RULING_WRONG)
            return excused(&self, flushed);
        self.inputs = INPUTS_SUBNORMAL;
    }
    if (kinds & (1u << SCALAR_SPECIAL | 1u << SCALAR_SIGNALLING))
        self.inputs = INPUTS_SPECIAL;
    return self;
}

static void decode_arguments(const MathOperation *operation, const uint64_t *arguments, Real *x)
{
    for (unsigned i = 0; i < operation->input_count; i++)
        x[i] = scalar_decode(operation->inputs[i], arguments[i]);
}

Assessment assess(const MathOperation *operation, TruthSource source, const uint64_t *arguments,
                  const uint64_t *got)
{
    Real x[MAX_VALUES];
    decode_arguments(operation, arguments, x);
    Assessment worst = {RULING_UNDEFINED};
    for (unsigned i = 0; i < operation->output_count; i++) {
        ScalarType type = operation->outputs[i];
        AssessedAnswer answer = {operation, source, i, type, got[i], scalar_decode(type, got[i])};
        Assessment one = assess_result(&answer, arguments, x);
        one.result = i;
        if (one.ruling > worst.ruling) {
            worst = one;
        } else if (one.ruling == worst.ruling) {
            double error_limit = MAX(worst.error_limit, one.error_limit);
            worst = one.error > worst.error ? one : worst;
            worst.error_limit = error_limit;
        }
    }
    return worst;
}

static Real round_sum(ScalarType type, const TrueValue *truth, Real addend, mpfr_rnd_t rounding)
{
    Real sum = truth->high + addend, added = sum - truth->high;
    Real lost = (truth->high - (sum - added)) + (addend - added);
    return scalar_round(type, sum, truth->low + lost, rounding);
}

bool is_undefined(const MathOperation *operation, const uint64_t *arguments)
{
    Real x[MAX_VALUES];
    decode_arguments(operation, arguments, x);
    MathTerms terms = {.undefined = true};
    for (unsigned i = 0; i < operation->output_count && terms.undefined; i++)
        find_terms(&terms, operation, x, i);
    return terms.undefined;
}

double bound_in_ulp(double bound)
{
    return bound == ROUNDED ? 0.5 : bound == ABSOLUTE ? 0 : bound > 0 ? bound : INFINITY;
}

Tolerance tolerance_between(const MathOperation *operation, Real first, Real last, unsigned result)
{
    MathTerms ends[2];
    find_terms(&ends[0], operation, &first, result);
    find_terms(&ends[1], operation, &last, result);
    return (Tolerance){MIN(bound_in_ulp(ends[0].ulp), bound_in_ulp(ends[1].ulp)),
                       (double)MIN(ends[0].absolute, ends[1].absolute)};
}

static bool has_excusable_argument(const MathOperation *operation, const uint64_t *arguments)
{
    for (unsigned i = 0; i < operation->input_count; i++) {
        ScalarType type = operation->inputs[i];
        if (scalar_classify(type, arguments[i]) == SCALAR_SIGNALLING ||
            (scalar_classify(type, arguments[i]) == SCALAR_SUBNORMAL &&
             operation_flushes(operation, type)))
            return true;
    }
    return false;
}

AssessedRange assess_range(const MathOperation *operation, const uint64_t *arguments,
                           unsigned result)
{
    ScalarType type = operation->outputs[result];
    Real x[MAX_VALUES];
    decode_arguments(operation, arguments, x);
    MathTerms terms;
    find_terms(&terms, operation, x, result);
    TrueValue truth = truth_of(operation, BY_MPFR, x, result);
    Real nearest = scalar_is_float(type)
                       ? scalar_round(type, truth.high, truth.low, operation->function->rounding)
                       : integer_wanted(operation, type, truth.high, truth.low);
    Real low = nearest, high = nearest;
    bool exact = nearest == truth.high && truth.low == 0 &&
                 (terms.prescribed || (nearest == 0 && !terms.any_zero));
    if (scalar_is_float(type) && isfinite(truth.high) && !exact && terms.ulp != ROUNDED) {
        Real ulp = scalar_ulp(type, truth.high, truth.low);
        Real tolerance = MAX(MAX(terms.ulp, 0) * ulp, terms.absolute);
        low = MIN(nearest, round_sum(type, &truth, -tolerance, MPFR_RNDU));
        high = MAX(nearest, round_sum(type, &truth, tolerance, MPFR_RNDD));
    }
    bool any_number = terms.ulp == UNBOUNDED && !exact && isfinite(truth.high);
    bool may_flush = scalar_is_float(type) && operation_flushes(operation, type) &&
                     MIN(fabsl(low), fabsl(high)) <= 2 * scalar_types[type].min_normal;
    bool has_others = any_number || may_flush || terms.undefined || terms.ulp == UNDEFINED ||
                      terms.other_count || has_excusable_argument(operation, arguments);
    return (AssessedRange){scalar_encode(type, nearest), scalar_encode(type, low),
                           scalar_encode(type, high), any_number, has_others};
}
