// The Run, Check, Edit, Stop and Reset buttons under code blocks and exercises.
import { openEditor } from "./editor.js";
import { run, stop } from "./python.js";
import { say } from "./strings.js";

// The same in both languages, so that an edit survives the switch.
const home = new URL("..", import.meta.url).pathname;
const page = location.pathname.slice(home.length).replace(/^zh\/|index\.html$/g, "");

// Storage may be full or switched off. Editing still works, for as long as the page is open.
function stored(method, ...args) {
  try {
    return localStorage[method](...args);
  } catch {
    return null;
  }
}

class Block {
  constructor(element, earlier) {
    const part = (selector) => element.querySelector(selector);
    this.element = element;
    this.name = element.dataset.name;
    this.cases = JSON.parse(element.dataset.cases ?? "null");
    this.earlier = this.cases ? [] : earlier;
    [this.code, this.output, this.status, this.progress] = ["code", "samp", "[role=status]", "progress"].map(part);
    this.button = (action) => part(`[data-do=${action}]`);
    this.original = this.source = this.code.textContent;
    this.built = { code: [...this.code.childNodes], output: this.output.textContent };
    this.key = `firstlogit:${home}${page}#${this.cases ? "exercise:" : ""}${this.name}`;

    for (const action of ["run", "edit", "reset"]) this.button(action).onclick = () => this[action]();
    this.button("stop").onclick = stop;
    this.later = [];
    for (const block of this.earlier) block.later.push(this);
    this.restore();
    // Back brings this page as it was left, and the other language may have been edited since.
    addEventListener("pageshow", ({ persisted }) => persisted && this.restore());
  }

  restore() {
    const saved = stored("getItem", this.key);
    if (saved === null) return this.editor && this.showOriginal();
    if (saved === this.source) return;
    this.closeEditor();
    this.changed(saved);
    this.openEditor();
  }

  openEditor() {
    this.editor ??= openEditor(this.code, this.source, (text) => this.changed(text), () => this.run());
    this.button("edit").hidden = true;
    this.button("reset").hidden = false;
  }

  closeEditor() {
    this.editor?.remove();
    this.editor = undefined;
    this.button("edit").hidden = false;
    this.button("reset").hidden = true;
  }

  edit() {
    this.openEditor();
    this.editor.focus();
  }

  changed(text) {
    this.source = this.code.textContent = text; // the copy button reads the hidden <code>
    stored("setItem", this.key, text);
    for (const block of [this, ...this.later]) block.dropResult();
  }

  // What was run no longer matches the code. Only unedited code has a built output to go back to.
  dropResult() {
    const edited = this.source !== this.original;
    this.element.classList.toggle("stale", edited);
    if (this.running) return;
    if (!edited) this.print(this.built.output);
    this.tell(edited && !this.cases ? say("edited") : "");
  }

  showOriginal() {
    this.closeEditor();
    this.source = this.original;
    this.code.replaceChildren(...this.built.code);
    for (const block of [this, ...this.later]) block.dropResult();
  }

  async reset() {
    // A fresh Python too, because the edit may have changed a module or a setting.
    if (this.source !== this.original) await stop();
    stored("removeItem", this.key);
    this.showOriginal();
    this.button("edit").focus();
  }

  async run() {
    if (this.running) return;
    this.setRunning(true);
    const blocks = [...this.earlier, this].map(({ name, source, original }) => ({ name, source, original }));
    const result = await run({ blocks, cases: this.cases }, (news) => this.hear(news));
    if (result.trace) this.print(this.output.textContent + result.trace);
    this.setRunning(false);
    // A verdict on code that has been changed meanwhile would mislead.
    if (blocks.at(-1).source !== this.source) this.dropResult();
    else this.tell(say(result.verdict, result), result.verdict);
  }

  hear({ loaded, started, text }) {
    this.progress.hidden = loaded === undefined;
    if (loaded !== undefined) {
      this.progress.value = loaded;
      this.tell(say("loading"));
    } else if (started) {
      this.element.classList.remove("stale");
      this.print("");
      this.tell(say("running"));
    } else {
      this.print(this.output.textContent + text);
    }
  }

  setRunning(running) {
    const [from, to] = (running ? ["run", "stop"] : ["stop", "run"]).map(this.button);
    const hadFocus = document.activeElement === from;
    this.running = running;
    [from.hidden, to.hidden, this.progress.hidden] = [true, false, true];
    if (hadFocus) to.focus({ preventScroll: true });
    this.tell(running ? say("running") : "");
  }

  print(text) {
    this.output.textContent = text;
    this.output.parentElement.hidden = !text;
  }

  tell(message, verdict = "") {
    if (this.status.textContent !== message) this.status.textContent = message;
    this.element.dataset.verdict = verdict;
  }
}

export function setUpBlocks() {
  const examples = [];
  for (const element of document.querySelectorAll(".block[data-runnable], .block[data-cases]")) {
    const block = new Block(element, [...examples]);
    if (!block.cases) examples.push(block);
  }
}
