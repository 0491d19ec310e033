#!/usr/bin/env bash
# A census with GNU parallel: census-parallel.sh GAME VERTICES PARTS FOLDER [PARALLEL_OPTION...]
# Does the parts that are missing, and merges. Run it again after any failure.
set -euo pipefail
game=$1 vertices=$2 parts=$3 folder=$4

seq 0 $((parts - 1)) |
    parallel --quote "${@:5}" "$(cd "$(dirname "$0")" && pwd)/census-part.sh" "$game" "$vertices" "$parts" "$folder" >/dev/null ||
    echo "Some parts failed." >&2
"${PURSUIT:-pursuit}" merge "$folder/$game-$vertices"-part-*-of-"$parts".json -o "$folder/$game-$vertices.json"
