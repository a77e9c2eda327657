/* Barriers crossed with control flow. A kernel puts a round inside one or two contexts; a round is
 * a hazard, where work-items part ways, and then an exchange through local memory. Every work-item
 * of a group reaches every barrier, so the model only needs to know how many rounds a group runs.
 */
#include "suites/compiler/compiler.h"
#include "suites/kit/work_group.h"

#include <string.h>

enum { GROUP_SIZE = 8, GROUPS = 2, ITEMS = GROUP_SIZE * GROUPS };
enum { RESULT_COUNT = 4 };

/* What steers the kernel, in the order of the `steering` buffer. */
enum { YES = 1, NO = 0, TRIPS = 3, LIMIT = 3 };
static const uint32_t steering[] = {YES, NO, TRIPS, LIMIT};

/* In `text`, @ is what the context holds and $ is its own counter. A helper has no text. */
typedef struct {
    const char *name, *text;
    unsigned runs, more_in_each_group;
} Context;

static const Context contexts[] = {
    {"straight", "@", 1},
    {"loop", "for (u32 $ = 0; $ < trips; $++) {\n@}\n", TRIPS},
    {"do-while", "u32 $ = trips;\ndo {\n@} while (--$);\n", TRIPS},
    {"loop-with-exits",
     "for (u32 $ = 0;; $++) {\nif ($ == yes) continue;\n@if ($ == trips) break;\n}\n", TRIPS},
    {"strided-loop", "for (u32 $ = me; $ < trips * size; $ += size) {\n@}\n", TRIPS},
    {"loop-by-group", "for (u32 $ = 0; $ < GROUP_ID(0) * 2 + yes; $++) {\n@}\n", 1, 2},
    {"uniform-if", "if (yes) {\n@}\n", 1},
    {"uniform-else", "if (no) {\nx++;\nBARRIER();\n} else {\n@}\n", 1},
    {"always-true-if", "if (me < size + no) {\n@}\n", 1},
    {"switch",
     "switch (trips) {\ncase 1: x++; BARRIER(); break;\ncase 3: {\n@} break;\ndefault: x--;\n}\n",
     1},
    {"helper", NULL, 1},
};
G_STATIC_ASSERT(TRIPS == 3);

typedef struct {
    uint32_t x, f, mark; /* f is a whole number below 2^24, and so exact in a float */
    uint8_t small;
} Item;

static void nothing(G_GNUC_UNUSED Item *item, G_GNUC_UNUSED uint32_t me)
{
}

static void divergent_block(Item *item, uint32_t me)
{
    if (me < LIMIT) {
        item->x += 7;
        item->mark++;
    }
}

static void uneven_loop(Item *item, uint32_t me)
{
    for (uint32_t i = 0; i < me % LIMIT * 2; i++) {
        item->x = item->x * 5 + i;
        item->f++;
        item->mark++;
    }
}

typedef struct {
    const char *name, *text;
    void (*model)(Item *item, uint32_t me);
    bool constants; /* steer it, in place of the buffer */
} Hazard;

#define UNEVEN_LOOP                                                                                \
    "for (u32 i = 0; i < me % limit * 2; i++) {\nx = x * 5 + i;\nf += 1.0f;\n*mark += 1;\n}\n"

static const Hazard hazards[] = {
    {"plain", "", nothing},
    {"divergent-block", "if (me < limit) {\nx += 7;\n*mark += 1;\n}\n", divergent_block},
    {"untaken-return", "if (me >= size + no) return;\n", nothing},
    {"return-in-block", "if (me < limit) {\nif (no) return;\nx += 7;\n*mark += 1;\n}\n",
     divergent_block},
    {"uneven-loop", UNEVEN_LOOP, uneven_loop},
    {"constants", UNEVEN_LOOP, uneven_loop, true},
};

static const char exchange[] = "tile[me] = x;\nBARRIER();\n"
                               "x = x * 3 + tile[(me + 1) % size];\n"
                               "f += (float)(x & 255);\nsmall = (u8)(small * 7 + x);\nBARRIER();\n";

typedef struct {
    const Context *outer, *inner; /* inner may be NULL */
    const Hazard *hazard;
} Shape;

/* Puts the code inside the context. A helper's definition goes to the source. */
static void enclose(GString *code, const Context *context, const char *name, GString *source)
{
    g_autofree char *inside = g_strdup(code->str);
    if (context->text) {
        g_string_assign(code, context->text);
        g_string_replace(code, "$", name, 0);
        g_string_replace(code, "@", inside, 0);
        return;
    }
    g_string_append_printf(
        source, "\nHELPER void OWN(%s)(HELPER_PARAMETERS)\n{\nENTER_HELPER;\n%sLEAVE_HELPER;\n}\n",
        name, inside);
    g_string_printf(code, "OWN(%s)(HELPER_ARGUMENTS);\n", name);
}

static char *barrier_header(const Device *device)
{
    g_autofree char *common = compiler_header(device);
    return g_strconcat(common, compiler_file("barrier"), NULL);
}

