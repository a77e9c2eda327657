/* Reading the symbols of code objects and of host libraries that hold some. */
#include "drivers/hip_family/family.h"

#include "drivers/elf_symbols.h"

#include <elf.h>
#include <string.h>

#define BUNDLE_MAGIC "__CLANG_OFFLOAD_BUNDLE__"

static bool read_number(const char **at, const char *end, uint64_t *number)
{
    if (end - *at < (ptrdiff_t)sizeof *number)
        return false;
    memcpy(number, *at, sizeof *number);
    *at += sizeof *number;
    return true;
}

/* After the magic comes a count, and for each entry its offset, its size and a counted name. */
static void visit_bundle(const char *bundle, const char *end, ElfVisitor visit, void *data)
{
    const char *at = bundle + strlen(BUNDLE_MAGIC);
    uint64_t room = end - bundle, count, offset, size, name_size;
    if (!read_number(&at, end, &count))
        return;
    for (; count && read_number(&at, end, &offset) && read_number(&at, end, &size) &&
           read_number(&at, end, &name_size) && name_size <= (uint64_t)(end - at);
         count--, at += name_size)
        if (offset <= room && size <= room - offset)
            elf_visit_symbols(bundle + offset, size, visit, data);
}

/* The device code is in clang's offload bundles if there are any, and otherwise the file itself. */
static void visit_device_symbols(GBytes *code, ElfVisitor visit, void *data)
{
    size_t size;
    const char *start = g_bytes_get_data(code, &size);
    const char *end = start + size;
    bool bundled = false;
    for (const char *at = start; (at = memmem(at, end - at, BUNDLE_MAGIC, strlen(BUNDLE_MAGIC)));
         at++) {
        visit_bundle(at, end, visit, data);
        bundled = true;
    }
    if (!bundled)
        elf_visit_symbols(start, size, visit, data);
}

/* NVIDIA's code imports from the driver, and its assembler refuses anything else. */
static void note_undefined(const ElfSymbol *symbol, void *names)
{
    if (symbol->machine == EM_AMDGPU && !symbol->defined && !symbol->weak &&
        !g_ptr_array_find_with_equal_func(names, symbol->name, g_str_equal, NULL))
        g_ptr_array_add(names, g_strdup(symbol->name));
}

char *code_object_undefined(GBytes *code)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    visit_device_symbols(code, note_undefined, names);
    if (names->len == 0)
        return NULL;
    g_ptr_array_add(names, NULL);
    return g_strjoinv(", ", (char **)names->pdata);
}

typedef struct {
    const char *name, *other_name;
    bool found;
    size_t value;
} HipSymbolSearch;

static void note_definition(const ElfSymbol *symbol, void *data)
{
    HipSymbolSearch *search = data;
    if (symbol->defined && !search->found &&
        (g_str_equal(symbol->name, search->name) ||
         g_strcmp0(symbol->name, search->other_name) == 0)) {
        search->found = true;
        search->value = symbol->value;
    }
}

bool code_object_defines(GBytes *code, const char *name)
{
    HipSymbolSearch search = {name};
    visit_device_symbols(code, note_definition, &search);
    return search.found;
}

size_t code_object_host_offset(GBytes *library, const char *name)
{
    /* nvcc makes the host's twin of a variable a C++ static. */
    g_autofree char *mangled = g_strdup_printf("_ZL%zu%s", strlen(name), name);
    HipSymbolSearch search = {name, mangled};
    elf_visit_symbols(g_bytes_get_data(library, NULL), g_bytes_get_size(library), note_definition,
                      &search);
    return search.value;
}
