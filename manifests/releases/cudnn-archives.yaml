# cuDNN from before NVIDIA published manifests. Of two digests, either is accepted. An entry with
# no URL needs a login at NVIDIA and installs with --file; one with no digest needs --sha256.
# URLs and digests are as packagers (Spack, Nixpkgs, EasyBuild, Scoop and others) recorded them.
- release: "4.0"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "7.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v4/cudnn-7.0-linux-x64-v4.0-prod.tgz", sha256: ["cd091763d5889f0efff1fbda83bade191f530743a212c6b0ecc2a64d64d94405", "4e64ef7716f20c87854b4421863328e17cce633330c319b5e13809b61a36f97d"]}
- release: "5.0"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "7.5", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v5/cudnn-7.5-linux-x64-v5.0-ga.tgz", sha256: "c4739a00608c3b66a004a74fc8e721848f9112c5cb15f730c1be4964b3a23b3a"}
  - {component: cudnn, platform: linux-x86_64, cuda: "8.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v5/cudnn-8.0-linux-x64-v5.0-ga.tgz", sha256: "af80eb1ce0cb51e6a734b2bdc599e6d50b676eab3921e5bddfe5443485df86b6"}
- release: "5.1"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "7.5", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v5.1/cudnn-7.5-linux-x64-v5.1.tgz", sha256: ["69ca71f7728b54b6e003393083f419b24774fecd3b08bbf41bceac9a9fe16345", "40d506d0a8a00a3faccce1433346806b8cd2535683b6f08a63683ce6e474419f"]}
  - {component: cudnn, platform: linux-x86_64, cuda: "8.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v5.1/cudnn-8.0-linux-x64-v5.1.tgz", sha256: ["c10719b36f2dd6e9ddc63e3189affaa1a94d7d027e63b71c3f64d449ab0645ce", "a87cb2df2e5e7cc0a05e266734e679ee1a2fadad6f06af82a76ed81a23b102c8"]}
- release: "6.0"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "7.5", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v6.0/cudnn-7.5-linux-x64-v6.0.tgz", sha256: "568d4b070c5f91ab8a15b287b73dd072b99c7267a43edad13f70337cd186c82c"}
  - {component: cudnn, platform: linux-x86_64, cuda: "8.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v6.0/cudnn-8.0-linux-x64-v6.0.tgz", sha256: "9b09110af48c9a4d7b6344eb4b3e344daa84987ed6177d5c44319732f3bb7f9c"}
  - {component: cudnn, platform: windows-x86_64, cuda: "8.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v6.0/cudnn-8.0-windows10-x64-v6.0.zip"}
