from fastapi import APIRouter
from fastapi.responses import Response

from app.core.addresses import Url
from app.demos.registry import demo_named
from app.demos.running import run_demo
from app.web.dependencies import Context, CurrentCourse, DataLibrary
from app.web.lab import ApiInputs, OwnTrainings, SentDemoForm
from app.web.views.demos import (
    Shown,
    as_json,
    demos_by_lecture,
    fragment_response,
    problem_for_a_program,
    status_of_missing,
)

router = APIRouter()


@router.get(Url.LAB)
def lab(context: Context, course: CurrentCourse) -> Response:
    return context.page("demos/frame/index.html", groups=demos_by_lecture(course).items())


@router.api_route(Url.DEMO, methods=["GET", "POST"])
def demo(context: Context, form: SentDemoForm, library: DataLibrary, trainings: OwnTrainings) -> Response:
    shelf = library.shelf()
    run = form.run(shelf)
    status = status_of_missing(run, shelf, trainings.jobs)
    shown = Shown(run, form.frame, shelf, status, trainings.obey(form, run))
    if context.wants_fragment:
        return fragment_response(context, shown, form.awaited_shelf, whole_form=form.wants_whole_form)
    if form.demo.former_names.keys() & form.inputs.keys():  # an old link, which the site would misread
        return context.redirect(shown.address_of(run.asked))
    code = run.fault.status if run.fault else 200
    return context.page("demos/frame/lab.html", code, shown=shown, course=context.course)


@router.api_route(Url.DEMO_API, methods=["GET", "POST"])
def api(
    name: str, context: Context, sent: ApiInputs, library: DataLibrary, trainings: OwnTrainings
) -> Response:
    shelf = library.shelf()
    run = run_demo(demo_named(name), sent, "ar" if sent.get("lang") == "ar" else "en", shelf)
    if run.problem and (not run.missing or run.problem.field):
        raise problem_for_a_program(run, sent)
    training = trainings.follow(run, start=context.request.method == "POST" and not run.lacks_named_data)
    answer = as_json(run, status_of_missing(run, shelf, trainings.jobs), training, context.language)
    return Response(answer, media_type="application/json")
