// What every form inherits: htmx requests carry their stamp, and one that met an ended sign-in goes on after the next.
// See app/web/stamps.py.
(() => {
  const { visitor } = document.querySelector("[data-visitor]").dataset;
  const newShowing = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const showings = new WeakMap();

  // The header takes the field's place, so a script that reads a form finds only its own fields.
  document.addEventListener("htmx:load", ({ target }) => {
    for (const field of target.querySelectorAll("form[hx-post] > [name=_stamp]")) field.remove();
  });
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    const form = detail.verb === "post" && detail.elt.closest("form:not([hx-trigger])");
    if (form && !showings.has(form)) showings.set(form, newShowing());
    detail.headers["Sullam-Stamp"] = `${form ? showings.get(form) : ""}.${visitor}`;
  });

  // Once its reply has been seen, sending the same again is meant. So it is after Back.
  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (detail.successful && !detail.xhr.getResponseHeader("HX-Redirect")) showings.delete(detail.requestConfig.elt.closest("form"));
  });
  const renew = () => {
    for (const form of document.querySelectorAll("form:not([data-stamped])")) {
      showings.delete(form);
      const field = form.elements._stamp;
      if (field) field.value = field.value.replace(/^\w+/, newShowing());
    }
  };
  if (performance.getEntriesByType("navigation")[0]?.type === "back_forward") renew();
  addEventListener("pageshow", ({ persisted }) => persisted && renew());

  // The second half of a double click may land on a new form, which a quick reply has put in the old one's place.
  document.addEventListener("click", (event) => {
    const button = event.target.closest("form[method=post]:not([hx-trigger]) button:not([type=button])");
    if (!button || event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);

  const tabs = new BroadcastChannel("visitor"), waiting = new Map();
  tabs.postMessage(visitor);
  document.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
    if (xhr.status === 401) waiting.set(requestConfig.elt, requestConfig.triggeringEvent);
    else waiting.delete(requestConfig.elt);
  });
  tabs.addEventListener("message", ({ data }) => {
    if (data !== visitor) return;
    for (const [element, event] of waiting) {
      if (event?.type === "submit") element.requestSubmit(event.submitter?.form === element ? event.submitter : null);
      else if (event?.type === "click") element.click();
      else if (event) htmx.trigger(element, event.type);
    }
    waiting.clear();
  });

  const held = document.querySelector("[data-sends-itself]");
  if (held && performance.getEntriesByType("navigation")[0]?.type === "navigate") HTMLFormElement.prototype.submit.call(held);
})();
