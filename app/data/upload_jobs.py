"""Building an uploaded data set in the job process."""

from sqlalchemy import select

from app.core.errors import Problem
from app.core.settings import Settings
from app.data.build import MachineProblem, add_upload
from app.data.catalogue import DataSet
from app.data.incoming import is_waiting, waiting_file
from app.data.jobs import job_key
from app.data.library import Library
from app.db.base import Json
from app.jobs.models import Job
from app.jobs.queue import JobQueue
from app.jobs.runner import Progress


def request_upload(queue: JobQueue, data_set: DataSet, token: str) -> None:
    queue.submit(
        job_key(data_set.name), "upload", {"data_set": data_set.model_dump(mode="json"), "file": token}
    )


def uploads_under_way(queue: JobQueue) -> list[DataSet]:
    """And those that failed, whose reason is still to be read."""
    with queue.database.reading() as session:
        jobs = session.scalars(
            select(Job).where(Job.kind == "upload", Job.state.not_in(("done", "cancelled")))
        )
        return [DataSet.model_validate(job.arguments["data_set"]) for job in jobs]


def upload_job(settings: Settings, arguments: Json, progress: Progress) -> None:
    data_set = DataSet.model_validate(arguments["data_set"])
    shelf = Library(settings).shelf()
    if shelf.is_ready(data_set) and not is_waiting(settings, arguments["file"]):
        return  # an earlier run finished, and was killed before it could say so
    file = waiting_file(settings, arguments["file"])
    try:
        add_upload(settings, data_set, file, progress, replace=False)
    except Problem as problem:
        if not isinstance(problem, MachineProblem):  # with more room, the same file may do
            file.unlink()
        raise
    file.unlink()
