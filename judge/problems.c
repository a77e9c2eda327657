#include "judge/problems.h"

Problems *problems_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

void problems_add(Problems *problems, const char *path, guint line, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    g_ptr_array_add(problems, g_strdup_printf("%s:%u: %s", path, line, cause));
}

void problems_take(Problems *problems, GError **error)
{
    if (*error)
        g_ptr_array_add(problems, g_strdup((*error)->message));
    g_clear_error(error);
}
