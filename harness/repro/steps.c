/* Which of a case's steps lead to a finding. */
#include "harness/core/pattern.h"
#include "harness/repro/repro.h"
#include "suites/suites.h"

#include <string.h>

/* These ask a runtime's own API, or judge its answers in ways that a rehearsal cannot follow. */
static bool check_covered(const char *case_name, GError **error)
{
    static const char *const uncovered[] = {"graph", "memory", "symbols", "builtins/macros",
                                            CANARY_CASE};
    for (size_t i = 0; i < G_N_ELEMENTS(uncovered); i++)
        if (pattern_matches(uncovered[i], case_name))
            return error_set(error, "there are no reproducers for %s", uncovered[i]);
    return true;
}

/* The built-ins suite takes a refusal back only to look for the overload that caused it. */
static void settle_refusals(Transcript *transcript, const char *case_name)
{
    for (guint i = 0; pattern_matches("builtins", case_name) && i < transcript->steps->len; i++)
        ((Step *)transcript->steps->pdata[i])->refusable = false;
}

static bool changes_any(const Step *step, GHashTable *needed)
{
    if (step->kind == STEP_WRITE)
        return g_hash_table_contains(needed, step->subject);
    for (guint i = 0; i < step->args->len; i++)
        if (g_hash_table_contains(needed, g_array_index(step->args, StepArg, i).buffer))
            return true;
    return false;
}

/* The part's own steps, and the earlier ones that make or change what they use. */
static void select_part(const Transcript *transcript, const char *part, GPtrArray *chosen)
{
    g_autoptr(GHashTable) needed = g_hash_table_new(NULL, NULL);
    for (guint i = transcript->steps->len; i-- > 0;) {
        Step *step = transcript->steps->pdata[i];
        bool own = !part || g_strcmp0(step->part, part) == 0;
        if (!own && !g_hash_table_contains(needed, step) && !changes_any(step, needed))
            continue;
        g_ptr_array_insert(chosen, 0, step);
        if (step->subject)
            g_hash_table_add(needed, (Step *)step->subject);
        for (guint a = 0; a < step->args->len; a++)
            if (g_array_index(step->args, StepArg, a).buffer)
                g_hash_table_add(needed, (Step *)g_array_index(step->args, StepArg, a).buffer);
    }
}

/* NULL unless the member is pairs of hexadecimal digits. */
static GBytes *hex_member(const json_t *object, const char *key)
{
    const char *text = json_get_text(object, key);
    size_t length = text ? strlen(text) : 0;
    if (!length || length % 2 || strspn(text, "0123456789abcdefABCDEF") != length)
        return NULL;
    guint8 *bytes = g_malloc(length / 2);
    for (size_t i = 0; i < length / 2; i++)
        bytes[i] = g_ascii_xdigit_value(text[2 * i]) * 16 + g_ascii_xdigit_value(text[2 * i + 1]);
    return g_bytes_new_take(bytes, length / 2);
}

static bool add_arg(Transcript *transcript, const json_t *description, GArray *args)
{
    StepArg arg = {.value = hex_member(description, "value")};
    GBytes *content = hex_member(description, "bytes");
    if (content) {
        Step *buffer = transcript_add(transcript, STEP_ALLOCATE, NULL);
        Step *write = transcript_add(transcript, STEP_WRITE, buffer);
        buffer->size = write->size = g_bytes_get_size(content);
        write->data = content;
        arg.buffer = buffer;
    }
    g_array_append_val(args, arg);
    return arg.buffer || arg.value;
}

static bool add_check(Transcript *transcript, const json_t *description, const GArray *args)
{
    size_t index = json_integer_value(json_object_get(description, "arg"));
    int type = names_find(scalar_names, json_get_text(description, "type"));
    const Step *buffer = index < args->len ? g_array_index(args, StepArg, index).buffer : NULL;
    if (type < 0 || !buffer)
        return false;
    Step *check = transcript_add(transcript, STEP_CHECK, buffer);
    check->type = type;
    check->offset = json_integer_value(json_object_get(description, "offset"));
    check->nan_passes = json_is_true(json_object_get(description, "nan"));
    check->text = g_strdup(json_get_text(description, "expected"));
    check->data = hex_member(description, "low");
    check->high = hex_member(description, "high");
    if (!check->data && !check->high && check->nan_passes) {
        const uint64_t nan = UINT64_MAX;
        check->data = g_bytes_new(&nan, scalar_size(type));
        check->high = g_bytes_ref(check->data);
    }
    check->size = check->data ? g_bytes_get_size(check->data) : 0;
    return check->size && check->high && g_bytes_get_size(check->high) == check->size &&
           check->size % scalar_size(type) == 0 && check->offset <= buffer->size &&
           check->size <= buffer->size - check->offset;
}

