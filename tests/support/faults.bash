# shellcheck shell=bash
# For tests that break cudaenv in the middle of its work. inject.c makes the faults.

load ../support/helpers

setup_file() {
    cc -shared -fPIC -o "$BATS_FILE_TMPDIR/inject.so" "$SUPPORT/inject.c" -ldl
}

setup() {
    isolate "$BATS_TEST_TMPDIR"
    export FAULT_LOG=$WORK/struck
}

injected() {
    LD_PRELOAD=$BATS_FILE_TMPDIR/inject.so "$@"
}

# The least release that has a library, a link, a program and text. Sets INSTALL and PREFIX.
tiny_release() {
    write_file "$WORK/part/lib/libcudart.so.12.4"
    ln -s libcudart.so.12.4 "$WORK/part/lib/libcudart.so.12"
    write_file "$WORK/part/include/cuda_runtime.h"
    write_program "$WORK/part/bin/nvcc" 'echo nvcc 12.4'
    publish cuda_cudart 12.4.127 "$WORK/part"
    MANIFEST=$(write_manifest 12.4.1)
    start_server
    export CUDAENV_SOURCE=$SERVER PREFIX=$VERSIONS/12.4.1
    # shellcheck disable=SC2034
    INSTALL=(cudaenv install -q --manifest "$MANIFEST" --no-cudnn)
}

# What the user can see of the root: the versions, and the releases that `update` added.
visible_state() {
    find "$VERSIONS"/* "$CUDAENV_ROOT"/catalog/*.yaml \( -type d -printf '%p\n' \) -o -printf '%p %s %l\n' \
        2>/dev/null | sort || true
}

# at_each_step FAULT COMMAND...: runs it from the present state, with the fault at each step in turn.
at_each_step() {
    local step old new shims status
    mkdir -p "$CUDAENV_ROOT"
    cp -a "$CUDAENV_ROOT" "$WORK/before"
    old=$(visible_state)
    injected "${@:2}"
    new=$(visible_state) shims=$(cudaenv shims)

    for ((step = 1; ; step++)); do
        rm -rf "$CUDAENV_ROOT" "$FAULT_LOG"
        cp -a "$WORK/before" "$CUDAENV_ROOT"
        status=0
        { FAULT=$1 FAULT_AT=$step injected "${@:2}"; } >"$WORK/said" 2>&1 || status=$?
        [[ -e $FAULT_LOG ]] || break
        if [[ $1 != kill && $status != 0 ]]; then
            grep -q 'Free some disk space or quota' "$WORK/said" || die "step $step said: $(<"$WORK/said")"
        fi

        injected cudaenv check >/dev/null || die "check fails after step $step"
        case $(visible_state) in
        "$new") ;;
        "$old") ((status != 0)) || die "step $step failed unnoticed" ;;
        *) die "step $step left neither the old state nor the new:" "$(visible_state)" ;;
        esac
        injected "${@:2}" >/dev/null 2>"$WORK/said" || die "no recovery from step $step: $(<"$WORK/said")"
        assert_equal "$step $(visible_state)" "$step $new"
        assert_equal "$step $(cudaenv shims)$(compgen -G "$VERSIONS/.[!.]*")" "$step $shims"
    done
    ((step > 3)) || die "the fault struck only $((step - 1)) times"
    rm -r "$WORK/before"
}
