#include "suites/kit/outcomes.h"

#include "core/numeric/random.h"
#include "suites/kit/recorder.h"

enum { SHOWN_OUTCOMES = 8 };

static size_t outcome_size(const AllowedOutcomes *outcomes)
{
    return outcomes->width * scalar_size(outcomes->type);
}

static void append_outcome(GString *text, const AllowedOutcomes *outcomes, const void *array,
                           size_t index)
{
    for (size_t i = 0; i < outcomes->width; i++) {
        g_autofree char *value = scalar_exact_text(
            outcomes->type, scalar_load(outcomes->type, array, index * outcomes->width + i));
        g_string_append_printf(text, "%s%s", i ? ", " : "(", value);
    }
    g_string_append_c(text, ')');
}

/* Which of the allowed ones it is; their count if none. */
static size_t find_outcome(const AllowedOutcomes *outcomes, const uint8_t *outcome)
{
    size_t size = outcome_size(outcomes), index = 0;
    while (index < outcomes->allowed_count &&
           memcmp((const uint8_t *)outcomes->allowed + index * size, outcome, size) != 0)
        index++;
    return index;
}

static void report_forbidden(Test *t, const AllowedOutcomes *outcomes, const uint8_t *got,
                             size_t first, const Evidence *evidence)
{
    g_autoptr(GString) example = g_string_new(NULL);
    g_string_printf(example, "in instance %zu, %s is ", first, outcomes->noun);
    append_outcome(example, outcomes, got, first);
    for (size_t i = 0; i < MIN(outcomes->allowed_count, SHOWN_OUTCOMES); i++) {
        g_string_append(example, i ? " or " : ", expected ");
        append_outcome(example, outcomes, outcomes->allowed, i);
    }
    if (outcomes->allowed_count > SHOWN_OUTCOMES)
        g_string_append_printf(example, " or one of %zu more",
                               outcomes->allowed_count - SHOWN_OUTCOMES);
    if (bytes_are_poison(got, outcomes->count * outcome_size(outcomes))) {
        Finding *finding = test_fail(t, KIND_NOT_STORED, NOTHING_STORED "\n%s", example->str);
        finding->checked = finding->wrong = outcomes->count;
        return;
    }
    finding_set_evidence(test_fail(t, KIND_WRONG_RESULT,
                                   "%" G_GUINT64_FORMAT " of %zu outcomes are forbidden\n%s",
                                   evidence->wrong, outcomes->count, example->str),
                         outcomes->count, evidence);
}

bool expect_outcomes(Test *t, Buffer *buffer, const AllowedOutcomes *outcomes)
{
    size_t size = outcome_size(outcomes), first = 0;
    g_autofree uint8_t *got =
        memset(g_malloc(outcomes->count * size + 1), POISON_BYTE, outcomes->count * size);
    if (!test_read(t, buffer, 0, got, outcomes->count * size))
        return false;
    Evidence evidence = {0};
    for (size_t i = 0; i < outcomes->count; i++) {
        test_checked(t);
        size_t which = find_outcome(outcomes, got + i * size);
        if (which < outcomes->allowed_count) {
            if (outcomes->seen)
                outcomes->seen[which]++;
            continue;
        }
        uint64_t digest = 0;
        for (size_t k = 0; k < outcomes->width; k++)
            digest = random_at(digest, scalar_load(outcomes->type, got + i * size, k));
        first = evidence.wrong ? first : i;
        evidence_add(&evidence, (WrongValue){i, digest});
    }
    recorder_add(STEP_EXPECT_OUTCOMES, scalar_names[outcomes->type], outcomes->width,
                 outcomes->allowed, outcomes->allowed_count * size);
    if (recorder_held(!evidence.wrong))
        return true;
    report_forbidden(t, outcomes, got, first, &evidence);
    return false;
}
