// Points that the student moves, by dragging or with the arrow keys. They write to the form's `points` input.
(() => {
  const STEP = 0.5;
  const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
  const entriesOf = (input) => input.value.split(/[;؛]/).map((entry) => entry.trim()).filter(Boolean);

  function move(input, word, x, y) {
    const snap = (value) => Math.round(value / STEP) * STEP;
    const others = entriesOf(input).filter((entry) => entry.split(" ")[0] !== word);
    const value = [...others, `${word} ${snap(x)} ${snap(y)}`].join("; ");
    if (value === input.value) return;
    input.value = value;
    input.dataset.dragged = "true";
    input.dispatchEvent(new Event("input", { bubbles: true }));
    delete input.dataset.dragged;
  }

  document.addEventListener("keydown", (event) => {
    if (!event.target.matches(".handle") || !(event.key in KEYS)) return;
    event.preventDefault();
    const { word, x, y } = event.target.dataset;
    const input = event.target.closest("form").elements.points;
    // The input is ahead of the picture while a request is on its way.
    const moved = entriesOf(input).map((entry) => entry.split(" ")).find((parts) => parts[0] === word && isFinite(parts[1] - parts[2]));
    const [dx, dy] = KEYS[event.key];
    move(input, word, Number(moved?.[1] ?? x) + dx * STEP, Number(moved?.[2] ?? y) + dy * STEP);
  });

  // Where a point's picture has its origin, and how long its unit is, both in the SVG's own units.
  function axesOf(handle) {
    const { x, y, scale } = handle.dataset;
    return { left: handle.cx.baseVal.value - x * scale, top: handle.cy.baseVal.value + y * scale, scale: Number(scale) };
  }

  document.addEventListener("pointerdown", (down) => {
    if (!down.target.matches(".handle")) return;
    const { word, x, y } = down.target.dataset;
    const form = down.target.closest("form");
    const first = axesOf(down.target), { width, height } = down.target.ownerSVGElement.viewBox.baseVal;
    const within = (value, most) => Math.min(Math.max(value, 0), most);
    const picture = () => form.querySelector(".plot:has(.handle)");

    function placeOf({ clientX, clientY }) {
      const box = picture().getBoundingClientRect(), units = width / box.width;
      const across = within((clientX - box.left) * units, width), below = within((clientY - box.top) * units, height);
      return [(across - first.left) / first.scale, (first.top - below) / first.scale];
    }
    const grabbed = placeOf(down);
    const follow = (event) => {
      if (picture()) move(form.elements.points, word, ...placeOf(event).map((value, axis) => value - grabbed[axis] + Number([x, y][axis])));
    };

    // The paper grows and shrinks with its points. Until the drag ends, each new picture shows the first one's part of it.
    function holdStill() {
      if (!picture()) return;
      const now = axesOf(picture().querySelector(".handle")), zoom = now.scale / first.scale;
      picture().setAttribute("viewBox", [now.left - zoom * first.left, now.top - zoom * first.top, zoom * width, zoom * height].join(" "));
      picture().style.setProperty("--zoom", zoom);
      picture().classList.add("held");
    }
    function release() {
      form.removeEventListener("pointermove", follow);
      form.removeEventListener("htmx:afterSwap", holdStill);
      picture()?.setAttribute("viewBox", `0 0 ${width} ${height}`);
      picture()?.classList.remove("held");
    }

    // The picture is replaced during the drag, so the form takes the pointer.
    form.setPointerCapture(down.pointerId);
    form.addEventListener("pointermove", follow);
    form.addEventListener("htmx:afterSwap", holdStill);
    form.addEventListener("lostpointercapture", release, { once: true });
  });

  // A finger on a point must not scroll the page, and touch-action has no effect inside an SVG.
  document.addEventListener("htmx:load", ({ target }) => {
    for (const handle of target.querySelectorAll(".handle")) {
      handle.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    }
  });
})();
