#include "suites/group/functions.h"

#include "core/base/version.h"
#include "suites/kit/promise.h"

enum {
    I32 = 1 << SCALAR_I32,
    U32 = 1 << SCALAR_U32,
    FLOATS = 1 << SCALAR_F16 | 1 << SCALAR_F32 | 1 << SCALAR_F64,
    EVERY = (1 << SCALAR_COUNT) - 1,
    INTEGERS = EVERY & ~FLOATS,
    WIDE = FLOATS | I32 | U32 | 1 << SCALAR_I64 | 1 << SCALAR_U64,
    WARP = WIDE & ~(1 << SCALAR_F16),
};

/* A function, or one for each operator from its own to `last`, which then ends the name. */
typedef struct {
    GroupFunction function;
    GroupOperator last;
} FunctionRow;

#define COLLECTIVES "2.0 __opencl_c_work_group_collective_functions"
#define KHR(extension) HAS_SUB_GROUPS " cl_khr_subgroup_" #extension
#define FREE GROUP_MAY_DIVERGE
#define NON_UNIFORM (GROUP_MAY_DIVERGE | GROUP_DIVERGES)
#define SYNC (GROUP_MAY_DIVERGE | GROUP_MASKED)

/* The quick level's types and shapes rotate down each table, so new rows go at its end. */
/* clang-format off */
static const FunctionRow opencl_rows[] = {
    {{"work_group_barrier", "CLK_LOCAL_MEM_FENCE", GROUP_SHUFFLE, 0, I32, GROUP_WHOLE | GROUP_BARRIER, "2.0"}},
    {{"work_group_all", "x", GROUP_REDUCE, GROUP_LOGICAL_AND, I32, GROUP_WHOLE, COLLECTIVES}},
    {{"work_group_any", "x", GROUP_REDUCE, GROUP_LOGICAL_OR, I32, GROUP_WHOLE, COLLECTIVES}},
    {{"work_group_broadcast", "x, a", GROUP_BROADCAST, 0, WIDE, GROUP_WHOLE, COLLECTIVES}},
    {{"work_group_reduce", "x", GROUP_REDUCE, GROUP_ADD, WIDE, GROUP_WHOLE, COLLECTIVES}, GROUP_MAX},
    {{"work_group_scan_inclusive", "x", GROUP_SCAN_INCLUSIVE, GROUP_ADD, WIDE, GROUP_WHOLE | GROUP_IN_FLOWS, COLLECTIVES}, GROUP_MAX},
    {{"work_group_scan_exclusive", "x", GROUP_SCAN_EXCLUSIVE, GROUP_ADD, WIDE, GROUP_WHOLE, COLLECTIVES}, GROUP_MAX},

    {{"sub_group_barrier", "CLK_LOCAL_MEM_FENCE", GROUP_SHUFFLE, 0, I32, GROUP_BARRIER, HAS_SUB_GROUPS}},
    {{"sub_group_all", "x", GROUP_REDUCE, GROUP_LOGICAL_AND, I32, 0, HAS_SUB_GROUPS}},
    {{"sub_group_any", "x", GROUP_REDUCE, GROUP_LOGICAL_OR, I32, 0, HAS_SUB_GROUPS}},
    {{"sub_group_broadcast", "x, a", GROUP_BROADCAST, 0, EVERY, GROUP_EXTENDED | GROUP_VECTORS, HAS_SUB_GROUPS}},
    {{"sub_group_reduce", "x", GROUP_REDUCE, GROUP_ADD, EVERY, GROUP_EXTENDED | GROUP_IN_FLOWS, HAS_SUB_GROUPS}, GROUP_MAX},
    {{"sub_group_scan_inclusive", "x", GROUP_SCAN_INCLUSIVE, GROUP_ADD, EVERY, GROUP_EXTENDED, HAS_SUB_GROUPS}, GROUP_MAX},
    {{"sub_group_scan_exclusive", "x", GROUP_SCAN_EXCLUSIVE, GROUP_ADD, EVERY, GROUP_EXTENDED, HAS_SUB_GROUPS}, GROUP_MAX},

    {{"sub_group_shuffle", "x, a", GROUP_SHUFFLE, 0, EVERY, FREE | GROUP_IN_FLOWS, KHR(shuffle)}},
    {{"sub_group_shuffle_xor", "x, a", GROUP_SHUFFLE_XOR, 0, EVERY, FREE, KHR(shuffle)}},
    {{"sub_group_shuffle_up", "x, a", GROUP_SHUFFLE_UP, 0, EVERY, FREE, KHR(shuffle_relative)}},
    {{"sub_group_shuffle_down", "x, a", GROUP_SHUFFLE_DOWN, 0, EVERY, FREE, KHR(shuffle_relative)}},
    {{"sub_group_rotate", "x, (int)a", GROUP_ROTATE, 0, EVERY, FREE, KHR(rotate)}},
    {{"sub_group_clustered_rotate", "x, (int)a", GROUP_ROTATE, 0, EVERY, FREE | GROUP_CLUSTERED, KHR(rotate)}},

    {{"sub_group_elect", "", GROUP_ELECT, 0, I32, NON_UNIFORM, KHR(non_uniform_vote)}},
    {{"sub_group_non_uniform_all", "x", GROUP_REDUCE, GROUP_LOGICAL_AND, I32, NON_UNIFORM, KHR(non_uniform_vote)}},
    {{"sub_group_non_uniform_any", "x", GROUP_REDUCE, GROUP_LOGICAL_OR, I32, NON_UNIFORM, KHR(non_uniform_vote)}},
    {{"sub_group_non_uniform_all_equal", "x", GROUP_ALL_EQUAL, 0, EVERY, NON_UNIFORM, KHR(non_uniform_vote)}},
    {{"sub_group_non_uniform_reduce", "x", GROUP_REDUCE, GROUP_ADD, EVERY, NON_UNIFORM, KHR(non_uniform_arithmetic)}, GROUP_LOGICAL_XOR},
    {{"sub_group_non_uniform_scan_inclusive", "x", GROUP_SCAN_INCLUSIVE, GROUP_ADD, EVERY, NON_UNIFORM, KHR(non_uniform_arithmetic)}, GROUP_LOGICAL_XOR},
    {{"sub_group_non_uniform_scan_exclusive", "x", GROUP_SCAN_EXCLUSIVE, GROUP_ADD, EVERY, NON_UNIFORM, KHR(non_uniform_arithmetic)}, GROUP_LOGICAL_XOR},
    {{"sub_group_clustered_reduce", "x", GROUP_REDUCE, GROUP_ADD, EVERY, NON_UNIFORM | GROUP_CLUSTERED, KHR(clustered_reduce)}, GROUP_LOGICAL_XOR},

    {{"sub_group_ballot", "x", GROUP_BALLOT, 0, I32, FREE, KHR(ballot)}},
    {{"sub_group_non_uniform_broadcast", "x, a", GROUP_BROADCAST, 0, EVERY, NON_UNIFORM | GROUP_VECTORS | GROUP_RARE, KHR(ballot)}},
    {{"sub_group_broadcast_first", "x", GROUP_BROADCAST_FIRST, 0, EVERY, NON_UNIFORM | GROUP_RARE, KHR(ballot)}},
    {{"sub_group_inverse_ballot", "x", GROUP_OWN_BIT, 0, U32, NON_UNIFORM | GROUP_RARE, KHR(ballot)}},
    {{"sub_group_ballot_bit_extract", "x, a", GROUP_BIT, 0, U32, NON_UNIFORM | GROUP_RARE, KHR(ballot)}},
    {{"sub_group_ballot_bit_count", "x", GROUP_BIT_COUNT, 0, U32, NON_UNIFORM | GROUP_RARE, KHR(ballot)}},
    /* The specification does not say whether these two count the bits of inactive lanes. */
    {{"sub_group_ballot_inclusive_scan", "x", GROUP_BITS_UP_TO, 0, U32, GROUP_RARE, KHR(ballot)}},
    {{"sub_group_ballot_exclusive_scan", "x", GROUP_BITS_BELOW, 0, U32, GROUP_RARE, KHR(ballot)}},
    {{"sub_group_ballot_find_lsb", "x", GROUP_LOWEST_BIT, 0, U32, NON_UNIFORM | GROUP_RARE, KHR(ballot)}},
    {{"sub_group_ballot_find_msb", "x", GROUP_HIGHEST_BIT, 0, U32, NON_UNIFORM | GROUP_RARE, KHR(ballot)}},
    {{"get_sub_group_eq_mask", "", GROUP_MASK_EQ, 0, U32, NON_UNIFORM | GROUP_RARE, KHR(ballot)}},
    {{"get_sub_group_ge_mask", "", GROUP_MASK_GE, 0, U32, NON_UNIFORM | GROUP_RARE, KHR(ballot)}},
    {{"get_sub_group_gt_mask", "", GROUP_MASK_GT, 0, U32, NON_UNIFORM | GROUP_RARE, KHR(ballot)}},
    {{"get_sub_group_le_mask", "", GROUP_MASK_LE, 0, U32, NON_UNIFORM | GROUP_RARE, KHR(ballot)}},
    {{"get_sub_group_lt_mask", "", GROUP_MASK_LT, 0, U32, NON_UNIFORM | GROUP_RARE, KHR(ballot)}},
};

