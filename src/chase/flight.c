#include "chase/flight.h"

enum { MOST_TABLE_WORDS = 4, MOST_SHIFTS_IN_A_BLOCK = 2048 };

size_t row_words(uint32_t vertices) {
    size_t words = words_for(vertices);
    return words <= MOST_TABLE_WORDS ? words
                                     : (words + BLOCK_WORDS - 1) / BLOCK_WORDS * BLOCK_WORDS;
}

/* By byte and its value: the places with a move to one of that byte's places that is not set. */
static bool build_table(pursuit_context *context, struct flight *flight) {
    uint32_t n = flight->moves->vertices;
    size_t words = flight->words, bytes = ((size_t)n + 7) / 8;
    flight->table = NEW(context, word, bytes * 256 * words);
    for (size_t byte = 0; flight->table && byte < bytes; byte++)
        for (size_t value = 255; value-- > 0;) {
            uint32_t unset = lowest_bit(~value), place = (uint32_t)byte * 8 + unset;
            word *entry = flight->table + (byte * 256 + value) * words;
            set_copy(entry, entry + (words << unset), words);
            if (place < n)
                EACH_ARC (from, &flight->moves->in, place)
                    bit_add(entry, *from);
        }
    return flight->table != NULL;
}

/* Gives up, with no error, on a block with more than `most` differences. */
static bool build_shifts(pursuit_context *context, struct flight *flight, size_t most) {
    const struct digraph *out = &flight->moves->out;
    size_t blocks = flight->words / BLOCK_WORDS, count = 0;
    flight->first_shift = NEW(context, size_t, blocks + 1);
    uint32_t *known =
        NEW(context, uint32_t, 2 * (size_t)out->vertices); /* by difference: its latest shift + 1 */
    bool ok = flight->first_shift && known;
    for (uint32_t v = 0; ok && v < out->vertices; v++) {
        size_t block = v / BLOCK_BITS;
        EACH_ARC (end, out, v) {
            uint32_t *number = &known[*end + out->vertices - v];
            if (*number <= flight->first_shift[block]) {
                ok = count - flight->first_shift[block] < most &&
                     RESERVE(context, flight->shifts, count + 1);
                if (!ok)
                    break;
                uint32_t landing =
                    *end + BLOCK_BITS - v % BLOCK_BITS; /* a block too far, to stay above 0 */
                flight->shifts[count] = (struct shift){
                    .words = (int32_t)(landing / 64) - BLOCK_WORDS, .bits = landing % 64};
                *number = (uint32_t)++count;
            }
            bit_add(flight->shifts[*number - 1].movers, v % BLOCK_BITS);
        }
        flight->first_shift[block + 1] = count;
    }
    pursuit_free(known);
    return ok;
}

bool flight_open(pursuit_context *context, struct flight *flight, const pursuit_moves *moves,
                 enum flight_method method) {
    size_t words = row_words(moves->vertices), blocks = words / BLOCK_WORDS;
    size_t stretch = MAX(1, blocks ? (blocks + 63) / 64 * BLOCK_WORDS : words);
    *flight = (struct flight){.moves = moves,
                              .kernels = KERNEL_FOR(context->vectors, rows),
                              .words = words,
                              .stretch = stretch,
                              .everywhere = NEW(context, word, words)};
    if (!flight->everywhere)
        return false;
    set_fill(flight->everywhere, moves->vertices);
    for (uint32_t v = 0; v < moves->vertices; v++)
        EACH_ARC (end, &moves->out, v)
            flight->affects[*end / 64 / stretch] |= (word)1 << v / 64 / stretch;
    /* Shifts are paid for in every round, arcs only once; so shifts must each carry many moves. */
    size_t most = method == FLIGHT_SHIFTS
                      ? SIZE_MAX
                      : MIN(MOST_SHIFTS_IN_A_BLOCK, 16 + 24 * (size_t)arc_count(&moves->out) /
                                                             ((size_t)moves->vertices + 1));
    flight->method = method == FLIGHT_ARCS                 ? FLIGHT_ARCS
                     : !blocks                             ? FLIGHT_TABLE
                     : build_shifts(context, flight, most) ? FLIGHT_SHIFTS
                                                           : FLIGHT_ARCS;
    return flight->method == FLIGHT_TABLE ? build_table(context, flight) : !halted(context);
}

void flight_close(struct flight *flight) {
    pursuit_free(flight->everywhere);
    pursuit_free(flight->table);
    pursuit_free(flight->shifts);
    pursuit_free(flight->first_shift);
    *flight = (struct flight){0};
}

static inline __attribute__((always_inline)) word look_up(const struct flight *flight, size_t words,
                                                          const word *catchable,
                                                          const word *cornered, word *found) {
    word free[MOST_TABLE_WORDS] = {0}, any = 0;
    for (size_t byte = 0; 8 * byte < flight->moves->vertices; byte++) {
        const word *entry =
            flight->table + (byte * 256 + (catchable[byte / 8] >> byte % 8 * 8 & 255)) * words;
        for (size_t at = 0; at < words; at++)
            free[at] |= entry[at];
    }
    for (size_t at = 0; at < words; at++)
        any |= found[at] = flight->everywhere[at] & ~free[at] & ~cornered[at];
    return any != 0;
}

static word shift_rows(const struct flight *flight, const word *catchable, word changed,
                       const word *cornered, word *found) {
    word affected = 0, result = 0;
    for (; changed; changed &= changed - 1)
        affected |= flight->affects[lowest_bit(changed)];
    for (; affected; affected &= affected - 1) {
        size_t begin = lowest_bit(affected) * flight->stretch,
               end = MIN(begin + flight->stretch, flight->words);
        word any = 0;
        for (size_t at = begin; at < end; at += BLOCK_WORDS) {
            const size_t *first = flight->first_shift + at / BLOCK_WORDS;
            word block[BLOCK_WORDS];
            flight->kernels->corner(block, catchable, flight->shifts + first[0],
                                    first[1] - first[0]);
            for (size_t i = 0; i < BLOCK_WORDS; i++)
                any |= block[i] &= flight->everywhere[at + i] & ~cornered[at + i];
            memcpy(found + at, block, sizeof block);
        }
        result |= any ? affected & (0 - affected) : 0;
    }
    return result;
}

static word follow_arcs(const struct flight *flight, const word *catchable, const word *fresh,
                        const word *cornered, word *found) {
    word result = 0;
    set_clear(found, flight->words);
    EACH_BIT (place, fresh, flight->words)
        EACH_ARC (from, &flight->moves->in, place) {
            if (bit_has(cornered, *from) || bit_has(found, *from))
                continue;
            const uint32_t *end = arcs_from(&flight->moves->out, *from),
                           *stop = end + degree(&flight->moves->out, *from);
            while (end < stop && bit_has(catchable, *end))
                end++;
            if (end == stop) {
                bit_add(found, *from);
                result |= (word)1 << *from / 64 / flight->stretch;
            }
        }
    return result;
}

word flight_corner(const struct flight *flight, const word *catchable, word changed,
                   const word *fresh, const word *cornered, word *found) {
    if (flight->method == FLIGHT_SHIFTS)
        return shift_rows(flight, catchable, changed, cornered, found);
    if (flight->method == FLIGHT_ARCS)
        return follow_arcs(flight, catchable, fresh, cornered, found);
    if (flight->words <= 2)
        return flight->words == 1 ? look_up(flight, 1, catchable, cornered, found)
                                  : look_up(flight, 2, catchable, cornered, found);
    return look_up(flight, flight->words, catchable, cornered, found);
}
