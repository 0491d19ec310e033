#!/usr/bin/env bash
#SBATCH --job-name=census
#SBATCH --cpus-per-task=1
# A census as a Slurm job array: census-slurm.sh GAME VERTICES PARTS FOLDER [SBATCH_OPTION...]
# Submits the parts that are missing, waits for them, and merges. Run it again after any failure.
set -euo pipefail
game=$1 vertices=$2 parts=$3 folder=$4

if [[ -n ${SLURM_ARRAY_TASK_ID:-} ]]; then
    THREADS=${SLURM_CPUS_PER_TASK:-1} exec "$CENSUS_PART" "$game" "$vertices" "$parts" "$folder" "$SLURM_ARRAY_TASK_ID"
fi

# Slurm runs a copy of this file, so the job is told where its helper is.
CENSUS_PART=$(cd "$(dirname "$0")" && pwd)/census-part.sh
export CENSUS_PART
missing=()
for ((part = 0; part < parts; part++)); do
    [[ -e $folder/$game-$vertices-part-$part-of-$parts.json ]] || missing+=("$part")
done
if ((${#missing[@]})); then
    mkdir -p "$folder/logs"
    sbatch --wait --array="$(IFS=, && echo "${missing[*]}")" --output="$folder/logs/%A-%a.log" "${@:5}" \
        "$0" "$game" "$vertices" "$parts" "$folder" >&2 || echo "Some parts failed; see $folder/logs." >&2
fi
"${PURSUIT:-pursuit}" merge "$folder/$game-$vertices"-part-*-of-"$parts".json -o "$folder/$game-$vertices.json"
