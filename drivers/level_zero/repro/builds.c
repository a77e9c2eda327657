#include "drivers/level_zero/level_zero.h"
#include "drivers/spirv/repro.h"
#include "drivers/spirv/spirv.h"

static void begin(ReproProgram *program)
{
    g_ptr_array_add(program->templates, "drivers/level_zero/repro/programs.c.in");
    g_ptr_array_add(program->templates, "drivers/level_zero/repro/work.c.in");
    g_ptr_array_add(program->templates, "drivers/level_zero/repro/graphs.c.in");
    g_string_append(program->libraries, " -lze_loader");
}

static void write_module(ReproProgram *program, const char *module, const char *options,
                         const GPtrArray *names, guint first, guint count)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = first; i < first + count; i++)
        g_string_append_printf(list, "%s\"%s\"", i > first ? ", " : "", (char *)names->pdata[i]);
    repro_line(program, "add_spirv(&%s, %s, %u, (const char *[]){%s});", module, options, count,
               list->str);
}

static bool write_build(ReproProgram *program, const ReproBuild *build, GError **error)
{
    const char *module = build->module;
    enum { MAX_UNITS = 64 };
    Route route = build->options.route;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    if (!spirv_repro_add_modules(program, build, names, error))
        return false;
    if (names->len > MAX_UNITS)
        return error_set(error, "a Level Zero reproducer takes at most %d units", MAX_UNITS);
    bool dynamic = route == ROUTE_LIBRARY || route == ROUTE_DYNAMIC_LINK;
    g_autofree char *own = spirv_runtime_flags(build->options.flags, "-ze-");
    g_autofree char *given =
        g_strconcat("-ze-take-global-address", own, dynamic ? " -library-compilation" : "", NULL);
    const char *options = spirv_repro_options(given, &build->options, "-ze-");
    guint last = names->len - 1, per_library = route == ROUTE_LIBRARY ? last : 1;
    for (guint i = 0; dynamic && i < last; i += per_library)
        write_module(program, module, options, names, i, per_library);
    write_module(program, module, options, names, dynamic ? last : 0, dynamic ? 1 : names->len);
    if (dynamic)
        repro_line(program, "link_dynamically(&%s);", module);
    if (route == ROUTE_BINARY)
        repro_line(program, "reload_from_binary(&%s, %s);", module, options);
    return true;
}

const ReproDriver level_zero_repro = {.loads_without_device = true, begin, write_build};
