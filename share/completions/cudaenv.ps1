# Completion for PowerShell. The words come from cudaenv's own command table.
Register-ArgumentCompleter -Native -CommandName cudaenv -ScriptBlock {
    param($typed, $line, $cursor)
    $words = @($line.CommandElements | Select-Object -Skip 1 |
        Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
    $request = @(if ($words) { 'completions'; $words } else { 'commands' })
    cudaenv @request 2>$null | Where-Object { $_.StartsWith($typed) }
}
