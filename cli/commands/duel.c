#include "console.h"
#include "input.h"
#include "output.h"
#include "report/chase_report.h"
#include "report/layout.h"

struct heat_map {
    const struct duel_report *report;
    pursuit_moves *edges;
    uint32_t *plies;
};

static bool write_picture(struct run *run, struct sink *sink, const void *subject) {
    const struct heat_map *map = subject;
    return duel_svg(run->context, sink, map->report, map->edges, map->plies);
}

/* The first piece's own vertex is asked about as the second piece's real start. */
static void fill_heat_map(struct run *run, const struct two_sides *sides, struct heat_map *map) {
    const uint32_t *starts = map->report->starts;
    size_t n = sides->board->vertices;
    pursuit_vertices pairs = {2 * n, NEW(run->context, uint32_t, 2 * n)};
    map->plies = NEW(run->context, uint32_t, n);
    map->edges = moves_of_edges(run->context, sides->board);
    for (size_t v = 0; pairs.items && v < n; v++) {
        pairs.items[2 * v] = starts[0];
        pairs.items[2 * v + 1] = v == starts[0] ? starts[1] : (uint32_t)v;
    }
    if (!halted(run->context))
        pursuit_duel_plies(run->context, sides->moves[0], sides->moves[1], &pairs, map->plies);
    pursuit_free(pairs.items);
}

static enum exit_status duel(struct run *run, const struct two_sides *sides) {
    const struct arguments *arguments = &run->arguments;
    struct duel_report report = {.board = sides->board};
    bool pictured = has_flag(arguments, FLAG_SVG);
    if (!find_vertex(run, sides->board, arguments->words[1], &report.starts[0]) ||
        !find_vertex(run, sides->board, arguments->words[2], &report.starts[1]) ||
        (pictured && !board_can_be_drawn(run->context, sides->board)))
        return give_up(run);
    pursuit_duel_result *result = pursuit_duel(run->context, sides->moves[0], sides->moves[1],
                                               report.starts[0], report.starts[1]);
    if (!result)
        return give_up(run);
    struct heat_map map = {.report = &report};
    if (pictured && !halted(run->context))
        fill_heat_map(run, sides, &map);
    report.result = result;
    report.ending = console_end_work(run);
    bool written = report.ending != PURSUIT_OK || write_file(run, FLAG_SVG, write_picture, &map);
    if (pictured && report.ending != PURSUIT_OK)
        say(run, "note: the picture was not finished, so --svg writes nothing");
    if (written)
        (has_flag(arguments, FLAG_JSON) ? duel_json : duel_text)(&run->out, &report);
    pursuit_free(map.edges);
    pursuit_free(map.plies);
    pursuit_free(result);
    return written ? exit_for(report.ending) : give_up(run);
}

static enum exit_status survey(struct run *run, const struct two_sides *sides) {
    pursuit_duel_survey_result *result =
        pursuit_duel_survey(run->context, sides->moves[0], sides->moves[1]);
    if (!result)
        return give_up(run);
    console_end_work(run);
    if (has_flag(&run->arguments, FLAG_JSON))
        survey_json(&run->out, sides->board, result);
    else
        survey_text(&run->out, result);
    pursuit_free(result);
    return EXIT_ANSWERED;
}

static enum exit_status run_duel(struct run *run) {
    const struct arguments *arguments = &run->arguments;
    bool surveying = has_flag(arguments, FLAG_SURVEY);
    struct two_sides sides = {0};
    bool ok =
        (arguments->word_count == (surveying ? 1 : 3) ||
         refuse(run->context,
                "give the two starts, as in 'pursuit duel grid:8 a1 h8', or --survey and none")) &&
        not_both(run->context, arguments, FLAG_SURVEY, FLAG_SVG) && can_write(run, FLAG_SVG) &&
        load_two_sides(run, &sides, arguments->words[0], PURSUIT_DUEL);
    enum exit_status status = !ok         ? give_up(run)
                              : surveying ? survey(run, &sides)
                                          : duel(run, &sides);
    free_two_sides(&sides);
    return status;
}

const struct command duel_command = {
    .name = "duel",
    .summary = "say which of two pieces captures the other, and how soon",
    .examples = "  pursuit duel grid:4 a1 d4            two pieces that step\n"
                "  pursuit duel grid:8 a1 e4 --first queen --second knight --svg duel.svg\n"
                "  pursuit duel grid:25 --survey --second rook:2\n",
    .usage = "duel BOARD A B [FLAGS]\nduel BOARD --survey [FLAGS]",
    .details =
        "Two pieces start on A and B and move in turn, each by its MOVES (default: step).\n"
        "Whoever lands on the other wins. The winner hurries and the loser delays; a ply is\n"
        "one move of either.\n",
    .unknown_json = "{\"game\":\"duel\",\"winner\":\"unknown\",\"status\":\"unknown\"}",
    .flags = BOARD_FLAGS | FLAG_BIT(FIRST) | FLAG_BIT(SECOND) | FLAG_BIT(SURVEY) | FLAG_BIT(SVG),
    .least_words = 1,
    .most_words = 3,
    .run = run_duel,
};
