#include "suites/regress/case_file.h"

#include <math.h>

static const char *const file_keys[] = {"version",  "language", "source",       "kernel",
                                        "args",     "global",   "local",        "options",
                                        "requires", "via",      "expect_error", NULL};
static const char *const buffer_keys[] = {"buffer", "data", "count", "expect", "ulp", NULL};
static const char *const scalar_keys[] = {"scalar", "value", NULL};
static const char *const language_names[] = {"opencl", "hip", NULL};
static const char *const refusal_names[] = {"build", "link", NULL};
static const char *const via_names[] = {"spirv", "ahead-of-time", NULL};
enum { VIA_SOURCE = -1, VIA_SPIRV, VIA_AHEAD_OF_TIME };

static bool require_key(const Node *map, const char *key, const char *what, GError **error)
{
    return node_get(map, key) || node_error(map, error, "%s needs '%s'", what, key);
}

static bool read_number(const Node *node, const char *what, ScalarType type, uint64_t *bits,
                        GError **error)
{
    g_autofree char *text = g_strdup(node_text(node, what, error));
    return text && (scalar_parse(type, g_strstrip(text), bits, error) || node_locate(node, error));
}

static bool read_count(const Node *node, const char *what, size_t limit, size_t *count,
                       GError **error)
{
    uint64_t bits;
    if (!read_number(node, what, SCALAR_I64, &bits, error))
        return false;
    *count = bits;
    return (bits >= 1 && bits <= limit) ||
           node_error(node, error, "%s must be from 1 to %zu, not %s", what, limit, node->text);
}

/* The first list, or `count`, gives the buffer its length; the others must agree. */
static bool read_values(const Node *map, const char *key, CaseArg *arg, void **values,
                        GError **error)
{
    const Node *node = node_get(map, key);
    size_t count = node_item_count(node);
    if (!node)
        return true;
    if (!count)
        return node_error(node, error, "%s has no value", key);
    if (arg->count && arg->count != count)
        return node_error(node, error, "%s has %zu value(s), but the %s holds %zu", key, count,
                          arg->is_buffer ? "buffer" : "scalar", arg->count);
    arg->count = count;
    *values = g_malloc(count * scalar_size(arg->type));
    for (guint i = 0; i < count; i++) {
        uint64_t bits;
        if (!read_number(node_item(node, i), key, arg->type, &bits, error))
            return false;
        scalar_store(arg->type, *values, i, bits);
    }
    return true;
}

static bool read_ulp(const Node *node, CaseArg *arg, GError **error)
{
    uint64_t bits;
    if (!arg->expected)
        return node_error(node, error, "ulp needs 'expect' beside it");
    if (!scalar_is_float(arg->type))
        return node_error(node, error, "ulp is for f16, f32 and f64; %s values must be equal",
                          scalar_names[arg->type]);
    if (!read_number(node, "ulp", SCALAR_F64, &bits, error))
        return false;
    arg->ulp = (double)scalar_decode(SCALAR_F64, bits);
    return (arg->ulp >= 0 && isfinite(arg->ulp)) ||
           node_error(node, error, "ulp must be finite and at least 0, not %s", node->text);
}

static bool read_buffer(const Node *node, CaseArg *arg, GError **error)
{
    const Node *count = node_get(node, "count"), *ulp = node_get(node, "ulp");
    if (!count && !node_get(node, "data"))
        return node_error(node, error, "a buffer needs 'data' or 'count'");
    size_t limit = CASE_FILE_MAX_BUFFER_BYTES / scalar_size(arg->type);
    return (!count || read_count(count, "count", limit, &arg->count, error)) &&
           read_values(node, "data", arg, &arg->data, error) &&
           read_values(node, "expect", arg, &arg->expected, error) &&
           (!ulp || read_ulp(ulp, arg, error));
}

static bool read_arg(const Node *node, CaseArg *arg, GError **error)
{
    if (!node_check_map(node, "an argument", NULL, error))
        return false;
    arg->is_buffer = node_get(node, "buffer") != NULL;
    if (arg->is_buffer == (node_get(node, "scalar") != NULL))
        return node_error(node, error, "an argument needs either 'buffer: TYPE' or 'scalar: TYPE'");
    const char *const *keys = arg->is_buffer ? buffer_keys : scalar_keys;
    g_autofree char *name = NULL;
    if (!node_check_map(node, "an argument", keys, error) ||
        !node_get_text(node, keys[0], &name, error))
        return false;
    int type = names_parse(scalar_names, "type", name, error);
    if (type < 0)
        return node_locate(node_get(node, keys[0]), error);
    arg->type = type;
    if (arg->is_buffer)
        return read_buffer(node, arg, error);
    arg->count = 1;
    return require_key(node, "value", "a scalar", error) &&
           read_values(node, "value", arg, &arg->data, error);
}

/* Halves in a buffer need no capability: vload_half reads them on any device. */
static uint32_t capability_for(const CaseArg *arg)
{
    return arg->type == SCALAR_F16 && arg->is_buffer ? 0 : scalar_types[arg->type].capability;
}

