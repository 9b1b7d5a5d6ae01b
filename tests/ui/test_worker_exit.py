import subprocess
import sys

STOPS_A_POOL = """
import time
from game.ai.batch import on_every_core
from game.ui.worker import Worker

def work(progress):
    for _ in on_every_core(time.sleep, [0, 60, 60], jobs=2):
        progress(0.5)

if __name__ == "__main__":
    job = Worker(lambda: None, disposable=True).submit(work, reports=True)
    while not (job.progress or job.done):
        time.sleep(0.01)
    job.cancel()
    print(job.progress)
"""


def test_a_job_that_is_stopped_with_its_pool_at_work_leaves_nothing_to_warn_of(tmp_path):
    (script := tmp_path / "stops.py").write_text(STOPS_A_POOL, encoding="utf-8")
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=50)
    assert (run.stdout, run.stderr) == ("0.5\n", "")
