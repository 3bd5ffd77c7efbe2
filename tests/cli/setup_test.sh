#!/usr/bin/env bash
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# A machine with nothing installed, whose apt has no Chromium.
pretend_to_be_ubuntu() {
    mkdir bin && PATH=$PWD/bin:$PATH
    echo 'exit 1' >bin/dpkg-query
    echo '[[ $* == *chromium* ]] || echo offered' >bin/apt-cache
    echo 'echo "$*" >>asked; [[ $* != *chromium* ]]' >bin/apt-get
    echo 'exec "$@"' >bin/sudo
    sed -i '1i #!/usr/bin/env bash' bin/*
    chmod +x bin/*
}

test_only_ci_insists_on_chromium() {
    pretend_to_be_ubuntu
    CI='' expect 0 "$root/scripts/setup" test
    has err "the tests that need a browser will be listed as skipped"
    has asked libgtest-dev
    CI=1 expect 2 "$root/scripts/setup" test

    local python
    python=$(python3 -c 'import sys; print(sys.executable)')
    local browse=(env "PATH=$PWD/bin" "PYTHONPATH=$root/tests/helpers" "$python" -B -c 'from browser import Browser; Browser().__enter__()')
    CI='' expect 77 "${browse[@]}"
    CI=1 expect 1 "${browse[@]}"
    has out "no chromedriver"
}

run_selected_test
