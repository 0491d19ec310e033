#include "board/terrain.h"

static bool walk_components(pursuit_context *context, struct terrain *terrain) {
    uint32_t walked = 0;
    size_t meter = 0;
    memset(terrain->parent, 0xff, terrain->vertices * sizeof(uint32_t));
    for (uint32_t root = 0; root < terrain->vertices; root++) {
        if (terrain->parent[root] != PURSUIT_NO_VERTEX)
            continue;
        if (!RESERVE(context, terrain->begins, terrain->components + 2))
            return false;
        uint32_t at = terrain->begins[terrain->components] = walked;
        terrain->walk[walked++] = terrain->parent[root] = root;
        for (; at < walked; at++) {
            uint32_t v = terrain->walk[at];
            bool odd = bit_has(terrain->odd, v);
            EACH_ARC (end, terrain->links, v) {
                if (terrain->parent[*end] == PURSUIT_NO_VERTEX) {
                    terrain->parent[*end] = v;
                    terrain->walk[walked++] = *end;
                    if (!odd)
                        bit_add(terrain->odd, *end);
                }
                terrain->bipartite &= bit_has(terrain->odd, *end) != odd;
            }
            if (!keep_working(context, &meter, degree(terrain->links, v) + 1))
                return false;
        }
        terrain->begins[++terrain->components] = walked;
    }
    return true;
}

bool terrain_survey(pursuit_context *context, struct terrain *terrain, const pursuit_moves *moves) {
    *terrain =
        (struct terrain){.vertices = moves->vertices, .links = &moves->out, .bipartite = true};
    if (!moves->symmetric) {
        terrain->own_links = moves_both_ways(context, moves);
        if (!terrain->own_links)
            return false;
        terrain->links = &terrain->own_links->out;
    }
    terrain->walk = NEW(context, uint32_t, moves->vertices);
    terrain->parent = NEW(context, uint32_t, moves->vertices);
    terrain->odd = NEW(context, word, words_for(moves->vertices));
    return terrain->walk && terrain->parent && terrain->odd && walk_components(context, terrain);
}

void terrain_free(struct terrain *terrain) {
    pursuit_free(terrain->own_links);
    pursuit_free(terrain->walk);
    pursuit_free(terrain->begins);
    pursuit_free(terrain->parent);
    pursuit_free(terrain->odd);
    *terrain = (struct terrain){0};
}

uint32_t largest_component(const struct terrain *terrain) {
    uint32_t largest = 0;
    const uint32_t *begins = terrain->begins;
    for (uint32_t c = 1; c < terrain->components; c++)
        if (begins[c + 1] - begins[c] > begins[largest + 1] - begins[largest])
            largest = c;
    return largest;
}

size_t walk_outwards(const struct digraph *graph, uint32_t *queue, size_t count,
                     uint32_t *distance) {
    for (size_t at = 0; at < count; at++)
        EACH_ARC (end, graph, queue[at])
            if (distance[*end] > distance[queue[at]] + 1) {
                distance[*end] = distance[queue[at]] + 1;
                queue[count++] = *end;
            }
    return count;
}
