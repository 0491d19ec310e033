/* pursuit_census: cuts the text into tasks, solves them on all threads and reports in order. */
#include "census/census.h"

#include "base/workers.h"
#include "board/formats/graph6.h"
#include "board/rule.h"
#include "census/small.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_TASK_BYTES = 4096, TASKS_PER_THREAD = 64 };

bool graph_rule_read(pursuit_context *context, const char *text, struct graph_rule *rule) {
    struct rule read;
    bool ok = rule_read(context, &read, &(pursuit_board){0}, text);
    *rule = (struct graph_rule){read.step, read.stay};
    return ok;
}

bool census_rules_read(pursuit_context *context, const pursuit_census_options *options,
                       struct census_rules *rules) {
    *rules = (struct census_rules){.puzzle = options->puzzle, .lazy = options->lazy};
    if (options->puzzle == PURSUIT_COPS)
        return graph_rule_read(context, options->moves ? options->moves : "step,stay",
                               &rules->moves) &&
               graph_rule_read(context, options->robber_moves ? options->robber_moves : "step,stay",
                               &rules->robber_moves);
    if (options->puzzle != PURSUIT_HUNT || options->lazy || options->robber_moves)
        return refuse(context,
                      "a census is of hunts or of cops, and only cops are lazy or have a robber");
    return graph_rule_read(context, options->moves ? options->moves : "step", &rules->moves);
}

struct answer {
    uint32_t begin, length; /* from the task's first line */
    uint32_t line;          /* in the task */
    uint32_t vertices, number;
};

struct task {
    const char *text;
    struct answer *answers;
    uint32_t count, lines;
    bool done;
    struct span bad; /* a line that is no graph, at which the task stopped */
};

struct census {
    pursuit_context *context;
    struct census_rules rules;
    double seconds_each;
    const struct small_kernels *kernels;
    struct span text;
    size_t task_bytes;
    struct task *tasks;
    struct answer *answers;
    struct small_room **rooms; /* by worker */
    atomic_size_t first_bad;   /* task */
};

/* The common case, a sound graph6 line with few vertices, straight into words. */
static bool read_small(struct span line, struct small_moves *graph) {
    uint32_t n = (uint32_t)(unsigned char)line.at[0] - GRAPH6_OFFSET, held = 0, faults = 0;
    if (n - 1 >= 58 || line.length != 1 + (n * (n - 1) / 2 + 5) / 6)
        return false;
    const char *next = line.at + 1;
    word bits = 0; /* the first is the highest of those held */
    graph->vertices = n;
    for (uint32_t v = 0; v < n; v++) {
        for (; held < v; held += 6) {
            uint32_t six = (uint32_t)(unsigned char)*next++ - GRAPH6_OFFSET;
            faults |= six;
            bits = bits << 6 | (six & 63);
        }
        held -= v;
        word row = 0;
        for (uint32_t other = 0; other < v; other++) {
            word joined = bits >> (held + v - 1 - other) & 1;
            row |= joined << other;
            graph->out[other] |= joined << v;
        }
        graph->out[v] = row;
    }
    return faults < 64 && !(bits & (((word)1 << held) - 1));
}

static void apply_rule(const struct small_moves *graph, bool directed, struct graph_rule rule,
                       struct small_moves *moves) {
    moves->vertices = graph->vertices;
    for (uint32_t v = 0; v < graph->vertices; v++) {
        word steps = rule.step ? graph->out[v] : 0;
        moves->out[v] = steps | (rule.stay || !steps ? (word)1 << v : 0);
        moves->in[v] = directed ? 0 : moves->out[v];
    }
    for (uint32_t v = 0; directed && v < graph->vertices; v++)
        EACH_BIT (end, &moves->out[v], 1)
            moves->in[end] |= (word)1 << v;
}

static uint32_t solve_small(const struct census *census, const struct small_moves *graph,
                            bool directed, struct small_room *room) {
    const struct census_rules *rules = &census->rules;
    struct small_moves moves, robber;
    apply_rule(graph, directed, rules->moves, &moves);
    if (rules->puzzle == PURSUIT_HUNT)
        return census->kernels->hunters(&moves, room);
    bool alike = rules->moves.step == rules->robber_moves.step &&
                 rules->moves.stay == rules->robber_moves.stay;
    if (!alike)
        apply_rule(graph, directed, rules->robber_moves, &robber);
    return census->kernels->cops(&moves, alike ? &moves : &robber,
                                 alike && rules->moves.stay && !directed, rules->lazy, room);
}

static uint32_t solve_any(pursuit_context *context, const struct census_rules *rules,
                          const pursuit_board *board) {
    pursuit_moves *moves = pursuit_moves_new(context, board, graph_rule_name(rules->moves));
    pursuit_moves *robber =
        moves && rules->puzzle == PURSUIT_COPS
            ? pursuit_moves_new(context, board, graph_rule_name(rules->robber_moves))
            : NULL;
    uint32_t number = 0;
    if (moves && rules->puzzle == PURSUIT_HUNT) {
        pursuit_hunt_result *result = pursuit_hunt(
            context, moves,
            &(pursuit_hunt_options){.size = sizeof(pursuit_hunt_options), .any = true});
        number = result && result->hunters == result->hunters_lower ? result->hunters : 0;
        pursuit_free(result);
    } else if (robber) {
        pursuit_cops_result *result = pursuit_cops(
            context, moves, robber,
            &(pursuit_cops_options){sizeof(pursuit_cops_options), 0, rules->lazy, true});
        number = result && result->cops == result->cops_lower ? result->cops : 0;
        pursuit_free(result);
    }
    pursuit_free(moves);
    pursuit_free(robber);
    return number;
}

