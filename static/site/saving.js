// The answers of a mock exam or a class quiz save as the student goes. The browser keeps each until the server has it.
(() => {
  if (!document.querySelector("[data-saves]")) return;
  const statuses = () => [...document.querySelectorAll("[data-saves]")];
  const keyOf = ({ dataset }) => `unsent:${dataset.saves.slice(3)}${dataset.owner}`;
  const keptFor = (status) => localStorage.getItem(keyOf(status));
  const isClosed = (status) => status.closest("form").querySelector("fieldset").disabled;
  const sending = new Set(), refused = new Set();
  const clock = document.querySelector("[data-seconds]"), endsAt = Date.now() + 1000 * clock?.dataset.seconds;
  let typing, isOutOfDate = false;

  function show(status, text) {
    if (text && status.textContent !== text) status.textContent = text;
    for (const link of document.querySelectorAll(".unanswered a")) {
      link.hidden = Boolean(document.getElementById(link.hash.slice(1)).querySelector("[data-saves] .done"));
    }
  }

  function restore(status) {
    if (!keptFor(status) || isClosed(status)) return;
    const kept = new URLSearchParams(JSON.parse(keptFor(status)));
    for (const field of status.closest("form").querySelectorAll("fieldset [name]")) {
      if (field.matches("[type=radio], [type=checkbox]")) field.checked = kept.getAll(field.name).includes(field.value);
      else field.value = kept.get(field.name) ?? "";
    }
    show(status, status.dataset.saving);
  }

  function save(status) {
    const key = keyOf(status), kept = keptFor(status), wasClosed = isClosed(status);
    const values = new FormData();
    for (const [name, value] of JSON.parse(kept)) values.append(name, value);
    sending.add(key);
    status.addEventListener("htmx:afterRequest", ({ detail: { xhr, successful } }) => {
      const redirect = xhr.getResponseHeader("HX-Redirect"), isChanged = localStorage.getItem(key) !== kept;
      // What cannot be read (422) is stored too, and an exam that is over leads back to its own address.
      const arrived = redirect ? redirect === location.pathname : successful || xhr.status === 422;
      sending.delete(key);
      if (xhr.status === 403) refused.add(key); // it waits, in case the quiz is opened again
      if (arrived && !isChanged) localStorage.removeItem(key);
      isOutOfDate ||= successful && wasClosed && !clock;
      show(status, successful ? isChanged && status.dataset.saving : status.dataset.failed);
      if (arrived && !redirect) setTimeout(flush);
    }, { once: true });
    const when = values.has("seconds_left") ? `?seconds_left=${values.get("seconds_left")}` : "";
    htmx.ajax("POST", status.dataset.saves + when, { source: status, target: status, values }).catch(() => {});
  }

  function flush() {
    const waiting = statuses().filter((status) => keptFor(status) && !refused.has(keyOf(status)));
    for (const status of waiting) if (!sending.has(keyOf(status))) save(status);
    if (waiting.length) return;
    if (isOutOfDate) location.reload();
    document.dispatchEvent(new Event("all-saved"));
  }

  document.addEventListener("input", ({ target }) => {
    const status = target.form?.querySelector("[data-saves]");
    if (!status) return;
    const when = clock ? [["seconds_left", Math.max(endsAt - Date.now(), 0) / 1000]] : [];
    localStorage.setItem(keyOf(status), JSON.stringify([...new FormData(target.form), ...when]));
    refused.delete(keyOf(status));
    show(status, status.dataset.saving);
    clearTimeout(typing);
    typing = setTimeout(flush, target.matches("[type=radio], [type=checkbox]") ? 0 : 700);
  });
  // The page has loaded, or a question that was sent has come back.
  document.addEventListener("htmx:load", ({ target }) => {
    for (const status of target.querySelectorAll("[data-saves]")) restore(status);
    show();
    if (target.querySelector("[data-saves]")) flush();
  });
  document.addEventListener("save-all", flush);
  setInterval(flush, 3000);
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
})();
