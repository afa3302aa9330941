// The open editor saves itself. Until the server has a change, the browser keeps it and holds back other actions.
(() => {
  const PAUSE = 300, RETRY = 4000;
  const editor = () => document.getElementById("editor");
  const { keyOf, takeOver } = keptWords;
  const fieldsOf = (form) => [...new FormData(form)];
  let edits = 0, saved = 0, sending = null, timer, afterwards = null, keepsPreview = false;

  const show = (state) => {
    const shown = editor()?.querySelector(".save-state");
    if (!shown) return;
    shown.textContent = document.getElementById(`said-${state}`).content.textContent;
    shown.dataset.state = state;
  };

  function save() {
    clearTimeout(timer);
    if (editor() && sending === null && edits > saved) htmx.trigger(editor(), "save");
  }

  document.addEventListener("input", ({ target, detail }) => {
    const form = target.closest("#editor");
    if (!form) return;
    edits += 1;
    form.elements._edits.value++;
    keepsPreview = detail?.fromPreview ?? false;
    show("saving");
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE);
    localStorage.setItem(keyOf(form), JSON.stringify(fieldsOf(form)));
  });

  document.addEventListener("htmx:beforeRequest", ({ target, detail: { requestConfig, xhr } }) => {
    if (target === editor()) sending = { edits, form: target, key: keyOf(target) };
    if (!requestConfig.path.includes("/studio/item/") || requestConfig.triggeringEvent?.type === "save") return;
    // The answer will replace the editor, and with it whatever was typed in the meantime.
    const fields = editor()?.querySelectorAll("textarea, input") ?? [];
    const freeze = (frozen) => fields.forEach((field) => (field.readOnly = frozen));
    freeze(true);
    xhr.addEventListener("loadend", () => freeze(false));
  });
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    // The preview is ahead of the form when the demo in it was what changed.
    if (keepsPreview && detail.target.id === "preview") detail.swapOverride = "none";
  });
  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (!sending || detail.requestConfig.elt !== sending.form) return;
    const { form, key, edits: sent } = sending;
    sending = null;
    // A network's sign-in page also answers 200.
    if (!detail.successful || (form.isConnected && !detail.xhr.getResponseHeader("Sullam-Saved"))) {
      afterwards = null;
      show("unsaved");
      // A fault or a conflict waits for the instructor; a lost connection or sign-in may mend itself.
      if (![409, 413, 422].includes(detail.xhr.status) || edits > sent) timer = setTimeout(save, RETRY);
      return;
    }
    saved = form.isConnected ? sent : edits;
    if (edits > saved) {
      localStorage.setItem(key, JSON.stringify(fieldsOf(form)));
      return setTimeout(save);
    }
    localStorage.removeItem(key);
    if (form.isConnected) show("saved");
    setTimeout(afterwards ?? (() => {}));
    afterwards = null;
  });

  // Its answer may fill in inputs that follow from the one that was changed.
  const demoIsRunning = () => document.querySelector("#preview .demo-form:is(.htmx-request, .htmx-settling, :has(.htmx-settling))");
  document.addEventListener("click", (event) => {
    const pressed = event.target.closest("a[href], button:not([type=button])");
    const mustWait = demoIsRunning() || sending || (pressed?.form !== editor() && edits > saved);
    if (!pressed || !editor() || !mustWait || pressed.closest("#preview") || pressed.target) return;
    event.preventDefault();
    event.stopPropagation();
    const again = () => (document.getElementById(pressed.id) ?? pressed).click();
    if (demoIsRunning()) return setTimeout(again, 50);
    afterwards = again;
    editor().querySelector(".message-slot > *")?.scrollIntoView({ block: "nearest" });
    save();
  }, true);

  document.addEventListener("dragstart", (event) => {
    if (!editor() || !event.target.matches?.("[draggable]") || !(sending || edits > saved)) return;
    event.preventDefault(); // the drop would close the editor
    event.stopPropagation();
    save();
  }, true);

  addEventListener("beforeunload", (event) => edits > saved && event.preventDefault());

  // What a closed tab or a crash left unsaved. The server is told which editor that was, so it can merge.
  document.addEventListener("htmx:load", ({ target }) => {
    const form = target.querySelector("#editor");
    const kept = form && !sending && takeOver(form);
    if (!kept) return;
    const name = form.elements._editor.value;
    for (const field of form.querySelectorAll("input[name], textarea, select")) {
      const values = kept.filter(([name]) => name === field.name).map(([, value]) => value);
      if (field.type === "radio" || field.type === "checkbox") field.checked = values.includes(field.value);
      else if (values.length) field.value = values[0];
      else field.disabled = true;
    }
    // Someone may have added or removed rows since. Those that were kept are the ones that count.
    for (const [name, value] of kept.filter(([name]) => !form.elements[name])) {
      form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    }
    const earlier = Object.fromEntries(kept)._editor ?? "";
    Object.assign(form.elements._editor, { value: `${name} ${earlier}`, disabled: false });
    form.elements._edits.disabled = false;
    form.dispatchEvent(new Event("input", { bubbles: true }));
  });
})();
