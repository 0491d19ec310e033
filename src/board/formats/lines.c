#include "board/formats/lines.h"

bool next_raw_line(struct lines *lines, struct span *line) {
    if (!lines->rest.length || halted(lines->context))
        return false;
    span_cut(&lines->rest, '\n', line);
    lines->number++;
    /* Neither a Markdown fence nor the hint that Excel reads in line 1 is data. */
    if (span_starts(*line, "```") ||
        (lines->number == 1 && line->length == 5 && span_starts(*line, "sep=")))
        line->length = 0;
    return keep_working(lines->context, &lines->meter, line->length + 1);
}

bool next_filled_line(struct lines *lines, struct span *line) {
    while (next_raw_line(lines, line)) {
        *line = span_trim(*line);
        if (line->length)
            return true;
    }
    return false;
}

bool next_record(struct lines *lines, struct fields *fields) {
    struct span line;
    while (next_filled_line(lines, &line)) {
        fields_open(fields, line);
        if (span_run(fields->rest, " \t,;\"") < fields->rest.length)
            return true;
        /* Only a name made of such characters, in quotes, keeps the line from being empty. */
        bool filled = has_more_fields(fields) || fields->bad_quotes;
        fields_open(fields, line);
        if (filled)
            return true;
    }
    return false;
}

/* "1 2 0,5" is split by spaces: the comma is a decimal one, or stands before a further column. */
static bool opens_with_spaced_numbers(struct span line) {
    size_t first = span_run(line, "0123456789");
    size_t gap = span_run(span_after(line, first), " ");
    struct span rest = span_after(line, first + gap);
    size_t second = span_run(rest, "0123456789");
    return first && gap && second && second < rest.length && is_blank(rest.at[second]);
}

static int rank_of(char separator) {
    return separator == '\t' ? 3 : separator == ';' ? 2 : separator == ',';
}

void fields_open(struct fields *fields, struct span line) {
    line = span_trim(line);
    char separator = ' ', pending = ' ';
    bool in_quotes = false, at_start = true;
    size_t end = 0;
    for (; end < line.length; end++) {
        char c = line.at[end];
        if (c == '"' && (in_quotes || at_start || line.at[end - 1] == '"'))
            in_quotes = !in_quotes;
        bool comment = c == '#' && (end == 0 || is_blank(line.at[end - 1]));
        bool attributes = c == '{' && end && line.at[end - 1] == ' ' &&
                          line.at[line.length - 1] == '}' && separator == ' ' && pending == ' ' &&
                          (line.at[end + 1] == '}' || line.at[end + 1] == '\'');
        if (!in_quotes && (comment || attributes))
            break;
        at_start = !in_quotes && (c == ' ' || rank_of(c));
        if (!in_quotes && rank_of(c) > rank_of(pending))
            pending = c;
        /* A tab counts only where it stands between two fields. */
        if (!is_blank(c) && rank_of(pending) > rank_of(separator))
            separator = pending;
    }
    fields->rest = span_trim(span_first(line, end));
    fields->separator =
        (char)(separator != ' ' && opens_with_spaced_numbers(line) ? ' ' : separator);
    fields->ended = fields->rest.length == 0;
    fields->bad_quotes = false;
}

static bool at_separator(const struct fields *fields, size_t i) {
    char c = fields->rest.at[i];
    return fields->separator == ' ' ? is_blank(c) : c == fields->separator;
}

bool next_field(struct fields *fields, struct span *field) {
    if (fields->ended)
        return false;
    fields->rest = span_trim(fields->rest);
    bool in_quotes = fields->rest.length && fields->rest.at[0] == '"';
    bool closed = !in_quotes || take_quoted(&fields->rest, fields->room, field);
    size_t length = 0;
    while (length < fields->rest.length && !at_separator(fields, length))
        length++;
    struct span bare = span_trim(span_first(fields->rest, length));
    if (!in_quotes)
        *field = bare;
    fields->bad_quotes = !closed || (in_quotes && bare.length);
    fields->ended = fields->bad_quotes || length == fields->rest.length;
    fields->rest = span_after(fields->rest, length + 1);
    return !fields->bad_quotes;
}

size_t leading_numbers(struct fields *fields, uint64_t *numbers, size_t most) {
    size_t count = 0;
    struct span field;
    while (count < most && next_field(fields, &field) && read_number(field, &numbers[count]))
        count++;
    return count;
}

bool has_more_fields(struct fields *fields) {
    struct span field;
    while (next_field(fields, &field))
        if (field.length)
            return true;
    return false;
}

bool refuse_bad_quotes(const struct lines *lines) {
    return refuse(
        lines->context,
        "line %zu: the quotes do not enclose a whole name; a quote inside a name is doubled",
        lines->number);
}
