/* DIMACS: `p edge n m`, then `e u v` for each edge; `c` starts a comment. */
#include "board/formats/format.h"

#include <inttypes.h>

/* Opens the next line that is no comment, and takes its first field. */
static bool next_statement(struct lines *lines, struct fields *fields, struct span *letter) {
    struct span line;
    while (next_filled_line(lines, &line)) {
        if (line.at[0] == 'c' || line.at[0] == '#')
            continue;
        fields_open(fields, line);
        fields->separator = ' ';
        if (!next_field(fields, letter))
            *letter = line;
        return true;
    }
    return false;
}

static bool take_problem(struct lines *lines, struct fields *fields) {
    struct span field;
    return next_statement(lines, fields, &field) && span_is(field, "p") &&
           next_field(fields, &field) &&
           (span_is(field, "edge") || span_is(field, "edges") || span_is(field, "col"));
}

static bool claims_dimacs(struct lines lines) {
    struct fields fields;
    return take_problem(&lines, &fields) && has_more_fields(&fields);
}

static bool read_dimacs(struct reading *reading) {
    pursuit_context *context = reading->context;
    struct lines *lines = &reading->lines;
    struct fields fields;
    uint64_t counts[2], ends[2];
    if (!take_problem(lines, &fields) || leading_numbers(&fields, counts, 2) < 2)
        return refuse(context, "line %zu: DIMACS starts with 'p edge', the vertices and the edges",
                      MAX(lines->number, 1));
    if (!vertices_fit(context, counts[0]))
        return false;
    struct span letter;
    while (next_statement(lines, &fields, &letter)) {
        if (span_is(letter, "n")) /* the weight of a vertex */
            continue;
        if (!span_is(letter, "e") || leading_numbers(&fields, ends, 2) < 2 ||
            MIN(ends[0], ends[1]) < 1 || MAX(ends[0], ends[1]) > counts[0])
            return refuse(context,
                          "line %zu: a DIMACS edge is 'e' and two numbers from 1 to %" PRIu64,
                          lines->number, counts[0]);
        if (!add_pair(context, &reading->pairs, (uint32_t)ends[0] - 1, (uint32_t)ends[1] - 1))
            return false;
    }
    size_t listed = reading->pairs.count / 2;
    if (!finish_numbered(reading, counts[0], NAMES_FROM_1))
        return false;
    /* Some published files list each edge both ways, but count it once. */
    if (listed != counts[1] &&
        (listed != 2 * counts[1] || arc_count(&reading->board->edges) > listed))
        return refuse(context, "the 'p' line promises %" PRIu64 " edges, but %zu follow", counts[1],
                      listed);
    return true;
}

const struct format dimacs_format = {"dimacs", false, claims_dimacs, read_dimacs};
