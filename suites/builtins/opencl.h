#pragma once

#include "suites/kit/test.h"

void builtins_add_macro_cases(Catalog *catalog);
