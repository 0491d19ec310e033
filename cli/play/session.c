#include "play/session.h"

#include "report/words.h"

static void go_up_a_level(struct session *session) {
    struct setup setup = level_setup(session->game->setup.level + 1);
    setup.random_cat = session->game->setup.random_cat;
    setup.seed = session->game->setup.seed + setup.random_cat;
    struct game *next = game_new(session->run->context, &setup, NULL);
    if (next) {
        pursuit_free(session->game);
        session->game = next;
    }
}

/* A vertex named like one of these words is typed in quotes. */
void session_enter(struct session *session, const char *entry) {
    struct game *game = session->game;
    struct span typed = span_trim(span_of(entry));
    if (span_is(typed, "quit")) {
        game_quit(game);
        session->left = true;
    } else if (span_is(typed, "hint")) {
        game_hint(game);
    } else if (span_is(typed, "undo")) {
        game_undo(game);
    } else if (span_is(typed, "show")) {
        session->showing = !session->showing;
        game->message[0] = '\0';
    } else if (!has_next_level(session)) {
        game_enter(game, entry);
    } else {
        go_up_a_level(session);
        if (typed.length && !span_is(typed, "next"))
            game_enter(session->game, entry);
    }
}

void put_game_opening(struct sink *sink, const struct game *game) {
    if (game->setup.level)
        putf(sink, "Level %u of %u: %s. %s\n", game->setup.level, level_count,
             levels[game->setup.level - 1].title, levels[game->setup.level - 1].idea);
    putf(sink, "%s\n", game_rules(game).text);
    if (game->par != NO_PAR)
        putf(sink, "Par is %s.\n",
             counted(game->par, game->setup.puzzle == PURSUIT_HUNT ? "day" : "move").text);
}

void put_game_ending(struct sink *sink, const struct game *game) {
    if (game->route.count)
        put(sink, game->setup.random_cat ? "The cat's route:\n"
                                         : "One route that the cat could have taken:\n");
    for (size_t day = 0; day < game->route.count; day++)
        putf(sink, "  %s\n", game_recount(game, day).text);
    char *code = game_code(game);
    put(sink, "This game's code, for --resume or the web page: ");
    put(sink, code ? code : "(out of memory)");
    put(sink, "\n");
    pursuit_free(code);
}
