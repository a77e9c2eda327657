/* Whether a library exports a name and, if it does not, what it has instead. */
#include "suites/symbols/symbols.h"

#include "drivers/elf_symbols.h"
#include "drivers/support.h"

#include <dlfcn.h>
#include <string.h>

/* The file in which dlsym finds the name, which may be a dependency, or NULL. */
static const char *home_of(void *library, const char *name)
{
    void *address = library ? dlsym(library, name) : NULL;
    Dl_info found;
    return address && dladdr(address, &found) ? found.dli_fname : NULL;
}

static const char *file_name(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

typedef struct {
    const char *name;
    char *mangled_prefix;
    char *mangled, *versioned; /* the first export of each sort */
    bool retired;              /* exported, but only to programs that are already linked */
} Likeness;

static void compare(const ElfSymbol *symbol, void *data)
{
    Likeness *likeness = data;
    if (!symbol->dynamic || !symbol->defined)
        return;
    if (g_str_equal(symbol->name, likeness->name))
        likeness->retired = true;
    else if (!likeness->mangled && g_str_has_prefix(symbol->name, likeness->mangled_prefix))
        likeness->mangled = g_strdup(symbol->name);
    else if (!likeness->versioned && g_str_has_prefix(symbol->name, likeness->name) &&
             g_regex_match_simple("^(R[0-9]{4}|_v[0-9]+)$", symbol->name + strlen(likeness->name),
                                  G_REGEX_RAW, 0))
        likeness->versioned = g_strdup(symbol->name);
}

const char *symbols_absence(Test *t, void *library, void *neighbour, const char *name)
{
    const char *path = library_path(library);
    const char *home = home_of(library, name);
    if (home && g_str_equal(home, path))
        return NULL;
    const char *file = file_name(path);
    if (home || (home = home_of(neighbour, name)))
        return test_format(t, "in another library, %s, and not in %s", file_name(home), file);

    Likeness likeness = {name, test_format(t, "_Z%zu%s", strlen(name), name)};
    g_autoptr(GMappedFile) image = g_mapped_file_new(path, FALSE, NULL);
    if (image)
        elf_visit_symbols(g_mapped_file_get_contents(image), g_mapped_file_get_length(image),
                          compare, &likeness);
    test_own(t, likeness.mangled, g_free);
    test_own(t, likeness.versioned, g_free);
    if (likeness.versioned)
        return test_format(t, "in %s only under the versioned name %s", file, likeness.versioned);
    if (likeness.mangled)
        return test_format(t, "in %s only under the C++-mangled name %s", file, likeness.mangled);
    if (likeness.retired)
        return test_format(t, "in %s only under an old symbol version", file);
    return test_format(t, "absent from %s", file);
}
