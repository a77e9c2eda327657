/* Which atomic functions each language has, for which types, and what they need. */
#include "suites/atomic/atomic.h"
#include "suites/suites.h"

#define ONLY(type) (1U << SCALAR_##type)
enum {
    WORDS = ONLY(I32) | ONLY(U32),
    INTEGERS = WORDS | ONLY(I64) | ONLY(U64),
    FLOATS = ONLY(F32) | ONLY(F64),
    HIP_INTEGERS = WORDS | ONLY(U64),
};

typedef struct {
    const char *name, *function;
    AtomicEffect effect;
    unsigned types;
} AtomicRow;

static const AtomicRow opencl_1_rows[] = {
    {"add", "add", ATOMIC_ADD, INTEGERS},
    {"sub", "sub", ATOMIC_SUB, INTEGERS},
    {"inc", "inc", ATOMIC_INC, INTEGERS},
    {"dec", "dec", ATOMIC_DEC, INTEGERS},
    {"min", "min", ATOMIC_MIN, INTEGERS},
    {"max", "max", ATOMIC_MAX, INTEGERS},
    {"and", "and", ATOMIC_AND, INTEGERS},
    {"or", "or", ATOMIC_OR, INTEGERS},
    {"xor", "xor", ATOMIC_XOR, INTEGERS},
    {"xchg", "xchg", ATOMIC_EXCHANGE, INTEGERS | ONLY(F32)},
    {"cmpxchg", "cmpxchg", ATOMIC_SWAP_LOOP, INTEGERS},
    {NULL},
};

static const AtomicRow opencl_2_rows[] = {
    {"fetch_add", "fetch_add", ATOMIC_ADD, INTEGERS | FLOATS},
    {"fetch_sub", "fetch_sub", ATOMIC_SUB, INTEGERS | FLOATS},
    {"fetch_min", "fetch_min", ATOMIC_MIN, INTEGERS | FLOATS},
    {"fetch_max", "fetch_max", ATOMIC_MAX, INTEGERS | FLOATS},
    {"fetch_and", "fetch_and", ATOMIC_AND, INTEGERS},
    {"fetch_or", "fetch_or", ATOMIC_OR, INTEGERS},
    {"fetch_xor", "fetch_xor", ATOMIC_XOR, INTEGERS},
    {"exchange", "exchange", ATOMIC_EXCHANGE, INTEGERS | FLOATS},
    {"compare_exchange_strong", "compare_exchange_strong", ATOMIC_SWAP_LOOP, INTEGERS | FLOATS},
    {"compare_exchange_weak", "compare_exchange_weak", ATOMIC_SWAP_LOOP, INTEGERS | FLOATS},
    {"store", "store", ATOMIC_STORE, INTEGERS | FLOATS},
    {"load", "load", ATOMIC_LOAD, INTEGERS | FLOATS},
    {"init", "init", ATOMIC_INIT, INTEGERS | FLOATS},
    {"flag", "flag_test_and_set", ATOMIC_FLAG, ONLY(I32)},
    {NULL},
};

static const AtomicRow hip_rows[] = {
    {"add", "Add", ATOMIC_ADD, HIP_INTEGERS | FLOATS},
    {"sub", "Sub", ATOMIC_SUB, WORDS},
    {"inc", "Inc", ATOMIC_WRAPPING_INC, ONLY(U32)},
    {"dec", "Dec", ATOMIC_WRAPPING_DEC, ONLY(U32)},
    {"min", "Min", ATOMIC_MIN, HIP_INTEGERS},
    {"max", "Max", ATOMIC_MAX, HIP_INTEGERS},
    {"and", "And", ATOMIC_AND, HIP_INTEGERS},
    {"or", "Or", ATOMIC_OR, HIP_INTEGERS},
    {"xor", "Xor", ATOMIC_XOR, HIP_INTEGERS},
    {"xchg", "Exch", ATOMIC_EXCHANGE, HIP_INTEGERS | ONLY(F32)},
    {"cmpxchg", "CAS", ATOMIC_SWAP_LOOP, HIP_INTEGERS},
    {NULL},
};

static const char *const place_names[] = {"global", "system", "generic", "group", "local"};

