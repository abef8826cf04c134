# shellcheck shell=bash disable=SC2154
# What bash and zsh share. `cudaenv init` sets the _cudaenv_* paths above this.

case ":${PATH-}:" in
*":$_cudaenv_shims:"*) ;;
*) export PATH="$_cudaenv_shims${PATH:+:$PATH}" ;;
esac

_cudaenv_hook() {
    local earlier_status=$?
    if [ -x "$_cudaenv_shim" ]; then
        eval "$("$_cudaenv_shim" hook "$CUDAENV_SHELL" "${_cudaenv_memory-,}")"
    fi
    return "$earlier_status"
}

cudaenv() {
    local code result=0
    case "${1-} ${2-}" in
    "shell " | "shell -h" | "shell --help") "$_cudaenv_program" "$@" || result=$? ;;
    "shell "*)
        shift
        code=$("$_cudaenv_program" shell-code "$CUDAENV_SHELL" "previous=${_cudaenv_previous-}" "$@") ||
            return
        eval "$code"
        ;;
    *) "$_cudaenv_program" "$@" || result=$? ;;
    esac
    _cudaenv_hook || true
    return "$result"
}
