#include "core/base/pattern.h"

#include <glib.h>
#include <string.h>

bool pattern_is_glob(const char *pattern)
{
    return strpbrk(pattern, "*?") != NULL;
}

bool pattern_matches(const char *pattern, const char *name)
{
    if (pattern_is_glob(pattern))
        return g_pattern_match_simple(pattern, name);
    size_t length = strlen(pattern);
    return length && strncmp(pattern, name, length) == 0 &&
           (name[length] == '\0' || name[length] == '/' || pattern[length - 1] == '/');
}

char *case_family(const char *name)
{
    const char *slash = strchr(name, '/');
    return slash ? g_strndup(name, strchrnul(slash + 1, '/') - name) : g_strdup(name);
}

char *case_suite(const char *name)
{
    return g_strndup(name, strcspn(name, "/"));
}
