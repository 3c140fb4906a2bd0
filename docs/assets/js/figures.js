// Bring a figure to life when the reader scrolls to it or reaches for it.
import { say } from "./strings.js";

async function wake(figure) {
  if (figure.dataset.state) return;
  figure.dataset.state = "loading";
  try {
    const request = fetch(figure.dataset.vega).then((response) => response.json());
    const [{ animate }, specs] = await Promise.all([import("./live-figure.js"), request]);
    await animate(figure, specs);
    figure.dataset.state = "live";
  } catch {
    figure.dataset.state = "failed";
    const status = figure.querySelector("[role=status]");
    if (status) status.textContent = say("figure_failed");
  }
}

export function setUpFigures() {
  const figures = document.querySelectorAll("figure[data-vega]");
  for (const figure of figures) {
    for (const event of ["pointermove", "pointerdown", "focusin", "input"]) {
      figure.addEventListener(event, () => wake(figure));
    }
  }
  const observer = new IntersectionObserver((entries) => {
    for (const entry of entries) if (entry.isIntersecting) wake(entry.target);
  });
  // Not before the first scroll: a visitor who only glances at the page downloads nothing more.
  addEventListener("scroll", () => figures.forEach((figure) => observer.observe(figure)), { once: true });
}
