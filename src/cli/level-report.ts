// What `abut info` says of a level, as data and as text.
import type { Point } from "../core/geometry.ts";
import {
  explainMaterials,
  type Layer,
  type LayerMaterials,
  type Level,
  toPlatformWorld,
} from "../levels/index.ts";
import { FORMAT_NAMES } from "../levels/internal.ts";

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

export function reportOf(level: Level): LevelReport {
  const { file, format, orientation, columns, rows, tileWidth, tileHeight, warnings } = level;
  const layers = explainMaterials(level).map(reportLayer);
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
    solidPixels: toPlatformWorld(level).terrain.count(),
    start: level.start ?? null,
    warnings,
    tileWidth,
    tileHeight,
    level: level.name || null,
    levels: level.siblings,
    layers,
  };
}

function layerLines(layers: LayerReport[]): string[] {
  const rows = layers.map(({ name, kind, visible, count, reason }) => {
    const short = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
    const content = kind === "image" ? kind : `${count} ${count === 1 ? kind.slice(0, -1) : kind}`;
    return [short || "(no name)", visible ? content : `${content}, hidden`, reason];
  });
  const [names, contents] = [0, 1].map((column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  return rows.map(
    ([name, content, reason]) => `${name.padEnd(names)}  ${content.padEnd(contents)}  ${reason}`,
  );
}

/** The report as lines for people. They hold text from the file, just as it came. */
export function linesOf(report: LevelReport): string[] {
  const { columns, rows, tileWidth, tileHeight, start, level, levels } = report;
  const others = levels.filter((name) => name !== level);
  const facts: [label: string, lines: string[]][] = [
    ["Format", [`${FORMAT_NAMES[report.format]}, ${report.orientation}`]],
    [report.format === "supertux" ? "Sector" : "Level", level ? [level] : []],
    ["Others", others.length > 0 ? [`${others.join(", ")} (choose with --level)`] : []],
    ["Size", [`${columns} × ${rows} cells of ${tileWidth} × ${tileHeight} pixels`]],
    ["Tiles", [`${report.tiles}`]],
    ["Objects", [`${report.objects}`]],
    ["Solid", [`${report.solidPixels} pixels`]],
    ["Start", [start ? `${Number(start.x.toFixed(2))}, ${Number(start.y.toFixed(2))}` : "none"]],
    ["Layers", layerLines(report.layers)],
    ["Warnings", report.warnings],
  ];
  const indented = facts.flatMap(([label, lines]) =>
    lines.map((line, index) => `  ${(index === 0 ? label : "").padEnd(10)}${line}`),
  );
  return [report.file, ...indented];
}
