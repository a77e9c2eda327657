/* Big-integer arithmetic, as cryptographic kernels write it, checked with GMP. */
#include "suites/compiler/compiler.h"

#include <gmp.h>
#include <inttypes.h>
#include <string.h>

enum { ROWS = 16, BUFFER_ROWS = 12, MAX_NUMBERS = 3, MAX_BYTES = 768 / 8 };

/* The most limbs that an unrolled product has at the quick level and at all, and that an unrolled
 * point addition has. Beyond these, a build of minutes would be no fault. */
enum { QUICK_LIMBS = 4, PRODUCT_LIMBS = 12, POINT_LIMBS = 4 };

typedef struct {
    unsigned bits;
    mpz_t m, radix_inverse; /* the radix is 2^bits */
    mpz_t a[MAX_NUMBERS], b[MAX_NUMBERS], r[MAX_NUMBERS];
} Numbers;

typedef struct {
    const char *name;
    unsigned operand_numbers, result_numbers;
    void (*model)(Numbers *n);
} CarryOperation;

typedef struct {
    const CarryOperation *operation;
    unsigned bits;
    ScalarType limb;
    bool unrolled;
} Chain;

static void model_add(Numbers *n)
{
    mpz_add(n->r[0], n->a[0], n->b[0]);
    mpz_mod(n->r[0], n->r[0], n->m);
    mpz_sub(n->r[1], n->a[0], n->b[0]);
    mpz_mod(n->r[1], n->r[1], n->m);
}

static void model_multiply(Numbers *n)
{
    mpz_mul(n->r[0], n->a[0], n->b[0]);
    mpz_fdiv_q_2exp(n->r[1], n->r[0], n->bits);
    mpz_fdiv_r_2exp(n->r[0], n->r[0], n->bits);
}

/* r = a * b^power modulo m. */
static void times_power(const Numbers *n, mpz_t r, const mpz_t a, const mpz_t b, long power)
{
    mpz_t factor;
    mpz_init_set_si(factor, power);
    mpz_powm(factor, b, factor, n->m);
    mpz_mul(r, a, factor);
    mpz_mod(r, r, n->m);
    mpz_clear(factor);
}

static void model_montgomery(Numbers *n)
{
    mpz_mul(n->r[0], n->a[0], n->b[0]);
    times_power(n, n->r[0], n->r[0], n->radix_inverse, 1);
}

/* Leaves x, y and the plain Z. */
static void to_affine(const Numbers *n, mpz_t *point)
{
    for (int i = 0; i < 3; i++)
        times_power(n, point[i], point[i], n->radix_inverse, 1);
    times_power(n, point[0], point[0], point[2], -2);
    times_power(n, point[1], point[1], point[2], -3);
}

/* By the chord rule, which shares no step with the kernel's formulas. Any two points with different
 * x lie on one curve y^2 = x^3 + ax + b, and the rule needs neither a nor b. */
static void model_point_add(Numbers *n)
{
    mpz_t *p = n->a, *q = n->b, *r = n->r, run, slope;
    mpz_inits(run, slope, NULL);
    to_affine(n, p);
    to_affine(n, q);
    mpz_sub(run, q[0], p[0]);
    mpz_sub(slope, q[1], p[1]);
    times_power(n, slope, slope, run, -1);
    mpz_mul(r[0], slope, slope);
    mpz_sub(r[0], r[0], p[0]);
    mpz_sub(r[0], r[0], q[0]);
    mpz_sub(r[1], p[0], r[0]);
    mpz_mul(r[1], r[1], slope);
    mpz_sub(r[1], r[1], p[1]);
    /* The Z that the kernel arrives at. */
    times_power(n, r[2], run, p[2], 3);
    times_power(n, r[2], r[2], q[2], 3);
    times_power(n, r[0], r[0], r[2], 2);
    times_power(n, r[1], r[1], r[2], 3);
    for (int i = 0; i < 3; i++)
        times_power(n, r[i], r[i], n->radix_inverse, -1);
    mpz_clears(run, slope, NULL);
}

static const CarryOperation operations[] = {
    {"add", 1, 2, model_add},
    {"multiply", 1, 2, model_multiply},
    {"montgomery", 1, 1, model_montgomery},
    {"point_add", 3, 3, model_point_add},
};

/* The modulus is a prime with a long run of ones above a long run of zeros, so carries go far. */
static void numbers_init(Numbers *n, unsigned bits)
{
    n->bits = bits;
    mpz_inits(n->m, n->radix_inverse, NULL);
    for (int i = 0; i < MAX_NUMBERS; i++)
        mpz_inits(n->a[i], n->b[i], n->r[i], NULL);
    mpz_setbit(n->m, bits / 2 + 5);
    mpz_setbit(n->radix_inverse, bits);
    mpz_sub(n->m, n->radix_inverse, n->m);
    mpz_nextprime(n->m, n->m);
    mpz_invert(n->radix_inverse, n->radix_inverse, n->m);
}

