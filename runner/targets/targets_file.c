#include "runner/targets/targets_file.h"

#include "core/base/files.h"
#include "core/base/node.h"

#include <string.h>

enum { LONGEST_TARGET_NAME = 100 };

/* A bare name is left to the dynamic linker or the path; anything else is relative to the file. */
static char *resolve(const Node *node, const char *path)
{
    if (!strchr(path, '/') && !g_str_has_suffix(path, ".icd"))
        return g_strdup(path);
    if (g_str_has_prefix(path, "~/"))
        return g_build_filename(g_get_home_dir(), path + 2, NULL);
    if (g_path_is_absolute(path))
        return g_strdup(path);
    g_autofree char *file = g_canonicalize_filename(node->document->path, NULL);
    g_autofree char *folder = g_path_get_dirname(file);
    return g_build_filename(folder, path, NULL);
}

static bool read_strings(const Node *entry, const char *key, const char *const keys[],
                         json_t *strings, GError **error)
{
    const Node *map = node_get(entry, key);
    if (!map || map->type == NODE_NULL)
        return true;
    if (!node_check_map(map, key, keys, error))
        return false;
    for (guint i = 0; i < node_pair_count(map); i++) {
        const char *name = node_key(map, i)->text;
        const Node *value = node_value(map, i);
        if (strchr(name, '='))
            return node_error(value, error, "write 'NAME: value' in %s, not '%s'", key, name);
        if (value->type != NODE_SCALAR)
            return node_error(value, error, "%s needs a single value; write \"\" for an empty one",
                              name);
        json_object_set_new(strings, keys ? keys[names_find(keys, name)] : name,
                            json_text(value->text));
    }
    return true;
}

static bool read_tools(TargetSpec *spec, const Node *entry, GError **error)
{
    static const char *const tools[] = {"clang", "llvm-spirv", "spirv-val", "hipcc",
                                        "nvcc",  "nvrtc",      "loader",    NULL};
    if (!read_strings(entry, "tools", tools, spec->tools_as_typed, error))
        return false;
    const char *tool;
    json_t *typed;
    json_object_foreach (spec->tools_as_typed, tool, typed) {
        g_autofree char *path = resolve(entry, json_string_value(typed));
        json_object_set_new(spec->tools, tool, json_text(path));
    }
    return true;
}

static bool read_required(TargetSpec *spec, const Node *list, GError **error)
{
    for (guint i = 0; i < node_item_count(list); i++) {
        const char *name =
            node_text(node_item(list, i), "a capability or extension in 'require'", error);
        if (!name)
            return false;
        int index = names_parse(capability_names, "capability", name,
                                capability_name_is_valid(name) ? NULL : error);
        if (!capability_name_is_valid(name))
            return node_locate(node_item(list, i), error);
        capabilities_add_name(spec->required, index < 0 ? name : capability_names[index]);
    }
    return true;
}

static bool read_identity(TargetSpec *spec, const Node *entry, GError **error)
{
    g_autofree char *backend = NULL;
    g_autofree char *library = NULL;
    if (!node_get_text(entry, "name", &spec->name, error) ||
        !node_get_text(entry, "backend", &backend, error) ||
        !node_get_text(entry, "library", &library, error))
        return false;
    if (!spec->name || !backend || !library)
        return node_error(entry, error, "the target needs a '%s'",
                          !spec->name ? "name"
                          : !backend  ? "backend"
                                      : "library");
    if (spec->name[strspn(spec->name, TARGET_NAME_CHARACTERS)] || !g_ascii_isalnum(spec->name[0]) ||
        strlen(spec->name) > LONGEST_TARGET_NAME)
        return node_error(node_get(entry, "name"), error,
                          "a name is up to %d letters, digits and -_.+ and starts with a letter or "
                          "digit; '%s' is not",
                          LONGEST_TARGET_NAME, spec->name);
    int index = backend_parse(backend, error);
    if (index < 0)
        return node_locate(node_get(entry, "backend"), error);
    spec->backend = index;
    spec->library = resolve(entry, library);
    return true;
}

static bool read_entry(TargetSpec *spec, const Node *entry, GError **error)
{
    static const char *const keys[] = {"name", "backend", "library", "device",  "arch", "depth",
                                       "env",  "facts",   "tools",   "require", NULL};
    int depth = DEPTH_EXECUTE;
    if (!node_check_map(entry, "a target", keys, error) || !read_identity(spec, entry, error) ||
        !node_get_text(entry, "device", &spec->device, error) ||
        !node_get_text(entry, "arch", &spec->arch, error) ||
        !node_get_choice(entry, "depth", depth_names, &depth, error))
        return false;
    spec->depth = depth;
    if (spec->device &&
        !g_regex_match_simple("^(\\d{1,6}|(GPU-)?([[:xdigit:]]-?){32})$", spec->device, 0, 0))
        return node_error(node_get(entry, "device"), error,
                          "device is an index or a UUID, not '%s'", spec->device);
    return read_strings(entry, "env", NULL, spec->env, error) &&
           read_strings(entry, "facts", NULL, spec->facts, error) &&
           read_tools(spec, entry, error) && read_required(spec, node_get(entry, "require"), error);
}

