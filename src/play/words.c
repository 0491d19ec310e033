/* The sentences of a game. */
#include "board/name_list.h"
#include "play/kind.h"

#include <stdarg.h>
#include <stdio.h>

void add_words(char *text, const char *format, ...) {
    size_t used = strlen(text);
    va_list values;
    va_start(values, format);
    bool cut = (size_t)vsnprintf(text + used, GAME_TEXT - used, format, values) >= GAME_TEXT - used;
    va_end(values);
    if (cut) /* whole pieces only, so that no character is split */
        text[used] = '\0';
}

void add_names(char *text, const pursuit_game *game, const uint32_t *vertices, size_t count) {
    enum { MOST_NAMED = 24 };
    for (size_t i = 0; i < MIN(count, MOST_NAMED); i++) {
        char spelling[SPELLING_SIZE];
        add_words(text, "%s%s",
                  i == 0          ? ""
                  : i + 1 < count ? ", "
                                  : " and ",
                  spell_name(game->board, vertices[i], spelling));
    }
    if (count > MOST_NAMED)
        add_words(text, " and %zu more", count - MOST_NAMED);
    add_words(text, "%s", count ? "" : "nothing");
}

struct game_text game_rules(const pursuit_game *game) {
    struct game_text rules = {""};
    game->kind->rules(game, rules.text);
    return rules;
}

struct game_text game_prompt(const pursuit_game *game) {
    struct game_text prompt = {""};
    if (game->status == PURSUIT_PLAYING)
        game->kind->prompt(game, prompt.text);
    return prompt;
}

struct game_text game_recount(const pursuit_game *game, size_t entry) {
    struct game_text line = {""};
    if (game->kind->sides[0])
        add_words(line.text,
                  "%s: ", entry % 2 == game->setup.side ? "You" : game->kind->sides[entry % 2]);
    else
        add_words(line.text, "Day %zu: you opened ", entry + 1);
    add_names(line.text, game, plan_day(&game->history, entry),
              plan_day_size(&game->history, entry));
    if (entry < game->route.count) {
        add_words(line.text, "; the cat was in ");
        add_names(line.text, game, &game->route.items[entry], 1);
    }
    return line;
}

const char *game_status_name(const pursuit_game *game) {
    static const char *const names[] = {"playing", "won", "lost", "draw", "quit"};
    return names[game->status];
}