static char *barrier_source(const Case *self, G_GNUC_UNUSED const Device *device)
{
    const Shape *shape = self->data;
    GString *source = compiler_source_new(self);
    compiler_define(source, "GROUP_SIZE", "%d", GROUP_SIZE);
    if (shape->hazard->constants)
        compiler_define(source, "STEERING",
                        "yes = %d, no = %d, trips = %d, limit = %d, size = GROUP_SIZE", YES, NO,
                        TRIPS, LIMIT);
    else
        compiler_define(source, "STEERING", "STEERING_FROM_BUFFER");
    g_autoptr(GString) code = g_string_append(g_string_new(shape->hazard->text), exchange);
    if (shape->inner)
        enclose(code, shape->inner, "inner", source);
    enclose(code, shape->outer, "outer", source);
    g_string_append_printf(
        source, "\nKERNEL void OWN(run)(KERNEL_PARAMETERS)\n{\nENTER_KERNEL;\n%sLEAVE_KERNEL;\n}\n",
        code->str);
    return g_string_free(source, FALSE);
}

static unsigned runs_of(const Context *context, unsigned group)
{
    return context ? context->runs + context->more_in_each_group * group : 1;
}

typedef struct {
    const Shape *shape;
    uint32_t seeds[ITEMS], tile[GROUP_SIZE], results[ITEMS][RESULT_COUNT];
    Item items[GROUP_SIZE];
} BarrierModel;

/* A round has two phases: the hazard and the store to the tile, then the load from it. */
static bool model_phase(const WorkItem *self, unsigned phase, void *context)
{
    BarrierModel *model = context;
    const Shape *shape = model->shape;
    uint32_t me = self->local_index, seed = model->seeds[self->global_index];
    unsigned group = self->group->index;
    Item *item = &model->items[me];
    if (phase == 0)
        *item = (Item){seed, me, 0, (uint8_t)seed};
    if (phase / 2 == runs_of(shape->outer, group) * runs_of(shape->inner, group)) {
        memcpy(model->results[self->global_index],
               (uint32_t[]){item->x, item->f, item->small, item->mark}, sizeof *model->results);
        return false;
    }
    if (phase % 2 == 0) {
        shape->hazard->model(item, me);
        model->tile[me] = item->x;
    } else {
        item->x = item->x * 3 + model->tile[(me + 1) % GROUP_SIZE];
        item->f += item->x & 255;
        item->small = item->small * 7 + item->x;
    }
    return true;
}

static char *describe_result(size_t index, const void *launch)
{
    static const char *const names[] = {"x", "f", "small", "*mark"};
    g_autofree char *item = work_item_text(launch, index / RESULT_COUNT);
    return g_strdup_printf("%s of %s", names[index % RESULT_COUNT], item);
}

static void check_barriers(Test *t, Kernel *kernel)
{
    GRand *random = compiler_random(t);
    BarrierModel model = {test_data(t)};
    for (int i = 0; i < ITEMS; i++)
        model.seeds[i] = g_rand_int(random);
    Buffer *out = test_buffer(t, sizeof model.results);
    Buffer *in = test_buffer_from(t, model.seeds, sizeof model.seeds);
    Buffer *steer = test_buffer_from(t, steering, sizeof steering);
    const Launch launch = {.global = {ITEMS}, .local = {GROUP_SIZE}, ARGS({out}, {in}, {steer})};
    work_groups_run(t, &launch, model_phase, &model);
    test_launch(t, kernel, &launch);
    expect_values(
        t, out,
        &(Expected){SCALAR_U32, ITEMS * RESULT_COUNT, model.results, 0, describe_result, &launch});
}

static void run_barriers(Test *t)
{
    compiler_check_builds(t, check_barriers);
}

static void add_shape(Catalog *catalog, Shape shape)
{
    static const Sharing sharing = {
        .header = barrier_header, .source = barrier_source, .max_cases = G_N_ELEMENTS(contexts)};
    const Case model = {.run = run_barriers,
                        .data = catalog_copy(catalog, &shape, sizeof shape),
                        .needs = NEEDS_COMPILER,
                        .level = shape.inner ? LEVEL_FULL : LEVEL_QUICK,
                        .sharing = &sharing};
    catalog_add(catalog, &model, "compiler/barrier/%s%s%s/%s", shape.inner ? shape.inner->name : "",
                shape.inner ? "-in-" : "", shape.outer->name, shape.hazard->name);
}

/* Each context meets each hazard; each pair of contexts meets one, in rotation. */
void compiler_add_barriers(Catalog *catalog)
{
    enum { CONTEXTS = G_N_ELEMENTS(contexts), HAZARDS = G_N_ELEMENTS(hazards) };
    for (int hazard = 0; hazard < HAZARDS; hazard++)
        for (int outer = 0; outer < CONTEXTS; outer++)
            add_shape(catalog, (Shape){&contexts[outer], NULL, &hazards[hazard]});
    for (int outer = 1; outer < CONTEXTS; outer++)
        for (int inner = 1; inner < CONTEXTS; inner++)
            add_shape(catalog, (Shape){&contexts[outer], &contexts[inner],
                                       &hazards[(outer + inner) % HAZARDS]});
}