static const FunctionRow hip_rows[] = {
    {{"__syncthreads_count", "x", GROUP_COUNT, 0, I32, GROUP_WHOLE | GROUP_IN_FLOWS}},
    {{"__syncthreads_and", "x", GROUP_REDUCE, GROUP_LOGICAL_AND, I32, GROUP_WHOLE}},
    {{"__syncthreads_or", "x", GROUP_REDUCE, GROUP_LOGICAL_OR, I32, GROUP_WHOLE}},

    {{"__all", "x", GROUP_REDUCE, GROUP_LOGICAL_AND, I32, FREE}},
    {{"__any", "x", GROUP_REDUCE, GROUP_LOGICAL_OR, I32, FREE}},
    {{"__ballot", "x", GROUP_BALLOT, 0, I32, FREE}},
    {{"__shfl", "x, (int)a, 1 << b", GROUP_SHUFFLE, 0, WARP, FREE | GROUP_SEGMENTED | GROUP_IN_FLOWS}},
    {{"__shfl_xor", "x, (int)a, 1 << b", GROUP_SHUFFLE_XOR, 0, WARP, FREE | GROUP_SEGMENTED}},
    {{"__shfl_up", "x, a, 1 << b", GROUP_SHUFFLE_UP, 0, WARP, FREE | GROUP_SEGMENTED}},
    {{"__shfl_down", "x, a, 1 << b", GROUP_SHUFFLE_DOWN, 0, WARP, FREE | GROUP_SEGMENTED}},

    {{"__all_sync", "mask, x", GROUP_REDUCE, GROUP_LOGICAL_AND, I32, SYNC}},
    {{"__any_sync", "mask, x", GROUP_REDUCE, GROUP_LOGICAL_OR, I32, SYNC}},
    {{"__ballot_sync", "mask, x", GROUP_BALLOT, 0, I32, SYNC}},
    {{"__shfl_sync", "mask, x, (int)a, 1 << b", GROUP_SHUFFLE, 0, WARP, SYNC | GROUP_SEGMENTED | GROUP_IN_FLOWS}},
    {{"__shfl_xor_sync", "mask, x, (int)a, 1 << b", GROUP_SHUFFLE_XOR, 0, WARP, SYNC | GROUP_SEGMENTED}},
    {{"__shfl_up_sync", "mask, x, a, 1 << b", GROUP_SHUFFLE_UP, 0, WARP, SYNC | GROUP_SEGMENTED}},
    {{"__shfl_down_sync", "mask, x, a, 1 << b", GROUP_SHUFFLE_DOWN, 0, WARP, SYNC | GROUP_SEGMENTED}},
    {{"__match_any_sync", "mask, x", GROUP_MATCH_ANY, 0, WARP, SYNC}},
    {{"__match_all_sync", "mask, x, &same", GROUP_MATCH_ALL, 0, WARP, SYNC}},

    {{"__syncwarp", "mask", GROUP_SHUFFLE, 0, I32, SYNC | GROUP_BARRIER, .least_sm = 30}},
    {{"__reduce_add_sync", "mask, x", GROUP_REDUCE, GROUP_ADD, I32 | U32, SYNC, .least_sm = 80}},
    {{"__reduce_min_sync", "mask, x", GROUP_REDUCE, GROUP_MIN, I32 | U32, SYNC, .least_sm = 80}},
    {{"__reduce_max_sync", "mask, x", GROUP_REDUCE, GROUP_MAX, I32 | U32, SYNC, .least_sm = 80}},
    {{"__reduce_and_sync", "mask, x", GROUP_REDUCE, GROUP_AND, U32, SYNC, .least_sm = 80}},
    {{"__reduce_or_sync", "mask, x", GROUP_REDUCE, GROUP_OR, U32, SYNC, .least_sm = 80}},
    {{"__reduce_xor_sync", "mask, x", GROUP_REDUCE, GROUP_XOR, U32, SYNC, .least_sm = 80}},
};
/* clang-format on */

