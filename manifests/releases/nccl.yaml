# NCCL, as CuPy and cudabom recorded it. An entry with no digest needs --sha256. The two CUDA builds
# of 2.32.6 were recorded with one URL and different digests, so at most one of them can match.
- release: "2.4.8"
  archives:
  - {component: nccl, platform: linux-x86_64, cuda: "9.2", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.4/nccl_2.4.8-1+cuda9.2_x86_64.txz"}
- release: "2.6.4"
  archives:
  - {component: nccl, platform: linux-x86_64, cuda: "10.0", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.6/nccl_2.6.4-1+cuda10.0_x86_64.txz"}
- release: "2.8.3"
  archives:
  - {component: nccl, platform: linux-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.8/nccl_2.8.3-1+cuda10.1_x86_64.txz"}
- release: "2.8.4"
  archives:
  - {component: nccl, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.8/nccl_2.8.4-1+cuda10.2_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.8/nccl_2.8.4-1+cuda11.0_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.1", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.8/nccl_2.8.4-1+cuda11.1_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.2", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.8/nccl_2.8.4-1+cuda11.2_x86_64.txz"}
- release: "2.9.8"
  archives:
  - {component: nccl, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.9/nccl_2.9.8-1+cuda10.2_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.9/nccl_2.9.8-1+cuda11.0_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.3", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.9/nccl_2.9.8-1+cuda11.3_x86_64.txz"}
- release: "2.9.9"
  archives:
  - {component: nccl, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.9/nccl_2.9.9-1+cuda10.2_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.9/nccl_2.9.9-1+cuda11.0_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.3", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.9/nccl_2.9.9-1+cuda11.3_x86_64.txz"}
- release: "2.10.3"
  archives:
  - {component: nccl, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.10/nccl_2.10.3-1+cuda10.2_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.10/nccl_2.10.3-1+cuda11.0_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.4", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.10/nccl_2.10.3-1+cuda11.4_x86_64.txz"}
- release: "2.11.4"
  archives:
  - {component: nccl, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.11/nccl_2.11.4-1+cuda10.2_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.11/nccl_2.11.4-1+cuda11.0_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.4", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.11/nccl_2.11.4-1+cuda11.4_x86_64.txz"}
- release: "2.12.7"
  archives:
  - {component: nccl, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.12/nccl_2.12.7-1+cuda10.2_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.12/nccl_2.12.7-1+cuda11.0_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.6", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.12/nccl_2.12.7-1+cuda11.6_x86_64.txz"}
- release: "2.14.3"
  archives:
  - {component: nccl, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.14/nccl_2.14.3-1+cuda10.2_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.14/nccl_2.14.3-1+cuda11.0_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.4", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.14/nccl_2.14.3-1+cuda11.4_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.7", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.14/nccl_2.14.3-1+cuda11.7_x86_64.txz"}
- release: "2.15.1"
  archives:
  - {component: nccl, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.15/nccl_2.15.1-1+cuda10.2_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.15/nccl_2.15.1-1+cuda11.0_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.8", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.15/nccl_2.15.1-1+cuda11.8_x86_64.txz"}
- release: "2.15.5"
  archives:
  - {component: nccl, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.15.5/nccl_2.15.5-1+cuda10.2_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.15.5/nccl_2.15.5-1+cuda11.0_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.8", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.15.5/nccl_2.15.5-1+cuda11.8_x86_64.txz"}
- release: "2.16.2"
  archives:
  - {component: nccl, platform: linux-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.16.2/nccl_2.16.2-1+cuda11.0_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "11.8", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.16.2/nccl_2.16.2-1+cuda11.8_x86_64.txz"}
  - {component: nccl, platform: linux-x86_64, cuda: "12.0", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.16.2/nccl_2.16.2-1+cuda12.0_x86_64.txz"}
- release: "2.16.5"
  archives:
  - {component: nccl, platform: linux-x86_64, cuda: "11.8", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.16.5/nccl_2.16.5-1+cuda11.8_x86_64.txz"}
- release: "2.25.1"
  archives:
  - {component: nccl, platform: linux-x86_64, cuda: "12.8", url: "https://developer.download.nvidia.com/compute/redist/nccl/v2.25.1/nccl_2.25.1-1+cuda12.8_x86_64.txz"}
- release: "2.29.3"
  archives:
  - {component: nccl, platform: linux-sbsa, cuda: "13.1", url: "https://developer.download.nvidia.com/compute/nccl/redist/nccl/linux-sbsa/nccl-linux-sbsa-2.29.3-archive.tar.xz", sha256: "d963b831122137d56e3a2458705f2b9228c7a125de25f680d439835bdb9d5629"}
  - {component: nccl, platform: linux-x86_64, cuda: "13.1", url: "https://developer.download.nvidia.com/compute/nccl/redist/nccl/linux-x86_64/nccl-linux-x86_64-2.29.3-archive.tar.xz", sha256: "39ddd46cd533bdb102ea431e7fc6809261a5ec7f76e25d3e52bb321a90c7cebe"}
- release: "2.30.4"
  archives:
  - {component: nccl, platform: linux-sbsa, cuda: "13.2", url: "https://developer.download.nvidia.com/compute/nccl/redist/nccl/linux-sbsa/nccl-linux-sbsa-2.30.4-archive.tar.xz", sha256: "283d0a8dce25f66299c037a74ec4c0239526cb741e465a25328cfa9ee08f00aa"}
  - {component: nccl, platform: linux-x86_64, cuda: "13.2", url: "https://developer.download.nvidia.com/compute/nccl/redist/nccl/linux-x86_64/nccl-linux-x86_64-2.30.4-archive.tar.xz", sha256: "fc8b1e1ef38123d8b37a234826c1cd9e911468426acc0da3867257f50655064a"}
- release: "2.31.2"
  archives:
  - {component: nccl, platform: linux-sbsa, cuda: "13.3", url: "https://developer.download.nvidia.com/compute/nccl/redist/nccl/linux-sbsa/nccl-linux-sbsa-2.31.2-archive.tar.xz", sha256: "6d56ab3cee41880ebcce1b06d1aa6a967a17df3e904e524b56b2bd1d27c7759b"}
  - {component: nccl, platform: linux-x86_64, cuda: "13.3", url: "https://developer.download.nvidia.com/compute/nccl/redist/nccl/linux-x86_64/nccl-linux-x86_64-2.31.2-archive.tar.xz", sha256: "3834a5c411cf56771c491415c137329da8e676ad1f24c09ce83404f73cba33eb"}
- release: "2.32.3"
  archives:
  - {component: nccl, platform: linux-sbsa, cuda: "13.4", url: "https://developer.download.nvidia.com/compute/nccl/redist/nccl/linux-sbsa/nccl-linux-sbsa-2.32.3-archive.tar.xz", sha256: "d7043aa2ff6a817863824bd540744d91842c0dff96b847b52442def0e75b2215"}
  - {component: nccl, platform: linux-x86_64, cuda: "13.4", url: "https://developer.download.nvidia.com/compute/nccl/redist/nccl/linux-x86_64/nccl-linux-x86_64-2.32.3-archive.tar.xz", sha256: "f2b42781ce9ae6410a0092696618816ef30cf4c9481b46ded30862c2f8b2779d"}
- release: "2.32.6"
  archives:
  - {component: nccl, platform: linux-sbsa, cuda: "12.9", url: "https://developer.download.nvidia.com/compute/nccl/redist/nccl/linux-sbsa/nccl-linux-sbsa-2.32.6-archive.tar.xz", sha256: "4b5253ca122d3fc8e8a22544ca7e03d1fcc4421880fe47176ecbf4ca9d7ab114"}
  - {component: nccl, platform: linux-x86_64, cuda: "12.9", url: "https://developer.download.nvidia.com/compute/nccl/redist/nccl/linux-x86_64/nccl-linux-x86_64-2.32.6-archive.tar.xz", sha256: "32f933a2a8336b56660c9e6351c13c959a5a93c564251c84e767accaf89558e7"}
  - {component: nccl, platform: linux-sbsa, cuda: "13.5", url: "https://developer.download.nvidia.com/compute/nccl/redist/nccl/linux-sbsa/nccl-linux-sbsa-2.32.6-archive.tar.xz", sha256: "bf95e12cd62a05905e8693c84b66518007d3fe0d861ac916c31b5afecf757ceb"}
  - {component: nccl, platform: linux-x86_64, cuda: "13.5", url: "https://developer.download.nvidia.com/compute/nccl/redist/nccl/linux-x86_64/nccl-linux-x86_64-2.32.6-archive.tar.xz", sha256: "a46fcfbc5c17432bcdd8d472f51a600435b6f06c891ac1e73361cbfcb023c497"}
