# Installers that hold a whole toolkit. Where a release is in cuda.yaml too, they serve only to
# recognise a file given with --file. Of two digests, either is accepted.
# URLs and digests are as packagers (Spack, Nixpkgs, EasyBuild, Scoop and others) recorded them.
- release: "7.0.28"
  archives:
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/7_0/Prod/local_installers/cuda_7.0.28_linux.run", sha256: "d1292e9c2bbaddad24c46e0b0d15a7130831bfac0382f7159321f41ae385a5ce", size: 1118797679}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/7_0/Prod/local_installers/cuda_7.0.28_windows.exe", sha256: "0e19f279da851674601ad94bfe197dcac0290ccafacc546c4498ba665e2012e0"}
- release: "7.5.18"
  archives:
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/7.5/Prod/local_installers/cuda_7.5.18_linux.run", sha256: "08411d536741075131a1858a68615b8b73c51988e616e83b835e4632eea75eec"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/7.5/Prod/local_installers/cuda_7.5.18_win10.exe", sha256: "04d0d1c98692b16d16f776328b30c74a42ec45f08edd8ce175a872ab5e2653a2"}
- release: "8.0.44"
  archives:
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.nvidia.com/compute/cuda/8.0/prod/local_installers/cuda_8.0.44_linux-run", sha256: "64dc4ab867261a0d690735c46d7cc9fc60d989da0d69dc04d1714e409cacbdf0"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.nvidia.com/compute/cuda/8.0/prod/local_installers/cuda_8.0.44_win10-exe", sha256: "7ea2102c46263cdb170d40f8e7e0bde416de0929903ce9b9fcd1923c2c565223"}
- release: "8.0.61"
  archives:
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.nvidia.com/compute/cuda/8.0/Prod2/local_installers/cuda_8.0.61_375.26_linux-run", sha256: "9ceca9c2397f841024e03410bfd6eabfd72b384256fbed1c1e4834b5b0ce9dc4"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.nvidia.com/compute/cuda/8.0/Prod2/local_installers/cuda_8.0.61_win10-exe", md5: "f857c29b8121099090524b90290cfbf6"}
- release: "9.0.176"
  archives:
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.nvidia.com/compute/cuda/9.0/Prod/local_installers/cuda_9.0.176_384.81_linux-run", sha256: "96863423feaa50b5c1c5e1b9ec537ef7ba77576a3986652351ae43e66bcd080c"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.nvidia.com/compute/cuda/9.0/Prod/local_installers/cuda_9.0.176_win10-exe", sha256: "615946c36c415d7d37b22dbade54469f0ed037b1b6470d6b8a108ab585e2621a"}
- release: "9.1.85"
  archives:
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.nvidia.com/compute/cuda/9.1/Prod/local_installers/cuda_9.1.85_387.26_linux", sha256: "8496c72b16fee61889f9281449b5d633d0b358b46579175c275d85c9205fe953"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.nvidia.com/compute/cuda/9.1/Prod/local_installers/cuda_9.1.85_win10", md5: "2665de6228cfe76e421fe8ff6db8313f"}
- release: "9.2.88"
  archives:
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.nvidia.com/compute/cuda/9.2/Prod/local_installers/cuda_9.2.88_396.26_linux", sha256: "8d02cc2a82f35b456d447df463148ac4cc823891be8820948109ad6186f2667c"}
- release: "9.2.148"
  archives:
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.nvidia.com/compute/cuda/9.2/Prod2/local_installers/cuda_9.2.148_396.37_linux", sha256: "f5454ec2cfdf6e02979ed2b1ebc18480d5dded2ef2279e9ce68a505056da8611"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.nvidia.com/compute/cuda/9.2/Prod2/local_installers2/cuda_9.2.148_win10", sha256: "7d99a6d135587d029c2cf159ade4e71c02fc1a922a5ffd06238b2bde8bedc362"}
- release: "10.0.130"
  archives:
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.nvidia.com/compute/cuda/10.0/Prod/local_installers/cuda_10.0.130_410.48_linux", sha256: "92351f0e4346694d0fcb4ea1539856c9eb82060c25654463bfd8574ec35ee39a"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.nvidia.com/compute/cuda/10.0/Prod/local_installers/cuda_10.0.130_411.31_win10", sha256: "9dae54904570272c1fcdb10f5f19c71196b4fdf3ad722afa0862a238d7c75e6f"}
- release: "10.1.105"
  archives:
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.nvidia.com/compute/cuda/10.1/Prod/local_installers/cuda_10.1.105_418.39_linux.run", sha256: "33ac60685a3e29538db5094259ea85c15906cbd0f74368733f4111eab6187c8f"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.nvidia.com/compute/cuda/10.1/Prod/local_installers/cuda_10.1.105_418.96_win10.exe", sha256: "7d32fa1a133308947d3ff61805fb3d6337ac6344a2dc4e7afa3fb2c5f84e7e11"}
- release: "10.1.168"
  archives:
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.nvidia.com/compute/cuda/10.1/Prod/local_installers/cuda_10.1.168_418.67_linux.run", sha256: "4fcad1d2af35495ff57b8ea5851f6031c3d350d14e88f5db12c40a4074ddf43f"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.nvidia.com/compute/cuda/10.1/Prod/local_installers/cuda_10.1.168_425.25_win10.exe", sha256: "52450b81a699cb75086e9d3d62abb2a33f823fcf5395444e57ebb5864cc2fd51"}
- release: "10.1.243"
  archives:
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/10.1/Prod/local_installers/cuda_10.1.243_418.87.00_linux.run", sha256: "e7c22dc21278eb1b82f34a60ad7640b41ad3943d929bebda3008b72536855d31"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/10.1/Prod/local_installers/cuda_10.1.243_426.00_win10.exe", sha256: "35d3c99c58dd601b2a2caa28f44d828cae1eaf8beb70702732585fa001cd8ad7"}
- release: "10.2.89"
  archives:
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/10.2/Prod/local_installers/cuda_10.2.89_440.33.01_linux.run", sha256: "560d07fdcf4a46717f2242948cd4f92c5f9b6fc7eae10dd996614da913d5ca11"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/10.2/Prod/local_installers/cuda_10.2.89_441.22_win10.exe", sha256: ["b538271c4d9ffce1a8520bf992d9bd23854f0f29cee67f48c6139e4cf301e253", "d17f31f5f678585216e6ab79a6f90f8349a3cd2ebdb1d1ee73cdf3ddeb25a578"]}
- release: "11.0.1"
  archives:
  - {platform: linux-sbsa, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.0.1/local_installers/cuda_11.0.1_450.36.06_linux_sbsa.run", sha256: "58c8840d91d93b1d9f08a11119e1f65cb2cb077fe3374531f480a85b4dd72bbd"}
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.0.1/local_installers/cuda_11.0.1_450.36.06_linux.run", sha256: "f52a03afbc4b0fe982a74db252d36c965243b61e57bc84fbbba86318b4e26a0d"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/11.0.1/local_installers/cuda_11.0.1_451.22_win10.exe", sha256: "f93f4ecc29d9f24e95ec9899677118ce8007d143cc4ffdec9ac68d6a81757bfa"}
- release: "11.0.2"
  archives:
  - {platform: linux-sbsa, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.0.2/local_installers/cuda_11.0.2_450.51.05_linux_sbsa.run", sha256: "23851e30f7c47a1baad92891abde0adbc783de5962c7480b9725198ceacda4a0"}
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.0.2/local_installers/cuda_11.0.2_450.51.05_linux.run", sha256: "48247ada0e3f106051029ae8f70fbd0c238040f58b0880e55026374a959a69c1"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/11.0.2/local_installers/cuda_11.0.2_451.48_win10.exe", sha256: "eb1506723f78fd9523f23bcbe88f91474c09eff6bc8bdc2c74e37ac05bfc9624"}
- release: "11.0.3"
  archives:
  - {platform: linux-sbsa, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.0.3/local_installers/cuda_11.0.3_450.51.06_linux_sbsa.run", sha256: "1e24f61f79c1043aa3d1d126ff6158daa03a62a51b5195a2ed5fbe75c3b718f3"}
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.0.3/local_installers/cuda_11.0.3_450.51.06_linux.run", sha256: "b079c4e408adf88c3f1ffb8418a97dc4227c37935676b4bf4ca0beec6c328cc0"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/11.0.3/local_installers/cuda_11.0.3_451.82_win10.exe", sha256: "a639e0c097717c5f544f7a81b7162b4cb49243a30fd892f3267bc5532c8e2584"}
- release: "11.1.0"
  archives:
  - {platform: linux-sbsa, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.1.0/local_installers/cuda_11.1.0_455.23.05_linux_sbsa.run", sha256: "878cbd36c5897468ef28f02da50b2f546af0434a8a89d1c724a4d2013d6aa993"}
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.1.0/local_installers/cuda_11.1.0_455.23.05_linux.run", sha256: "858cbab091fde94556a249b9580fadff55a46eafbcb4d4a741d2dcd358ab94a5"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/11.1.0/local_installers/cuda_11.1.0_456.43_win10.exe", sha256: "759b6cc5d24da6a4a49fc708d7d37b164918433ac59248ae31c7e95bc8a2e1d5"}
- release: "11.1.1"
  archives:
  - {platform: linux-sbsa, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.1.1/local_installers/cuda_11.1.1_455.32.00_linux_sbsa.run", sha256: "9ab1dbafba205c06bea8c88e38cdadb3038af19cb56e7b3ba734d3d7a84b8f02"}
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.1.1/local_installers/cuda_11.1.1_455.32.00_linux.run", sha256: "3eae6727086024925ebbcef3e9a45ad379d8490768fd00f9c2d8b6fd9cd8dd8f"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/11.1.1/local_installers/cuda_11.1.1_456.81_win10.exe", sha256: "c05b81319a272a8edd7a5e26bddcb4719071837c438be76e586da289b50ef853"}
- release: "11.2.0"
  archives:
  - {platform: linux-sbsa, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.2.0/local_installers/cuda_11.2.0_460.27.04_linux_sbsa.run", sha256: "c11dc274660e9b47b0f25ca66861a7406246a7191f1b04d0710515fcac0fa6cd"}
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.2.0/local_installers/cuda_11.2.0_460.27.04_linux.run", sha256: "9c50283241ac325d3085289ed9b9c170531369de41165ce271352d4a898cbdce"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/11.2.0/local_installers/cuda_11.2.0_460.89_win10.exe", sha256: "da1dc049663a82fbf4d046337d5660f9dd9e2f58d50a619dec1ad49a9ddb614b"}
- release: "11.2.1"
  archives:
  - {platform: linux-sbsa, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.2.1/local_installers/cuda_11.2.1_460.32.03_linux_sbsa.run", sha256: "4b322fa6477d1a2cd2f2f526fa520c0f90bef2c264ef8435cb016bebb5456c5e"}
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.2.1/local_installers/cuda_11.2.1_460.32.03_linux.run", sha256: "1da98cb897cc5f58a7445a4a66ca4f6926867706cb3af58a669cdcd8dc3d17c8"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/11.2.1/local_installers/cuda_11.2.1_461.09_win10.exe", sha256: "63ecc5389af870f338f9cc11de4b0df250deaa947d3ec8165214467a1c7c40b0"}
- release: "11.2.2"
  archives:
  - {platform: linux-sbsa, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.2.2/local_installers/cuda_11.2.2_460.32.03_linux_sbsa.run", sha256: "2f915ad631331eebdafaabd971723a60290ae8bb090d771075b9e6a0b28cbae6"}
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.2.2/local_installers/cuda_11.2.2_460.32.03_linux.run", sha256: "0a2e477224af7f6003b49edfd2bfee07667a8148fe3627cfd2765f6ad72fa19d"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/11.2.2/local_installers/cuda_11.2.2_461.33_win10.exe", sha256: "e572654ac90ea720b73cf72f14af6b175dddf4ff282af822e32c19d63f0284c4"}
- release: "11.3.0"
  archives:
  - {platform: linux-sbsa, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.3.0/local_installers/cuda_11.3.0_465.19.01_linux_sbsa.run", sha256: "f7b284cf055fcf18be9a9aa216e3c7968d3e011446eb0c7200a3353c223ce718"}
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.3.0/local_installers/cuda_11.3.0_465.19.01_linux.run", sha256: "262da7f77db177b153a6b70b5812210f3f72f00eb608ab9cf2a4582328c4bf5c"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/11.3.0/local_installers/cuda_11.3.0_465.89_win10.exe", sha256: "845c07d133b7f5597cc3f7a736b2537b4944009bcd0c4ddcc371256e51e62b9e"}
- release: "11.3.1"
  archives:
  - {platform: linux-sbsa, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.3.1/local_installers/cuda_11.3.1_465.19.01_linux_sbsa.run", sha256: "39990d3da88b21289ac20850bc183f0b66275f32e1f562b551c05843bf506e4c"}
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.3.1/local_installers/cuda_11.3.1_465.19.01_linux.run", sha256: "ad93ea98efced35855c58d3a0fc326377c60917cb3e8c017d3e6d88819bf2934"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/11.3.1/local_installers/cuda_11.3.1_465.89_win10.exe", sha256: "ff5beed6004e968dd413200535168559e90d7d870e8cf7189786cd32cd78cf01"}
- release: "11.4.0"
  archives:
  - {platform: linux-sbsa, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.4.0/local_installers/cuda_11.4.0_470.42.01_linux_sbsa.run", sha256: "f0c8e80d98a601ddca031b6764459984366008c7d3847e7c7f99b36bd4438e3c"}
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.4.0/local_installers/cuda_11.4.0_470.42.01_linux.run", sha256: "d219db30f7415a115a4ea22bdbb5984b0a18f7f891cad6074c5da45d223aaa4b"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/11.4.0/local_installers/cuda_11.4.0_471.11_win10.exe", sha256: "7efd0ae930e751b5ebbf72b187d60be0408ccb6d1198ae2b1ad7d746312b748b"}
- release: "11.4.1"
  archives:
  - {platform: linux-sbsa, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.4.1/local_installers/cuda_11.4.1_470.57.02_linux_sbsa.run", sha256: "8efa725a41dfd3c0c0f453c2dd535d149154102bf2b791718859417b4f84f922"}
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.4.1/local_installers/cuda_11.4.1_470.57.02_linux.run", sha256: "dd6c339a719989d2518f5d54eeac1ed707d0673f8664ba0c4d4b2af7c3ba0005"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/11.4.1/local_installers/cuda_11.4.1_471.41_win10.exe", sha256: "2aea308dea1b19fa79eba061c7ca94d956d6e0478b07bf1eb8ff771ea77b0ce9"}
- release: "11.4.2"
  archives:
  - {platform: linux-sbsa, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.4.2/local_installers/cuda_11.4.2_470.57.02_linux_sbsa.run", sha256: "f2c4a52e06329606c8dfb7c5ea3f4cb4c0b28f9d3fdffeeb734fcc98daf580d8"}
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.4.2/local_installers/cuda_11.4.2_470.57.02_linux.run", sha256: "bbd87ca0e913f837454a796367473513cddef555082e4d86ed9a38659cc81f0a"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/11.4.2/local_installers/cuda_11.4.2_471.41_win10.exe", sha256: "3519821726e22a2b544e697f9a956c4ad08afa412b147e13aac91b517e804ff3"}
- release: "11.4.3"
  archives:
  - {platform: linux-sbsa, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.4.3/local_installers/cuda_11.4.3_470.82.01_linux_sbsa.run", sha256: "e02db34a487ea3de3eec9db80efd09f12eb69d55aca686cecaeae96a9747b1d4"}
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.4.3/local_installers/cuda_11.4.3_470.82.01_linux.run", sha256: "749183821ffc051e123f12ebdeb171b263d55b86f0dd7c8f23611db1802d6c37"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/11.4.3/local_installers/cuda_11.4.3_472.50_win10.exe", md5: "602bf92bddd198375f8f5b2aef9ad3f0"}
- release: "11.4.4"
  archives:
  - {platform: linux-sbsa, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.4.4/local_installers/cuda_11.4.4_470.82.01_linux_sbsa.run", sha256: "c5c08531e48e8fdc2704fa1c1f7195f2c7edd2ee10a466d0e24d05b77d109435"}
  - {platform: linux-x86_64, layout: runfile, url: "https://developer.download.nvidia.com/compute/cuda/11.4.4/local_installers/cuda_11.4.4_470.82.01_linux.run", sha256: "44545a7abb4b66dfc201dcad787b5e8352e5b7ddf3e3cc5b2e9177af419c25c8"}
  - {platform: windows-x86_64, layout: windows-installer, url: "https://developer.download.nvidia.com/compute/cuda/11.4.4/local_installers/cuda_11.4.4_472.50_windows.exe", sha256: "414985a2f70580f5aa1e59f670db29e438e9d91961eecf4e7402faa5a376987f"}
