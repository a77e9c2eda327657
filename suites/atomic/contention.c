/* Many work-items each apply one operation to one of a few cells. */
#include "core/numeric/random.h"
#include "suites/atomic/atomic.h"
#include "suites/kit/recorder.h"

/* Half of the work-items fight over the hot cells. The rest spread over many, since a minimum or a
 * mask soon stops changing. */
enum { HOT_CELLS = 2, SPREAD = 32, SHOWN_STEPS = 4 };

typedef struct {
    const AtomicCase *self;
    size_t count, cell_count;
    uint32_t *cells; /* of each work-item */
    uint64_t *operands, *returned, *first, *last;
} AtomicContention;

static uint64_t applied(const AtomicCase *self, uint64_t old, uint64_t operand)
{
    ScalarType type = self->type;
    uint64_t mask = scalar_mask(type);
    Real sum = scalar_is_float(type)
                   ? scalar_decode(type, old) +
                         scalar_decode(type, operand) * (self->effect == ATOMIC_SUB ? -1 : 1)
                   : 0;
    bool is_less = scalar_order(type, operand) < scalar_order(type, old);
    switch (self->effect) {
    case ATOMIC_ADD:
    case ATOMIC_SWAP_LOOP:
        return scalar_is_float(type) ? scalar_encode(type, sum) : (old + operand) & mask;
    case ATOMIC_SUB:
        return scalar_is_float(type) ? scalar_encode(type, sum) : (old - operand) & mask;
    case ATOMIC_INC:
        return (old + 1) & mask;
    case ATOMIC_DEC:
        return (old - 1) & mask;
    case ATOMIC_WRAPPING_INC:
        return old >= operand ? 0 : old + 1;
    case ATOMIC_WRAPPING_DEC:
        return old == 0 || old > operand ? operand : old - 1;
    case ATOMIC_MIN:
        return is_less ? operand : old;
    case ATOMIC_MAX:
        return is_less ? old : operand;
    case ATOMIC_AND:
        return old & operand;
    case ATOMIC_OR:
        return old | operand;
    case ATOMIC_XOR:
        return old ^ operand;
    case ATOMIC_FLAG:
        return 1;
    default:
        return operand;
    }
}

/* Whether every order of the work-items leaves the same value. */
static bool has_one_end(AtomicEffect effect)
{
    return effect != ATOMIC_EXCHANGE && effect != ATOMIC_STORE && effect != ATOMIC_LOAD;
}

/* Floats are whole and small, so that a sum is exact in any order, and are never -0. */
static uint64_t random_value(const AtomicCase *self, uint64_t *random)
{
    ScalarType type = self->type;
    bool adds = self->effect <= ATOMIC_SUB || self->effect == ATOMIC_SWAP_LOOP;
    int reach = adds ? 15 : 1 << 20;
    if (scalar_is_float(type))
        return scalar_encode(type, (int)random_below(random, 2 * reach + 1) - reach);
    uint64_t sign = scalar_sign_bit(type);
    const uint64_t edges[] = {0, 1, -1, -2, sign, sign - 1, UINT32_MAX, UINT64_C(1) << 32};
    uint64_t value = random_next(random);
    return (value % 8 ? random_next(random) : edges[value >> 61]) & scalar_mask(type);
}

static uint64_t operand_for(const AtomicCase *self, uint32_t cell, uint64_t *random)
{
    uint64_t bit = UINT64_C(1) << random_below(random, 8 * scalar_size(self->type));
    if (self->effect == ATOMIC_AND || self->effect == ATOMIC_OR)
        return self->effect == ATOMIC_OR ? bit : bit ^ scalar_mask(self->type);
    /* One limit for each cell, which keeps its end the same in any order. */
    if (self->effect == ATOMIC_WRAPPING_INC || self->effect == ATOMIC_WRAPPING_DEC)
        return cell % 2 ? cell % 23 : UINT32_MAX - cell;
    return random_value(self, random);
}

static size_t item_count(const Test *t, const AtomicCase *self)
{
    if (atomic_is_by_group(self) || self->effect == ATOMIC_INIT || test_is_simulated(t))
        return 1 << 10;
    /* A loop may go round once for each other work-item. */
    return self->effect == ATOMIC_SWAP_LOOP ? 1 << 13
           : test_level(t) == LEVEL_QUICK   ? 1 << 16
                                            : 1 << 19;
}

