#!/usr/bin/env bash
# Talks only to servers that it starts itself, on loopback.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
cave=$root/testdata/wumpus-replay/cave-no-moves.txt
export MAZEWALK_TOKEN='se+cret/0123456789abcdef'

start_server() {
    mazewalk wumpus-serve --port 0 "$@" >server.out 2>server.err &
    server=$!
    until [[ -s server.out ]]; do
        kill -0 "$server" || fail "the server did not start"
        sleep 0.05
    done
    url=$(sed -n '1s/^Listening on //p' server.out)
    [[ $url == http://127.0.0.1:* ]] || fail "no URL in the first line"
}

post() { curl -sS --noproxy '*' --max-time 20 "$@" "$url" >out; }

test_curl_plays_with_plain_and_form_bodies() {
    start_server --cave "$cave" --log logs
    post --data-binary 'token: ../a+b'
    equal "$(<out)" $'room: 0\r\nways: 1 2 5\r\nsense: safe\r'
    post --data-urlencode 'token=../a+b' -d move=3
    has out "error: room 0 has no way to 3"
    post --data-urlencode 'token=../a+b' -d move=5
    has out "sense: stench"
    post --data-binary $'token: ../a+b\r\nmove: -1\r\nwumpus: 4\r\n'
    grep -qE '^end: [A-Za-z0-9+/]{24}'$'\r' out || fail "no victory token"
    post --data-binary $'token: ../a+b\nmove: 0'
    has out "error: this token has no game"
    kill -TERM "$server"
    wait "$server"
    equal "$(ls logs)" game-000001.txt
    lacks logs/game-000001.txt a+b
    expect 0 mazewalk wumpus-replay logs/game-000001.txt
    has out "Result: won"
}

test_a_client_that_expects_leave_to_send_its_body_gets_it() {
    start_server --cave "$cave"
    post -H 'Expect: 100-continue' --expect100-timeout 60 --dump-header headers --data-binary 'token: a'
    has headers "HTTP/1.1 100 Continue"
    has out "room: 0"
}

test_the_server_outlives_bad_clients() {
    ulimit -n 100
    start_server --seed 1
    head -c 100000 /dev/zero >large
    post --data-binary @large
    has out "over 8 KiB"
    post
    has out "send a POST"
    post -d nonsense
    has out "error:"
    local port=${url##*:}
    python3 - "${port%%/*}" <<'PYTHON'
import socket, sys

def send(data):
    connection = socket.create_connection(("127.0.0.1", int(sys.argv[1])), timeout=30)
    connection.sendall(data)
    return connection

assert b"400" in send(b"\xff\x00 junk\r\n\r\n").recv(100)
stalled = [send(b"POST / HTTP/1.1\r\nContent-Length: 99\r\n\r\nto") for _ in range(85)]
assert b"200" in send(b"POST / HTTP/1.1\r\nContent-Length: 8\r\n\r\ntoken: a").recv(100)
assert stalled[-1].recv(100) == b"", "a stalled client is dropped in the end"
PYTHON
    refused "cannot listen" mazewalk wumpus-serve --port "${port%%/*}"
}

test_two_hundred_players_at_once() {
    start_server --seed 1 --log logs
    local port=${url##*:}
    python3 - "${port%%/*}" <<'PYTHON'
import http.client, sys

def send(player, text):
    players[player].request("POST", "/", f"token: player{player}\n{text}")

def receive(player):
    return dict(line.split(": ") for line in players[player].getresponse().read().decode().splitlines())

players = [http.client.HTTPConnection("127.0.0.1", int(sys.argv[1])) for _ in range(200)]
moves = {player: "manual: 1" for player in range(200)}
for turn in range(6):
    for player, text in moves.items():
        send(player, text)
    for player, text in list(moves.items()):
        reply = receive(player)
        assert "error" not in reply and (turn == 0 or "end" in reply or text == f"move: {reply['room']}")
        if "end" in reply:
            del moves[player]
        else:
            moves[player] = f"move: {max(map(int, reply['ways'].split()))}"
PYTHON
    equal "$(cat logs/* | mazewalk wumpus-replay --steps | wc -l)" 200
}

test_the_client_wins_a_victory_token() {
    start_server --seed 3 --log logs
    expect 0 mazewalk wumpus-play --url "$url" --tries 30 --explain
    tail -n 1 out | grep -qE '^end: [A-Za-z0-9+/]{24}$' || fail "no victory token"
    has out "token: <token>"
    cat out err logs/* >everything
    lacks everything cret
    mazewalk wumpus-replay out | tail -n 1 | grep -qx "Result: won"
}

test_the_client_restarts_until_its_tries_are_spent() {
    sed 's/-1/4/' "$cave" >no-exit.txt
    start_server --cave no-exit.txt --log logs
    echo "$MAZEWALK_TOKEN" >token
    MAZEWALK_TOKEN='' expect 1 mazewalk wumpus-play --url "$url" --tries 3 --token-file token
    equal "$(find logs -type f | wc -l)" 3
    kill "$server" && wait "$server"
    refused "Connection refused" mazewalk wumpus-play --url "$url"
}

test_the_client_explains_each_failure() {
    python3 "$root/tests/helpers/broken_server.py" >requests 2>/dev/null &
    until [[ -s requests ]]; do sleep 0.05; done
    local origin case
    origin=127.0.0.1:$(head -n 1 requests)
    for case in "slow:timed out" "page:HTML page" "redirect:redirects" "cut:cut off" "huge:too large" "token:check the token" "drop:not sent again"; do
        expect 2 mazewalk wumpus-play --url "http://$origin/${case%:*}" --timeout 2
        has err "${case#*:}"
        lacks err cret
        lacks err $'\e'
    done
    for case in full busy; do
        refused "try again later" mazewalk wumpus-play --url "http://$origin/$case"
        lacks err token
    done
    lacks requests followed
    equal "$(grep -c move requests)" 1
    refused "https is not supported" mazewalk wumpus-play --url "https://$origin/"
    MAZEWALK_TOKEN='' refused "needs your token" mazewalk wumpus-play --url "http://$origin/"
}

run_selected_test
