// Lists what the built package offers: each export, and the members of its classes and interfaces.
// `node scripts/public-names.js` rewrites public-names.txt, which a test holds the package to.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { root } from "./source-alias.js";

export const listFile = join(root, "public-names.txt");

const isOurs = (symbol) =>
  symbol.declarations?.some((node) => !node.getSourceFile().fileName.includes("/node_modules/"));

function membersOf(checker, symbol) {
  const types = [];
  if (symbol.flags & ts.SymbolFlags.Type) types.push(checker.getDeclaredTypeOfSymbol(symbol));
  if (symbol.flags & ts.SymbolFlags.Value) types.push(checker.getTypeOfSymbol(symbol));
  const names = types
    .flatMap((type) => checker.getPropertiesOfType(type))
    .filter(isOurs)
    .map(({ name }) => name)
    .filter((name) => !name.includes("#"));
  return [...new Set(names)].sort();
}

/** One line an export: `abut/iso IsoScene: add drawList ...`. */
export function publicNames() {
  const { exports } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const entries = Object.entries(exports)
    .filter(([, target]) => target.types)
    .map(([path, { types }]) => [`abut${path.slice(1)}`, join(root, types)]);
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    { module: ts.ModuleKind.NodeNext, strict: true },
  );
  const checker = program.getTypeChecker();
  return entries.flatMap(([entry, file]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file));
    const lines = checker.getExportsOfModule(module).map((alias) => {
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      const members = membersOf(checker, symbol);
      return `${entry} ${alias.name}${members.length > 0 ? `: ${members.join(" ")}` : ""}`;
    });
    return lines.sort();
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(listFile, `${publicNames().join("\n")}\n`);
}