static void add_each_operator(Catalog *catalog, GArray *functions, const FunctionRow *row)
{
    static const char *const names[] = {"add", "min", "max",         "mul",        "and",
                                        "or",  "xor", "logical_and", "logical_or", "logical_xor"};
    for (GroupOperator op = row->function.op; op <= row->last; op++) {
        GroupFunction function = row->function;
        function.name =
            catalog_keep(catalog, g_strdup_printf("%s_%s", function.name, names[op]), g_free);
        function.op = op;
        function.types &= op >= GROUP_LOGICAL_AND ? I32 : op >= GROUP_AND ? INTEGERS : EVERY;
        if (op != row->function.op)
            function.traits &= ~GROUP_IN_FLOWS;
        g_array_append_val(functions, function);
    }
}

static bool backend_has(Backend backend, const GroupFunction *function)
{
    return backend == BACKEND_CUDA ? function->traits & (GROUP_WHOLE | GROUP_MASKED)
                                   : !function->least_sm;
}

const GArray *group_functions(Catalog *catalog)
{
    bool hip = catalog_language(catalog) == LANGUAGE_HIP;
    const FunctionRow *rows = hip ? hip_rows : opencl_rows;
    size_t count = hip ? G_N_ELEMENTS(hip_rows) : G_N_ELEMENTS(opencl_rows);
    GArray *functions = g_array_new(FALSE, FALSE, sizeof(GroupFunction));
    for (const FunctionRow *row = rows; row < rows + count; row++) {
        if (row->last)
            add_each_operator(catalog, functions, row);
        else if (backend_has(catalog_backend(catalog), &row->function))
            g_array_append_val(functions, row->function);
    }
    return catalog_keep(catalog, functions, (GDestroyNotify)g_array_unref);
}

