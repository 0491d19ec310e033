#include "report/tally_report.h"

#include "report/words.h"

#include <inttypes.h>

void tally_text(struct sink *sink, const struct tally *tally) {
    putf(sink, "%8s %8s %14s\n", "vertices",
         tally->rules.puzzle == PURSUIT_HUNT ? "hunters" : "cops", "graphs");
    for (size_t i = 0; i < tally->count; i++)
        putf(sink, "%8u %8u %14" PRIu64 "\n", tally->rows[i].vertices, tally->rows[i].number,
             tally->rows[i].graphs);
    put(sink, counted(tally->graphs, "graph").text);
    if (tally->parts)
        putf(sink, " in part %u of %u", tally->part, tally->parts);
    if (tally->unknown)
        putf(sink, ", %" PRIu64 " of them unknown because a limit was met", tally->unknown);
    put(sink, tally->cut_short ? "; the census was cut short.\n" : ".\n");
}

void tally_json(struct sink *sink, const struct tally *tally) {
    const struct census_rules *rules = &tally->rules;
    putf(sink, "{\"format\":\"pursuit-census\",\"version\":%d,", TALLY_VERSION);
    if (rules->puzzle == PURSUIT_HUNT)
        putf(sink, "\"game\":\"hunt\",\"rules\":{\"moves\":\"%s\"}", graph_rule_name(rules->moves));
    else
        putf(sink,
             "\"game\":\"cops\",\"rules\":{\"cop_moves\":\"%s\",\"robber_moves\":\"%s\",\"lazy\":%"
             "s}",
             graph_rule_name(rules->moves), graph_rule_name(rules->robber_moves),
             rules->lazy ? "true" : "false");
    if (tally->parts)
        putf(sink, ",\"part\":%u,\"of\":%u", tally->part, tally->parts);
    putf(sink, "%s,\"graphs\":%" PRIu64 ",\"unknown\":%" PRIu64 ",\"tally\":[",
         tally->cut_short ? ",\"cut_short\":true" : "", tally->graphs, tally->unknown);
    for (size_t i = 0; i < tally->count; i++)
        putf(sink, "%s{\"vertices\":%u,\"number\":%u,\"graphs\":%" PRIu64 "}", i ? "," : "",
             tally->rows[i].vertices, tally->rows[i].number, tally->rows[i].graphs);
    put(sink, "]}\n");
}
