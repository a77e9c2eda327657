#include "core/results/evidence.h"

#include "core/base/names.h"

#include <math.h>
#include <string.h>

enum { KEPT_DIGITS = 6, MARK_DIGITS = 12 };

static const char *const basis_names[] = {"frozen", "rare", "own", NULL};
static const char *const variation_names[] = {"nothing", "values", "places", NULL};

static uint64_t scatter(uint64_t x)
{
    for (int round = 0; round < 3; round++) {
        x = (x + 1) * UINT64_C(0x9e3779b97f4a7c15);
        x ^= x >> 29;
    }
    return x;
}

/* The steps lie away from round numbers, where results gather. */
static uint64_t first_digits(double real)
{
    const int dropped = DBL_MANT_DIG - 1 - KEPT_DIGITS;
    uint64_t bits;
    memcpy(&bits, &real, sizeof bits);
    if (isnan(real))
        return UINT64_MAX;
    return (bits + (UINT64_C(0x5a827999fcef3242) >> (64 - dropped))) >> dropped;
}

static void add_mark(Evidence *evidence, uint64_t mark)
{
    if (evidence->mark_count < EVIDENCE_MARKS)
        evidence->mark_count++;
    else if (mark >= evidence->marks[EVIDENCE_MARKS - 1])
        return;
    unsigned at = evidence->mark_count - 1;
    for (; at > 0 && evidence->marks[at - 1] > mark; at--)
        evidence->marks[at] = evidence->marks[at - 1];
    evidence->marks[at] = mark;
}

void evidence_add(Evidence *evidence, WrongValue value)
{
    evidence->wrong++;
    evidence->has_numbers |= !value.precision || (isfinite(value.real) && value.real != 0);
    if (value.precision && value.ulp > 0 && value.ulp < 1 << value.precision / 2)
        return;
    uint64_t digits = value.precision ? first_digits(value.real) : value.bits;
    add_mark(evidence, scatter(value.place) >> 32 << 16 | scatter(digits) >> 48);
}

void evidence_merge(Evidence *into, const Evidence *other)
{
    into->wrong += other->wrong;
    into->has_numbers |= other->has_numbers;
    for (unsigned i = 0; i < other->mark_count; i++)
        add_mark(into, other->marks[i]);
}

Variation evidence_variation(const Evidence *one, const Evidence *other)
{
    bool as_many = one->wrong == other->wrong && one->mark_count == other->mark_count;
    Variation varies = as_many ? VARIES_NOTHING : VARIES_PLACES;
    for (unsigned i = 0; i < one->mark_count && varies != VARIES_PLACES; i++)
        if (one->marks[i] != other->marks[i])
            varies = mark_place(one->marks[i]) == mark_place(other->marks[i]) ? VARIES_VALUES
                                                                              : VARIES_PLACES;
    return varies;
}

static bool has_mark(const Evidence *evidence, uint64_t mark, Variation varies)
{
    for (unsigned i = 0; i < evidence->mark_count; i++)
        if (varies == VARIES_VALUES ? mark_place(evidence->marks[i]) == mark_place(mark)
                                    : evidence->marks[i] == mark)
            return true;
    return false;
}

bool evidence_has_news(const Evidence *before, const Evidence *now, Variation varies)
{
    uint32_t last = before->mark_count < EVIDENCE_MARKS
                        ? UINT32_MAX
                        : mark_place(before->marks[EVIDENCE_MARKS - 1]);
    for (unsigned i = 0; i < now->mark_count && varies != VARIES_PLACES; i++)
        if (mark_place(now->marks[i]) < last && !has_mark(before, now->marks[i], varies))
            return true;
    return false;
}

json_t *evidence_to_json(const Evidence *evidence)
{
    g_autoptr(GString) marks = g_string_new(NULL);
    for (unsigned i = 0; i < evidence->mark_count; i++)
        g_string_append_printf(marks, "%0*" G_GINT64_MODIFIER "x", MARK_DIGITS, evidence->marks[i]);
    return json_pack("{s:s, s:I, s:o*, s:b, s:s*, s:s}", "basis", basis_names[evidence->basis],
                     "wrong", (json_int_t)evidence->wrong, "max_ulp",
                     isnan(evidence->max_ulp) ? NULL : json_double(evidence->max_ulp), "numbers",
                     evidence->has_numbers, "varies",
                     evidence->varies ? variation_names[evidence->varies] : NULL, "marks",
                     marks->str);
}

Evidence *evidence_from_json(const json_t *object)
{
    if (!json_is_object(object))
        return NULL;
    int basis = names_find(basis_names, json_get_text(object, "basis"));
    int varies = names_find(variation_names, json_get_text(object, "varies"));
    Evidence *evidence = g_new(Evidence, 1);
    *evidence = (Evidence){json_integer_value(json_object_get(object, "wrong")),
                           json_double_value(json_object_get(object, "max_ulp")),
                           json_is_true(json_object_get(object, "numbers")),
                           basis < 0 ? BASIS_OWN : basis, MAX(varies, VARIES_NOTHING)};
    const char *marks = json_get_text(object, "marks");
    for (size_t left = marks ? strlen(marks) : 0; left >= MARK_DIGITS; left -= MARK_DIGITS) {
        char digits[MARK_DIGITS + 1] = "";
        memcpy(digits, marks, MARK_DIGITS);
        add_mark(evidence, g_ascii_strtoull(digits, NULL, 16));
        marks += MARK_DIGITS;
    }
    return evidence;
}
