#!/bin/sh
# Runs an installed Maven of 3.8 or later, or else downloads the one pinned in .mvn/maven.properties.
# MVNW_REPOURL names a Maven repository to download it from, in place of Apache's release archive.
set -eu

installed=$(mvn --batch-mode --version 2>/dev/null | sed -n 's/.*Apache Maven \([0-9][0-9.]*\).*/\1/p')
case $installed in
3.[89].* | 3.[1-9][0-9].* | [4-9].*) exec mvn "$@" ;;
esac

pinned() { sed -n "s/^$1=//p" "$(dirname "$0")/.mvn/maven.properties"; }
version=$(pinned version)
name=apache-maven-$version
cache=${XDG_CACHE_HOME:-$HOME/.cache}/riffle-build

if [ ! -d "$cache/$name" ]; then
    url=https://archive.apache.org/dist/maven/maven-3/$version/binaries/$name-bin.tar.gz
    [ -z "${MVNW_REPOURL:-}" ] || url=${MVNW_REPOURL%/}/org/apache/maven/apache-maven/$version/$name-bin.tar.gz
    mkdir -p "$cache"
    work=$(mktemp -d "$cache/download.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    echo "Downloading $url" >&2
    if command -v curl >/dev/null; then
        curl --fail --silent --show-error --location --output "$work/maven.tar.gz" "$url"
    else
        wget --no-verbose --output-document "$work/maven.tar.gz" "$url"
    fi
    sum=$(sha512sum "$work/maven.tar.gz" 2>/dev/null || shasum -a 512 "$work/maven.tar.gz")
    if [ "${sum%% *}" != "$(pinned sha512)" ]; then
        echo "mvnw: $url does not match the checksum in .mvn/maven.properties" >&2
        exit 1
    fi
    tar -xzf "$work/maven.tar.gz" -C "$work"
    mv "$work/$name" "$cache/"
    rm -rf "$work"
fi
exec "$cache/$name/bin/mvn" "$@"
