// Words that another tab, open or closed, has kept in this browser and could not save. Any page of the studio saves
// them, and nothing is published while some remain.
const keptWords = (() => {
  const notice = document.getElementById("left-behind");
  const prefix = `unsaved:${notice?.dataset.author}:`;
  const editor = () => document.getElementById("editor");
  const pathIn = (key) => key.slice(prefix.length).split("#")[0];
  const pathOf = (form) => new URL(form.action).pathname.slice(3);
  const keyOf = (form) => `${prefix}${pathOf(form)}#${form.elements._editor.value.split(" ")[0]}`;
  const inLanguage = (path) => `/${document.documentElement.lang}${path}`;
  const others = () => Object.keys(localStorage).filter((key) => key.startsWith(prefix) && key !== (editor() && keyOf(editor())));
  const markWaiting = () => notice?.classList.toggle("waits", others().length > 0);

  // Those that were typed into the same part as this editor's, which now answers for them.
  function takeOver(form) {
    const key = others().find((other) => pathIn(other) === pathOf(form));
    const fields = key && JSON.parse(localStorage.getItem(key));
    if (key) localStorage.removeItem(key);
    return fields;
  }

  async function send(key) {
    const kept = localStorage.getItem(key);
    if (!kept) return true;
    const request = { method: "POST", body: new URLSearchParams(JSON.parse(kept)), headers: { "HX-Request": "true" } };
    const response = await fetch(inLanguage(pathIn(key)), request).catch(() => null);
    const isSaved = Boolean(response?.headers.has("Sullam-Saved"));
    if (isSaved && localStorage.getItem(key) === kept) localStorage.removeItem(key);
    return isSaved;
  }

  function row(key) {
    const shown = notice.querySelector("template").content.cloneNode(true);
    const fields = JSON.parse(localStorage.getItem(key));
    const opened = Object.fromEntries(fields)._opened ?? "";
    const typed = fields.filter(([name, value]) => !name.startsWith("_") && !opened.includes(JSON.stringify(value)));
    shown.querySelector(".runs").textContent = typed.map(([, value]) => value).filter(Boolean).join("\n");
    shown.querySelector("a").href = inLanguage(pathIn(key).replace("/save/", "?edit="));
    shown.querySelector("button").addEventListener("click", ({ target }) => {
      if (!confirm(target.dataset.question)) return;
      localStorage.removeItem(key);
      list();
    });
    return shown;
  }

  function list() {
    notice.querySelector("ul").replaceChildren(...others().map(row));
    notice.hidden = !others().length;
    markWaiting();
  }

  async function saveAll() {
    let anySaved = false;
    markWaiting();
    for (const key of others()) anySaved = (await send(key)) || anySaved;
    list();
    return anySaved;
  }

  let isUsed = false;
  for (const use of ["input", "click"]) document.addEventListener(use, () => (isUsed = true), true);
  addEventListener("storage", markWaiting);
  document.addEventListener("htmx:load", async ({ target }) => {
    if (!notice || !target.matches("body, #workbench")) return;
    await new Promise((resolve) => setTimeout(resolve)); // an editor first takes over its own
    const showsDrafts = document.querySelector("#workbench, [data-shows-drafts]");
    if ((await saveAll()) && showsDrafts && !isUsed && !others().length) location.reload();
  });

  document.addEventListener("click", async (event) => {
    const pressed = event.target.closest("button");
    if (!pressed?.form?.action.endsWith?.("/publish") || !others().length) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    await saveAll();
    if (notice.hidden) (document.getElementById(pressed.id) ?? pressed).click();
    else notice.focus();
  }, true);

  return { keyOf, takeOver };
})();
