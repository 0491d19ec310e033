#include "base/json.h"

#include "base/plan.h"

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

static void put_item(struct sink *sink, bool first, uint64_t number) {
    char text[NUMBER_SIZE + 1] = ",";
    put_span(sink, (struct span){text + first, write_number(text + 1, number) + !first});
}

void json_numbers(struct sink *sink, const char *before, const uint32_t *numbers, size_t count) {
    put(sink, before);
    put(sink, "[");
    for (size_t i = 0; i < count; i++)
        put_item(sink, i == 0, numbers ? numbers[i] : i);
    put(sink, "]");
}

void json_lists(struct sink *sink, const char *before, const pursuit_plan *lists) {
    put(sink, before);
    put(sink, "[");
    for (size_t i = 0; i < lists->days; i++)
        json_numbers(sink, i ? "," : "", plan_day(lists, i), plan_day_size(lists, i));
    put(sink, "]");
}

void json_set(struct sink *sink, const char *before, const word *set, size_t words) {
    uint32_t first = bit_next(set, words, 0);
    put(sink, before);
    put(sink, "[");
    EACH_BIT (member, set, words)
        put_item(sink, member == first, member);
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
