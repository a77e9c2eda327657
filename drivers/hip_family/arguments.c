/* Neither API can say what a kernel takes, and both read as many arguments as it has. So the
 * compiler is asked, with an assertion after the source. */
#include "drivers/hip_family/family.h"

#include <string.h>

/* The message is in two pieces, so that a log that only quotes the line does not hold it. The last
 * line spares the compiler the rest of its work. The prefix keeps the source's macros out. */
static const char probe[] =
    "%s\n"
    "template <unsigned...> struct gc_sizes;\n"
    "template <class, class> struct gc_same { enum { gc_yes = 0 }; };\n"
    "template <class gc_t> struct gc_same<gc_t, gc_t> { enum { gc_yes = 1 }; };\n"
    "template <class> struct gc_of;\n"
    "template <class... gc_p> struct gc_of<void(gc_p...)> {\n"
    "    typedef gc_sizes<sizeof(gc_p)...> gc_type;\n};\n"
    "#ifdef __cpp_noexcept_function_type\n"
    "template <class... gc_p> struct gc_of<void(gc_p...) noexcept> : gc_of<void(gc_p...)> {};\n"
    "#endif\n"
    "static_assert(gc_same<gc_of<decltype(%s)>::gc_type, gc_sizes<%s>>::gc_yes,\n"
    "              \"other-\" \"parameters\");\n"
    "static_assert(false, \"the end\");\n";

bool hip_check_arguments(Kernel *kernel, const char *const *units, const BuildOptions *options,
                         const Launch *launch, Problem **problem)
{
    g_autoptr(GString) sizes = g_string_new(NULL);
    for (size_t i = 0; i < launch->arg_count; i++)
        if (!launch->args[i].local)
            g_string_append_printf(sizes, "%s%zu", sizes->len ? ", " : "",
                                   launch->args[i].buffer ? sizeof(void *) : launch->args[i].size);
    /* Any other error, as in a unit without the kernel, says nothing about the arguments. */
    for (size_t i = 0; units[i]; i++) {
        g_autofree char *name = hip_name_in_source(units[i], kernel->name);
        g_autofree char *unit = g_strdup_printf(probe, units[i], name, sizes->str);
        g_autoptr(Problem) refusal = NULL;
        Module *module =
            hip_build(kernel->module->device, (const char *[]){unit, NULL}, options, &refusal);
        g_clear_pointer(&module, hip_release_module);
        if (refusal && refusal->log && strstr(refusal->log, "other-parameters"))
            return problem_ours(
                problem,
                "the kernel '%s' does not take the %zu argument(s) that args lists, of %s bytes",
                kernel->name, launch->arg_count, sizes->str);
    }
    return true;
}
