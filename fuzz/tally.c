/* A stored tally, which must survive being written; and the same bytes as a census's input. */
#include "harness.h"
#include "report/tally_report.h"

static bool accept_graph(void *user, const pursuit_census_entry *entry) {
    (void)user;
    require(entry->length && entry->number <= entry->vertices);
    return true;
}

void fuzz(pursuit_context *context, struct span bytes, const char *text) {
    (void)text;
    struct tally tally = {0}, copy = {0};
    if (tally_read(context, bytes, &tally)) {
        tally_json(fuzz_sink(), &tally);
        require(tally_read(context, fuzz_written(), &copy)
                    ? copy.graphs == tally.graphs && copy.count == tally.count
                    : pursuit_last_status(context) != PURSUIT_BAD_INPUT);
    }
    pursuit_free(tally.rows);
    pursuit_free(copy.rows);
    pursuit_set_memory_limit(context, 2 << 20);
    pursuit_census(context,
                   &(pursuit_census_options){.size = sizeof(pursuit_census_options),
                                             .puzzle = PURSUIT_COPS,
                                             .seconds_each = 0.01},
                   bytes.at, bytes.length, &(uint64_t){0}, accept_graph, NULL);
    pursuit_set_memory_limit(context, 1 << 20);
}
