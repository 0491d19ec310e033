/* The one table of flags, which feeds both parsing and help. */
#ifndef PURSUIT_CLI_OPTIONS_H
#define PURSUIT_CLI_OPTIONS_H

#include "base/text.h"

enum flag {
    FLAG_HUNTERS,
    FLAG_MOVES,
    FLAG_START,
    FLAG_DAYS,
    FLAG_ANY,
    FLAG_COUNT,
    FLAG_ALL,
    FLAG_LIMIT,
    FLAG_PLAN_OUT,
    FLAG_PLAN_FILE,
    FLAG_TO,
    FLAG_SVG,
    FLAG_TABLE,
    FLAG_FORMAT,
    FLAG_DIRECTED,
    FLAG_JSON,
    FLAG_TIME_LIMIT,
    FLAG_MEMORY,
    FLAG_THREADS,
    FLAG_QUIET,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_TOTAL
};

#define FLAG_BIT(name) ((uint64_t)1 << FLAG_##name)
#define BOARD_FLAGS (FLAG_BIT(FORMAT) | FLAG_BIT(DIRECTED))
#define COMMON_FLAGS                                                                               \
    (FLAG_BIT(JSON) | FLAG_BIT(TIME_LIMIT) | FLAG_BIT(MEMORY) | FLAG_BIT(THREADS) |                \
     FLAG_BIT(QUIET) | FLAG_BIT(HELP) | FLAG_BIT(VERSION))

enum value_kind { VALUE_NONE, VALUE_TEXT, VALUE_NUMBER, VALUE_SECONDS, VALUE_SIZE };

struct option {
    const char *name; /* with its dashes */
    const char *value_name;
    const char *help;
    uint64_t least, most; /* of a number */
    enum value_kind kind;
    char letter;
};

extern const struct option options[FLAG_TOTAL];

struct arguments {
    const char *text[FLAG_TOTAL]; /* as given: NULL if absent, and empty for a switch */
    uint64_t number[FLAG_TOTAL];  /* of a number or a size */
    double seconds;
    char **words; /* all that is no flag */
    size_t word_count;
};

/* Reads the flags in `allowed`, and moves the other words to the front of `given`. */
bool read_arguments(pursuit_context *context, struct arguments *arguments, uint64_t allowed,
                    char **given);

static inline bool has_flag(const struct arguments *arguments, enum flag flag) {
    return arguments->text[flag] != NULL;
}

/* Refuses two flags together. */
bool not_both(pursuit_context *context, const struct arguments *arguments, enum flag one,
              enum flag other);

#endif
