# shellcheck shell=bash
# For tests with NVIDIA's own binaries. The files of tests/real share one root.

load ../support/helpers

REPACKED=$TEST_CACHE/repacked-12.4
export REAL_DRIVER=$TEST_CACHE/driver/cuda-compat

setup() {
    isolate "$BATS_TEST_TMPDIR"
    export CUDAENV_ROOT="$BATS_SUITE_TMPDIR/cuda root" CUDAENV_SOURCE=conda
    export CONDA_PKGS_DIRS=$TEST_CACHE/pkgs
    export VERSIONS=$CUDAENV_ROOT/versions
}

# Gives the test a root of its own, for when it damages or counts things.
own_root() {
    export CUDAENV_ROOT="$WORK/cuda root"
    export VERSIONS=$CUDAENV_ROOT/versions
}

# Loads libraries by soname in the selected environment, and prints the folders they came from.
# A toolkit in the system's loader cache could otherwise hide a missing library.
loaded_from() {
    cudaenv exec "${PYTHON:-python3}" -c 'import ctypes, os, sys
for name in sys.argv[1:]:
    ctypes.CDLL(name)
paths = {line.split(None, 5)[-1].strip() for line in open("/proc/self/maps")}
print("\n".join(sorted({os.path.dirname(path) for path in paths for name in sys.argv[1:]
                        if os.path.basename(path).startswith(name)})))' "$@"
}

# Installs real 12.4 files from a loopback server, out of archives in NVIDIA's layout.
install_repacked() {
    MIRROR=$REPACKED/mirror start_server
    cudaenv install --source "$SERVER" --manifest "$REPACKED/mirror/$REDIST/redistrib_12.4.1.json" "$@"
}

write_kernel() {
    write_file kernel.cu '#include <thrust/version.h>
__global__ void add(int *value) { *value += THRUST_MAJOR_VERSION; }
int main() { int version = 0; cudaRuntimeGetVersion(&version); add<<<1, 1>>>(0); return version != CUDART_VERSION; }'
}
