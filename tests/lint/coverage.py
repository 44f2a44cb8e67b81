"""Prints the share of lines that the tests ran in each part, and fails if any is under 90%.

    coverage.py BUILD_FOLDER

BUILD_FOLDER/coverage.txt then shows every line with its count.
"""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PARTS = ("common", "server", "client/link")
LEAST = 0.9

build = Path(sys.argv[1])
profile = build / "merged.profdata"
subprocess.run(["llvm-profdata-19", "merge", "--sparse", "--failure-mode=all", "-o", profile, build / "profiles"], check=True)
programs = [f"--object={program}" for program in sorted((build / "bin").iterdir())]


def llvm_cov(*args):
    command = ["llvm-cov-19", *args, f"--instr-profile={profile}", *programs, "--sources", *(ROOT / part for part in PARTS)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


(build / "coverage.txt").write_text(llvm_cov("show", "--show-instantiations=false"))
files = json.loads(llvm_cov("export", "--summary-only"))["data"][0]["files"]
shares = []
for part in PARTS:
    lines = [file["summary"]["lines"] for file in files if Path(file["filename"]).is_relative_to(ROOT / part)]
    covered, count = (sum(each[key] for each in lines) for key in ("covered", "count"))
    shares.append(covered / count)
    print(f"{part}: {covered} of {count} lines, {shares[-1]:.1%}")
sys.exit(min(shares) < LEAST)
