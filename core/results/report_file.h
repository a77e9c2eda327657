/* Telling our reports, which can be made again, from users' files, which cannot. */
#pragma once

#include "core/base/error.h"

/* Whether the path is a regular file that is neither empty nor a report of ours in any format. */
bool report_file_is_users(const char *path);
