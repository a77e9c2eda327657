/* A test's life: what it owns, how it stops, and its result. */
#include "suites/api/test_private.h"

#include <fenv.h>

typedef struct {
    void *pointer;
    GDestroyNotify destroy;
    bool calls_runtime;
} Owned;

const Case *test_case(const Test *t)
{
    return t->self;
}

const void *test_data(const Test *t)
{
    return t->self->data;
}

const Device *test_device(const Test *t)
{
    return t->session->device;
}

Device *test_native_device(Test *t)
{
    if (t->transcript)
        test_error(t, "the case calls the runtime's own API");
    return t->session->device;
}

const Settings *test_settings(const Test *t)
{
    return t->session->settings;
}

Level test_level(const Test *t)
{
    return t->session->settings->level;
}

uint64_t test_seed(const Test *t)
{
    g_autofree char *text =
        g_strdup_printf("%" G_GINT64_FORMAT " %s", test_settings(t)->seed, t->self->name);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    digest[16] = '\0';
    return g_ascii_strtoull(digest, NULL, 16);
}

unsigned test_threads(const Test *t)
{
    return MAX(t->session->threads, 1);
}

bool test_running(const Test *t)
{
    return !t->stopped;
}

void test_progress(Test *t)
{
    t->session->pulse->progress++;
}

static void *add_owned(Test *t, Owned owned)
{
    if (owned.pointer)
        g_array_append_val(t->owned, owned);
    return owned.pointer;
}

void *test_own(Test *t, void *pointer, GDestroyNotify destroy)
{
    return add_owned(t, (Owned){pointer, destroy, false});
}

void *test_own_handle(Test *t, void *pointer, GDestroyNotify release)
{
    return add_owned(t, (Owned){pointer, release, true});
}

void *test_alloc(Test *t, size_t size)
{
    return test_own(t, g_malloc0(MAX(size, 1)), g_free);
}

char *test_format(Test *t, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    char *text = g_strdup_vprintf(format, args);
    va_end(args);
    return test_own(t, text, g_free);
}

static void pass_control(Test *t, const char *step)
{
    g_snprintf(t->session->pulse->step, sizeof t->session->pulse->step, t->part ? "%s (%s)" : "%s",
               step, t->part);
    t->session->pulse->in_runtime = true;
}

static void regain_control(Test *t)
{
    t->session->pulse->in_runtime = t->device_busy;
    /* A runtime may leave flush-to-zero or another rounding mode set on this thread. */
    fesetenv(FE_DFL_ENV);
}

static void release_at(Test *t, guint index)
{
    Owned owned = g_array_index(t->owned, Owned, index);
    g_array_remove_index(t->owned, index);
    if (owned.calls_runtime)
        pass_control(t, "releasing an object");
    owned.destroy(owned.pointer);
    regain_control(t);
}

void test_release(Test *t, void *pointer)
{
    for (guint i = t->owned->len; i-- > 0;) {
        if (g_array_index(t->owned, Owned, i).pointer == pointer) {
            release_at(t, i);
            return;
        }
    }
}

void test_checked(Test *t)
{
    t->checked = t->checked || !t->stopped;
}

Finding *test_fail(Test *t, FindingKind kind, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *message = t->part ? g_strconcat(t->part, ": ", text, NULL) : g_strdup(text);
    bool spoiled = kind == KIND_WRONG_RESULT && t->spoiled;
    g_autofree char *explained = g_strjoin("\n", message, spoiled ? t->spoiled : NULL, NULL);
    Finding *finding = finding_new(spoiled ? KIND_TOOLCHAIN : kind, explained, NULL);
    /* What a stopped test sees is only the echo of what stopped it. */
    if (t->stopped)
        return test_own(t, finding, (GDestroyNotify)finding_free);
    g_ptr_array_add(t->findings, finding);
    return finding;
}

guint test_finding_count(const Test *t)
{
    return t->findings->len;
}

void test_measure(Test *t, const char *name, json_t *value)
{
    if (!t->result->measures)
        t->result->measures = json_object();
    json_object_set_new(t->result->measures, name, value);
}

void test_skip(Test *t, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    if (!t->stopped)
        t->result->skip_reason = g_strdup_vprintf(format, args);
    va_end(args);
    t->stopped = true;
}

void test_error(Test *t, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    if (!t->stopped)
        t->result->error = g_strdup_vprintf(format, args);
    va_end(args);
    t->stopped = true;
}

