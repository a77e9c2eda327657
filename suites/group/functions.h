/* The collective functions: what each computes, on which types, and who offers it. */
#pragma once

#include "suites/group/group.h"

/* x is the work-item's value, and a, b and c are its other operands. */
typedef enum {
    GROUP_REDUCE,
    GROUP_SCAN_INCLUSIVE,
    GROUP_SCAN_EXCLUSIVE,

    /* These give another lane's x. */
    GROUP_BROADCAST,       /* lane a; in a work-group, local id (a, b, c) */
    GROUP_BROADCAST_FIRST, /* the first lane that calls */
    GROUP_SHUFFLE,         /* lane a, which may differ between lanes */
    GROUP_SHUFFLE_XOR,
    GROUP_SHUFFLE_UP,
    GROUP_SHUFFLE_DOWN,
    GROUP_ROTATE,

    /* These give true or false. */
    GROUP_ELECT,
    GROUP_ALL_EQUAL,
    GROUP_OWN_BIT, /* of the mask x */
    GROUP_BIT,     /* bit a of the mask x */

    /* These give a number: of true predicates, and then about the mask x. */
    GROUP_COUNT,
    GROUP_BIT_COUNT,
    GROUP_BITS_UP_TO,
    GROUP_BITS_BELOW,
    GROUP_LOWEST_BIT,
    GROUP_HIGHEST_BIT,

    /* These give a mask of lanes. */
    GROUP_BALLOT,
    GROUP_MATCH_ANY,
    GROUP_MATCH_ALL,
    GROUP_MASK_EQ,
    GROUP_MASK_GE,
    GROUP_MASK_GT,
    GROUP_MASK_LE,
    GROUP_MASK_LT,
} GroupAction;

typedef enum {
    GROUP_ADD,
    GROUP_MIN,
    GROUP_MAX,
    GROUP_MUL,
    GROUP_AND,
    GROUP_OR,
    GROUP_XOR,
    GROUP_LOGICAL_AND,
    GROUP_LOGICAL_OR,
    GROUP_LOGICAL_XOR,
} GroupOperator;

typedef enum {
    GROUP_WHOLE = 1 << 0,       /* the work-group calls it, and not a sub-group or warp */
    GROUP_MAY_DIVERGE = 1 << 1, /* not every lane has to call it */
    GROUP_DIVERGES = 1 << 2,    /* that is what it is for, so all its cases diverge */
    GROUP_CLUSTERED = 1 << 3,   /* works within runs of 2^b lanes, a constant */
    GROUP_SEGMENTED = 1 << 4,   /* likewise, by HIP's `width` */
    GROUP_VECTORS = 1 << 5,
    GROUP_EXTENDED = 1 << 6, /* its small types and vectors need cl_khr_subgroup_extended_types */
    GROUP_BARRIER = 1 << 7,  /* the lanes exchange x through local memory, round the call */
    GROUP_MASKED = 1 << 8,   /* one of CUDA's _sync forms */
    GROUP_IN_FLOWS = 1 << 9, /* stands for its kind in every form of control flow */
    GROUP_RARE = 1 << 10,    /* is left to the full level */
} GroupTrait;

typedef struct {
    const char *name;
    const char *arguments;
    GroupAction action;
    GroupOperator op;
    unsigned types; /* bit i for ScalarType i */
    unsigned traits;
    const char *needs; /* see suites/kit/requirement.h */
    unsigned least_sm; /* if not 0, it is CUDA's alone, from this compute capability on */
} GroupFunction;

/* Those of the catalog's backend, which owns the array. */
const GArray *group_functions(Catalog *catalog);

bool group_function_folds(const GroupFunction *function);
bool group_function_moves(const GroupFunction *function);
bool group_function_gives_truth(const GroupFunction *function);
bool group_function_gives_mask(const GroupFunction *function);
bool group_function_takes_mask(const GroupFunction *function);

/* Why nobody may expect it of this device, as a skip's reason, or NULL. */
const char *group_function_unpromised(const GroupFunction *function, bool diverging,
                                      const Device *device);
/* The compiler's options for all of them, or NULL. */
const char *group_function_flags(const Device *device);
