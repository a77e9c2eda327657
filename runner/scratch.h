/* The private folder under TMPDIR that a command's workers use. */
#pragma once

#include "core/base/error.h"

/* Also removes the folders that killed commands have left there. The caller removes its own. */
char *scratch_create(GError **error);
