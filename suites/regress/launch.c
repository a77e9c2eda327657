#include "suites/regress/launch.h"

#include "core/numeric/random.h"
#include "suites/kit/recorder.h"
#include "suites/kit/values.h"
#include "suites/regress/argument_sizes.h"

#include <string.h>

enum { GUARD_SIZE = 256, LEAST_CONSTANT_MEMORY = 1024 };

/* One argument as it was passed. */
typedef struct {
    const CaseArg *arg;
    guint index;
    size_t size, guard_size;
    uint8_t *bytes; /* the guard follows the values */
    Buffer *buffer; /* NULL for a value */
} Passed;

static char *describe_element(size_t index, const void *passed)
{
    return g_strdup_printf("args[%u][%zu]", ((const Passed *)passed)->index, index);
}

static Expected expected_of(const Passed *passed)
{
    const CaseArg *arg = passed->arg;
    return (Expected){arg->type, arg->count, arg->expected, arg->ulp, describe_element, passed};
}

/* A guard must not take a buffer past a limit that the case keeps to. */
static bool has_room_for_guard(Test *t, const CaseFile *file, const Passed *passed)
{
    size_t size = passed->size + GUARD_SIZE;
    bool may_be_constant = false;
    for (char **unit = file->units; *unit && file->language != LANGUAGE_HIP; unit++)
        may_be_constant = may_be_constant || (!passed->arg->expected && strstr(*unit, "constant"));
    uint64_t limit = may_be_constant ? LEAST_CONSTANT_MEMORY : test_device(t)->max_buffer_size;
    return !limit || size <= limit;
}

/* Each guard has bytes of its own, so that a copy from one to another shows. */
static Passed pass(Test *t, const CaseFile *file, guint index)
{
    const CaseArg *arg = &file->args[index];
    Passed passed = {arg, index, arg->count * scalar_size(arg->type)};
    passed.guard_size = arg->is_buffer && has_room_for_guard(t, file, &passed) ? GUARD_SIZE : 0;
    passed.bytes = test_alloc(t, passed.size + passed.guard_size);
    if (arg->data)
        memcpy(passed.bytes, arg->data, passed.size);
    for (size_t i = 0; i < passed.guard_size; i++)
        passed.bytes[passed.size + i] = random_at(index, i) | 1;
    if (arg->is_buffer)
        passed.buffer = test_buffer_from(t, passed.bytes, passed.size + passed.guard_size);
    return passed;
}

static void check_arguments(Test *t, const CaseFile *file, Kernel *kernel, const Launch *launch)
{
    const Driver *driver = test_device(t)->driver;
    if (file->needs_dynamic_shared_memory)
        test_error(t, "a case file cannot size an 'extern __shared__' array; declare it as "
                      "'__shared__' with a size");
    if (file->signature_checked || !driver->check_arguments ||
        !test_enter(t, "asking what the kernel takes"))
        return;
    Problem *problem = NULL;
    if (driver->check_arguments(kernel, (const char *const *)file->units,
                                &(BuildOptions){file->route, .flags = file->options}, launch,
                                &problem))
        case_file_check_sizes(file, kernel->module->device, &problem);
    test_leave(t, problem);
    test_progress(t);
}

static bool holds(Test *t, const Passed *passed, const void *bytes)
{
    g_autofree void *seen = g_malloc0(passed->size + 1);
    return test_read(t, passed->buffer, 0, seen, passed->size) &&
           memcmp(seen, bytes, passed->size) == 0;
}

static bool must_change(const Passed *passed)
{
    Expected expected = expected_of(passed);
    return expected.values && values_count_wrong(&expected, passed->bytes);
}

/* The first buffer that should have changed, if none has. A kernel that stored the very values that
 * were there looks the same, so it is launched again over the right ones, which it would spoil. */
static const Passed *find_unstored(Test *t, const Passed *all, Kernel *kernel, const Launch *launch)
{
    const Passed *first = NULL, *end = all + launch->arg_count;
    for (const Passed *passed = all; passed < end && !first; passed++)
        first = must_change(passed) ? passed : NULL;
    for (const Passed *passed = all; passed < end && first; passed++)
        if (passed->buffer && !holds(t, passed, passed->bytes))
            return NULL;
    if (!first)
        return NULL;
    test_write(t, first->buffer, 0, first->arg->expected, first->size);
    test_launch(t, kernel, launch);
    bool unstored = holds(t, first, first->arg->expected);
    for (const Passed *passed = all; passed < end; passed++)
        if (passed->buffer)
            test_write(t, passed->buffer, 0, passed->bytes, passed->size);
    return unstored ? first : NULL;
}

void case_file_launch(Test *t, const CaseFile *file, Kernel *kernel)
{
    Passed *all = test_alloc(t, file->arg_count * sizeof *all);
    Arg *args = test_alloc(t, file->arg_count * sizeof *args);
    for (guint i = 0; i < file->arg_count; i++) {
        all[i] = pass(t, file, i);
        args[i] =
            all[i].arg->is_buffer ? (Arg){all[i].buffer} : (Arg){NULL, all[i].bytes, all[i].size};
    }
    Launch launch = {.args = args, .arg_count = file->arg_count};
    memcpy(launch.global, file->global, sizeof launch.global);
    memcpy(launch.local, file->local, sizeof launch.local);
    check_arguments(t, file, kernel, &launch);
    test_launch(t, kernel, &launch);
    for (guint i = 0; i < file->arg_count; i++)
        if (all[i].guard_size)
            expect_guard(t, all[i].buffer, all[i].size, all[i].bytes + all[i].size,
                         all[i].guard_size, test_format(t, "args[%u]", i));
    const Passed *unstored = NULL;
    if (recorder_begin_probe("finding out whether the kernel stores anything")) {
        unstored = find_unstored(t, all, kernel, &launch);
        recorder_end_probe();
    }
    if (unstored) {
        Expected expected = expected_of(unstored);
        recorder_add(STEP_READ, unstored->buffer, (size_t)0, unstored->size);
        values_hold(&expected, unstored->bytes);
        report_nothing_stored(t, &expected, unstored->bytes);
        return;
    }
    for (guint i = 0; i < file->arg_count; i++) {
        Expected expected = expected_of(&all[i]);
        if (expected.values)
            expect_values(t, all[i].buffer, &expected);
    }
}
