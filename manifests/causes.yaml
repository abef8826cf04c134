# What `explain`, `detect` and `doctor` can conclude, root causes before their echoes.
#
#   advice     follows what was seen, in a finding's summary
#   fix        commands to copy
#   windows    the advice and fix on Windows, where they differ
#   guess      how to put it when a log leaves it open
#   installs    a toolkit is the fix, for running (run) or for compiling (build)
container-no-gpu:
  advice: >-
    No toolkit helps. Install the NVIDIA Container Toolkit on the host, and start the container
    with --gpus all.
  fix: [sudo nvidia-ctk runtime configure --runtime=docker, sudo systemctl restart docker]
stub-library:
  advice: >-
    The stub is only for linking. Take every stubs folder off LD_LIBRARY_PATH and out of the
    loader's configuration; no toolkit helps.
  fix: [cudaenv doctor, ldconfig -p | grep libcuda.so]
driver-mismatch:
  advice: >-
    This follows a driver upgrade, and no toolkit helps. Reboot; if it stays, reinstall the driver.
  fix: [sudo reboot]
  windows:
    fix: [nvidia-smi]
missing-driver:
  guess: the NVIDIA driver is missing or too old
  advice: >-
    That is part of NVIDIA's driver, so no toolkit helps. Install or repair the driver with your
    system's package manager and reboot. In WSL it comes from Windows, in /usr/lib/wsl/lib; in a
    container, from the host, with --gpus all.
  fix: [cudaenv doctor, nvidia-smi]
  windows:
    advice: >-
      That is part of NVIDIA's graphics driver, so no toolkit helps. Install or repair the driver,
      and restart Windows.
driver-too-old:
  advice: >-
    Update the NVIDIA driver, or use a build of the program for an older CUDA. In a container it is
    the host's driver that counts.
  fix: [cudaenv doctor, nvidia-smi]
ptx-too-new:
  advice: >-
    Update the NVIDIA driver, or build the program with a toolkit no newer than the driver, or
    with machine code for this GPU.
  fix: [cudaenv doctor, nvidia-smi]
device-permissions:
  advice: Join the group that owns the /dev/nvidia* files, often video, and log in again.
  fix: [ls -l /dev/nvidia*]
cpu-only-build:
  guess: the installed build of the framework has no CUDA support
  advice: No toolkit helps. Install a build of the framework that has CUDA support.
  fix: [cudaenv detect]
unsupported-compiler:
  advice: >-
    Install a host compiler that this toolkit supports, which cudaenv then gives to nvcc, or select
    a newer toolkit.
  fix: [cudaenv doctor]
  windows:
    advice: >-
      nvcc needs the cl.exe of a Visual Studio that this toolkit supports. Work in its x64 Native
      Tools prompt.
    fix: [where.exe cl]
glibc-clash:
  advice: >-
    Another gcc does not help. Compile with a newer toolkit, or in a container with an older
    distribution.
  fix: [cudaenv install --list]
toolkit-mismatch:
  advice: Compile with the toolkit that the framework was built with.
  installs: build
unsupported-arch:
  advice: Compile with a toolkit that knows it, or take it out of the list of architectures.
  installs: build
toolkit-not-found:
  advice: Select a toolkit with nvcc, and build under `cudaenv exec' or the shell hook.
  installs: build
missing-zlib:
  advice: >-
    cuDNN 8.3 and later on Windows need the 64-bit zlibwapi.dll. Put it in the toolkit's bin folder;
    another toolkit does not help.
  fix: [where zlibwapi.dll]
cudnn-mismatch:
  installs: run
mixed-libs:
  advice: >-
    Libraries of two CUDA installations met in one process. Take other toolkits off
    LD_LIBRARY_PATH; `cudaenv exec' puts the environment's own wheels first.
  fix: [cudaenv doctor, env -u LD_LIBRARY_PATH cudaenv exec python]
  windows:
    advice: >-
      Libraries of two CUDA installations met in one process. Take other toolkits off PATH; `cudaenv
      exec' puts the environment's own wheels first.
    fix: [cudaenv doctor]
missing-cuda-lib:
  guess: it does not find the CUDA and cuDNN that it was built for
  installs: run
missing-cudnn:
  installs: run
no-kernel-image:
  advice: >-
    Another toolkit on the library path does not help. Install a build of the program that has
    code for this GPU, or compile it for this GPU.
  fix: [cudaenv doctor]
missing-xla-tools:
  advice: They come with a toolkit, and cudaenv tells XLA where that is.
  installs: run
no-device:
  advice: >-
    No toolkit helps. Check CUDA_VISIBLE_DEVICES, that the job or container was given a GPU, and
    that the driver's kernel module is loaded.
  fix: [cudaenv doctor, nvidia-smi]
device-assert:
  advice: >-
    This is not a version problem. It is usually an index or a label that is out of range; a run
    on the CPU, or with launches made blocking, shows where.
  fix: [export CUDA_LAUNCH_BLOCKING=1]
  windows:
    fix: [cmd /c "set CUDA_LAUNCH_BLOCKING=1&& python train.py"]
out-of-memory:
  advice: >-
    This is not a version problem. Use a smaller batch or model, or stop other programs on the GPU.
  fix: [nvidia-smi]
version-conflict:
  advice: No one toolkit serves both. Change the version of one of them.
not-installed: {}
unsupported-gpu:
  fix: [cudaenv install --list]
driver-limited:
  advice: Most programs run, but not those that need the driver to compile PTX or serve newer calls.
shadowed:
  fix: [cudaenv exec printenv PATH LD_LIBRARY_PATH]
  windows:
    fix: [cudaenv exec where.exe nvcc cudart64_*.dll]
hook-not-loaded:
  advice: Start programs with `cudaenv exec', or install the hook and open a new shell.
  fix: [cudaenv init --install]
python-ignores-path:
  advice: >-
    TensorFlow searches PATH itself, but for ctypes and extension modules run this before the
    import, which calls os.add_dll_directory for you.
  fix: ['exec(subprocess.check_output(["cudaenv", "env", "--format", "python"]))']
