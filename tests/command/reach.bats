#!/usr/bin/env bats
# Boards far beyond plain search. Each is given as an edge list, so that no name can help.
load ../support/helpers

seeded() {
    "$(dirname "$PURSUIT")/bench/seeded_board" "$@" >board
}

@test "every settled row is proved, with its vertices shuffled" {
    while read -r board hunters fewest least most; do
        ((least == most)) || continue
        seeded shuffle "$board" 7
        flags=(--plan-out plan)
        [[ $fewest == yes ]] || flags+=(-k "$hunters")
        answers 0 '[.hunters_lower // .hunters,.hunters,.days_lower,.days]' "[$hunters,$hunters,$least,$most]" hunt board "${flags[@]}"
        pursuit check board --plan-file plan >/dev/null
    done < <(rows hunt-reach)
}

@test "a square grid takes half its side and one more" {
    for n in $(seq 2 $((${SANITIZED:+1}0 ? 14 : 20))); do
        seeded shuffle "grid:$n" "$n"
        answers 0 '[.hunters_lower,.hunters]' "[$((n / 2 + 1)),$((n / 2 + 1))]" hunt board --any
    done
}

@test "trees and mazes of 200 vertices" {
    for kind in tree maze; do
        for seed in 1 2 3 4 5; do
            seeded $kind 200 $seed
            answers 0 '[.hunters_lower,.hunters]' '[2,2]' hunt board --any --plan-out plan
            pursuit check board --plan-file plan >/dev/null
        done
    done
    seeded tree 200 6
    answers 0 '[.status,.hunters]' '["caught",3]' hunt board --any -k 3
}