- release: "7.0.1"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "8.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.0.1/cudnn-8.0-linux-x64-v7.tgz", sha256: "288d844ab289b56d0c7b6719a34c7c0b57a01c58ffbe4d582c9b539da96ed2a7"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.0.1/cudnn-9.0-linux-x64-v7.tgz", sha256: "32d0caf6250ea8d2c3c80649ea6a032e46741d78bdca40c37b8ac67b00fe3244"}
- release: "7.0.2"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "8.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.0.2/cudnn-8.0-linux-x64-v7.tgz", sha256: "b667807f2b82af7a9ed5451e9ff5ea7a11deeef85aafdc5529e1adfddcc069ca"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.0.2/cudnn-9.0-linux-x64-v7.tgz", sha256: "ec2a89453ef6454d417b7f3dad67405e30953e1df1e47aafb846f99d02eaa5d1"}
- release: "7.0.3"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "8.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.0.3/cudnn-8.0-linux-x64-v7.tgz", sha256: "e44dd20750ea1fa287ed0576c71d7ba30383aabdaacd18df173947cf7a53fc3f"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.0.3/cudnn-9.0-linux-x64-v7.tgz", sha256: "09583e93110cee2bf76ea355e1d9c7c366a50ad858362064f7c927cc46209ef9"}
- release: "7.0.4"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "8.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.0.4/cudnn-8.0-linux-x64-v7.tgz", sha256: "c9d6e482063407edaa799c944279e5a1a3a27fd75534982076e62b1bebb4af48"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.0.4/cudnn-9.0-linux-x64-v7.tgz", sha256: "963da2057c298616dab0c754398dcb1cced1bdc5f21ca00258b149f709b5bc4f"}
- release: "7.0.5"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "8.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.0.5/cudnn-8.0-linux-x64-v7.tgz", sha256: "9e0b31735918fe33a79c4b3e612143d33f48f61c095a3b993023cdab46f6d66e"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.0.5/cudnn-9.0-linux-x64-v7.tgz", sha256: "1a3e076447d5b9860c73d9bebe7087ffcb7b0c8814fd1e506096435a2ad9ab0e"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.0.5/cudnn-9.1-linux-x64-v7.tgz", sha256: "1ead5da7324db35dcdb3721a8d4fc020b217c68cdb3b3daa1be81eb2456bd5e5"}
- release: "7.1.1"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "8.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.1.1/cudnn-8.0-linux-x64-v7.1.tgz", sha256: "4a9d59ecee53e830f24e90d689dbab1aa9f69efced823f33046040901c4151e1"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.1.1/cudnn-9.0-linux-x64-v7.1.tgz", sha256: "d2038dca6e6070aa6879d827fa6c032c942514a6b9bddf5ade275670ca474b9c"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.1.1/cudnn-9.1-linux-x64-v7.1.tgz", sha256: "ae3cf4f6d0d5b39c74742dadb44c91e51531b79e3d01a7aab3459ab9bed2f475"}
- release: "7.1.2"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "8.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.1.2/cudnn-8.0-linux-x64-v7.1.tgz", sha256: "a5dfd656811fe9c43d87c40338cec5e1a85ad5a9cd3b5f1e95dd67d5e126aacc"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.1.2/cudnn-9.0-linux-x64-v7.1.tgz", sha256: "d5f8b56a05dc002a801f8f2081518c20b496006f14617d568bde24dcfb3f6388"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.1.2/cudnn-9.1-linux-x64-v7.1.tgz", sha256: "c61000ed700bc5a009bc2e135bbdf736c9743212b2174a2fc9018a66cc0979ec"}
- release: "7.1.3"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "8.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.1.3/cudnn-8.0-linux-x64-v7.1.tgz", sha256: "31ed3c3bfb9c515c228c1dcbb306277ce08836e84e3facedef6182d872f8cd3d"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.1.3/cudnn-9.0-linux-x64-v7.1.tgz", sha256: "203a1700cc5b96f679d550d8bbcf99bdc254654b399e6bf79ef8ed6e6b83a369"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.1.3/cudnn-9.1-linux-x64-v7.1.tgz", sha256: "dd616d3794167ceb923d706bf73e8d6acdda770751492b921ee6827cdf190228"}
- release: "7.1.4"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.1.4/cudnn-9.0-linux-x64-v7.1.tgz", sha256: "60b581d0f05324c33323024a264aa3fb185c533e2f67dae7fda847b926bb7e57"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.1.4/cudnn-9.2-linux-x64-v7.1.tgz", sha256: "f875340f812b942408098e4c9807cb4f8bdaea0db7c48613acece10c7c827101"}
- release: "7.2.1.38"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "8.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.2.1/cudnn-8.0-linux-x64-v7.2.1.38.tgz", sha256: "c2d58788fd51d892fb84a1fae578d8cb432f7301b279d0a1cf7b38faf79993f4"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.2.1/cudnn-9.0-linux-x64-v7.2.1.38.tgz", sha256: "cf007437b9ac6250ec63b89c25f248d2597fdd01369c80146567f78e75ce4e37"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.2.1/cudnn-9.2-linux-x64-v7.2.1.38.tgz", sha256: "3e78f5f0edbe614b56f00ff2d859c5409d150c87ae6ba3df09f97d537909c2e9"}
- release: "7.3.0.29"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.3.0/cudnn-9.0-linux-x64-v7.3.0.29.tgz", sha256: "403f9043ff2c7b2c5967454872275d07bca11fd41dfc7b21995eadcad6dbe49b"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.3.0/cudnn-10.0-linux-x64-v7.3.0.29.tgz", sha256: "7526a33bc3c152ca5d8f3eddedaa4a0b3c721a3c0000eeb80ebfe5cbc54696b7"}
- release: "7.4.1.5"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.4.1/cudnn-9.0-linux-x64-v7.4.1.5.tgz", sha256: "bec38fc281fec0226766cce050473043765345cb8a5ed699da4d663ecfa4f24d"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.4.1/cudnn-9.2-linux-x64-v7.4.1.5.tgz", sha256: "a850d62f32c6a18271932d9a96072ac757c2c516bd1200ae8b79e4bdd3800b5b"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.4.1/cudnn-10.0-linux-x64-v7.4.1.5.tgz", sha256: "b320606f1840eec0cdd4453cb333554a3fe496dd4785f10d8e87fe1a4f52bd5c"}
- release: "7.4.2.24"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.4.2/cudnn-9.0-linux-x64-v7.4.2.24.tgz", sha256: "e3e72e9e2bf4c5e4cdd467aa6b824effc4566d230a2cda4153ad894d7d15cf73"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.4.2/cudnn-9.2-linux-x64-v7.4.2.24.tgz", sha256: "19565be5dba39097d59f99227fd65cd2f3a3be9e4249500f772d4b14c7806371"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.4.2/cudnn-10.0-linux-x64-v7.4.2.24.tgz", sha256: "2edfc86a02b50d17e88c478955a332e6a1e8174e7e53a3458b4ea51faf02daa3"}
- release: "7.5.0.56"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.5.0/cudnn-9.0-linux-x64-v7.5.0.56.tgz", sha256: "ee0ecd3cc30b9bf5ec875eac3ed375d3996bcb0ed5d2551716e4884b3ea5ce8c"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.5.0/cudnn-9.2-linux-x64-v7.5.0.56.tgz", sha256: "2a04fd5ed5b8d32e2401c85a1a38f3cfd6da662c31bd26e80bea25469e48a675"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.5.0/cudnn-10.0-linux-x64-v7.5.0.56.tgz", sha256: "701097882cb745d4683bb7ff6c33b8a35c7c81be31bac78f05bad130e7e0b781"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.5.0/cudnn-10.1-linux-x64-v7.5.0.56.tgz", sha256: "c31697d6b71afe62838ad2e57da3c3c9419c4e9f5635d14b683ebe63f904fbc8"}
- release: "7.5.1.10"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.5.1/cudnn-9.0-linux-x64-v7.5.1.10.tgz", sha256: "1abe08839dcb59a3a7293c85f642bf0dd2486e377d0fbca1b0311f38e183251a"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.5.1/cudnn-9.2-linux-x64-v7.5.1.10.tgz", sha256: "e840d29ce5f0c068911966e62128397c6a9bb5e2ea9c66394a592c3b61e770a5"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.5.1/cudnn-10.0-linux-x64-v7.5.1.10.tgz", sha256: "c0a4ec438920aa581dd567117b9c316745b4a451ac739b1e04939a3d8b229985"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.5.1/cudnn-10.1-linux-x64-v7.5.1.10.tgz", sha256: "2c833f43c9147d9a25a20947a4c5a5f5c33b2443240fd767f63b330c482e68e0"}
- release: "7.6.0.64"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.0/cudnn-9.0-linux-x64-v7.6.0.64.tgz", sha256: "90659ea77734b7b671afe930c9898d21a13b888998f1dd3940cc57d6b2f29b86"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.0/cudnn-9.2-linux-x64-v7.6.0.64.tgz", sha256: "ff028e6f07349445c16fef704a90bccb0992c3e012bba66ab1da352bad55b304"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.0/cudnn-10.0-linux-x64-v7.6.0.64.tgz", sha256: "c4e1ee4168f4cadabaa989487a47bed09f34d34e35398b6084a2699d11bd2560"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.0/cudnn-10.1-linux-x64-v7.6.0.64.tgz", sha256: "e956c6f9222fcb867a10449cfc76dee5cfd7c7531021d95fe9586d7e043b57d7"}
- release: "7.6.1.34"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.1/cudnn-9.0-linux-x64-v7.6.1.34.tgz", sha256: "57a921b20be1d3d1192e59ecfdee61c55e06e530a6d414a013083fa81a77f1c5"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.1/cudnn-9.2-linux-x64-v7.6.1.34.tgz", sha256: "0d38735b06a1daf518c7ad4977fdb987a470f7793d95542ac9897e214ab1b006"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.1/cudnn-10.0-linux-x64-v7.6.1.34.tgz", sha256: "af0791cba08468a4bf2a4ef15a787dac261f41219caaf335984d47d11eca19ba"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.1/cudnn-10.1-linux-x64-v7.6.1.34.tgz", sha256: "9885e38e71fa9844b3e4fb7c7211af41b24c9f76a9014f9d5e1768ddff2087dc"}
- release: "7.6.2.24"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.2/cudnn-9.0-linux-x64-v7.6.2.24.tgz", sha256: "787adab5287597bf9a6462be4bcd55904593690315a889884d8ccfa8aaa9e370"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.2/cudnn-9.2-linux-x64-v7.6.2.24.tgz", sha256: "9a015dbda1caa904433c71c89f7d61559c9fa5667ad53663c529efae49966e46"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.2/cudnn-10.0-linux-x64-v7.6.2.24.tgz", sha256: "86d87c426537a55dbdbe416b92f8afa1e49361a759c3d17f119e431767a88432"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.2/cudnn-10.1-linux-x64-v7.6.2.24.tgz", sha256: "afbfd6a61e774beb3851742452c007de4f65f8ec0592d583bc6806f8d386cd1f"}
- release: "7.6.3.30"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.3/cudnn-9.0-linux-x64-v7.6.3.30.tgz", sha256: "00b4664a36fca4778ed245fe766a13ececef94797720e15e24efcde02fc4c230"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.3/cudnn-9.2-linux-x64-v7.6.3.30.tgz", sha256: "d72d276d2e15cbf443fa1f1041a6457a0b238cb321eee36fe80638791f059007"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.3/cudnn-10.0-linux-x64-v7.6.3.30.tgz", sha256: "e19e156a10f6ccd57e3323cdb38290ac7c786907c669283130dc2b8a47fbf83b"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.3/cudnn-10.1-linux-x64-v7.6.3.30.tgz", sha256: "352557346d8111e2f954c494be1a90207103d316b8777c33e62b3a7f7b708961"}
- release: "7.6.4.38"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.4/cudnn-9.0-linux-x64-v7.6.4.38.tgz", sha256: "8db78c3623c192d4f03f3087b41c32cb0baac95e13408b5d9dabe626cb4aab5d"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.4/cudnn-9.2-linux-x64-v7.6.4.38.tgz", sha256: "c79156531e641289b6a6952888b9637059ef30defd43c3cf82acf38d67f60a27"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.4/cudnn-10.0-linux-x64-v7.6.4.38.tgz", sha256: "417bb5daf51377037eb2f5c87649000ca1b9cec0acb16cfe07cb1d3e9a961dbf"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.4/cudnn-10.1-linux-x64-v7.6.4.38.tgz", sha256: "32091d115c0373027418620a09ebec3658a6bc467d011de7cdd0eb07d644b099"}
- release: "7.6.5.32"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.5/cudnn-9.0-linux-x64-v7.6.5.32.tgz", sha256: "bd0a4c0090d5b02feec3f195738968690cc2470b9bc6026e6fe8ff245cd261c8"}
  - {component: cudnn, platform: windows-x86_64, cuda: "9.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.5/cudnn-9.0-windows10-x64-v7.6.5.32.zip", sha256: "c7401514a6d7d24e8541f88c12e4328f165b5c5afd010ee462d356cac2158268"}
  - {component: cudnn, platform: linux-x86_64, cuda: "9.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.5/cudnn-9.2-linux-x64-v7.6.5.32.tgz", sha256: "a2a2c7a8ba7b16d323b651766ee37dcfdbc2b50d920f73f8fde85005424960e4"}
  - {component: cudnn, platform: windows-x86_64, cuda: "9.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.5/cudnn-9.2-windows10-x64-v7.6.5.32.zip", sha256: "ffa553df2e9af1703bb7786a784356989dac5c415bf5bca73e52b1789ddd4984"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.5/cudnn-10.0-linux-x64-v7.6.5.32.tgz", sha256: "28355e395f0b2b93ac2c83b61360b35ba6cd0377e44e78be197b6b61b4b492ba"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.5/cudnn-10.0-windows10-x64-v7.6.5.32.zip", sha256: "2767db23ae2cd869ac008235e2adab81430f951a92a62160884c80ab5902b9e8"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.5/cudnn-10.1-linux-x64-v7.6.5.32.tgz", sha256: "7eaec8039a2c30ab0bc758d303588767693def6bf49b22485a2c00bf2e136cb3"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.5/cudnn-10.1-windows10-x64-v7.6.5.32.zip", sha256: "5e4275d738cc3a105cf6558b70b8a2ff514989ca1cd17bc8515086e20561a652"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.5/cudnn-10.2-linux-x64-v7.6.5.32.tgz", sha256: "600267f2caaed2fd58eb214ba669d8ea35f396a7d19b94822e6b36f9f7088c20"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v7.6.5/cudnn-10.2-windows10-x64-v7.6.5.32.zip", sha256: "fba812f60c61bc33b81db06cd55e8d769774d036186571d724295c71c9936064"}
