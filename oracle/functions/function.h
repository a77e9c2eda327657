/* A function under test is one row: how kernels spell it, what is true, and how close is enough. */
#pragma once

#include "core/numeric/scalar.h"

enum {
    MAX_OPERANDS = 4,
    MAX_RESULTS = 2,
    MAX_WIDTH = 16,
    MAX_VALUES = 16, /* the numbers that go into one evaluation, or come out of it */
};

typedef struct MathOperation MathOperation;

/* One evaluation for MPFR. Whole vectors lie one after another in `x`; `result` counts likewise. */
typedef struct {
    const MathOperation *operation;
    mpfr_t x[MAX_VALUES];
    unsigned result;
    mpfr_rnd_t rounding;
} MathCall;
/* Sets y at y's own precision and returns the ternary value, as MPFR's functions do. */
typedef int MathReference(mpfr_ptr y, const MathCall *call);

/* A fast reference for the screen, within these relative margins of the truth. */
#define NARROW_MARGIN 0x1p-44
#define WIDE_MARGIN 0x1p-60L
#define LOOSENESS 64
typedef struct {
    /* For types of up to 32 bits. May be NULL. */
    double (*narrow)(const double *x, const MathOperation *operation, unsigned result);
    Real (*wide)(const Real *x, const MathOperation *operation, unsigned result);
    bool exact;       /* it needs no margin */
    bool exact_zeros; /* a zero from it is never an underflow */
    bool loose;       /* it adds up many roundings, so its margins are LOOSENESS times wider */
    /* Of a function that swings through zero: margins are relative to this where it is greater. */
    double (*envelope)(double x, const MathOperation *operation);
} MathEstimate;
/* The first argument as it is: the truth of any conversion. */
extern const MathEstimate estimate_identity;

/* What a row's tables of bounds may hold besides a number of ULP. 0 stands for no entry. */
enum {
    ROUNDED = -1,   /* correctly rounded, or exact */
    UNBOUNDED = -2, /* the error is measured, and only special values and NaNs are checked */
    UNDEFINED = -3, /* the error is measured, and any value will do */
    ABSOLUTE = -4,  /* the row's `terms` give a tolerance for each input */
};

/* What one result must meet for one input. */
typedef struct {
    double ulp;       /* the bound: a number of ULP, or one of the words above */
    Real absolute;    /* with ABSOLUTE, or in addition to a number of ULP: either will do */
    Real scale;       /* errors are counted in ULP of this, where it exceeds the result */
    bool undefined;   /* nothing is promised, and the input is not counted */
    bool prescribed;  /* the result must be exact, whatever the bound */
    bool any_zero;    /* the sign of a zero is free */
    unsigned modulus; /* of an integer, only the sign and the magnitude modulo this count */
    unsigned other_count;
    Real others[3]; /* also right */
} MathTerms;
/* Amends the terms, which arrive filled in from the row. */
typedef void MathTermsHook(MathTerms *terms, const Real *x, const MathOperation *operation,
                           unsigned result);

/* Which results must be exact, the sign of a zero included. NaN must always be NaN. */
typedef enum {
    EXACT_AT_SPECIALS, /* zeros, infinities, and what a zero or non-finite argument gives exactly */
    EXACT_AT_LIMITS,   /* likewise, but a zero argument prescribes nothing */
    EXACT_NOWHERE,
} MathExactness;

/* Lets the screen step along neighbouring inputs by rotation. */
typedef enum { WAVE_NONE, WAVE_SIN, WAVE_COS, WAVE_TAN, WAVE_SINCOS } MathWave;

#define TYPE(type) (1u << (type))
#define WIDTH(n) (1u << (n))

