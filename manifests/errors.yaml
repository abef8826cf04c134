# How programs word each cause of causes.yaml.
#
# Patterns are POSIX extended regular expressions that start with plain text. They are matched in
# lowercase, with straight quotes and without white space, which survives any wrapping of lines.
# For each cause, the first rule here that matches is the one reported.
#
#   says       what was seen; $1 to $3 are the pattern's groups, here and below
#   cuda       the releases that would do          gpu     the architecture that they must know
#   cudnn      the oldest cuDNN that would do      exact   only that minor will do
#   echo       other faults cause this too, so it counts only when nothing else is found
#   advice, fix   replace the cause's; with `fix`, no toolkit is proposed
#   undecided  the log cannot tell these causes apart, so the project is consulted

# The text next to a library's name that says what became of it.
libraries:
  # An error follows, which decides: it may name another library, or show that this one was found.
  followed_by_error: >-
    ^['"]?[.;,]?(dl)?error:|^:(undefined|symbol|version|filetooshort|(invalid|wrong)elf|failedtomap|cannot(map|allocate))
  # The last choice is for systems whose loader speaks another language.
  missing_before: >-
    (couldnot|couldn't|cannot|can't|failedto|unableto|error)(dl)?(load|loading|find|open|locate)(the|anyof\{|dynamic|cuda|shared|dso|dll|library|libraries|lib|module|file|:)*['"`(]?([a-z]:)?([^'":]*[/\\])?$|(dependson|loadlibrary[a-z]*(\(|failedfor))['"]$|(missing|notfound):['"]?$|(importerror|oserror|sharedlibraries|dlerror):$
  missing_after: >-
    ^(\.?\*|\[0-9\]|\.)*['"`)]?(:cannotopenshared|:nosuchfile|(=>|was|is|:)?(notfound|missing)([^:]|$)|(couldnot|cannot|can't)be(found|loaded|opened|located)|,neededby.{0,200}notfound|\(?oroneofitsdependencies|whichismissing)
  loaded_before: "(successfully(opened|loaded)(dynamic|cuda)?library)['\"]?$"
  # TensorFlow looks for TensorRT at start-up, and runs without it.
  optional_before: "(dynamiclibrary'|dlerror:)$"

rules:
  - cause: container-no-gpu
    says: The container engine is not set up to pass a GPU through.
    match: ["could not select device driver", "unknown (or invalid )?runtime (name|specified):? ?[\"']?nvidia",
            "unresolvable cdi devices", "failed to discover gpu vendor from cdi",
            "nvidia-container-(runtime|runtime-hook|toolkit|cli)[\"']?:? ?(executable file not found|no such file|not found)",
            "could not find any nv (files|libraries) on this host", "insufficient nvidia.com/gpu",
            "no runtime for [\"']nvidia", "unknown runtime specified nvidia",
            "error running (prestart )?hook.{0,200}nvidia-container-cli: (mount|device|ldcache) error"]
  - cause: container-no-gpu
    says: The container was started without a GPU.
    match: ["the nvidia driver was not detected", "executable file ['`]nvidia-smi['`] not found"]

  - cause: container-no-gpu
    echo: true
    says: The GPU is gone from a running container, which happens when the host reloads its services.
    match: ["failed to initialize nvml: unknown error"]

  - cause: stub-library
    says: The toolkit's stub of libcuda was loaded in place of the driver.
    match: ["is a stub library", "cuda_error_stub_library", "cudaerrorstublibrary", "stubs/libcuda\\.so\\.1",
            "you should always run with libnvidia-ml", "cuda(error|failure|runtimeerror)(code)?[:=(]?34[^0-9]",
            "cuinit.{0,30}[^0-9]34[^0-9]", "cudagetdevicecount(\\(\\))? returned 34[^0-9]"]

  - cause: driver-too-old
    says: The driver is older than this CUDA, and its forward-compatibility package does not serve this GPU.
    match: ["forward compatibility was attempted", "compat_not_supported_on_device",
            "cudaerrorcompatnotsupported", "cuinit.{0,30}[^0-9]804[^0-9]",
            "cuda(error|failure|runtimeerror)(code)?[:=(]?804[^0-9]"]
  - cause: driver-mismatch
    says: The driver's library and its loaded kernel module are of different versions.
    match: ["driver/library version mismatch", "system_driver_mismatch", "cudaerrorsystemdrivermismatch",
            "unsupported display driver ?/ ?cuda driver combination", "cuinit.{0,30}[^0-9]803[^0-9]",
            "nvrm: api mismatch", "lib_?rm_?version_?mismatch",
            "cuda(failure|runtimeerror)(code)?[:=(]?803[^0-9]"]
  - cause: driver-mismatch
    echo: true
    says: The driver's library and its loaded kernel module are of different versions.
    match: ["does not match dso version"]

  - cause: missing-driver
    says: The NVIDIA driver was not found.
    match: ["found no nvidia driver", "communicate with the nvidia driver",
            "cuda driver library cannot be found", "unable to find libcuda\\.so",
            "failed to find libcuda\\.so", "nvml error: driver not loaded", "nvml shared library not found",
            "initialization error: driver error: failed to process request",
            "nvmlerror_(drivernotloaded|librarynotfound)", "no cuda driver (found|is installed)",
            "cuda driver not found", "libcuda\\.so(\\.1)? cannot found", "libcuda\\.so\\.1: (file too short|invalid elf)",
            "wsl environment detected but no adapters", "kernel driver does not appear to be running",
            "cannot find -lcuda[^a-z]", "cannot find -lcuda(collect2|/usr)",
            "no nvidia (gpu )?driver (was )?(found|detected)",
            "cuinit\\(?\\)?.{0,30}shared_object_init_failed"]
  - cause: missing-driver
    echo: true
    says: The NVIDIA driver does not seem to be there.
    match: ["cuinit: ?(unknown error ?\\()?303", "nvidia-smi'?:? (command )?not found",
            "nvidia-smi' is not recognized", "module nvidia(_uvm)? not found",
            "libcuda\\.so\\.1 is not a symbolic link"]

  - cause: driver-too-old
    says: The driver is older than the program's CUDA needs. No driver at all can give the same error.
    match: ["driver version is insufficient", "cudaerrorinsufficientdriver", "insufficient_driver",
            "cuda(error|failure|runtimeerror)(code)?[:=(]?35[^0-9]", "cudagetdevicecount(\\(\\))? returned 35[^0-9]"]
  - cause: driver-too-old
    echo: true
    says: The driver may be older than the program's CUDA needs.
    match: ["insufficient (cuda )?driver"]
  - cause: driver-too-old
    says: The driver is older than the program's CUDA needs.
    match: ["driver on your system is too old", "unsatisfied condition: cuda ?>=", "cudaerrorcallrequiresnewerdriver",
            "call_requires_newer_driver", "api call is not supported in the installed cuda driver",
            "driver does not support the required nvenc", "cuda driver is too old",
            "built for nvidia driver release [0-9.]+ or later",
            "please update your (nvidia |gpu )?driver",
            "undefined symbol: cu(getprocaddress|tensormap|library|kernel|launchkernelex|mem[a-z]*async|graph|deviceget|module|ctx|func)",
            "requires cuda [0-9.]+ or (newer|later|higher).{0,60}driver"]

  - cause: ptx-too-new
    says: The driver cannot compile PTX from a toolkit that is newer than itself.
    match: ["compiled with an unsupported toolchain", "unsupported_ptx_version", "cudaerrorunsupportedptxversion",
            "unsupported \\.version [0-9.]+; ?current version", "cuda(error|failure|runtimeerror)(code)?[:=(]?222[^0-9]"]
  - cause: ptx-too-new
    echo: true
    says: The driver could not compile the program's PTX, most often because it is older than the toolkit.
    match: ["a ptx jit compilation failed", "cuda_error_invalid_ptx", "cudaerrorinvalidptx",
            "older than the (ptxas|ptx compiler) (cuda )?version"]

  - cause: device-permissions
    says: The GPU's device files cannot be opened.
    match: ["nvml: insufficient permissions", "/dev/nvidia[a-z0-9-]*'?:? ?\\(?permission denied"]

  - cause: cpu-only-build
    says: The installed framework was built without CUDA.
    match: ["torch not compiled with cuda", "cuda-enabled jaxlib is not installed",
            "not (compiled|built) with (cuda|gpu)", "compiled without (cuda|gpu)", "built without (cuda|gpu)",
            "not linked with support for cuda", "no cuda support", "cannot initialize cuda without aten_cuda",
            "'cudaexecutionprovider' is not in available provider", "cannot use gpu in cpu-only caffe",
            "gpu is not enabled", "compile with use_cuda=1", "cuda tree learner was not enabled",
            "you have installed (the )?cpu version", "has no attribute '_cuda_(setdevice|getdevicecount)'",
            "cannot use (gpu|cudaplace) because you have installed cpu",
            "with arguments from the 'cuda' backend",
            "no platforms that are instances of gpu are present",
            "torch\\.version\\.cuda.{0,5}none", "not compiled against cuda",
            "cuda support (is )?not (enabled|compiled)"]

  - cause: unsupported-compiler
    says: This nvcc takes gcc up to $1.
    match: ["gcc versions later than ([0-9]+)"]
    fix: [sudo apt install g++-$1, cudaenv doctor]
  - cause: unsupported-compiler
    says: nvcc refuses the host compiler.
    match: ["unsupported (gnu|clang|microsoft visual studio|icc) version", "unsupported host compiler(:|'|!)",
            "nvcc fatal ?: host compiler targets unsupported os", "microsoft visual studio compiler.{0,40}not supported",
            "the version \\('?[0-9.]+'?\\) of the host compiler.{0,40}is not supported",
            "greater than the maximum required version by cuda", "stl1002: unexpected compiler version",
            "std_function\\.h.{0,30}parameter packs not expanded", "nvcc cannot find a supported (version|cl)"]

  - cause: unsupported-compiler
    says: nvcc found no working host compiler.
    match: ["cannot find compiler 'cl\\.exe'", "failed to preprocess host compiler properties"]
    advice: Install g++, or on Windows run from Visual Studio's developer prompt.
    fix: [sudo apt install g++]

  - cause: glibc-clash
    says: The toolkit's headers clash with glibc 2.41 or later; CUDA 13.0 has the fix.
    match: ["exception specification is incompatible with that of previous function [\"'](cospi|sinpi)"]
  - cause: glibc-clash
    says: The toolkit's headers clash with glibc 2.42 or later; CUDA 13.2 has the fix.
    match: ["exception specification is incompatible with that of previous function [\"']rsqrt"]
  - cause: glibc-clash
    says: The toolkit's headers clash with this system's C library.
    match: ["floatn(-common)?\\.h.{0,40}error", "identifier [\"']_+float(32|64|128)x?[\"'] is undefined",
            "attribute [\"']__malloc__[\"'] does not take arguments", "mathcalls\\.h\\(?:?[0-9:]+\\)?:? error",
            "math-vector\\.h.{0,20}error: identifier",
            "/string\\.h.{0,20}error: 'memcpy' was not declared"]

  - cause: toolkit-mismatch
    says: The framework was built with CUDA $2, and the build found $1.
    match: ["detected cuda version \\(([0-9.]+)\\) mismatches the version that was used to compile pytorch \\(([0-9]+\\.[0-9]+)",
            "installed cuda version ([0-9.]+) does not match the version torch was compiled with ([0-9]+\\.[0-9]+)",
            "detected cuda version \\(%s\\) mismatches.{0,160}', '([0-9.]+)', '([0-9]+\\.[0-9]+)"]
    cuda: $2
  - cause: toolkit-mismatch
    says: The framework was built with CUDA $1, and the build found another.
    match: ["pytorch binaries were compiled with cuda ([0-9]+\\.[0-9]+)"]
    cuda: $1
  - cause: toolkit-mismatch
    says: The build found parts of two toolkits.
    match: ["findcuda says cuda version is", "cuda compiler and cuda toolkit headers are incompatible",
            "does not match the version used to compile pytorch",
            "mismatches the version that was used to compile"]

  - cause: unsupported-arch
    says: This toolkit does not know the GPU architecture $1_$2.
    match: ["unsupported gpu architecture '?(compute|sm)_([0-9]+)",
            "value '(compute|sm)_([0-9]+)[a-z]?' is not defined for option",
            "unsupported cuda architecture '?(compute|sm)_([0-9]+)"]
    gpu: $2
  - cause: unsupported-arch
    says: The compiler does not know a GPU architecture that it was asked for.
    match: ["unsupported gpu architecture", "invalid value for --gpu-architecture", "unknown cuda arch(itecture name| \\()",
            "ptxas does not support cc"]

  - cause: toolkit-not-found
    says: The build found no CUDA toolkit.
    match: ["cuda_home (environment variable )?(is not set|does not exist|not set|is none)",
            "no cmake_cuda_compiler could be found", "cmake_cuda_compiler[- ]not ?(found|set)",
            "could not find cuda(toolkit)?( ?\\(missing|:)", "cuda_toolkit_root_dir not found",
            "specify cuda_toolkit_root_dir", "failed to find nvcc", "could not find '?nvcc",
            "nvcc'?\"?:? (command not found|not found|no such file|was not found|is not recognized)",
            "no such file or directory: '[^']*nvcc'", "command 'nvcc' not found", "command not found: nvcc",
            "the nvcc binary could not be located", "no cuda toolset found", "cuda toolkit not found",
            "cuda(_runtime|_runtime_api|_fp16)?\\.h'?:? (no such file|file not found)",
            "cublas_v2\\.h'?:? (no such file|file not found)", "cannot find -l(cudart|cublas|cudadevrt)",
            "uses cuda but i cannot find the cuda libraries", "cuda path could not be detected",
            "unable to (detect|find) (the )?(nvidia )?cuda toolkit", "failed to detect a default cuda architecture",
            "your cuda environment is invalid", "failed to auto-detect cuda root",
            "nvcc (is )?not (in|on) (the )?path",
            "cu(sparse|solverdn|rand|fft|rand_kernel|blas)\\.h'?:? (no such file|file not found)",
            "cannot find (the )?(nvcc|cuda toolkit)",
            "cuda_path (environment variable )?(is )?not set", "could not find any cuda\\.h",
            "cannot get cuda toolkit"]

  - cause: toolkit-not-found
    echo: true
    says: PyTorch's extension builder found no usable CUDA.
    match: ["no cuda runtime is found, using cuda_home"]
  - cause: toolkit-not-found
    echo: true
    says: CMake found no nvcc that works.
    match: ["the cuda compiler identification is unknown"]

  - cause: missing-zlib
    says: A part of cuDNN was found but did not load, which is how a missing zlibwapi.dll shows.
    match: ["cudnn_cnn_(infer|train)64_8\\.dll\\.? error code (126|193)"]

  - cause: cudnn-mismatch
    says: The program was built with cuDNN $1.$2 and takes no other minor, not even a newer one.
    match: ["but source was compiled with ([0-9])([0-9])[0-9][0-9] \\(compatibility"]
    cudnn: $1.$2
    exact: true
  - cause: cudnn-mismatch
    says: PyTorch brings cuDNN $1.$2, but an older one on the library path was loaded.
    match: ["pytorch was compiled against \\(([0-9]+), ([0-9]+)"]
    cudnn: $1.$2
    advice: Take the other cuDNN off LD_LIBRARY_PATH, or set libs=off in .cuda-version.
    fix: [env -u LD_LIBRARY_PATH CUDAENV_LIBS=off cudaenv exec python]
  - cause: cudnn-mismatch
    says: The program needs cuDNN $1.$2 or a later $1, and another was loaded.
    match: ["source was compiled with:? ([0-9]+)\\.([0-9]+)"]
    cudnn: $1.$2
  - cause: cudnn-mismatch
    says: The program needs cuDNN $1.$2 or a later $1, and an older one was loaded.
    match: ["found cudnn version [0-9]+, but jax was built against version (8)([0-9])",
            "found cudnn version [0-9]+, but jax was built against version (9)0?([1-9]?[0-9])[0-9][0-9],"]
    cudnn: $1.$2
  - cause: cudnn-mismatch
    says: The cuDNN that was loaded is not the version that the program needs.
    match: ["cudnn_status_(sublibrary_)?version_mismatch", "cudnn version (mismatch|incompatibility)",
            "cudnn (library|lib) mismatch", "outdated cudnn installation",
            "load symbol cudnn[a-z]+\\.? error"]

  - cause: mixed-libs
    says: A library needs nvJitLink from CUDA $1.$2 or a later $1, and an older one was loaded.
    match: ["undefined symbol: __nvjitlink[a-z]+_([0-9]+)_([0-9]+)"]
    cuda: $1.$2..$1
  - cause: mixed-libs
    says: A CUDA library was given another release of a library that it depends on.
    match: ["undefined symbol: [a-z0-9_]+, version lib(cu|nv|nccl)", "undefined symbol: (nccl|cublas|cudnn|cusparse|__nvjitlink)",
            "version lib(cu|nv)[a-z0-9_.]+ not defined in file", "version ['`]lib(cu|nv)[a-z0-9_.]+' not found",
            "libcu(dnn|blas|sparse|solver)[a-z0-9_.]+: undefined symbol", "compiled with different cuda (major )?versions",
            "but jax was built against version", "outdated cu[a-z]+ installation found",
            "winerror 127\\].{0,300}(cudnn|cublas|cusparse|nvjitlink|cusolver)",
            "cudnn[a-z_]*64_[0-9]+\\.dll\\.? error code 127",
            "procedure entry point.{0,200}(cudnn|cublas|cusparse|nvjitlink)[a-z0-9_]*\\.dll"]

  - cause: missing-cuda-lib
    says: The program needs CUDA $1.
    match: ["download and install cuda ([0-9]+\\.[0-9])"]
    cuda: $1
    echo: true
  - cause: missing-cuda-lib
    says: ONNX Runtime did not find cuDNN $1 and CUDA $2.
    match: ["require cudnn ([0-9]+)\\.\\* and cuda ([0-9]+)"]
    cuda: $2
    cudnn: $1
    echo: true
  - cause: missing-cuda-lib
    says: Numba did not find the toolkit's NVVM.
    match: ["libnvvm cannot be found", "library nvvm not found"]
  - cause: missing-cudnn
    says: cuDNN was not found.
    match: ["cudnn\\.h'?:? (no such file|file not found)", "could not find cudnn ?(\\(missing|:)", "cannot find -lcudnn",
            "unable to load cudnn", "cannot load cudnn shared library", "cudnn_status_sublibrary_loading_failed",
            "invalid handle\\. cannot load symbol cudnn", "cudnn is not (available|enabled)"]

  - cause: no-kernel-image
    says: The program has no code for this GPU, whose architecture is sm_$1.
    match: ["cuda capability sm_([0-9]+) is not compatible"]
    gpu: $1
  - cause: no-kernel-image
    says: The program has no code for this GPU, whose compute capability is $1.$2.
    match: ["which is of cuda capability ([0-9]+)\\.([0-9])", "with cuda compute capability ([0-9]+)\\.([0-9])\\.? the minimum required"]
    gpu: $1$2
  - cause: no-kernel-image
    says: The program has no code for this GPU.
    match: ["no kernel image is available", "no_binary_for_gpu", "cudaerrornokernelimage", "invalid device function",
            "cudaerrorinvaliddevicefunction", "cuda(error|failure|runtimeerror)(code)?[:=(]?209[^0-9]",
            "device kernel image is invalid", "status_arch_mismatch", "not built with cuda kernel binaries compatible",
            "no device code compatible with cuda arch", "no longer supports this gpu"]

  - cause: missing-xla-tools
    says: XLA did not find libdevice or ptxas.
    match: ["can't find libdevice", "libdevice not found", "couldn't (invoke|get|find a suitable version of) (ptxas|nvlink)",
            "failed to launch ptxas", "libdevice is required by this hlo", "no ptx compilation provider",
            "ptxas (was )?not found", "cannot spawn child process.{0,200}ptxas",
            "missing libdevice file"]

  - cause: missing-xla-tools
    echo: true
    says: XLA could not compile, most often for lack of libdevice or ptxas.
    match: ["jit compilation failed\\.? (\\[|at)"]

  - cause: no-device
    echo: true
    says: The driver works, but shows no GPU.
    match: ["no cuda-capable device", "cuda_error_no_device", "cudaerrornodevice", "no cuda gpus are available",
            "cuda(error|failure|runtimeerror)(code)?[:=(]?100[^0-9]", "no devices were found"]

  - cause: device-assert
    says: A kernel's own check failed.
    match: ["device-side assert triggered", "cudaerrorassert", "cuda_error_assert", "thread: \\[[0-9,]+\\] assertion",
            "cuda(error|failure|runtimeerror)(code)?[:=(]?(59|710)[^0-9]"]
  - cause: device-assert
    echo: true
    says: A kernel used memory that is not its own.
    match: ["illegal memory access", "cuda_error_illegal_address", "cudaerrorillegaladdress"]

  - cause: out-of-memory
    says: The GPU ran out of memory.
    match: ["cuda:? out of memory[^:]", "cuda ?(runtime )?(error|fail|exception|success).{0,60}out of memory",
            "cuda_error_out_of_memory", "cudaerrormemoryallocation",
            "oom when allocating tensor", "gpu_[0-9]+_bfc\\) ran out of memory", "resource_?exhausted(error)?: out of memory",
            "cu(blas|dnn|solver|sparse|fft|rand)_(status_)?alloc(ation)?_failed", "out of memory allocating [0-9,]+ bytes",
            "cupy\\.cuda\\.memory\\.outofmemoryerror", "torch\\.(cuda\\.)?outofmemoryerror", "cudamalloc failed",
            "failed to allocate memory for requested buffer", "out of memory error on gpu",
            "cumemalloc(_v2)? failed", "cuda_malloc.{0,30}out of memory",
            "out of memory.{0,20}on (the )?(gpu|cuda)"]
  - cause: out-of-memory
    echo: true
    says: A library could not start, which nearly always means that the GPU's memory was taken.
    match: ["cudnn_status_(internal_error|not_initialized)", "cublas_status_not_initialized",
            "failed to get convolution algorithm", "blas (x|s)?gemm launch failed", "dnn library initialization failed",
            "unable to find a valid cudnn algorithm"]
    fix: [nvidia-smi, export TF_FORCE_GPU_ALLOW_GROWTH=true]

  - undecided: [missing-cuda-lib]
    says: The framework could not load its CUDA libraries.
    match: ["cannot dlopen some gpu libraries", "failed to create cudaexecutionprovider",
            "failed to load library.{0,200}onnxruntime_providers_cuda", "loadlibrary failed with error 126.{0,300}onnxruntime_providers_cuda", "unable to load cu(blas|fft|solver|sparse|pti)\\.",
            "pywrap_tensorflow.{0,100}dll load failed", "dll load failed while importing _pywrap_tensorflow",
            "failed to import cupy", "cupy is not correctly installed",
            "cuda_path is set but cuda wasn't able to be loaded"]
  # TensorFlow says this when it lacks cudart, too.
  - undecided: [missing-driver, missing-cuda-lib]
    says: TensorFlow could not start CUDA.
    match: ["could not find cuda drivers on your machine"]
  - undecided: [cpu-only-build, missing-driver, missing-cuda-lib]
    says: The framework sees no GPU.
    match: ["cuda\\.is_available\\(\\).{0,20}false", "is_gpu_available\\([^)]*\\).{0,400}false",
            "num gpus available: 0[^0-9]", "list_physical_devices\\(['\"]gpu['\"]\\).{0,20}\\[\\]",
            "this tensorflow binary is optimized with.{0,300}out\\[[0-9]+\\]: false", "no gpu/tpu found",
            "cannot assign a device (for|to) (operation|node).{0,300}gpu:0", "cuda is not available",
            "gpu available: false"]