- release: "8.0.0.180"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.0/cudnn-10.2-linux-x64-v8.0.0.180.tgz", sha256: "0c87c12358ee2b99d57c2a8c7560e3bb93e54bb929f5f8bec4964a72a2bb261d"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.0/cudnn-11.0-linux-x64-v8.0.0.180.tgz", sha256: "9e75ea70280a77de815e0bdc85d08b67e081bc99a708b574092142344d2ba07e"}
- release: "8.0.1.13"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", sha256: "0c106ec84f199a0fbcf1199010166986da732f9b0907768c9ac5ea5b120772db"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.2", sha256: "88382786d0974a786f0b643bb30ed6182e69f04ddbc3228e54ad7509997a11b2"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.0", sha256: "03cbe5844ff01b3550ba5d0bbf6eab1c33630f18669978af2a7ebf7366a5c442"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.0", sha256: "72cbf300a23fa1ef737dc217d93c7cbcf10ed4a3f5d3be2b4261dfab1ba14d8d"}
- release: "8.0.2.39"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.2/cudnn-10.1-linux-x64-v8.0.2.39.tgz", sha256: "82148a68bd6bdaab93af5e05bb1842b8ccb3ab7de7bed41f609a7616c102213d"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.2/cudnn-10.1-windows10-x64-v8.0.2.39.zip", sha256: "4922e878681502c7135e1b9c7702d6d9b05b5c0d5a175bb91d878bf076657948"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.2/cudnn-10.2-linux-x64-v8.0.2.39.tgz", sha256: "c9cbe5c211360f3cfbc0fb104f0e9096b37e53f89392525679f049276b2f701f"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.2/cudnn-10.2-windows10-x64-v8.0.2.39.zip", sha256: "ba7d544fba2aaa7e6445cc41d6890a890567ea14ca942c13115f7d5654ea451f"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.2/cudnn-11.0-linux-x64-v8.0.2.39.tgz", sha256: "672f46288b8edd98f8d156a4f1ff518201ca6de0cff67915ceaa37f6d6d86345"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.2/cudnn-11.0-windows-x64-v8.0.2.39.zip", sha256: "3e340edba0b9ce7ad35d8e77cbaee868bba3e4394a3435bd4fa27c81f261ca4c"}
- release: "8.0.3.33"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.3/cudnn-10.1-linux-x64-v8.0.3.33.tgz", sha256: "4752ac6aea4e4d2226061610d6843da6338ef75a93518aa9ce50d0f58df5fb07"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.3/cudnn-10.1-windows10-x64-v8.0.3.33.zip", sha256: "9749e8a8f1dc0cfbb8a70d91825d0c5864426b44c3371ada1e077d8bd86b129f"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.3/cudnn-10.2-linux-x64-v8.0.3.33.tgz", sha256: "b3d487c621e24b5711983b89bb8ad34f0378bdbf8a1a4b86eefaa23b19956dcc"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.3/cudnn-10.2-windows10-x64-v8.0.3.33.zip", sha256: "45ffcb6ef3a493995d442a8503186f54c5147a1a3c94fdf9e40846a2ce53b64b"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.3/cudnn-11.0-linux-x64-v8.0.3.33.tgz", sha256: "8924bcc4f833734bdd0009050d110ad0c8419d3796010cf7bc515df654f6065a"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.3/cudnn-11.0-windows-x64-v8.0.3.33.zip", sha256: "67f64109a677fb43ddbf730b1fbf8f9ba9bf0214d3a9e1027ac546255d4ae3c6"}
- release: "8.0.4.30"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.4/cudnn-10.1-linux-x64-v8.0.4.30.tgz", sha256: "eb4b888e61715168f57a0a0a21c281ada6856b728e5112618ed15f8637487715"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.4/cudnn-10.1-windows10-x64-v8.0.4.30.zip", sha256: "f9a7e6632ac1e2058676eed141d05ce34d8b479df388cdc80334356dce63bac2"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.4/cudnn-10.2-linux-x64-v8.0.4.30.tgz", sha256: "c12c69eb16698eacac40aa46b9ce399d4cd86efb6ff0c105142f8a28fcfb980e"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.4/cudnn-10.2-windows10-x64-v8.0.4.30.zip", sha256: "45dc48f6c19d62e4e4f56da216b72cf69454db374ffb6589aca0cf7c309762fa"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.4/cudnn-11.0-linux-x64-v8.0.4.30.tgz", sha256: "38a81a28952e314e21577432b0bab68357ef9de7f6c8858f721f78df9ee60c35"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.4/cudnn-11.0-windows-x64-v8.0.4.30.zip", sha256: "1b1438b828ce61888b7f1ed3ac506b32137425dd48aed8bc71abd5d4a7006143"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.4/cudnn-11.1-linux-x64-v8.0.4.30.tgz", sha256: "8f4c662343afce5998ce963500fe3bb167e9a508c1a1a949d821a4b80fa9beab"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.4/cudnn-11.1-windows-x64-v8.0.4.30.zip", sha256: "58bf1fb324d11088a28c3a9f71a38f5dfe167efdf723815dce1867bc03ddaea2"}
- release: "8.0.5.39"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.5/cudnn-10.1-linux-x64-v8.0.5.39.tgz", sha256: "90908495298896b33aa95063a3471f93c36627d7ac01c17dc36d75c65eea4a00"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.5/cudnn-10.1-windows10-x64-v8.0.5.39.zip", sha256: "3726c58065187f5fc196652481ed05f0b8291dc0ebb6cc274dd7205a11f83d11"}
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.5/cudnn-10.2-linux-x64-v8.0.5.39.tgz", sha256: "21f84c05c67bf1ec859e77c38ccd5bf154964fa1c308f449959be4c356e382f3"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.5/cudnn-10.2-windows10-x64-v8.0.5.39.zip", sha256: "6a79e51776eef2d0653c9b457d79c0c14b27b64f0e675db9617f03e08e184da4"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.5/cudnn-11.0-linux-x64-v8.0.5.39.tgz", sha256: "4e16ee7895deb4a8b1c194b812ba49586ef7d26902051401d3717511898a9b73"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.0", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.5/cudnn-11.0-windows-x64-v8.0.5.39.zip", sha256: "a982fbfdecb7a632190c5d2346c19a3cbff86fb2780663b57f3ce547fdd3ce75"}
  - {component: cudnn, platform: linux-sbsa, cuda: "11.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.5/cudnn-11.1-linux-aarch64sbsa-v8.0.5.39.tgz", sha256: "0c3542c51b42131247cd9f839d0ebefe4e02bb46d1716be1682cb2919278085a"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.5/cudnn-11.1-linux-x64-v8.0.5.39.tgz", sha256: "1d046bfa79399dabcc6f6cb1507918754439442ea0ca9e0fbecdd446f9b00cce"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.1", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.0.5/cudnn-11.1-windows-x64-v8.0.5.39.zip"}
- release: "8.1.0.77"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.1.0/cudnn-10.2-linux-x64-v8.1.0.77.tgz", sha256: "c5bc617d89198b0fbe485156446be15a08aee37f7aff41c797b120912f2b14b4"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.1.0/cudnn-10.2-windows10-x64-v8.1.0.77.zip", sha256: "508a7aaad4e9a167b63cc063018541c74e089a1f548715832c50249dc2098dfa"}
  - {component: cudnn, platform: linux-sbsa, cuda: "11.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.1.0/cudnn-11.2-linux-aarch64sbsa-v8.1.0.77.tgz", sha256: "ba16ff486b68a8b50b69b32702612634954de529f39cfff68c12b8bfc1958499"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.1.0/cudnn-11.2-linux-x64-v8.1.0.77.tgz", sha256: "dbe82faf071d91ba9bcf00480146ad33f462482dfee56caf4479c1b8dabe3ecb"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.1.0/cudnn-11.2-windows-x64-v8.1.0.77.zip", sha256: "f5a23402ebed5b2add2ae0dc79df42f055f5851bbb3b1d0f6aa9dcdeeb9346ce"}
