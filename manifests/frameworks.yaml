# What Python packages need, from their projects' documentation and release notes. Rows for one
# package go from old to new. Ranges are as in libraries.yaml.
#
#   cuda     what the default wheel was built with
#   loads    the releases that it runs with, where there are more
#   cudnn    the oldest cuDNN of that major that will do; with `exact`, the only minor
#   supply   system: it needs a toolkit        own: it brings CUDA, inside it or as nvidia-* wheels
#            either: `own` if it was installed with those wheels, else `system`
#            cpu: it has no CUDA support, and `instead` is what has
#   only     the one operating system that the row is for

# Packages with CUDA in their name, such as cupy-cuda101, need that release, and have no rows.
named_after_cuda: ["cupy-cuda", "mxnet-cu"]

# Extras that bring CUDA as wheels, and extras that stand for another package. The first of
# `plugins` that has a row for the version counts.
wheel_extras: [and-cuda, ctk, cuda, cuda12, cuda13, "cuda*-pip", with-cuda]
plugins:
  - {package: jax, extras: ["cuda13*"], means: jax-cuda13-plugin}
  - {package: jax, extras: ["cuda12*", cuda], means: jax-cuda12-plugin}
  - {package: jax, extras: ["cuda*"], means: jaxlib}

# Packages that are CUDA itself, from PyPI and from conda.
runtime_wheels: ["nvidia-cuda-runtime*"]
conda_runtimes: [cudatoolkit, cuda-toolkit, cuda-cudart, cuda-version, cuda, pytorch-cuda]

# From PyPI these have no CUDA support; their CUDA builds have a local version such as +cuda11.
cpu_unless_tagged: {jaxlib: "jax[cuda12]"}

# Families that link to cuDNN in a module that they run without.
cudnn_is_optional: [cupy]

# Packages in one family are one framework.
families: [tensorflow, torch, jax, cupy, mxnet, onnxruntime, paddle, ctranslate2]

