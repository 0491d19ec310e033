#include "report/proof_report.h"

#include "hunt/plan.h"
#include "proof/checker.h"
#include "report/json.h"

static void put_number(struct sink *sink, bool first, uint64_t number) {
    char text[NUMBER_SIZE + 1] = ",";
    put_span(sink, (struct span){text + first, write_number(text + 1, number) + !first});
}

static void put_list(struct sink *sink, const char *before, const uint32_t *numbers, size_t count) {
    put(sink, before);
    put(sink, "[");
    for (size_t i = 0; i < count; i++)
        put_number(sink, i == 0, numbers ? numbers[i] : i);
    put(sink, "]");
}

static void put_lists(struct sink *sink, const char *key, const pursuit_plan *lists) {
    putf(sink, "\"%s\":[", key);
    for (size_t i = 0; i < lists->days; i++)
        put_list(sink, i ? "," : "", plan_day(lists, i), plan_day_size(lists, i));
    put(sink, "]");
}

static void put_moves(struct sink *sink, const char *key, const pursuit_moves *moves) {
    putf(sink, ",\n\"%s\":[", key);
    for (uint32_t v = 0; v < moves->vertices; v++)
        put_list(sink, v ? "," : "", arcs_from(&moves->out, v), degree(&moves->out, v));
    put(sink, "]");
}

static void put_heading(struct sink *sink, const struct proof_heading *heading, bool is_hunt) {
    putf(sink, "{\"format\":\"pursuit-proof\",\"version\":%d,\"game\":\"%s\"", PROOF_VERSION,
         is_hunt ? "hunt" : "cops");
    if (heading->name) {
        json_text(sink, "board", heading->name);
        json_text(sink, is_hunt ? "rule" : "cop_rule", heading->rules[0]);
        json_text(sink, "robber_rule", heading->rules[1]);
    }
    put(sink, ",\n\"names\":[");
    for (uint32_t v = 0; v < heading->board->vertices; v++) {
        put(sink, v ? "," : "");
        json_name(sink, heading->board, v);
    }
    put(sink, "]");
}

void hunt_proof_json(struct sink *sink, const struct hunt_proof *proof) {
    const struct escape_evidence *escape = &proof->escape;
    put_heading(sink, &proof->heading, true);
    put_moves(sink, "moves", proof->moves);
    put_list(sink, ",\n\"start\":", proof->start ? proof->start->items : NULL,
             proof->start ? proof->start->count : proof->moves->vertices);
    if (proof->heading.enough) {
        putf(sink, ",\n\"caught\":{\"hunters\":%u,", proof->heading.enough);
        put_lists(sink, "plan", proof->plan);
        put(sink, "}");
    }
    if (proof->heading.too_few) {
        bool spread = escape->kind == EVIDENCE_SPREAD;
        putf(sink, ",\n\"escapes\":{\"hunters\":%u,%s", proof->heading.too_few,
             spread ? "\"spread\":{" : "");
        put_lists(sink, spread ? "places" : "sets", &escape->lists);
        if (spread)
            put_list(sink, ",\"least\":", escape->least, escape->lists.days);
        put(sink, spread ? "}}" : "}");
    }
    put(sink, "}\n");
}

static void put_strategy(struct sink *sink, const struct strategy *strategy) {
    size_t cops = strategy->start.count;
    put_list(sink, "\"start\":", strategy->start.items, cops);
    put(sink, ",\"strategy\":[");
    for (size_t at = 0; at < strategy->steps.count; at += 2 * cops + 1) {
        const uint32_t *step = strategy->steps.items + at;
        put_list(sink, at ? ",[" : "[", step, cops);
        put_number(sink, false, step[cops]);
        put_list(sink, ",", step + cops + 1, cops);
        put(sink, "]");
    }
    put(sink, "]");
}

void cops_proof_json(struct sink *sink, const struct cops_proof *proof) {
    size_t words = words_for(proof->rules.cops->vertices);
    put_heading(sink, &proof->heading, false);
    put_moves(sink, "cop_moves", proof->rules.cops);
    put_moves(sink, "robber_moves", proof->rules.robber);
    putf(sink, ",\n\"lazy\":%s", proof->rules.lazy ? "true" : "false");
    if (proof->heading.enough) {
        putf(sink, ",\n\"caught\":{\"cops\":%u,", proof->heading.enough);
        put_strategy(sink, &proof->strategy);
        put(sink, "}");
    }
    if (proof->heading.too_few) {
        putf(sink, ",\n\"escapes\":{\"cops\":%u,\"safe\":[", proof->heading.too_few);
        for (size_t team = 0; team < proof->teams; team++) {
            const word *safe = proof->refuges + team * words;
            uint32_t first = bit_next(safe, words, 0);
            put(sink, team ? ",[" : "[");
            EACH_BIT (v, safe, words)
                put_number(sink, v == first, v);
            put(sink, "]");
        }
        put(sink, "]}");
    }
    put(sink, "}\n");
}

static void put_setting(struct sink *sink, const pursuit_verify_result *result) {
    if (!result->board) {
        putf(sink, "On the file's own board of %u vert%s, with the moves that it lists",
             result->vertices, result->vertices == 1 ? "ex" : "ices");
    } else {
        putf(sink, "On the board %s, with the %s moves %s", quoted(span_of(result->board)).text,
             result->robber_moves ? "cops'" : "cat's", quoted(span_of(result->moves)).text);
        if (result->robber_moves)
            putf(sink, " and the robber's %s", quoted(span_of(result->robber_moves)).text);
    }
    if (result->starts && result->starts < result->vertices)
        putf(sink, ",\nand a cat that starts on only %u of the %u vertices", result->starts,
             result->vertices);
    put(sink, result->lazy ? ",\nand only one cop moving in each round:\n" : ":\n");
}

void verify_text(struct sink *sink, const pursuit_verify_result *result) {
    put_headline(sink, result->valid ? (struct phrase){"The proof holds."}
                                     : (struct phrase){"The proof does not hold."});
    if (!result->valid) {
        putf(sink, "The fault: %s.\n", result->reason);
        return;
    }
    bool hunt = result->puzzle == PURSUIT_HUNT;
    const char *noun = hunt ? "hunter" : "cop";
    put_setting(sink, result);
    if (result->enough && hunt)
        putf(sink, "  %s can be sure to find the cat within %s.\n",
             counted(result->enough, noun).text, counted(result->days, "day").text);
    else if (result->enough)
        putf(sink, "  %s can catch the robber.\n", counted(result->enough, noun).text);
    if (result->too_few)
        putf(sink, "  The %s can escape %s for ever.\n", hunt ? "cat" : "robber",
             counted(result->too_few, noun).text);
    if (result->enough == result->too_few + 1)
        putf(sink, "So the fewest is exactly %u.\n", result->enough);
    else
        putf(sink, "It does not prove that %s.\n",
             result->enough ? "fewer would fail" : "one more would be enough");
    if (result->enough)
        put(sink, hunt ? "It does not prove that the plan is the shortest.\n"
                       : "It does not prove how many rounds best play takes.\n");
}

void verify_json(struct sink *sink, const pursuit_verify_result *result) {
    putf(sink, "{\"valid\":%s,\"game\":\"%s\"", result->valid ? "true" : "false",
         result->puzzle == PURSUIT_HUNT ? "hunt" : "cops");
    json_figure(sink, "enough", result->enough);
    json_figure(sink, "too_few", result->too_few);
    json_text(sink, "reason", result->reason);
    put(sink, "}\n");
}
