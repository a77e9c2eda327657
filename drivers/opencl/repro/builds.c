#include "drivers/opencl/opencl.h"
#include "drivers/spirv/repro.h"
#include "drivers/spirv/spirv.h"

static void begin(ReproProgram *program)
{
    g_ptr_array_add(program->templates, "drivers/opencl/repro/programs.c.in");
    g_ptr_array_add(program->templates, "drivers/opencl/repro/work.c.in");
    g_ptr_array_add(program->templates, "drivers/opencl/repro/graphs.c.in");
    g_string_append(program->libraries, " -lOpenCL");
}

static bool write_build(ReproProgram *program, const ReproBuild *build, GError **error)
{
    const char *module = build->module;
    Route route = build->options.route;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_auto(GStrv) units = repro_units(build);
    if (route == ROUTE_SPIRV && !spirv_repro_add_modules(program, build, names, error))
        return false;
    for (size_t i = 0; route != ROUTE_SPIRV && units[i]; i++)
        g_ptr_array_add(
            names, (char *)repro_add_file(program, "kernel", "cl", units[i], strlen(units[i])));
    g_autofree char *given = route == ROUTE_SPIRV
                                 ? spirv_runtime_flags(build->options.flags, "-cl-")
                                 : g_strdup(build->options.flags);
    const char *options = spirv_repro_options(given, &build->options, "-cl-");
    const char *reader = route == ROUTE_SPIRV ? "from_spirv" : "from_source";
    guint count = names->len;
    if (count == 1 && route != ROUTE_LINK && route != ROUTE_LIBRARY) {
        repro_line(program, "%s = built(%s(\"%s\"), %s);", module, reader, (char *)names->pdata[0],
                   options);
        if (route == ROUTE_BINARY)
            repro_line(program, "%s = built(from_binary_of(%s), %s);", module, module, options);
        return true;
    }
    repro_line(program, "cl_program %s_units[%u];", module, count);
    for (guint i = 0; i < count; i++)
        repro_line(program, "%s_units[%u] = compiled(%s(\"%s\"), %s);", module, i, reader,
                   (char *)names->pdata[i], options);
    if (route == ROUTE_LIBRARY && count > 1) {
        repro_line(program, "%s = linked(\"-create-library\", %u, %s_units);", module, count - 1,
                   module);
        repro_line(program, "%s = linked(\"\", 2, (cl_program[]){%s_units[%u], %s});", module,
                   module, count - 1, module);
    } else {
        repro_line(program, "%s = linked(\"\", %u, %s_units);", module, count, module);
    }
    return true;
}

const ReproDriver opencl_repro = {.loads_without_device = true, begin, write_build};
