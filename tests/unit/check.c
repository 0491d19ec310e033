/* The replay of a plan, its walk and its odds, against playing each day out in full. */
#include "hunt/plan.h"
#include "hunt/replay.h"
#include "hunt/trail.h"
#include "plain/plain_hunt.h"
#include "support/testing.h"

static places set_of(const pursuit_plan *plan, size_t day) {
    places set = 0;
    for (size_t i = 0; i < plan_day_size(plan, day); i++)
        set |= PLACE(plan_day(plan, day)[i]);
    return set;
}

static void expect_replay(const struct sample *sample, const pursuit_plan *plan,
                          const pursuit_check_result *result) {
    struct plain_hunt plain = plain_hunt_of(sample->moves, sample->vertices, sample->start);
    size_t caught_on = plain_caught_on(&plain, plan);
    EXPECT(result->caught_on == caught_on &&
               result->verdict == (caught_on ? PURSUIT_CAUGHT : PURSUIT_ESCAPES),
           "%s", sample->story);
    EXPECT(result->possible.days == (caught_on ? caught_on : plan->days) &&
               result->walk.count == (caught_on ? 0 : plan->days),
           "%s", sample->story);
    places possible = plain.start, allowed = plain.start;
    for (size_t day = 0; day < result->possible.days; day++) {
        EXPECT(set_of(&result->possible, day) == possible, "%s", sample->story);
        possible = plain_night(&plain, possible & ~set_of(plan, day));
        if (caught_on)
            continue;
        EXPECT(PLACE(result->walk.items[day]) & allowed & ~set_of(plan, day), "%s", sample->story);
        allowed = plain.moves[result->walk.items[day]];
    }
}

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

TEST(random_plans_agree) {
    size_t caught = 0;
    for (uint64_t number = 0; number < 3000; number++) {
        uint64_t seed = number;
        struct sample sample;
        sample_random(&sample, random_next(&seed), number % 10 ? 10 : 120);
        if (number % 3 == 0)
            sample_set_start(&sample, &seed);
        pursuit_plan plan = {0};
        for (uint32_t days = 1 + random_below(&seed, 20); days; days--) {
            uint32_t boxes[4], count = random_below(&seed, 5);
            for (uint32_t i = 0; i < count; i++)
                boxes[i] = random_below(&seed, sample.vertices);
            plan_add_day(sample.context, &plan, boxes, count);
        }
        pursuit_check_result *result = pursuit_check(
            sample.context, sample.moves, &plan,
            &(pursuit_check_options){sizeof(pursuit_check_options), sample.start, false});
        expect_replay(&sample, &plan, result);
        expect_odds(&sample, &plan, result);
        assert_int_equal(result->hunters, plan_hunters(&plan));
        caught += result->caught_on > 0;

        pursuit_check_result in_stretches = {0};
        word *start = start_set(sample.context, sample.moves, sample.start);
        assert_true(trail_follow(sample.context, sample.moves, start, &plan, true, 1 + number % 30,
                                 &in_stretches));
        expect_replay(&sample, &plan, &in_stretches);

        pursuit_free(in_stretches.walk.items);
        plan_free(&in_stretches.possible);
        pursuit_free(start);
        pursuit_free(result);
        plan_free(&plan);
        sample_close(&sample);
    }
    assert_in_range(caught, 500, 2500);
}

TEST(a_callers_plan_is_checked) {
    struct sample sample;
    sample_open(&sample, "3", "step");
    pursuit_plan twice = {2, (size_t[]){0, 2, 3}, (uint32_t[]){1, 1, 1}},
                 off_board = {1, (size_t[]){0, 1}, (uint32_t[]){3}};
    pursuit_check_result *result = pursuit_check(sample.context, sample.moves, &twice, NULL);
    assert_int_equal(result->hunters, 1);
    assert_string_equal(result->expected_days, "5/3");
    assert_null(pursuit_check(sample.context, sample.moves, &off_board, NULL));
    assert_non_null(strstr(pursuit_last_error(sample.context), "day 1"));
    pursuit_free(result);
    sample_close(&sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_plans_agree),
                                       cmocka_unit_test(a_callers_plan_is_checked)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
