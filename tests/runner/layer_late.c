/* A runtime that crashes when it releases the kernel in FAULT_KERNEL. Before that, every FAULT_FROM
 * in a program's source becomes FAULT_TO. */
#include "tests/support/layer.h"

#include <glib.h>
#include <signal.h>

static cl_program create_program(cl_context context, G_GNUC_UNUSED cl_uint count,
                                 const char **strings, G_GNUC_UNUSED const size_t *lengths,
                                 cl_int *code)
{
    g_autoptr(GString) source = g_string_new(strings[0]);
    if (g_getenv("FAULT_FROM"))
        g_string_replace(source, g_getenv("FAULT_FROM"), g_getenv("FAULT_TO"), 0);
    return next.clCreateProgramWithSource(context, 1, (const char **)&source->str, NULL, code);
}

static cl_int release_kernel(cl_kernel kernel)
{
    if (fault_hits(kernel)) {
        signal(SIGSEGV, SIG_DFL);
        raise(SIGSEGV);
    }
    return next.clReleaseKernel(kernel);
}

void layer_install(cl_icd_dispatch *dispatch)
{
    dispatch->clCreateProgramWithSource = create_program;
    dispatch->clReleaseKernel = release_kernel;
}
