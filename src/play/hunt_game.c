/* The hunt as a game. The sly cat is nowhere in particular: it is the set of places where it may
 * be. */
#include "base/random.h"
#include "play/kind.h"

static const double thinking_seconds = 1;

/* What the solver finds in about a second; NULL if that is not even a bound. */
static pursuit_hunt_result *think(const struct game *game, const pursuit_vertices *start,
                                  uint32_t days) {
    pursuit_context child;
    open_child_context(&child, game->context, thinking_seconds);
    return pursuit_hunt(&child, game->moves[0],
                        &(pursuit_hunt_options){sizeof(pursuit_hunt_options), game->setup.team,
                                                days, start->count ? start : NULL, false});
}

static void keep_advice(struct game *game, pursuit_hunt_result *result) {
    game->advice_is_best = result->plan.days == result->days_lower;
    game->advice_from = game->history.days;
    plan_move(&game->advice, &result->plan);
}

static bool open_hunt(struct game *game) {
    struct setup *setup = &game->setup;
    setup->team = MIN(setup->team, game->board->vertices);
    pursuit_hunt_result *result = think(game, &setup->start, setup->days);
    if (result && result->plan.days) {
        setup->team = result->hunters;
        game->par = result->plan.days == result->days_lower ? result->plan.days : NO_PAR;
        keep_advice(game, result);
    }
    pursuit_free(result);
    return keep_going(game->context) &&
           (setup->team ||
            halt(game->context, PURSUIT_OUT_OF_TIME, "no number of hunters was found; give one"));
}

static word *morning_at(struct game *game, size_t day) {
    return game->mornings + day * words_for(game->board->vertices);
}

static bool is_opened(const struct game *game, size_t day, uint32_t box) {
    return sorted_has(plan_day(&game->history, day), plan_day_size(&game->history, day), box);
}

/* Sets the morning after a day from that day's. The one after that is used as scratch. */
static void pass_night(struct game *game, size_t day, const uint32_t *boxes, size_t count) {
    word *survivors = morning_at(game, day + 2);
    set_copy(survivors, morning_at(game, day), words_for(game->board->vertices));
    for (size_t i = 0; i < count; i++)
        bit_remove(survivors, boxes[i]);
    moves_spread(game->moves[0], survivors, morning_at(game, day + 1));
}

/* The random cat's route follows from the seed alone; game codes rely on just how. */
static void walk_at_random(struct game *game) {
    size_t words = words_for(game->board->vertices);
    uint64_t seed = game->setup.seed;
    uint32_t cat = bit_next(game->mornings, words, 0);
    for (uint32_t skipped = random_below(&seed, set_size(game->mornings, words)); skipped;
         skipped--)
        cat = bit_next(game->mornings, words, (size_t)cat + 1);
    for (size_t day = 0; day < game->history.days; day++) {
        game->route.items[day] = cat;
        cat = arcs_from(&game->moves[0]->out,
                        cat)[random_below(&seed, degree(&game->moves[0]->out, cat))];
    }
}

/* Backwards from a place on the last day: the one where it was caught, or else one that was not
 * opened. */
static void walk_slyly(struct game *game) {
    for (size_t day = game->history.days; day-- > 0;) {
        bool last = day + 1 == game->history.days;
        EACH_BIT (v, game_morning(game, day), words_for(game->board->vertices))
            if ((last || has_arc(&game->moves[0]->out, v, game->route.items[day + 1])) &&
                is_opened(game, day, v) == (last && game->status == GAME_WON)) {
                game->route.items[day] = v;
                break;
            }
    }
}

static bool follow_hunt(struct game *game) {
    size_t days = game->turns = game->history.days, words = words_for(game->board->vertices);
    const struct setup *setup = &game->setup;
    if (!RESERVE(game->context, game->mornings, (days + 3) * words) ||
        !RESERVE(game->context, game->route.items, days))
        return false;
    if (days) {
        pass_night(game, days - 1, plan_day(&game->history, days - 1),
                   plan_day_size(&game->history, days - 1));
    } else {
        set_clear(game->mornings, words);
        set_fill(game->mornings, setup->start.count ? 0 : game->board->vertices);
        for (size_t i = 0; i < setup->start.count; i++)
            bit_add(game->mornings, setup->start.items[i]);
    }
    if (setup->random_cat)
        walk_at_random(game);
    bool caught =
        days && (setup->random_cat ? is_opened(game, days - 1, game->route.items[days - 1])
                                   : !set_size(game_morning(game, days), words));
    game->status = caught ? GAME_WON : setup->days && days >= setup->days ? GAME_LOST : GAME_ON;
    game->route.count = 0;
    if (days < game->advice_from)
        plan_free(&game->advice);
    return true;
}

static bool allows_day(struct game *game, const uint32_t *boxes, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (boxes[i] == boxes[i - 1])
            return object_to(game, "A box is named twice.");
    return count <= game->setup.team ||
           object_to(game, "You may open only %u box%s a day, and that is %zu.", game->setup.team,
                     game->setup.team == 1 ? "" : "es", count);
}

static bool may_open(const struct game *game, uint32_t box) {
    (void)game, (void)box;
    return true;
}

static bool completes_day(struct game *game) {
    return game->picks.count == game->setup.team;
}

