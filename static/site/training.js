// A demo that trains: it asks for news while its panel has data-poll, and keeps the last picture until there is a new one.
(() => {
  const PAUSE = 250, LONG_PAUSE = 1000;
  const waiting = new Set();
  const pauseOf = (panel) => (panel.matches("[data-ahead]") || panel.closest("form").querySelector(".problem") ? LONG_PAUSE : PAUSE);

  // A button that is replaced between the press and the release is never clicked.
  let pressed = null;
  addEventListener("pointerdown", ({ target }) => (pressed = target.closest(".outcome")?.closest("form")));
  for (const end of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(end, () => (pressed = null));

  function follow(id, pause) {
    if (waiting.has(id)) return;
    waiting.add(id);
    setTimeout(() => {
      waiting.delete(id);
      const form = document.getElementById(id), panel = form?.querySelector(".training[data-poll]");
      if (!panel || form.querySelector(".message-slot [data-field]")) return;
      // A poll would cancel any request on its way, a preset's too.
      if (!document.hidden && !form.closest(".demo").querySelector(".htmx-request")) htmx.trigger(form, "polled");
      follow(id, pauseOf(panel));
    }, pause);
  }

  let before = null;
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    const form = detail.target.closest(".demo-form:has(.training)");
    if (!form || !detail.target.matches(".output, .demo-form")) return;
    if (pressed === form && detail.requestConfig.triggeringEvent?.type === "polled") detail.shouldSwap = false;
    const picture = [...form.querySelectorAll(".output:has(> footer) > :not(input, .waiting, .advice)")];
    before = { picture, hadFocus: form.querySelector(".training").contains(document.activeElement) };
  });

  document.addEventListener("htmx:afterSwap", ({ target }) => {
    const form = target.closest(".demo-form:has(.training)");
    if (!form || !target.matches(".output, .demo-form")) return;
    const panel = form.querySelector(".training"), output = form.querySelector(".output");
    if (panel.matches("[data-no-model]") && before.picture.length) {
      output.append(...before.picture);
      output.inert = true;
    }
    // The button comes and goes with the state; the text is always there.
    if (before.hadFocus) (panel.querySelector("button") ?? panel.querySelector("p")).focus({ preventScroll: true });
    if (panel.matches("[data-poll]")) follow(form.id, pauseOf(panel));
  });

  addEventListener("DOMContentLoaded", () => {
    for (const form of document.querySelectorAll(".demo-form:has([data-poll])")) follow(form.id, 0);
  });
})();
