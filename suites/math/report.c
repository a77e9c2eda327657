/* From a score to measures and findings. */
#include "suites/kit/recorder.h"
#include "suites/math/sweep.h"

#include <math.h>

/* Value `index` of the operand in the witness's work-item; `first` is the operand's first value in
 * an evaluation. */
static uint64_t operand_value(const MathOperation *operation, const ScoreWitness *witness,
                              unsigned first, unsigned index)
{
    return witness
        ->arguments[first + (operation->lanes > 1 ? index * operation->input_count : index)];
}

static void append_value(GString *out, ScalarType type, uint64_t bits)
{
    g_autofree char *text = scalar_exact_text(type, bits);
    g_string_append(out, text);
}

/* Such as "sin({0x1p+99, 0x1p-30}).s1". */
static char *call_text(const MathOperation *operation, const ScoreWitness *witness)
{
    GString *out = g_string_new(operation->function->name);
    for (unsigned i = 0, first = 0; i < operation->operand_count; i++) {
        const MathOperand *operand = &operation->operands[i];
        unsigned count = operand->shared ? 1 : operand->span * operation->lanes;
        g_string_append_printf(out, "%s%s", i ? ", " : "(", count > 1 ? "{" : "");
        for (unsigned j = 0; j < count; j++) {
            g_string_append(out, j ? ", " : "");
            append_value(out, operand->type, operand_value(operation, witness, first, j));
        }
        g_string_append(out, count > 1 ? "}" : "");
        first += operand->span;
    }
    g_string_append_c(out, ')');
    if (operation->lanes > 1 || operation->results[0].span > 1)
        g_string_append_printf(out, ".s%x", operation->lanes > 1 ? witness->lane : witness->result);
    if (operation->result_count > 1 && witness->result > 0)
        g_string_append(out, "'s second result");
    return g_string_free(out, FALSE);
}

static void append_bytes(GString *out, ScalarType type, uint64_t bits)
{
    for (unsigned i = 0; i < scalar_types[type].size; i++)
        g_string_append_printf(out, "%02x", (unsigned)(bits >> 8 * i & 0xff));
}

static void set_bytes(json_t *object, const char *key, ScalarType type, uint64_t bits)
{
    g_autoptr(GString) hex = g_string_new(NULL);
    append_bytes(hex, type, bits);
    json_object_set_new(object, key, json_string(hex->str));
}

static json_t *launch_arguments(const MathOperation *operation, const ScoreWitness *witness)
{
    json_t *args = json_array();
    for (unsigned i = 0; i < operation->result_count; i++) {
        g_autoptr(GString) hex = g_string_new(NULL);
        for (size_t j = operand_size(&operation->results[i], operation->lanes); j > 0; j--)
            append_bytes(hex, SCALAR_U8, unwritten_byte(operation));
        json_array_append_new(args, json_pack("{ss}", "bytes", hex->str));
    }
    for (unsigned i = 0, first = 0; i < operation->operand_count; i++) {
        const MathOperand *operand = &operation->operands[i];
        g_autoptr(GString) hex = g_string_new(NULL);
        for (unsigned j = 0; j < operand->span * operation->lanes; j++)
            append_bytes(hex, operand->type, operand_value(operation, witness, first, j));
        json_array_append_new(args, json_pack("{ss}", "bytes", hex->str));
        first += operand->span;
    }
    return args;
}

/* What a reproducer holds the witness's result to. */
static AssessedRange range_to_check(const MathOperation *operation, const ScoreWitness *witness)
{
    ScalarType type = operation->outputs[witness->result];
    AssessedRange range = assess_range(
        operation, witness->arguments + witness->lane * operation->input_count, witness->result);
    if (scalar_is_nan(type, range.nearest)) {
        range.low = range.high = scalar_mask(type);
    } else if (range.any_number && scalar_is_nan(type, witness->got)) {
        range.low = scalar_encode(type, -INFINITY);
        range.high = scalar_encode(type, INFINITY);
    }
    return range;
}

/* The one work-item, which `gpuconform repro` falls back on if no launch was recorded. */
static json_t *reproducer_detail(const MathOperation *operation, const char *kernel_name,
                                 const ScoreWitness *witness, const AssessedRange *expected)
{
    ScalarType type = operation->outputs[witness->result];
    bool whole_vector = operation->results[0].span > 1;
    unsigned element = whole_vector ? witness->result : witness->lane;
    bool nan = isnan(scalar_decode(type, expected->nearest));
    g_autofree char *text = scalar_exact_text(type, expected->nearest);
    json_t *check = json_pack("{si si ss sb ss}", "arg", whole_vector ? 0 : witness->result,
                              "offset", element * scalar_types[type].size, "type",
                              scalar_names[type], "nan", nan, "expected", text);
    if (!nan) {
        set_bytes(check, "low", type, expected->low);
        set_bytes(check, "high", type, expected->high);
    }
    return json_pack("{ss s[i] so s[o]}", "kernel", kernel_name, "global", 1, "args",
                     launch_arguments(operation, witness), "checks", check);
}

