// What `abut info` says of a level, as data and as text.
import type { Point } from "../core/geometry.ts";
import {
  explainMaterials,
  type Layer,
  type LayerMaterials,
  type Level,
  toPlatformWorld,
} from "../levels/index.ts";
import { FORMAT_NAMES, warningsUnder } from "../levels/internal.ts";
import { type GuessReport, guessLines, pointText, reportGuess } from "./guess-report.ts";
import type { MarkupOptions } from "./markup-options.ts";
import type { Input } from "./read-input.ts";
import { type RoomReport, reportRooms, roomLines } from "./room-report.ts";

const LONGEST_NAME = 32;

interface LayerReport extends Pick<LayerMaterials, "materials" | "rule" | "reason"> {
  name: string;
  kind: Layer["kind"] | "values";
  visible: boolean;
  /** Its tiles, IntGrid values or objects. */
  count: number;
}

export interface LevelReport extends Pick<Level, "file" | "format" | "orientation" | "warnings"> {
  columns: number;
  rows: number;
  tiles: number;
  objects: number;
  solidPixels: number;
  start: Point | null;
  tileWidth: number;
  tileHeight: number;
  level: string | null;
  levels: string[];
  layers: LayerReport[];
  guess: GuessReport;
  rooms?: RoomReport[];
}

function reportLayer({ layer, materials, rule, reason }: LayerMaterials): LayerReport {
  const kind = layer.kind === "tiles" && layer.values ? "values" : layer.kind;
  const objects = layer.kind === "objects" ? layer.objects.length : 0;
  const count = layer.kind === "tiles" ? layer.count : objects;
  return {
    name: layer.name || layer.class,
    kind,
    visible: layer.visible,
    count,
    materials,
    rule,
    reason,
  };
}

export function reportOf(
  file: string,
  input: Input,
  options: MarkupOptions & { level?: string },
): LevelReport {
  const { level, world } = input;
  const { format, orientation, columns, rows, tileWidth, tileHeight, warnings } = level;
  const chosen = { layers: options.material };
  const layers = explainMaterials(level, chosen).map(reportLayer);
  const total = (wanted: LayerReport["kind"]): number =>
    layers.reduce((sum, { kind, count }) => sum + (kind === wanted ? count : 0), 0);
  return {
    file,
    format,
    orientation,
    columns,
    rows,
    tiles: total("tiles"),
    objects: total("objects"),
    solidPixels: toPlatformWorld(level, chosen).terrain.count(),
    start: level.start ?? null,
    warnings,
    tileWidth,
    tileHeight,
    level: level.name || null,
    levels: level.siblings,
    layers,
    guess: reportGuess(input, options),
    ...(world && { rooms: reportRooms(world) }),
  };
}

function layerLines(layers: LayerReport[], isScene: boolean): string[] {
  const rows = layers.map(({ name, kind, visible, count, reason, rule }) => {
    const short = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
    const content = kind === "image" ? kind : `${count} ${count === 1 ? kind.slice(0, -1) : kind}`;
    return [
      short || "(no name)",
      visible ? content : `${content}, hidden`,
      isScene && rule === 0 ? "" : reason,
    ];
  });
  const [names, contents] = [0, 1].map((column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  return rows.map(([name, content, reason]) =>
    `${name.padEnd(names)}  ${content.padEnd(contents)}  ${reason}`.trimEnd(),
  );
}

/** The report as lines for people. They hold text from the file, just as it came. */
export function linesOf(report: LevelReport): string[] {
  const { columns, rows, tileWidth, tileHeight, start, level, levels, guess } = report;
  const others = levels.filter((name) => name !== level);
  const facts: [label: string, lines: string[]][] = [
    ["Format", [`${FORMAT_NAMES[report.format]}, ${report.orientation}`]],
    [report.format === "supertux" ? "Sector" : "Level", level ? [level] : []],
    ["Others", others.length > 0 ? [`${others.join(", ")} (choose with --level)`] : []],
    ["Rooms", roomLines(report.rooms ?? [])],
    ["Size", [`${columns} × ${rows} cells of ${tileWidth} × ${tileHeight} pixels`]],
    ["Tiles", [`${report.tiles}`]],
    ["Objects", [`${report.objects}`]],
    // The rules for what is solid say little of a scene, whose boxes the guess counts.
    ["Solid", guess.scene ? [] : [`${report.solidPixels} pixels`]],
    ["Start", [pointText(start)]],
    ["Layers", layerLines(report.layers, guess.scene !== undefined)],
    ["Guess", guessLines(guess)],
    ["Warnings", warningsUnder(guess, report.warnings)],
  ];
  const indented = facts.flatMap(([label, lines]) =>
    lines.map((line, index) => `  ${(index === 0 ? label : "").padEnd(10)}${line}`),
  );
  return [report.file, ...indented];
}
