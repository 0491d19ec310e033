#include "hunt/territory.h"

static bool open_named(pursuit_context *context, struct territory *territory,
                       const pursuit_moves *moves, const word *start) {
    const pursuit_vertices *names = &territory->names;
    territory->own_moves = moves_among(context, moves, names);
    word *own_start = NEW(context, word, words_for(names->count));
    bool ok = territory->own_moves && own_start;
    for (size_t v = 0; ok && v < names->count; v++)
        if (bit_has(start, names->items[v]))
            bit_add(own_start, v);
    ok = ok && puzzle_open(context, &territory->puzzle, territory->own_moves, own_start);
    pursuit_free(own_start);
    return ok;
}

static bool list_reachable(pursuit_context *context, const pursuit_moves *moves, const word *start,
                           pursuit_vertices *list) {
    uint32_t *distance = NEW(context, uint32_t, moves->vertices);
    bool ok = distance && RESERVE(context, list->items, moves->vertices);
    if (ok) {
        memset(distance, 0xff, moves->vertices * sizeof *distance);
        size_t count = 0;
        EACH_BIT (v, start, words_for(moves->vertices)) {
            distance[v] = 0;
            list->items[count++] = v;
        }
        walk_outwards(&moves->out, list->items, count, distance);
        for (uint32_t v = 0; v < moves->vertices; v++)
            if (distance[v] != FAR_AWAY)
                list->items[list->count++] = v;
    }
    pursuit_free(distance);
    return ok;
}

bool territory_open(pursuit_context *context, struct territory *territory,
                    const pursuit_moves *moves, const pursuit_vertices *start) {
    *territory = (struct territory){0};
    word *set = start_set(context, moves, start);
    bool ok = set && (!start || list_reachable(context, moves, set, &territory->names));
    if (ok)
        ok = start ? open_named(context, territory, moves, set)
                   : puzzle_open(context, &territory->puzzle, moves, set);
    pursuit_free(set);
    return ok;
}

bool territory_within(struct territory *territory, const struct puzzle *whole,
                      const uint32_t *vertices, size_t count) {
    *territory = (struct territory){0};
    if (!RESERVE(whole->context, territory->names.items, count))
        return false;
    memcpy(territory->names.items, vertices, count * sizeof *vertices);
    territory->names.count = sort_distinct(territory->names.items, count);
    return open_named(whole->context, territory, whole->moves, whole->start);
}

void territory_close(struct territory *territory) {
    puzzle_close(&territory->puzzle);
    pursuit_free(territory->names.items);
    pursuit_free(territory->own_moves);
    *territory = (struct territory){0};
}

void territory_rename(const struct territory *territory, uint32_t *vertices, size_t count) {
    for (size_t i = 0; territory->names.count && i < count; i++)
        vertices[i] = territory->names.items[vertices[i]];
}
