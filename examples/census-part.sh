#!/usr/bin/env bash
# One part of a census of all connected graphs: census-part.sh GAME VERTICES PARTS FOLDER PART
# A part that is done already is skipped. PURSUIT and GENG name the two programs, and THREADS the
# threads for this part.
set -euo pipefail
game=$1 vertices=$2 parts=$3 folder=$4 part=$5
tally=$folder/$game-$vertices-part-$part-of-$parts.json
[[ ! -e $tally ]] || exit 0

mkdir -p "$folder"
draft=$(mktemp "$folder/.draft-XXXXXX")
trap 'rm -f "$draft"' EXIT
# If geng dies, pursuit sees a short but sound input. So the tally takes its name only afterwards.
"${GENG:-$(command -v geng || command -v nauty-geng)}" -q -c "$vertices" "$part/$parts" |
    "${PURSUIT:-pursuit}" census "$game" --part "$part/$parts" --threads "${THREADS:-1}" -o "$draft"
chmod a+r "$draft"
mv "$draft" "$tally"
