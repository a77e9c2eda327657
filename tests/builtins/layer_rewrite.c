/* A runtime whose compiler differs from what it advertises: every FAULT_FROM in a program's source
 * becomes FAULT_TO, and FAULT_PREFIX goes before it. With FAULT=idle, launches do nothing. */
#include "tests/support/layer.h"

#include <glib.h>

static cl_program create_program(cl_context context, G_GNUC_UNUSED cl_uint count,
                                 const char **strings, G_GNUC_UNUSED const size_t *lengths,
                                 cl_int *code)
{
    g_autoptr(GString) source = g_string_new(strings[0]);
    if (g_getenv("FAULT_FROM"))
        g_string_replace(source, g_getenv("FAULT_FROM"), g_getenv("FAULT_TO"), 0);
    if (g_getenv("FAULT_PREFIX"))
        g_string_prepend(source, g_getenv("FAULT_PREFIX"));
    return next.clCreateProgramWithSource(context, 1, (const char **)&source->str, NULL, code);
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                     const size_t *offset, const size_t *global, const size_t *local,
                     cl_uint wait_count, const cl_event *waits, cl_event *event)
{
    if (fault_is("idle") && fault_hits(kernel))
        return CL_SUCCESS;
    return next.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, wait_count,
                                       waits, event);
}

void layer_install(cl_icd_dispatch *dispatch)
{
    dispatch->clCreateProgramWithSource = create_program;
    dispatch->clEnqueueNDRangeKernel = launch;
}
