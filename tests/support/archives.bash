# shellcheck shell=bash
# Packs folders into $MIRROR in the shape of NVIDIA's redistributable archives.

PLATFORM=${TEST_PLATFORM-linux-x86_64}

sha256() {
    sha256sum "$1" | cut -d' ' -f1
}

# publish COMPONENT VERSION FOLDER [PRODUCT]: packs the folder into $MIRROR as NVIDIA would.
publish() {
    local top=$1-$PLATFORM-$2-archive
    local archive=$MIRROR/compute/${4-cuda}/redist/$1/$PLATFORM/$top.tar.xz
    mkdir -p "$(dirname "$archive")"
    XZ_OPT=${XZ_OPT--0 -T0} tar -C "$3" -cJf "$archive" --transform "s,^\.,$top,S" .
}

# write_manifest LABEL [PRODUCT]: lists what was published, and prints the manifest's path.
write_manifest() {
    local base=$MIRROR/compute/${2-cuda}/redist archive version
    for archive in "$base"/*/"$PLATFORM"/*; do
        version=${archive##*x86_64-}
        jq -n --arg platform "$PLATFORM" --arg path "${archive#"$base"/}" --arg sha256 "$(sha256 "$archive")" \
            --arg size "$(stat -c %s "$archive")" --arg version "${version%%-*}" \
            '{($path | split("/")[0]): {$version,
              ($platform): {relative_path: $path, $sha256, $size}}}'
    done | jq -s --arg release_label "$1" --arg release_product "${2-cuda}" \
        '{$release_label, $release_product} + add' >"$base/redistrib_$1.json"
    echo "$base/redistrib_$1.json"
}
