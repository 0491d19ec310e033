/* Built for each kind of vector, since the wider kinds also count bits in one instruction. */
#include "census/small.h"

#include "base/vector.h"

enum outcome { LOSE, WIN, TOO_HARD };

static inline uint32_t size_of(word set) {
    return (uint32_t)__builtin_popcountll(set);
}

static inline word everywhere(const struct small_moves *moves) {
    return ~(word)0 >> (64 - moves->vertices);
}

static inline word spread(const word *arcs, word set) {
    word reached = 0;
    for (; set; set &= set - 1)
        reached |= arcs[lowest_bit(set)];
    return reached;
}

/* ---- The hunt: as hunt/search/descent.h, with the antichain in an array ---- */

enum { MOST_HUNT_STEPS = 200000 };

struct small_hunt {
    const struct small_moves *cat;
    uint32_t hunters, steps;
    word *sets; /* those before `expanded` are done */
    size_t count, expanded;
    word possible, tomorrow;
};

static void keep_set(struct small_hunt *hunt, word set) {
    hunt->steps += 1 + (uint32_t)hunt->count / 8;
    for (size_t i = hunt->count; i-- > 0;)
        if (!(hunt->sets[i] & ~set))
            return;
    for (size_t i = hunt->count; i-- > hunt->expanded;)
        if (!(set & ~hunt->sets[i]))
            hunt->sets[i] = hunt->sets[--hunt->count];
    hunt->sets[hunt->count++] = set;
}

/* Frees each target that still fits in turn; `passed` have had their turn.
 * NOLINTNEXTLINE(misc-no-recursion): each level opens a box. */
static void choose(struct small_hunt *hunt, word opened, word targets, word passed, word freed) {
    word fitting = 0;
    for (word rest = targets | passed; rest; rest &= rest - 1) {
        word boxes = opened | (hunt->cat->in[lowest_bit(rest)] & hunt->possible),
             bit = rest & (0 - rest);
        freed |= boxes == opened ? bit : 0;
        fitting |= size_of(boxes) <= hunt->hunters ? bit : 0;
    }
    if ((freed & passed) || ++hunt->steps > MOST_HUNT_STEPS || hunt->count == SMALL_TABLE)
        return;
    fitting &= ~freed;
    if (!fitting)
        keep_set(hunt, hunt->tomorrow & ~freed);
    passed &= fitting;
    for (targets &= fitting; targets; targets &= targets - 1) {
        choose(hunt, opened | (hunt->cat->in[lowest_bit(targets)] & hunt->possible), targets,
               passed, freed);
        passed |= targets & (0 - targets);
    }
}

static enum outcome hunt_with(struct small_hunt *hunt) {
    hunt->sets[0] = everywhere(hunt->cat);
    for (hunt->count = 1, hunt->expanded = 0; hunt->expanded < hunt->count;) {
        size_t least = hunt->expanded;
        for (size_t i = least + 1; i < hunt->count; i++)
            least = size_of(hunt->sets[i]) < size_of(hunt->sets[least]) ? i : least;
        hunt->possible = hunt->sets[least];
        if (size_of(hunt->possible) <= hunt->hunters)
            return WIN;
        hunt->sets[least] = hunt->sets[hunt->expanded];
        hunt->sets[hunt->expanded++] = hunt->possible;
        hunt->tomorrow = spread(hunt->cat->out, hunt->possible);
        choose(hunt, 0, hunt->tomorrow, 0, 0);
        if (hunt->steps > MOST_HUNT_STEPS || hunt->count == SMALL_TABLE)
            return TOO_HARD;
    }
    return LOSE;
}

/* As cats_choice. */
static uint32_t least_hunters(const struct small_moves *cat) {
    uint32_t choice = 1;
    for (word left = everywhere(cat), before; left; choice += left == before) {
        before = left;
        for (word rest = left; rest; rest &= rest - 1)
            left &=
                size_of(cat->out[lowest_bit(rest)] & left) <= choice ? ~(rest & (0 - rest)) : left;
    }
    return choice;
}

static uint32_t hunters(const struct small_moves *cat, struct small_room *room) {
    struct small_hunt hunt = {.cat = cat, .hunters = least_hunters(cat), .sets = room->tables[0]};
    enum outcome outcome;
    while ((outcome = hunt_with(&hunt)) == LOSE)
        hunt.hunters++;
    return outcome == WIN ? hunt.hunters : 0;
}

/* ---- Cops: as chase/cop_stages.c, with a row for each ordered team ---- */

/* Adds to each team's row those of the teams that one cop's move leads to. */
static void move_cop(const struct small_moves *cops, size_t teams, size_t stride, const word *from,
                     word *to) {
    for (size_t base = 0; base < teams; base += stride * cops->vertices)
        for (uint32_t v = 0; v < cops->vertices; v++)
            for (word ends = cops->out[v]; ends; ends &= ends - 1)
                for (size_t i = 0; i < stride; i++)
                    to[base + v * stride + i] |= from[base + lowest_bit(ends) * stride + i];
}

