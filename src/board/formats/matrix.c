/* Adjacency matrices: a square of 0 and 1, with or without separators. */
#include "board/formats/format.h"

struct row {
    struct fields fields;
    struct span packed; /* the digits left, in a row that is one run of them */
    struct span fault;  /* an entry that is neither 0 nor 1 */
};

static bool next_row(struct lines *lines, struct row *row) {
    row->packed = row->fault = (struct span){"", 0};
    if (!next_record(lines, &row->fields))
        return false;
    if (span_run(row->fields.rest, "01") == row->fields.rest.length) {
        row->packed = row->fields.rest;
        row->fields.ended = true;
    }
    return true;
}

/* NumPy writes 1 as 1.000e+00. */
static bool is_zero_or_one(struct span entry) {
    struct span rest = span_after(entry, 1);
    if (span_starts(rest, "."))
        rest = span_after(rest, 1 + span_run(span_after(rest, 1), "0"));
    return is_one_of(entry.at[0], "01") && (!rest.length || span_is(rest, "e+00"));
}

static bool next_entry(struct row *row, bool *joined) {
    struct span entry = span_first(row->packed, 1);
    row->packed = span_after(row->packed, 1);
    while (!entry.length)
        if (!next_field(&row->fields, &entry))
            return false;
    *joined = entry.at[0] == '1';
    if (!is_zero_or_one(entry))
        row->fault = entry;
    return !row->fault.length;
}

/* The entries of a row, or 0 if any is neither 0 nor 1. */
static size_t width_of(struct row *row) {
    size_t width = 0;
    for (bool joined; next_entry(row, &joined);)
        width++;
    return row->fault.length ? 0 : width;
}

/* A table may have an empty corner, then a name above each column and before each row. */
static bool take_column_names(struct lines *lines, struct fields *names) {
    struct lines below = *lines;
    struct row row;
    struct span field;
    size_t count = 0, width = 0;
    if (!next_record(&below, names) || !next_field(names, &field) || field.length)
        return false;
    struct fields rest = *names;
    while (next_field(&rest, &field))
        count++;
    struct lines ahead = below;
    if (next_row(&ahead, &row) && next_field(&row.fields, &field) && field.length)
        width = width_of(&row);
    if (width < 2 || width != count)
        return false;
    *lines = below;
    return true;
}

/* "0 1" and "0 1 1" may open an edge list, and "1000" may be a vertex: those must show more. */
static bool claims_matrix(struct lines lines) {
    struct row row;
    size_t columns[2];
    struct lines below = lines;
    if (take_column_names(&below, &row.fields))
        return !read_edge_header(&row.fields, columns);
    if (!next_row(&lines, &row))
        return false;
    bool packed = row.packed.length > 0;
    size_t width = width_of(&row), rows = 1;
    if (!width || (width > 3 && !packed))
        return width > 0;
    for (; next_row(&lines, &row); rows++) {
        if ((row.packed.length > 0) != packed || rows == width || width_of(&row) != width)
            return false;
        if (width > 2)
            return true;
    }
    return rows == width;
}

static bool read_row(struct reading *reading, struct row *row, size_t from, size_t *width) {
    pursuit_context *context = reading->context;
    size_t line = reading->lines.number, to = 0;
    for (bool joined; next_entry(row, &joined); to++)
        if (!vertices_fit(context, to + 1) ||
            (joined && !add_pair(context, &reading->pairs, (uint32_t)from, (uint32_t)to)))
            return false;
    if (row->fields.bad_quotes)
        return refuse_bad_quotes(&reading->lines);
    if (row->fault.length)
        return refuse(context, "line %zu: a matrix holds only 0 and 1, not %s", line,
                      quoted(row->fault).text);
    if (from == 0)
        *width = to;
    if (to != *width)
        return refuse(context,
                      "line %zu: this row of the matrix has %zu entries, but the first has %zu",
                      line, to, *width);
    return moves_fit(context, reading->pairs.count / 2);
}

static bool read_matrix(struct reading *reading) {
    pursuit_board *board = reading->board;
    size_t rows = 0, width = 0;
    struct fields names;
    struct span name;
    bool named = take_column_names(&reading->lines, &names);
    for (uint32_t vertex; named && next_field(&names, &name);)
        if (!name_table_add(reading->context, &board->names, name, reading->lines.number, &vertex))
            return false;
    for (struct row row; next_row(&reading->lines, &row); rows++) {
        if (named &&
            (!next_field(&row.fields, &name) || name_table_find(&board->names, name) != rows))
            return refuse(
                reading->context,
                "line %zu: the rows of a matrix must have the names of its columns, in order",
                reading->lines.number);
        if (!read_row(reading, &row, rows, &width))
            return false;
    }
    if (rows != width || (named && rows != board->names.count))
        return refuse(reading->context,
                      "line %zu: the matrix ends with %zu rows of %zu entries; it must be square",
                      reading->lines.number, rows, width);
    if (width == 2 && !named && reading->guessed)
        note(reading->context, "read as a matrix; if the lines are edges, use --format edges");
    board->directed = true;
    struct digraph reversed = {0};
    bool ok = finish_numbered(reading, rows, named ? NAMES_LISTED : NAMES_FROM_0) &&
              digraph_reverse(reading->context, &reversed, &board->edges);
    board->directed = ok && !digraph_equal(&reversed, &board->edges);
    digraph_free(&reversed);
    return ok;
}

const struct format matrix_format = {"matrix", false, claims_matrix, read_matrix};
