#include "suites/api/transcript.h"

#include "suites/api/test_private.h"

#include <string.h>

/* The journal does not keep a device's limits, so a rehearsal takes ones that all devices meet. */
enum { GROUP_SIZE = 256, BUFFER_SIZE = 128 << 20 };

typedef struct {
    Transcript transcript;
    Device device;
    Queue queue;
    const Case *subject;
    const char *last_kernel;
    Test *test; /* while it runs */
    size_t bytes;
    bool has_read, astray;
} Recorder;

/* What the recording driver hands out. */
typedef struct {
    union {
        Module module;
        Kernel kernel;
        Buffer buffer;
    };
    const Step *step;
    bool was_read;
} Handle;

static Recorder *recorder_of(Device *device)
{
    return G_STRUCT_MEMBER_P(device, -G_STRUCT_OFFSET(Recorder, device));
}

static const Step *step_of(const void *handle)
{
    return handle ? ((const Handle *)handle)->step : NULL;
}

static void *handle_new(Handle handle)
{
    return g_memdup2(&handle, sizeof handle);
}

static void step_arg_clear(void *pointer)
{
    g_bytes_unref(((StepArg *)pointer)->value);
}

static void step_free(void *pointer)
{
    Step *step = pointer;
    g_free(step->part);
    g_strfreev(step->units);
    g_free(step->name);
    g_bytes_unref(step->data);
    g_bytes_unref(step->high);
    g_array_unref(step->args);
    g_free(step->text);
    g_free(step);
}

Step *transcript_add(Transcript *transcript, StepKind kind, const Step *subject)
{
    Step *step = g_new(Step, 1);
    *step = (Step){kind, .subject = subject, .args = g_array_new(FALSE, FALSE, sizeof(StepArg))};
    g_array_set_clear_func(step->args, step_arg_clear);
    g_ptr_array_add(transcript->steps, step);
    return step;
}

/* A case asks for a refusal after the calls that may give one, back to their build. */
static void mark_refusable(Recorder *recorder)
{
    const GPtrArray *steps = recorder->transcript.steps;
    for (guint i = steps->len; recorder->test->asked_for_refusal && i-- > 0;) {
        Step *step = steps->pdata[i];
        step->refusable = true;
        if (step->kind == STEP_BUILD)
            break;
    }
    recorder->test->asked_for_refusal = false;
}

static Step *record(Device *device, StepKind kind, const void *subject)
{
    Recorder *recorder = recorder_of(device);
    mark_refusable(recorder);
    Step *step = transcript_add(&recorder->transcript, kind, step_of(subject));
    step->part = g_strdup(recorder->test->part);
    return step;
}

static Module *record_build(Device *device, const char *const *units, const BuildOptions *options,
                            Problem **problem)
{
    Recorder *recorder = recorder_of(device);
    /* A case that builds again after reading poison is looking for a fault that is not there. */
    recorder->astray = recorder->has_read && !recorder->test->part;
    if (recorder->astray) {
        problem_unsupported(problem, "the rehearsal is over");
        return NULL;
    }
    Step *step = record(device, STEP_BUILD, NULL);
    step->units = g_strdupv((char **)units);
    step->options = *options;
    step->options.flags = g_intern_string(options->flags);
    return handle_new((Handle){.module = {device, ""}, .step = step});
}

static Kernel *record_kernel(Module *module, const char *name, Problem **problem)
{
    Step *step = record(module->device, STEP_KERNEL, module);
    step->name = g_strdup(name);
    if (g_strcmp0(name, recorder_of(module->device)->last_kernel) == 0)
        problem_unsupported(problem, "the wanted kernel is reached");
    return handle_new((Handle){.kernel = {module, step->name}, .step = step});
}

static Buffer *record_variable(Module *module, const char *name, G_GNUC_UNUSED Problem **problem)
{
    Step *step = record(module->device, STEP_VARIABLE, module);
    step->name = g_strdup(name);
    return handle_new((Handle){.buffer = {module->device, BUFFER_SIZE}, .step = step});
}

static Buffer *record_allocate(Device *device, size_t size, G_GNUC_UNUSED Problem **problem)
{
    Step *step = record(device, STEP_ALLOCATE, NULL);
    step->size = size;
    return handle_new((Handle){.buffer = {device, size}, .step = step});
}

static bool has_room(Device *device, size_t size, Problem **problem)
{
    Recorder *recorder = recorder_of(device);
    recorder->bytes += size;
    return (recorder->bytes <= TRANSCRIPT_MAX_BYTES &&
            recorder->transcript.steps->len < TRANSCRIPT_MAX_STEPS) ||
           problem_unsupported(problem, "it takes more than %d calls or %d MiB of data",
                               TRANSCRIPT_MAX_STEPS, TRANSCRIPT_MAX_BYTES >> 20);
}

