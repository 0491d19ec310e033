#ifndef PURSUIT_CENSUS_CENSUS_H
#define PURSUIT_CENSUS_CENSUS_H

#include "base/text.h"

/* A rule for graphs, which is one of "step", "stay" and "step,stay". */
struct graph_rule {
    bool step, stay;
};

bool graph_rule_read(pursuit_context *context, const char *text, struct graph_rule *rule);

static inline const char *graph_rule_name(struct graph_rule rule) {
    return !rule.stay ? "step" : rule.step ? "step,stay" : "stay";
}

struct census_rules {
    pursuit_puzzle puzzle;
    struct graph_rule moves, robber_moves; /* the second, and `lazy`, are false for a hunt */
    bool lazy;
};

bool census_rules_read(pursuit_context *context, const pursuit_census_options *options,
                       struct census_rules *rules);

#endif
