/* Plants faults in building and linking. */
#include "tests/support/layer.h"

#include <glib.h>
#include <string.h>

/* These faults act as a compiler would that misreads the source. */
static const struct {
    const char *fault, *original, *replacement;
} misreadings[] = {
    {"accepts-missing", "FUNCTION u32 never_defined(u32 x);",
     "u32 never_defined(u32 x) { return x; }"},
    {"miscompiles", "    out[6 * i + 1] = small.value;",
     "out[6 * i + 1] = change_small(small).value;"},
    {"miscompiles", "    BARRIER();\n    return tile", "return tile"},
    {"miscompiles", "CALL(stage23, u16, x)", "CALL(stage23, u32, x)"},
    {"mixes-duplicates", "FUNCTION u32 defined_twice(u32 x) { return MIX(x, 7); }", ""},
    {"mixes-duplicates", "{ return MIX(x, 3); }", "{ return x & 1 ? MIX(x, 3) : MIX(x, 7); }"},
    {"takes-second", "FUNCTION u32 defined_twice(u32 x) { return MIX(x, 3); }", ""},
};

static bool building_canary;

static cl_program create_program(cl_context context, G_GNUC_UNUSED cl_uint count,
                                 const char **strings, G_GNUC_UNUSED const size_t *lengths,
                                 cl_int *code)
{
    g_autoptr(GString) source = g_string_new(strings[0]);
    building_canary = !strstr(source->str, "APART");
    for (size_t i = 0; i < G_N_ELEMENTS(misreadings); i++)
        if (fault_is(misreadings[i].fault))
            g_string_replace(source, misreadings[i].original, misreadings[i].replacement, 0);
    return next.clCreateProgramWithSource(context, 1, (const char **)&source->str, NULL, code);
}

static cl_int build_program(cl_program program, cl_uint count, const cl_device_id *devices,
                            const char *flags, void (*notify)(cl_program, void *), void *data)
{
    cl_int code = next.clBuildProgram(program, count, devices, flags, notify, data);
    if (code != CL_SUCCESS && fault_is("refuses-late"))
        return CL_SUCCESS;
    return code != CL_SUCCESS && fault_is("wrong-code") ? CL_OUT_OF_RESOURCES : code;
}

static cl_int get_build_info(cl_program program, cl_device_id device, cl_program_build_info name,
                             size_t size, void *value, size_t *size_ret)
{
    const char *log = fault_is("only-warns") ? "warning: undefined symbol ldexpf"
                      : fault_is("empty-log") || fault_is("refuses-late") ? ""
                                                                          : NULL;
    if (name != CL_PROGRAM_BUILD_LOG || !log || building_canary)
        return next.clGetProgramBuildInfo(program, device, name, size, value, size_ret);
    if (value)
        g_strlcpy(value, log, size);
    if (size_ret)
        *size_ret = strlen(log) + 1;
    return CL_SUCCESS;
}

static cl_program load_binary(G_GNUC_UNUSED cl_context context, G_GNUC_UNUSED cl_uint count,
                              G_GNUC_UNUSED const cl_device_id *devices,
                              G_GNUC_UNUSED const size_t *sizes,
                              G_GNUC_UNUSED const unsigned char **binaries,
                              G_GNUC_UNUSED cl_int *status, cl_int *code)
{
    *code = CL_INVALID_BINARY;
    return NULL;
}

static cl_program link_program(cl_context context, cl_uint device_count,
                               const cl_device_id *devices, const char *flags, cl_uint count,
                               const cl_program *inputs, void (*notify)(cl_program, void *),
                               void *data, cl_int *code)
{
    bool drops = strstr(flags, "-create-library");
    return next.clLinkProgram(context, device_count, devices, flags, count - drops, inputs, notify,
                              data, code);
}

void layer_install(cl_icd_dispatch *dispatch)
{
    dispatch->clCreateProgramWithSource = create_program;
    dispatch->clBuildProgram = build_program;
    dispatch->clGetProgramBuildInfo = get_build_info;
    if (fault_is("breaks-routes")) {
        dispatch->clCreateProgramWithBinary = load_binary;
        dispatch->clLinkProgram = link_program;
    }
}
