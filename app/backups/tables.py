"""Every table, for migrations and backups."""

from app.accounts import models as accounts
from app.assessment import models as assessment
from app.classes import models as classes
from app.course import models as course
from app.db.base import Base
from app.jobs import models as jobs
from app.reports import models as reports
from app.study import models as study

MODEL_MODULES = (accounts, classes, course, jobs, assessment, reports, study)
metadata = Base.metadata
