#include "play/session.h"

#include "report/words.h"

static void go_up_a_level(struct session *session) {
    const struct setup *won = &session->game->setup;
    pursuit_game_options asked = {.size = sizeof asked,
                                  .level = won->level + 1,
                                  .random_cat = won->random_cat,
                                  .seed = won->seed + won->random_cat};
    pursuit_game *next = pursuit_game_new(session->run->context, NULL, &asked);
    if (next) {
        pursuit_free(session->game);
        session->game = next;
    }
}

void session_enter(struct session *session, const char *entry) {
    struct span typed = span_trim(span_of(entry));
    session->left = span_is(typed, "quit");
    if (span_is(typed, "show")) {
        session->showing = !session->showing;
        session->game->message[0] = '\0';
        return;
    }
    if (has_next_level(session) && !session->left && !span_is(typed, "undo") &&
        !span_is(typed, "hint")) {
        go_up_a_level(session);
        if (!typed.length || span_is(typed, "next"))
            return;
    }
    pursuit_game_enter(session->run->context, session->game, entry);
}

void put_game_opening(struct sink *sink, const pursuit_game *game) {
    if (game->setup.level)
        putf(sink, "Level %u of %u: %s. %s\n", game->setup.level, level_count,
             levels[game->setup.level - 1].title, levels[game->setup.level - 1].idea);
    putf(sink, "%s\n", game_rules(game).text);
    if (game->par != PURSUIT_NO_PAR)
        putf(sink, "Par is %s.\n",
             counted(game->par, game->setup.puzzle == PURSUIT_HUNT ? "day" : "move").text);
}

void put_game_ending(struct sink *sink, const pursuit_game *game) {
    if (game->route.count)
        put(sink, game->setup.random_cat ? "The cat's route:\n"
                                         : "One route that the cat could have taken:\n");
    for (size_t day = 0; day < game->route.count; day++)
        putf(sink, "  %s\n", game_recount(game, day).text);
    char *code = game_code(game->context, game);
    put(sink, "This game's code, for --resume or the web page: ");
    put(sink, code ? code : "(out of memory)");
    put(sink, "\n");
    pursuit_free(code);
}
