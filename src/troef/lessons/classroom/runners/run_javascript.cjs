// Runs the steps on a submission in JavaScript, which may be a script, CommonJS or an ES module.
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { inspect } = require("node:util");
const vm = require("node:vm");

const LONGEST_ANSWER = 1000;
const [file, steps, answers, ...functions] = process.argv.splice(2);
const groups = JSON.parse(fs.readFileSync(steps, "utf8"));
const stream = fs.openSync(answers, "a");

function answer(word, text = "") {
  fs.writeSync(stream, JSON.stringify([word, text.slice(0, LONGEST_ANSWER)]) + "\n");
}

function literal(value) {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  return typeof value === "string" ? JSON.stringify(value) : inspect(value);
}

const describe = (error) => (error instanceof Error ? `Error: ${error.message}` : literal(error));

async function load() {
  const source = fs.readFileSync(file, "utf8");
  const isModule = /^\s*(import|export)[\s{*]/m.test(source);
  const copy = path.resolve(`${file}.${isModule ? "mjs" : "cjs"}`);
  // A class that is not exported can only be reached from within its file.
  fs.writeFileSync(copy, `${source}\n;if (typeof Kaarten === "function") globalThis.Kaarten = Kaarten;`);
  try {
    // Compiled on its own first, because this error names the line.
    if (!isModule) vm.compileFunction(source.replace(/^#!/, "//"), [], { filename: path.basename(file) });
    const exported = await import(pathToFileURL(copy));
    const found = exported.Kaarten ?? exported.default?.Kaarten ?? exported.default;
    if (typeof found === "function") globalThis.Kaarten ??= found;
    return true;
  } catch (error) {
    if (error instanceof SyntaxError) answer("compile", error.stack.split("\n    at ")[0]);
    else answer("load", describe(error));
    return false;
  }
}

load().then((loaded) => {
  if (!loaded) process.exit();
  answer("loaded");
  for (const [variable, code] of functions.flatMap((number) => groups[number])) {
    try {
      if (variable) globalThis[variable] = undefined;
      const value = vm.runInThisContext(code);
      if (variable) globalThis[variable] = value;
      answer("return", variable ? "" : literal(value));
    } catch (error) {
      answer("raise", describe(error));
    }
  }
  process.exit(); // It waits for no timer of the submission.
});