static void numbers_clear(Numbers *n)
{
    mpz_clears(n->m, n->radix_inverse, NULL);
    for (int i = 0; i < MAX_NUMBERS; i++)
        mpz_clears(n->a[i], n->b[i], n->r[i], NULL);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Numbers, numbers_clear)

static void export_numbers(const Numbers *n, mpz_t *numbers, unsigned count, uint8_t *bytes)
{
    memset(bytes, 0, count * n->bits / 8);
    for (unsigned i = 0; i < count; i++)
        mpz_export(bytes + i * n->bits / 8, NULL, -1, 1, 0, 0, numbers[i]);
}

/* The modulus, then -1/m modulo 2^64, of which a narrower limb takes the low half. */
static void export_modulus(Numbers *n, uint8_t *bytes)
{
    export_numbers(n, &n->m, 1, bytes);
    uint64_t low = scalar_load(SCALAR_U64, bytes, 0), inverse = 1;
    for (int right_bits = 1; right_bits < 64; right_bits *= 2)
        inverse *= 2 - low * inverse;
    scalar_store(SCALAR_U64, bytes, n->bits / 64, -inverse);
}

static void set_constant_operand(Numbers *n)
{
    for (int i = 0; i < MAX_NUMBERS; i++) {
        mpz_set_ui(n->b[i], 3 + 2 * i);
        mpz_powm_ui(n->b[i], n->b[i], 1001, n->m);
    }
}

static void define_limbs(GString *source, const char *name, ScalarType limb, const uint8_t *bytes,
                         size_t count)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(list, "0x%" PRIx64 "%s, ", scalar_load(limb, bytes, i),
                               limb == SCALAR_U64 ? "UL" : "U");
    compiler_define(source, name, "%s", list->str);
}

static unsigned limbs_of(const Chain *chain)
{
    return chain->bits / 8 / scalar_size(chain->limb);
}

static char *chain_source(const Case *self, const Device *device)
{
    const Chain *chain = self->data;
    const CarryOperation *operation = chain->operation;
    unsigned limbs = limbs_of(chain);
    const char *hip_high = chain->limb == SCALAR_U64 ? "__umul64hi" : "__umulhi";
    GString *source = compiler_source_new(self);
    compiler_define(source, "LIMB", "%s", scalar_names[chain->limb]);
    compiler_define(source, "LIMBS", "%u", limbs);
    compiler_define(source, "OPERAND_LIMBS", "%u", operation->operand_numbers * limbs);
    compiler_define(source, "RESULT_LIMBS", "%u", operation->result_numbers * limbs);
    compiler_define(source, "BUFFER_ROWS", "%d", BUFFER_ROWS);
    compiler_define(source, "OPERATION", "OWN(%s)", operation->name);
    compiler_define(source, "MULTIPLY_HIGH", "%s",
                    device->driver->language == LANGUAGE_HIP ? hip_high : "mul_hi");
    compiler_define(source, "UNROLL", "_Pragma(\"unroll%s\")", chain->unrolled ? "" : " 1");
    compiler_define(source, "INLINE", "%s", chain->unrolled ? "ALWAYS_INLINE" : "NOINLINE");
    g_auto(Numbers) n;
    numbers_init(&n, chain->bits);
    uint8_t bytes[MAX_NUMBERS * MAX_BYTES];
    export_modulus(&n, bytes);
    define_limbs(source, "CONSTANT_MODULUS", chain->limb, bytes, limbs + 1);
    set_constant_operand(&n);
    export_numbers(&n, n.b, operation->operand_numbers, bytes);
    define_limbs(source, "CONSTANT_OPERAND", chain->limb, bytes,
                 operation->operand_numbers * limbs);
    return g_string_free(g_string_append(source, compiler_file("carry")), FALSE);
}

/* Each word is random, all ones or zero. Two are always random, so that in practice no point's Z is
 * 0 and no two have the same x. */
static void choose_number(const Numbers *n, mpz_t number, GRand *random)
{
    uint32_t words[MAX_BYTES / 4];
    for (unsigned i = 0; i < n->bits / 32; i++) {
        int choice = i == 1 || i == 2 ? 0 : g_rand_int_range(random, 0, 4);
        words[i] = choice < 2 ? g_rand_int(random) : choice == 2 ? UINT32_MAX : 0;
    }
    mpz_import(number, n->bits / 32, -1, sizeof *words, 0, 0, words);
    mpz_mod(number, number, n->m);
}

