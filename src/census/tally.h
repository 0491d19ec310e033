/* The counts of a census, and adding stored ones up (docs/census.md has the format). */
#ifndef PURSUIT_CENSUS_TALLY_H
#define PURSUIT_CENSUS_TALLY_H

#include "census/census.h"

enum { TALLY_VERSION = 1, MOST_PARTS = 1 << 30 };

struct tally_row {
    uint32_t vertices, number;
    uint64_t graphs;
};

struct tally {
    struct census_rules rules;
    uint32_t part, parts;     /* `parts` is 0 where it is no part */
    uint64_t graphs, unknown; /* the first includes the second */
    bool cut_short;
    size_t count, latest;
    struct tally_row *rows; /* in order; for pursuit_free */
};

/* A `number` of 0 is unknown. */
bool tally_add(pursuit_context *context, struct tally *tally, struct tally_row row);

/* Fills a zeroed tally from its JSON, which must be whole and add up. */
bool tally_read(pursuit_context *context, struct span text, struct tally *tally);

bool same_rules(const struct census_rules *a, const struct census_rules *b);

#endif
