# Real makeself around real libraries, in each of NVIDIA's three layouts.
load ../support/real

# copy_libraries SPEC FOLDER: that release's real cudart and cuBLAS, by way of conda-forge.
copy_libraries() {
    cudaenv install "$1" --no-cudnn
    mkdir -p "$2"
    cp -a "$(cudaenv prefix "$1")"/lib64/libcu{dart,blas}*.so* "$2"
}

# There is no real compiler from before 12.0 to be had.
stand_in_compiler() {
    write_program "$1/bin/nvcc" 'echo stand-in'
    write_program "$1/bin/ptxas" true
    write_file "$2/cuda_runtime.h"
}

install_runfile() {
    make_runfile payload installer "CUDA Installer" --nocomp
    with_digest installer
    cudaenv use "$1" --no-cudnn "${FILE_OPTIONS[@]}" --source "$MIRROR"
    [ ! -e "$WORK/ran" ]
}

@test "7.0 to 10.0: a nested runfile, which also completes a prefix from conda" {
    own_root
    copy_libraries 10.0 inner/lib64
    stand_in_compiler inner inner/include
    make_runfile inner payload/run_files/cuda-linux.10.0.130-24817639.run "CUDA Toolkit" --complevel 1
    install_runfile 10.0
    assert_equal "$(loaded_from libcudart.so.10.0 libcublas.so.10.0)" "$VERSIONS/10.0.130/lib64"
    assert_equal "$(cudaenv exec nvcc)" stand-in
}

@test "10.1 and 10.2: one toolkit folder, with cuBLAS beside it" {
    toolkit=payload/builds/cuda-toolkit
    copy_libraries 10.1 "$toolkit/targets/x86_64-linux/lib"
    stand_in_compiler "$toolkit" "$toolkit/targets/x86_64-linux/include"
    ln -s targets/x86_64-linux/lib "$toolkit/lib64"
    mkdir -p payload/builds/cublas/lib64
    mv "$toolkit"/lib64/libcublas* payload/builds/cublas/lib64
    own_root
    install_runfile 10.1
    assert_equal "$(loaded_from libcudart.so.10.1 libcublas.so.10)" "$VERSIONS/10.1.243/lib64"
}

@test "from 11.0: a folder for each component, whose real nvcc then compiles" {
    own_root
    mkdir -p payload/builds && cp -a "$REPACKED"/parts/* payload/builds
    for component in payload/builds/*; do
        mkdir -p "$component"/{targets/x86_64-linux,lib,include}
        mv "$component"/{lib,include} "$component/targets/x86_64-linux"
        ln -s targets/x86_64-linux/lib "$component/lib64"
        ln -s targets/x86_64-linux/include "$component/include"
    done
    write_file payload/builds/EULA.txt
    write_file payload/builds/NVIDIA-Linux-x86_64-550.54.15.run
    write_program payload/builds/cuda_samples/bin/cuda-install-samples.sh true
    install_runfile 12.4
    assert_equal "$(loaded_from libcudart.so.12 libcublas.so.12)" "$VERSIONS/12.4.1/lib64"
    assert_equal "$(find "$CUDAENV_ROOT" -name '*NVIDIA-Linux*' -o -name '*samples*')" ""
    write_kernel
    cudaenv exec nvcc kernel.cu -o kernel
    ./kernel
}
