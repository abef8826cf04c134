load ../support/helpers

@test "every command has help, both ways" {
    for command in $(cudaenv commands); do
        run -0 cudaenv "$command" --help
        assert_has "$output" "Usage: cudaenv $command"
        assert_equal "$(cudaenv help "$command")" "$output"
    done
    [ ! -e "$CUDAENV_ROOT" ]
}

# bats test_tags=windows
@test "docs/commands.md is the current help" {
    diff <(cudaenv help --markdown) "$SUPPORT/../../docs/commands.md"
}

# bats test_tags=windows
@test "a mistyped command or option gets a suggestion" {
    fails_with 1 "Did you mean \`cudaenv install'?" cudaenv isntall
    fails_with 1 "Did you mean \`--dry-run'?" cudaenv install --dryrun 12.4
    fails_with 1 "has no option \`--dry'" cudaenv install --dry 12.4
    fails_with 1 "--profile needs a value" cudaenv install --profile
    fails_with 1 "--json takes no value" cudaenv versions --json=yes
    fails_with 1 "unexpected argument \`b'" cudaenv local a b
}

@test "a root that the loader cannot take is refused" {
    for character in : ';' '$'; do
        CUDAENV_ROOT=$WORK/a${character}b fails_with 1 "cannot take the \`$character'" cudaenv root
    done
}

@test "the root defaults to the home folder, and is always absolute" {
    assert_equal "$(CUDAENV_ROOT='' cudaenv root)" "$HOME/.cudaenv"
    assert_equal "$(CUDAENV_ROOT=../r/ cudaenv root)" "$WORK/r"
}

@test "output that cannot be written is a failure" {
    fails_with 1 "cannot write the output" bash -c 'cudaenv root >/dev/full'
}

# bats test_tags=windows
@test "completions list options, their values, and installed or installable versions" {
    fake_versions 10.0.130
    assert_has "$(cudaenv completions local)" $'--unset\n'
    assert_has "$(cudaenv completions local)" 10.0.130
    assert_has "$(cudaenv completions install)" 12.4.1
    assert_equal "$(cudaenv completions install --profile | xargs)" "runtime devel full"
    assert_equal "$(cudaenv completions exec --with | xargs)" "system 10.0.130"
}