- release: "8.1.1.33"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.1.1/cudnn-10.2-linux-x64-v8.1.1.33.tgz", sha256: "2a4a7b99a6e9bfa690eb19bb41e49553f2a7a491a5b3abfcae900e166c5b6ebd"}
  - {component: cudnn, platform: linux-sbsa, cuda: "11.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.1.1/cudnn-11.2-linux-aarch64sbsa-v8.1.1.33.tgz", sha256: "4f7e4f5698539659d51f28dff0da11e5445a5ae58439af1d8a8e9f2d93535245"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.1.1/cudnn-11.2-linux-x64-v8.1.1.33.tgz", sha256: "98a8784e92862f20018d20c281b30d4a0cd951f93694f6433ccf4ae9c502ba6a"}
- release: "8.2.0.53"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.0/cudnn-10.2-linux-x64-v8.2.0.53.tgz", sha256: "6ecbc98b3795e940ce0831ffb7cd2c0781830fdd6b1911f950bcaf6d569f807c"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.0/cudnn-10.2-windows10-x64-v8.2.0.53.zip", sha256: "1dc2182e2c8ff995e81cf812dd81d628fc5e4b9bcd5eb838ac71acc2928409d8"}
  - {component: cudnn, platform: linux-sbsa, cuda: "11.3", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.0/cudnn-11.3-linux-aarch64sbsa-v8.2.0.53.tgz", sha256: "0f44af94eef7826dc7b41f92aade3d5210891cdb10858bc0a28ba7167909ab7c"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.3", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.0/cudnn-11.3-linux-x64-v8.2.0.53.tgz", sha256: "7a195dc93a7cda2bdd4d9b73958d259c784be422cd941a9a625aab75309f19dc"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.3", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.0/cudnn-11.3-windows-x64-v8.2.0.53.zip", sha256: "c8f108f8b646fd22ab35da7a7d73e2d977f671a1abd3364d372292102e0d7429"}
- release: "8.2.1.32"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.1/cudnn-10.2-linux-x64-v8.2.1.32.tgz", sha256: "fd6321ff3bce4ce0cb3342e5bd38c96dcf3b073d44d0808962711c518b6d61e2"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.1/cudnn-10.2-windows10-x64-v8.2.1.32.zip", sha256: "3e70876bdcf44f856d9c9dbdbde07ceec43005e97d5ffe83338b255c8466151f"}
  - {component: cudnn, platform: linux-sbsa, cuda: "11.3", sha256: "e3a0e570cb8ba01d5d45e6eb1ebe29ff22fd5fb8ad45bfe7a448f4f95065ec1e"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.3", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.1/cudnn-11.3-linux-x64-v8.2.1.32.tgz", sha256: "39412acd9ef5dd27954b6b9f5df75bd381c5d7ceb7979af6c743a7f4521f9c77"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.3", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.1/cudnn-11.3-windows-x64-v8.2.1.32.zip", sha256: "5b9bf2dc4670fb1519ef55e13da5123f0b6b39fac5e6138e31388b269808d5f2"}