static AtomicContention choose_inputs(Test *t)
{
    const AtomicCase *self = test_data(t);
    size_t count = item_count(t, self);
    size_t cells = self->effect == ATOMIC_INIT ? count
                   : atomic_is_by_group(self)  ? count / ATOMIC_GROUP_SIZE * ATOMIC_CELLS_OF_A_GROUP
                                               : count / SPREAD;
    AtomicContention run = {self,
                            count,
                            cells,
                            test_alloc(t, count * sizeof *run.cells),
                            test_alloc(t, count * sizeof(uint64_t)),
                            .first = test_alloc(t, cells * sizeof(uint64_t))};
    uint64_t random = test_seed(t);
    for (size_t cell = 0; cell < cells; cell++)
        run.first[cell] = self->effect == ATOMIC_FLAG ? 0 : random_value(self, &random);
    for (size_t i = 0; i < count; i++) {
        if (self->effect == ATOMIC_INIT)
            run.cells[i] = i;
        else if (atomic_is_by_group(self))
            run.cells[i] =
                i / ATOMIC_GROUP_SIZE * ATOMIC_CELLS_OF_A_GROUP + i / 3 % ATOMIC_CELLS_OF_A_GROUP;
        else
            run.cells[i] = random_below(&random, i % 4 < 2 ? HOT_CELLS : cells);
        run.operands[i] = operand_for(self, run.cells[i], &random);
    }
    return run;
}

static void *packed(Test *t, ScalarType type, const uint64_t *values, size_t count)
{
    void *array = test_alloc(t, count * scalar_size(type));
    for (size_t i = 0; i < count; i++)
        scalar_store(type, array, i, values[i]);
    return array;
}

static Buffer *upload(Test *t, ScalarType type, const uint64_t *values, size_t count)
{
    return test_buffer_from(t, packed(t, type, values, count), count * scalar_size(type));
}

static uint64_t *download(Test *t, ScalarType type, Buffer *buffer, size_t count)
{
    uint64_t *values = test_alloc(t, count * sizeof *values);
    void *array = test_alloc(t, count * scalar_size(type));
    test_read(t, buffer, 0, array, count * scalar_size(type));
    for (size_t i = 0; i < count; i++)
        values[i] = scalar_load(type, array, i);
    return values;
}

static bool nothing_was_stored(const AtomicContention *run)
{
    for (size_t i = 0; i < run->count; i++)
        if (run->returned[i] != (POISON_BYTE * (UINT64_MAX / 0xff) & scalar_mask(run->self->type)))
            return false;
    return true;
}

static char *describe_end(size_t cell, const void *context)
{
    const AtomicContention *run = context;
    size_t count = 0;
    for (size_t i = 0; i < run->count; i++)
        count += run->cells[i] == cell;
    g_autofree char *first = scalar_text(run->self->type, run->first[cell]);
    return g_strdup_printf("from %s, after %zu calls, cell %zu", first, count, cell);
}

static bool expect_ends(Test *t, const AtomicContention *run, Buffer *cells)
{
    g_autofree uint64_t *ends = g_memdup2(run->first, run->cell_count * sizeof *ends);
    for (size_t i = 0; i < run->count; i++)
        ends[run->cells[i]] = applied(run->self, ends[run->cells[i]], run->operands[i]);
    const void *values = packed(t, run->self->type, ends, run->cell_count);
    return expect_values(
        t, cells, &(Expected){run->self->type, run->cell_count, values, 0, describe_end, run});
}

static void check_histories(const AtomicContention *run, bool *possible)
{
    g_autofree AtomicStep *steps = g_new(AtomicStep, run->count);
    for (size_t i = 0; i < run->count; i++)
        steps[i] = (AtomicStep){run->cells[i], run->returned[i],
                                applied(run->self, run->returned[i], run->operands[i])};
    atomic_find_histories(steps, run->count, run->first, run->last, run->cell_count, possible);
}

static bool stores(const AtomicContention *run, size_t item)
{
    return run->self->effect != ATOMIC_LOAD || item % 2;
}

static bool was_stored(GHashTable *stored, uint32_t cell, uint64_t value)
{
    return g_hash_table_contains(stored, &(uint64_t){random_at(value, cell)});
}