bool sweep_range_holds(ScalarType type, const AssessedRange *range, uint64_t bits)
{
    return scalar_is_nan(type, range->low)
               ? scalar_is_nan(type, bits)
               : scalar_order(type, bits) >= scalar_order(type, range->low) &&
                     scalar_order(type, bits) <= scalar_order(type, range->high);
}

/* Whether all that is right lies in the range, and its ends are right. The oracle's ruling on the
 * values at its ends and next to them must agree. */
static bool is_whole_truth(const MathOperation *operation, const uint64_t *arguments,
                           const AssessedRange *ranges, unsigned output)
{
    ScalarType type = operation->outputs[output];
    const AssessedRange *range = &ranges[output];
    uint64_t got[MAX_VALUES], sign = scalar_mask(type) - scalar_mask(type) / 2;
    if (range->has_others)
        return false;
    for (unsigned i = 0; i < operation->output_count; i++)
        got[i] = ranges[i].nearest;
    const uint64_t tries[] = {range->low,      range->high,     range->low - 1,   range->low + 1,
                              range->high - 1, range->high + 1, range->low ^ sign};
    for (size_t i = 0; i < G_N_ELEMENTS(tries); i++) {
        uint64_t bits = got[output] = tries[i] & scalar_mask(type);
        bool within = sweep_range_holds(type, range, bits);
        if (within == (assess_quickly(operation, arguments, got).ruling == RULING_WRONG))
            return false;
    }
    return true;
}

void sweep_record_ranges(Test *t, const MathOperation *operation, const InputBlock *block,
                         unsigned result)
{
    enum { MOST_EVALUATIONS = 1 << 16 };
    const MathOperand *operand = &operation->results[result];
    size_t count = MIN(block->count, MOST_EVALUATIONS), size = operand_size(operand, count);
    void *low = test_alloc(t, size), *high = test_alloc(t, size);
    unsigned first = 0;
    for (unsigned i = 0; i < result; i++)
        first += operation->results[i].span;
    bool any_checked = false;
    for (size_t index = 0; index < count; index++) {
        uint64_t arguments[MAX_VALUES];
        AssessedRange ranges[MAX_VALUES];
        block_arguments(block, operation, index, arguments);
        for (unsigned i = 0; i < operation->output_count; i++)
            ranges[i] = assess_range(operation, arguments, i);
        for (unsigned i = 0; i < operand->span; i++) {
            bool checked = is_whole_truth(operation, arguments, ranges, first + i);
            size_t place = index * operand->span + i;
            /* A reproducer passes over a value whose range is empty. */
            scalar_store(operand->type, low, place, checked ? ranges[first + i].low : 1);
            scalar_store(operand->type, high, place, checked ? ranges[first + i].high : 0);
            any_checked |= checked;
        }
    }
    test_checked(t);
    if (any_checked)
        recorder_add(STEP_EXPECT_BETWEEN, scalar_names[operand->type], low, size, high, size);
}

static char *complaint(const MathOperation *operation, InputClass inputs)
{
    if (inputs == INPUTS_SPECIAL)
        return g_strdup("wrong at special values");
    const char *where = inputs == INPUTS_SUBNORMAL     ? " among the subnormals"
                        : inputs == INPUTS_MIXED_LANES ? " only beside other values in a vector"
                                                       : "";
    if (operation->bound > 0)
        return g_strdup_printf("over the bound of %g ULP%s", operation->bound, where);
    return g_strconcat(operation->bound == ABSOLUTE ? "over the absolute tolerance"
                       : operation->bound == ROUNDED && scalar_is_float(operation->outputs[0])
                           ? "not correctly rounded"
                           : "wrong",
                       where, NULL);
}

/* A line for each NaN argument that "nan" does not tell from the usual one. */
static char *nan_bits_text(const MathOperation *operation, const uint64_t *arguments)
{
    GString *out = g_string_new(NULL);
    for (unsigned i = 0; i < operation->input_count; i++) {
        ScalarType type = operation->inputs[i];
        if (isnan(scalar_decode(type, arguments[i])) && arguments[i] != scalar_encode(type, NAN))
            g_string_append_printf(out, "\nthe NaN argument has the bits 0x%" G_GINT64_MODIFIER "x",
                                   arguments[i]);
    }
    return g_string_free(out, FALSE);
}

