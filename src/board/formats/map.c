/* Floor plans: a picture of walls and floor, or a Moving AI map. */
#include "board/formats/format.h"

/* Walls count towards this too, as a table by cell is kept. */
#define MOST_CELLS ((uint64_t)1 << 28)

struct legend {
    const char *floor, *wall, *in_words;
};

static const struct legend dotted = {".", "# ", "'#' for a wall and '.' for floor"};
static const struct legend spaced = {" ", "#", "'#' for a wall and '.' for floor"};
static const struct legend moving_ai = {
    ".GS", "@OTW ", "'.', 'G' or 'S' for floor and '@', 'O', 'T' or 'W' for a wall"};

static bool is_moving_ai(struct lines lines) {
    struct span type, height;
    return next_filled_line(&lines, &type) && span_starts(type, "type ") &&
           next_filled_line(&lines, &height) && span_starts(height, "height ");
}

static size_t count_of(struct span text, char c) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += text.at[i] == c;
    return count;
}

/* Comments in an edge list start with # too, so a map shows itself by rows of floor, or by having
 * nothing else. */
static bool claims_map(struct lines lines) {
    if (is_moving_ai(lines))
        return true;
    size_t map_rows = 0, floor_rows = 0, data_rows = 0, rows = 0;
    struct span line;
    while (rows < 1000 && next_filled_line(&lines, &line)) {
        size_t drawn = count_of(line, '#') + count_of(line, '.');
        bool pure = span_run(line, "#. ") == line.length;
        bool has_floor = count_of(line, '.') && !span_starts(line, "# ");
        if (pure && has_floor && map_rows == rows)
            return true;
        rows++;
        map_rows += pure;
        floor_rows += has_floor && (pure || (2 * drawn > line.length && !count_of(line, ' ')));
        data_rows += !pure && line.at[0] != '#';
    }
    return (map_rows && !data_rows) || floor_rows > data_rows ||
           (floor_rows && 2 * floor_rows > rows);
}

static bool read_size(struct lines *lines, const char *key, uint64_t *size) {
    struct span line;
    if (next_filled_line(lines, &line) && span_starts(line, key) &&
        read_number(span_trim(span_after(line, strlen(key))), size))
        return true;
    return refuse(lines->context, "line %zu: a Moving AI map has '%s' and a number here",
                  lines->number, key);
}

static bool read_moving_ai_header(struct lines *lines, uint64_t *height, uint64_t *width) {
    struct span line;
    if (!next_filled_line(lines, &line) || !read_size(lines, "height", height) ||
        !read_size(lines, "width", width))
        return false;
    return (next_filled_line(lines, &line) && span_is(line, "map")) ||
           refuse(lines->context, "line %zu: a Moving AI map has 'map' here", lines->number);
}

/* Blanks at the end of a row are dropped, unless they are its floor. */
static bool next_row(struct lines *lines, const struct legend *legend, struct span *row) {
    if (!next_raw_line(lines, row))
        return false;
    while (legend != &spaced && row->length && is_blank(row->at[row->length - 1]))
        row->length--;
    return true;
}

struct extent {
    uint64_t rows, columns, floors;
    size_t narrowest;
};

/* Empty lines above and below the picture are no part of it; those above are taken off `lines`. */
static bool measure(struct lines *lines, const struct legend *legend, struct extent *extent) {
    *extent = (struct extent){.narrowest = SIZE_MAX};
    struct lines ahead = *lines;
    struct span row;
    while (next_row(&ahead, legend, &row)) {
        if (!row.length) {
            if (!extent->rows)
                *lines = ahead;
            continue;
        }
        for (size_t i = 0; i < row.length; i++) {
            uint32_t character;
            bool floor = is_one_of(row.at[i], legend->floor);
            if (!floor && !is_one_of(row.at[i], legend->wall))
                return refuse(
                    ahead.context, "line %zu, column %zu: %s has no meaning in a map, which has %s",
                    ahead.number, i + 1,
                    quoted((struct span){row.at + i, utf8_read(span_after(row, i), &character)})
                        .text,
                    legend->in_words);
            extent->floors += floor;
        }
        extent->rows = ahead.number - lines->number;
        extent->columns = MAX(extent->columns, row.length);
        extent->narrowest = MIN(extent->narrowest, row.length);
    }
    return !halted(ahead.context);
}

static bool lay_floor(struct reading *reading, const struct legend *legend, struct extent extent) {
    pursuit_board *board = reading->board;
    struct cells *cells = &board->cells;
    board->naming = NAMES_OF_CELLS;
    cells->rows = (uint32_t)extent.rows;
    cells->columns = (uint32_t)extent.columns;
    cells->cell_of = NEW(reading->context, uint32_t, (size_t)extent.floors);
    cells->vertex_at = NEW(reading->context, uint32_t, (size_t)(extent.rows * extent.columns));
    if (!cells->cell_of || !cells->vertex_at)
        return false;
    struct span row;
    for (uint32_t r = 0; r < cells->rows && next_row(&reading->lines, legend, &row); r++)
        for (uint32_t c = 0; c < cells->columns; c++) {
            uint32_t cell = r * cells->columns + c;
            bool floor = c < row.length && is_one_of(row.at[c], legend->floor);
            cells->vertex_at[cell] = floor ? board->vertices : PURSUIT_NO_VERTEX;
            if (floor)
                cells->cell_of[board->vertices++] = cell;
        }
    return !halted(reading->context);
}

static bool read_map(struct reading *reading) {
    pursuit_context *context = reading->context;
    struct span text = reading->lines.rest;
    const struct legend *legend = is_moving_ai(reading->lines) ? &moving_ai
                                  : count_of(text, '.')        ? &dotted
                                                               : &spaced;
    uint64_t height = 0, width = 0;
    struct extent extent;
    if ((legend == &moving_ai && !read_moving_ai_header(&reading->lines, &height, &width)) ||
        !measure(&reading->lines, legend, &extent))
        return false;
    if (legend == &moving_ai &&
        (extent.rows != height || extent.columns != width || extent.narrowest != width))
        return refuse(context, "the rows below line %zu do not match the map's height and width",
                      reading->lines.number);
    if (extent.rows * extent.columns > MOST_CELLS)
        return refuse(context, "the map has too many cells: the limit, with walls, is 2^28");
    if (!extent.floors)
        return refuse(context, "the map has no floor, so the board has no vertex; draw %s",
                      legend->in_words);
    return vertices_fit(context, extent.floors) && lay_floor(reading, legend, extent);
}

const struct format map_format = {"map", false, claims_map, read_map};
