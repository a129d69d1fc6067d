// Reads sources and steps as JSON, and prints for each source whether it passes every step.
const { sources, steps } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const calls = steps.map(({ code }) => new Function("Kaarten", "kaarten", `return ${code}`));

function passes(source) {
  const Kaarten = new Function(`${source}; return Kaarten`)();
  let kaarten;
  return steps.every(({ must, expected, variable }, place) => {
    try {
      const value = calls[place](Kaarten, kaarten);
      if (variable) kaarten = value;
      return must === "run" || (must === "return" && JSON.stringify(value) === JSON.stringify(expected));
    } catch (error) {
      return must === "raise" && error.message === expected;
    }
  });
}

console.log(JSON.stringify(sources.map(passes)));
