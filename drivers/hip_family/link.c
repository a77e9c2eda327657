/* Linking units at run time, with hiprtcLink* or cuLink*. */
#include "drivers/hip_family/family.h"

enum { LOG_ROOM = 1 << 16 };

#define LINKER_CALL(device, problem, member, ...)                                                  \
    ((device)->api->member.call ? (device)->runtime->dialect->check_link(                          \
                                      (device)->runtime, (device)->api->member.call(__VA_ARGS__),  \
                                      (device)->api->member.name, problem)                         \
                                : hip_missing((device)->api->member.name, problem))

static bool add_input(const HipDevice *device, void *state, int kind, GBytes *input,
                      const char *name, Problem **problem)
{
    size_t size;
    void *data = (void *)g_bytes_get_data(input, &size);
    return LINKER_CALL(device, problem, link_add, state, kind, data, size, name, 0, NULL, NULL);
}

/* The archive, which may be NULL, comes last: a linker takes from it what is undefined by then. */
static GBytes *link_inputs(const HipDevice *device, const GPtrArray *inputs, GBytes *archive,
                           GString *log, Problem **problem)
{
    const HipDialect *dialect = device->runtime->dialect;
    g_autofree char *errors = g_malloc0(LOG_ROOM + 1);
    int options[] = {ABI_JIT_ERROR_LOG, ABI_JIT_ERROR_LOG_SIZE};
    void *values[] = {errors, GUINT_TO_POINTER(LOG_ROOM)};
    unsigned option_count = dialect->linker_keeps_log ? G_N_ELEMENTS(options) : 0;
    void *state = NULL;
    if (!LINKER_CALL(device, problem, link_create, option_count, options, values, &state))
        return NULL;
    g_autoptr(GStringChunk) names = g_string_chunk_new(64);
    bool ok = true;
    for (guint i = 0; ok && i < inputs->len; i++) {
        g_autofree char *name = g_strdup_printf("unit%u", i);
        ok = add_input(device, state, dialect->linkable_input, inputs->pdata[i],
                       g_string_chunk_insert(names, name), problem);
    }
    if (ok && archive)
        ok = add_input(device, state, dialect->archive_input, archive, "libunits.a", problem);
    void *image = NULL;
    size_t size = 0;
    ok = ok && LINKER_CALL(device, problem, link_complete, state, &image, &size);
    GBytes *code = ok ? g_bytes_new(image, size) : NULL;
    g_string_append(log, errors);
    if (device->api->link_destroy.call)
        device->api->link_destroy.call(state);
    return code;
}

GBytes *hip_link(const HipDevice *device, const char *const *units, const BuildOptions *options,
                 GString *log, Problem **problem)
{
    if (!device_has(&device->base, CAP_LINK)) {
        problem_unsupported(problem, "%s %s", device->api->link_create.name,
                            device->ordinal < 0 ? "needs a device" : "is not in this runtime");
        return NULL;
    }
    guint archived = options->route == ROUTE_LIBRARY ? g_strv_length((char **)units) - 1 : 0;
    g_autoptr(GBytes) archive = NULL;
    if (archived) {
        g_autofree const char **members = g_memdup2(units, (archived + 1) * sizeof *units);
        members[archived] = NULL;
        if (!(archive = hip_build_archive(device, members, options, log, problem)))
            return NULL;
    }
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (size_t i = archived; units[i]; i++) {
        GBytes *input = hip_compile(device, units[i], options, true, log, problem);
        if (!input)
            return NULL;
        g_ptr_array_add(inputs, input);
    }
    return link_inputs(device, inputs, archive, log, problem);
}
