"""Background work in the test's own thread."""

from datetime import timedelta

from huey.utils import utcnow

from app.jobs.runner import Runner


def drain(queue):
    """What huey's consumers do, until nothing is left. A retry is not kept waiting."""
    later = utcnow() + timedelta(days=1)
    for huey in (task.huey for task in queue.tasks.values()):
        while tasks := huey.read_schedule(later) or list(filter(None, [huey.dequeue()])):
            for task in tasks:
                huey.execute(task, later)


def run_jobs(queue, **handlers):
    Runner(queue, handlers)
    drain(queue)


def waiting(queue, name):
    """The keys in one of huey's queues, in their order."""
    return [task.args[0] for task in queue.tasks[name].huey.pending()]
