// A mock exam's clock, and handing in. The server keeps the time, and saving.js sends the answers.
(() => {
  const clock = document.querySelector("[data-seconds]");
  if (!clock) return;
  const handIn = document.getElementById("hand-in"), notice = handIn.querySelector("[data-handing-in]");
  const endsAt = Date.now() + 1000 * clock.dataset.seconds;
  let isHandingIn = false;

  function close() {
    isHandingIn = true;
    for (const fields of document.querySelectorAll(".in-exam fieldset")) fields.disabled = true;
    // What holds an answer back now floats over the page, since its question may be far off the screen.
    for (const form of document.querySelectorAll(".in-exam")) form.removeAttribute("data-messages");
    notice.hidden = false;
    notice.scrollIntoView({ block: "center" });
    document.dispatchEvent(new Event("save-all"));
  }

  document.addEventListener("all-saved", () => {
    if (isHandingIn && !handIn.matches(".htmx-request")) htmx.trigger(handIn, "hand-in");
  });

  handIn.addEventListener("submit", (event) => {
    event.preventDefault();
    const isUnsaved = (form) => !form.querySelector("[data-saves] .done");
    if (isHandingIn || ![...document.querySelectorAll(".in-exam")].some(isUnsaved) || confirm(handIn.dataset.question)) close();
  });

  function tick() {
    const seconds = Math.max(Math.ceil((endsAt - Date.now()) / 1000), 0);
    clock.lastElementChild.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock.classList.toggle("rose", seconds < 120);
    if (seconds === 0 && !isHandingIn) close();
  }
  setInterval(tick, 1000);
  addEventListener("DOMContentLoaded", () => setTimeout(tick)); // once saving.js has put the kept answers back
})();
