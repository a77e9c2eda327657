/* Memory order, by litmus tests under stress, after Levine et al., "MC Mutants" (ASPLOS 2023).
 *
 * Not seeing a forbidden outcome proves little if the device could never have shown it. So each
 * test has a twin that is weakened until that outcome is legal, and the result says whether it
 * showed. */
#include "core/base/resource.h"
#include "core/results/result.h"
#include "suites/atomic/atomic.h"
#include "suites/kit/outcomes.h"
#include "suites/kit/recorder.h"

enum { GROUP_SIZE = 64, STRIDE = 4, SCRATCH_LINES = 16, SCRATCH_WORDS = SCRATCH_LINES * 64 };

#define ACQUIRE_RELEASE "2.0 __opencl_c_atomic_scope_device __opencl_c_atomic_order_acq_rel"
#define SEQUENTIAL "2.0 __opencl_c_atomic_scope_device __opencl_c_atomic_order_seq_cst"

typedef struct {
    const char *name, *noun;
    const char *parts, *twin_parts;
    bool first_loads; /* r0 is the first part's; otherwise both are the second's */
    uint32_t forbidden[2];
    const char *opencl_requires;
    unsigned lacking_backends;
} LitmusTest;

#define HIP_LANGUAGE (1U << BACKEND_HIP | 1U << BACKEND_CUDA)
#define MESSAGE_TWIN                                                                               \
    "STORE(x, 1, relaxed); STORE(y, 1, relaxed), r0 = LOAD(y, relaxed); r1 = LOAD(x, relaxed)"
#define STORES_TWIN                                                                                \
    "STORE(x, 1, relaxed); r0 = LOAD(y, relaxed), STORE(y, 1, relaxed); r1 = LOAD(x, relaxed)"
#define LOADS_TWIN                                                                                 \
    "r0 = LOAD(y, relaxed); STORE(x, 1, relaxed), r1 = LOAD(x, relaxed); STORE(y, 1, relaxed)"

/* HIP's loads and stores take no order, and only CUDA promises that its fence orders a store before
 * a later load. */
static const LitmusTest tests[] = {
    {"message-passing",
     "(flag, data)",
     "STORE(x, 1, relaxed); FENCE(release); STORE(y, 1, relaxed), r0 = LOAD(y, relaxed); "
     "FENCE(acquire); r1 = LOAD(x, relaxed)",
     MESSAGE_TWIN,
     false,
     {1, 0},
     ACQUIRE_RELEASE},
    {"message-passing-acquire",
     "(flag, data)",
     "STORE(x, 1, relaxed); STORE(y, 1, release), r0 = LOAD(y, acquire); r1 = LOAD(x, relaxed)",
     MESSAGE_TWIN,
     false,
     {1, 0},
     ACQUIRE_RELEASE,
     HIP_LANGUAGE},
    {"store-buffering",
     "(one's load, the other's)",
     "STORE(x, 1, relaxed); FENCE(seq_cst); r0 = LOAD(y, relaxed), STORE(y, 1, relaxed); "
     "FENCE(seq_cst); r1 = LOAD(x, relaxed)",
     STORES_TWIN,
     true,
     {0, 0},
     SEQUENTIAL,
     1U << BACKEND_HIP},
    {"store-buffering-sequential",
     "(one's load, the other's)",
     "STORE(x, 1, seq_cst); r0 = LOAD(y, seq_cst), STORE(y, 1, seq_cst); r1 = LOAD(x, seq_cst)",
     STORES_TWIN,
     true,
     {0, 0},
     SEQUENTIAL,
     HIP_LANGUAGE},
    {"load-buffering",
     "(one's load, the other's)",
     "r0 = LOAD(y, relaxed); FENCE(acq_rel); STORE(x, 1, relaxed), r1 = LOAD(x, relaxed); "
     "FENCE(acq_rel); STORE(y, 1, relaxed)",
     LOADS_TWIN,
     true,
     {1, 1},
     ACQUIRE_RELEASE},
    {"coherence",
     "(first load, second load)",
     "STORE(x, 1, relaxed), r0 = LOAD(x, relaxed); r1 = LOAD(x, relaxed)",
     "STORE(x, 1, relaxed), r1 = LOAD(x, relaxed); r0 = LOAD(x, relaxed)",
     false,
     {1, 0},
     "2.0 __opencl_c_atomic_scope_device"},
};

