#!/usr/bin/env bash
set -euo pipefail
chmod 755 "${AUTOGRADER:-/autograder}/source/mazewalk"
packages=(@PACKAGES@)
missing=()
for package in "${packages[@]}"; do
    command -v "$package" >/dev/null || missing+=("$package")
done
if ((${#missing[@]})); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y "${missing[@]}"
fi
