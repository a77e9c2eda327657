/* A compiler with several faults at once. FAULT_PAIRS is FROM@TO@FROM@TO and so on, and every FROM
 * in a program's source becomes its TO. */
#include "tests/support/layer.h"

#include <glib.h>

static cl_program create_program(cl_context context, G_GNUC_UNUSED cl_uint count,
                                 const char **strings, G_GNUC_UNUSED const size_t *lengths,
                                 cl_int *code)
{
    g_autoptr(GString) source = g_string_new(strings[0]);
    g_auto(GStrv) texts = g_strsplit(g_getenv("FAULT_PAIRS"), "@", -1);
    for (char **pair = texts; pair[0] && pair[1]; pair += 2)
        g_string_replace(source, pair[0], pair[1], 0);
    return next.clCreateProgramWithSource(context, 1, (const char **)&source->str, NULL, code);
}

void layer_install(cl_icd_dispatch *dispatch)
{
    dispatch->clCreateProgramWithSource = create_program;
}
