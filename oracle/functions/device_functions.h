/* The rows of HIP's device functions that OpenCL C has no counterpart of. Each table ends with a
 * row that has no name. */
#pragma once

#include "oracle/functions/function.h"

#define OWN_BOUND "gpuconform's own bound"
#define CUDA_MATH_API "CUDA Math API reference"

/* In f32 and f64. */
extern const MathFunction device_functions[];
/* Those that take the order, an int in `data`, as a constant. */
extern const MathFunction bessel_functions_of_order[];
/* The half comparisons and saturating operations; `hip` spells the scalar form. */
extern const MathFunction half_functions[];
extern const MathFunction integer_intrinsics[];
extern const MathFunction fast_intrinsics[];
