#include "hunt/safe_places.h"

#include "hunt/bounds/simple.h"
#include "hunt/orders.h"
#include "hunt/search/descent.h"
#include "hunt/territory.h"

enum { WORK_PER_TRIAL = 2000000, WORK_IN_ALL = 50000000 };

/* False also where it could not be settled cheaply. */
static bool is_safe(const struct puzzle *puzzle, const uint32_t *places, size_t count,
                    work_units *work) {
    struct territory part;
    bool safe = false;
    if (territory_within(&part, puzzle, places, count)) {
        *work += 2000 + order_work(&part.puzzle);
        safe = cats_choice(&part.puzzle) > 1;
        struct descent *descent = safe || count > 4096 ? NULL : descent_new(&part.puzzle, 1, NULL);
        if (descent) {
            safe = descent_run(descent, WORK_PER_TRIAL, NULL) == PURSUIT_ESCAPES;
            *work += descent->antichain->work;
        }
        pursuit_free(descent);
    }
    territory_close(&part);
    return safe;
}

void find_safe_places(const struct puzzle *puzzle, pursuit_vertices *places) {
    pursuit_context *context = puzzle->context;
    const uint32_t *walk = puzzle->terrain.walk;
    work_units work = 0;
    size_t count = 2;
    while (count < puzzle->vertices && !is_safe(puzzle, walk, count, &work))
        count *= 2;
    count = MIN(count, puzzle->vertices);
    uint32_t *trial = NEW(context, uint32_t, count);
    if (!trial || halted(context) || !RESERVE(context, places->items, count)) {
        pursuit_free(trial);
        return;
    }
    memcpy(places->items, walk, count * sizeof *walk);
    /* Drops stretches that the cat can do without, from the far end and in ever finer steps. */
    work = 0;
    for (size_t stretch = count / 2; stretch; stretch /= 2)
        for (size_t end = count;
             end >= stretch && count > stretch && work < WORK_IN_ALL && keep_going(context);
             end -= stretch) {
            memcpy(trial, places->items, (end - stretch) * sizeof *trial);
            memcpy(trial + end - stretch, places->items + end, (count - end) * sizeof *trial);
            if (is_safe(puzzle, trial, count - stretch, &work)) {
                count -= stretch;
                memcpy(places->items, trial, count * sizeof *trial);
            }
        }
    places->count = sort_distinct(places->items, count);
    pursuit_free(trial);
}
