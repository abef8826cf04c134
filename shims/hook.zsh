_cudaenv_event() {
    emulate -L zsh
    _cudaenv_hook || true
}
autoload -Uz add-zsh-hook
add-zsh-hook precmd _cudaenv_event
add-zsh-hook chpwd _cudaenv_event
_cudaenv_event