void test_part(Test *t, const char *label)
{
    t->part = test_own(t, g_strdup(label), g_free);
    if (t->refusal)
        t->stopped = false;
    t->refusal = NULL;
}

const Problem *test_take_refusal(Test *t)
{
    t->asked_for_refusal = true;
    if (t->refusal) {
        g_ptr_array_remove_index(t->findings, t->findings->len - 1);
        t->stopped = false;
    }
    return g_steal_pointer(&t->refusal);
}

void test_set_device_busy(Test *t, bool busy)
{
    t->device_busy = busy;
    t->session->pulse->in_runtime = busy;
}

bool test_enter(Test *t, const char *step)
{
    if (!t->stopped)
        pass_control(t, step);
    return !t->stopped;
}

bool test_leave(Test *t, Problem *problem)
{
    regain_control(t);
    if (!test_own(t, problem, (GDestroyNotify)problem_free) || t->stopped)
        return !t->stopped;
    if (problem->blame == BLAME_NOBODY) {
        test_skip(t, "%s", problem->message);
    } else if (problem->blame == BLAME_HARNESS) {
        test_error(t, "%s%s%s", problem->message, problem->log ? "\n" : "",
                   problem->log ? problem->log : "");
    } else {
        finding_append_log(test_fail(t, problem->kind, "%s", problem->message), problem->log);
        t->refusal = problem;
        t->stopped = true;
    }
    return false;
}

/* The device must be idle before the host memory that it may be using is freed. */
static void end_test(Test *t)
{
    Device *device = t->session->device;
    if (t->device_busy) {
        Problem *problem = NULL;
        pass_control(t, "waiting for the device");
        device->driver->finish(device, &problem);
        t->device_busy = false;
        test_leave(t, problem);
    }
    if (!t->checked && !t->findings->len)
        test_error(t, "the case checked nothing");
    t->part = NULL;
    while (t->owned->len)
        release_at(t, t->owned->len - 1);
    g_array_unref(t->owned);
    g_autoptr(Problem) late = g_steal_pointer(&device->unreported);
    if (late)
        g_ptr_array_add(t->findings, finding_new(late->kind, late->message, late->log));
    if (t->findings->len)
        g_clear_pointer(&t->result->skip_reason, g_free);
    result_add_attempt(t->result, t->findings);
}

static Result *run_once(Session *session, const Case *self, const GPtrArray *neighbours,
                        bool *shared)
{
    Test test = {session,        self,
                 neighbours,     result_new(self->name),
                 findings_new(), g_array_new(FALSE, FALSE, sizeof(Owned))};
    regain_control(&test);
    const char *missing = capabilities_first_missing(session->device->capabilities, self->requires);
    g_autofree char *absence = missing ? capability_absence(session->device->facts, missing) : NULL;
    if (absence)
        test_skip(&test, "%s", absence);
    else
        self->run(&test);
    end_test(&test);
    *shared = test.shared_a_program;
    return test.result;
}

static bool may_be_a_neighbours_fault(const Result *result)
{
    const GPtrArray *findings = result_findings(result);
    for (guint i = 0; i < findings->len; i++) {
        FindingKind kind = ((const Finding *)findings->pdata[i])->kind;
        if (kind != KIND_ACCURACY && kind != KIND_SPECIAL_VALUE && kind != KIND_WRONG_RESULT)
            return true;
    }
    return false;
}

static bool has_finding(const Result *result, FindingKind kind)
{
    const GPtrArray *findings = result_findings(result);
    for (guint i = 0; i < findings->len; i++)
        if (((const Finding *)findings->pdata[i])->kind == kind)
            return true;
    return false;
}

Result *session_run(Session *session, const Case *self, const GPtrArray *neighbours)
{
    bool shared;
    g_autoptr(Result) result = run_once(session, self, neighbours, &shared);
    if (!shared || !may_be_a_neighbours_fault(result))
        return g_steal_pointer(&result);
    /* Some runtimes link at the first launch, where any function of the program can fail it. */
    session->discard_output();
    session->pulse->progress++;
    g_autoptr(Result) alone = run_once(session, self, NULL, &shared);
    /* A kernel's fault can take the context with it, and then every later call fails. */
    bool context_lost = has_finding(result, KIND_LAUNCH) && !has_finding(alone, KIND_LAUNCH) &&
                        (has_finding(alone, KIND_BUILD) || has_finding(alone, KIND_API));
    return context_lost ? g_steal_pointer(&result) : g_steal_pointer(&alone);
}
