// Run a figure's Vega specs, with its form's inputs as their signals.
import { parse, View } from "./vega.js";

const tooltip = Object.assign(document.createElement("div"), { className: "tooltip", hidden: true });
document.querySelector("main").append(tooltip);
addEventListener("scroll", () => (tooltip.hidden = true));

function showTooltip(event, text) {
  tooltip.hidden = !text;
  if (!text) return;
  tooltip.textContent = text;
  const { clientX, clientY } = event;
  const rightmost = document.documentElement.clientWidth - tooltip.offsetWidth - 4;
  tooltip.style.left = `${Math.max(4, Math.min(clientX - tooltip.offsetWidth / 2, rightmost))}px`;
  tooltip.style.top = `${clientY - tooltip.offsetHeight - 12}px`;
}

function panelView(spec) {
  const view = new View(parse(spec), { renderer: "svg", container: document.createElement("div") });
  view.container().setAttribute("aria-hidden", "true"); // the alt text speaks for it
  view.tooltip(() => {}); // Vega's own is a title attribute, which a finger cannot raise
  for (const type of ["pointermove", "pointerdown"]) {
    view.addEventListener(type, (event, item) => showTooltip(event, item?.tooltip));
  }
  view.container().addEventListener("mouseleave", () => (tooltip.hidden = true));
  return view;
}

function showTexts(figure, texts) {
  for (const element of figure.querySelectorAll("[data-text]")) {
    element.textContent = texts[element.dataset.text];
  }
  for (const slider of figure.querySelectorAll("[type=range]")) {
    slider.setAttribute("aria-valuetext", texts[`shown_${slider.name}`]);
  }
}

export async function animate(figure, specs) {
  const form = figure.querySelector("form");
  const panels = specs.panels.map(panelView);
  const readout = new View(parse(specs.readout), { renderer: "none" });

  async function redraw() {
    for (const view of [...panels, readout]) {
      for (const [name, value] of form ? new FormData(form) : []) view.signal(name, Number(value));
      await view.runAsync();
    }
    showTexts(figure, readout.data(specs.readout.marks[0].from.data)[0]);
  }

  // One redraw at a time: Vega must finish a run before the next begins.
  let drawn = redraw();
  const queue = () => (drawn = drawn.then(redraw));
  form?.addEventListener("input", queue);
  form?.addEventListener("reset", () => setTimeout(queue)); // the inputs change after this event
  await drawn;
  figure.querySelector(".panels").replaceChildren(...panels.map((view) => view.container()));
}
