// Runs the steps on a submission in JavaScript, which may be a script, CommonJS or an ES module.
const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { inspect } = require("node:util");
const vm = require("node:vm");

const LONGEST_ANSWER = 1000;
const FIND = 'typeof Kaarten === "function" ? Kaarten : undefined';
const WHOLE_FILE = "0"; // as a line to skip, it asks for a statement at a time

const [file, stepsFile, answers, skippedLines, ...functions] = process.argv.splice(2);
const { steps } = JSON.parse(fs.readFileSync(stepsFile, "utf8"));
const stream = fs.openSync(answers, "a");
const source = fs.readFileSync(file, "utf8").replace(/^#!/, "//");
const filename = path.basename(file);
const skipped = skippedLines.split(",");
const errors = [];

const exit = process.exit.bind(process);
process.exit = () => {
  throw new Error("process.exit()");
};
process.on("uncaughtException", (error) => errors.push(describe(error)));

function answer(word, text = "") {
  fs.writeSync(stream, JSON.stringify([word, text.slice(0, LONGEST_ANSWER)]) + "\n");
}

function literal(value) {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  return typeof value === "string" ? JSON.stringify(value) : inspect(value);
}

const describe = (error) => (error instanceof Error ? `Error: ${error.message}` : literal(error));

function syntaxError(code) {
  try {
    vm.compileFunction(code, [], { filename });
    return null;
  } catch (error) {
    return error;
  }
}

function exportedClass(exported) {
  return [exported?.Kaarten, exported].find((value) => typeof value === "function");
}

async function loadModule() {
  const copy = path.resolve(`${file}.mjs`);
  // The first line lets the class be reached even if it is not exported, or a later line throws.
  fs.writeFileSync(copy, `globalThis.troefFind = () => ${FIND};${source}`);
  answer("remark", "module");
  try {
    const exported = await import(pathToFileURL(copy));
    return troefFind() ?? exportedClass(exported) ?? exportedClass(exported.default);
  } catch (error) {
    if (!globalThis.troefFind && error instanceof SyntaxError) throw error;
    errors.push(`${filename}: ${describe(error)}`);
    // If an import is missing, nothing has run. The class may well do without it.
    const script = source.replace(/^import .*["'];?$|^export (\{.*|default )?/gm, "");
    return attempt(() => troefFind()) ?? (syntaxError(script) ? undefined : runStatements(script));
  }
}

function loadScript() {
  const module = { exports: {} };
  const scope = {
    module,
    exports: module.exports,
    require: createRequire(path.resolve(file)),
    __filename: path.resolve(file),
    __dirname: path.dirname(path.resolve(file)),
  };
  if (syntaxError(`"use strict";${source}`)) answer("remark", "sloppy");
  let declared;
  try {
    if (skipped.includes(WHOLE_FILE)) throw new Error("skipped");
    answer("line", WHOLE_FILE);
    const body = vm.compileFunction(`${source}\n;return ${FIND};`, Object.keys(scope), { filename });
    declared = body.apply(module.exports, Object.values(scope));
  } catch {
    Object.assign(globalThis, scope);
    declared = runStatements(source);
  }
  const found = declared ?? exportedClass(module.exports);
  if (found && !declared) answer("remark", "undeclared");
  return found;
}

/** A statement at a time, so that one that fails does not take the others with it. Returns the class. */
function runStatements(script) {
  const isHoisted = ({ code }) => /^(\s|\/\/.*\n|\/\*[^]*?\*\/)*function\b/.test(code);
  const all = [...statements(script)];
  for (const { line, code } of [...all.filter(isHoisted), ...all.filter((each) => !isHoisted(each))]) {
    if (skipped.includes(String(line))) {
      answer("remark", `endless ${filename}:${line}`);
      continue;
    }
    answer("line", String(line));
    try {
      vm.runInThisContext(code);
    } catch (error) {
      errors.push(`${filename}:${line}: ${describe(error)}`);
    }
  }
  knownGlobals = Object.keys(globalThis);
  return attempt(() => vm.runInThisContext(FIND));
}

/** Node exposes no parser. A statement ends with the first line after which both halves compile. */
function* statements(script) {
  const lines = script.split("\n");
  for (let start = 0, end = 1; end <= lines.length; end++) {
    const [code, rest] = [lines.slice(start, end).join("\n"), lines.slice(end).join("\n")];
    if (syntaxError(code) || /^\s*[-+*?:|&]/.test(rest) || syntaxError(rest)) continue;
    yield { line: start + 1, code };
    start = end;
  }
}

function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

async function load() {
  const error = syntaxError(source);
  const isModule = error && /\b(import|export|await|module)\b/.test(error.message);
  let found;
  try {
    if (error && !isModule) throw error;
    found = isModule ? await loadModule() : loadScript();
  } catch (fault) {
    answer("compile", fault.stack.split("\n    at ")[0]);
    return false;
  }
  if (!found && (errors.length || skippedLines)) {
    answer("load", errors[0]);
    return false;
  }
  if (found) globalThis.Kaarten = found;
  for (const text of errors.slice(0, 3)) answer("remark", `throws ${text}`);
  answer("loaded");
  return true;
}

function runSteps() {
  for (const [variable, code] of functions.flatMap((number) => steps[number])) {
    try {
      // The student's own example may have a `const` of the same name, so the steps keep theirs apart.
      if (variable) variables[variable] = undefined;
      const value = vm.compileFunction(`return ${code}`, Object.keys(variables))(...Object.values(variables));
      if (variable) variables[variable] = value;
      answer("return", variable ? "" : literal(value));
    } catch (error) {
      answer("raise", describe(error));
    }
  }
  // Dodona runs a script in strict mode, where assigning to an undeclared variable is an error.
  const leaked = Object.keys(globalThis).filter((name) => ![...knownGlobals, ...OURS].includes(name));
  if (leaked.length) answer("remark", `sloppy ${leaked.join(", ")}`);
}

const OURS = ["Kaarten", "troefFind"];
const variables = {};
let knownGlobals = Object.keys(globalThis);

load().then((loaded) => {
  if (loaded) runSteps();
  exit(); // Timers of the submission are not waited for.
});
