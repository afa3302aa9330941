import json
from collections import defaultdict
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import Response

from app.core.addresses import Url
from app.core.errors import Problem
from app.data.jobs import DataStatus, status_of
from app.data.library import Shelf
from app.demos.demo import Values
from app.demos.registry import demo_named, demos
from app.demos.running import Run, run_demo
from app.demos.training.requests import (
    TrainingStatus,
    requester_of,
    start_training,
    stop_training,
    training_status,
)
from app.web.context import RequestContext
from app.web.dependencies import (
    Context,
    CurrentCourse,
    DataLibrary,
    Fields,
)
from app.web.state import ApplicationState
from app.web.views.demos import Frame, Shown, as_json, shelf_mark

router = APIRouter()


@router.get(Url.LAB)
def lab(context: Context, course: CurrentCourse) -> Response:
    """Each demo is listed under the first page that has it."""
    pages = course.pages_by_demo
    groups = defaultdict(list)
    for name in filter(demos().get, pages | demos()):
        page = pages[name][0] if name in pages else None
        groups[page.lecture if page else None].append((page, demos()[name]))
    return context.page("demos/frame/index.html", groups=groups.items())


@router.api_route(Url.DEMO, methods=["GET", "POST"])
def demo(name: str, context: Context, library: DataLibrary, fields: Fields) -> Response:
    """Names that begin with an underscore are the form's own, not inputs of the demo."""
    sent, shelf = dict(fields), library.shelf()
    if "_set" in sent:
        changed, _, value = sent["_set"].partition("=")
        sent[changed] = value
    run = run_demo(demo_named(name), sent, context.language, shelf, sent.get("_example", ""))
    status = _status(context.state, shelf, run)
    starts, stops = (button in sent and context.request.method == "POST" for button in ("_train", "_stop"))
    if stops or (starts and run.model_key):  # a student has one training at a time
        stop_training(
            context.state.jobs, requester_of(context.identity), unless=None if stops else run.model_key
        )
    training = _training(context, run, start=starts)
    if not context.wants_fragment:
        shown = Shown(
            run, Frame(context.view, "projector" if "_projector" in sent else "lab"), shelf, status, training
        )
        code = run.problem.status if run.problem and not run.missing else 200
        return context.page("demos/frame/lab.html", code, shown=shown, course=context.course)

    shown = Shown(run, Frame.read(sent, context.language), shelf, status, training)
    if run.missing and sent.get("_waiting") == shelf_mark(shelf):
        return context.html(shown.render("waiting"))
    if "_whole" in sent or "_waiting" in sent:
        return context.html(
            shown.render("form"),
            headers={"HX-Retarget": f"#{shown.frame.id}--form", "HX-Reswap": "outerHTML"},
        )
    if run.problem and not run.missing:
        raise run.problem
    return context.html(shown.render("output_and_training" if training else "output"))


async def _api_inputs(request: Request) -> Values:
    if request.method != "POST":
        return dict(request.query_params)
    try:
        sent = json.loads(await request.body() or b"{}")
    except (ValueError, RecursionError):
        sent = None
    if not isinstance(sent, dict) or any(isinstance(value, list | dict) for value in sent.values()):
        raise Problem("The body must be a JSON object of texts, numbers and booleans.")
    texts = {
        name: value if isinstance(value, str) else json.dumps(value)
        for name, value in sent.items()
        if value is not None
    }
    return {_storable(name): _storable(text) for name, text in texts.items()}


def _storable(text: str) -> str:
    """JSON can spell half a surrogate pair, which has no UTF-8, and NUL, which PostgreSQL refuses."""
    return text.encode(errors="replace").decode().replace("\0", "")


@router.api_route(Url.DEMO_API, methods=["GET", "POST"])
def api(
    name: str, context: Context, library: DataLibrary, sent: Annotated[Values, Depends(_api_inputs)]
) -> Response:
    found, shelf = demo_named(name), library.shelf()
    # A misspelt parameter would otherwise be ignored, and the answer would be to another question.
    if unknown := sorted(sent.keys() - {*found.parameters, "lang"}):
        raise Problem("This demo has no parameter “%(name)s”.", name=unknown[0][:60]).at(
            unknown[0][:60], found.parameters
        )
    run = run_demo(found, sent, "ar" if sent.get("lang") == "ar" else "en", shelf)
    if run.problem and (not run.missing or run.problem.field):
        raise run.problem
    stands_in = run.missing and found.uses in run.asked
    training = _training(context, run, start=context.request.method == "POST" and not stands_in)
    answer = as_json(run, _status(context.state, shelf, run), training, context.language)
    return Response(answer, media_type="application/json")


def _training(context: RequestContext, run: Run, *, start: bool) -> TrainingStatus | None:
    if run.model_key is None:
        return None
    requester = requester_of(context.identity)
    if start and not run.is_trained:
        context.state.rates.count("training by address", context.client_address)
        start_training(context.state.jobs, run, requester)
    return training_status(context.state.jobs, run, requester)


def _status(state: ApplicationState, shelf: Shelf, run: Run) -> DataStatus | None:
    return status_of(run.missing, state.settings, shelf, state.jobs) if run.missing else None
