# What the checks in a real window share. They run on an X display of their own, from the checkout's root.
set -euo pipefail
work=$(mktemp -d -p /tmp)
started=()
clean_up() {
    kill "${started[@]}" 2>/dev/null || true
    chmod -R u+w "$work"
    rm -rf "$work"
}
trap clean_up EXIT
export XDG_CONFIG_HOME=$work/config XDG_CACHE_HOME=$work/cache XDG_DATA_HOME=$work/data XDG_RUNTIME_DIR=$work

fail() {
    [[ ! -f $work/errors ]] || head -n 40 "$work/errors" >&2
    echo "${0##*/}: $1" >&2
    exit 1
}

# Runs a command until it succeeds, for at most a minute.
await() {
    local what=$1 deadline=$((SECONDS + 60))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting until $what"
        sleep 0.1
    done
    echo "${0##*/}: $what"
}

page_is_shown() { [[ $(import -window root -crop 1x1+700+400 -depth 8 txt:-) == *'#FF8000'* ]]; }
no_page_is_shown() { ! page_is_shown; }
title_has() { [[ $(LC_ALL=C.UTF-8 xdotool getactivewindow getwindowname 2>/dev/null) == *"$1"* ]]; }
is_maximised() { [[ $(xprop -id "$1" _NET_WM_STATE) == *MAXIMIZED_VERT* ]]; }
primary_has() { [[ $(timeout 5 xclip -out -selection primary 2>/dev/null) == *"$1"* ]]; }
all_are_gone() { ! ps -o stat= -p "$1" | grep -qv Z; }

# Runs a command that opens a window, and waits for its page.
start() {
    "$@" <&0 2>"$work/errors" &
    window=$!
    started+=("$window")
    await "the page is shown" page_is_shown
}

# Runs a command that ends the window, and checks that no process and no copy of a document is left.
end_with() {
    local processes
    processes=$window,$(pgrep --delimiter , --parent "$window")
    "$@"
    await "every process has ended after $*" all_are_gone "$processes"
    await "the window is gone" no_page_is_shown
    ! grep -q Exception "$work/errors" || fail "the window threw an exception"
    # What a killed window leaves, the next start removes.
    [[ $1 != kill ]] || $riffle info "$file" >/dev/null
    ! compgen -G "/tmp/riffle-*-$window-*" || fail "a copy of the document was left behind"
}

# Its pages are orange.
file="$work/a pàge.pdf"
cp src/build/rehearsal.pdf "$file"

openbox >/dev/null 2>&1 &
started+=($!)
