#include "runner/targets/spec.h"

#include "core/base/pattern.h"
#include "drivers/support.h"

#include <string.h>

TargetSpec *spec_new(void)
{
    TargetSpec *spec = g_new(TargetSpec, 1);
    *spec = (TargetSpec){.depth = DEPTH_EXECUTE,
                         .env = json_object(),
                         .tools = json_object(),
                         .tools_as_typed = json_object(),
                         .facts = json_object(),
                         .required = json_array()};
    return spec;
}

TargetSpec *spec_copy(const TargetSpec *spec)
{
    TargetSpec *copy = g_memdup2(spec, sizeof *spec);
    copy->name = g_strdup(spec->name);
    copy->entry = g_strdup(spec->entry);
    copy->library = g_strdup(spec->library);
    copy->device = g_strdup(spec->device);
    copy->arch = g_strdup(spec->arch);
    copy->env = json_deep_copy(spec->env);
    copy->tools = json_deep_copy(spec->tools);
    copy->tools_as_typed = json_deep_copy(spec->tools_as_typed);
    copy->facts = json_deep_copy(spec->facts);
    copy->required = json_deep_copy(spec->required);
    return copy;
}

void spec_free(TargetSpec *spec)
{
    g_free(spec->name);
    g_free(spec->entry);
    g_free(spec->library);
    g_free(spec->device);
    g_free(spec->arch);
    json_decref(spec->env);
    json_decref(spec->tools);
    json_decref(spec->tools_as_typed);
    json_decref(spec->facts);
    json_decref(spec->required);
    g_free(spec);
}

GPtrArray *specs_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)spec_free);
}

static json_t *checksum_of(const json_t *value)
{
    g_autofree char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_SORT_KEYS | JSON_COMPACT);
    g_autofree char *digits = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return json_sprintf("sha256:%s", digits);
}

json_t *spec_setup(const TargetSpec *spec)
{
    g_autoptr(json_t) arch = json_text(spec->arch ? spec->arch : "");
    return json_pack("{s:o, s:o, s:o}", "env", checksum_of(spec->env), "tools",
                     checksum_of(spec->tools_as_typed), "arch", checksum_of(arch));
}

GPtrArray *specs_discover(void)
{
    GPtrArray *specs = specs_new();
    for (Backend backend = 0; backend < BACKEND_COUNT; backend++) {
        g_autoptr(GPtrArray) candidates = candidates_new();
        if (driver_for(backend))
            driver_for(backend)->find(candidates);
        for (guint i = 0; i < candidates->len; i++) {
            const LibraryCandidate *candidate = candidates->pdata[i];
            TargetSpec *spec = spec_new();
            spec->name = g_strcanon(g_strdup(candidate->label), TARGET_NAME_CHARACTERS, '-');
            spec->backend = backend;
            spec->library = g_strdup(candidate->library);
            spec->discovered = true;
            spec->optional = !candidate->registered;
            g_ptr_array_add(specs, spec);
        }
    }
    return specs;
}

static bool is_device_of(const char *name, const char *stem)
{
    if (!g_str_has_prefix(name, stem))
        return false;
    const char *rest = name + strlen(stem);
    return rest[0] == '-' && rest[1] && !rest[1 + strspn(rest + 1, G_CSET_DIGITS)];
}

bool selector_picks(const char *selector, const TargetSpec *spec)
{
    return backend_parse(selector, NULL) == (int)spec->backend ||
           g_pattern_match_simple(selector, spec->name) || g_strcmp0(selector, spec->entry) == 0;
}

bool selector_may_pick(const char *selector, const TargetSpec *spec)
{
    if (selector_picks(selector, spec))
        return true;
    /* Starting a GPU's driver can take a second, and only OpenCL's names lack their backend. */
    if (spec->discovered)
        return backend_parse(selector, NULL) < 0 &&
               (spec->backend == BACKEND_OPENCL || pattern_is_glob(selector) ||
                g_str_has_prefix(selector, backend_names[spec->backend]));
    return !spec->device && (pattern_is_glob(selector) || is_device_of(selector, spec->name));
}
