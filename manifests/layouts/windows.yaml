# Where each file of an archive goes in a prefix on Windows. linux.yaml explains the rules.
# Patterns ignore letter case. A prefix keeps NVIDIA's own folders: bin, bin/x64, include, lib/x64.

revision: 1

layouts:
  # NVIDIA's redistributable archives, and the older cuDNN ones.
  redist:
    - {move: "*", to: ""}

  tensorrt:
    - {move: "*", to: ""}
    - {move: "doc/*.txt", into: "licenses/{component}"}
    - {keep: [bin, include, lib, licenses, "LICENSE*"]}

  conda:
    - {open: "pkg-*.tar.*", as: conda}
    - {open: "info-*.tar.*", as: conda}
    - {move: info/licenses, to: "Library/licenses/{component}"}
    - {keep: [Library]}
    - {move: Library, to: ""}
    - {move: "bin/libdevice*.bc", into: nvvm/libdevice}

  # A package is a folder at the top up to 10.2, and one level deeper from 11.0.
  windows-installer:
    - {drop: ["Display*", "GFExperience*", "NVI2", "PhysX*", "HDAudio*", "NV3DVision*", "Nv*Container*",
              "NvTelemetry*", "NvVAD", "NvvHCI", "NvCamera", "NvBackend", "nodejs", "ShadowPlay*",
              "Update.Core", "MSVCRT", "PPC", "*sample*", "*demo_suite*", "*occupancy*",
              "*VisualStudio*", "*visual_studio*", "nsight*", "fortran*"]}
    - {move: "EULA*", into: toolkit}
    - {move: "*/Doc/EULA*", into: toolkit}
    - {move: "cuda_*/*", to: toolkit}
    - {move: "lib*/*", to: toolkit}
    - {move: "GDK/*", to: toolkit}
    - {move: "*", to: ""}
    - {keep: [bin, include, lib, nvvm, open64, nvml, extras, compute-sanitizer, Sanitizer, libnvvp,
              jre, "EULA*"]}
    - {drop: [lib/Win32, nvvm/lib/Win32, extras/CUPTI/libWin32, extras/demo_suite,
              "extras/CUPTI/sample*", "extras/CUPTI/doc*", "extras/visual_studio*", "nvvm/*samples*",
              "nvml/example*", "nvml/doc*", "*/docs", "bin/*32_*.dll", "*/*.nvi"]}

  common:
    - {move: "lib/{variant}", to: lib}
    - {move: "bin/{variant}", to: bin}
    - {move: "lib/cupti*.dll", into: extras/CUPTI/lib64}
    - {move: "lib/nvperf*.dll", into: extras/CUPTI/lib64}
    - {move: "lib/*.dll", into: bin}
    - {move: "LICEN[CS]E", into: "licenses/{component}"}
    - {move: "LICEN[CS]E[._-]*", into: "licenses/{component}"}
    - {move: "EULA*", into: "licenses/{component}"}
    - {move: "NVIDIA_SLA*", into: "licenses/{component}"}
    - {drop: ["lib/[0-9]*", "bin/nvcuda.dll", version.txt, ".cudaenv*"]}

profiles:
  - {profile: devel, files: ["*/cudart_static.lib", "*/nvptxcompiler_static.lib"]}
  - {profile: full, files: ["*_static.lib"]}
  - {profile: runtime, files: ["*.dll", "nvvm/libdevice/*", bin/ptxas.exe, "licenses/*"]}
  - {profile: devel, files: ["*"]}

shared: ["*.dll", "*.exe", "*.lib"]
