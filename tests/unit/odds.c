/* A plan's odds, against a fraction for each box and day. */
#include "base/plan.h"
#include "plain/plain_hunt.h"
#include "support/testing.h"

#include <gmp.h>

static void expect_fraction(const struct sample *sample, const char *ours, mpq_t right) {
    char *text = mpq_get_str(NULL, 10, right);
    EXPECT(ours && strcmp(ours, text) == 0, "%s: %s, not %s", sample->story, text, ours);
    free(text);
}

static void expect_odds(const struct sample *sample, const pursuit_plan *plan,
                        const pursuit_check_result *result) {
    unsigned n = sample->vertices;
    mpq_t chance[2][PLAIN_VERTICES], odds, mean, part;
    mpq_inits(odds, mean, part, NULL);
    for (unsigned v = 0; v < n; v++) {
        mpq_inits(chance[0][v], chance[1][v], NULL);
        if (set_of(&result->possible, 0) & PLACE(v))
            mpq_set_ui(chance[0][v], 1, plan_day_size(&result->possible, 0));
    }
    for (size_t day = 0; day < plan->days; day++)
        for (unsigned v = 0; v < n; v++) {
            size_t count;
            const uint32_t *ends = pursuit_moves_from(sample->moves, v, &count);
            bool opened = set_of(plan, day) & PLACE(v);
            mpq_set_ui(part, opened ? day + 1 : 1, opened ? 1 : count);
            mpq_mul(part, part, chance[day % 2][v]);
            if (opened) {
                mpq_add(odds, odds, chance[day % 2][v]);
                mpq_add(mean, mean, part);
            }
            for (size_t i = 0; !opened && i < count; i++)
                mpq_add(chance[1 - day % 2][ends[i]], chance[1 - day % 2][ends[i]], part);
            mpq_set_ui(chance[day % 2][v], 0, 1);
        }
    expect_fraction(sample, result->odds, odds);
    if (result->caught_on)
        expect_fraction(sample, result->expected_days, mean);
    else
        assert_null(result->expected_days);
    for (unsigned v = 0; v < n; v++)
        mpq_clears(chance[0][v], chance[1][v], NULL);
    mpq_clears(odds, mean, part, NULL);
}

TEST(odds_of_random_plans_agree) {
    for (uint64_t number = 0; number < 3000; number++) {
        struct sample sample;
        pursuit_plan plan;
        pursuit_check_result *result = sample_checked(&sample, number, &plan);
        expect_odds(&sample, &plan, result);
        pursuit_free(result);
        plan_free(&plan);
        sample_close(&sample);
    }
}

TEST(a_box_named_twice_counts_once) {
    struct sample sample;
    sample_open(&sample, "3", "step");
    pursuit_plan twice = {2, (size_t[]){0, 2, 3}, (uint32_t[]){1, 1, 1}};
    pursuit_check_result *result = pursuit_check(sample.context, sample.moves, &twice, NULL);
    assert_string_equal(result->expected_days, "5/3");
    pursuit_free(result);
    sample_close(&sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(odds_of_random_plans_agree),
                                       cmocka_unit_test(a_box_named_twice_counts_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