packages:
  - {names: [tensorflow], versions: "0.5..0.6", cuda: "7.0", cudnn: "2", supply: system}
  - {names: [tensorflow], versions: "0.7", cuda: "7.5", supply: system}
  - {names: [tensorflow], versions: "0.8..0.9", cuda: "7.5", cudnn: "4", supply: system}
  - {names: [tensorflow], versions: "0.10", cuda: "7.5", cudnn: "5", supply: system}
  - {names: [tensorflow], versions: "0.11", cuda: "8.0", cudnn: "5", supply: system}
  - {names: [tensorflow-gpu], versions: "0.12", cuda: "8.0", cudnn: "5", supply: system}
  - {names: [tensorflow-gpu], versions: "1.0..1.2", cuda: "8.0", cudnn: "5.1", exact: true, supply: system}
  - {names: [tensorflow-gpu], versions: "1.3..1.4", cuda: "8.0", cudnn: "6", supply: system}
  - {names: [tensorflow-gpu], versions: "1.5..1.7", cuda: "9.0", cudnn: "7.0", exact: true, supply: system}
  - {names: [tensorflow-gpu], versions: "1.8..1.11", cuda: "9.0", cudnn: "7", supply: system}
  - {names: [tensorflow-gpu], versions: "1.12", cuda: "9.0", cudnn: "7.2", supply: system}
  - {names: [tensorflow-gpu], versions: "1.13", cuda: "10.0", cudnn: "7.4", supply: system}
  - {names: [tensorflow-gpu], versions: "1.14", cuda: "10.0", cudnn: "7.4", supply: system}
  - {names: [tensorflow-gpu], versions: "1.15", cuda: "10.0", cudnn: "7.6", supply: system}
  - {names: [tensorflow-gpu], versions: "2.0", cuda: "10.0", cudnn: "7.6", supply: system}
  - {names: [tensorflow], versions: "0.12..2.0", supply: cpu, instead: tensorflow-gpu of the same version}
  - {names: [tensorflow, tensorflow-gpu], versions: "2.1", cuda: "10.1", cudnn: "7.6", supply: system}
  - {names: [tensorflow, tensorflow-gpu], versions: "2.2..2.3", cuda: "10.1", cudnn: "7.6", supply: system}
  - {names: [tensorflow, tensorflow-gpu], versions: "2.4", cuda: "11.0", cudnn: "8.0", supply: system}
  - {names: [tensorflow, tensorflow-gpu], versions: "2.5..2.10", cuda: "11.2", loads: "11.2..11", cudnn: "8.1", supply: system}
  - {names: [tensorflow], versions: "2.11..", only: windows, supply: cpu, instead: "tensorflow 2.10, or WSL2"}
  - {names: [tensorflow], versions: "2.11", cuda: "11.2", loads: "11.2..11", cudnn: "8.1", supply: system}
  - {names: [tensorflow-gpu], versions: "2.12..", supply: cpu, instead: "tensorflow[and-cuda]"}
  - {names: [tensorflow], versions: "2.12..2.13", cuda: "11.8", loads: "11.8..11", cudnn: "8.6", supply: system}
  - {names: [tensorflow], versions: "2.14", cuda: "11.8", loads: "11.8..11", cudnn: "8.7", supply: either}
  - {names: [tensorflow], versions: "2.15", cuda: "12.2", loads: "12.2..12", cudnn: "8.9", supply: either}
  - {names: [tensorflow], versions: "2.16..2.17", cuda: "12.3", loads: "12.3..12", cudnn: "8.9", supply: either}
  - {names: [tensorflow], versions: "2.18..2.21", cuda: "12.5", loads: "12.5..12", cudnn: "9.3", supply: either}
  - {names: [torch], versions: "1.0..1.1", supply: own}
  - {names: [torch], versions: "1.2", cuda: "10.0", supply: own}
  - {names: [torch], versions: "1.3", supply: own}
  - {names: [torch], versions: "1.4", cuda: "10.1", supply: own}
  - {names: [torch], versions: "1.5..1.6", cuda: "10.2", supply: own}
  - {names: [torch], versions: "1.7", cuda: "10.2", supply: own}
  - {names: [torch], versions: "1.8", cuda: "10.2", supply: own}
  - {names: [torch], versions: "1.9", cuda: "10.2", supply: own}
  - {names: [torch], versions: "1.10", cuda: "10.2", supply: own}
  - {names: [torch], versions: "1.11", cuda: "10.2", supply: own}
  - {names: [torch], versions: "1.12", cuda: "10.2", supply: own}
  - {names: [torch], versions: "1.13", cuda: "11.7", cudnn: "8.5", supply: own}
  - {names: [torch], versions: "2.0", cuda: "11.7", cudnn: "8.5", supply: own}
  - {names: [torch], versions: "2.1..2.3", cuda: "12.1", cudnn: "8.9", supply: own}
  - {names: [torch], versions: "2.4", cuda: "12.1", cudnn: "9.1", supply: own}
  - {names: [torch], versions: "2.5", cuda: "12.4", cudnn: "9.1", supply: own}
  - {names: [torch], versions: "2.6", cuda: "12.4", cudnn: "9.1", supply: own}
  - {names: [torch], versions: "2.7", cuda: "12.6", cudnn: "9.5", supply: own}
  - {names: [torch], versions: "2.8", cuda: "12.8", cudnn: "9.10", supply: own}
  - {names: [torch], versions: "2.9..2.10", cuda: "12.8", cudnn: "9.10", supply: own}
  - {names: [torch], versions: "2.11", cuda: "13.0", cudnn: "9.17", supply: own}
  - {names: [torch], versions: "2.12..2.13", cuda: "13.0", cudnn: "9.20", supply: own}
  - {names: [torch], versions: "2.14", cuda: "13.0", cudnn: "9.24", supply: own}
  - {names: [torch], versions: "2.15..", supply: own}
  - {names: [torch], versions: "1.12..", only: windows, supply: cpu, instead: a build from PyTorch's own index}
  - {names: [jaxlib], versions: "0.1.38..0.1.49", supply: system}
  - {names: [jaxlib], versions: "0.1.50..0.1.56", supply: system}
  - {names: [jaxlib], versions: "0.1.57..0.1.70", supply: system}
  - {names: [jaxlib], versions: "0.1.71", supply: system}
  - {names: [jaxlib], versions: "0.1.72..0.4.6", cuda: "11.1..11.8", cudnn: "8", supply: system}
  - {names: [jaxlib], versions: "0.4.7..0.4.16", cuda: "11.8,12.x", cudnn: "8", supply: either}
  - {names: [jaxlib], versions: "0.4.17..0.4.23", cuda: "11.8,12.2..12.9", cudnn: "8", supply: either}
  - {names: [jaxlib], versions: "0.4.24..0.4.25", cuda: "11.8,12.3..12.9", cudnn: "8", supply: either}
  - {names: [jaxlib, jax-cuda12-plugin], versions: "0.4.26..0.4.28", cuda: "12.1..12.9", cudnn: "8.9", supply: either}
  - {names: [jaxlib, jax-cuda12-plugin], versions: "0.4.29", cuda: "12.1..12.9", cudnn: "9.0", supply: either}
  - {names: [jax-cuda12-plugin], versions: "0.4.30", cuda: "12.1..12.9", cudnn: "9.0", supply: either}
  - {names: [jax-cuda12-plugin], versions: "0.4.31..0.5", cuda: "12.1..12.9", cudnn: "9.1", supply: either}
  - {names: [jax-cuda12-plugin], versions: "0.6..", cuda: "12.1..12.9", cudnn: "9.8", supply: either}
  - {names: [jax-cuda13-plugin], versions: "0.7..", cuda: "13.x", cudnn: "9.8", supply: either}
  - {names: [jaxlib], versions: "0.4.30..", supply: cpu, instead: "jax[cuda12]"}
  - {names: [cupy-cuda11x], versions: "..", cuda: "11.2..11.8", supply: system}
  - {names: [cupy-cuda12x], versions: "..", cuda: "12.x", supply: either}
  - {names: [cupy-cuda13x], versions: "..", cuda: "13.x", supply: either}
  - {names: [onnxruntime-gpu], versions: "1.0..1.1", cuda: "10.0", cudnn: "7.6", supply: system}
  - {names: [onnxruntime-gpu], versions: "1.2..1.4", cuda: "10.1", cudnn: "7.6", supply: system}
  - {names: [onnxruntime-gpu], versions: "1.5..1.6", cuda: "10.2", cudnn: "8.0", supply: system}
  - {names: [onnxruntime-gpu], versions: "1.7..1.8", cuda: "11.0", loads: "11.0..11", cudnn: "8.0", supply: system}
  - {names: [onnxruntime-gpu], versions: "1.9..1.12", cuda: "11.4", loads: "11.4..11", cudnn: "8.2", supply: system}
  - {names: [onnxruntime-gpu], versions: "1.13..1.14", cuda: "11.6", loads: "11.6..11", cudnn: "8.2", supply: system}
  - {names: [onnxruntime-gpu], versions: "1.15..1.16", cuda: "11.8", loads: "11.8..11", cudnn: "8.2", supply: system}
  - {names: [onnxruntime-gpu], versions: "1.17..1.18", cuda: "11.8", loads: "11.8..11", cudnn: "8", supply: system}
  - {names: [onnxruntime-gpu], versions: "1.19..1.20", cuda: "12.x", cudnn: "9", supply: system}
  - {names: [onnxruntime-gpu], versions: "1.21..1.26", cuda: "12.x", cudnn: "9", supply: either}
  - {names: [onnxruntime-gpu], versions: "1.27..", cuda: "13.x", cudnn: "9", supply: either}
  - {names: [paddlepaddle-gpu], versions: "1.8", cuda: "10.0", cudnn: "7", supply: system}
  - {names: [paddlepaddle-gpu], versions: "2.0", cuda: "10.0", cudnn: "7", supply: system}
  - {names: [paddlepaddle-gpu], versions: "2.1", cuda: "10.2", cudnn: "7", supply: system}
  - {names: [paddlepaddle-gpu], versions: "2.2", cuda: "10.2", cudnn: "7", supply: system}
  - {names: [paddlepaddle-gpu], versions: "2.3", cuda: "10.2", cudnn: "7", supply: system}
  - {names: [paddlepaddle-gpu], versions: "2.4", cuda: "10.2", cudnn: "7", supply: system}
  - {names: [paddlepaddle-gpu], versions: "2.5", cuda: "11.8", loads: "11.8..11", cudnn: "8", supply: system}
  - {names: [paddlepaddle-gpu], versions: "2.6", cuda: "11.8", loads: "11.8..11", cudnn: "8", supply: system}
  - {names: [ctranslate2], versions: "1.15..1.99", cuda: "10.1", supply: own}
  - {names: [ctranslate2], versions: "2.0..2.99", cuda: "11.x", supply: system}
  - {names: [ctranslate2], versions: "3.0..3.24", cuda: "11.x", cudnn: "8", supply: system}
  - {names: [ctranslate2], versions: "4.0..4.4", cuda: "12.x", cudnn: "8", supply: system}
  - {names: [ctranslate2], versions: "4.5..4.6.2", cuda: "12.x", cudnn: "9", supply: system}
  - {names: [ctranslate2], versions: "4.6.3..", cuda: "12.x", supply: system}
  - {names: [faster-whisper], versions: "0.2..0.10", cuda: "11.x", cudnn: "8", supply: system, family: ctranslate2}
  - {names: [faster-whisper], versions: "1.0..", cuda: "12.x", supply: system, family: ctranslate2}
  - {names: [tensorflow-cpu], versions: "..", supply: cpu, instead: tensorflow}
  - {names: [onnxruntime], versions: "..", supply: cpu, instead: onnxruntime-gpu}
