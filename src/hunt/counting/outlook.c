#include "hunt/counting/outlook.h"

#include "hunt/one_hunter.h"
#include "hunt/schedule/attempt.h"

static bool find_sweep(struct outlook *outlook) {
    const struct puzzle *puzzle = &outlook->territory.puzzle;
    if (outlook->hunters != 1 || puzzle->vertices < 3 || puzzle->terrain.components > 1 ||
        !starts_anywhere(puzzle) || !moves_are_classic(puzzle->moves))
        return true;
    struct forest forest;
    pursuit_obstacle obstacle;
    pursuit_vertices places = {0};
    bool ok = forest_open(outlook->context, &forest, &puzzle->terrain) &&
              one_hunter_obstacle(outlook->context, &forest, &obstacle, &places) &&
              (obstacle || one_hunter_sweep(outlook->context, &forest, 0, &outlook->sweep));
    outlook->part = forest.part;
    if (2 * outlook->sweep.count != outlook->most_days)
        outlook->sweep.count = 0;
    pursuit_free(places.items);
    return ok;
}

/* From a small start the forward sets may be few and the backward ones past counting, so there
 * the backward search gets a fixed budget. From anywhere, it is the cheaper of the two. */
static bool search_backwards(struct outlook *outlook, unsigned methods) {
    struct puzzle *puzzle = &outlook->territory.puzzle;
    word *everywhere = NEW(outlook->context, word, puzzle->words);
    if (!everywhere)
        return false;
    set_fill(everywhere, puzzle->vertices);
    outlook->reversed = moves_reversed(puzzle->moves);
    outlook->backwards =
        layers_new(outlook->context, &outlook->reversed, outlook->hunters, everywhere, NULL);
    pursuit_free(everywhere);
    struct layers *layers = outlook->backwards;
    struct means means;
    struct attempt bound;
    means_open(&means, puzzle, is_reversible(puzzle) ? methods : 0);
    attempt_open(&bound, &means, outlook->hunters, outlook->most_days, true);
    work_units most = starts_anywhere(puzzle) ? UINT64_MAX : 200000000;
    for (work_units budget = first_budget(&means);
         layers && layers->days + 1 < outlook->most_days && !layers_exhausted(layers) &&
         budget < most && !halted(outlook->context);
         budget = next_budget(budget)) {
        means_improve_profile(&means, budget);
        attempt_bound(&bound, budget);
        work_units until = layers->antichain->work + budget;
        do
            set_progress(outlook->context, "working back from the catch: day %zu of %zu",
                         layers->days + 1, outlook->most_days);
        while (layers->days + 1 < outlook->most_days && !layers_exhausted(layers) &&
               layers_deepen(layers, bound.game, outlook->most_days, until));
    }
    attempt_close(&bound);
    means_close(&means);
    return !halted(outlook->context);
}

bool outlook_open(pursuit_context *context, struct outlook *outlook, const pursuit_moves *moves,
                  const pursuit_hunt_options *options, unsigned methods) {
    *outlook = (struct outlook){.context = context, .boxes = moves->vertices, .hint = NO_SET};
    pursuit_hunt_options asked;
    if (!read_options(context, &asked, sizeof asked, options))
        return false;
    if (!asked.hunters || !asked.days)
        return refuse(context, "counting and listing need both the hunters and the days");
    outlook->hunters = MIN(asked.hunters, moves->vertices);
    outlook->most_days = asked.days;
    if (!territory_open(context, &outlook->territory, moves, asked.start) ||
        ((methods & METHOD_RULE) && !find_sweep(outlook)))
        return false;
    if (outlook->sweep.count)
        return true;
    const struct puzzle *puzzle = &outlook->territory.puzzle;
    outlook->list = NEW(context, uint32_t, puzzle->vertices);
    return outlook->list &&
           choices_open(context, &outlook->choices, puzzle->moves, outlook->hunters) &&
           search_backwards(outlook, methods);
}

void outlook_close(struct outlook *outlook) {
    choices_close(&outlook->choices);
    pursuit_free(outlook->backwards);
    pursuit_free(outlook->list);
    pursuit_free(outlook->sweep.items);
    pursuit_free(outlook->part);
    territory_close(&outlook->territory);
}

/* The choice wins in time exactly when its survivors avoid one of the sets that outlive the days.
 */
bool outlook_next(struct outlook *outlook, size_t days_left) {
    const struct layers *layers = outlook->backwards;
    const struct choices *choices = &outlook->choices;
    bool known = days_left <= layers->days || layers_exhausted(layers);
    while (choices_next(&outlook->choices)) {
        if (!known)
            return true;
        size_t count = list_inside(choices->unopened, choices->moves->vertices, outlook->list);
        struct subset_query query = {outlook->list, count, 0, 0,
                                     layers->ends[MIN(days_left, layers->days)]};
        size_t found = subset_index_find(&layers->antichain->index, &query, outlook->hint);
        if (found != NO_SET) {
            outlook->hint = found;
            return true;
        }
    }
    return false;
}

size_t tips_in_a_row(const struct outlook *outlook, const uint32_t *sweep, size_t at) {
    size_t count = 0;
    for (; at < outlook->sweep.count && outlook->part[sweep[at]] == TIP; at += 2)
        count++;
    return count;
}
