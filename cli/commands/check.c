#include "base/bytes.h"
#include "boards.h"
#include "console.h"
#include "input.h"
#include "output.h"
#include "report/hunt_report.h"

/* The words after the board, with spaces between them. */
static char *join_words(struct run *run, size_t *length) {
    struct bytes text = {.context = run->context};
    for (size_t i = 1; i < run->arguments.word_count; i++) {
        const char *typed = run->arguments.words[i];
        if (!add_bytes(&text, typed, strlen(typed)) || !add_bytes(&text, " ", 1))
            return kept_if(false, text.at);
    }
    *length = text.length;
    return text.at;
}

static pursuit_plan *load_plan(struct run *run, const pursuit_board *board) {
    const char *path = run->arguments.text[FLAG_PLAN_FILE];
    size_t length = 0;
    run->subject = "the plan";
    char *text = path ? read_input(run, path, &length) : join_words(run, &length);
    pursuit_plan *plan = text ? pursuit_plan_read(run->context, board, text, length) : NULL;
    pursuit_free(text);
    if (plan)
        run->subject = NULL;
    return plan;
}

static bool has_one_plan(struct run *run) {
    bool typed = run->arguments.word_count > 1;
    if (typed != has_flag(&run->arguments, FLAG_PLAN_FILE))
        return true;
    return refuse(
        run->context,
        typed ? "give the plan as words or with --plan-file, not both"
              : "the plan is missing; give it as in 'pursuit check 5 2 3 4', or with --plan-file");
}

static enum exit_status answer(struct run *run, const struct story *story,
                               const pursuit_moves *moves) {
    pursuit_status ending = console_end_work(run);
    if (has_flag(&run->arguments, FLAG_SVG)) {
        struct output file = {.run = run, .flag = FLAG_SVG};
        pursuit_check_draw(run->context, story->board, moves, story->plan, story->check,
                           write_output, &file);
        ending = worse(ending, finish_picture(&file));
    }
    if (ending == PURSUIT_BAD_INPUT)
        return EXIT_BAD_INPUT;
    if (has_flag(&run->arguments, FLAG_JSON))
        check_json(&run->out, story);
    else
        check_text(&run->out, story, ending, has_flag(&run->arguments, FLAG_TABLE));
    return ending != PURSUIT_OK                      ? EXIT_LIMIT
           : story->check->verdict == PURSUIT_CAUGHT ? EXIT_ANSWERED
                                                     : EXIT_NO;
}

static enum exit_status run_check(struct run *run) {
    struct hunting_ground ground = {0};
    bool loaded = has_one_plan(run) && can_write(run, FLAG_SVG) &&
                  load_hunting_ground(run, &ground, run->arguments.words[0]);
    pursuit_plan *plan = loaded ? load_plan(run, ground.board) : NULL;
    pursuit_check_options asked = {.size = sizeof asked, .start = ground.start};
    pursuit_check_result *result =
        plan ? pursuit_check(run->context, ground.moves, plan, &asked) : NULL;
    enum exit_status status =
        result ? answer(run, &(struct story){ground.board, plan, result}, ground.moves)
               : give_up(run);
    pursuit_free(result);
    pursuit_free(plan);
    free_hunting_ground(&ground);
    return status;
}

const struct command check_command = {
    .name = "check",
    .summary = "say whether your own plan catches every cat",
    .examples = "  pursuit check 5 2 3 4 4 3 2          does this plan work on five boxes?\n"
                "  pursuit check grid:2x2 a1+b2 a1+b2   two boxes a day\n"
                "  pursuit check 100 --plan-file plan.txt\n",
    .usage = "check BOARD PLAN... [FLAGS]\ncheck BOARD --plan-file FILE [FLAGS]",
    .details =
        "Plays a plan against every cat, and gives its odds against a random one. Days are\n"
        "split by spaces, commas or lines, one day's boxes are joined by +, and a day with\n"
        "no box is -. The cat's MOVES default to step. Exits with 1 if a cat gets through.\n",
    .first_words = BOARD_WORDS,
    .unknown_json = "{\"game\":\"hunt\",\"status\":\"unknown\"}",
    .flags = BOARD_FLAGS | FLAG_BIT(MOVES) | FLAG_BIT(START) | FLAG_BIT(PLAN_FILE) | FLAG_BIT(SVG) |
             FLAG_BIT(TABLE),
    .least_words = 1,
    .most_words = SIZE_MAX,
    .run = run_check,
};
