#include "boards.h"
#include "console.h"
#include "output.h"
#include "report/cops_report.h"

static pursuit_status prove(struct run *run, const struct two_sides *sides,
                            const pursuit_cops_options *asked, const pursuit_cops_result *result) {
    struct output file = {.run = run, .flag = FLAG_PROOF};
    console_resume_work(run);
    pursuit_cops_prove(run->context, sides->board, sides->moves[0], sides->moves[1], asked, result,
                       write_output, &file);
    return finish_output(&file);
}

static enum exit_status chase(struct run *run, const struct two_sides *sides) {
    const struct arguments *arguments = &run->arguments;
    pursuit_cops_options asked = {.size = sizeof asked,
                                  .lazy = has_flag(arguments, FLAG_LAZY),
                                  .any = has_flag(arguments, FLAG_ANY),
                                  .cops = (uint32_t)arguments->number[FLAG_COPS]};
    pursuit_cops_result *result =
        pursuit_cops(run->context, sides->moves[0], sides->moves[1], &asked);
    if (!result)
        return give_up(run);
    pursuit_status ending = console_end_work(run);
    pursuit_status proving =
        has_flag(arguments, FLAG_PROOF) ? prove(run, sides, &asked, result) : PURSUIT_OK;
    if (proving != PURSUIT_BAD_INPUT && has_flag(arguments, FLAG_JSON))
        cops_json(&run->out, sides->board, result);
    else if (proving != PURSUIT_BAD_INPUT)
        cops_text(&run->out, sides->board, result, ending);
    pursuit_free(result);
    return exit_for(worse(ending, proving));
}

static enum exit_status run_cops(struct run *run) {
    struct two_sides sides = {0};
    enum exit_status status =
        can_write(run, FLAG_PROOF) &&
                load_two_sides(run, &sides, run->arguments.words[0], PURSUIT_COPS)
            ? chase(run, &sides)
            : give_up(run);
    free_two_sides(&sides);
    return status;
}

const struct command cops_command = {
    .name = "cops",
    .summary = "find how many cops catch a robber, and how soon",
    .examples = "  pursuit cops petersen                how many cops does it take?\n"
                "  pursuit cops grid:5 --robber-moves rook:2,stay\n"
                "  pursuit cops torus:8 -k 2 --proof two.json\n",
    .usage = "cops BOARD [FLAGS]",
    .details =
        "The cops pick their vertices, then the robber picks his. In each round all cops make\n"
        "one of their MOVES (default: step,stay), then the robber. Finds the fewest cops who\n"
        "catch him, the rounds that best play takes, and a best start.\n",
    .first_words = BOARD_WORDS,
    .unknown_json = "{\"game\":\"cops\",\"status\":\"unknown\"}",
    .flags = BOARD_FLAGS | COP_RULE_FLAGS | FLAG_BIT(COPS) | FLAG_BIT(ANY) | FLAG_BIT(PROOF),
    .least_words = 1,
    .most_words = 1,
    .run = run_cops,
};