static void choose_operands(Numbers *n, const CarryOperation *operation, GRand *random, int row)
{
    static const int edges[][2] = {{-1, -1}, {-1, 1}, {0, 1}, {0, -1}};
    for (unsigned i = 0; i < operation->operand_numbers; i++) {
        choose_number(n, n->a[i], random);
        choose_number(n, n->b[i], random);
    }
    if (row < (int)G_N_ELEMENTS(edges) && operation->operand_numbers == 1) {
        mpz_set_si(n->a[0], edges[row][0]);
        mpz_set_si(n->b[0], edges[row][1]);
        mpz_mod(n->a[0], n->a[0], n->m);
        mpz_mod(n->b[0], n->b[0], n->m);
    }
    if (row >= BUFFER_ROWS)
        set_constant_operand(n);
}

static char *describe_limb(size_t index, const void *context)
{
    const Chain *chain = context;
    size_t row_limbs = chain->operation->result_numbers * limbs_of(chain), row = index / row_limbs;
    return g_strdup_printf("in row %zu, with operands %s, limb %zu", row,
                           row < BUFFER_ROWS ? "from buffers" : "as constants", index % row_limbs);
}

static void check_chain(Test *t, Kernel *kernel)
{
    const Chain *chain = test_data(t);
    const CarryOperation *operation = chain->operation;
    size_t operand_size = operation->operand_numbers * chain->bits / 8;
    size_t result_size = operation->result_numbers * chain->bits / 8;
    uint8_t *operands = test_alloc(t, ROWS * 2 * operand_size);
    uint8_t *expected = test_alloc(t, ROWS * result_size);
    uint8_t modulus[MAX_BYTES + sizeof(uint64_t)] = {0};
    GRand *random = compiler_random(t);
    g_auto(Numbers) n;
    numbers_init(&n, chain->bits);
    export_modulus(&n, modulus);
    for (int row = 0; row < ROWS; row++) {
        choose_operands(&n, operation, random, row);
        export_numbers(&n, n.a, operation->operand_numbers, operands + 2 * row * operand_size);
        export_numbers(&n, n.b, operation->operand_numbers,
                       operands + (2 * row + 1) * operand_size);
        operation->model(&n);
        export_numbers(&n, n.r, operation->result_numbers, expected + row * result_size);
    }
    Buffer *out = test_buffer(t, ROWS * result_size);
    Buffer *in = test_buffer_from(t, operands, ROWS * 2 * operand_size);
    Buffer *m = test_buffer_from(t, modulus, sizeof modulus);
    /* A CPU runtime copies the code for each work-item of a group. */
    test_launch(t, kernel, &(Launch){.global = {ROWS}, .local = {1}, ARGS({out}, {in}, {m})});
    size_t count = ROWS * result_size / scalar_size(chain->limb);
    expect_values(t, out, &(Expected){chain->limb, count, expected, 0, describe_limb, chain});
}

static void run_chain(Test *t)
{
    compiler_check_builds(t, check_chain);
}

/* Long chains get a program each, so that the time that one takes is its own. */
static void add_chain(Catalog *catalog, Chain chain, Level level)
{
    static const Sharing shared = {
        .header = compiler_header, .source = chain_source, .max_cases = 6};
    static const Sharing alone = {
        .header = compiler_header, .source = chain_source, .max_cases = 1};
    const Case model = {.run = run_chain,
                        .data = catalog_copy(catalog, &chain, sizeof chain),
                        .requires = chain.limb == SCALAR_U64 ? "int64" : NULL,
                        .needs = NEEDS_COMPILER,
                        .level = level,
                        .sharing = level == LEVEL_QUICK ? &shared : &alone};
    catalog_add(catalog, &model, "compiler/carry/%s%s/%u-%s",
                compiler_case_word(catalog, chain.operation->name),
                chain.unrolled ? "-unrolled" : "", chain.bits, scalar_names[chain.limb]);
}

static void add_sizes(Catalog *catalog, const CarryOperation *operation, bool unrolled)
{
    static const unsigned sizes[] = {256, 384, 768};
    bool point = operation->operand_numbers > 1;
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(sizes); i++) {
        Chain chain = {operation, sizes[i / 2], i % 2 ? SCALAR_U64 : SCALAR_U32, unrolled};
        bool quick = !unrolled || operation->model == model_add || limbs_of(&chain) <= QUICK_LIMBS;
        /* Where every call is inlined a point addition builds slowly, so one size stands for all.
         */
        if (point)
            quick = !unrolled && chain.bits == 256 && chain.limb == SCALAR_U32;
        if (quick || !unrolled || limbs_of(&chain) <= (point ? POINT_LIMBS : PRODUCT_LIMBS))
            add_chain(catalog, chain, quick ? LEVEL_QUICK : LEVEL_FULL);
    }
}

void compiler_add_carry_chains(Catalog *catalog)
{
    for (size_t i = 0; i < G_N_ELEMENTS(operations); i++) {
        add_sizes(catalog, &operations[i], false);
        add_sizes(catalog, &operations[i], true);
    }
}
