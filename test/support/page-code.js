// Takes the code out of a page of the manual.

/** A page's `ts` blocks as one module, each line where the page has it. Repeated imports go. */
export function codeOf(text) {
  const imported = new Set();
  const isNew = (name) => !imported.has(name) && imported.add(name);
  let inside = false;
  const lines = text.split("\n").map((line) => {
    if (line.startsWith("```")) inside = line === "```ts";
    if (!inside || line.startsWith("```")) return "";
    return line.replace(/^(import (?:type )?\{)(.*)\}/, (_, start, names) => {
      const fresh = names.split(",").filter((name) => isNew(name.trim().split(" ").at(-1)));
      return `${start}${fresh.join(",")}}`;
    });
  });
  return `${lines.join("\n")}\nexport {};`;
}
