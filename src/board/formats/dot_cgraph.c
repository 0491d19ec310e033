/* Graphviz DOT, through cgraph. */
#include "board/formats/format.h"

#include <cgraph.h>
#include <pthread.h>
#include <stdlib.h>

/* cgraph's parser and its error log are global. */
static pthread_mutex_t cgraph_lock = PTHREAD_MUTEX_INITIALIZER;

/* cgraph exits when memory runs out, so this much is charged for each byte before it starts. */
enum { BYTES_PER_BYTE = 64 };

static int feed(void *channel, char *buffer, int room) {
    struct span *rest = channel, part = span_first(*rest, (size_t)room);
    memcpy(buffer, part.at, part.length);
    *rest = span_after(*rest, part.length);
    return (int)part.length;
}

static bool add_node(struct reading *reading, Agnode_t *node, bool escaped, uint32_t *vertex) {
    struct span name = span_of(agnameof(node));
    if (escaped)
        return add_escaped_name(reading, name, vertex);
    return name_table_add(reading->context, &reading->board->names, name, 0, vertex);
}

static bool copy_graph(struct reading *reading, Agraph_t *graph) {
    bool ours = strcmp(agnameof(graph), "pursuit") == 0;
    uint32_t from, to;
    size_t meter = 0;
    reading->board->directed = agisdirected(graph);
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node))
        if (!add_node(reading, node, ours, &from))
            return false;
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node))
        for (Agedge_t *edge = agfstout(graph, node); edge; edge = agnxtout(graph, edge))
            if (!add_node(reading, node, ours, &from) ||
                !add_node(reading, aghead(edge), ours, &to) ||
                !add_pair(reading->context, &reading->pairs, from, to) ||
                !keep_working(reading->context, &meter, 64))
                return false;
    return finish_named(reading, false);
}

static bool refuse_as_cgraph_did(pursuit_context *context) {
    char *log = aglasterr(), escaped[4 * 100];
    struct span rest = span_of(log ? log : "it holds no graph"), message;
    span_cut(&rest, '\n', &message);
    size_t length = escape_text(escaped, span_first(message, sizeof escaped / 4));
    free(log);
    return refuse(context, "bad DOT: %.*s", (int)length, escaped);
}

static bool parse(struct reading *reading) {
    struct span rest = reading->lines.rest;
    Agiodisc_t input = {.afread = feed};
    Agdisc_t discipline = {.mem = &AgMemDisc, .id = &AgIdDisc, .io = &input};
    agreseterrors();
    agreadline(1);
    Agraph_t *graph = agread(&rest, &discipline);
    /* Reading on to the end also empties the parser's buffer for the next caller. */
    bool several = false;
    for (Agraph_t *extra; graph && (extra = agread(&rest, &discipline)); several = true)
        agclose(extra);
    bool ok = false;
    if (!graph || agerrors() >= AGERR)
        refuse_as_cgraph_did(reading->context);
    else if (several)
        halt(reading->context, PURSUIT_BAD_INPUT,
             "a board is one graph, but this DOT file has several");
    else
        ok = copy_graph(reading, graph);
    if (graph)
        agclose(graph);
    return ok;
}

bool read_dot(struct reading *reading) {
    size_t bytes = MIN(reading->lines.rest.length, SIZE_MAX / BYTES_PER_BYTE) * BYTES_PER_BYTE;
    if (!charge(reading->context, bytes))
        return false;
    pthread_mutex_lock(&cgraph_lock);
    agerrlevel_t level = agseterr(AGMAX);
    bool ok = parse(reading);
    agseterr(level);
    pthread_mutex_unlock(&cgraph_lock);
    refund(reading->context, bytes);
    return ok;
}