/* Loads and stores have no order to check, but each value must be one that was stored there. */
static void check_stored_values(const AtomicContention *run, bool *possible)
{
    g_autofree uint64_t *keys = g_new(uint64_t, run->count);
    g_autoptr(GHashTable) stored = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (size_t cell = 0; cell < run->cell_count; cell++)
        possible[cell] = run->last[cell] == run->first[cell];
    for (size_t i = 0; i < run->count; i++) {
        keys[i] = random_at(run->operands[i], run->cells[i]);
        if (stores(run, i) && g_hash_table_add(stored, &keys[i]))
            possible[run->cells[i]] = false;
    }
    for (size_t cell = 0; cell < run->cell_count; cell++)
        possible[cell] = possible[cell] || was_stored(stored, cell, run->last[cell]);
    for (size_t i = 0; i < run->count; i++) {
        bool may_be_first = !stores(run, i) && run->returned[i] == run->first[run->cells[i]];
        if (!may_be_first && !was_stored(stored, run->cells[i], run->returned[i]))
            possible[run->cells[i]] = false;
    }
}

static char *describe_calls(Test *t, const AtomicContention *run, size_t cell)
{
    ScalarType type = run->self->type;
    g_autofree char *first = scalar_text(type, run->first[cell]),
                    *last = scalar_text(type, run->last[cell]);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "cell %zu went from %s to %s; among its calls,", cell, first, last);
    for (size_t i = 0, shown = 0; i < run->count && shown < SHOWN_STEPS; i++) {
        if (run->cells[i] != cell)
            continue;
        g_autofree char *operand = scalar_text(type, run->operands[i]),
                        *got = scalar_text(type, run->returned[i]);
        g_string_append_printf(text, "\nwork-item %zu gave %s and got %s", i, operand, got);
        shown++;
    }
    return test_own(t, g_string_free(text, FALSE), g_free);
}

static void expect_possible(Test *t, const AtomicContention *run)
{
    bool *possible = test_alloc(t, run->cell_count * sizeof *possible);
    (run->self->effect >= ATOMIC_STORE ? check_stored_values : check_histories)(run, possible);
    test_checked(t);
    Evidence evidence = {0};
    size_t example = 0;
    for (size_t cell = 0; cell < run->cell_count; cell++) {
        if (possible[cell])
            continue;
        evidence_add(&evidence, (WrongValue){cell, run->last[cell]});
        example = cell;
    }
    if (evidence.wrong)
        finding_set_evidence(
            test_fail(t, KIND_WRONG_RESULT,
                      "%" G_GUINT64_FORMAT
                      " of %zu cells gave values that no order of the calls explains\n%s",
                      evidence.wrong, run->cell_count, describe_calls(t, run, example)),
            run->cell_count, &evidence);
}

void atomic_check_contention(Test *t)
{
    const AtomicCase *self = test_data(t);
    const char *unpromised = atomic_unpromised(self, test_device(t));
    if (unpromised)
        test_skip(t, "%s", unpromised);
    g_autofree char *name = atomic_kernel_name(test_case(t));
    Kernel *kernel = test_kernel(t, test_build_shared(t), name);
    if (!test_can_launch(t))
        return;
    AtomicContention run = choose_inputs(t);
    Buffer *returned = test_buffer(t, run.count * scalar_size(self->type));
    Buffer *cells = upload(t, self->type, run.first, run.cell_count);
    Buffer *operands = upload(t, self->type, run.operands, run.count);
    Buffer *choices = test_buffer_from(t, run.cells, run.count * sizeof *run.cells);
    test_launch(t, kernel,
                &(Launch){{run.count},
                          {ATOMIC_GROUP_SIZE},
                          ARGS({returned}, {cells}, {operands}, {choices})});
    if (recorder_begin_probe("the values that the atomics returned")) {
        run.returned = download(t, self->type, returned, run.count);
        run.last = download(t, self->type, cells, run.cell_count);
        recorder_end_probe();
    }
    if (test_running(t) && run.returned && nothing_was_stored(&run))
        test_fail(t, KIND_NOT_STORED, NOTHING_STORED);
    else if ((!has_one_end(self->effect) || expect_ends(t, &run, cells)) && test_running(t) &&
             run.returned)
        expect_possible(t, &run);
}
