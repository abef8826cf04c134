# The parts of a toolkit. Only those listed here are part of a profile.
#
#   profile  the narrowest profile that has it; without one it comes only by name
#   needs    what comes with it, where the release has that and the profile includes it
#   inside   the component that holds its files in releases that have no archive for it
#   files    its files in an installer that holds a whole toolkit; the first match decides
#   promises files that must be there afterwards, by profile; if the component has an archive of
#            its own and is no add-on, their absence is only a warning
#   conda    its conda-forge packages, the essential one first; {subdir} is conda's platform,
#            and {static} marks a package that only the `full` profile takes
#   always   it comes with every part of a whole toolkit
#   aliases  other names that --components accepts

# Driver and system software, which is never installed.
driver_parts: [nvidia_driver, nvidia_fs, fabricmanager, imex, libnvidia_nscq, libnvsdm, nvlsm,
               "mft*", collectx_bringup, driver_assistant]

components:
  # Add-ons
  cudnn:
    needs: [cuda_cudart, libcublas, cuda_nvrtc]
    promises: {runtime: ["lib64/libcudnn.so.*"]}
    conda: [cudnn, libcudnn, libcudnn-dev]
  libcutensor:
    needs: [cuda_cudart, libcublas]
    promises: {runtime: ["lib64/libcutensor.so.*"]}
    conda: [cutensor]
  nccl:
    needs: [cuda_cudart]
    promises: {runtime: ["lib64/libnccl.so.*"]}
    conda: [nccl]
  tensorrt:
    needs: [cuda_cudart]
    promises: {runtime: ["lib64/libnvinfer.so.*"]}

  # Libraries
  libcublas:
    profile: runtime
    needs: [cuda_cudart]
    files: ["lib64/*libcublas*", "lib64/*libnvblas*", "include/cublas*", "include/nvblas*", "lib64/pkgconfig/cublas*"]
    promises: {runtime: ["lib64/libcublas.so.*"]}
    conda: [libcublas, libcublas-dev, "libcublas-static{static}"]
  libcufft:
    profile: runtime
    needs: [cuda_cudart]
    files: ["lib64/*libcufft*", "include/cufft*", "include/cudalibxt*", "lib64/pkgconfig/cufft*"]
    conda: [libcufft, libcufft-dev, "libcufft-static{static}"]
  libcufile:
    profile: runtime
    needs: [cuda_cudart]
    files: ["lib64/*libcufile*", "include/cufile*", "lib64/pkgconfig/cufile*"]
    conda: [libcufile, libcufile-dev, "libcufile-static{static}"]
  libcurand:
    profile: runtime
    needs: [cuda_cudart]
    files: ["lib64/*libcurand*", "include/curand*", "lib64/pkgconfig/curand*"]
    conda: [libcurand, libcurand-dev, "libcurand-static{static}"]
  libcusolver:
    profile: runtime
    needs: [cuda_cudart, libcublas, libcusparse]
    files: ["lib64/*libcusolver*", "lib64/*liblapack*", "lib64/*libmetis*", "include/cusolver*", "lib64/pkgconfig/cusolver*"]
    conda: [libcusolver, libcusolver-dev, "libcusolver-static{static}"]
  libcusparse:
    profile: runtime
    needs: [cuda_cudart, libnvjitlink]
    files: ["lib64/*libcusparse*", "include/cusparse*", "lib64/pkgconfig/cusparse*"]
    conda: [libcusparse, libcusparse-dev, "libcusparse-static{static}"]
  libnpp:
    profile: runtime
    needs: [cuda_cudart]
    files: ["lib64/*libnpp*", "include/npp*", "lib64/pkgconfig/npp*"]
    conda: [libnpp, libnpp-dev, "libnpp-static{static}"]
  libnvfatbin:
    profile: runtime
    files: ["lib64/*libnvfatbin*", "include/nvFatbin*", "lib64/pkgconfig/nvfatbin*"]
    conda: [libnvfatbin, libnvfatbin-dev, "libnvfatbin-static{static}"]
  libnvjitlink:
    profile: runtime
    files: ["lib64/*libnvJitLink*", "include/nvJitLink*", "lib64/pkgconfig/nvJitLink*"]
    conda: [libnvjitlink, libnvjitlink-dev, "libnvjitlink-static{static}"]
  libnvjpeg:
    profile: runtime
    needs: [cuda_cudart]
    files: ["lib64/*libnvjpeg*", "include/nvjpeg*", "lib64/pkgconfig/nvjpeg*"]
    conda: [libnvjpeg, libnvjpeg-dev, "libnvjpeg-static{static}"]
  cuda_nvrtc:
    profile: runtime
    files: ["lib64/*libnvrtc*", "include/nvrtc*", "lib64/pkgconfig/nvrtc*"]
    conda: [cuda-nvrtc, cuda-nvrtc-dev, "cuda-nvrtc-static{static}"]
  libnvgraph:
    profile: runtime
    needs: [cuda_cudart, libcublas, libcurand, libcusolver, libcusparse]
    files: ["lib64/*libnvgraph*", "include/nvgraph*", "lib64/pkgconfig/nvgraph*"]
  cuda_cupti:
    profile: runtime
    files: ["lib64/libcupti*", "lib64/libnvperf*", "include/cupti*", "include/nvperf*",
            "include/generated_*", "include/Openacc/*", "include/Openmp/*"]
    conda: [cuda-cupti, cuda-cupti-dev, "cuda-cupti-static{static}"]
  cuda_nvtx:
    profile: runtime
    files: ["lib64/libnvToolsExt*", "include/nvToolsExt*", "include/nvtx3/*",
            "lib64/pkgconfig/nvToolsExt*"]
    conda: [cuda-nvtx, cuda-nvtx-dev]

  # The compiler. The runtime profile takes only ptxas and libdevice from it.
  cuda_nvcc:
    profile: runtime
    needs: [cuda_cudart, cuda_cccl, cccl, cuda_crt, libnvvm, libnvptxcompiler, cuda_culibos]
    files: ["bin/nvcc*", "bin/__nvcc*", bin/ptxas, bin/nvlink, bin/fatbinary, bin/bin2c,
            "bin/cudafe*", bin/filehash, "bin/crt/*", "open64/*"]
    promises: {runtime: [bin/ptxas], devel: [bin/nvcc]}
    conda: [cuda-nvcc-tools, cuda-nvcc-impl, "cuda-nvcc-dev_{subdir}", cuda-nvvm-tools,
            cuda-nvvm-impl, cuda-crt-tools, "cuda-crt-dev_{subdir}",
            "libnvptxcompiler-dev_{subdir}"]
    aliases: [ptxas]
  libnvvm:
    profile: runtime
    inside: cuda_nvcc
    files: ["nvvm/*"]
    aliases: [libdevice]
  cuda_crt:
    profile: devel
    inside: cuda_nvcc
  libnvptxcompiler:
    profile: devel
    inside: cuda_nvcc
  cuda_culibos:
    profile: devel
    inside: cuda_cudart
    conda: ["cuda-culibos-static_{subdir}"]
  cuda_cccl:
    profile: devel
    inside: cccl
    files: ["include/thrust/*", "include/cub/*", "include/cuda/*", "include/nv/*",
            "include/cccl/*", "lib64/cmake/*"]
    conda: ["cuda-cccl_{subdir}"]
    aliases: [thrust]
  cccl:
    profile: devel
    inside: cuda_cccl

  # Headers and command-line tools
  cuda_profiler_api:
    profile: devel
    inside: cuda_cudart
    conda: [cuda-profiler-api]
  cuda_nvml_dev:
    profile: devel
    aliases: [nvml]
    files: [include/nvml.h, "lib64/stubs/libnvidia-ml*", "nvml/*"]
    conda: [cuda-nvml-dev]
  cuda_cuobjdump:
    profile: devel
    files: [bin/cuobjdump]
    conda: [cuda-cuobjdump]
  cuda_cuxxfilt:
    profile: devel
    files: [bin/cu++filt, lib64/libcufilt.a, include/nv_decode.h]
    conda: [cuda-cuxxfilt]
  cuda_nvdisasm:
    profile: devel
    files: [bin/nvdisasm]
    conda: [cuda-nvdisasm]
  cuda_nvprune:
    profile: devel
    files: [bin/nvprune]
    conda: [cuda-nvprune]
  cuda_nvprof:
    profile: devel
    needs: [cuda_cupti]
    files: [bin/nvprof, "lib64/lib*inj64*"]
    conda: [cuda-nvprof]
  cuda_memcheck:
    profile: devel
    files: [bin/cuda-memcheck]
  cuda_sanitizer_api:
    profile: devel
    aliases: [sanitizer]
    files: [bin/compute-sanitizer, "compute-sanitizer/*", "Sanitizer/*"]
    conda: [cuda-sanitizer-api]
  cuda_ctadvisor:
    profile: devel
    conda: [cuda-ctadvisor]
  cuda_tileiras:
    profile: devel
    conda: [cuda-tileiras]
  # conda-forge's build needs libraries from its own environment, so it is not taken from there.
  cuda_gdb:
    profile: devel
    files: ["bin/cuda-gdb*", "extras/Debugger/*", "share/gdb/*"]

  # Profilers
  nsight_compute:
    profile: full
    files: ["nsight?compute*", "NsightCompute*"]
  nsight_systems:
    profile: full
    files: ["nsight?systems*", "NsightSystems*"]
  cuda_nsight:
    profile: full
    files: ["bin/nsight*", "libnsight/*", "nsightee_plugins/*"]
  cuda_nvvp:
    profile: full
    files: [bin/nvvp, bin/computeprof, "libnvvp/*", "jre/*"]

  # These come last because their patterns take what is left.
  cuda_cudart:
    profile: runtime
    files: ["lib64/libcudart*", lib64/libcudadevrt.a, lib64/libculibos.a,
            "lib64/stubs/libcuda.so*", "lib64/pkgconfig/cuda*", "include/*"]
    promises: {runtime: ["lib64/libcudart.so.*"], devel: [include/cuda_runtime.h]}
    conda: ["cuda-cudart_{subdir}", "cuda-cudart-dev_{subdir}", "cuda-cudart-static_{subdir}",
            "cuda-driver-dev_{subdir}", cuda-cudart-dev]
  licence:
    always: true
    files: ["licenses/*"]
  other:
    profile: runtime
    files: ["*"]