static bool read_args(const Node *root, CaseFile *file, GError **error)
{
    const Node *list = node_get(root, "args");
    if (node_item_count(list) > CASE_FILE_MAX_ARGS)
        return node_error(list, error, "a kernel takes at most %d arguments", CASE_FILE_MAX_ARGS);
    file->arg_count = node_item_count(list);
    file->args = g_new0(CaseArg, file->arg_count);
    size_t bytes = 0;
    bool expects = false;
    for (guint i = 0; i < file->arg_count; i++) {
        const Node *node = node_item(list, i);
        CaseArg *arg = &file->args[i];
        if (!read_arg(node, arg, error))
            return false;
        if ((bytes += arg->count * scalar_size(arg->type)) > CASE_FILE_MAX_BUFFER_BYTES)
            return node_error(node, error, "the buffers together are past the limit of %d MiB",
                              CASE_FILE_MAX_BUFFER_BYTES >> 20);
        if (arg->expected && file->refusal != REFUSAL_NONE)
            return node_error(node, error,
                              "with expect_error nothing runs, so 'expect' cannot be checked");
        expects = expects || arg->expected;
        file->capabilities |= capability_for(arg);
    }
    return expects || file->refusal != REFUSAL_NONE ||
           node_error(list ? list : root, error,
                      "the case checks nothing; give a buffer 'expect', or add 'expect_error'");
}

static bool read_sizes(const Node *root, const char *key, size_t sizes[3], GError **error)
{
    const Node *node = node_get(root, key);
    guint count = node_item_count(node);
    if (node && (count < 1 || count > 3))
        return node_error(node, error, "%s takes 1 to 3 sizes, not %u", key, count);
    size_t total = 1;
    for (guint i = 0; i < count; i++) {
        if (!read_count(node_item(node, i), key, G_MAXINT32, &sizes[i], error))
            return false;
        if ((total *= sizes[i]) > G_MAXINT32)
            return node_error(node, error, "%s is past the limit of %d work-items", key,
                              G_MAXINT32);
    }
    return true;
}

static bool read_range(const Node *root, CaseFile *file, GError **error)
{
    file->global[0] = 1;
    if (!read_sizes(root, "global", file->global, error) ||
        !read_sizes(root, "local", file->local, error))
        return false;
    const Node *local = node_get(root, "local");
    for (int i = 0; local && i < 3; i++) {
        if (!file->global[i] != !file->local[i])
            return node_error(local, error, "local must have as many sizes as global");
        if (file->local[i] && file->global[i] % file->local[i])
            return node_error(local, error,
                              "the local size %zu does not divide the global size %zu",
                              file->local[i], file->global[i]);
    }
    return true;
}

static bool read_requirements(const Node *root, CaseFile *file, GError **error)
{
    const Node *list = node_get(root, "requires");
    if (node_item_count(list) && !node_get_texts(root, "requires", &file->requires, error))
        return false;
    for (guint i = 0; i < node_item_count(list); i++) {
        char *name = g_strstrip(file->requires[i]);
        int known = names_find(capability_names, name);
        if (!capability_name_is_valid(name)) {
            names_parse(capability_names, "capability", name, error);
            return node_locate(node_item(list, i), error);
        }
        if (known >= 0) {
            g_free(name);
            file->requires[i] = g_strdup(capability_names[known]);
        }
    }
    return true;
}

static bool read_route(const Node *root, CaseFile *file, GError **error)
{
    int via = VIA_SOURCE;
    if (!node_get_choice(root, "via", via_names, &via, error))
        return false;
    if (via != VIA_SOURCE && (via == VIA_SPIRV) != (file->language == LANGUAGE_OPENCL))
        return node_error(node_get(root, "via"), error, "'via: %s' is not for the language %s",
                          via_names[via], language_names[file->language]);
    bool apart = file->units[1] != NULL;
    if (via == VIA_SPIRV) {
        file->route = ROUTE_SPIRV;
        file->capabilities |= CAP_SPIRV;
    } else if (via == VIA_AHEAD_OF_TIME) {
        file->route = apart ? ROUTE_AHEAD_OF_TIME_RDC : ROUTE_AHEAD_OF_TIME;
        file->capabilities |= CAP_AHEAD_OF_TIME;
    } else if (apart) {
        file->route = ROUTE_LINK;
        file->capabilities |= CAP_LINK;
    }
    return true;
}

static bool read_program(const Node *root, CaseFile *file, GError **error)
{
    int language = LANGUAGE_OPENCL, refusal = REFUSAL_NONE;
    g_auto(GStrv) options = NULL;
    bool ok = require_key(root, "language", "a case file", error) &&
              require_key(root, "source", "a case file", error) &&
              require_key(root, "kernel", "a case file", error) &&
              node_get_choice(root, "language", language_names, &language, error) &&
              node_get_texts(root, "source", &file->units, error) &&
              node_get_text(root, "kernel", &file->kernel, error) &&
              node_get_choice(root, "expect_error", refusal_names, &refusal, error) &&
              (!node_item_count(node_get(root, "options")) ||
               node_get_texts(root, "options", &options, error));
    file->language = language;
    file->refusal = refusal;
    file->options = options ? g_strstrip(g_strjoinv(" ", options)) : NULL;
    if (ok && options && !g_shell_parse_argv(file->options, NULL, NULL, error))
        return node_locate(node_get(root, "options"), error);
    return ok && read_route(root, file, error);
}

CaseFile *case_file_read(const Node *root, GError **error)
{
    g_autoptr(CaseFile) file = g_new0(CaseFile, 1);
    bool ok = node_check_map(root, "a case file", NULL, error) && node_check_version(root, error) &&
              node_check_map(root, "a case file", file_keys, error) &&
              read_program(root, file, error) && read_requirements(root, file, error) &&
              read_range(root, file, error) && read_args(root, file, error) &&
              case_file_check_signature(file, root, error);
    return ok ? g_steal_pointer(&file) : NULL;
}

void case_file_free(CaseFile *file)
{
    for (guint i = 0; i < file->arg_count; i++) {
        g_free(file->args[i].data);
        g_free(file->args[i].expected);
    }
    g_free(file->args);
    g_strfreev(file->units);
    g_free(file->kernel);
    g_free(file->parameter_list);
    g_free(file->options);
    g_strfreev(file->requires);
    g_free(file);
}
