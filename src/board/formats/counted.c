/* Contest style: `n m`, then m edges. */
#include "board/formats/format.h"

#include <inttypes.h>

static bool read_counts(struct lines *lines, uint64_t counts[2]) {
    struct fields fields;
    return next_record(lines, &fields) && leading_numbers(&fields, counts, 2) == 2 &&
           !has_more_fields(&fields);
}

static bool claims_counted(struct lines lines) {
    uint64_t counts[2], ends[2], edges = 0, least = 1, most = 0;
    struct fields fields;
    if (!read_counts(&lines, counts) || counts[0] == 0)
        return false;
    while (next_record(&lines, &fields)) {
        if (++edges > counts[1] || leading_numbers(&fields, ends, 2) < 2)
            return false;
        least = MIN(least, MIN(ends[0], ends[1]));
        most = MAX(most, MAX(ends[0], ends[1]));
        if (most > counts[0] - 1 + least)
            return false;
    }
    return edges == counts[1];
}

static bool read_counted(struct reading *reading) {
    pursuit_context *context = reading->context;
    struct lines *lines = &reading->lines;
    uint64_t counts[2], ends[2];
    if (!read_counts(lines, counts))
        return refuse(
            context, "line %zu: a counted list starts with two numbers, its vertices and its edges",
            MAX(lines->number, 1));
    if (!vertices_fit(context, counts[0]))
        return false;
    size_t zero_line = 0, last_line = 0, wide_line = 0;
    struct fields fields;
    while (next_record(lines, &fields)) {
        if (leading_numbers(&fields, ends, 2) < 2 || MAX(ends[0], ends[1]) > counts[0])
            return refuse(context, "line %zu: an edge is two numbers up to %" PRIu64, lines->number,
                          counts[0]);
        zero_line = MIN(ends[0], ends[1]) == 0 ? lines->number : zero_line;
        last_line = MAX(ends[0], ends[1]) == counts[0] ? lines->number : last_line;
        wide_line = !wide_line && has_more_fields(&fields) ? lines->number : wide_line;
        if (!add_pair(context, &reading->pairs, (uint32_t)ends[0], (uint32_t)ends[1]))
            return false;
    }
    if (zero_line && last_line)
        return refuse(context, "line %zu: %" PRIu64 " is out of range, as line %zu counts from 0",
                      last_line, counts[0], zero_line);
    if (reading->pairs.count / 2 != counts[1])
        return refuse(context, "the first line promises %" PRIu64 " edges, but %zu follow",
                      counts[1], reading->pairs.count / 2);
    if (wide_line)
        note(context, "line %zu: further columns are skipped; an edge is two numbers", wide_line);
    else if (reading->guessed)
        note(context, "read as counted: the first line gives the vertices and edges; if it is an "
                      "edge, use --format edges");
    for (size_t i = 0; !zero_line && i < reading->pairs.count; i++)
        reading->pairs.items[i]--;
    return finish_numbered(reading, counts[0], zero_line ? NAMES_FROM_0 : NAMES_FROM_1);
}

const struct format counted_format = {"counted", true, claims_counted, read_counted};
