/* What each kind of game gives to game.c, and the words that they share. */
#ifndef PURSUIT_PLAY_KIND_H
#define PURSUIT_PLAY_KIND_H

#include "hunt/plan.h"
#include "play/game.h"

struct game_kind {
    /* Checks the setup, and works out the team, par and whatever perfect play needs. */
    bool (*open)(struct game *game);
    /* Brings the position, `status` and `turns` into line with the history, or its last entry. */
    bool (*follow)(struct game *game);
    /* Is this a legal next entry, with its vertices in order? If not, says why. */
    bool (*allows)(struct game *game, const uint32_t *move, size_t count);
    bool (*may_pick)(const struct game *game, uint32_t vertex);
    /* Are the picks a whole move? May add those that the rules leave no choice in. */
    bool (*completes)(struct game *game);
    /* A best next entry, for either side; and, if `explain`, why. */
    bool (*advise)(struct game *game, pursuit_vertices *move, bool explain);
    /* Says what the last entry did. */
    void (*narrate)(struct game *game);
    void (*rules)(const struct game *game, char *text);
    void (*prompt)(const struct game *game, char *text);
    const char *sides[2]; /* as the subject of a sentence; NULL in a game with no opponent */
};

extern const struct game_kind hunt_kind, duel_kind, cops_kind;

/* Both add to a text of GAME_TEXT bytes, and cut it short if need be. */
void add_words(char *text, const char *format, ...) PRINTF_LIKE(2, 3);
void add_names(char *text, const struct game *game, const uint32_t *vertices, size_t count);

#define object_to(game, ...) (add_words((game)->message, __VA_ARGS__), false)

/* ---- Chases ---- */

static inline unsigned side_to_move(const struct game *game) {
    return game->history.days % 2;
}

/* Sets `pieces` from the history, and ends the game at a capture or a third repetition. `placed`
 * entries only put the sides on the board. */
bool follow_chase(struct game *game, size_t placed);
void narrate_chase(struct game *game);
bool refuse_step(struct game *game, const pursuit_moves *moves, uint32_t from);

#endif