static enum outcome chase_with(const struct small_moves *cops, const struct small_moves *robber,
                               uint32_t count, bool lazy, struct small_room *room) {
    word *occupied = room->tables[0], *cornered = room->tables[1], all = everywhere(cops);
    size_t teams = 1;
    occupied[0] = 0;
    for (uint32_t cop = 0; cop < count; cop++, teams *= cops->vertices) {
        if (teams * cops->vertices > SMALL_TABLE)
            return TOO_HARD;
        for (uint32_t v = cops->vertices; v-- > 0;)
            for (size_t i = 0; i < teams; i++)
                occupied[v * teams + i] = occupied[i] | (word)1 << v;
    }
    memcpy(cornered, occupied, teams * sizeof(word));
    for (bool grew = true; grew;) {
        const word *catchable = cornered;
        for (size_t stride = 1, cop = 0; cop < count; cop++, stride *= cops->vertices) {
            word *to = room->tables[lazy ? 2 : 2 + cop % 2];
            if (!lazy || cop == 0)
                set_clear(to, teams);
            move_cop(cops, teams, stride, lazy ? cornered : catchable, to);
            catchable = to;
        }
        grew = false;
        for (size_t team = 0; team < teams; team++) {
            if ((catchable[team] | occupied[team]) == all)
                return WIN;
        }
        for (size_t team = 0; team < teams; team++) {
            word safe = all & ~catchable[team] & ~occupied[team],
                 now = all & (occupied[team] | ~spread(robber->in, safe));
            grew |= now != cornered[team];
            cornered[team] = now;
        }
    }
    return LOSE;
}

/* Takes away corners, which changes no number of cops. */
static word dismantle(const word *near, word left) {
    for (word unsure = left; unsure;) {
        uint32_t v = lowest_bit(unsure);
        word others = left & ~((word)1 << v), guards = near[v] & others;
        for (word rest = guards; rest && guards; rest &= rest - 1)
            guards &= near[lowest_bit(rest)];
        left = guards ? others : left;
        unsure = (unsure | (guards ? near[v] : 0)) & others;
    }
    return left;
}

static bool two_dominate(const word *near, word part) {
    for (word firsts = near[lowest_bit(part)] & part; firsts; firsts &= firsts - 1) {
        word seconds = part;
        for (word rest = part & ~near[lowest_bit(firsts)]; rest; rest &= rest - 1)
            seconds &= near[lowest_bit(rest)];
        if (seconds)
            return true;
    }
    return false;
}

/* For a part that no pair dominates: does a pair leave the robber just one start, and have a move
 * after which they guard all his ways out? */
static bool two_corner(const word *near, word part) {
    for (word firsts = part; firsts; firsts &= firsts - 1)
        for (word seconds = firsts & (firsts - 1); seconds; seconds &= seconds - 1) {
            uint32_t a = lowest_bit(firsts), b = lowest_bit(seconds);
            word left = part & ~near[a] & ~near[b];
            for (word moves = left & (left - 1) ? 0 : near[a] & part; moves; moves &= moves - 1) {
                word guards = near[b] & part;
                for (word ways = near[lowest_bit(left)] & part & ~near[lowest_bit(moves)];
                     ways && guards; ways &= ways - 1)
                    guards &= near[lowest_bit(ways)];
                if (guards)
                    return true;
            }
        }
    return false;
}

static uint32_t cops_from(uint32_t count, const struct small_moves *cops,
                          const struct small_moves *robber, bool lazy, struct small_room *room) {
    enum outcome outcome = WIN;
    while (count < cops->vertices &&
           (outcome = chase_with(cops, robber, count, lazy, room)) == LOSE)
        count++;
    return outcome == TOO_HARD ? 0 : count;
}

/* For a connected part with no corner and more than one vertex. */
static uint32_t cops_on_core(const word *near, word part, bool lazy, struct small_room *room) {
    if (two_dominate(near, part) || (!lazy && two_corner(near, part)))
        return 2;
    struct small_moves core;
    core.vertices = 0;
    for (word rest = part; rest; rest &= rest - 1) {
        word renumbered = 0;
        for (word ends = near[lowest_bit(rest)] & part; ends; ends &= ends - 1)
            renumbered |= (word)1 << size_of(part & ((ends & (0 - ends)) - 1));
        core.out[core.vertices] = core.in[core.vertices] = renumbered;
        core.vertices++;
    }
    return cops_from(2, &core, &core, lazy, room);
}

static uint32_t cops(const struct small_moves *cop, const struct small_moves *robber, bool classic,
                     bool lazy, struct small_room *room) {
    if (!classic)
        return cops_from(1, cop, robber, lazy, room);
    uint32_t total = 0;
    for (word left = dismantle(cop->out, everywhere(cop)), part; left; left &= ~part) {
        part = left & (0 - left);
        for (word fresh = part; fresh && part != left; part |= fresh)
            fresh = spread(cop->out, fresh) & left & ~part;
        uint32_t needed = part & (part - 1) ? cops_on_core(cop->out, part, lazy, room) : 1;
        if (!needed)
            return 0;
        total += needed;
    }
    return total;
}

const struct small_kernels KERNEL(small) = {hunters, cops};
