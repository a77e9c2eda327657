#include "suites/regress/argument_sizes.h"

/* Makes each parameter the member of a struct. Going through macros expands any in the list. */
static void append_structs(GString *source, const CaseFile *file)
{
    g_autofree char *list = g_strdelimit(g_strdup(file->parameter_list), "\r\n", ' ');
    g_string_append_printf(source, "\n#define gc_list %s\n#define gc_split(", list);
    for (guint i = 0; i < file->arg_count; i++)
        g_string_append_printf(source, "%sgc_p%u", i ? ", " : "", i);
    g_string_append_c(source, ')');
    for (guint i = 0; i < file->arg_count; i++)
        if (!file->args[i].is_buffer)
            g_string_append_printf(source, " struct gc_s%u { gc_p%u; };", i, i);
    g_string_append(source, "\n#define gc_expand(gc_x) gc_split(gc_x)\ngc_expand(gc_list)\n");
}

/* Whether the program builds with this assertion after the kernel. */
static bool holds(const CaseFile *file, Device *device, const char *condition)
{
    g_autoptr(GString) source = g_string_new(file->units[file->kernel_unit]);
    append_structs(source, file);
    g_string_append_printf(source, "typedef char gc_assertion[%s ? 1 : -1];\n", condition);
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

/* A build may fail for other reasons, so only one that succeeds proves a difference. */
bool case_file_check_sizes(const CaseFile *file, Device *device, Problem **problem)
{
    if (file->language != LANGUAGE_OPENCL || !file->parameter_list)
        return true;
    g_autoptr(GString) all_fit = g_string_new(NULL);
    for (guint i = 0; i < file->arg_count; i++)
        if (!file->args[i].is_buffer)
            g_string_append_printf(all_fit, "%ssizeof(struct gc_s%u) == %zu",
                                   all_fit->len ? " && " : "", i, element_size(file->args[i].type));
    if (!all_fit->len || holds(file, device, all_fit->str))
        return true;
    for (guint i = 0; i < file->arg_count; i++) {
        size_t size = element_size(file->args[i].type);
        g_autofree char *differs = g_strdup_printf("sizeof(struct gc_s%u) != %zu", i, size);
        if (!file->args[i].is_buffer && holds(file, device, differs))
            return problem_ours(problem,
                                "args[%u] is a scalar of %zu bytes, but that parameter of the "
                                "kernel '%s' has another size",
                                i, size, file->kernel);
    }
    return true;
}
