#include "suites/kit/case.h"

typedef struct {
    void *pointer;
    GDestroyNotify destroy;
} Kept;

struct Catalog {
    Backend backend;
    const Settings *settings;
    GPtrArray *cases;
    GHashTable *by_name;
    GArray *kept;
};

static void release_kept(void *element)
{
    const Kept *kept = element;
    kept->destroy(kept->pointer);
}

Catalog *catalog_new(Backend backend, const Settings *settings)
{
    Catalog *catalog = g_new(Catalog, 1);
    *catalog = (Catalog){backend, settings, g_ptr_array_new_with_free_func(g_free),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         g_array_new(FALSE, FALSE, sizeof(Kept))};
    g_array_set_clear_func(catalog->kept, release_kept);
    return catalog;
}

void catalog_free(Catalog *catalog)
{
    g_ptr_array_unref(catalog->cases);
    g_hash_table_unref(catalog->by_name);
    g_array_unref(catalog->kept);
    g_free(catalog);
}

Backend catalog_backend(const Catalog *catalog)
{
    return catalog->backend;
}

Language catalog_language(const Catalog *catalog)
{
    bool hip = catalog->backend == BACKEND_HIP || catalog->backend == BACKEND_CUDA;
    return hip ? LANGUAGE_HIP : LANGUAGE_OPENCL;
}

const Settings *catalog_settings(const Catalog *catalog)
{
    return catalog->settings;
}

void catalog_add(Catalog *catalog, const Case *model, const char *name_format, ...)
{
    va_list args;
    va_start(args, name_format);
    char *name = g_strdup_vprintf(name_format, args);
    va_end(args);
    if (catalog_find(catalog, name))
        g_error("two cases are named %s", name);
    if (!requirements_are_valid(model->requires))
        g_error("%s requires '%s', which no device can have", name, model->requires);
    Case *copy = g_memdup2(model, sizeof *model);
    copy->name = name;
    g_ptr_array_add(catalog->cases, copy);
    g_hash_table_insert(catalog->by_name, name, copy);
}

void catalog_add_all(Catalog *catalog, const Case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++)
        catalog_add(catalog, &cases[i], "%s", cases[i].name);
}

void *catalog_keep(Catalog *catalog, void *pointer, GDestroyNotify destroy)
{
    Kept kept = {pointer, destroy};
    g_array_append_val(catalog->kept, kept);
    return pointer;
}

void *catalog_copy(Catalog *catalog, const void *data, size_t size)
{
    return catalog_keep(catalog, g_memdup2(data, size), g_free);
}

const GPtrArray *catalog_cases(const Catalog *catalog)
{
    return catalog->cases;
}

const Case *catalog_find(const Catalog *catalog, const char *name)
{
    return name ? g_hash_table_lookup(catalog->by_name, name) : NULL;
}

char *case_identifier(const Case *self)
{
    return g_strdelimit(g_strdup(self->name), "/-", '_');
}

Depth case_depth(const Case *self)
{
    return self->needs == NEEDS_DEVICE     ? DEPTH_EXECUTE
           : self->needs == NEEDS_COMPILER ? DEPTH_COMPILE
                                           : DEPTH_LOAD;
}
