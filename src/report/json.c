#include "report/json.h"

#include "hunt/plan.h"

void json_quote(struct sink *sink, const char *text) {
    put(sink, "\"");
    struct span rest = span_of(text);
    size_t plain = 0;
    while (plain < rest.length) {
        uint32_t character;
        size_t length = utf8_read(span_after(rest, plain), &character);
        if (length && !is_control(character) && character != '"' && character != '\\') {
            plain += length;
            continue;
        }
        put_span(sink, span_first(rest, plain));
        if (character == '"' || character == '\\')
            putf(sink, "\\%c", (char)character);
        else
            putf(sink, "\\u%04x", length ? character : 0xfffd);
        rest = span_after(rest, plain + MAX(1, length));
        plain = 0;
    }
    put_span(sink, rest);
    put(sink, "\"");
}

void json_name(struct sink *sink, const pursuit_board *board, uint32_t vertex) {
    char name[PURSUIT_NAME_SIZE];
    json_quote(sink, pursuit_board_name(board, vertex, name));
}

void json_names(struct sink *sink, const pursuit_board *board, const uint32_t *vertices,
                size_t count) {
    put(sink, "[");
    for (size_t i = 0; i < count; i++) {
        put(sink, i ? "," : "");
        json_name(sink, board, vertices[i]);
    }
    put(sink, "]");
}

void json_days(struct sink *sink, const pursuit_board *board, const pursuit_plan *plan) {
    put(sink, "[");
    for (size_t day = 0; day < plan->days; day++) {
        put(sink, day ? "," : "");
        json_names(sink, board, plan_day(plan, day), plan_day_size(plan, day));
    }
    put(sink, "]");
}

void json_figure(struct sink *sink, const char *key, size_t figure) {
    if (figure)
        putf(sink, ",\"%s\":%zu", key, figure);
}

void json_text(struct sink *sink, const char *key, const char *text) {
    if (text) {
        putf(sink, ",\"%s\":", key);
        json_quote(sink, text);
    }
}

const char *verdict_name(pursuit_verdict verdict) {
    return verdict == PURSUIT_CAUGHT    ? "caught"
           : verdict == PURSUIT_ESCAPES ? "escapes"
                                        : "unknown";
}
