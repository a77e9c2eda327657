/* The case that a case file describes. */
#pragma once

#include "suites/kit/case.h"
#include "suites/regress/case_file.h"

/* For catalog_add. The file, which is its `data`, must outlive it. */
Case file_case_model(const CaseFile *file);
