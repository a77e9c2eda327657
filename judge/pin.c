#include "judge/pin.h"

#include <math.h>
#include <string.h>

/* Another CPU's rounding may move a few values across the bound. */
static const double SLACK = 1.1;

static void digest(const Finding *finding, bool with_values, char *out)
{
    const Evidence *evidence = finding->evidence;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s %s %s %d", finding_kind_names[finding->kind],
                    finding->inputs < 0 ? "" : input_class_names[finding->inputs],
                    finding->part ? finding->part : "", evidence->basis != BASIS_FROZEN);
    for (unsigned i = 0; i < evidence->mark_count; i++)
        g_string_append_printf(text, " %" G_GINT64_MODIFIER "x",
                               with_values ? evidence->marks[i] : mark_place(evidence->marks[i]));
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
    g_strlcpy(out, sum, PIN_DIGITS + 1);
}

static Pin pin_of(const Finding *finding)
{
    const Evidence *evidence = finding->evidence;
    Pin pin = {evidence->basis == BASIS_RARE ? 0 : evidence->wrong, .max_ulp = evidence->max_ulp};
    digest(finding, false, pin.places);
    digest(finding, true, pin.values);
    return pin;
}

char *number_rounded_up(double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    double cap = value;
    do {
        g_ascii_formatd(text, sizeof text, "%.2g", cap);
        cap *= 1.004;
    } while (g_ascii_strtod(text, NULL) < value);
    return g_strdup(g_ascii_formatd(text, sizeof text, "%g", g_ascii_strtod(text, NULL)));
}

char *pin_text(const Finding *finding)
{
    const Evidence *evidence = finding->evidence;
    Pin pin = pin_of(finding);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%" G_GUINT64_FORMAT, pin.wrong);
    if (evidence->varies != VARIES_PLACES)
        g_string_append_printf(text, "-%s", pin.places);
    if (evidence->mark_count && evidence->varies == VARIES_NOTHING)
        g_string_append_printf(text, "-%s", pin.values);
    if (!evidence->mark_count && pin.max_ulp > 0) {
        g_autofree char *cap = number_rounded_up(pin.max_ulp);
        g_string_append_printf(text, "@%s", cap);
    }
    return g_string_free(text, FALSE);
}

static const char *read_digest(const char *text, char *digest)
{
    if (*text != '-' || strspn(text + 1, "0123456789abcdef") != PIN_DIGITS)
        return text;
    memcpy(digest, text + 1, PIN_DIGITS);
    return text + 1 + PIN_DIGITS;
}

static bool read_pin(const Node *node, GArray *pins, GError **error)
{
    const char *text = node_text(node, "a pin", error);
    if (!text || g_str_equal(text, "none"))
        return text != NULL;
    char *end;
    Pin pin = {g_ascii_strtoull(text, &end, 10), .max_ulp = NAN};
    const char *rest = read_digest(read_digest(end, pin.places), pin.values);
    if (*rest == '@' && g_ascii_isdigit(rest[1])) {
        pin.max_ulp = g_ascii_strtod(rest + 1, &end);
        rest = end;
    }
    if (*rest || !g_ascii_isdigit(*text))
        return node_error(node, error,
                          "'%s' is no pin; 'gpuconform known update' writes them, such as "
                          "212-9c1f2a-07d2e1",
                          text);
    g_array_append_val(pins, pin);
    return true;
}

Pins *pins_read(const Node *map, GError **error)
{
    if (!node_check_map(map, "pins", NULL, error))
        return NULL;
    g_autoptr(GHashTable) pins =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    for (guint i = 0; i < node_pair_count(map); i++) {
        const char *name = node_text(node_key(map, i), "a case's name", error);
        const Node *list = node_value(map, i);
        if (!name)
            return NULL;
        if (!node_item_count(list)) {
            node_error(node_key(map, i), error,
                       "%s has no pin; write 'none' if no wrong value is known there", name);
            return NULL;
        }
        GArray *of_case = g_array_new(FALSE, FALSE, sizeof(Pin));
        g_hash_table_insert(pins, g_strdup(name), of_case);
        for (guint j = 0; j < node_item_count(list); j++)
            if (!read_pin(node_item(list, j), of_case, error))
                return NULL;
    }
    return g_steal_pointer(&pins);
}

const GArray *pins_of_case(Pins *pins, const char *case_name)
{
    const GArray *own = pins ? g_hash_table_lookup(pins, case_name) : NULL;
    return own || !pins ? own : g_hash_table_lookup(pins, PINS_OTHER_CASES);
}

static bool digests_agree(const Pin *known, const Pin *seen)
{
    return (!*known->places || !*seen->places || g_str_equal(known->places, seen->places)) &&
           (!*known->values || !*seen->values || g_str_equal(known->values, seen->values));
}

static Variation left_open_by(const Pin *pin)
{
    return !*pin->places                          ? VARIES_PLACES
           : !*pin->values && isnan(pin->max_ulp) ? VARIES_VALUES
                                                  : VARIES_NOTHING;
}

bool pins_admit(const GArray *pins, const Finding *finding, Variation *varies)
{
    Pin seen = pin_of(finding);
    bool admitted = false, rare_ones_are_pinned = false;
    *varies = VARIES_NOTHING;
    for (guint i = 0; i < pins->len; i++) {
        const Pin *known = &g_array_index(pins, Pin, i);
        rare_ones_are_pinned = rare_ones_are_pinned || !known->wrong;
        if ((double)seen.wrong > (double)known->wrong * SLACK || !digests_agree(known, &seen) ||
            seen.max_ulp > known->max_ulp * SLACK)
            continue;
        *varies = admitted ? MIN(*varies, left_open_by(known)) : left_open_by(known);
        admitted = true;
    }
    /* Some seed will always find a known defect in a class of input where the frozen ones miss it.
     */
    bool garbage = finding->evidence->mark_count && finding->evidence->has_numbers;
    return admitted || (!seen.wrong && pins->len && !rare_ones_are_pinned && !garbage);
}

bool pins_overlap(const GArray *one, const GArray *other)
{
    for (guint i = 0; i < one->len; i++)
        for (guint j = 0; j < other->len; j++)
            if (digests_agree(&g_array_index(one, Pin, i), &g_array_index(other, Pin, j)))
                return true;
    return false;
}
