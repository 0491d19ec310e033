#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets stderr
load ../support/helpers

@test "every known duel" {
    while IFS=$'\t' read -r board first second a b winner plies survey; do
        answers 0 '[.winner,.plies // "-",(.line | length)] | join(" ")' "\"$winner $plies ${plies/-/0}\"" \
            duel "$board" "$a" "$b" --first "$first" --second "$second"
        answers 0 '[.first,.second,.draw,.longest] | join(" ")' "\"${survey//$'\t'/ }\"" \
            duel "$board" --survey --first "$first" --second "$second"
    done < <(rows duel)
}

@test "a duel is shown move by move, and drawn" {
    same "$(pursuit duel grid:2 b1 a2 --second rook:2 --json)" '{"game":"duel","vertices":4,"winner":"second","plies":2,"line":["a1","a1"]}'
    run -0 pursuit duel grid:2 B1 a2 --svg map.svg
    has "$output" "The second piece wins in 2 plies."
    has "$output" "2. second  a2 to a1, and captures"
    xmllint --noout map.svg
    refuses "'c9' is not on the board" duel grid:3 a1 c9
    refuses "different vertices" duel grid:3 a1 a1
    refuses "give the two starts" duel grid:3 a1
    answers 3 .winner '"unknown"' duel grid:1000 a1 c3 --memory 200M
}

@test "every known number of cops, with a proof of the small ones" {
    while IFS=$'\t' read -r board cop robber lazy cops rounds _; do
        flags=(--cop-moves "$cop" --robber-moves "$robber")
        [[ $lazy == no ]] || flags+=(--lazy)
        rm -f proof
        ((cops > 3)) || flags+=(--proof proof)
        answers 0 '[.status,.cops,.cops_lower,.rounds,(.start | length)]' "[\"caught\",$cops,$cops,$rounds,$cops]" cops "$board" "${flags[@]}"
        ((cops > 3)) || answers 0 '[.valid,.game,.enough,.too_few // 0]' "[true,\"cops\",$cops,$((cops - 1))]" verify proof
    done < <(rows cops)
}

@test "bounds come before tables" {
    same "$(pursuit cops petersen --json)" '{"game":"cops","vertices":10,"status":"caught","cops":3,"cops_lower":3,"rounds":1,"start":["0","2","6"]}'
    answers 0 '[.cops,.cops_lower]' '[7,7]' cops "$ROOT/examples/hoffman-singleton.g6" --any
    answers 0 .status '"escapes"' cops "$ROOT/examples/hoffman-singleton.g6" -k 6
    answers 0 '[.cops,.rounds]' '[1,null]' cops 100000 --any
    answers 3 '[.status,.cops,.cops_lower,.rounds]' '["caught",1,1,null]' cops 100000 --memory 100M
    answers 3 '[.status,.cops_lower < 7,.cops >= 6]' '["caught",true,true]' cops cube:10 --memory 20M
    answers 3 .status '"unknown"' cops cube:10 -k 5 --memory 200M
    has "$(pursuit cops ring:5 -k 1)" "The robber escapes 1 cop for ever."
}
