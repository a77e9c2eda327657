/* Users' lists and baselines hold digests of wrong values at the frozen inputs. If those inputs or
 * the digest changed, every such pin would blame an unchanged driver. frozen.tsv has a checksum of
 * each family's inputs: a new family adds a line, and no line may change. */
#include "core/base/pattern.h"
#include "judge/pin.h"
#include "oracle/inputs/inputs.h"
#include "repro/dry_run.h"
#include "suites/math/math.h"
#include "suites/suites.h"
#include "tests/support/support.h"

#include <math.h>
#include <string.h>

/* The first samples are edge values, and the last are random. */
static void add_math_inputs(GChecksum *sum, const Case *self, bool hip)
{
    enum { EDGES = 1 << 14, RANDOM = 3 << 10 };
    static const size_t spans[][2] = {{0, EDGES}, {FROZEN_SAMPLES - RANDOM, RANDOM}};
    MathOperation operation = math_operation(self, (MathConditions){.hip = hip});
    Inputs *inputs = inputs_new(&operation, case_seed(self, FROZEN_SEED));
    InputBlock block = {0};
    for (unsigned i = 0; i < operation.operand_count; i++)
        block.operands[i] = g_malloc0(operand_size(&operation.operands[i], EDGES));
    for (size_t s = 0; s < G_N_ELEMENTS(spans); s++) {
        inputs_sample(inputs, spans[s][0], spans[s][1], &block);
        for (unsigned i = 0; i < operation.operand_count; i++)
            g_checksum_update(sum, block.operands[i],
                              (gssize)operand_size(&operation.operands[i], spans[s][1]));
    }
    for (unsigned i = 0; i < operation.operand_count; i++)
        g_free(block.operands[i]);
    inputs_free(inputs);
}

static void add_recorded_inputs(GChecksum *sum, const Case *self, Backend backend,
                                const Settings *settings)
{
    TargetInfo target;
    target_info_init(&target, "any", DEPTH_EXECUTE);
    g_autoptr(json_t) abilities = json_pack("{s:[s, s, s, s, s]}", "capabilities", "fp64", "int64",
                                            "link", "full-profile", "globals");
    target_info_update(&target, abilities);
    facts_set(target.facts, "opencl_c", "2.0");
    const Device device = {.max_group_size = 256, .max_buffer_size = 128 << 20};
    Recording limits = {0};
    memcpy(limits.device_limits, (const char *)&device + DEVICE_LIMITS_START, DEVICE_LIMITS_SIZE);
    g_autoptr(GPtrArray) steps = repro_dry_run(
        &(ReproDryRun){self, driver_for(backend), &target, settings, .real = &limits});
    for (guint i = 0; i < steps->len; i++) {
        const ReproStep *step = steps->pdata[i];
        bool is_check = step->kind == STEP_EXPECT || step->kind == STEP_EXPECT_BETWEEN;
        GBytes *data = step->kind == STEP_WRITE ? repro_step_arg(step, 2)->data
                       : is_check               ? repro_step_arg(step, 1)->data
                                                : NULL;
        if (data && g_bytes_get_size(data))
            g_checksum_update(sum, g_bytes_get_data(data, NULL), (gssize)g_bytes_get_size(data));
    }
    target_info_clear(&target);
}

static bool has_recorded_inputs(const Case *self)
{
    static const char *const patterns[] = {"compiler", "link/direct", "integer",
                                           "vector",   "atomic",      "launch"};
    for (size_t i = 0; i < G_N_ELEMENTS(patterns); i++)
        if (pattern_matches(patterns[i], self->name))
            return true;
    return false;
}

static void add_families(json_t *sums, Backend backend)
{
    g_auto(Settings) settings;
    settings_init(&settings);
    g_autoptr(Catalog) catalog = suites_catalog(backend, &settings, NULL);
    const GPtrArray *cases = catalog_cases(catalog);
    for (guint i = 0; i < cases->len; i++) {
        const Case *self = cases->pdata[i];
        bool math = pattern_matches("math", self->name);
        if (self->level != LEVEL_QUICK || !(math || has_recorded_inputs(self)))
            continue;
        g_autofree char *family = case_family(self->name);
        g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
        const char *before = json_get_text(sums, family);
        g_checksum_update(sum, (const guchar *)(before ? before : ""), -1);
        if (math)
            add_math_inputs(sum, self, backend == BACKEND_HIP);
        else
            add_recorded_inputs(sum, self, backend, &settings);
        json_object_set_new(sums, family, json_stringn(g_checksum_get_string(sum), 8));
    }
}

static void inputs_stay(void)
{
    g_autoptr(json_t) sums = json_object();
    add_families(sums, BACKEND_OPENCL);
    add_families(sums, BACKEND_HIP);
    g_autofree char *table = read_file(SOURCE_FOLDER "/tests/pins/frozen.tsv");
    const char *family;
    json_t *sum;
    json_object_foreach (sums, family, sum) {
        g_autofree char *line = g_strdup_printf("%s\t%s\n", family, json_string_value(sum));
        if (!strstr(table, line)) {
            g_printerr("frozen.tsv lacks: %s", line);
            g_test_fail();
        }
    }
    g_assert_cmpuint(json_object_size(sums), >, 300);
}

static char *pin_of_values(double value, double ulp, unsigned count)
{
    Evidence evidence = {0};
    for (unsigned i = 0; i < count; i++)
        evidence_add(&evidence, (WrongValue){7 * i, .precision = 24, .real = value, .ulp = ulp});
    g_autoptr(Finding) finding = finding_new(KIND_ACCURACY, "", NULL);
    finding->inputs = INPUTS_ORDINARY;
    finding->max_ulp = ulp;
    finding_set_evidence(finding, FROZEN_SAMPLES, &evidence);
    return pin_text(finding);
}

static void digests_stay(void)
{
    static const struct {
        double value, ulp;
        unsigned count;
        const char *pin;
    } rows[] = {
        {1, 1e6, 3, "3-7a64d1-b434c4"},
        {1 - 0x1p-24, 1e6, 3, "3-7a64d1-b434c4"}, /* another CPU's rounding */
        {1.02, 1e6, 3, "3-7a64d1-460ee8"},
        {NAN, INFINITY, 1000, "1000-8f1ee1-58056a"},
        {-NAN, INFINITY, 1000, "1000-8f1ee1-58056a"},
        {1, 12.3, 57, "57-05adc4@13"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *pin = pin_of_values(rows[i].value, rows[i].ulp, rows[i].count);
        g_assert_cmpstr(pin, ==, rows[i].pin);
    }
}

static void every_shipped_rule_is_pinned(void)
{
    g_auto(Outcome) outcome = gpuconform("known check --require-pins");
    assert_status(&outcome, 0);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/frozen/inputs", inputs_stay);
    g_test_add_func("/frozen/digests", digests_stay);
    g_test_add_func("/frozen/shipped-rules", every_shipped_rule_is_pinned);
    return g_test_run();
}
