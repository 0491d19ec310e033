#include "console.h"
#include "input.h"
#include "play/session.h"

#include <unistd.h>

#define CAT_FLAGS (FLAG_BIT(CAT) | FLAG_BIT(SEED))
#define ANY_GAME_FLAGS (COMMON_FLAGS | FLAG_BIT(PLAIN))

static const struct variety {
    const char *name, *sides[2], *usual_rule;
    uint64_t flags;
} varieties[] = {
    [PURSUIT_HUNT] = {"hunt",
                      {"", ""},
                      "step",
                      CAT_FLAGS | FLAG_BIT(HUNTERS) | FLAG_BIT(MOVES) | FLAG_BIT(START) |
                          FLAG_BIT(DAYS)},
    [PURSUIT_DUEL] = {"duel",
                      {"first", "second"},
                      "step",
                      FLAG_BIT(SIDE) | FLAG_BIT(SEED) | FLAG_BIT(FIRST) | FLAG_BIT(SECOND)},
    [PURSUIT_COPS] = {"cops",
                      {"cops", "robber"},
                      "step,stay",
                      FLAG_BIT(SIDE) | FLAG_BIT(SEED) | FLAG_BIT(HUNTERS) | FLAG_BIT(COPS) |
                          COP_RULE_FLAGS},
};

static bool read_cat(struct run *run, struct setup *setup) {
    const char *cat = run->arguments.text[FLAG_CAT];
    setup->random_cat = cat && strcmp(cat, "random") == 0;
    setup->seed = has_flag(&run->arguments, FLAG_SEED) || !setup->random_cat
                      ? run->arguments.number[FLAG_SEED]
                      : (uint64_t)(seconds_now() * 1e6) % 1000000000;
    return !cat || setup->random_cat || strcmp(cat, "sly") == 0 ||
           refuse(run->context, "--cat takes sly or random, not %s", quoted(span_of(cat)).text);
}

static bool read_rules(struct run *run, struct setup *setup) {
    const struct arguments *arguments = &run->arguments;
    struct nearest nearest = {.typed = span_of(arguments->words[0])};
    for (setup->puzzle = PURSUIT_HUNT; !span_is(nearest.typed, varieties[setup->puzzle].name);
         setup->puzzle++)
        if (setup->puzzle == PURSUIT_COPS)
            return refuse(run->context,
                          "the games are hunt, duel and cops, not %s; try 'pursuit play hunt 5'",
                          quoted(nearest.typed).text);
    const struct variety *variety = &varieties[setup->puzzle];
    const char *side = arguments->text[FLAG_SIDE];
    if (arguments->word_count != 2 && (setup->puzzle != PURSUIT_DUEL || arguments->word_count != 4))
        return refuse(run->context, "the usage is: pursuit play %s BOARD%s", variety->name,
                      setup->puzzle == PURSUIT_DUEL ? " [A B]" : "");
    if (!only_flags(run->context, arguments, ANY_GAME_FLAGS | BOARD_FLAGS | variety->flags,
                    "this game") ||
        !not_both(run->context, arguments, FLAG_HUNTERS, FLAG_COPS))
        return false;
    setup->side = side && strcmp(side, variety->sides[1]) == 0;
    if (side && strcmp(side, variety->sides[setup->side]) != 0)
        return refuse(run->context, "--side takes %s or %s in this game, not %s", variety->sides[0],
                      variety->sides[1], quoted(span_of(side)).text);
    for (int i = 0; i < 2; i++) {
        enum flag flag = side_flag(arguments, setup->puzzle, i);
        setup->rules[i] = i && setup->puzzle == PURSUIT_HUNT ? ""
                          : has_flag(arguments, flag)        ? arguments->text[flag]
                                                             : variety->usual_rule;
    }
    setup->team = (uint32_t)(arguments->number[FLAG_HUNTERS] + arguments->number[FLAG_COPS]);
    setup->days = (uint32_t)arguments->number[FLAG_DAYS];
    setup->lazy = has_flag(arguments, FLAG_LAZY);
    return read_cat(run, setup);
}

static struct game *open_own_game(struct run *run) {
    const struct arguments *arguments = &run->arguments;
    struct setup setup = {.format = ""};
    pursuit_board *board =
        read_rules(run, &setup) ? load_board(run, setup.board = arguments->words[1]) : NULL;
    char *text = board && !board_is_builtin(setup.board)
                     ? board_for_setup(run->context, board, &setup.format)
                     : NULL;
    pursuit_vertices *start =
        !halted(run->context) && has_flag(arguments, FLAG_START)
            ? pursuit_vertices_read(run->context, board, arguments->text[FLAG_START])
            : NULL;
    uint32_t pieces[2];
    if (board && arguments->word_count == 4 &&
        find_vertex(run, board, arguments->words[2], &pieces[0]) &&
        find_vertex(run, board, arguments->words[3], &pieces[1]))
        setup.start = (pursuit_vertices){2, pieces};
    setup.start = start ? *start : setup.start;
    setup.board = text ? text : setup.board;
    struct game *game = halted(run->context) ? NULL : game_new(run->context, &setup, NULL);
    pursuit_free(board);
    pursuit_free(text);
    pursuit_free(start);
    return game;
}