static bool read_targets(GPtrArray *specs, const Node *root, GError **error)
{
    static const char *const keys[] = {"version", "targets", NULL};
    if (root->type != NODE_NULL &&
        (!node_check_map(root, "a file with 'version' and 'targets'", keys, error) ||
         !node_check_version(root, error)))
        return false;
    const Node *list = node_get(root, "targets");
    if (node_item_count(list) == 0)
        return node_error(list ? list : root, error, "the file lists no target");
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < node_item_count(list); i++) {
        TargetSpec *spec = spec_new();
        g_ptr_array_add(specs, spec);
        if (!read_entry(spec, node_item(list, i), error))
            return false;
        if (!g_hash_table_add(names, spec->name))
            return node_error(node_item(list, i), error, "an earlier target is also named '%s'",
                              spec->name);
    }
    return true;
}

GPtrArray *targets_file_load(const char *path, GError **error)
{
    g_autoptr(Document) document = document_load(path, error);
    g_autoptr(GPtrArray) specs = specs_new();
    return document && read_targets(specs, document->root, error) ? g_steal_pointer(&specs) : NULL;
}

/* JSON is valid YAML, and needs no care with quoting. */
static void append_member(GString *text, const char *lead, const char *key, json_t *value)
{
    g_autofree char *dumped = json_dumps(value, JSON_ENCODE_ANY);
    if (json_is_string(value) || json_object_size(value))
        g_string_append_printf(text, "%s%s: %s\n", lead, key, dumped);
    json_decref(value);
}

/* The first line of a saved file, by which we know later that nobody has edited the rest. */
static char *seal_of(const char *rest)
{
    g_autofree char *digits = g_compute_checksum_for_string(G_CHECKSUM_SHA256, rest, -1);
    return g_strdup_printf(
        "# Saved by gpuconform, which will not replace it once edited (%.12s).\n", digits);
}

bool targets_file_check_replaceable(const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return true;
    g_autoptr(GString) text = file_read(path, DOCUMENT_MAX_BYTES, NULL);
    const char *line_end = text ? strchr(text->str, '\n') : NULL;
    g_autofree char *seal = line_end ? seal_of(line_end + 1) : NULL;
    return (text && !text->len) || (seal && g_str_has_prefix(text->str, seal)) ||
           error_set(error,
                     "%s holds something that --save did not write; give --save another file, or "
                     "remove this one first",
                     path);
}

bool targets_file_check_not_source(const char *path, const char *source, GError **error)
{
    return !source || !file_is_same(path, source) ||
           error_set(error,
                     "--save would replace %s, which --targets reads; give --save another file",
                     source);
}

bool targets_file_save(const char *path, const GPtrArray *specs, GError **error)
{
    g_autoptr(GString) text = g_string_new("version: 1\ntargets:\n");
    for (guint i = 0; i < specs->len; i++) {
        const TargetSpec *spec = specs->pdata[i];
        g_autofree char *library = strchr(spec->library, '/')
                                       ? g_canonicalize_filename(spec->library, NULL)
                                       : g_strdup(spec->library);
        append_member(text, "  - ", "name", json_text(spec->name));
        append_member(text, "    ", "backend", json_text(backend_names[spec->backend]));
        append_member(text, "    ", "library", json_text(library));
        append_member(text, "    ", "device", json_text(spec->device));
        append_member(text, "    ", "arch", json_text(spec->arch));
        append_member(text, "    ", "depth", json_text(depth_names[spec->depth]));
        append_member(text, "    ", "env", json_incref(spec->env));
        append_member(text, "    ", "facts", json_incref(spec->facts));
        append_member(text, "    ", "tools", json_incref(spec->tools));
        /* One to a line, so that a requirement is easy to take out. Valid names need no quotes. */
        for (size_t k = 0; k < json_array_size(spec->required); k++)
            g_string_append_printf(text, "%s      - %s\n", k ? "" : "    require:\n",
                                   json_string_value(json_array_get(spec->required, k)));
    }
    g_autofree char *seal = seal_of(text->str);
    return file_replace(path, g_string_prepend(text, seal)->str, error);
}
