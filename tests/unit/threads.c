/* The same answer, to the last box, on any number of threads and with any kernel. */
#include "hunt/hunt.h"
#include "hunt/plan.h"
#include "support/testing.h"

#include <pthread.h>

static void expect_same_plans(const char *board, const char *rule, uint32_t hunters,
                              unsigned methods, size_t days) {
    pursuit_hunt_result *results[3];
    struct sample sample;
    sample_open(&sample, board, rule);
    for (unsigned i = 0; i < 3; i++) {
        pursuit_set_threads(sample.context, i * i + 1);
        sample.context->vectors = MIN(i, widest_vectors());
        results[i] = hunt_with(
            sample.context, sample.moves,
            &(pursuit_hunt_options){.size = sizeof(pursuit_hunt_options), .hunters = hunters},
            methods);
        const pursuit_plan *first = &results[0]->plan, *plan = &results[i]->plan;
        assert_int_equal(plan->days, days);
        assert_memory_equal(plan->first, first->first, (days + 1) * sizeof(size_t));
        assert_memory_equal(plan->boxes, first->boxes, plan_boxes(plan) * sizeof(uint32_t));
    }
    for (unsigned i = 0; i < 3; i++)
        pursuit_free(results[i]);
    sample_close(&sample);
}

TEST(hunts_do_not_depend_on_threads) {
    expect_same_plans("grid:6x6", "step", 4, METHOD_BOTH_ENDS, 22);
    expect_same_plans("grid:5x5", "step", 4, 0, 12);
    expect_same_plans("grid:6x6", "step", 5, METHOD_BOTH_ENDS | METHOD_SYMMETRY, 14);
    expect_same_plans("grid:10x10", "step", 0, ALL_METHODS, 54);
}

static void *hunt_alone(void *moves) {
    pursuit_context *context = pursuit_context_new();
    const char dot[] = "graph { a -- b }";
    pursuit_free(pursuit_board_read(context, dot, strlen(dot), NULL, false));
    pursuit_set_threads(context, 2);
    pursuit_hunt_result *result = hunt_with(context, moves, NULL, METHOD_SYMMETRY | METHODS_EAGER);
    pursuit_free(context);
    return result;
}

TEST(contexts_work_side_by_side) {
    struct sample sample;
    sample_open(&sample, "grid:5x5", "step");
    pthread_t threads[4];
    for (size_t i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, hunt_alone, sample.moves), 0);
    for (size_t i = 0; i < COUNT_OF(threads); i++) {
        void *result;
        pthread_join(threads[i], &result);
        assert_int_equal(((pursuit_hunt_result *)result)->plan.days, 30);
        pursuit_free(result);
    }
    sample_close(&sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(hunts_do_not_depend_on_threads),
                                       cmocka_unit_test(contexts_work_side_by_side)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