/* HIP's documents, unlike CUDA's, have no _block forms, and no _system form of Inc or Dec. */
static bool exists(const AtomicCase *self, Backend backend)
{
    AtomicPlace place = self->place;
    if (place == ATOMIC_GLOBAL || place == ATOMIC_LOCAL || self->dialect == ATOMIC_OPENCL_2)
        return self->effect == ATOMIC_FLAG
                   ? atomic_is_by_group(self)
                   : self->effect != ATOMIC_INIT || place == ATOMIC_GLOBAL_GROUP;
    if (self->dialect != ATOMIC_HIP || place == ATOMIC_GENERIC)
        return false;
    bool wraps = self->effect == ATOMIC_WRAPPING_INC || self->effect == ATOMIC_WRAPPING_DEC;
    return backend == BACKEND_CUDA || (place == ATOMIC_SYSTEM && !wraps);
}

static const char *requirements_for(const AtomicCase *self)
{
    AtomicEffect effect = self->effect;
    bool wide = scalar_size(self->type) == 8,
         extended = effect >= ATOMIC_MIN && effect <= ATOMIC_XOR;
    g_autoptr(GString) names = g_string_new(NULL);
    if (self->dialect == ATOMIC_OPENCL_1)
        g_string_append(names, !wide      ? "1.1"
                               : extended ? "cl_khr_int64_extended_atomics"
                                          : "cl_khr_int64_base_atomics");
    if (self->dialect == ATOMIC_OPENCL_2) {
        static const char *const by_place[ATOMIC_LOCAL + 1] = {
            "__opencl_c_atomic_scope_device", "__opencl_c_atomic_scope_all_devices",
            "__opencl_c_atomic_scope_device __opencl_c_generic_address_space", "", ""};
        g_string_append_printf(names, "2.0 %s%s", by_place[self->place],
                               wide ? " cl_khr_int64_base_atomics cl_khr_int64_extended_atomics"
                                    : "");
        for (int local = 0; local < 2 && scalar_is_float(self->type) && effect <= ATOMIC_MAX;
             local++)
            if (local == (self->place == ATOMIC_LOCAL) || self->place == ATOMIC_GENERIC)
                g_string_append_printf(names, " __opencl_c_ext_fp%d_%s_atomic_%s", wide ? 64 : 32,
                                       local ? "local" : "global", extended ? "min_max" : "add");
    }
    return requirements_of(scalar_types[self->type].capability, names->str);
}

/* The quick level has each function with each type in global memory, and in one more place. */
static bool is_quick(const AtomicCase *self, size_t turn)
{
    static const AtomicPlace more[] = {ATOMIC_LOCAL, ATOMIC_GLOBAL_GROUP, ATOMIC_LOCAL,
                                       ATOMIC_SYSTEM, ATOMIC_GENERIC};
    if (self->effect == ATOMIC_FLAG || self->effect == ATOMIC_INIT ||
        self->dialect != ATOMIC_OPENCL_2)
        return true;
    return self->place == ATOMIC_GLOBAL || self->place == more[turn % G_N_ELEMENTS(more)];
}

/* A runtime that lacks one function of a type tends to lack many, so each type keeps together. */
static void add_dialect(Catalog *catalog, AtomicDialect dialect, const AtomicRow *rows)
{
    static const Sharing sharings[] = {
        {atomic_header, atomic_source, .max_cases = 48},
        {atomic_header, atomic_source, .max_cases = 48, .flags = newest_language_option},
    };
    for (size_t order = 0; order < SCALAR_COUNT; order++) {
        ScalarType type = scalar_integers_first[order];
        for (const AtomicRow *row = rows; row->name; row++) {
            for (AtomicPlace place = 0; place <= ATOMIC_LOCAL && (row->types >> type & 1);
                 place++) {
                const AtomicCase self = {row->function, row->effect, dialect, type, place};
                if (!exists(&self, catalog_backend(catalog)))
                    continue;
                const Case model = {.run = atomic_check_contention,
                                    .data = catalog_copy(catalog, &self, sizeof self),
                                    .requires = requirements_for(&self),
                                    .needs = NEEDS_COMPILER,
                                    .level = is_quick(&self, order + (row - rows)) ? LEVEL_QUICK
                                                                                   : LEVEL_FULL,
                                    .sharing = &sharings[dialect == ATOMIC_OPENCL_2]};
                catalog_add(catalog, &model, "atomic/%s/%s-%s", row->name, scalar_names[type],
                            place_names[place]);
            }
        }
    }
}

bool atomic_add_cases(Catalog *catalog, G_GNUC_UNUSED GError **error)
{
    if (catalog_language(catalog) == LANGUAGE_HIP) {
        add_dialect(catalog, ATOMIC_HIP, hip_rows);
    } else {
        add_dialect(catalog, ATOMIC_OPENCL_1, opencl_1_rows);
        add_dialect(catalog, ATOMIC_OPENCL_2, opencl_2_rows);
    }
    atomic_add_order_cases(catalog);
    return true;
}