static bool record_write(G_GNUC_UNUSED Queue *queue, Buffer *buffer, size_t offset,
                         const void *data, size_t size, Problem **problem)
{
    if (!has_room(buffer->device, size, problem))
        return false;
    Step *step = record(buffer->device, STEP_WRITE, buffer);
    step->offset = offset;
    step->size = size;
    step->data = g_bytes_new(data, size);
    return true;
}

static bool record_wait(Queue *queue, Problem **problem)
{
    return has_room(queue->device, 0, problem) && record(queue->device, STEP_WAIT, NULL);
}

static bool record_read(Queue *queue, Buffer *buffer, G_GNUC_UNUSED size_t offset, void *data,
                        size_t size, Problem **problem)
{
    memset(data, POISON_BYTE, size);
    ((Handle *)buffer)->was_read = true;
    recorder_of(buffer->device)->has_read = true;
    return record_wait(queue, problem);
}

static bool record_launch(G_GNUC_UNUSED Queue *queue, Kernel *kernel, const Launch *launch,
                          Problem **problem)
{
    if (!has_room(kernel->module->device, 0, problem))
        return false;
    Step *step = record(kernel->module->device, STEP_LAUNCH, kernel);
    memcpy(step->global, launch->global, sizeof step->global);
    memcpy(step->local, launch->local, sizeof step->local);
    for (size_t i = 0; i < launch->arg_count; i++) {
        const Arg *arg = &launch->args[i];
        StepArg copy = {step_of(arg->buffer),
                        arg->buffer ? NULL : g_bytes_new(arg->value, arg->size)};
        g_array_append_val(step->args, copy);
    }
    return true;
}

void transcript_note_check(Transcript *transcript, const Buffer *buffer, size_t offset,
                           ScalarType type, const void *low, const void *high, size_t size)
{
    /* The case may have chosen what to expect by what it read, which here was not real. */
    if (((const Handle *)buffer)->was_read)
        return;
    ((Recorder *)transcript)->bytes += size;
    Step *step = record(buffer->device, STEP_CHECK, buffer);
    step->type = type;
    step->offset = offset;
    step->size = size;
    step->data = g_bytes_new(low, size);
    step->high = g_bytes_new(high, size);
}

void transcript_note_printed(Transcript *transcript, const char *text)
{
    Step *launch = transcript->steps->pdata[transcript->steps->len - 1];
    launch->text = g_strdup(text);
}

static void rehearse(Test *t)
{
    Recorder *recorder = recorder_of(t->session->device);
    recorder->test = t;
    t->transcript = &recorder->transcript;
    t->self = recorder->subject;
    recorder->subject->run(t);
    mark_refusable(recorder);
    t->device_busy = false;
    test_checked(t);
}

Transcript *transcript_rehearse(const Case *self, Backend backend, const TargetInfo *target,
                                const Settings *settings, const char *last_kernel)
{
    const Driver driver = {.backend = backend,
                           .language = driver_for(backend)->language,
                           .build = record_build,
                           .release_module = (void (*)(Module *))g_free,
                           .kernel = record_kernel,
                           .release_kernel = (void (*)(Kernel *))g_free,
                           .global = driver_for(backend)->global ? record_variable : NULL,
                           .allocate = record_allocate,
                           .release_buffer = (void (*)(Buffer *))g_free,
                           .write = record_write,
                           .read = record_read,
                           .launch = record_launch,
                           .finish = record_wait,
                           .graph = driver_for(backend)->graph};
    const RuntimeConfig config = {.library = "", .arch = facts_get(target->facts, "arch")};
    Runtime runtime = {&driver, &config, .facts = target->facts};
    Recorder *recorder = g_new(Recorder, 1);
    *recorder =
        (Recorder){.transcript = {g_ptr_array_new_with_free_func(step_free)},
                   .device = {&driver, &runtime, target->depth, target->facts, target->capabilities,
                              .max_group_size = GROUP_SIZE, .max_buffer_size = BUFFER_SIZE},
                   .subject = self,
                   .last_kernel = last_kernel};
    recorder->queue.device = &recorder->device;
    recorder->device.queue = &recorder->queue;
    Pulse pulse = {0};
    Session session = {&recorder->device, settings, &pulse, g_get_num_processors()};
    Case rehearsal = *self;
    rehearsal.run = rehearse;
    g_autoptr(Result) result = session_run(&session, &rehearsal, NULL);
    if (!recorder->astray)
        recorder->transcript.cut_short =
            g_strdup(result->error ? result->error : result->skip_reason);
    return &recorder->transcript;
}

void transcript_free(Transcript *transcript)
{
    g_ptr_array_unref(transcript->steps);
    g_free(transcript->cut_short);
    g_free(transcript);
}
