/* pursuit_hunt_list: depth first through the days, in board order. */
#include "base/plan.h"
#include "base/set_table.h"
#include "hunt/counting/list_sweeps.h"

/* One day of the plan being built. */
struct level {
    pursuit_plan choices; /* the good ones, as boxes of the whole board; a day must contain one */
    bool begun, fruitful;
};

struct lister {
    struct outlook outlook;
    pursuit_plan plan; /* every day has room for all the hunters */
    struct level *levels;
    size_t level_count;
    word *mornings; /* by day: the set, then one word for the days left */
    word *survivors;
    struct set_table barren; /* mornings from which no plan ends on just that day */
    size_t meter;
};

static word *morning_of(const struct lister *lister, size_t day) {
    return lister->mornings + day * lister->barren.words;
}

/* The least box from `least` on that can follow the `placed` boxes in a day with this choice. */
static uint32_t next_box_for(const struct outlook *outlook, const uint32_t *choice, size_t size,
                             const uint32_t *day, uint32_t placed, uint32_t least) {
    size_t passed = sorted_position(choice, size, least), owed = size - passed,
           room = outlook->hunters - placed;
    for (size_t i = 0; i < passed; i++)
        if (!sorted_has(day, placed, choice[i]))
            return PURSUIT_NO_VERTEX;
    if (owed > room || least + room > outlook->boxes)
        return PURSUIT_NO_VERTEX;
    return owed == room ? choice[passed] : least;
}

/* Steps a day to the next in board order that contains a good choice. */
static bool next_day(struct lister *lister, struct level *level, uint32_t *day) {
    const struct outlook *outlook = &lister->outlook;
    const pursuit_plan *choices = &level->choices;
    uint32_t placed = level->begun ? outlook->hunters - 1 : 0,
             least = level->begun ? day[placed] + 1 : 0;
    level->begun = true;
    while (placed < outlook->hunters) {
        uint32_t box = PURSUIT_NO_VERTEX;
        for (size_t i = 0; i < choices->days && box != least; i++) {
            uint32_t offered = next_box_for(outlook, plan_day(choices, i),
                                            plan_day_size(choices, i), day, placed, least);
            box = MIN(box, offered);
        }
        if (!keep_working(outlook->context, &lister->meter, 8 * choices->days + 8) ||
            (box == PURSUIT_NO_VERTEX && placed == 0))
            return false;
        if (box == PURSUIT_NO_VERTEX)
            box = day[--placed];
        else
            day[placed++] = box;
        least = box + 1;
    }
    return true;
}

static bool begin_level(struct lister *lister, size_t day) {
    struct outlook *outlook = &lister->outlook;
    struct choices *choices = &outlook->choices;
    struct level *level = &lister->levels[day];
    size_t days_left = lister->plan.days - day - 1;
    level->choices.days = 0;
    level->begun = level->fruitful = false;
    morning_of(lister, day)[choices->words] = days_left;
    if (set_table_has(&lister->barren, morning_of(lister, day)))
        return true;
    if (!choices_begin(choices, morning_of(lister, day), false, UINT64_MAX))
        return false;
    while (outlook_next(outlook, days_left)) {
        if ((choices->tomorrow_size == 0) != (days_left == 0))
            continue;
        memcpy(outlook->list, choices->opened, choices->opened_count * sizeof *outlook->list);
        territory_rename(&outlook->territory, outlook->list, choices->opened_count);
        if (!plan_add_day(outlook->context, &level->choices, outlook->list, choices->opened_count))
            return false;
    }
    return !halted(outlook->context);
}

