// On a phone a demo's result lies below all its inputs, so an error moves up, under the input in use.
(() => {
  let lastUsed = null;
  for (const action of ["input", "click"]) {
    document.addEventListener(action, ({ target }) => target.closest(".message-slot") || (lastUsed = target));
  }

  function place(form, { reveal }) {
    const slot = form.querySelector(".message-slot"), outcome = form.querySelector(".outcome");
    const faulty = form.querySelector(`.control [name="${slot.querySelector("[data-field]")?.dataset.field}"]`);
    const control = (form.contains(lastUsed) ? lastUsed : faulty)?.closest(".control");
    const isStacked = getComputedStyle(form).display !== "grid";
    if (slot.firstElementChild && isStacked && control?.checkVisibility()) {
      if (control.nextElementSibling !== slot) control.after(slot);
    } else if (slot.parentElement !== outcome) outcome.prepend(slot);
    if (slot.firstElementChild && reveal) slot.scrollIntoView({ block: "nearest" });
  }

  // The page must not move for a poll, or for a demo that the student is not using.
  document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
    const demo = target.closest(".demo"), form = demo?.querySelector(".demo-form");
    if (form) place(form, { reveal: demo.contains(lastUsed) && detail.requestConfig.triggeringEvent?.type !== "polled" });
  });
  addEventListener("load", () => {
    for (const form of document.querySelectorAll(".demo-form:has(.problem)")) place(form, { reveal: form.matches(".in-lab") });
  });
})();
