/* A case that judges on the host says in its finding's detail which launch shows the fault. That
 * becomes steps by way of the recorder, as any other launch does. */
#include "core/base/names.h"
#include "core/numeric/scalar.h"
#include "repro/script.h"
#include "suites/kit/recorder.h"

#include <string.h>

enum { MOST_ARGUMENTS = 64 };

typedef struct {
    Arg args[MOST_ARGUMENTS];
    Buffer buffers[MOST_ARGUMENTS];
    GPtrArray *values;
    Launch launch;
} ReproWitness;

/* NULL unless the member is pairs of hexadecimal digits. */
static const void *hex_member(ReproWitness *witness, const json_t *object, const char *key,
                              size_t *size)
{
    const char *text = json_get_text(object, key);
    size_t length = text ? strlen(text) : 0;
    if (!length || length % 2 || strspn(text, "0123456789abcdefABCDEF") != length)
        return NULL;
    guint8 *bytes = g_malloc(*size = length / 2);
    for (size_t i = 0; i < *size; i++)
        bytes[i] = g_ascii_xdigit_value(text[2 * i]) * 16 + g_ascii_xdigit_value(text[2 * i + 1]);
    g_ptr_array_add(witness->values, bytes);
    return bytes;
}

static bool add_argument(ReproWitness *witness, const json_t *description)
{
    Buffer *buffer = &witness->buffers[witness->launch.arg_count];
    Arg *arg = &witness->args[witness->launch.arg_count++];
    const void *content = hex_member(witness, description, "bytes", &buffer->size);
    if (!content)
        return (arg->value = hex_member(witness, description, "value", &arg->size));
    recorder_add(STEP_ALLOCATE, buffer->size);
    recorder_made(arg->buffer = buffer);
    recorder_add(STEP_WRITE, buffer, (size_t)0, content, buffer->size);
    return true;
}

static bool add_check(ReproWitness *witness, const json_t *description)
{
    static const uint64_t nan = UINT64_MAX;
    size_t index = json_integer_value(json_object_get(description, "arg"));
    size_t offset = json_integer_value(json_object_get(description, "offset"));
    int type = names_find(scalar_names, json_get_text(description, "type"));
    const Buffer *buffer = index < MOST_ARGUMENTS ? witness->args[index].buffer : NULL;
    if (type < 0 || !buffer)
        return false;
    bool is_nan = json_is_true(json_object_get(description, "nan"));
    size_t size = scalar_size(type), high_size = size;
    const void *low = is_nan ? &nan : hex_member(witness, description, "low", &size);
    const void *high = is_nan ? &nan : hex_member(witness, description, "high", &high_size);
    if (!low || !high || size != high_size || size % scalar_size(type) || offset > buffer->size ||
        size > buffer->size - offset)
        return false;
    recorder_add(STEP_READ, buffer, offset, size);
    recorder_add(STEP_EXPECT_BETWEEN, scalar_names[type], low, size, high, size);
    return true;
}

static bool add_launch(const json_t *detail, const Kernel *kernel)
{
    g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);
    ReproWitness witness = {.values = values, .launch.args = witness.args};
    for (size_t i = 0; i < 3; i++) {
        witness.launch.global[i] =
            json_integer_value(json_array_get(json_object_get(detail, "global"), i));
        witness.launch.local[i] =
            json_integer_value(json_array_get(json_object_get(detail, "local"), i));
    }
    const json_t *args = json_object_get(detail, "args");
    const json_t *checks = json_object_get(detail, "checks");
    bool ok = witness.launch.global[0] && json_array_size(args) <= MOST_ARGUMENTS &&
              json_array_size(checks);
    for (size_t i = 0; ok && i < json_array_size(args); i++)
        ok = add_argument(&witness, json_array_get(args, i));
    if (ok)
        recorder_add(STEP_LAUNCH, kernel, &witness.launch);
    for (size_t i = 0; ok && i < json_array_size(checks); i++)
        ok = add_check(&witness, json_array_get(checks, i));
    return ok;
}

static const ReproStep *find_build(const GPtrArray *steps, const char *kernel)
{
    for (guint i = steps->len; i-- > 0;) {
        const ReproStep *step = steps->pdata[i];
        if (step->kind == STEP_KERNEL && g_str_equal(repro_step_arg(step, 1)->text, kernel) &&
            repro_step_arg(step, 0)->object->kind == STEP_BUILD)
            return repro_step_arg(step, 0)->object;
    }
    return NULL;
}

GPtrArray *repro_witness_steps(const GPtrArray *real, const json_t *detail, const Driver *driver)
{
    const char *name = json_get_text(detail, "kernel");
    const ReproStep *build_step = find_build(real, name);
    if (!build_step)
        return NULL;
    g_autofree Recording *recording = g_malloc0(RECORDING_RUN_LIMIT);
    Device device = {driver};
    Module module = {&device};
    Kernel kernel = {&module};
    ReproBuild build = repro_build_of(build_step);
    recorder_start(&device, recording, RECORDING_RUN_LIMIT, NULL);
    recorder_begin_case(&device);
    for (guint i = 0; i < real->len; i++)
        if (((const ReproStep *)real->pdata[i])->kind == STEP_ASIDE)
            recorder_add(STEP_ASIDE, repro_step_arg(real->pdata[i], 0)->text);
    recorder_add_build((const char *const *)build.units, &build.options);
    recorder_made(&module);
    recorder_add(STEP_KERNEL, &module, name);
    recorder_made(&kernel);
    bool ok = add_launch(detail, &kernel);
    recorder_stop();
    g_strfreev(build.units);
    g_autoptr(GPtrArray) steps = ok ? repro_steps_read(recording, recording->length) : NULL;
    return steps && repro_step_is_check(steps->pdata[steps->len - 1]) ? g_steal_pointer(&steps)
                                                                      : NULL;
}