/* Sets the next morning, and says whether any cat is left. */
static bool play_day(struct lister *lister, size_t day) {
    const struct puzzle *puzzle = &lister->outlook.territory.puzzle;
    const pursuit_vertices *names = &lister->outlook.territory.names;
    set_copy(lister->survivors, morning_of(lister, day), puzzle->words);
    for (size_t i = 0; i < lister->outlook.hunters; i++) {
        uint32_t box = plan_day(&lister->plan, day)[i];
        if (!names->count)
            bit_remove(lister->survivors, box);
        else if (sorted_has(names->items, names->count, box))
            bit_remove(lister->survivors, sorted_position(names->items, names->count, box));
    }
    moves_spread(puzzle->moves, lister->survivors, morning_of(lister, day + 1));
    return bit_next(lister->survivors, puzzle->words, 0) != NO_BIT;
}

static bool make_room(struct lister *lister, size_t days) {
    const struct outlook *outlook = &lister->outlook;
    pursuit_context *context = outlook->context;
    if (!RESERVE(context, lister->levels, days) ||
        !RESERVE(context, lister->mornings, (days + 1) * lister->barren.words) ||
        !RESERVE(context, lister->plan.first, days + 1) ||
        !RESERVE(context, lister->plan.boxes, days * outlook->hunters))
        return false;
    lister->levels[lister->level_count++] = (struct level){0};
    lister->plan.days = days;
    lister->plan.first[days - 1] = (days - 1) * outlook->hunters;
    lister->plan.first[days] = days * outlook->hunters;
    set_copy(lister->mornings, outlook->territory.puzzle.start, outlook->territory.puzzle.words);
    return true;
}

/* False once no more plans are wanted. */
static bool list_of_length(struct lister *lister, size_t days, pursuit_plan_visitor *visit,
                           void *user) {
    pursuit_context *context = lister->outlook.context;
    if (!make_room(lister, days) || !begin_level(lister, 0))
        return false;
    for (size_t day = 0, number; !halted(context);) {
        struct level *level = &lister->levels[day];
        if (!next_day(lister, level, lister->plan.boxes + lister->plan.first[day])) {
            if (!level->fruitful)
                set_table_add(context, &lister->barren, morning_of(lister, day), &number);
            if (day == 0)
                break;
            lister->levels[--day].fruitful |= level->fruitful;
        } else if (day + 1 == days) {
            level->fruitful = true;
            if (!visit(user, &lister->plan))
                return false;
        } else if (play_day(lister, day)) {
            begin_level(lister, ++day);
        }
    }
    return keep_going(context);
}

pursuit_status list_with(pursuit_context *context, const pursuit_moves *moves,
                         const pursuit_hunt_options *options, unsigned methods,
                         pursuit_plan_visitor *visit, void *user) {
    if (!begin_call_if(context, moves && visit))
        return pursuit_last_status(context);

    struct lister lister = {0};
    const struct outlook *outlook = &lister.outlook;
    bool ok = outlook_open(context, &lister.outlook, moves, options, methods);
    set_progress(context, "listing the plans");
    if (ok && outlook->sweep.count) {
        list_sweeps(outlook, visit, user);
    } else if (ok) {
        lister.barren.words = outlook->territory.puzzle.words + 1;
        lister.survivors = NEW(context, word, lister.barren.words);
        /* Hunters who open every box end every plan on day 1. */
        size_t most_days = outlook->hunters == outlook->boxes ? 1 : outlook->most_days;
        for (size_t days = 1;
             lister.survivors && days <= most_days && list_of_length(&lister, days, visit, user);
             days++)
            continue;
    }
    for (size_t day = 0; day < lister.level_count; day++)
        plan_free(&lister.levels[day].choices);
    plan_free(&lister.plan);
    set_table_free(&lister.barren);
    pursuit_free(lister.levels);
    pursuit_free(lister.mornings);
    pursuit_free(lister.survivors);
    outlook_close(&lister.outlook);
    return pursuit_last_status(context);
}

pursuit_status pursuit_hunt_list(pursuit_context *context, const pursuit_moves *moves,
                                 const pursuit_hunt_options *options, pursuit_plan_visitor *visit,
                                 void *user) {
    return list_with(context, moves, options, ALL_METHODS, visit, user);
}