static char *order_header(G_GNUC_UNUSED const Device *device)
{
    return g_strdup_printf("#define GROUP_SIZE %d\n#define STRIDE %d\n#define SCRATCH_LINES %d\n%s",
                           GROUP_SIZE, STRIDE, SCRATCH_LINES,
                           resource_text("suites/atomic/kernels/order.cl"));
}

static char *order_source(const Case *self, G_GNUC_UNUSED const Device *device)
{
    const LitmusTest *test = self->data;
    g_autofree char *name = atomic_kernel_name(self);
    return g_strdup_printf(
        "#undef FIRST_LOADS\n#define FIRST_LOADS %d\nLITMUS(%s, %s)\nLITMUS(%s_twin, %s)\n",
        test->first_loads, name, test->parts, name, test->twin_parts);
}

/* Returns how often the outcome that the test forbids was seen. Only the twin may show it. */
static uint64_t run_rounds(Test *t, Kernel *kernel, bool is_twin)
{
    const LitmusTest *test = test_data(t);
    bool small = test_is_simulated(t) || test_device(t)->host_threads;
    size_t count = small ? 1 << 12 : 1 << 15;
    uint32_t rounds = (test_level(t) == LEVEL_QUICK ? 1 : 16) * (small ? 8 : 32);
    uint32_t allowed[4][2] = {[3] = {test->forbidden[0], test->forbidden[1]}};
    for (uint32_t i = 0; i < 3; i++) {
        allowed[i][0] = test->forbidden[0] ^ ((i + 1) & 1);
        allowed[i][1] = test->forbidden[1] ^ ((i + 1) >> 1);
    }
    uint64_t seen[4] = {0};
    size_t size = (2 * count * STRIDE + SCRATCH_WORDS) * sizeof(uint32_t);
    void *zeros = test_alloc(t, size);
    bool held = true;
    for (uint32_t round = 0; round < rounds && held && test_running(t); round++) {
        uint32_t stress = (small ? 2 : 8) * (round % 8),
                 shift = 1 + round * 7 % (count / GROUP_SIZE - 1);
        recorder_begin_round();
        Buffer *outcomes = test_buffer(t, 2 * count * sizeof(uint32_t)),
               *memory = test_buffer_from(t, zeros, size);
        test_launch(t, kernel,
                    &(Launch){{2 * count},
                              {GROUP_SIZE},
                              ARGS({outcomes}, {memory}, VALUE(stress), VALUE(shift))});
        held = expect_outcomes(
            t, outcomes,
            &(AllowedOutcomes){SCALAR_U32, count, 2, allowed, 3 + is_twin, test->noun, seen});
        test_release(t, outcomes);
        test_release(t, memory);
        test_progress(t);
    }
    test_measure(t, "instances", json_integer((json_int_t)count * rounds));
    return seen[3];
}

static void check_order(Test *t)
{
    g_autofree char *name = atomic_kernel_name(test_case(t));
    Module *module = test_build_shared(t);
    Kernel *kernel = test_kernel(t, module, name),
           *twin = test_kernel(t, module, test_format(t, "%s_twin", name));
    if (!test_can_launch(t))
        return;
    run_rounds(t, kernel, false);
    if (test_finding_count(t))
        return;
    uint64_t seen = run_rounds(t, twin, true);
    test_measure(t, "twin_weak_outcomes", json_integer((json_int_t)seen));
    test_measure(
        t, REMARK_MEASURE,
        json_string(seen ? "the weakened twin showed the forbidden outcome, so this test can see it"
                         : "the weakened twin never showed the forbidden outcome, so this pass "
                           "proves little"));
}

void atomic_add_order_cases(Catalog *catalog)
{
    static const Sharing sharing = {order_header, order_source, .max_cases = 8,
                                    .flags = newest_language_option};
    for (const LitmusTest *test = tests; test < tests + G_N_ELEMENTS(tests); test++) {
        const Case model = {
            .run = check_order,
            .data = test,
            .requires = catalog_language(catalog) == LANGUAGE_OPENCL ? test->opencl_requires : NULL,
            .needs = NEEDS_COMPILER,
            .sharing = &sharing};
        if (!(test->lacking_backends >> catalog_backend(catalog) & 1))
            catalog_add(catalog, &model, "atomic/order/%s", test->name);
    }
}
