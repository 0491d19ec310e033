/* What the line mode and the full screen share: the game at hand, and the words that steer it. */
#ifndef PURSUIT_CLI_PLAY_SESSION_H
#define PURSUIT_CLI_PLAY_SESSION_H

#include "command.h"
#include "play/game.h"

struct session {
    struct run *run;
    pursuit_game *game;
    bool showing; /* where the cat may be */
    bool left;    /* the player has asked to leave */
};

static inline bool has_next_level(const struct session *session) {
    return session->game->status == PURSUIT_WON && session->game->setup.level &&
           session->game->setup.level < level_count;
}

/* Takes a typed entry: a move, hint, undo, show, next or quit. */
void session_enter(struct session *session, const char *entry);

/* Writes the game's heading and rules; and how it ended, with the cat's route and the code. */
void put_game_opening(struct sink *sink, const pursuit_game *game);
void put_game_ending(struct sink *sink, const pursuit_game *game);

void play_by_lines(struct session *session);
/* False, with nothing done, if the terminal cannot do it. */
bool play_on_screen(struct session *session);

#endif
