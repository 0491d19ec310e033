/* The games, played through the same calls as the front ends use. */
#include "hunt/plan.h"
#include "plain/plain_chase.h"
#include "play/game.h"
#include "support/testing.h"

static void follow_hint(struct game *game) {
    EXPECT(game_hint(game) && game->hint.count, "%s", game->message);
    game->picks.count = 0;
    for (size_t i = 0, count = game->hint.count; i < count; i++)
        assert_true(vertices_add(game->context, &game->picks, game->hint.items[i]));
    EXPECT(game_commit(game), "%s", game->message);
}

static void expect_route(const struct game *game) {
    const pursuit_vertices *route = &game->route;
    assert_int_equal(route->count, game->history.days);
    for (size_t day = 0; day < route->count; day++) {
        uint32_t cat = route->items[day];
        assert_true(day ? has_arc(&game->moves[0]->out, route->items[day - 1], cat)
                        : bit_has(game->mornings, cat));
        assert_int_equal(
            sorted_has(plan_day(&game->history, day), plan_day_size(&game->history, day), cat),
            game->status == GAME_WON && day + 1 == route->count);
    }
}

/* The code must open the same game, and no slip in it may open any. */
static void expect_code(const struct game *game, uint64_t *seed) {
    char *code = game_code(game);
    struct game *copy = game_from_code(game->context, code);
    EXPECT(copy, "%s: %s", code, pursuit_last_error(game->context));
    char *again = game_code(copy);
    assert_string_equal(again, code);
    assert_int_equal(copy->status, game->status == GAME_QUIT ? GAME_ON : game->status);
    char *slip = &code[random_below(seed, (uint32_t)strlen(code))];
    *slip = (char)(random_below(seed, 4) ? (*slip == 'x' ? 'y' : 'x') : '\0');
    assert_null(game_from_code(game->context, code));
    assert_int_equal(pursuit_last_status(game->context), PURSUIT_BAD_INPUT);
    pursuit_free(again);
    pursuit_free(copy);
    pursuit_free(code);
}

TEST(hints_win_every_level_in_par) {
    pursuit_context *context = pursuit_context_new();
    assert_true(level_count >= 12);
    for (uint32_t level = 1; level <= level_count; level++) {
        struct setup setup = level_setup(level);
        struct game *game = game_new(context, &setup, NULL);
        while (game->status == GAME_ON)
            follow_hint(game);
        EXPECT(game->status == GAME_WON && game->turns == game->par, "level %u", level);
        expect_route(game);
        pursuit_free(game);
    }
    pursuit_free(context);
}

TEST(nothing_shorter_than_par_beats_the_sly_cat) {
    pursuit_context *context = pursuit_context_new();
    for (uint32_t level = 1; level <= 4; level++) {
        struct setup setup = level_setup(level);
        struct game *game = game_new(context, &setup, NULL);
        uint32_t next[8] = {0}, boxes = game->board->vertices;
        for (size_t day = 0; day || next[0] < boxes; day = game->turns) {
            if (day + 1 == game->par || next[day] == boxes) {
                next[day] = 0;
                assert_true(game_undo(game));
            } else {
                assert_true(game_pick(game, next[day]++));
                assert_int_equal(game->status, GAME_ON);
            }
        }
        pursuit_free(game);
    }
    pursuit_free(context);
}

static struct game *open_random(const struct sample *sample, pursuit_puzzle puzzle,
                                uint64_t *seed) {
    struct setup setup = {
        .puzzle = puzzle,
        .rules = {sample->rule, puzzle == PURSUIT_HUNT ? "" : random_rule(sample, seed)},
        .seed = *seed,
        .side = puzzle != PURSUIT_HUNT && random_below(seed, 2),
        .lazy = puzzle == PURSUIT_COPS && !random_below(seed, 3),
        .random_cat = puzzle == PURSUIT_HUNT && random_below(seed, 2)};
    char *text = board_for_setup(sample->context, sample->board, &setup.format);
    setup.board = text;
    setup.team = puzzle == PURSUIT_COPS ? 1 + random_below(seed, 3) : 0;
    setup.days = puzzle == PURSUIT_HUNT ? random_below(seed, 2) * 6 : 0;
    struct game *game = game_new(sample->context, &setup, NULL);
    EXPECT(game, "%s: %s", sample->story, pursuit_last_error(sample->context));
    pursuit_free(text);
    return game;
}

TEST(random_play_keeps_to_the_rules) {
    for (uint64_t number = 0; number < 900; number++) {
        uint64_t seed = number;
        struct sample sample;
        sample_random(&sample, random_next(&seed), 9);
        struct game *game =
            sample.vertices > 1 ? open_random(&sample, (pursuit_puzzle)(number % 3), &seed) : NULL;
        for (uint32_t actions = random_below(&seed, 30); game && actions; actions--)
            if (random_below(&seed, 6))
                game_pick(game, random_below(&seed, sample.vertices));
            else
                game_undo(game);
        if (game) {
            game_quit(game);
            if (game->mornings)
                expect_route(game);
            expect_code(game, &seed);
        }
        pursuit_free(game);
        sample_close(&sample);
    }
}

/* Hints against the opponent are best play on both sides, so the plain solver knows the end. */
TEST(perfect_chases_end_as_they_must) {
    for (uint64_t number = 0; number < 900; number++) {
        uint64_t seed = number;
        struct sample sample;
        sample_random(&sample, random_next(&seed), 9);
        struct game *game =
            sample.vertices > 1
                ? open_random(&sample, number % 2 ? PURSUIT_DUEL : PURSUIT_COPS, &seed)
                : NULL;
        while (game && game->status == GAME_ON)
            follow_hint(game);
        if (game && number % 2) {
            uint16_t *all = plain_duel(game->moves[0], game->moves[1]),
                     plies = all[sample.vertices - 1];
            EXPECT(game->status == (!plies                          ? GAME_DRAWN
                                    : plies % 2 != game->setup.side ? GAME_WON
                                                                    : GAME_LOST) &&
                       (!plies || game->history.days == plies),
                   "%s", sample.story);
            free(all);
        } else if (game) {
            int rounds = plain_cops(game->moves[0], game->moves[1], game->setup.team,
                                    game->setup.lazy, NULL);
            EXPECT(game->status == (rounds == PLAIN_ESCAPES ? GAME_DRAWN
                                    : game->setup.side      ? GAME_LOST
                                                            : GAME_WON),
                   "%s", sample.story);
            EXPECT(game->status != GAME_WON || game->turns == (size_t)rounds, "%s", sample.story);
        }
        EXPECT(!game || game->par == (game->status == GAME_WON ? game->turns : NO_PAR), "%s",
               sample.story);
        pursuit_free(game);
        sample_close(&sample);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(hints_win_every_level_in_par),
                                       cmocka_unit_test(nothing_shorter_than_par_beats_the_sly_cat),
                                       cmocka_unit_test(random_play_keeps_to_the_rules),
                                       cmocka_unit_test(perfect_chases_end_as_they_must)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