/* The days that the kept plan still needs, if the player has followed it; else 0. */
static size_t advice_left(const struct game *game, bool *exactly) {
    size_t followed = game->history.days - game->advice_from;
    *exactly = true;
    for (size_t day = 0; day < followed && followed < game->advice.days; day++) {
        *exactly &= plan_day_size(&game->advice, day) ==
                    plan_day_size(&game->history, game->advice_from + day);
        for (size_t i = 0; i < plan_day_size(&game->advice, day); i++)
            if (!is_opened(game, game->advice_from + day, plan_day(&game->advice, day)[i]))
                return 0;
    }
    return game->advice.days - MIN(game->advice.days, followed);
}

static void explain_day(struct game *game, const pursuit_vertices *boxes, size_t days_left) {
    size_t day = game->history.days, words = words_for(game->board->vertices);
    char *text = game->message;
    add_words(text, "Open ");
    add_names(text, game, boxes->items, boxes->count);
    if (days_left == 1) {
        add_words(text, ": the cat has nowhere else to be.");
        return;
    }
    pursuit_vertices freed = {0};
    pass_night(game, day, boxes->items, boxes->count);
    moves_spread(game->moves[0], game_morning(game, day), morning_at(game, day + 2));
    EACH_BIT (v, game_morning(game, day + 2), words)
        if (!bit_has(game_morning(game, day + 1), v))
            vertices_add(game->context, &freed, v);
    add_words(text, freed.count ? ": that cuts off every way into "
                                : ": nothing can be gained today, so let the cat move");
    if (freed.count)
        add_names(text, game, freed.items, freed.count);
    add_words(text, "%s. %s %zu days, counting today.",
              freed.count ? ", so the cat cannot be there tomorrow" : "",
              game->advice_is_best
                  ? "With best play it takes"
                  : "This is the best found in a second, and may not be the fastest; it takes",
              days_left);
    pursuit_free(freed.items);
}

static bool advise_day(struct game *game, pursuit_vertices *move, bool explain) {
    (void)explain;
    size_t day = game->history.days, words = words_for(game->board->vertices);
    bool exactly, hopeless = false;
    size_t left = advice_left(game, &exactly);
    if (!left || !exactly || !game->advice_is_best) {
        EACH_BIT (v, game_morning(game, day), words)
            vertices_add(game->context, move, v);
        pursuit_hunt_result *result = halted(game->context) ? NULL : think(game, move, 0);
        game->advice_is_best = false;
        hopeless = result && result->verdict == PURSUIT_ESCAPES;
        if (result && result->plan.days && (!left || result->plan.days <= left))
            keep_advice(game, result);
        pursuit_free(result);
        left = advice_left(game, &exactly);
        move->count = 0;
    }
    if (!left)
        return object_to(game,
                         hopeless ? "From here no plan is sure to find the cat."
                                  : "No sure plan was found in a second, though there may be one.");
    for (size_t i = 0; i < plan_day_size(&game->advice, day - game->advice_from); i++)
        vertices_add(game->context, move, plan_day(&game->advice, day - game->advice_from)[i]);
    if (!move->count)
        vertices_add(game->context, move, bit_next(game_morning(game, day), words, 0));
    explain_day(game, move, left);
    if (game->setup.days && day + left > game->setup.days)
        add_words(game->message, " That is more than you have left.");
    return true;
}

static void narrate_day(struct game *game) {
    size_t days = game->history.days;
    char *text = game->message;
    if (game->status == GAME_ON) {
        add_words(text, "No cat in ");
        add_names(text, game, plan_day(&game->history, days - 1),
                  plan_day_size(&game->history, days - 1));
        add_words(text, ". Night falls, and the cat moves.");
        return;
    }
    if (!game->setup.random_cat)
        walk_slyly(game);
    game->route.count = days;
    if (game->status != GAME_WON) {
        add_words(text, game->status == GAME_LOST ? "Your days are up, and the cat is still hiding."
                                                  : "You gave up, and the cat is still hiding.");
        return;
    }
    add_words(text, "You found the cat in ");
    add_names(text, game, &game->route.items[days - 1], 1);
    add_words(text, " on day %zu!", days);
    if (set_size(game_morning(game, days), words_for(game->board->vertices)))
        add_words(text, " That was luck: it could have been elsewhere.");
    else if (days == game->par)
        add_words(text, " That is par: no sure plan is faster.");
    else if (game->par != NO_PAR)
        add_words(text, " It can be done in %zu.", game->par);
}

static void hunt_rules(const struct game *game, char *text) {
    const char *rule = game->setup.rules[0];
    add_words(text, "A cat hides in one of the boxes, and each day you may open %u.\n",
              game->setup.team);
    if (strcmp(rule, "step") == 0)
        add_words(text, "Each night it must move to a box next door.\n");
    else if (strcmp(rule, "step,stay") == 0)
        add_words(text, "Each night it moves to a box next door, or stays.\n");
    else
        add_words(text, "Each night it makes one move of the kind %s.\n",
                  quoted(span_of(rule)).text);
    add_words(text, game->setup.random_cat
                        ? "It moves at random, so you may be lucky."
                        : "It is sly: you find it only when it has nowhere else to be.");
}

static void hunt_prompt(const struct game *game, char *text) {
    add_words(text, "Day %zu", game->history.days + 1);
    if (game->setup.days)
        add_words(text, " of %u", game->setup.days);
    if (game->setup.team == 1)
        add_words(text, ": which box do you open?");
    else
        add_words(text, ": which %u boxes do you open?", game->setup.team);
}

const struct game_kind hunt_kind = {open_hunt,  follow_hunt, allows_day, may_open,    completes_day,
                                    advise_day, narrate_day, hunt_rules, hunt_prompt, {NULL, NULL}};
