load ../support/helpers

# A dry run touches no network, so it may name NVIDIA as its source.
plan() {
    run -0 --separate-stderr cudaenv install --source nvidia --dry-run --json "$@"
}

components() {
    json '[.downloads[].component] | sort | join(" ")'
}

@test "each release gets its default cuDNN" {
    for pair in 7.0=7.0.28+cudnn4.0 7.5=7.5.18+cudnn5.1 8=8.0.61+cudnn6.0 9.1=9.1.85+cudnn7.1.3 \
        10.0=10.0.130+cudnn7.6.5 10=10.2.89+cudnn7.6.5 11.0=11.0.3+cudnn8.9.7 12.3=12.3.2+cudnn8.9.7 \
        12.4=12.4.1+cudnn9.10.2 12=12.9.1+cudnn9.10.2 13.0=13.0.2+cudnn9.28.1; do
        plan "${pair%=*}"
        assert_equal "$(json .version)" "${pair#*=}"
    done
    [ ! -e "$CUDAENV_ROOT" ]
}

@test "an add-on is the build for the toolkit's CUDA" {
    plan 11.8+cudnn9
    assert_has "$(json '.downloads[-1].url')" 9.10.2.21_cuda11-archive
    plan 10.2+cudnn8
    assert_has "$(json '.downloads[-1].url')" 8.7.0.84_cuda10-archive
    plan 11.2+cudnn8.1
    assert_has "$(json '.downloads[-1].url')" cudnn-11.2-linux-x64-v8.1.1.33.tgz
    plan 12.8+tensorrt10.9+cutensor+cudnn9.7
    assert_equal "$(json .version)" 12.8.1+cudnn9.7.1+cutensor2.3.1+tensorrt10.9.0
    fails_with 2 "no cuDNN 8.5 for CUDA 10.1.243" cudaenv install --dry-run 10.1+cudnn8.5
}

# bats test_tags=windows
@test "a default cuDNN that cannot be had is left out with a notice, and a named one fails" {
    plan 8.0 --platform windows-x86_64
    assert_equal "$(json .version)" 8.0.61
    assert_has "${stderr-}" "installing without it"
    assert_has "${stderr-}" "only an MD5 digest"
    fails_with 2 "no cuDNN 7 for CUDA 12.4.1" cudaenv install --dry-run 12.4+cudnn7
}

# bats test_tags=windows
@test "profiles widen, and none has driver parts" {
    plan 12.4 --profile runtime
    assert_has "$(components)" "cuda_cupti cuda_nvcc"
    assert_lacks "$(components)" cuda_cccl
    plan 12.4
    assert_has "$(components)" cuda_cccl
    assert_lacks "$(components)" nsight
    plan 12.4 --profile full
    assert_has "$(components)" nsight_compute
    for part in nvidia_driver nvidia_fs fabricmanager imex nscq compat; do
        assert_lacks "$(components)" "$part"
    done
}

@test "--components gives exactly those and what they need, in every release's terms" {
    plan 12.4 --components cudart
    assert_equal "$(json .version) $(components)" "12.4.1 cuda_cudart"
    plan 12.4 --components nvcc,cusparse
    assert_equal "$(components)" "cuda_cccl cuda_cudart cuda_nvcc libcusparse libnvjitlink"
    plan 13.5 --components cuda_nvcc
    assert_equal "$(components)" "cccl cuda_crt cuda_cudart cuda_culibos cuda_nvcc libnvptxcompiler libnvvm"
    plan 12.4 --components cudnn
    assert_equal "$(json .version)" 12.4.1+cudnn9.10.2
    fails_with 1 "Choose from:" cudaenv install --dry-run 12.4 --components blas
    fails_with 1 "driver software" cudaenv install --dry-run 12.4 --components nvidia_driver
}

# bats test_tags=windows
@test "an unknown version exits with 2 and lists the nearest" {
    fails_with 2 "The nearest are: 12.6.2, 12.6.3, 12.8.0, 12.8.1" cudaenv install 12.7
    fails_with 2 "not a CUDA release" cudaenv install latest
    fails_with 2 "no add-on \`cudn'" cudaenv install 12.4+cudn9
    fails_with 1 "not a valid version name" cudaenv install ../12.4
}

# bats test_tags=windows
@test "--list prints one release a line, for any platform or add-on" {
    run -0 cudaenv install --list
    assert_equal "${lines[0]} ${lines[-1]}" "7.0.28 13.5.0"
    assert_equal "$(cudaenv install -l --platform linux-sbsa | head -1)" 11.0.1
    assert_equal "$(cudaenv install -l 10.1 | xargs)" "10.1.105 10.1.168 10.1.243"
    assert_has "$(cudaenv install -l cudnn)" $'\n7.6.5\n'
}

@test "a mirror's URLs are NVIDIA's paths below its base, without the password" {
    plan 10.0 --source https://user:s3cret@127.0.0.1:1/base/
    assert_equal "$(json '.downloads[0].url')" \
        https://127.0.0.1:1/base/compute/cuda/10.0/Prod/local_installers/cuda_10.0.130_410.48_linux
    assert_lacks "$output" s3cret
}

@test "a manifest that is broken or leads elsewhere is refused" {
    fake_release
    for edit in '.libcublas["linux-x86_64"].relative_path = "../../../../etc/passwd"' \
        '.libcublas["linux-x86_64"].relative_path = "/etc/passwd"' \
        '.libcublas["linux-x86_64"].sha256 = "../x"' '.release_label = "../x"' \
        '.["../x"] = .libcublas' '[]'; do
        jq "$edit" "$MANIFEST" >bad.json
        fails_with 1 "bad.json: " cudaenv install --manifest bad.json
    done
    printf '[%.0s' {1..100000} >bad.json
    fails_with 1 "not valid JSON" cudaenv install --manifest bad.json
    fails_with 1 "describes CUDA 12.4.1, not 11.8" cudaenv install 11.8 --manifest "$MANIFEST"
    [ ! -e "$CUDAENV_ROOT" ]
}

# bats test_tags=sweep
@test "the catalogue gives every recorded URL and digest" {
    [[ -d ${NVIDIA_DATA-} ]] || skip "NVIDIA_DATA is not a folder of NVIDIA's manifests and tables"
    python3 "$SUPPORT/check_catalog.py" "$NVIDIA_DATA"
}
