contains -- $_cudaenv_shims $PATH; or set -gx PATH $_cudaenv_shims $PATH
set -q _cudaenv_memory; or set -g _cudaenv_memory ,

function _cudaenv_hook --on-event fish_prompt --on-variable PWD
    if test -x "$_cudaenv_shim"
        $_cudaenv_shim hook fish $_cudaenv_memory | source
    end
end

function cudaenv
    set -l result
    if test "$argv[1]" = shell; and set -q argv[2]; and not contains -- $argv[2] -h --help
        $_cudaenv_program shell-code fish "previous=$_cudaenv_previous" $argv[2..-1] | source
        set result $pipestatus[1]
    else
        $_cudaenv_program $argv
        set result $status
    end
    _cudaenv_hook
    return $result
end

_cudaenv_hook
