/* Edge lists: two names a line. */
#include "board/formats/format.h"

/* A header is looked for this many records down. */
enum { HEADER_DEPTH = 50 };

struct edge_list {
    struct reading *reading;
    bool ours; /* written by `pursuit board`: ordered, escaped and with no header */
    bool has_header;
    size_t columns[2]; /* of the two ends, under a header */
    char separator;    /* the header's, which outranks any other in a line */
    bool spaces_in_names;
    bool noted_columns;
};

/* Is the first line the mark that our writer leaves? */
static bool is_ours(struct lines lines, bool *directed) {
    struct span line;
    if (!next_filled_line(&lines, &line))
        return false;
    while (line.length && is_one_of(line.at[line.length - 1], ",; "))
        line.length--;
    *directed = span_is(line, "# pursuit edges directed");
    return *directed || span_is(line, "# pursuit edges");
}

static bool claims_edges(struct lines lines) {
    bool directed;
    return is_ours(lines, &directed);
}

bool read_edge_header(struct fields *fields, size_t columns[2]) {
    static const char *const headers[][2] = {
        {"source", "target"}, {"from", "to"}, {"node1", "node2"}};
    size_t found[COUNT_OF(headers)][2] = {{0}}; /* the column + 1 */
    struct span field;
    for (size_t column = 1; next_field(fields, &field); column++)
        for (size_t i = 0; i < COUNT_OF(headers); i++)
            for (size_t end = 0; end < 2; end++)
                if (span_is(field, headers[i][end]))
                    found[i][end] = column;
    /* Split by spaces, "Roads from A to B" is a title and no header. */
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        if (found[i][0] && found[i][1] &&
            (fields->separator != ' ' || found[i][0] + found[i][1] == 3)) {
            columns[0] = found[i][0] - 1;
            columns[1] = found[i][1] - 1;
            return true;
        }
    return false;
}

static bool skip_header(struct edge_list *list) {
    struct lines lines = list->reading->lines;
    struct fields fields;
    for (int depth = 0; depth < HEADER_DEPTH && next_record(&lines, &fields); depth++)
        if (read_edge_header(&fields, list->columns)) {
            list->separator = fields.separator;
            list->reading->lines = lines;
            return true;
        }
    return false;
}

struct line_shape {
    size_t names;    /* 0 to 2 */
    size_t integers; /* among those */
    char separator;
};

static struct line_shape shape_of(struct fields *fields) {
    struct line_shape shape = {.separator = fields->separator};
    struct span field;
    while (shape.names < 2 && next_field(fields, &field)) {
        shape.names += field.length > 0;
        shape.integers += is_integer(field);
    }
    return shape;
}

/* Skips a first line of words where the rest is all numbers, or all has another separator. */
static void skip_title(struct edge_list *list) {
    struct lines lines = list->reading->lines;
    struct fields fields;
    if (!next_record(&lines, &fields))
        return;
    struct lines after_title = lines;
    struct span title = fields.rest;
    struct line_shape first = shape_of(&fields);
    bool all_numbers = first.integers == 0,
         other_separator = first.integers < first.names && first.names == 2;
    char separator = '\0';
    while ((all_numbers || other_separator) && next_record(&lines, &fields)) {
        struct line_shape shape = shape_of(&fields);
        all_numbers &= shape.integers == shape.names;
        if (shape.names < 2)
            continue;
        other_separator &=
            shape.separator != first.separator && (!separator || separator == shape.separator);
        separator = shape.separator;
    }
    if (separator && (all_numbers || other_separator)) {
        note(lines.context, "line %zu, %s, is skipped as a title", after_title.number,
             quoted(title).text);
        list->reading->lines = after_title;
    }
}

/* Where commas split names such as `New York,Boston`, a line `New Haven` is one name too. */
static bool has_spaces_in_names(struct lines lines) {
    struct fields fields;
    struct span field;
    while (next_record(&lines, &fields))
        for (int i = 0; i < 2 && fields.separator != ' ' && next_field(&fields, &field); i++)
            if (field.length && memchr(field.at, ' ', field.length))
                return true;
    return false;
}

static bool add_name(struct edge_list *list, struct span name, uint32_t *vertex) {
    struct reading *reading = list->reading;
    if (list->ours)
        return add_escaped_name(reading, name, vertex);
    return name_table_add(reading->context, &reading->board->names, name, reading->lines.number,
                          vertex);
}

static bool read_edge(struct edge_list *list, struct fields *fields) {
    struct reading *reading = list->reading;
    if (list->spaces_in_names && fields->separator == ' ' && fields->rest.at[0] != '"')
        fields->separator = ',';
    if (list->has_header && list->separator != ' ' &&
        memchr(fields->rest.at, list->separator, fields->rest.length))
        fields->separator = list->separator;
    size_t columns[2] = {list->columns[0], list->columns[1]};
    if (!list->has_header) /* empty columns on the left are a margin */
        fields->rest =
            span_after(fields->rest, span_run(fields->rest, fields->separator == ' ' ? "" : ",; "));
    uint32_t ends[2] = {PURSUIT_NO_VERTEX, PURSUIT_NO_VERTEX};
    bool further = false;
    struct span field;
    for (size_t column = 0; next_field(fields, &field); column++) {
        if (!field.length)
            continue;
        if (column != columns[0] && column != columns[1])
            further = true;
        else if (column == 1 && !list->ours && fields->separator == ' ' && !fields->ended &&
                 span_run(field, "-<>=") == field.length)
            return refuse(reading->context,
                          "line %zu: write an edge as two names, without %s between them",
                          reading->lines.number, quoted(field).text);
        else if (!add_name(list, field, &ends[column == columns[1]]))
            return false;
    }
    if (fields->bad_quotes)
        return refuse_bad_quotes(&reading->lines);
    bool is_edge = ends[0] != PURSUIT_NO_VERTEX && ends[1] != PURSUIT_NO_VERTEX;
    if (further && !is_edge && !list->has_header)
        return refuse(reading->context, "line %zu: the second name is empty, but more follows",
                      reading->lines.number);
    if (further && !list->noted_columns)
        note(reading->context, "line %zu: further columns are skipped; an edge is two names",
             reading->lines.number);
    list->noted_columns |= further;
    return !is_edge || add_pair(reading->context, &reading->pairs, ends[0], ends[1]);
}

/* Waiting for memory is what slows a large list, so a later line's names are fetched early. */
static void look_ahead(const struct reading *reading, struct span *ahead) {
    struct span line;
    while (ahead->length && ahead->at < span_after(reading->lines.rest, 100).at) {
        span_cut(ahead, '\n', &line);
        for (size_t names = 0, length; names < 2; names++, line = span_after(line, length + 1)) {
            for (length = 0;
                 length < line.length && line.at[length] > ',' && line.at[length] != ';';)
                length++;
            name_table_expect(&reading->board->names, span_first(line, length));
        }
    }
}

static bool read_edges(struct reading *reading) {
    bool directed = false;
    struct edge_list list = {
        .reading = reading, .ours = is_ours(reading->lines, &directed), .columns = {0, 1}};
    reading->board->directed |= directed;
    if (!list.ours) {
        list.has_header = skip_header(&list);
        if (!list.has_header)
            skip_title(&list);
        list.spaces_in_names = has_spaces_in_names(reading->lines);
    }
    struct fields fields;
    for (struct span ahead = reading->lines.rest; next_record(&reading->lines, &fields);
         look_ahead(reading, &ahead))
        if (!read_edge(&list, &fields))
            return false;
    return finish_named(reading, !list.ours);
}

const struct format edges_format = {"edges", true, claims_edges, read_edges};
