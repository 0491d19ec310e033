#include "hunt/search/layers.h"

#include "base/plan.h"
#include "base/workers.h"

static void destroy_layers(void *object) {
    struct layers *layers = object;
    pursuit_free(layers->antichain);
    pursuit_free(layers->ends);
    pursuit_free(layers->batch.items);
}

struct layers *layers_new(pursuit_context *context, const pursuit_moves *moves, uint32_t hunters,
                          const word *start, const struct permutations *symmetry) {
    struct layers *layers = allocate_object(context, sizeof *layers, destroy_layers);
    if (!layers)
        return NULL;
    layers->antichain = antichain_new(context, moves, hunters, start, symmetry);
    if (!layers->antichain || !RESERVE(context, layers->ends, 1))
        return kept_if(false, layers);
    layers->ends[0] = 1;
    return layers;
}

bool layers_deepen(struct layers *layers, const struct size_game *game, size_t most_days,
                   work_units until) {
    struct antichain *antichain = layers->antichain;
    size_t end = layers->ends[layers->days];
    work_units budget = until - MIN(until, antichain->work);
    while (layers->expanded < end) {
        if (antichain->work >= until)
            return false;
        size_t next = layers->expanded, most = antichain_batch(antichain, budget);
        for (layers->batch.count = 0; next < end && layers->batch.count < most; next++)
            if (antichain->origins[next].leads &&
                !vertices_add(antichain->context, &layers->batch, (uint32_t)next))
                return false;
        struct expansion expansion = {layers->batch.items,
                                      layers->batch.count,
                                      end,
                                      game,
                                      most_days - layers->days - 1,
                                      budget};
        if (!antichain_expand(antichain, &expansion))
            return false;
        layers->expanded = next;
    }
    if (!RESERVE(antichain->context, layers->ends, layers->days + 2))
        return false;
    layers->ends[++layers->days] = antichain->count;
    return true;
}

enum { SETS_PER_TASK = 64 };

/* A set of the last layer meets one of another if the hunters can open all that they share. */
struct meeting {
    const struct layers *layers;
    size_t other_day;
    uint32_t *lists;     /* one for each worker */
    atomic_size_t first; /* of the last layer's sets that meet one */
};

static size_t partner_of(const struct meeting *meeting, size_t number, unsigned worker) {
    const struct layers *layers = meeting->layers;
    const struct antichain *antichain = layers->antichain;
    uint32_t vertices = antichain->moves->vertices,
             *list = meeting->lists + (size_t)worker * (vertices + 16);
    size_t size = list_inside(antichain_set(antichain, number), vertices, list);
    if (size + antichain->smallest_size > (size_t)vertices + antichain->hunters)
        return NO_SET;
    struct subset_query query = {list, size, antichain->hunters,
                                 layer_begin(layers, meeting->other_day),
                                 layers->ends[meeting->other_day]};
    return subset_index_find(&antichain->index, &query, NO_SET);
}

static void meet_some(void *job, size_t task, unsigned worker) {
    struct meeting *meeting = job;
    const struct layers *layers = meeting->layers;
    size_t begin = layer_begin(layers, layers->days) + task * SETS_PER_TASK,
           end = MIN(begin + SETS_PER_TASK, layers->ends[layers->days]);
    for (size_t number = begin; number < end; number++) {
        size_t first = atomic_load(&meeting->first);
        if (first < number)
            return;
        if (layers->antichain->origins[number].leads &&
            partner_of(meeting, number, worker) != NO_SET)
            while (number < first && !atomic_compare_exchange_weak(&meeting->first, &first, number))
                continue;
    }
    keep_going(layers->antichain->context);
}

/* The way to one set, a day on what the two share, and the way to the other read backwards. */
static bool join(const struct antichain *antichain, size_t one, size_t other, pursuit_plan *plan) {
    pursuit_context *context = antichain->context;
    size_t vertices = antichain->moves->vertices, shared = 0;
    uint32_t *names = NEW(context, uint32_t, 3 * vertices);
    if (!names)
        return false;
    uint32_t *other_names = names + vertices, *renamed = other_names + vertices;
    pursuit_plan ending = {0};
    bool ok = antichain_path(antichain, one, plan, names) &&
              antichain_path(antichain, other, &ending, other_names);
    for (uint32_t v = 0; ok && v < vertices; v++) {
        renamed[other_names[v]] = names[v];
        if (bit_has(antichain_set(antichain, one), v) &&
            bit_has(antichain_set(antichain, other), v))
            names[shared++] = names[v];
    }
    ok = ok && plan_add_day(context, plan, names, shared) &&
         plan_append(context, plan, &ending, true, renamed);
    plan_free(&ending);
    pursuit_free(names);
    return ok;
}

bool layers_meet(struct layers *layers, size_t days, pursuit_plan *plan) {
    struct antichain *antichain = layers->antichain;
    pursuit_context *context = antichain->context;
    struct meeting meeting = {
        layers, days - layers->days - 1,
        NEW(context, uint32_t, context->threads * ((size_t)antichain->moves->vertices + 16)),
        NO_SET};
    size_t sets = layers->ends[layers->days] - layer_begin(layers, layers->days);
    bool ok = meeting.lists &&
              workers_run(context, sets > 2000, (sets + SETS_PER_TASK - 1) / SETS_PER_TASK,
                          meet_some, &meeting);
    size_t first = meeting.first;
    ok = ok && (first == NO_SET || join(antichain, first, partner_of(&meeting, first, 0), plan));
    pursuit_free(meeting.lists);
    if (!ok)
        plan_free(plan);
    return ok;
}