/* False if the line is no graph. */
static bool solve_line(const struct census *census, struct span line, struct small_room *room,
                       struct answer *answer) {
    struct small_moves graph;
    bool is_small = read_small(line, &graph), directed = false;
    pursuit_context child;
    if (!is_small) {
        open_child_context(&child, census->context, 0);
        is_small = graph6_decode_small(&child, line, &graph.vertices, graph.out, &directed) &&
                   graph.vertices <= MOST_SMALL;
        if (pursuit_last_status(&child) == PURSUIT_BAD_INPUT)
            return false;
    }
    answer->vertices = graph.vertices;
    answer->number = is_small ? solve_small(census, &graph, directed, room) : 0;
    if (answer->number)
        return true;
    open_child_context(&child, census->context, census->seconds_each);
    pursuit_board *board = board_allocate(&child);
    if (board && graph6_decode(&child, board, line, ""))
        answer->number = solve_any(&child, &census->rules, board);
    pursuit_free(board);
    keep_going(census->context);
    return pursuit_last_status(&child) != PURSUIT_BAD_INPUT;
}

/* The graph in a line, which may be nothing. */
static struct span graph_in(struct span line) {
    while (line.length && (line.at[line.length - 1] == '\r' || is_blank(line.at[line.length - 1])))
        line.length--;
    if (!line.length || (line.at[0] >= GRAPH6_OFFSET && line.at[0] <= '~'))
        return line;
    return graph6_without_header(
        span_trim(span_after(line, span_starts(line, "\xef\xbb\xbf") ? 3 : 0)));
}

/* A task has the lines that begin in its bytes. */
static void solve_task(void *job, size_t number, unsigned worker) {
    struct census *census = job;
    size_t begin = number * census->task_bytes;
    struct span rest = span_after(census->text, begin - (number > 0)), line;
    const char *end = span_after(census->text, begin + census->task_bytes).at;
    if (number) {
        struct span within = span_first(rest, census->task_bytes + 1);
        rest = span_cut(&within, '\n', &line) ? span_after(rest, line.length + 1)
                                              : span_after(rest, rest.length);
    }
    struct task task = {.text = rest.at,
                        .answers = census->answers + number * (census->task_bytes / 2 + 1)};
    if (!census->rooms[worker] && !RESERVE(census->context, census->rooms[worker], 1))
        return;
    for (; rest.length && rest.at < end && !task.bad.length && number <= census->first_bad;
         task.lines++) {
        span_cut(&rest, '\n', &line);
        line = graph_in(line);
        if (!line.length)
            continue;
        struct answer answer = {.begin = (uint32_t)(line.at - task.text),
                                .length = (uint32_t)line.length,
                                .line = task.lines};
        if (!solve_line(census, line, census->rooms[worker], &answer))
            task.bad = line;
        else if (!halted(census->context))
            task.answers[task.count++] = answer;
        else
            return;
    }
    for (size_t first = census->first_bad;
         task.bad.length && number < first &&
         !atomic_compare_exchange_weak(&census->first_bad, &first, number);)
        continue;
    task.done = true;
    census->tasks[number] = task;
    keep_going(census->context);
}

static void report(const struct census *census, size_t tasks, uint64_t *lines,
                   pursuit_census_visitor *visit, void *user) {
    for (const struct task *task = census->tasks; task < census->tasks + tasks && task->done;
         task++) {
        for (const struct answer *answer = task->answers; answer < task->answers + task->count;
             answer++)
            if (!visit(user, &(pursuit_census_entry){task->text + answer->begin, answer->length,
                                                     *lines + answer->line + 1, answer->vertices,
                                                     answer->number}))
                return;
        *lines += task->lines;
        if (task->bad.length) {
            char place[40];
            snprintf(place, sizeof place, "line %" PRIu64 ": ", *lines);
            pursuit_board *board = board_allocate(census->context);
            if (board && graph6_decode(census->context, board, task->bad, place))
                halt(census->context, PURSUIT_BAD_INPUT, "%sthe graph has too many moves", place);
            pursuit_free(board);
            return;
        }
    }
}

pursuit_status pursuit_census(pursuit_context *context, const pursuit_census_options *options,
                              const char *text, size_t length, uint64_t *lines,
                              pursuit_census_visitor *visit, void *user) {
    begin_call(context);
    pursuit_census_options asked;
    struct census census = {.context = context,
                            .kernels = KERNEL_FOR(context->vectors, small),
                            .text = {text, length},
                            .first_bad = SIZE_MAX};
    if (!read_options(context, &asked, sizeof asked, options) ||
        !census_rules_read(context, &asked, &census.rules))
        return pursuit_last_status(context);
    if (length > UINT32_MAX)
        halt(context, PURSUIT_BAD_INPUT, "a census takes less than 4 GiB of text at once");
    set_progress(context, "%" PRIu64 " lines done", *lines);
    census.seconds_each = asked.seconds_each;
    census.task_bytes = MAX(16, MIN(MOST_TASK_BYTES, length / context->threads / TASKS_PER_THREAD));
    size_t tasks = (length + census.task_bytes - 1) / census.task_bytes;
    census.tasks = NEW(context, struct task, tasks);
    census.rooms = NEW(context, struct small_room *, context->threads);
    if (!halted(context) && RESERVE(context, census.answers, tasks * (census.task_bytes / 2 + 1))) {
        workers_run(context, true, tasks, solve_task, &census);
        report(&census, tasks, lines, visit, user);
    }
    for (unsigned i = 0; census.rooms && i < context->threads; i++)
        pursuit_free(census.rooms[i]);
    pursuit_free(census.rooms);
    pursuit_free(census.tasks);
    pursuit_free(census.answers);
    return pursuit_last_status(context);
}
