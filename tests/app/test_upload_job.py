from io import BytesIO

import pytest

from app.data.build import MachineProblem, describe_upload
from app.data.incoming import is_waiting, put_aside
from app.data.library import Library
from app.data.upload_jobs import upload_job


def test_an_upload_outlasts_a_lack_of_memory_and_its_job_can_run_again(offline_settings):
    def out_of_memory(*_):
        raise MemoryError

    data_set = describe_upload("own", "corpus", "en", tokenized=False)
    token = put_aside(offline_settings, BytesIO(b"The cat sat on the mat. The dog sat on the cat."))
    arguments = {"data_set": data_set.model_dump(mode="json"), "file": token}
    with pytest.raises(MachineProblem):
        upload_job(offline_settings, arguments, out_of_memory)
    for _ in range(2):
        upload_job(offline_settings, arguments, lambda *_: None)
        assert Library(offline_settings).shelf().is_ready(data_set)
        assert not is_waiting(offline_settings, token)
