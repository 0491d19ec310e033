/* Proof files (docs/proofs.md), and what `verify` says of them. */
#ifndef PURSUIT_REPORT_PROOF_REPORT_H
#define PURSUIT_REPORT_PROOF_REPORT_H

#include "chase/cop_evidence.h"
#include "hunt/evidence.h"
#include "report/words.h"

/* `name` is NULL unless the board is built in. A side is left out where its number is 0. */
struct proof_heading {
    const pursuit_board *board;
    const char *name, *rules[2];
    uint32_t enough, too_few;
};

struct hunt_proof {
    struct proof_heading heading;
    const pursuit_moves *moves;
    const pursuit_vertices *start;
    const pursuit_plan *plan;
    struct escape_evidence escape;
};

struct cops_proof {
    struct proof_heading heading;
    struct cop_rules rules;
    struct strategy strategy;
    word *refuges;
    size_t teams;
};

void hunt_proof_json(struct sink *sink, const struct hunt_proof *proof);
void cops_proof_json(struct sink *sink, const struct cops_proof *proof);

void verify_text(struct sink *sink, const pursuit_verify_result *result);
void verify_json(struct sink *sink, const pursuit_verify_result *result);

#endif
