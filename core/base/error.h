/* Usage and file errors, and the exit statuses. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_ERROR = 2 };

/* Both return false, so that a caller can return their value. */
bool error_set(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool error_from_errno(GError **error, const char *action, const char *path);
