load ../support/faults

# Two releases that share their archives, and one that is installed and in use meanwhile.
crowd() {
    local label install installs=() bystanders=()
    fake_release
    write_manifest 12.5.0
    fake_versions 9.0
    injected cudaenv rehash
    start_server slow
    for label in 12.4.1 12.5.0; do
        for _ in 1 2 3 4; do
            injected cudaenv install --manifest "$MIRROR/$REDIST/redistrib_$label.json" --no-cudnn \
                --source "$SERVER" 2>>log &
            installs+=($!)
        done
    done
    # A gc between the two releases could not know that the archives are about to be needed.
    wait_until grep -qs cublas "$WORK/requests"
    until [[ -e ended ]]; do injected cudaenv gc 2>>log || exit; done >/dev/null &
    bystanders+=($!)
    until [[ -e ended ]]; do CUDAENV_VERSION=9.0 "$CUDAENV_ROOT/shims/nvcc" || exit; sleep 0.01; done >/dev/null &
    bystanders+=($!)

    for install in "${installs[@]}"; do
        wait "$install" || touch failed
    done
    touch ended
    wait "${bystanders[0]}"
    wait "${bystanders[1]}"
    [[ ! -e failed ]] || die "$(<log)"
    assert_equal "$(cut -d' ' -f1 "$WORK/requests" | sort | uniq -d)" ""
    assert_has "$(<log)" "waiting for another cudaenv"
    assert_equal "$(cudaenv check | grep ': ok' | xargs)" "12.4.1: ok 12.5.0: ok"
}

# Leaves an install stalled in its download, and sets STALLED.
stall_an_install() {
    fake_release
    start_server stall 1
    export CUDAENV_SOURCE=$SERVER
    LD_PRELOAD=$BATS_FILE_TMPDIR/inject.so env --default-signal=INT "${INSTALL[@]}" 2>/dev/null 3>&- &
    STALLED=$!
    wait_until eval "find '$CUDAENV_ROOT' -name '*.part' -size +100k 2>/dev/null | grep -q ."
}

waits_until_the_holder_dies() {
    stall_an_install
    injected timeout 30 "${INSTALL[@]}" 2>log 3>&- &
    wait_until grep -qs "waiting for another cudaenv that is busy with 12.4.1" log
    kill -9 "$STALLED"
    wait $!
    cudaenv check
}

@test "eight installs beside gc and running shims download nothing twice" {
    crowd
}

@test "the same holds without flock" {
    FAULT_LACKS=flock crowd
    assert_equal "$(find "$CUDAENV_ROOT/locks" -path '*claims/*')" ""
}

@test "a dead process's lock blocks no one" {
    waits_until_the_holder_dies
}

@test "a dead process's lock blocks no one without flock either" {
    FAULT_LACKS=flock waits_until_the_holder_dies
}

@test "without flock, another machine's claim counts until it goes stale" {
    export FAULT_LACKS=flock
    claim=$CUDAENV_ROOT/locks/root,claims/shared,elsewhere,1,1,0
    write_file "$claim"
    injected timeout 30 cudaenv gc 2>log 3>&- &
    wait_until grep -qs waiting log
    touch -d '3 minutes ago' "$claim"
    wait $!
}

@test "Ctrl-C stops an install at once, and the download resumes" {
    stall_an_install
    kill -INT "$STALLED"
    code=0
    wait "$STALLED" || code=$?
    assert_equal "$code" 130
    assert_no_versions
    "${INSTALL[@]}"
    assert_equal "$(requests_for 'cublas.* bytes=[1-9]')" 1
    cudaenv check
}

@test "a read-only root runs its versions, and says why it cannot change" {
    fake_release
    "${INSTALL[@]}"
    before=$(snapshot "$CUDAENV_ROOT")
    chmod -R a-w "$CUDAENV_ROOT"
    assert_equal "$(cudaenv exec --with 12.4 nvcc)" "nvcc 12.4"
    cudaenv check
    "${INSTALL[@]}"
    fails_with 1 "a folder that you can write to" "${INSTALL[@]}" -f
    fails_with 1 "a folder that you can write to" cudaenv uninstall -f 12.4
    fails_with 1 "a folder that you can write to" cudaenv gc
    fails_with 1 "a folder that you can write to" cudaenv update --source "$MIRROR"
    fails_with 1 "permissions" cudaenv global 12.4
    chmod -R u+w "$CUDAENV_ROOT"
    assert_equal "$(snapshot "$CUDAENV_ROOT" | grep -v ' [df] [0-7]* $')" "$(grep -v ' [df] [0-7]* $' <<<"$before")"
    "${INSTALL[@]}" -f
}

@test "a version that Windows could not move yet is hidden, and goes with the next change" {
    fake_versions 9.0 10.0
    mkdir "$VERSIONS/.uninstalled-9.0"
    assert_equal "$(cudaenv versions --bare)" 10.0
    cudaenv gc
    assert_equal "$(ls -A "$VERSIONS")" 10.0
}