static struct game *open_game(struct run *run) {
    const struct arguments *arguments = &run->arguments;
    pursuit_context *context = run->context;
    if (has_flag(arguments, FLAG_RESUME))
        return (!arguments->word_count ||
                refuse(context, "a code holds its own game, so --resume takes no board")) &&
                       only_flags(context, arguments, ANY_GAME_FLAGS | FLAG_BIT(RESUME),
                                  "a resumed game")
                   ? game_from_code(context, arguments->text[FLAG_RESUME])
                   : NULL;
    if (arguments->word_count)
        return open_own_game(run);
    uint32_t level = (uint32_t)MAX(1, arguments->number[FLAG_LEVEL]);
    struct setup setup = level_setup(MIN(level, level_count));
    bool ok = (level <= level_count ||
               refuse(context, "there is no level %u: the ladder has %u", level, level_count)) &&
              only_flags(context, arguments, ANY_GAME_FLAGS | CAT_FLAGS | FLAG_BIT(LEVEL),
                         "the ladder") &&
              read_cat(run, &setup);
    return ok ? game_new(context, &setup, NULL) : NULL;
}

static void put_outcome(struct sink *out, const struct game *game) {
    char *code = game_code(game);
    putf(out, "{\"status\":\"%s\",\"turns\":%zu", game_status_name(game), game->turns);
    if (game->par != NO_PAR)
        putf(out, ",\"par\":%zu", game->par);
    put(out, code ? ",\"code\":\"" : "");
    put(out, code ? code : "");
    put(out, code ? "\"}\n" : "}\n");
    pursuit_free(code);
}

static enum exit_status run_play(struct run *run) {
    const struct arguments *arguments = &run->arguments;
    struct session session = {.run = run, .game = open_game(run)};
    if (session.game && run->stdin_taken)
        halt(run->context, PURSUIT_BAD_INPUT,
             "stdin serves one input only, and the moves need it; put the board in a file");
    if (halted(run->context)) {
        pursuit_free(session.game);
        return give_up(run);
    }
    console_clear_progress();
    pursuit_set_time_limit(run->context, 0);
    pursuit_set_listener(run->context, NULL, NULL);
    bool plain = has_flag(arguments, FLAG_PLAIN) || has_flag(arguments, FLAG_JSON) ||
                 !isatty(STDIN_FILENO) || !run->out.screen.terminal;
    if (plain || !play_on_screen(&session))
        play_by_lines(&session);
    bool stuck =
        session.game->status == GAME_ON && pursuit_last_status(run->context) == PURSUIT_BAD_INPUT;
    if (has_flag(arguments, FLAG_JSON) && !stuck)
        put_outcome(&run->out, session.game);
    pursuit_free(session.game);
    return stuck ? EXIT_BAD_INPUT : console_interrupted() ? EXIT_LIMIT : EXIT_ANSWERED;
}

const struct command play_command = {
    .name = "play",
    .summary = "play any of the games yourself",
    .examples = "  pursuit play                         climb the ladder of levels\n"
                "  pursuit play hunt 7 --cat random     a real hidden cat\n"
                "  pursuit play duel grid:5 a1 e4 --side second\n"
                "  pursuit play cops petersen --side robber\n",
    .usage = "play [--level N | --resume CODE] [FLAGS]\nplay hunt BOARD | duel BOARD [A B] | cops "
             "BOARD [FLAGS]",
    .details =
        "Takes the full screen on a terminal; elsewhere it reads one entry a line: a move, hint,\n"
        "undo, show or quit. Each game takes the flags and MOVES of its own command, and -k is\n"
        "the hunters or the cops.\n",
    .unknown_json = "{\"status\":\"unknown\"}",
    .flags = BOARD_FLAGS | COP_RULE_FLAGS | CAT_FLAGS | FLAG_BIT(HUNTERS) | FLAG_BIT(COPS) |
             FLAG_BIT(START) | FLAG_BIT(DAYS) | FLAG_BIT(FIRST) | FLAG_BIT(SECOND) |
             FLAG_BIT(LEVEL) | FLAG_BIT(RESUME) | FLAG_BIT(SIDE) | FLAG_BIT(PLAIN),
    .most_words = 4,
    .run = run_play,
};