/* A case that judges on the host says in its finding which launch shows the fault. The rehearsal
 * has ended where that kernel was created. */
static bool select_detail(Transcript *transcript, const json_t *detail, GPtrArray *chosen)
{
    guint first = transcript->steps->len;
    Step *kernel = first ? transcript->steps->pdata[first - 1] : NULL;
    if (!kernel || kernel->kind != STEP_KERNEL ||
        !g_str_equal(kernel->name, json_get_text(detail, "kernel")))
        return false;
    Step *launch = transcript_add(transcript, STEP_LAUNCH, kernel);
    for (size_t i = 0; i < 3; i++) {
        launch->global[i] =
            json_integer_value(json_array_get(json_object_get(detail, "global"), i));
        launch->local[i] = json_integer_value(json_array_get(json_object_get(detail, "local"), i));
    }
    const json_t *args = json_object_get(detail, "args"),
                 *checks = json_object_get(detail, "checks");
    bool ok = launch->global[0] > 0;
    for (size_t i = 0; ok && i < json_array_size(args); i++)
        ok = add_arg(transcript, json_array_get(args, i), launch->args);
    guint launch_index = transcript->steps->len;
    for (size_t i = 0; ok && i < json_array_size(checks); i++)
        ok = add_check(transcript, json_array_get(checks, i), launch->args);
    g_ptr_array_add(chosen, (Step *)kernel->subject);
    g_ptr_array_add(chosen, kernel);
    for (guint i = first + 1; i < transcript->steps->len; i++) {
        if (i == launch_index)
            g_ptr_array_add(chosen, launch);
        g_ptr_array_add(chosen, transcript->steps->pdata[i]);
    }
    return ok;
}

/* A reproducer that could not see the fault would say that it is gone. */
static bool can_show(const GPtrArray *steps, const Finding *finding)
{
    bool compares = false, refuses = false;
    for (guint i = 0; i < steps->len; i++) {
        const Step *step = steps->pdata[i];
        compares = compares || step->kind == STEP_CHECK || step->text;
        refuses = refuses || step->refusable;
    }
    if (finding_is(finding, OUTPUT_KINDS))
        return compares;
    /* The harness found these by reading a log or a code object, and no call failed. */
    bool inspected = !finding->call && !finding_is(finding, 1U << KIND_CRASH | 1U << KIND_TIMEOUT |
                                                                1U << KIND_TOOLCHAIN);
    return steps->len && (!inspected || refuses || compares);
}

Transcript *repro_choose_steps(Repro *repro, GError **error)
{
    const ReproRequest *request = repro->request;
    if (!check_covered(request->case_name, error))
        return NULL;
    g_autoptr(Catalog) catalog = suites_catalog(repro->backend, request->settings, error);
    const Case *self = catalog ? catalog_find(catalog, request->case_name) : NULL;
    if (catalog && !self)
        error_set(error, "there is no longer a case %s", request->case_name);
    if (!self)
        return NULL;
    const json_t *detail = request->finding->detail;
    const char *kernel = json_get_text(detail, "kernel");
    g_autoptr(Transcript) transcript =
        transcript_rehearse(self, repro->backend, request->target, request->settings, kernel);
    settle_refusals(transcript, request->case_name);
    bool ok = true;
    if (!kernel)
        select_part(transcript, request->finding->part, repro->steps);
    else if (!select_detail(transcript, detail, repro->steps))
        ok = error_set(error, "the finding's detail does not fit the case %s", request->case_name);
    if (ok && !kernel && transcript->cut_short)
        ok = error_set(error, "%s is beyond a reproducer: %s", request->case_name,
                       transcript->cut_short);
    if (ok && !can_show(repro->steps, request->finding))
        ok = error_set(error, "a reproducer could not see this finding: no call fails in it, and "
                              "it names no expected value");
    return ok ? g_steal_pointer(&transcript) : NULL;
}
