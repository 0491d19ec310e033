/* Knows Graphviz DOT when it sees it; dot_cgraph.c reads it. */
#include "board/formats/format.h"

static struct span skip_comments(struct span text) {
    for (;;) {
        struct span skipped;
        text = span_after(text, span_run(text, " \t\n"));
        if (span_starts(text, "//") || span_starts(text, "#")) {
            span_cut(&text, '\n', &skipped);
        } else if (span_starts(text, "/*")) {
            text = span_after(text, 2);
            while (span_cut(&text, '*', &skipped) && !span_starts(text, "/"))
                continue;
            text = span_after(text, 1);
        } else {
            return text;
        }
    }
}

static bool take_keyword(struct span *text, const char *keyword) {
    struct span rest = span_after(*text, strlen(keyword));
    if (!span_starts(*text, keyword) || !rest.length || !is_one_of(rest.at[0], " \t\n{\"/"))
        return false;
    *text = skip_comments(rest);
    return true;
}

/* An edge list may open with a vertex named `graph`, so the brace must follow. */
static bool claims_dot(struct lines lines) {
    struct span text = skip_comments(lines.rest), line;
    take_keyword(&text, "strict");
    if (!take_keyword(&text, "graph") && !take_keyword(&text, "digraph"))
        return false;
    span_cut(&text, '\n', &line);
    return memchr(line.at, '{', line.length) || span_starts(skip_comments(text), "{");
}

const struct format dot_format = {"dot", false, claims_dot, read_dot};
