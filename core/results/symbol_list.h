/* An application's list of the entry points that it needs: one name a line, and # comments. */
#pragma once

#include "core/base/error.h"

enum { SYMBOL_LIST_MAX_BYTES = 1 << 20, SYMBOL_MAX_LENGTH = 1000 };

/* Each name once, in the file's order. NULL if the file is bad or names nothing. */
char **symbol_list_load(const char *path, GError **error);
