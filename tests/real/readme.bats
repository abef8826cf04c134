load ../support/real

@test "the README's transcript is what a user sees" {
    own_root
    cudaenv install 10.1 --no-cudnn
    export LD_LIBRARY_PATH=$REAL_DRIVER PATH=$TEST_CACHE/cupy/bin:$PATH
    write_file train.py $'import cupy\nprint("NVRTC", cupy.cuda.nvrtc.getVersion())'
    replay_transcript "$(example README From)"
}

@test "the README's everyday commands work" {
    export SHELL=/bin/bash PATH=$WORK/bin:$PATH
    write_program "$WORK/bin/python" 'exec python3 "$@"'
    write_file train.py 'import ctypes; ctypes.CDLL("libcublas.so.10.0"); ctypes.CDLL("libcudnn.so.7")'
    while read -r command; do
        run bash -c "$command" </dev/null
        [[ $status == 0 || ($command == *verify* && $status == 3) ]] || die "$command: $output"
    done < <(example README Everyday)
    assert_has "$(<"$HOME/.bashrc")" "init - bash"
}
