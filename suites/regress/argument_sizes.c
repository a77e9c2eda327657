#include "suites/regress/argument_sizes.h"

#include <string.h>

/* Makes each parameter that of a function type gc_fN and, for a scalar, the member of a struct
 * gc_sN. Going through a macro expands any in the list, unless that has directives. */
static void append_types(GString *source, const CaseFile *file)
{
    g_string_append(source, "\n#define gc_split(");
    for (guint i = 0; i < file->arg_count; i++)
        g_string_append_printf(source, "%sgc_p%u", i ? ", " : "", i);
    g_string_append_c(source, ')');
    for (guint i = 0; i < file->arg_count; i++) {
        g_string_append_printf(source, " typedef void gc_f%u(gc_p%u);", i, i);
        if (!file->args[i].is_buffer)
            g_string_append_printf(source, " struct gc_s%u { gc_p%u; };", i, i);
    }
    g_string_append(source, "\n#define gc_is(f, t) __builtin_types_compatible_p(f, void(t))\n"
                            "typedef char gc_control[gc_is(void(int), int) ? 1 : -1];\n");
    g_autofree char *list = g_strdelimit(g_strdup(file->parameter_list), "\r\n", ' ');
    if (strchr(list, '#'))
        g_string_append_printf(source, "gc_split(\n%s\n)\n", file->parameter_list);
    else
        g_string_append_printf(source,
                               "#define gc_list %s\n#define gc_expand(gc_x) gc_split(gc_x)\n"
                               "gc_expand(gc_list)\n",
                               list);
}

/* Code that builds only if the parameter can take the argument. */
static void append_assertion(GString *source, const CaseFile *file, guint i, const Device *device)
{
    const CaseArg *arg = &file->args[i];
    bool is_float = scalar_is_float(arg->type);
    g_string_append_printf(source, "typedef char gc_assertion%u[1", i);
    if (!arg->is_buffer)
        g_string_append_printf(source, " && sizeof(struct gc_s%u) == %zu", i,
                               scalar_size(arg->type));
    ScalarType last = device_has(device, CAP_INT64) ? SCALAR_U64 : SCALAR_U32;
    for (ScalarType type = SCALAR_I8; (arg->is_buffer || is_float) && type <= last; type++)
        g_string_append_printf(source, " && !gc_is(gc_f%u, %s)", i, scalar_types[type].opencl);
    if (arg->is_buffer || !is_float)
        g_string_append_printf(source, " && !gc_is(gc_f%u, float)", i);
    if ((arg->is_buffer || !is_float) && device_has(device, CAP_FP64))
        g_string_append_printf(source, " && !gc_is(gc_f%u, double)", i);
    g_string_append(source, " ? 1 : -1];\n");
    /* Of all types of that size, only a pointer cannot start from a float. */
    if (!arg->is_buffer)
        g_string_append_printf(source, "void gc_start%u(void) { struct gc_s%u s = {1.0f}; }\n", i,
                               i);
}

/* Whether the program builds with the assertions of these arguments after the kernel. */
static bool fit(const CaseFile *file, Device *device, guint first, guint count)
{
    g_autoptr(GString) source = g_string_new(file->units[file->kernel_unit]);
    g_string_append(source, "\n#pragma clang diagnostic ignored \"-Weverything\"");
    append_types(source, file);
    for (guint i = first; i < first + count; i++)
        append_assertion(source, file, i, device);
    g_autofree char **units =
        g_memdup2(file->units, (g_strv_length(file->units) + 1) * sizeof *units);
    units[file->kernel_unit] = source->str;
    g_autoptr(Problem) refusal = NULL;
    Module *module =
        device->driver->build(device, (const char *const *)units,
                              &(BuildOptions){file->route, .flags = file->options}, &refusal);
    bool built = module != NULL;
    g_clear_pointer(&module, device->driver->release_module);
    return built;
}

/* A build may fail for other reasons, so an assertion counts only if the rest builds. */
bool case_file_check_sizes(const CaseFile *file, Device *device, Problem **problem)
{
    if (file->language != LANGUAGE_OPENCL || !file->parameter_list ||
        fit(file, device, 0, file->arg_count) || !fit(file, device, 0, 0))
        return true;
    for (guint i = 0; i < file->arg_count; i++)
        if (!fit(file, device, i, 1))
            return problem_ours(
                problem,
                "args[%u] is a %s of type %s, but that parameter of the kernel '%s' "
                "has another size or kind",
                i, file->args[i].is_buffer ? "buffer" : "scalar", scalar_names[file->args[i].type],
                file->kernel);
    return true;
}
