#!/usr/bin/env bash
# Cuts the whole M PLUS 1 Medium down to the characters that the embedded font has, and those that messages need.
set -euo pipefail
assets=$(dirname "$0")
font=$assets/Mplus1-Medium-subset.otf
kept=$(python3 -c 'import sys; from fontTools.ttLib import TTFont; print(*(f"{c:x}" for c in TTFont(sys.argv[1]).getBestCmap()), sep=",")' "$font")
pyftsubset "$1" --unicodes="$kept" --text-file=<(find "$assets/../.." -name '*.ftl' -exec cat {} +) \
  --no-hinting --name-IDs='*' --output-file="$font"
