// Times in the reader's own zone, and the panel beside a block.
(() => {
  document.addEventListener("htmx:load", ({ target }) => {
    const format = new Intl.DateTimeFormat(`${document.documentElement.lang}-u-nu-latn`, {
      day: "numeric", month: "short", year: "numeric", hour: "numeric", minute: "2-digit",
    });
    for (const time of target.querySelectorAll("time[datetime]")) {
      time.textContent = format.format(new Date(time.dateTime));
      time.dir = document.dir;
    }
  });

  // A second click on a bookmark or a flag leads to the form that the first one opened.
  document.addEventListener("htmx:confirm", (event) => {
    const { elt, target } = event.detail, open = elt.matches(".block-tools a") && target.querySelector("textarea");
    if (!open) return;
    event.preventDefault();
    open.focus();
  });

  document.addEventListener("click", (event) => {
    const slot = event.target.closest("[data-closes]")?.closest(".panel-slot");
    if (!slot) return;
    event.preventDefault();
    slot.replaceChildren();
    slot.previousElementSibling.querySelector("a").focus();
  });
})();
