"""Every benchmark in turn, each in a process of its own: python -m benchmarks [PEER.tex]"""

import subprocess
import sys

SUBJECTS = ("startup", "generators", "exams", "marking", "importing", "exporting", "history", "discord_load")

for subject in SUBJECTS:
    print(f"\n== {subject}", flush=True)
    peer = sys.argv[1:] if subject == "exams" else []
    subprocess.run([sys.executable, "-m", f"benchmarks.{subject}", *peer], check=True)
