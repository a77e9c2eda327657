/* What is wrong with a list, or worth a warning: lines that start with a file and a line. */
#pragma once

#include "core/base/error.h"

typedef GPtrArray Problems;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problems, g_ptr_array_unref)

Problems *problems_new(void);
void problems_add(Problems *problems, const char *path, guint line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* Moves the error, if one is set, into the list. */
void problems_take(Problems *problems, GError **error);
