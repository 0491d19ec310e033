#include "report/screen.h"

void put_spaces(struct sink *sink, size_t count) {
    while (count--)
        put(sink, " ");
}

void put_ink(struct sink *sink, enum ink ink) {
    static const char *const codes[] = {"\033[0m", "\033[1m", "\033[2m", "\033[33m", "\033[1;36m"};
    if (sink->screen.colour)
        put(sink, codes[ink]);
}

static size_t character_width(uint32_t c) {
    if ((c >= 0x300 && c <= 0x36f) || (c >= 0x200b && c <= 0x200f) || (c >= 0xfe00 && c <= 0xfe0f))
        return 0;
    bool wide = (c >= 0x1100 && c <= 0x115f) || (c >= 0x2e80 && c <= 0xd7a3) ||
                (c >= 0xf900 && c <= 0xfaff) || (c >= 0xff00 && c <= 0xff60) ||
                (c >= 0x1f300 && c <= 0x3fffd);
    return wide ? 2 : 1;
}

size_t text_width(const char *text) {
    size_t width = 0;
    for (struct span rest = span_of(text); rest.length;) {
        uint32_t character;
        size_t length = utf8_read(rest, &character);
        width += character_width(character);
        rest = span_after(rest, MAX(1, length));
    }
    return width;
}
