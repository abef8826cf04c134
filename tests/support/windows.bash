# shellcheck shell=bash
# For tests of cudaenv.exe. They run inside with-wine, and WINDOWS_BIN holds the programs.

load ../support/helpers

setup() {
    isolate "$BATS_TEST_TMPDIR"
    VERSIONS="$WORK/cuda root é日/versions"
    ROOT=${VERSIONS%/*}
    CUDAENV_ROOT=$(windows_path "$ROOT")
    CUDAENV_SOURCE=$(windows_path "$MIRROR")
    WINEPATH=$(windows_path "$WINDOWS_BIN")
    export CUDAENV_ROOT CUDAENV_SOURCE WINEPATH
}

teardown() {
    [[ ! ${HOLDER-} ]] || kill -9 "$HOLDER" 2>/dev/null || true
    stop_server
}

windows_path() {
    echo "Z:${1//\//\\}"
}

cudaenv() {
    timeout 60 wine "$WINDOWS_BIN/cudaenv.exe" "$@"
}

tool() {
    wine "$STAND_INS/tool.exe" "$@"
}

# batch LINE...: runs the lines in one new cmd.
batch() {
    printf '%s\r\n' '@echo off' "$@" >"$WORK/script.cmd"
    timeout 60 wine cmd /c "$(windows_path "$WORK/script.cmd")" </dev/null | tr -d '\r'
}

# in_background COMMAND...: starts it, sets HOLDER, and waits until it says that it is ready.
in_background() {
    "$@" >"$WORK/background" 2>&1 </dev/null 3>&- &
    HOLDER=$!
    wait_until grep -q ready "$WORK/background"
}

# place FILE PATH
place() {
    mkdir -p "$(dirname "$2")"
    cp "$1" "$2"
}

# installer_tree RELEASE FOLDER: what NVIDIA's installer of that release holds, with stand-ins.
installer_tree() {
    local number=${1/./} cudart=$2/cudart cublas=$2/cublas headers=$2/cublas_dev nvcc=$2/nvcc
    local cupti=$2/cupti licence=$2/EULA.txt
    if [[ $1 == 11.* ]]; then
        cudart=$2/cuda_cudart/cudart cublas=$2/libcublas/cublas headers=$2/libcublas/cublas_dev
        nvcc=$2/cuda_nvcc/nvcc cupti=$2/cuda_cupti/cupti licence=$2/cuda_documentation/Doc/EULA.txt
    fi
    place "$STAND_INS/dlls/cudart64_$number.dll" "$cudart/bin/cudart64_$number.dll"
    place "$STAND_INS/dlls/cudart64_$number.dll" "$cublas/bin/cublas64_$number.dll"
    place "$STAND_INS/dlls/cudart64_$number.dll" "$cupti/extras/CUPTI/lib64/cupti64_$number.dll"
    place "$STAND_INS/tool.exe" "$nvcc/bin/nvcc.exe"
    for file in "$nvcc/include/cuda_runtime.h" "$nvcc/include/größe日本.h" "$headers/include/cublas_v2.h" \
        "$cudart/lib/"{x64,Win32}/cudart.lib "$cudart/cudart.nvi" "$licence" "$2/setup.exe" \
        "$2/Display.Driver/bin/nvlddmkm.dll" "$2/CUDASamples/bin/sample.exe"; do
        write_file "$file"
    done
}

# pack_installer FOLDER FILE [STUB_BYTES]: a solid 7z archive behind a program, as NVIDIA's are.
pack_installer() {
    rm -f "$WORK/payload.7z"
    (cd "$1" && 7z a -bso0 -mx=9 -md=1m -ms=on "$WORK/payload.7z" .)
    mkdir -p "$(dirname "$2")"
    {
        { cat "$STAND_INS/tool.exe" && printf '7z\xbc\xaf\x27\x1c decoy' && cat /dev/urandom; } |
            head -c "${3-1000000}"
        cat "$WORK/payload.7z"
    } >"$2"
}

# install_toolkit RELEASE [OPTION...]: from the mirror, at the address that the catalogue has.
install_toolkit() {
    local url file
    url=$(cudaenv install "$1" --no-cudnn --dry-run --json | jq -r '.downloads[0].url')
    file=$MIRROR/${url#https://*/}
    installer_tree "$1" "$WORK/tree-$1"
    pack_installer "$WORK/tree-$1" "$file"
    cudaenv install "$1" --no-cudnn --file "$(windows_path "$file")" --sha256 "$(sha256 "$file")" "${@:2}"
}

# publish_zip COMPONENT VERSION FOLDER [PRODUCT]: packs the folder into $MIRROR as NVIDIA would.
publish_zip() {
    local top=$1-$PLATFORM-$2-archive folder=$MIRROR/compute/${4-cuda}/redist/$1/$PLATFORM
    rm -rf "$folder"
    mkdir -p "$folder" "$WORK/zipping"
    cp -r "$3" "$WORK/zipping/$top"
    (cd "$WORK/zipping" && zip -qrm "$folder/$top.zip" "$top")
}

# install_real_cudart MAJOR RELEASE: NVIDIA's own DLL, from a zip on a loopback server.
install_real_cudart() {
    publish_zip cuda_cudart "$2" "$TEST_CACHE/windows-cudart-$1/files/nvidia/cuda_runtime"
    [[ ${SERVER-} ]] || start_server
    cudaenv install --manifest "$(write_manifest "$2")" --source "$SERVER" --components cudart --no-cudnn
}