- release: "8.2.2.26"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.2/cudnn-10.2-linux-x64-v8.2.2.26.tgz", sha256: "b4a2067774f509e65a1d8ba3bd86162b9e09de5946bb636887b4cc605dddeb6e"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.2", sha256: "27dee1094c49f4993754ddecd1e3bf4a14b1d4d43951cc5956d2375eb3bcb9f8"}
  - {component: cudnn, platform: linux-sbsa, cuda: "11.4", sha256: "e240d45d79eecb2257fcb8a219324f19d8e2d6e145fbd035a38d267580d65e9a"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.4", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.2/cudnn-11.4-linux-x64-v8.2.2.26.tgz", sha256: "fbc631ce19688e87d7d2420403b20db97885b17f718f0f51d7e9fc0905d86e07"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.4", sha256: "fce18f1f515a480e33fa3df8bfd8616463ee44b101e6e149d46f29a66c1c306e"}
- release: "8.2.4.15"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.4/cudnn-10.2-linux-x64-v8.2.4.15.tgz", sha256: "d23c94a3115a1c77116a6c127d9175fbf59f723364374f26a34699075f3222f1"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.4/cudnn-10.2-windows10-x64-v8.2.4.15.zip", sha256: "a13eb10cfd7e6b7b8f39d8593038855b911012c29f03990878622bdae873c4a8"}
  - {component: cudnn, platform: linux-sbsa, cuda: "11.4", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.4/cudnn-11.4-linux-aarch64sbsa-v8.2.4.15.tgz", sha256: "48b11f19e9cd3414ec3c6c357ad228aebbd43282aae372d42cab2af67c32a08b"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.4", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.4/cudnn-11.4-linux-x64-v8.2.4.15.tgz", sha256: "0e5d2df890b9967efa6619da421310d97323565a79f05a1a8cb9b7165baad0d7"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.4", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.2.4/cudnn-11.4-windows-x64-v8.2.4.15.zip", sha256: "f01594639de35c380b4e360673ccaf04cdb238578e4b284935ee3d5a45f51f3c"}
- release: "8.3.0.98"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.3.0/cudnn-10.2-linux-x64-v8.3.0.98.tgz", sha256: "8d00144181808aee2b77d1864993227eed0e22ae580e6d6643972581ae509485"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.3.0/cudnn-10.2-windows10-x64-v8.3.0.98.zip"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.5", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.3.0/cudnn-11.5-linux-x64-v8.3.0.98.tgz", sha256: "44c6f5ad5cb12fb74fa0c9a1e7caaf4f04d755adf11a2e5b6c9e417da376b2b2"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.5", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.3.0/cudnn-11.5-windows-x64-v8.3.0.98.zip"}
- release: "8.3.1.22"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.3.1/local_installers/10.2/cudnn-linux-x86_64-8.3.1.22_cuda10.2-archive.tar.xz", sha256: "5982bb96c2a720268fa44b908feb5258d060ad47f1f6e6030e760d13195ea964"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.2", sha256: "83797cac5c1e6c59bcf6bcd13ae23a3d00f909b19295819fb50063ea3356fadc"}
  - {component: cudnn, platform: linux-sbsa, cuda: "11.5", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.3.1/local_installers/11.5/cudnn-linux-sbsa-8.3.1.22_cuda11.5-archive.tar.xz", sha256: "ff23a881366c0ee79b973a8921c6dd400628a321557550ad4e0a26a21caad263"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.5", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.3.1/local_installers/11.5/cudnn-linux-x86_64-8.3.1.22_cuda11.5-archive.tar.xz", sha256: "f5ff3c69b6a8a9454289b42eca1dd41c3527f70fcf49428eb80502bcf6b02f6e"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.5", sha256: "f0d5cb8d899e5405c00c3ea3925d9143a832ea6239bc70309bb2ded2bfb8d824"}
