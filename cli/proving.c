#include "proving.h"

#include "console.h"
#include "hunt/plan.h"
#include "output.h"
#include "report/proof_report.h"

#include <stdio.h>

static struct proof_heading heading_for(const struct run *run, const pursuit_board *board,
                                        pursuit_verdict verdict, uint32_t number, uint32_t lower) {
    const char *name = run->arguments.words[0];
    return (struct proof_heading){board,
                                  board_is_builtin(name) ? name : NULL,
                                  {NULL, NULL},
                                  verdict == PURSUIT_CAUGHT ? number : 0,
                                  verdict == PURSUIT_ESCAPES ? number : lower - MIN(lower, 1)};
}

/* Ends the search for one side's evidence. If a limit was met, the side is left out. */
static void settle_side(struct run *run, uint32_t *number, const char *noun, const char *claim,
                        pursuit_status *ending) {
    struct phrase cause;
    snprintf(cause.text, sizeof cause.text, "%.150s", pursuit_last_error(run->context));
    pursuit_status status = console_end_work(run);
    if (status == PURSUIT_OK)
        return;
    say(run, "note: the proof leaves out that %s %s: %s", counted(*number, noun).text, claim,
        cause.text);
    *number = 0;
    *ending = status;
}

static pursuit_status finish(struct run *run, const struct proof_heading *heading,
                             file_writer *writer, const void *proof, pursuit_status ending) {
    if (heading->enough || heading->too_few)
        return write_file(run, FLAG_PROOF, writer, proof) ? ending : PURSUIT_BAD_INPUT;
    say(run, "note: there is no evidence to give, so --proof writes nothing");
    return ending;
}

static bool write_hunt_proof(struct run *run, struct sink *sink, const void *proof) {
    (void)run;
    hunt_proof_json(sink, proof);
    return true;
}

pursuit_status prove_hunt(struct run *run, const struct hunting_ground *ground,
                          const pursuit_hunt_result *result) {
    pursuit_status ending = PURSUIT_OK;
    if (!has_flag(&run->arguments, FLAG_PROOF))
        return ending;
    struct hunt_proof proof = {
        heading_for(run, ground->board, result->verdict, result->hunters, result->hunters_lower),
        ground->moves,
        ground->start,
        &result->plan,
        {0}};
    uint32_t *too_few = &proof.heading.too_few;
    proof.heading.rules[0] =
        has_flag(&run->arguments, FLAG_MOVES) ? run->arguments.text[FLAG_MOVES] : "step";
    if (*too_few) {
        console_resume_work(run);
        find_escape_evidence(run->context, ground->moves, ground->start, *too_few, &proof.escape);
        if (proof.escape.kind == EVIDENCE_NONE)
            halt(run->context, PURSUIT_OUT_OF_MEMORY, "the evidence would be too large to check");
        settle_side(run, too_few, "hunter", "cannot win", &ending);
    }
    if (*too_few && proof.escape.kind == EVIDENCE_HUNTERS_WIN) {
        say(run, "note: the proof leaves out that %s cannot win: that rests on --days",
            counted(*too_few, "hunter").text);
        *too_few = 0;
    }
    ending = finish(run, &proof.heading, write_hunt_proof, &proof, ending);
    plan_free(&proof.escape.lists);
    return ending;
}

static bool write_cops_proof(struct run *run, struct sink *sink, const void *proof) {
    (void)run;
    cops_proof_json(sink, proof);
    return true;
}

pursuit_status prove_cops(struct run *run, const struct two_sides *sides,
                          const pursuit_cops_result *result) {
    pursuit_status ending = PURSUIT_OK;
    if (!has_flag(&run->arguments, FLAG_PROOF))
        return ending;
    struct cops_proof proof = {
        .heading =
            heading_for(run, sides->board, result->verdict, result->cops, result->cops_lower),
        .rules = {sides->moves[0], sides->moves[1], has_flag(&run->arguments, FLAG_LAZY)}};
    struct proof_heading *heading = &proof.heading;
    memcpy(heading->rules, sides->rules, sizeof heading->rules);
    if (heading->enough) {
        console_resume_work(run);
        find_strategy(run->context, &proof.rules, heading->enough, &proof.strategy);
        settle_side(run, &heading->enough, "cop", "can win", &ending);
    }
    if (heading->too_few) {
        console_resume_work(run);
        proof.refuges = find_refuges(run->context, &proof.rules, heading->too_few, &proof.teams);
        settle_side(run, &heading->too_few, "cop", "cannot win", &ending);
    }
    ending = finish(run, heading, write_cops_proof, &proof, ending);
    pursuit_free(proof.strategy.start.items);
    pursuit_free(proof.strategy.steps.items);
    pursuit_free(proof.refuges);
    return ending;
}
