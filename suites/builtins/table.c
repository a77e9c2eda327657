#include "suites/builtins/table.h"

#include "core/base/resource.h"

#include <string.h>

enum { FUNCTIONS, TYPES, WIDTHS, PROTOTYPE, NEEDS };

static const char *spelling_of(ScalarType type, Language language)
{
    return language == LANGUAGE_HIP ? scalar_types[type].hip : scalar_types[type].opencl;
}

bool builtin_scalar_of(const char *type, Language language, ScalarType *scalar)
{
    for (*scalar = 0; *scalar < SCALAR_COUNT; ++*scalar) {
        const char *spelling = spelling_of(*scalar, language);
        if (!g_str_has_prefix(type, spelling))
            continue;
        const char *width = type + strlen(spelling);
        if (!width[strspn(width, "0123456789")])
            return true;
    }
    return false;
}

/* Adds every text that picks one choice from each {a,b,c}. */
static void expand_choices(const char *text, GPtrArray *texts)
{
    const char *open = strchr(text, '{');
    if (!open) {
        g_ptr_array_add(texts, g_strdup(text));
        return;
    }
    const char *rest = strchr(open, '}') + 1;
    for (const char *choice = open + 1; choice < rest;) {
        int length = (int)strcspn(choice, ",}");
        g_autofree char *picked =
            g_strdup_printf("%.*s%.*s%s", (int)(open - text), text, length, choice, rest);
        expand_choices(picked, texts);
        choice += length + 1;
    }
}

static GPtrArray *expand_words(const char *text)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) patterns = g_strsplit(text, " ", -1);
    for (size_t i = 0; patterns[i]; i++)
        expand_choices(patterns[i], words);
    return words;
}

static bool row_has_type(char **row, ScalarType type)
{
    g_auto(GStrv) words = g_strsplit(row[TYPES], " ", -1);
    const char *const *list = (const char *const *)words;
    return g_strv_contains(list, scalar_names[type]) ||
           g_strv_contains(list, scalar_is_float(type) ? "floats" : "integers");
}

static const char *row_needs(char **row)
{
    return row[NEEDS] ? row[NEEDS] : "";
}

static void builtin_free(void *pointer)
{
    Builtin *builtin = pointer;
    g_free(builtin->function);
    g_ptr_array_unref(builtin->rows);
    g_free(builtin);
}

static void join_row(GPtrArray *builtins, GHashTable *by_name, Builtin model, char **row)
{
    g_autofree char *key =
        g_strdup_printf("%s %s %d", model.function, scalar_names[model.type], model.generic);
    Builtin *builtin = g_hash_table_lookup(by_name, key);
    if (!builtin) {
        model.function = g_strdup(model.function);
        model.rows = g_ptr_array_new();
        model.opencl_2 = model.generic || strstr(row_needs(row), "2.0");
        builtin = g_memdup2(&model, sizeof model);
        g_ptr_array_add(builtins, builtin);
        g_hash_table_insert(by_name, g_steal_pointer(&key), builtin);
    }
    g_ptr_array_add(builtin->rows, row);
}

const GPtrArray *builtins_read(Catalog *catalog)
{
    Language language = catalog_language(catalog);
    g_auto(GStrv) lines =
        g_strsplit(resource_text(language == LANGUAGE_HIP ? "suites/builtins/hip.tsv"
                                                          : "suites/builtins/opencl.tsv"),
                   "\n", -1);
    GPtrArray *builtins = g_ptr_array_new_with_free_func(builtin_free);
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (char **line = lines; *line; line++) {
        if (**line == '#' || !**line)
            continue;
        char **row = catalog_keep(catalog, g_strsplit(*line, "\t", -1), (GDestroyNotify)g_strfreev);
        g_assert(g_strv_length(row) > PROTOTYPE);
        g_autoptr(GPtrArray) functions = expand_words(row[FUNCTIONS]);
        for (ScalarType type = 0; type < SCALAR_COUNT; type++) {
            guint count = row_has_type(row, type) ? functions->len : 0;
            for (guint i = 0; i < count; i++) {
                Builtin model = {functions->pdata[i], type, language};
                if (!strstr(row[PROTOTYPE], " generic ") && !strstr(row[PROTOTYPE], "(generic "))
                    join_row(builtins, by_name, model, row);
                model.generic = true;
                if (strstr(row[PROTOTYPE], "generic"))
                    join_row(builtins, by_name, model, row);
            }
        }
    }
    return catalog_keep(catalog, builtins, (GDestroyNotify)g_ptr_array_unref);
}

static char *fill_in(const char *prototype, const Builtin *builtin, const char *width)
{
    ScalarType type = builtin->type;
    size_t size = scalar_size(type);
    bool scalar = g_str_equal(width, "1"), widens = !scalar_is_float(type) && size < 8;
    const char *const values[][2] = {
        {"@", builtin->function},
        {"$F", builtin->function + 1},
        {"$T", spelling_of(type, builtin->language)},
        {"$I", scalar_types[scalar_signed(size)].opencl},
        {"$U", scalar_types[scalar_unsigned(size)].opencl},
        {"$W", widens ? spelling_of(type + 2, builtin->language) : ""},
        {"$R", scalar ? "int" : scalar_types[scalar_signed(size)].opencl},
        {"$f", type == SCALAR_F32 ? "f" : ""},
        {"$n", scalar ? "" : width},
    };
    GString *text = g_string_new(prototype);
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        g_string_replace(text, values[i][0], values[i][1], 0);
    return g_string_free(text, FALSE);
}

static void overload_free(void *pointer)
{
    g_free(((Overload *)pointer)->prototype);
    g_free(pointer);
}

static const char *widths_of(char **row)
{
    return g_str_equal(row[WIDTHS], "all")       ? "1 2 3 4 8 16"
           : g_str_equal(row[WIDTHS], "vectors") ? "2 3 4 8 16"
                                                 : row[WIDTHS];
}

GPtrArray *builtin_overloads(const Builtin *builtin)
{
    GPtrArray *overloads = g_ptr_array_new_with_free_func(overload_free);
    for (guint r = 0; r < builtin->rows->len; r++) {
        char **row = builtin->rows->pdata[r];
        g_auto(GStrv) widths = g_strsplit(widths_of(row), " ", -1);
        for (size_t w = 0; widths[w]; w++) {
            g_autofree char *filled = fill_in(row[PROTOTYPE], builtin, widths[w]);
            g_autoptr(GPtrArray) prototypes = g_ptr_array_new_with_free_func(g_free);
            expand_choices(filled, prototypes);
            for (guint i = 0; i < prototypes->len; i++) {
                if (builtin->generic != (strstr(prototypes->pdata[i], "generic ") != NULL))
                    continue;
                Overload overload = {g_strdup(prototypes->pdata[i]), row_needs(row),
                                     g_ascii_strtoull(widths[w], NULL, 10)};
                g_ptr_array_add(overloads, g_memdup2(&overload, sizeof overload));
            }
        }
    }
    return overloads;
}

char *overload_name(const Overload *overload)
{
    GString *name = g_string_new(NULL);
    for (const char *c = overload->prototype; *c; c++) {
        if (*c == '=')
            c += strcspn(c, ",)");
        g_string_append_c(name, *c);
    }
    return g_string_free(name, FALSE);
}
