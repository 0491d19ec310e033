#include "play/kind.h"

#include "board/name_list.h"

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

void add_names(char *text, const struct game *game, const uint32_t *vertices, size_t count) {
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

static void destroy_game(void *object) {
    struct game *game = object;
    void *parts[] = {game->texts,
                     game->setup.start.items,
                     game->board,
                     game->moves[0],
                     game->moves[1],
                     game->picks.items,
                     game->hint.items,
                     game->mornings,
                     game->route.items,
                     game->pieces[0].items,
                     game->pieces[1].items,
                     game->pursuers[0].attractor,
                     game->pursuers[1].attractor,
                     game->table,
                     game->best_start.items};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        pursuit_free(parts[i]);
    plan_free(&game->history);
    plan_free(&game->advice);
}

static bool copy_setup(struct game *game, const struct setup *setup) {
    const char **texts[] = {&game->setup.board, &game->setup.format, &game->setup.rules[0],
                            &game->setup.rules[1]};
    size_t length = 0;
    game->setup = *setup;
    game->setup.start = (pursuit_vertices){0};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        length += strlen(*texts[i]) + 1;
    char *at = game->texts = NEW(game->context, char, length);
    for (size_t i = 0; at && i < COUNT_OF(texts); at += strlen(at) + 1, i++)
        *texts[i] = memcpy(at, *texts[i], strlen(*texts[i]) + 1);
    for (size_t i = 0; i < setup->start.count && !halted(game->context); i++)
        vertices_add(game->context, &game->setup.start, setup->start.items[i]);
    return !halted(game->context);
}

static bool open_board(struct game *game) {
    pursuit_context *context = game->context;
    const struct setup *setup = &game->setup;
    game->board = setup->format[0] ? pursuit_board_read(context, setup->board, strlen(setup->board),
                                                        setup->format, false)
                                   : pursuit_board_new(context, setup->board);
    if (!game->board)
        return false;
    if (game->board->vertices > MOST_PLAYED_VERTICES)
        return refuse(context, "the board is too large to play on: the limit is %d vertices",
                      MOST_PLAYED_VERTICES);
    for (size_t i = 0; i < setup->start.count; i++)
        if (setup->start.items[i] >= game->board->vertices)
            return refuse(context, "a start is not on the board");
    for (int side = 0; side < (game->kind->sides[0] ? 2 : 1) && !halted(context); side++)
        game->moves[side] = pursuit_moves_new(context, game->board, setup->rules[side]);
    return !halted(context);
}

static bool add_entry(struct game *game, const uint32_t *move, size_t count) {
    pursuit_plan *history = &game->history;
    size_t used = plan_boxes(history);
    /* Not plan_add_day: two cops may share a vertex. */
    if (!RESERVE(game->context, history->first, history->days + 2) ||
        !RESERVE(game->context, history->boxes, used + count))
        return false;
    for (size_t i = 0; i < count; i++)
        history->boxes[used + i] = move[i];
    history->first[history->days] = used;
    history->first[++history->days] = used + count;
    return game->kind->follow(game);
}

static bool is_players_turn(const struct game *game) {
    return !game->kind->sides[0] || side_to_move(game) == game->setup.side;
}

static bool let_opponent_move(struct game *game) {
    pursuit_vertices move = {0};
    bool moves = game->status == GAME_ON && !is_players_turn(game);
    bool ok = !moves ||
              (game->kind->advise(game, &move, false) && add_entry(game, move.items, move.count));
    if (ok && moves)
        game->kind->narrate(game);
    pursuit_free(move.items);
    return ok;
}

static bool replay_history(struct game *game, const pursuit_plan *history) {
    for (size_t entry = 0; history && entry < history->days; entry++) {
        const uint32_t *move = plan_day(history, entry);
        bool sound = game->status == GAME_ON;
        for (size_t i = 0; i < plan_day_size(history, entry); i++)
            sound &= move[i] < game->board->vertices && (i == 0 || move[i - 1] <= move[i]);
        if (!sound || !game->kind->allows(game, move, plan_day_size(history, entry)))
            return refuse(game->context, "move %zu of the game is against its rules", entry + 1);
        if (!add_entry(game, move, plan_day_size(history, entry)) || !keep_going(game->context))
            return false;
    }
    if (game->history.days)
        game->kind->narrate(game);
    return true;
}

struct game *game_new(pursuit_context *context, const struct setup *setup,
                      const pursuit_plan *history) {
    static const struct game_kind *const kinds[] = {
        [PURSUIT_HUNT] = &hunt_kind, [PURSUIT_DUEL] = &duel_kind, [PURSUIT_COPS] = &cops_kind};
    begin_call(context);
    struct game *game = allocate_object(context, sizeof *game, destroy_game);
    if (!game)
        return NULL;
    game->context = context;
    game->kind = kinds[setup->puzzle];
    game->par = NO_PAR;
    return kept_if(copy_setup(game, setup) && open_board(game) && game->kind->open(game) &&
                       game->kind->follow(game) && replay_history(game, history) &&
                       let_opponent_move(game),
                   game);
}

static bool begin_action(struct game *game, bool needs_game_on) {
    begin_call(game->context);
    game->message[0] = '\0';
    return !needs_game_on || game->status == GAME_ON || object_to(game, "The game is over.");
}

static bool end_action(struct game *game, bool ok) {
    if (halted(game->context))
        add_words(game->message, "%s.", pursuit_last_error(game->context));
    return ok && !halted(game->context);
}

static bool make_move(struct game *game) {
    pursuit_vertices *picks = &game->picks;
    size_t count = picks->count;
    for (size_t i = 1; i < count; i++)
        team_insert(picks->items, (uint32_t)i, picks->items[i]);
    count = game->kind == &hunt_kind ? sort_distinct(picks->items, count) : count;
    picks->count = 0;
    if (!game->kind->allows(game, picks->items, count) || !add_entry(game, picks->items, count))
        return false;
    game->hint.count = 0;
    game->kind->narrate(game);
    return let_opponent_move(game);
}

bool game_enter(struct game *game, const char *typed_move) {
    if (!begin_action(game, true))
        return false;
    struct span typed = span_trim(span_of(typed_move));
    struct name_list names = name_list_open(game->context, game->board, typed);
    uint32_t whole = board_find(game->board, typed);
    size_t groups = 0;
    game->picks.count = 0;
    if (whole != PURSUIT_NO_VERTEX)
        groups = vertices_add(game->context, &game->picks, whole);
    while (whole == PURSUIT_NO_VERTEX && name_list_next_group(&names, &game->picks))
        groups++;
    bool ok = !halted(game->context) &&
              (groups ||
               object_to(game, "Nothing was entered. Type a move, or hint, undo, show or quit.")) &&
              make_move(game);
    game->picks.count = 0;
    return end_action(game, ok);
}

bool game_may_pick(const struct game *game, uint32_t vertex) {
    return game->status == GAME_ON && vertex < game->board->vertices &&
           game->kind->may_pick(game, vertex);
}

bool game_pick(struct game *game, uint32_t vertex) {
    pursuit_vertices *picks = &game->picks;
    if (!begin_action(game, true))
        return false;
    if (!game_may_pick(game, vertex))
        return object_to(game, "That is out of reach.");
    for (size_t i = 0; game->kind == &hunt_kind && i < picks->count; i++)
        if (picks->items[i] == vertex) {
            picks->items[i] = picks->items[--picks->count];
            return true;
        }
    return end_action(game, vertices_add(game->context, picks, vertex) &&
                                (!game->kind->completes(game) || make_move(game)));
}

bool game_commit(struct game *game) {
    return begin_action(game, true) && end_action(game, make_move(game));
}

bool game_undo(struct game *game) {
    begin_action(game, false);
    size_t entries = game->history.days, first = game->kind->sides[0] ? game->setup.side : 0;
    if (game->picks.count || game->status == GAME_QUIT) {
        game->picks.count = 0;
    } else if (entries <= first) {
        return object_to(game, "There is nothing to undo.");
    } else {
        game->history.days -=
            game->kind->sides[0] && side_to_move(game) == game->setup.side ? 2 : 1;
        game->hint.count = 0;
    }
    add_words(game->message, "Taken back.");
    return end_action(game, game->kind->follow(game));
}

bool game_hint(struct game *game) {
    game->picks.count = game->hint.count = 0;
    return begin_action(game, true) &&
           end_action(game, game->kind->advise(game, &game->hint, true));
}

void game_quit(struct game *game) {
    if (game->status != GAME_ON)
        return;
    begin_action(game, false);
    game->status = GAME_QUIT;
    game->picks.count = game->hint.count = 0;
    game->kind->narrate(game);
}

struct game_text game_rules(const struct game *game) {
    struct game_text rules = {""};
    game->kind->rules(game, rules.text);
    return rules;
}

struct game_text game_prompt(const struct game *game) {
    struct game_text prompt = {""};
    if (game->status == GAME_ON)
        game->kind->prompt(game, prompt.text);
    return prompt;
}

struct game_text game_recount(const struct game *game, size_t entry) {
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

const char *game_status_name(const struct game *game) {
    static const char *const names[] = {"playing", "won", "lost", "draw", "quit"};
    return names[game->status];
}
