/* The games, played through the same calls as the front ends use. */
#include "base/plan.h"
#include "plain/plain_chase.h"
#include "play/game.h"
#include "support/testing.h"

static void follow_hint(pursuit_game *game) {
    EXPECT(game_hint(game) && game->hint.count, "%s", game->message);
    game->picks.count = 0;
    for (size_t i = 0, count = game->hint.count; i < count; i++)
        assert_true(vertices_add(game->context, &game->picks, game->hint.items[i]));
    EXPECT(game_commit(game), "%s", game->message);
}

static void expect_route(const pursuit_game *game) {
    const pursuit_vertices *route = &game->route;
    assert_int_equal(route->count, game->history.days);
    for (size_t day = 0; day < route->count; day++) {
        uint32_t cat = route->items[day];
        assert_true(day ? has_arc(&game->moves[0]->out, route->items[day - 1], cat)
                        : bit_has(game->mornings, cat));
        assert_int_equal(
            sorted_has(plan_day(&game->history, day), plan_day_size(&game->history, day), cat),
            game->status == PURSUIT_WON && day + 1 == route->count);
    }
}

/* The code must open the same game, and no slip in it may open any. */
static void expect_code(const pursuit_game *game, uint64_t *seed) {
    char *code = game_code(game->context, game);
    pursuit_game *copy = pursuit_game_resume(game->context, code);
    EXPECT(copy, "%s: %s", code, pursuit_last_error(game->context));
    char *again = game_code(copy->context, copy);
    assert_string_equal(again, code);
    assert_int_equal(copy->status, game->status == PURSUIT_QUIT ? PURSUIT_PLAYING : game->status);
    char *slip = &code[random_below(seed, (uint32_t)strlen(code))];
    *slip = (char)(random_below(seed, 4) ? (*slip == 'x' ? 'y' : 'x') : '\0');
    assert_null(pursuit_game_resume(game->context, code));
    assert_int_equal(pursuit_last_status(game->context), PURSUIT_BAD_INPUT);
    pursuit_free(again);
    pursuit_free(copy);
    pursuit_free(code);
}

TEST(hints_win_every_level_in_par) {
    pursuit_context *context = pursuit_context_new();
    assert_true(level_count >= 12);
    for (uint32_t level = 1; level <= level_count; level++) {
        pursuit_game_options asked = {.size = sizeof asked, .level = level};
        pursuit_game *game = pursuit_game_new(context, NULL, &asked);
        while (game->status == PURSUIT_PLAYING)
            follow_hint(game);
        EXPECT(game->status == PURSUIT_WON && game->turns == game->par, "level %u", level);
        expect_route(game);
        pursuit_free(game);
    }
    pursuit_free(context);
}

TEST(nothing_shorter_than_par_beats_the_sly_cat) {
    pursuit_context *context = pursuit_context_new();
    for (uint32_t level = 1; level <= 4; level++) {
        pursuit_game_options asked = {.size = sizeof asked, .level = level};
        pursuit_game *game = pursuit_game_new(context, NULL, &asked);
        uint32_t next[8] = {0}, boxes = game->board->vertices;
        for (size_t day = 0; day || next[0] < boxes; day = game->turns) {
            if (day + 1 == game->par || next[day] == boxes) {
                next[day] = 0;
                assert_true(game_undo(game));
            } else {
                assert_true(game_pick(game, next[day]++));
                assert_int_equal(game->status, PURSUIT_PLAYING);
            }
        }
        pursuit_free(game);
    }
    pursuit_free(context);
}

static pursuit_game *open_random(const struct sample *sample, pursuit_puzzle puzzle,
                                 uint64_t *seed) {
    pursuit_game_options asked = {
        .size = sizeof asked, .puzzle = puzzle, .rules = {sample->rule}, .seed = *seed};
    if (puzzle == PURSUIT_HUNT) {
        asked.random_cat = random_below(seed, 2);
        asked.days = random_below(seed, 2) * 6;
    } else {
        asked.rules[1] = random_rule(sample, seed);
        asked.side = random_below(seed, 2);
    }
    if (puzzle == PURSUIT_COPS) {
        asked.lazy = !random_below(seed, 3);
        asked.team = 1 + random_below(seed, 3);
    }
    pursuit_game *game = pursuit_game_new(sample->context, sample->board, &asked);
    EXPECT(game, "%s: %s", sample->story, pursuit_last_error(sample->context));
    return game;
}

TEST(random_play_keeps_to_the_rules) {
    for (uint64_t number = 0; number < 900; number++) {
        uint64_t seed = number;
        struct sample sample;
        sample_random(&sample, random_next(&seed), 9);
        pursuit_game *game =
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
        pursuit_game *game =
            sample.vertices > 1
                ? open_random(&sample, number % 2 ? PURSUIT_DUEL : PURSUIT_COPS, &seed)
                : NULL;
        while (game && game->status == PURSUIT_PLAYING)
            follow_hint(game);
        if (game && number % 2) {
            uint16_t *all = plain_duel(game->moves[0], game->moves[1]),
                     plies = all[sample.vertices - 1];
            EXPECT(game->status == (!plies                          ? PURSUIT_DRAWN
                                    : plies % 2 != game->setup.side ? PURSUIT_WON
                                                                    : PURSUIT_LOST) &&
                       (!plies || game->history.days == plies),
                   "%s", sample.story);
            free(all);
        } else if (game) {
            int rounds = plain_cops(game->moves[0], game->moves[1], game->setup.team,
                                    game->setup.lazy, NULL);
            EXPECT(game->status == (rounds == PLAIN_ESCAPES ? PURSUIT_DRAWN
                                    : game->setup.side      ? PURSUIT_LOST
                                                            : PURSUIT_WON),
                   "%s", sample.story);
            EXPECT(game->status != PURSUIT_WON || game->turns == (size_t)rounds, "%s",
                   sample.story);
        }
        EXPECT(!game || game->par == (game->status == PURSUIT_WON ? game->turns : PURSUIT_NO_PAR),
               "%s", sample.story);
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