bool group_function_folds(const GroupFunction *function)
{
    return function->action <= GROUP_SCAN_EXCLUSIVE;
}

bool group_function_moves(const GroupFunction *function)
{
    return function->action >= GROUP_BROADCAST && function->action <= GROUP_ROTATE;
}

bool group_function_gives_truth(const GroupFunction *function)
{
    return function->op >= GROUP_LOGICAL_AND ||
           (function->action >= GROUP_ELECT && function->action <= GROUP_BIT);
}

bool group_function_gives_mask(const GroupFunction *function)
{
    return function->action >= GROUP_BALLOT;
}

bool group_function_takes_mask(const GroupFunction *function)
{
    return function->action >= GROUP_OWN_BIT && function->action <= GROUP_HIGHEST_BIT &&
           function->action != GROUP_COUNT;
}

static bool rocm_has_sync_forms(const Device *device)
{
    const char *fact = facts_get(device->facts, "runtime_version");
    Version version, first;
    return facts_equal(device->facts, "runtime", "rocm") && fact && version_scan(fact, &version) &&
           version_scan("6.2", &first) && version_compare(&version, &first) >= 0;
}

static const char *cuda_unpromised(const GroupFunction *function, const Device *device)
{
    bool matches = function->action == GROUP_MATCH_ANY || function->action == GROUP_MATCH_ALL;
    return unpromised_below_sm(device, matches ? 70 : function->least_sm);
}

const char *group_function_unpromised(const GroupFunction *function, bool diverging,
                                      const Device *device)
{
    if (device->driver->backend == BACKEND_CUDA)
        return cuda_unpromised(function, device);
    if (function->traits & GROUP_MASKED && !rocm_has_sync_forms(device))
        return NOT_PROMISED "of HIP's runtimes, only ROCm 6.2 and later have the _sync forms";
    if (diverging && facts_equal(device->facts, "runtime", "chipstar"))
        return NOT_PROMISED "chipStar needs all threads of a warp to reach a warp function";
    return NULL;
}

const char *group_function_flags(const Device *device)
{
    return rocm_has_sync_forms(device) ? "-DHIP_ENABLE_WARP_SYNC_BUILTINS"
                                       : newest_language_option(device);
}
