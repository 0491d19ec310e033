#include "base/vertices.h"
#include "census/tally.h"
#include "console.h"
#include "input.h"
#include "output.h"

#include <stdio.h>

struct merging {
    struct tally total;
    uint32_t parts;
    pursuit_vertices seen; /* the parts, in rising order */
    const char *first;     /* the file that the others must agree with */
};

static bool take_part(pursuit_context *context, struct merging *merging,
                      const struct tally *tally) {
    pursuit_vertices *seen = &merging->seen;
    struct quotation first = quoted(span_of(merging->first));
    if (!same_rules(&merging->total.rules, &tally->rules))
        return refuse(context, "its game or rules differ from those of %s", first.text);
    if (!tally->parts != !merging->parts)
        return refuse(context,
                      "a part and a tally with no part do not mix, and this and %s are one of each",
                      first.text);
    if (tally->parts != merging->parts)
        return refuse(context, "it is one of %u parts, but %s is one of %u", tally->parts,
                      first.text, merging->parts);
    if (tally->parts && sorted_has(seen->items, seen->count, tally->part))
        return refuse(context, "part %u of %u is repeated", tally->part, tally->parts);
    size_t at = sorted_position(seen->items, seen->count, tally->part);
    if (!vertices_add(context, seen, 0))
        return false;
    memmove(seen->items + at + 1, seen->items + at, (seen->count - 1 - at) * sizeof *seen->items);
    seen->items[at] = tally->part;
    bool ok = tally_add(context, &merging->total, (struct tally_row){.graphs = tally->unknown});
    for (size_t i = 0; ok && i < tally->count; i++)
        ok = tally_add(context, &merging->total, tally->rows[i]);
    return ok;
}

static bool take_file(struct run *run, struct merging *merging, const char *path) {
    size_t length;
    struct tally tally = {0};
    char *text = read_input(run, path, &length);
    bool ok = text && tally_read(run->context, (struct span){text, length}, &tally);
    if (!merging->first) {
        merging->first = path;
        merging->parts = tally.parts;
        merging->total.rules = tally.rules;
    }
    ok = ok && take_part(run->context, merging, &tally);
    pursuit_free(tally.rows);
    pursuit_free(text);
    return ok;
}

static bool is_complete(struct run *run, const struct merging *merging) {
    enum { MOST_NAMED = 20 };
    char list[MOST_NAMED * 12 + 8] = "";
    size_t missing = 0, length = 0;
    for (uint32_t part = 0; part < merging->parts && missing <= MOST_NAMED; part++)
        if (!sorted_has(merging->seen.items, merging->seen.count, part))
            length += (size_t)(++missing > MOST_NAMED
                                   ? snprintf(list + length, sizeof list - length, " ...")
                                   : snprintf(list + length, sizeof list - length, " %u", part));
    run->subject = NULL;
    return !missing || refuse(run->context, "%zu of the %u parts %s missing: part%s%s",
                              merging->parts - merging->seen.count, merging->parts,
                              missing == 1 ? "is" : "are", plural(missing), list);
}

static enum exit_status run_merge(struct run *run) {
    struct merging merging = {0};
    bool ok = can_write(run, FLAG_OUTPUT);
    for (size_t i = 0; ok && i < run->arguments.word_count; i++)
        ok = take_file(run, &merging, run->arguments.words[i]);
    ok = ok && is_complete(run, &merging) && console_end_work(run) == PURSUIT_OK &&
         report_tally(run, &merging.total, &run->out);
    pursuit_free(merging.total.rows);
    pursuit_free(merging.seen.items);
    return ok ? EXIT_ANSWERED : give_up(run);
}

const struct command merge_command = {
    .name = "merge",
    .summary = "add up the tallies of a census",
    .examples = "  pursuit merge part-*.json            the total of a census done in parts\n",
    .usage = "merge FILE... [FLAGS]",
    .details =
        "Adds up tallies that census wrote with -o. Parts must be all there, once each, and\n"
        "made under the same rules.\n",
    .unknown_json = "{\"status\":\"unknown\"}",
    .flags = FLAG_BIT(OUTPUT),
    .least_words = 1,
    .most_words = SIZE_MAX,
    .run = run_merge,
};
