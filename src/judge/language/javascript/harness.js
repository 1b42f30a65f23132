// Calls a solution on a case. `import` works in both kinds of module, and `require` does not.
async function (solution, caseFile, resultFile) {
  if (process.env.GRIDKIT_INTERNAL_ONLY_LOAD) return;
  const fs = await import("fs");
  const spell = (value) => {
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, spell).join(",")}]`;
    return typeof value === "string" ? JSON.stringify(value) : String(value);
  };
  const lines = fs.readFileSync(caseFile, "utf8").split("\n").filter((line) => line);
  fs.writeFileSync(resultFile, spell(solution(...lines.map((line) => JSON.parse(line)))));
}
