# Sets up Debian 13 with Wine, and a Windows JDK in it, unless they are there. It needs root, and a mount namespace of its own.
debian=${RIFFLE_WINE:-/var/tmp/riffle-wine}
drive=$debian/prefix/drive_c
libraries=(libfreetype6 libfontconfig1 libx{render1,randr2,i6,cursor1,fixes3,composite1,inerama1,xf86vm1})

in_debian() { chroot "$debian" /usr/bin/env -u TMPDIR HOME=/root LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"; }

# With box64's defaults a JVM dies.
wine() {
    in_debian WINEPREFIX=/prefix WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe= \
        BOX64_LOG=0 BOX64_NOBANNER=1 BOX64_DYNAREC_STRONGMEM=1 BOX64_DYNAREC_BIGBLOCK=0 BOX64_DYNAREC_SAFEFLAGS=2 \
        BOX64_DYNAREC_FASTNAN=0 BOX64_DYNAREC_FASTROUND=0 BOX64_SSE42=0 BOX64_AVX=0 "/usr/local/bin/${program:-wine}" "$@"
}

launcher() {
    printf '#!/bin/sh\nexport WINELOADER=/usr/lib/wine/wine64 WINESERVER=/usr/local/bin/wineserver\nexec %s "$@"\n' "$2" >"$debian/usr/local/bin/$1"
    chmod +x "$debian/usr/local/bin/$1"
}

# Wine for x86-64 is unpacked beside the system's own packages, and run by box64.
install_emulated_wine() {
    in_debian apt-get install -qq --no-install-recommends box64 "${libraries[@]}"
    mkdir -p "$debian"/amd64/{lists/partial,cache/archives/partial,files}
    touch "$debian/amd64/status"
    local apt=(apt-get -qq -o APT::Architecture=amd64 -o APT::Architectures=amd64 -o Dir::State::Lists=/amd64/lists
        -o Dir::Cache=/amd64/cache -o Dir::State::status=/amd64/status)
    in_debian "${apt[@]}" update
    in_debian "${apt[@]}" install --download-only --no-install-recommends wine64 wine fonts-wine "${libraries[@]}"
    for package in "$debian"/amd64/cache/archives/*.deb; do
        in_debian dpkg -x "${package#"$debian"}" /amd64/files
    done
    for folder in lib/wine lib/x86_64-linux-gnu share/wine {x86_64,i686}-w64-mingw32; do
        mkdir -p "$debian/usr/$folder"
        cp -a --no-clobber "$debian/amd64/files/usr/$folder/." "$debian/usr/$folder" || true
    done
    # Its postinst makes zlib1.dll.
    in_debian sh -c 'dpkg -e /amd64/cache/archives/libwine_*.deb /amd64/control && /amd64/control/postinst configure'
}

if [[ ! -x $debian/usr/bin/apt-get ]]; then
    # shellcheck disable=SC2016 # The field is apt's.
    debootstrap --variant=minbase trixie "$debian" "$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)" >/dev/null
    cp -r /etc/apt/apt.conf.d/*{proxy,registry}* "$debian/etc/apt/apt.conf.d" 2>/dev/null || true
    cp /etc/{hosts,resolv.conf} "$debian/etc"
fi
mkdir -p "$debian/tmp/.X11-unix"
for folder in /proc /sys /dev /tmp/.X11-unix; do
    mount --rbind "$folder" "$debian$folder"
done

if [[ ! -x $debian/usr/local/bin/wine ]]; then
    in_debian apt-get update -qq
    emulator=
    if [[ $(uname -m) == x86_64 ]]; then
        in_debian apt-get install -qq --no-install-recommends wine64 wine fonts-wine "${libraries[@]}"
    else
        install_emulated_wine
        emulator=box64
    fi >/dev/null
    launcher wineserver "$emulator /usr/lib/wine/wineserver64"
    ln -sf /usr/local/bin/wineserver "$debian/usr/lib/wine/wineserver"
    launcher wine "$emulator /usr/lib/wine/wine64"
fi

if [[ ! -d $drive/jdk ]]; then
    wine wineboot -i >/dev/null 2>&1
    micromamba create --quiet --yes --prefix "$debian/conda" --channel conda-forge --platform win-64 openjdk=17.0.18
    cp "$debian"/conda/{vcruntime140*,msvcp140}.dll "$debian/conda/Library/lib/jvm/bin"
    # Under Wine GetAdaptersAddresses fails, and with it the usual SecureRandom.
    sed -i 's/^security.provider.1=SUN\b/security.provider.1=SunMSCAPI/; t; s/^\(security.provider.[0-9]*\)=SunMSCAPI/\1=SUN/' \
        "$debian/conda/Library/lib/jvm/conf/security/java.security"
    mv "$debian/conda/Library/lib/jvm" "$drive/jdk"
fi
