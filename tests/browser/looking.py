"""What a page looks like, to the eye and to axe."""

from axe_playwright_python.sync_playwright import Axe

_FROM_LEFT_TO_RIGHT = """element => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range(), placed = [];
  while (walker.nextNode()) [...walker.currentNode.data].forEach((letter, index) => {
    range.setStart(walker.currentNode, index);
    range.setEnd(walker.currentNode, index + 1);
    if (letter.trim()) placed.push([range.getBoundingClientRect().left, letter]);
  });
  return placed.sort((a, b) => a[0] - b[0]).map(pair => pair[1]).join("");
}"""

# axe takes joined Arabic letters for an icon font, and skips their contrast, unless its cache says otherwise.
_AXE = """() => {
  axe._cache.set("fonts", new Proxy({}, {get: () => ({occurrences: 3, numLigatures: 0})}));
  return axe.run({resultTypes: ["violations"], rules: {"target-size": {enabled: true}}});
}"""


def as_seen(locator):
    """The characters of one line from left to right on the screen, without spaces."""
    return locator.evaluate(_FROM_LEFT_TO_RIGHT)


def faults_of(page):
    """All that axe finds, and whether the page scrolls sideways."""
    page.evaluate("document.fonts.ready")
    page.evaluate(Axe().axe_script)
    found = [
        f"{violation['id']}: {node['html'][:160]} {node.get('failureSummary', '')[:200]}"
        for violation in page.evaluate(_AXE)["violations"]
        for node in violation["nodes"][:3]
    ]
    return found + ["scrolls sideways"] * page.evaluate("document.documentElement.scrollWidth > innerWidth")


def faults_at(page, path, status=200):
    """An error page or a sign-in page has no faults either, so it must be that very page."""
    response = page.goto(path)
    assert (response.status, response.request.redirected_from) == (status, None), path
    return faults_of(page)
