# Completion for fish. The words come from cudaenv's own command table.
function _cudaenv_complete
    set -l words (commandline -opc)
    set -l program $_cudaenv_program cudaenv
    if set -q words[2]
        command $program[1] completions $words[2..-1] 2>/dev/null
        or return
        string match -qr -- '^[./~]' (commandline -ct); and __fish_complete_path (commandline -ct)
    else
        command $program[1] commands
    end
end
complete -c cudaenv -e
complete -c cudaenv -f -a '(_cudaenv_complete)'
