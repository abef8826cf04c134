# The toolkit and its add-ons. A product's releases are in releases/PRODUCT.yaml and
# releases/PRODUCT-*.yaml.
#
#   component     the add-on's entry in components.yaml
#   base          what the paths in NVIDIA's manifests are relative to
#   listed_since  `update` finds manifests at `base`, and takes those from this release on
#   layout        the entry in layouts/ for its manifests' archives (default: redist)
#   variants      CUDA builds that serve fewer releases than their name says
cuda:
  title: CUDA
  licence: https://docs.nvidia.com/cuda/eula/index.html
  base: https://developer.download.nvidia.com/compute/cuda/redist/
  listed_since: "11.4.2"
  # On conda-forge before 12.0, one package holds the libraries, and there is no compiler.
  conda_whole: cudatoolkit
  conda_whole_lacks: [cuda_nvcc]
  # From 12.0, these packages are numbered like NVIDIA's release and pin its components.
  conda_releases:
    - cuda-libraries
    - cuda-libraries-dev
    - cuda-compiler
    - cuda-command-line-tools
    - cuda-visual-tools
  # What to ask the client for, so that the answers cover every `conda` entry of components.yaml.
  conda_searches: ["cud*", "libcu*", "libn*"]
cudnn:
  title: cuDNN
  component: cudnn
  licence: https://docs.nvidia.com/deeplearning/cudnn/sla/index.html
  base: https://developer.download.nvidia.com/compute/cudnn/redist/
  listed_since: "8.5.0"
  variants: {"10": "10.2"}
  # On Windows, these releases load a zlibwapi.dll that their archives lack.
  needs_zlibwapi: "8.3..9.1"
cutensor:
  title: cuTENSOR
  component: libcutensor
  base: https://developer.download.nvidia.com/compute/cutensor/redist/
  listed_since: "1.3.2"
nccl:
  title: NCCL
  component: nccl
tensorrt:
  title: TensorRT
  component: tensorrt
  base: https://developer.nvidia.com/downloads/compute/machine-learning/
  layout: tensorrt
