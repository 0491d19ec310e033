/* What each file format provides. */
#ifndef PURSUIT_BOARD_FORMATS_FORMAT_H
#define PURSUIT_BOARD_FORMATS_FORMAT_H

#include "board/formats/lines.h"

struct reading {
    pursuit_context *context;
    struct lines lines;
    pursuit_board *board;
    pursuit_vertices pairs; /* from, to, from, to and so on */
    bool guessed;           /* the user named no format */
};

struct format {
    const char *name;
    bool can_be_one_way; /* at the user's word */
    /* Does the text start as this format? If so, it is read as one even where it then breaks. */
    bool (*claims)(struct lines lines);
    bool (*read)(struct reading *reading);
};

extern const struct format dot_format, dimacs_format, graph6_format, map_format, adjacency_format,
    matrix_format, counted_format, edges_format;

static inline bool add_pair(pursuit_context *context, pursuit_vertices *pairs, uint32_t from,
                            uint32_t to) {
    if (!RESERVE(context, pairs->items, pairs->count + 2))
        return false;
    pairs->items[pairs->count++] = from;
    pairs->items[pairs->count++] = to;
    return true;
}

bool read_dot(struct reading *reading);

/* Is this record the header of an edge list? If so, which columns hold the ends? */
bool read_edge_header(struct fields *fields, size_t columns[2]);

/* These end a reading, unless it is halted. The second takes the names in board->names. */
bool finish_numbered(struct reading *reading, uint64_t vertices, enum naming naming);
bool finish_named(struct reading *reading, bool sort_integers);

/* Adds a name in which \xHH stands for a byte, as our own writers spell it. */
bool add_escaped_name(struct reading *reading, struct span name, uint32_t *vertex);

#endif
