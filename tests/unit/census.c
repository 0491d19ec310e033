/* The census's single-word kernels against the general solvers. */
#include "support/testing.h"

static bool keep_number(void *user, const pursuit_census_entry *entry) {
    *(pursuit_census_entry *)user = *entry;
    return true;
}

static uint32_t general_number(const struct sample *sample, const pursuit_board *board,
                               const pursuit_census_options *asked) {
    pursuit_moves *moves = pursuit_moves_new(sample->context, board, asked->rules[0]);
    pursuit_moves *robber =
        asked->rules[1] ? pursuit_moves_new(sample->context, board, asked->rules[1]) : NULL;
    pursuit_hunt_result *hunt =
        robber ? NULL
               : pursuit_hunt(
                     sample->context, moves,
                     &(pursuit_hunt_options){.size = sizeof(pursuit_hunt_options), .any = true});
    pursuit_cops_result *cops =
        robber ? pursuit_cops(sample->context, moves, robber,
                              &(pursuit_cops_options){.size = sizeof(pursuit_cops_options),
                                                      .lazy = asked->lazy,
                                                      .any = true})
               : NULL;
    uint32_t number = hunt ? hunt->hunters : cops ? cops->cops : 0;
    void *objects[] = {moves, robber, hunt, cops};
    for (size_t i = 0; i < COUNT_OF(objects); i++)
        pursuit_free(objects[i]);
    return number;
}

static void compare(const struct sample *sample, const pursuit_census_options *asked) {
    static struct capture capture;
    pursuit_board_write(sample->context, sample->board, "graph6", INTO(&capture));
    const char *line = capture.text;
    uint32_t right = general_number(sample, sample->board, asked);
    for (enum vectors vectors = 0; vectors <= widest_vectors(); vectors++) {
        pursuit_census_entry entry = {0};
        pursuit_tally *tally = pursuit_tally_new(sample->context, asked);
        tally->lines = 4;
        sample->context->vectors = vectors;
        assert_int_equal(
            pursuit_census(sample->context, tally, line, strlen(line), keep_number, &entry),
            PURSUIT_OK);
        EXPECT(entry.number == right && entry.vertices == sample->vertices && entry.line == 5 &&
                   tally->lines == 5 && tally->rows[0].number == right,
               "%s %s %s %d: %u, not %u", line, asked->rules[0], asked->rules[1], asked->lazy,
               right, entry.number);
        pursuit_free(tally);
    }
}

TEST(random_graphs_agree) {
    static const char *const rules[] = {"step,stay", "step,stay", "step,stay",
                                        "step",      "step",      "stay"};
    for (uint64_t number = 0; number < 3000; number++) {
        uint64_t seed = number;
        struct sample sample;
        sample_random(&sample, random_next(&seed), number % 2 ? 8 : 14);
        pursuit_census_options asked = {.size = sizeof asked,
                                        .puzzle = number % 2 ? PURSUIT_COPS : PURSUIT_HUNT,
                                        .rules = {rules[random_below(&seed, 6)]}};
        if (number % 2) {
            asked.rules[1] = number % 3 ? asked.rules[0] : rules[random_below(&seed, 6)];
            asked.lazy = random_below(&seed, 3) == 0;
        }
        compare(&sample, &asked);
        sample_close(&sample);
    }
}

TEST(larger_graphs_agree) {
    static const char *const boards[] = {
        "58", "59", "64", "65", "grid:8x8", "grid:9x9", "petersen:10,2", "torus:6x6", "ring:63"};
    for (size_t i = 0; i < 3 * COUNT_OF(boards); i++) {
        struct sample sample;
        sample_open(&sample, boards[i / 3], "step");
        pursuit_census_options hunt = {.size = sizeof hunt, .rules = {"step"}};
        pursuit_census_options cops = {.size = sizeof cops,
                                       .puzzle = PURSUIT_COPS,
                                       .rules = {"step,stay", "step,stay"},
                                       .lazy = i % 3 == 2};
        compare(&sample, i % 3 ? &cops : &hunt);
        sample_close(&sample);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_graphs_agree),
                                       cmocka_unit_test(larger_graphs_agree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