static Finding *report_class(Test *t, const MathOperation *operation, const char *kernel_name,
                             const Score *score, InputClass inputs)
{
    const ScoreWitness *witness = &score->worst_wrong[inputs];
    ScalarType type = operation->outputs[witness->result];
    const uint64_t *arguments = witness->arguments + witness->lane * operation->input_count;
    AssessedRange expected = range_to_check(operation, witness);
    g_autofree char *nans = nan_bits_text(operation, arguments);
    g_autofree char *what = complaint(operation, inputs);
    g_autofree char *call = call_text(operation, witness);
    g_autofree char *got = scalar_exact_text(type, witness->got);
    g_autofree char *wanted = scalar_exact_text(type, expected.nearest);
    bool measured = scalar_is_float(type) && isfinite(witness->error) && witness->error > 0;
    FindingKind kind = inputs == INPUTS_SPECIAL                 ? KIND_SPECIAL_VALUE
                       : scalar_is_float(operation->outputs[0]) ? KIND_ACCURACY
                                                                : KIND_WRONG_RESULT;
    Finding *finding = test_fail(
        t, kind,
        "%" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT " values %s %s\n%s = %s, expected %s%s%s",
        score->wrong[inputs], score->checked, score->wrong[inputs] == 1 ? "is" : "are", what, call,
        got, wanted, measured ? test_format(t, " (%.5g ULP)", witness->error) : "", nans);
    finding->inputs = inputs;
    finding->max_ulp = witness->error;
    finding_set_evidence(finding, score->checked, &score->evidence[inputs]);
    finding->detail = reproducer_detail(operation, kernel_name, witness, &expected);
    return finding;
}

static json_t *error_by_magnitude(const MathOperation *operation, const Score *score)
{
    json_t *pairs = json_array();
    for (unsigned bin = 0; bin < MAGNITUDE_BINS; bin++) {
        if (!score->magnitude_ranks[bin])
            continue;
        /* The bins are the screen's estimates, which MPFR has not confirmed. */
        double error = MIN(rank_error(score->magnitude_ranks[bin]), score->worst.error);
        json_array_append_new(pairs,
                              json_pack("[i o]", magnitude_bin_exponent(operation->inputs[0], bin),
                                        json_double(error)));
    }
    return pairs;
}

/* Whether the worst error is over the bound in ULP, and yet every result is right. */
static bool passed_by_tolerance(const MathOperation *operation, const Score *score)
{
    for (InputClass inputs = 0; inputs < INPUT_CLASS_COUNT; inputs++)
        if (score->wrong[inputs])
            return false;
    return operation->bound > 0 && score->worst.error > operation->bound;
}

static void report_bound(Test *t, const MathOperation *operation, const Score *score)
{
    double bound = operation->bound;
    if (passed_by_tolerance(operation, score)) {
        test_measure(t, "bound_source",
                     json_sprintf("%s: %g ULP, but a wider tolerance at the worst input",
                                  operation->bound_source, bound));
        return;
    }
    bool nearest = operation->function->rounding == MPFR_RNDN;
    if (bound > 0)
        test_measure(t, "bound", json_real(bound));
    else if (bound == ROUNDED)
        test_measure(t, "bound",
                     json_real(!scalar_is_float(operation->outputs[0]) ? 0
                               : nearest                               ? 0.5
                                                                       : 1));
    const char *remark = bound == ROUNDED     ? ": correctly rounded"
                         : bound == ABSOLUTE  ? ": an absolute tolerance"
                         : bound == UNBOUNDED ? ": no bound, so only special values are checked"
                         : bound == UNDEFINED
                             ? ": any value is allowed, so the error is only measured"
                             : "";
    test_measure(t, "bound_source", json_sprintf("%s%s", operation->bound_source, remark));
}

void sweep_report(Test *t, MathSweep *sweep, const MathOperation *operation,
                  const char *kernel_name, const Score *score)
{
    if (score->contradiction.rank) {
        g_autofree char *call = call_text(operation, &score->contradiction);
        test_error(t, "the fast screen and MPFR disagree about %s", call);
    }
    if (score->contradiction.rank || !score->checked)
        return;
    test_checked(t);
    g_autofree char *worst = call_text(operation, &score->worst);
    test_measure(t, "inputs", json_integer((json_int_t)score->checked));
    test_measure(t, "max_ulp", json_double(score->worst.error));
    test_measure(t, "worst_input", json_string(worst));
    test_measure(t, "checked_by_mpfr", json_integer((json_int_t)score->by_mpfr));
    report_bound(t, operation, score);
    test_measure(t, "error_by_magnitude", error_by_magnitude(operation, score));
    Finding *findings[INPUT_CLASS_COUNT] = {0};
    for (InputClass inputs = 0; inputs < INPUT_CLASS_COUNT; inputs++)
        if (score->wrong[inputs])
            findings[inputs] = report_class(t, operation, kernel_name, score, inputs);
    /* Only now, so that a crash in one of these launches loses no finding. */
    for (InputClass inputs = 0; inputs < INPUT_CLASS_COUNT; inputs++) {
        if (!findings[inputs])
            continue;
        AssessedRange right = range_to_check(operation, &score->worst_wrong[inputs]);
        if (sweep_record_failure(sweep, &score->worst_wrong[inputs], &right))
            findings[inputs]->recorded = recorder_place_finding();
    }
}
