#include "hunt/trail.h"

#include "base/plan.h"
#include "hunt/replay.h"

struct trail {
    pursuit_context *context;
    const pursuit_moves *moves;
    const pursuit_plan *plan;
    size_t words, memory;
    size_t stretches;
    size_t *first_day; /* of each stretch */
    word *mornings;    /* where the cat may be as each stretch begins */
    struct replay replay;
    size_t *flips_before; /* by day of the stretch in the replay */
};

static bool add_stretch(struct trail *trail, size_t day, const word *morning) {
    if (!RESERVE(trail->context, trail->first_day, trail->stretches + 1) ||
        !RESERVE(trail->context, trail->mornings, (trail->stretches + 1) * trail->words))
        return false;
    set_copy(trail->mornings + trail->stretches * trail->words, morning, trail->words);
    trail->first_day[trail->stretches++] = day;
    return true;
}

/* Plays until the catch, the end of the plan or a full memory: the same way each time. */
static bool play_stretch(struct trail *trail, size_t stretch, pursuit_plan *possible) {
    struct replay *replay = &trail->replay;
    replay_close(replay);
    if (!replay_open(trail->context, replay, trail->moves,
                     trail->mornings + stretch * trail->words))
        return false;
    for (size_t day = trail->first_day[stretch];
         day < trail->plan->days && !replay_caught(replay) && replay->flipped.count < trail->memory;
         day++) {
        if (!RESERVE(trail->context, trail->flips_before, replay->day + 1) ||
            (possible && !plan_add_set(trail->context, possible, replay_morning(replay)->possible,
                                       trail->words)))
            return false;
        trail->flips_before[replay->day] = replay->flipped.count;
        if (!replay_day(replay, plan_day(trail->plan, day), plan_day_size(trail->plan, day)))
            return false;
    }
    return true;
}

/* Each day takes the first survivor that can move to the next day's place, then is undone. */
static void walk_back(struct trail *trail, size_t first_day, uint32_t *walk) {
    struct replay *replay = &trail->replay;
    for (size_t played = replay->day; played-- > 0;) {
        word *survivors = replay->halves[played % 2].survivors;
        size_t day = first_day + played;
        if (day + 1 == trail->plan->days) {
            walk[day] = bit_next(survivors, trail->words, 0);
        } else {
            const uint32_t *from = arcs_from(&trail->moves->in, walk[day + 1]);
            while (!bit_has(survivors, *from))
                from++;
            walk[day] = *from;
        }
        while (replay->flipped.count > trail->flips_before[played])
            bit_flip(survivors, replay->flipped.items[--replay->flipped.count]);
    }
}

static bool follow(struct trail *trail, const word *start, pursuit_plan *possible,
                   pursuit_check_result *result) {
    size_t day = 0;
    for (const word *morning = start; day < trail->plan->days;
         morning = replay_morning(&trail->replay)->possible) {
        if (!add_stretch(trail, day, morning) ||
            !play_stretch(trail, trail->stretches - 1, possible))
            return false;
        day += trail->replay.day;
        if (replay_caught(&trail->replay)) {
            result->verdict = PURSUIT_CAUGHT;
            result->caught_on = day;
            return true;
        }
    }
    result->verdict = PURSUIT_ESCAPES;
    if (!RESERVE(trail->context, result->walk.items, day))
        return false;
    for (size_t stretch = trail->stretches; stretch-- > 0;) {
        if (stretch + 1 < trail->stretches && !play_stretch(trail, stretch, NULL))
            return false;
        walk_back(trail, trail->first_day[stretch], result->walk.items);
    }
    result->walk.count = day;
    return true;
}

bool trail_follow(pursuit_context *context, const pursuit_moves *moves, const word *start,
                  const pursuit_plan *plan, bool with_possible, size_t memory,
                  pursuit_check_result *result) {
    struct trail trail = {.context = context,
                          .moves = moves,
                          .plan = plan,
                          .words = words_for(moves->vertices),
                          .memory = memory};
    bool ok = follow(&trail, start, with_possible ? &result->possible : NULL, result);
    if (result->verdict == PURSUIT_UNKNOWN)
        plan_free(&result->possible);
    replay_close(&trail.replay);
    pursuit_free(trail.first_day);
    pursuit_free(trail.mornings);
    pursuit_free(trail.flips_before);
    return ok;
}
