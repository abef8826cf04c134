# shellcheck shell=bash
# bash has no event for a change of folder, so its three commands for that are wrapped.
# A wrapper that is already there is kept under another name, and still runs.
_cudaenv_wrap() {
    local definition inner="builtin $1"
    if definition=$(declare -f "$1"); then
        [[ $definition != *_cudaenv_hook* ]] || return 0
        if declare -F "_cudaenv_inner_$1" >/dev/null; then
            return 0 # Another tool has wrapped ours since.
        fi
        eval "_cudaenv_inner_$definition"
    else
        eval "_cudaenv_inner_$1() { $inner \"\$@\"; }"
    fi
    eval "function $1 { _cudaenv_inner_$1 \"\$@\" && _cudaenv_hook; }"
}
_cudaenv_wrap cd
_cudaenv_wrap pushd
_cudaenv_wrap popd
unset -f _cudaenv_wrap

if [[ ${PROMPT_COMMAND[*]-} != *_cudaenv_hook* ]]; then
    # In an array this changes the first element, and leaves the others.
    PROMPT_COMMAND="_cudaenv_hook${PROMPT_COMMAND:+$'\n'$PROMPT_COMMAND}"
fi
_cudaenv_hook || true
