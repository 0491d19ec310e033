#include "report/cops_report.h"

#include <stdio.h>

void cops_text(struct sink *sink, const pursuit_board *board, const pursuit_cops_result *result,
               pursuit_status ending) {
    struct phrase line = {"It is not known how many cops catch the robber."},
                  cops = counted(result->cops, "cop");
    if (result->verdict == PURSUIT_CAUGHT && result->start.count)
        snprintf(line.text, sizeof line.text, "%.40s can catch the robber in %.40s.", cops.text,
                 counted(result->rounds, "round").text);
    else if (result->verdict == PURSUIT_CAUGHT)
        snprintf(line.text, sizeof line.text, "%.40s can catch the robber.", cops.text);
    else if (result->verdict == PURSUIT_ESCAPES)
        snprintf(line.text, sizeof line.text, "The robber escapes %.40s for ever.", cops.text);
    else if (result->cops)
        snprintf(line.text, sizeof line.text, "It is not known whether %.40s can catch the robber.",
                 cops.text);
    put_headline(sink, line);
    if (result->cops_lower > 1 && result->cops_lower == result->cops)
        put(sink, "Fewer cops cannot do it.\n");
    else if (result->cops_lower && result->cops_lower < result->cops)
        putf(sink, "Fewer might do. It takes at least %s.\n",
             counted(result->cops_lower, "cop").text);
    if (result->start.count) {
        put(sink, "A best start: ");
        put_some_names(sink, board, &result->start, " ");
        put(sink, "\n");
    }
    put_ending(sink, ending);
}

void cops_json(struct sink *sink, const pursuit_board *board, const pursuit_cops_result *result) {
    putf(sink, "{\"game\":\"cops\",\"vertices\":%u,\"status\":\"%s\"", board->vertices,
         verdict_name(result->verdict));
    json_figure(sink, "cops", result->cops);
    json_figure(sink, "cops_lower", result->cops_lower);
    if (result->start.count) {
        putf(sink, ",\"rounds\":%zu,\"start\":", result->rounds);
        json_names(sink, board, result->start.items, result->start.count);
    }
    put(sink, "}\n");
}
