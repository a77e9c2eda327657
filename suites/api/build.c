/* Sources, modules and kernels, and programs that cases share. */
#include "suites/api/test_private.h"

#include "harness/core/resource.h"

const char *prelude_text(Language language)
{
    return resource_text(language == LANGUAGE_HIP ? "suites/api/kernels/prelude.hip"
                                                  : "suites/api/kernels/prelude.cl");
}

const char *test_source(Test *t, const char *name)
{
    g_autofree char *suite = g_path_get_dirname(name);
    g_autofree char *file = g_path_get_basename(name);
    const char *text = NULL;
    if (test_device(t)->driver->language == LANGUAGE_HIP)
        text = resource_text(test_format(t, "suites/%s/kernels/%s.hip", suite, file));
    if (!text)
        text = resource_text(test_format(t, "suites/%s/kernels/%s.cl", suite, file));
    if (!text)
        test_error(t, "no kernel file %s is embedded", name);
    return text ? text : "";
}

Module *test_build_units(Test *t, const char *const *units, const BuildOptions *options)
{
    static const BuildOptions defaults;
    if (!test_enter(t, "building"))
        return NULL;
    Device *device = t->session->device;
    Problem *problem = NULL;
    Module *module = device->driver->build(device, units, options ? options : &defaults, &problem);
    test_leave(t, problem);
    return test_own(t, module, (GDestroyNotify)device->driver->release_module);
}

Module *test_build_source(Test *t, const char *source, const BuildOptions *options)
{
    g_autofree char *unit =
        g_strconcat(prelude_text(test_device(t)->driver->language), source, NULL);
    return test_build_units(t, (const char *[]){unit, NULL}, options);
}

Module *test_build(Test *t, const char *name)
{
    return test_build_source(t, test_source(t, name), NULL);
}

static char *joined_source(const Device *device, const Case *const *cases, guint count)
{
    const Sharing *sharing = cases[0]->sharing;
    GString *source = g_string_new(prelude_text(device->driver->language));
    g_autofree char *header = sharing->header ? sharing->header(device) : g_strdup("");
    g_string_append(source, header);
    for (guint i = 0; i < count; i++) {
        g_autofree char *kernels = sharing->source(cases[i], device);
        g_string_append(source, kernels);
    }
    return g_string_free(source, FALSE);
}

/* A failure here is nobody's finding: it only says that the program must be split. */
static bool try_shared_build(Test *t, GPtrArray *cases)
{
    Session *session = t->session;
    const Driver *driver = session->device->driver;
    g_autofree char *source =
        joined_source(session->device, (const Case **)cases->pdata, cases->len);
    g_autoptr(Problem) problem = NULL;
    session->pulse->shared_build = true;
    test_enter(t, "building a shared program");
    g_clear_pointer(&session->shared_module, driver->release_module);
    session->shared_module = driver->build(session->device, (const char *[]){source, NULL},
                                           &t->self->sharing->options, &problem);
    test_leave(t, NULL);
    session->pulse->shared_build = false;
    session->discard_output();
    test_progress(t);
    g_clear_pointer(&session->shared_cases, g_ptr_array_unref);
    if (session->shared_module)
        session->shared_cases = g_ptr_array_ref(cases);
    return session->shared_module != NULL;
}

static bool build_with_neighbours(Test *t)
{
    Session *session = t->session;
    if (session->shared_cases && g_ptr_array_find(session->shared_cases, t->self, NULL))
        return true;
    g_autoptr(GPtrArray) cases = g_ptr_array_new();
    g_ptr_array_add(cases, (Case *)t->self);
    for (guint i = 0; i < t->neighbours->len && cases->len != session->share_limit; i++) {
        const Case *neighbour = t->neighbours->pdata[i];
        if (neighbour->sharing == t->self->sharing &&
            device_has(session->device, neighbour->requires))
            g_ptr_array_add(cases, (Case *)neighbour);
    }
    while (cases->len > 1) {
        if (try_shared_build(t, cases))
            return true;
        session->share_limit = cases->len / 2;
        g_ptr_array_set_size(cases, (gint)session->share_limit);
    }
    return false;
}

Module *test_build_shared(Test *t)
{
    Session *session = t->session;
    if (!test_running(t))
        return NULL;
    t->shared_a_program = t->neighbours && build_with_neighbours(t);
    Module *module = session->shared_module;
    if (!t->shared_a_program) {
        g_autofree char *source = joined_source(session->device, &t->self, 1);
        module = test_build_units(t, (const char *[]){source, NULL}, &t->self->sharing->options);
    }
    /* Failures come in runs, so programs grow again only as builds succeed. */
    if (module)
        session->share_limit = session->share_limit < 64 ? session->share_limit * 2 : 0;
    return module;
}

Kernel *test_kernel(Test *t, Module *module, const char *name)
{
    g_autofree char *step = g_strconcat("creating the kernel ", name, NULL);
    if (!test_enter(t, step))
        return NULL;
    const Driver *driver = test_device(t)->driver;
    Problem *problem = NULL;
    Kernel *kernel = driver->kernel(module, name, &problem);
    test_leave(t, problem);
    return test_own(t, kernel, (GDestroyNotify)driver->release_kernel);
}

Buffer *test_global(Test *t, Module *module, const char *name)
{
    const Driver *driver = test_device(t)->driver;
    if (!driver->global)
        test_skip(t, "this API gives the host no access to a module's variables");
    if (!test_enter(t, "looking up a variable"))
        return NULL;
    Problem *problem = NULL;
    Buffer *buffer = driver->global(module, name, &problem);
    test_leave(t, problem);
    return test_own(t, buffer, (GDestroyNotify)driver->release_buffer);
}
