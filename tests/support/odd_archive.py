"""odd_archive.py FILE ENTRY...: a cudart archive with entries that tar itself would not write.

An entry is KIND:PATH[:TARGET], where KIND is file, link, hard, device, setuid or huge.
"""

import io
import sys
import tarfile

KINDS = {"link": tarfile.SYMTYPE, "hard": tarfile.LNKTYPE, "device": tarfile.CHRTYPE}

with tarfile.open(sys.argv[1], "w:xz") as archive:
    for entry in ["file:top/lib/libcudart.so.12", "file:top/include/cuda_runtime.h", *sys.argv[2:]]:
        kind, path, *target = entry.split(":")
        info = tarfile.TarInfo(path)
        info.type = KINDS.get(kind, tarfile.REGTYPE)
        info.linkname = "".join(target)
        info.mode = 0o4755 if kind == "setuid" else 0o644
        info.size = 4 if info.isreg() else 0
        if kind == "huge":
            info.size = 2**40
            archive.fileobj.write(info.tobuf())
        else:
            archive.addfile(info, io.BytesIO(b"data"))
