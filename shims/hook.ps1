if (($env:PATH -split [IO.Path]::PathSeparator) -cnotcontains $global:_cudaenv_shims) {
    $env:PATH = $global:_cudaenv_shims + [IO.Path]::PathSeparator + $env:PATH
}

function global:_cudaenv_hook {
    if (-not (Test-Path -LiteralPath $global:_cudaenv_shim)) { return }
    $earlier = Get-Variable LASTEXITCODE -Scope Global -ValueOnly -ErrorAction Ignore
    $code = & $global:_cudaenv_shim hook pwsh $global:_cudaenv_memory
    if ($code) { Invoke-Expression ($code -join "`n") }
    $global:LASTEXITCODE = $earlier
}

function global:cudaenv {
    if ($args.Count -gt 1 -and $args[0] -eq 'shell' -and $args[1] -notin '-h', '--help') {
        $rest = @($args | Select-Object -Skip 1)
        $code = & $global:_cudaenv_program shell-code pwsh "previous=$global:_cudaenv_previous" @rest
        if ($code) { Invoke-Expression ($code -join "`n") }
    } elseif ($MyInvocation.ExpectingInput) {
        $input | & $global:_cudaenv_program @args
    } else {
        & $global:_cudaenv_program @args
    }
    _cudaenv_hook
}

if (-not (Test-Path Variable:global:_cudaenv_memory)) {
    $global:_cudaenv_memory = ','
    $global:_cudaenv_previous = ''
    $global:_cudaenv_inner_prompt = $function:prompt
    # The user's prompt goes first, so that it still sees $? of the last command.
    function global:prompt {
        & $global:_cudaenv_inner_prompt
        _cudaenv_hook
    }
    # Windows PowerShell 5.1 has no such event, so there the hook waits for the next prompt.
    if ($PSVersionTable.PSVersion.Major -ge 6) {
        $global:_cudaenv_inner_action = $ExecutionContext.InvokeCommand.LocationChangedAction
        $ExecutionContext.InvokeCommand.LocationChangedAction = {
            param($source, $change)
            if ($global:_cudaenv_inner_action) { $global:_cudaenv_inner_action.Invoke($source, $change) }
            _cudaenv_hook
        }
    }
}
_cudaenv_hook
