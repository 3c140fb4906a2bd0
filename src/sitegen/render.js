// The build's JavaScript jobs. node.py sends one request a line and reads one reply a line.
import { createInterface } from "node:readline";
import * as esbuild from "esbuild";
import katex from "katex";
import { compile } from "vega-lite";
import { parse, View } from "../../docs/assets/js/vega.js";

// Vega only logs a misspelt field or a broken scale, and draws an empty chart.
function strictLogger(problems) {
  const note = (...words) => problems.push(words.join(" "));
  return { level: () => 0, error: note, warn: note, info() {}, debug() {} };
}

const tasks = {
  // Values quoted in math have a real minus sign. Anything else that LaTeX would refuse is an error.
  tex: (source, displayMode) =>
    katex.renderToString(source, {
      displayMode,
      strict: (code) => (code === "unicodeTextInMathMode" ? "ignore" : "error"),
    }),

  // The Vega that the browser will run, and what it gives before any control is moved.
  async chart(vegaLite) {
    const problems = [];
    const logger = strictLogger(problems);
    const { spec } = compile(vegaLite, { logger });
    const view = new View(parse(structuredClone(spec)), { renderer: "none", logger });
    const svg = await view.toSVG();
    if (problems.length) throw new Error(problems.join("; "));
    const source = spec.marks[0].from?.data;
    return { spec, svg, row: source && view.data(source)[0] };
  },

  async bundle(entryPoints) {
    const { outputFiles } = await esbuild.build({
      entryPoints,
      outdir: "out",
      entryNames: "[name]",
      bundle: true,
      splitting: true,
      minify: true,
      format: "esm",
      charset: "utf8",
      target: ["es2022", "chrome100", "firefox114", "safari15"],
      loader: { ".py": "text" },
      logLevel: "silent",
      write: false,
    });
    return Object.fromEntries(outputFiles.map((file) => [file.path.split(/[\\/]/).pop(), file.text]));
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [task, ...args] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ result: await tasks[task](...args) }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.message }));
  }
}
