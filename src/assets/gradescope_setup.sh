#!/usr/bin/env bash
set -euo pipefail
# The package needs apt, and clang 14 or later. Debian 12 has those too.
# shellcheck disable=SC1091  # the image's file
read -r system version < <(. /etc/os-release && echo "$ID ${VERSION_ID:-0}")
if ! [[ $system == ubuntu && ${version%%.*} -ge 22 || $system == debian && ${version%%.*} -ge 12 ]]; then
    echo "mazewalk: this image is $system $version; choose the base image Ubuntu 22.04 in the autograder's settings" >&2
    exit 1
fi

chmod 755 "${AUTOGRADER:-/autograder}/source/mazewalk"
# Each is a command, and after a colon its package, if that has another name.
needs=(@PACKAGES@)
missing=()
for need in "${needs[@]}"; do
    command -v "${need%:*}" >/dev/null || missing+=("${need#*:}")
done
if ((${#missing[@]})); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y "${missing[@]}"
fi
