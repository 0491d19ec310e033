/* A directed graph as sorted lists of arcs. */
#ifndef PURSUIT_BOARD_DIGRAPH_H
#define PURSUIT_BOARD_DIGRAPH_H

#include "base/vertices.h"

enum { MOST_VERTICES = 1 << 24, MOST_MOVES = 1 << 28 };

struct digraph {
    uint32_t vertices;
    uint32_t *first; /* vertex v has to[first[v]] up to but not to[first[v + 1]] */
    uint32_t *to;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `end` is declared here. */
#define EACH_ARC(end, graph, from)                                                                 \
    for (const uint32_t *end = arcs_from(graph, from), *end##_stop = end + degree(graph, from);    \
         end < end##_stop; end++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline uint32_t degree(const struct digraph *graph, uint32_t vertex) {
    return graph->first[vertex + 1] - graph->first[vertex];
}

static inline const uint32_t *arcs_from(const struct digraph *graph, uint32_t vertex) {
    return graph->to + graph->first[vertex];
}

static inline uint32_t arc_count(const struct digraph *graph) {
    return graph->first[graph->vertices];
}

static inline bool has_arc(const struct digraph *graph, uint32_t from, uint32_t to) {
    return sorted_has(arcs_from(graph, from), degree(graph, from), to);
}

/* Both refuse what is past the limit. */
bool vertices_fit(pursuit_context *context, uint64_t vertices);
bool moves_fit(pursuit_context *context, uint64_t moves);

/* Adds to `ends` where the arcs from a vertex lead: in any order, but each place once. */
typedef bool arc_source(const void *source, uint32_t vertex, pursuit_vertices *ends);

/* Asks twice for each vertex, so that too many arcs are refused before their memory is taken.
 * Like the other builders, leaves the graph fit for digraph_free on failure. */
bool digraph_generate(pursuit_context *context, struct digraph *graph, uint32_t vertices,
                      arc_source *arcs, const void *source);

/* From a list of from, to, from, to and so on. A repeated arc counts once. */
bool digraph_from_pairs(pursuit_context *context, struct digraph *graph, uint32_t vertices,
                        const pursuit_vertices *pairs, bool both_ways);

bool digraph_reverse(pursuit_context *context, struct digraph *reversed,
                     const struct digraph *graph);
bool digraph_equal(const struct digraph *a, const struct digraph *b);
void digraph_free(struct digraph *graph);

#endif