- release: "8.3.2.44"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.3.2/local_installers/10.2/cudnn-linux-x86_64-8.3.2.44_cuda10.2-archive.tar.xz", sha256: "d6f56ef9ca8cf8f91eb73210ba6c3dca49ba4446c1661bfafe55c1ec40b669ac"}
  - {component: cudnn, platform: windows-x86_64, cuda: "10.2", sha256: "3810b7a4313614aedd28260785f0ebaa69204bb38fa61e439f75c75a4ba07b3d"}
  - {component: cudnn, platform: linux-sbsa, cuda: "11.5", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.3.2/local_installers/11.5/cudnn-linux-sbsa-8.3.2.44_cuda11.5-archive.tar.xz", sha256: "7eb8c96bfeec98e8aa7cea1e95633d2a9481fc99040eb0311d31bf137a7aa6ea"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.5", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.3.2/local_installers/11.5/cudnn-linux-x86_64-8.3.2.44_cuda11.5-archive.tar.xz", sha256: "5500953c08c5e5d1dddcfda234f9efbddcdbe43a53b26dc0a82c723fa170c457"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.5", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.3.2/local_installers/11.5/cudnn-windows-x86_64-8.3.2.44_cuda11.5-archive.zip", sha256: "9e36eef803f1cf9ab24846dc133a3014fdc548775ee29073e8466d415957a1c0"}
- release: "8.3.3.40"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.3.3/local_installers/10.2/cudnn-linux-x86_64-8.3.3.40_cuda10.2-archive.tar.xz", sha256: "d8554f2b32e6295d5fc8f3ac25e68f94058b018c801dab9c143e36812f8926ab"}
  - {component: cudnn, platform: linux-sbsa, cuda: "11.5", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.3.3/local_installers/11.5/cudnn-linux-sbsa-8.3.3.40_cuda11.5-archive.tar.xz", sha256: "83b1d21b0f6495dfdc2316e6d53489db8ab1b752e4e4d21caca0a08fb2136cdc"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.5", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.3.3/local_installers/11.5/cudnn-linux-x86_64-8.3.3.40_cuda11.5-archive.tar.xz", sha256: "eabe96c75cf03ea4f5379894d914f1f8ae14ceab121989e84b0836d927fb7731"}
- release: "8.4.0.27"
  archives:
  - {component: cudnn, platform: linux-x86_64, cuda: "10.2", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.4.0/local_installers/10.2/cudnn-linux-x86_64-8.4.0.27_cuda10.2-archive.tar.xz", sha256: "14c5e3ca4258271996d1fd959c42d17c582ce4d9aff451f84524469e784fd154"}
  - {component: cudnn, platform: linux-sbsa, cuda: "11.6", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.4.0/local_installers/11.6/cudnn-linux-sbsa-8.4.0.27_cuda11.6-archive.tar.xz", sha256: "3972ab37b6f0271274931f69c5675c3b61d16f8f5a2dedd422a5efd7b0f358e5"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.6", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.4.0/local_installers/11.6/cudnn-linux-x86_64-8.4.0.27_cuda11.6-archive.tar.xz", sha256: "d19bdafd9800c79d29e6f6fffa9f9e2c10d1132d6c2ff10b1593e057e74dd050"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.6", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.4.0/local_installers/11.6/cudnn-windows-x86_64-8.4.0.27_cuda11.6-archive.zip", sha256: "9885484d4f3dc8c25c6674225751bd0af1c80fbb2a77227d1439b917ec16ec92"}
- release: "8.4.1.50"
  archives:
  - {component: cudnn, platform: linux-sbsa, cuda: "11.6", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.4.1/local_installers/11.6/cudnn-linux-sbsa-8.4.1.50_cuda11.6-archive.tar.xz", sha256: "0b1b9fac5b78974e2fdaaa74843db18f636ce8f3d999d62ff2a615b9978fc360"}
  - {component: cudnn, platform: linux-x86_64, cuda: "11.6", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.4.1/local_installers/11.6/cudnn-linux-x86_64-8.4.1.50_cuda11.6-archive.tar.xz", sha256: "ec96d2376d81fca42bdd3d4c3d705a99b29a065bab57f920561c763e29c67d01"}
  - {component: cudnn, platform: windows-x86_64, cuda: "11.6", url: "https://developer.download.nvidia.com/compute/redist/cudnn/v8.4.1/local_installers/11.6/cudnn-windows-x86_64-8.4.1.50_cuda11.6-archive.zip", sha256: "ebecec4be0ba36102d01d50fbdc5f88276648c89a2fa0d7d68bdb35430a72c30"}
