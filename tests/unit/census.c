/* The census's single-word kernels against the general solvers. */
#include "report/board_report.h"
#include "support/testing.h"

static bool keep_number(void *user, const pursuit_census_entry *entry) {
    *(pursuit_census_entry *)user = *entry;
    return true;
}

static uint32_t general_number(const struct sample *sample, const pursuit_board *board,
                               const pursuit_census_options *asked) {
    pursuit_moves *moves = pursuit_moves_new(sample->context, board, asked->moves);
    pursuit_moves *robber =
        asked->robber_moves ? pursuit_moves_new(sample->context, board, asked->robber_moves) : NULL;
    pursuit_hunt_result *hunt =
        robber ? NULL
               : pursuit_hunt(
                     sample->context, moves,
                     &(pursuit_hunt_options){.size = sizeof(pursuit_hunt_options), .any = true});
    pursuit_cops_result *cops =
        robber ? pursuit_cops(
                     sample->context, moves, robber,
                     &(pursuit_cops_options){sizeof(pursuit_cops_options), 0, asked->lazy, true})
               : NULL;
    uint32_t number = hunt ? hunt->hunters : cops ? cops->cops : 0;
    void *objects[] = {moves, robber, hunt, cops};
    for (size_t i = 0; i < COUNT_OF(objects); i++)
        pursuit_free(objects[i]);
    return number;
}

static void compare(const struct sample *sample, const pursuit_census_options *asked) {
    static struct capture capture;
    pursuit_moves *edges = moves_of_edges(sample->context, sample->board);
    board_as_graph6(sample->context, capture_begin(&capture), sample->board, edges);
    const char *line = capture_end(&capture);
    uint32_t right = general_number(sample, sample->board, asked);
    for (enum vectors vectors = 0; vectors <= widest_vectors(); vectors++) {
        pursuit_census_entry entry = {0};
        uint64_t lines = 4;
        sample->context->vectors = vectors;
        assert_int_equal(
            pursuit_census(sample->context, asked, line, strlen(line), &lines, keep_number, &entry),
            PURSUIT_OK);
        EXPECT(entry.number == right && entry.vertices == sample->vertices && entry.line == 5 &&
                   lines == 5,
               "%s %s %s %d: %u, not %u", line, asked->moves, asked->robber_moves, asked->lazy,
               right, entry.number);
    }
    pursuit_free(edges);
}

TEST(random_graphs_agree) {
    static const char *const rules[] = {"step,stay", "step,stay", "step,stay",
                                        "step",      "step",      "stay"};
    for (uint64_t number = 0; number < 3000; number++) {
        uint64_t seed = number;
        struct sample sample;
        sample_random(&sample, random_next(&seed), number % 2 ? 8 : 14);
        pursuit_census_options asked = {sizeof asked,
                                        number % 2 ? PURSUIT_COPS : PURSUIT_HUNT,
                                        rules[random_below(&seed, 6)],
                                        NULL,
                                        false,
                                        0};
        if (number % 2) {
            asked.robber_moves = number % 3 ? asked.moves : rules[random_below(&seed, 6)];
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
        pursuit_census_options hunt = {sizeof hunt, PURSUIT_HUNT, "step", NULL, false, 0},
                               cops = {sizeof cops, PURSUIT_COPS, "step,stay",
                                       "step,stay", i % 3 == 2,   0};
        compare(&sample, i % 3 ? &cops : &hunt);
        sample_close(&sample);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_graphs_agree),
                                       cmocka_unit_test(larger_graphs_agree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
