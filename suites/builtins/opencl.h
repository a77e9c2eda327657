#pragma once

#include "suites/api/test.h"

void builtins_add_macro_cases(Catalog *catalog);
