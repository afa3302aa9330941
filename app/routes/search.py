from fastapi import APIRouter
from fastapi.responses import Response

from app.search.finding import search
from app.search.glossary import terms_of
from app.search.words import folded, words_in
from app.text.markdown import plain_text
from app.web.context import IN_A_LANGUAGE, Context
from app.web.templating import macros, render
from engine.text.tokens import language_of

router = APIRouter(prefix=IN_A_LANGUAGE)


@router.get("/search")
def find(visit: Context, q: str = "", brief: bool = False) -> Response:
    site = visit.site
    results = search(site.search_index, site.course.current(), q, visit.language, 6 if brief else 25)
    if visit.wants_fragment:
        return visit.html(macros(visit.language, "search/results.html").listed(results, q, brief))
    return visit.page("search/search.html", results=results, q=q)


@router.get("/glossary")
def glossary(visit: Context) -> Response:
    course, language = visit.site.course.current(), visit.language

    def listed() -> str:
        names = {
            term: " ".join(map(folded, words_in(plain_text(term.card.front.best(language)))))
            for term in terms_of(course)
        }
        return render(
            language,
            "search/terms.html",
            terms=sorted(names.items(), key=lambda entry: (language_of(entry[1][:1]) != language, entry[1])),
            view=visit.view,
        )

    return visit.page(
        "search/glossary.html", terms=visit.site.html.get(("glossary", course.version, visit.view), listed)
    )
