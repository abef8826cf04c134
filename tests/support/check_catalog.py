"""check_catalog.py FOLDER: compares `install --dry-run` with the records the catalogue came from.

FOLDER holds redist/PRODUCT/redistrib_*.json, legacy-toolkits.tsv, legacy-cudnn.tsv and nccl.tsv.
"""

import csv
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

DATA = Path(sys.argv[1])
PLATFORMS = ("linux-x86_64", "linux-sbsa", "windows-x86_64")
DOWNLOADS = "https://developer.download.nvidia.com/compute/{}/redist/"
TENSORRT = "https://developer.nvidia.com/downloads/compute/machine-learning/"


def plan(spec, platform, *options):
    command = [
        "cudaenv",
        "install",
        "--source=nvidia",
        "--dry-run",
        "--json",
        "--platform",
        platform,
    ]
    result = subprocess.run([*command, spec, *options], capture_output=True, check=False)
    assert result.returncode == 0, (spec, platform, result.stderr)
    return {download["component"]: download for download in json.loads(result.stdout)["downloads"]}


def expect(download, url, digest, size=None):
    assert download["url"] == url, (download, url)
    assert digest in (
        download["sha256"],
        download.get("other_sha256"),
        download.get("md5"),
    ), download
    assert size is None or download["size"] == int(size), download


def check_toolkit(label, platform, manifest):
    downloads = plan(label, platform, "--profile=full", "--no-cudnn")
    assert {"cuda_cudart", "cuda_nvcc", "libcublas"} <= downloads.keys()
    for name, download in downloads.items():
        record = manifest[name][platform]
        url = DOWNLOADS.format("cuda") + record["relative_path"]
        expect(download, url, record["sha256"], record["size"])


def check_download(spec, platform, component, *recorded):
    expect(plan(spec, platform)[component], *recorded)


def table(name):
    with open(DATA / name) as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [{key: None if cell == "-" else cell for key, cell in row.items()} for row in rows]


def manifests(product):
    paths = sorted((DATA / "redist" / product).glob("*.json"))
    return [(path.stem.removeprefix("redistrib_"), json.loads(path.read_text())) for path in paths]


def redist_cases():
    for label, manifest in manifests("cuda"):
        for platform in PLATFORMS:
            yield check_toolkit, label, platform, manifest
    for product, component in (
        ("cudnn", "cudnn"),
        ("cutensor", "libcutensor"),
        ("tensorrt", "tensorrt"),
    ):
        base = TENSORRT if product == "tensorrt" else DOWNLOADS.format(product)
        # A prefix's name keeps three numbers, so 2.0.2 stands for the later 2.0.2.1.
        for label, manifest in (pair for pair in manifests(product) if pair[0] != "2.0.2"):
            for platform in PLATFORMS:
                builds = manifest[component].get(platform, {})
                for cuda, record in ({"cuda11": builds} if "sha256" in builds else builds).items():
                    recorded = base + record["relative_path"], record["sha256"], record["size"]
                    yield check_download, f"{cuda}+{product}{label}", platform, component, *recorded


def table_cases():
    has_manifest = {label for label, _ in manifests("cuda")}
    for row in table("legacy-toolkits.tsv"):
        superseded = row["version"] in has_manifest or "prefer that one" in (row["note"] or "")
        if row["kind"] != "patch" and not superseded:
            digest = row["sha256"] or row["other_digest"].removeprefix("md5:")
            yield check_download, row["version"], row["platform"], "toolkit", row["url"], digest
    for product, name in ("cudnn", "legacy-cudnn.tsv"), ("nccl", "nccl.tsv"):
        for row in (row for row in table(name) if row["url"]):
            spec = f"{row['cuda_release']}+{product}{row[product + '_version']}"
            yield check_download, spec, row["platform"], product, row["url"], row["sha256"]


cases = [*redist_cases(), *table_cases()]
assert len(cases) > 600, len(cases)
with ThreadPoolExecutor(4) as pool:
    list(pool.map(lambda case: case[0](*case[1:]), cases))