typedef struct {
    const char *name;
    /* A letter for each operand and result: t is the case's type, o is `other`, i is int, u is
     * the unsigned integer of t's size, and s and j are a t and an int that all lanes share. T is a
     * whole vector of t, and makes the vector one evaluation instead of one for each lane. NULL
     * means "t". */
    const char *operands, *results;
    ScalarType other;

    /* Exactly one of these three. An integer result is rounded by `rounding`. */
    int (*unary)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
    int (*binary)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
    MathReference *reference;
    const MathEstimate *estimate; /* without one, MPFR sees every value */

    /* Bounds for f16, f32 and f64; an integer type takes f32's. A table without an entry defers
     * to the other. `cuda` counts from the correctly rounded result, so 0.5 is added to it. */
    double opencl[SCALAR_FLOAT_COUNT], cuda[SCALAR_FLOAT_COUNT];
    double embedded[SCALAR_FLOAT_COUNT];      /* where that profile differs */
    double per_component[SCALAR_FLOAT_COUNT]; /* added to `opencl` for each lane after the first */
    /* Where HIP's math API reference allows more than the others; it counts as `cuda` does. */
    double hip_allows[SCALAR_FLOAT_COUNT];
    bool hip_flushes;     /* it is one instruction of the GPU, which knows no subnormals */
    bool hip_unsupported; /* that reference lists it so */
    const char *opencl_source, *cuda_source; /* where they are not the usual documents */
    mpfr_rnd_t rounding;                     /* of ROUNDED and of integer results */
    bool saturates; /* an integer result clamps, and NaN gives 0; otherwise those are undefined */
    bool may_flush; /* subnormals are optional even on a device that has them */
    MathExactness exactness;
    double max_argument; /* finite arguments of greater magnitude are undefined; 0 for no limit */
    MathTermsHook *terms;
    /* The same, for a hook that makes nothing stricter or undefined unless an argument is 0, 1 or
     * not finite, or the result is not. The vectorised screen stays on. */
    MathTermsHook *edge_terms;
    /* For finite arguments other than 0, `terms` prescribes nothing, and sets bounds and what is
     * undefined for whole ranges. The vectorised screen stays on for consecutive floats. */
    bool terms_by_range;

    /* The useful range of each operand, where half of the random inputs lie. */
    double domain[MAX_OPERANDS][2];
    /* Arguments where behaviour changes; a 0 ends them. Both signs and the neighbours are tried. */
    double edges[8];
    MathWave wave; /* also brings in the hardest arguments for reduction by pi/2 */
    /* Of a function a cos x + b sin x whose a and b change slowly wherever the estimate has an
     * envelope: a sin x - b cos x. The screen finds a and b from the two. */
    MathReference *quadrature;

    /* An expression over the operands a, b, c and d that gives the first result, and may store the
     * second through &s. In HIP a T is a pointer. Text that ends with ';' is instead the kernel's
     * whole body, over the work-item i and the scalar pointers in0.. and out0... $f becomes "f" for
     * f32, $n the width or nothing for a scalar, $N the width, and $T the case's type.
     * `call` is OpenCL C, and defaults to NAME(a, b, &s); `hip` is NULL if HIP has no such thing.
     */
    const char *call, *hip;
    const char *preamble; /* goes before each kernel, so it needs an include guard */
    bool hip_only;
    bool half_storage;             /* touches f16 only in memory, which needs no capability */
    bool correctly_rounded_option; /* built with -cl-fp32-correctly-rounded-divide-sqrt */
    unsigned types;                /* TYPE bits; 0 for f16, f32 and f64, which in HIP lacks f16 */
    unsigned widths;               /* WIDTH bits; 0 for all of OpenCL's, or in HIP for scalars */
    const void *data;              /* for the reference and the hooks */
} MathFunction;

typedef struct {
    ScalarType type;
    unsigned span; /* values in one evaluation */
    bool shared;   /* by the lanes of a vector */
} MathOperand;

/* What the device and the run add to a row. */
typedef struct {
    bool cuda_bounds, embedded, hip;
    bool flushes[SCALAR_FLOAT_COUNT];
    bool hip_bounds; /* those of OpenCL, eased by `hip_allows` */
} MathConditions;

/* A function at one type and width. */
struct MathOperation {
    const MathFunction *function;
    ScalarType type;
    unsigned width;
    unsigned lanes; /* evaluations in one work-item */
    MathOperand operands[MAX_OPERANDS], results[MAX_RESULTS];
    unsigned operand_count, result_count;
    /* The same, value by value. */
    ScalarType inputs[MAX_VALUES], outputs[MAX_VALUES];
    unsigned input_count, output_count;
    bool narrow; /* the narrow estimate serves */

    MathConditions conditions;
    double bound;
    const char *bound_source;
};

MathOperation operation_make(const MathFunction *function, ScalarType type, unsigned width,
                             MathConditions conditions);
bool operation_flushes(const MathOperation *operation, ScalarType type);

/* OpenCL C's built-ins and operators, with HIP's spelling of the C library. */
extern const MathFunction math_functions[];
extern const size_t math_function_count;
/* NULL if there is none. */
const MathFunction *math_function_named(const char *name);
