import { type MovementOptions, type Preset, presets } from "abut/platformer";

/** Code that makes the same character: the nearest preset, if any fits, and what differs from it. */
export function asCode(options: MovementOptions): string {
  const entries = Object.entries(options);
  const versions = Object.entries(presets)
    .filter(([, preset]) => Object.keys(preset).every((name) => name in options))
    .map(([title, preset]) => {
      const changed = entries.filter(([name, value]) => value !== preset[name as keyof Preset]);
      return [`...presets.${title}`, ...changed.map(asField)];
    });
  const [fields] = [...versions, entries.map(asField)].sort((a, b) => a.length - b.length);
  const lines = [...fields, "x", "y"].map((field) => `  ${field},\n`);
  return `const hero = world.addCharacter({\n${lines.join("")}});`;
}

function asField([name, value]: [string, unknown]): string {
  if (typeof value === "number") return `${name}: ${shortened(value)}`;
  if (typeof value !== "object" || !value) return `${name}: ${JSON.stringify(value)}`;
  return `${name}: { ${Object.entries(value).map(asField).join(", ")} }`;
}

/** Four decimals, unless the character would round those to another 1/256 than the whole figure. */
function shortened(value: number): number {
  const short = Number(value.toFixed(4));
  return Math.round(short * 256) === Math.round(value * 256) ? short : value;
}
