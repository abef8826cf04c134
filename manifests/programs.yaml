# Which programs get a shim. Every program in a version's bin does, unless that folder also holds
# one of `general`: it then belongs to a whole system or environment, and only `cuda` ones do.
general: [sh, ls, cc, gcc, g++, clang, "python*", conda, cudaenv]
cuda: [nvcc, __nvcc_device_query, ptxas, nvlink, fatbinary, bin2c, "cudafe*", cuobjdump, cu++filt,
       nvdisasm, nvprune, nvprof, nvvp, computeprof, "cuda-gdb*", cuda-memcheck, compute-sanitizer,
       ctadvisor, tileiras, ncu, ncu-ui, nsys, nsys-ui, "nsight*", "nv-nsight*", trtexec]

# Files that are marked executable in some toolkits but are not programs.
never: ["*.profile", "*.stub", "*.ini", "*.txt", "cudaenv*"]
