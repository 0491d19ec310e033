/* What the page is shown, as the JSON that web/src/views.ts describes. */
#ifndef PURSUIT_WEB_VIEWS_H
#define PURSUIT_WEB_VIEWS_H

#include "play/game.h"
#include "report/hunt_report.h"

/* Each writes further fields of an open object. */
bool view_board(pursuit_context *context, struct sink *sink, const pursuit_board *board);
void view_game(struct sink *sink, const pursuit_game *game);
void view_levels(struct sink *sink);
void view_story(struct sink *sink, const struct story *story);

#endif
