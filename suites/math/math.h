/* SimdAngles rows (oracle/functions/function.h) into cases. */
#pragma once

#include "oracle/functions/function.h"
#include "suites/kit/test.h"

/* Adds math/NAME/TYPE for each type and width that the row has in the catalog's language. The quick
 * level gets the narrowest width and one more. The row must outlive the catalog. */
void math_add_function(Catalog *catalog, const MathFunction *function);
/* One case, under a name of the caller's choice. */
void math_add_case(Catalog *catalog, const MathFunction *function, ScalarType type, unsigned width,
                   Level level, const char *name);

void math_add_conversions(Catalog *catalog);
void math_add_device_functions(Catalog *catalog);

/* What a case of this suite checks. */
MathOperation math_operation(const Case *self, MathConditions conditions);
/* Whether the row exists in the language. */
bool math_has_function(const MathFunction *function, Language language);
/* The Capability bits that the operation needs. */
uint32_t math_requirements(const MathOperation *operation);
/* A kernel that takes a pointer for each result, then one for each operand. */
char *math_kernel_source(const MathOperation *operation, Language language,
                         const char *kernel_name);
