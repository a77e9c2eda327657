#include "oracle/functions/function.h"

#include <glib.h>

static MathOperand operand_for(const MathOperation *operation, char letter)
{
    static const ScalarType unsigned_formats[] = {SCALAR_U16, SCALAR_U32, SCALAR_U64};
    switch (letter) {
    case 'T':
        return (MathOperand){operation->type, operation->width};
    case 'o':
        return (MathOperand){operation->function->other, 1};
    case 'i':
    case 'j':
        return (MathOperand){SCALAR_I32, 1, letter == 'j'};
    case 'u':
        return (MathOperand){unsigned_formats[operation->type], 1};
    default:
        return (MathOperand){operation->type, 1, letter == 's'};
    }
}

/* Returns the number of values. */
static unsigned read_signature(MathOperation *operation, const char *letters, MathOperand *operands,
                               ScalarType *values)
{
    unsigned count = 0;
    for (size_t i = 0; letters[i]; i++) {
        operands[i] = operand_for(operation, letters[i]);
        if (letters[i] == 'T')
            operation->lanes = 1;
        if (scalar_types[operands[i].type].size == 8)
            operation->narrow = false;
        g_assert(count + operands[i].span <= MAX_VALUES);
        for (unsigned j = 0; j < operands[i].span; j++)
            values[count++] = operands[i].type;
    }
    return count;
}

static void choose_bound(MathOperation *operation)
{
    const MathFunction *function = operation->function;
    ScalarType column = scalar_is_float(operation->type) ? operation->type : SCALAR_F32;
    double cuda = function->cuda[column], opencl = function->opencl[column];
    g_assert(cuda != 0 || opencl != 0);
    if (operation->conditions.hip_bounds && function->hip_allows[column] != 0) {
        operation->bound = function->hip_allows[column] + 0.5;
        operation->bound_source = "HIP math API";
        operation->conditions.flushes[column] |= function->hip_flushes;
    } else if (opencl == 0 || (cuda != 0 && operation->conditions.cuda_bounds)) {
        operation->bound = cuda > 0 ? cuda + 0.5 : cuda;
        operation->bound_source =
            function->cuda_source ? function->cuda_source : "CUDA C++ Programming Guide";
    } else if (operation->conditions.embedded && function->embedded[column] != 0) {
        operation->bound = function->embedded[column];
        operation->bound_source = "OpenCL C specification, embedded profile";
    } else {
        operation->bound = opencl + function->per_component[column] * (operation->width - 1);
        operation->bound_source =
            function->opencl_source ? function->opencl_source : "OpenCL C specification";
    }
}

MathOperation operation_make(const MathFunction *function, ScalarType type, unsigned width,
                             MathConditions conditions)
{
    const char *operands = function->operands ? function->operands : "t";
    const char *results = function->results ? function->results : "t";
    MathOperation self = {function,
                          type,
                          width,
                          .lanes = width,
                          .operand_count = strlen(operands),
                          .result_count = strlen(results),
                          .narrow = function->estimate && function->estimate->narrow,
                          .conditions = conditions};
    g_assert(self.operand_count <= MAX_OPERANDS && self.result_count <= MAX_RESULTS);
    self.input_count = read_signature(&self, operands, self.operands, self.inputs);
    self.output_count = read_signature(&self, results, self.results, self.outputs);
    choose_bound(&self);
    return self;
}

bool operation_flushes(const MathOperation *operation, ScalarType type)
{
    return scalar_is_float(type) &&
           (operation->function->may_flush || operation->conditions.flushes[type]);
}
