// `npm run bench -- iso` runs all of this; add `order`, `heaps`, `memory` or `frames` for one part.
import { IsoScene } from "abut/iso";
import { launchBrowser } from "../../test/support/browser.js";
import { checkGoal, median, medianRatio, printTable, runAlone, runInTurns } from "../harness.js";
import { releasedModule } from "../released.js";
import { judgePictures } from "./picture.js";
import { heap, intersect } from "./scenes.js";

const ORDER = new URL("./order.js", import.meta.url);
const CITY = { scene: "city", count: 10_000 };
const OVERHANGING = { ...CITY, sprites: true, overhang: 2 };
const WEAVE = { scene: "weave", count: 10_000 };
const WINDOW = [1280, 720];

function order() {
  const scenes = {
    "room, 78": { scene: "room" },
    "city, 10,000": CITY,
    "city, 10,000, with sprites": { ...CITY, sprites: true },
    "the same, all tiles overhanging": OVERHANGING,
    "weave, 10,000": WEAVE,
  };
  const timesOf = new Map();
  const rows = Object.entries(scenes).map(([name, scene]) => {
    const measures = ["sortFromScratch", "add", "fromScratch"];
    if (scene.scene !== "weave") measures.push("sortMoving", "moving");
    const jobs = Object.fromEntries(measures.map((measure) => [measure, { ...scene, measure }]));
    const hasGoals = [CITY, OVERHANGING, WEAVE].includes(scene);
    if (hasGoals) jobs.released = { ...jobs.fromScratch, released: true };
    if (scene === CITY) jobs.releasedAdd = { ...jobs.add, released: true };
    const times = runInTurns(ORDER, jobs, hasGoals ? 5 : 1);
    timesOf.set(scene, times);
    return {
      Scene: name,
      "Keys and sort": median(times.sortFromScratch),
      "The same, kept sorted, 1% moving": times.sortMoving && median(times.sortMoving),
      "Abut, 1% moving": times.moving && median(times.moving),
      "Abut, from scratch": median(times.fromScratch),
      "Abut, adding the objects": median(times.add),
    };
  });
  printTable("Putting a scene in order, ms", rows);
  const ratio = (scene, name, baseline) =>
    medianRatio(timesOf.get(scene)[name], timesOf.get(scene)[baseline]);
  for (const [title, value, atMost] of [
    ["City, 1% moving, over keys and sort", ratio(CITY, "moving", "sortFromScratch"), 1],
    ["City, from scratch, over keys and sort", ratio(CITY, "fromScratch", "sortFromScratch"), 5],
    [
      "Overhanging, 1% moving, over keys and sort",
      ratio(OVERHANGING, "moving", "sortFromScratch"),
      1,
    ],
    [
      "Overhanging, from scratch, over the release",
      ratio(OVERHANGING, "fromScratch", "released"),
      1,
    ],
    ["Weave, from scratch, over the release", ratio(WEAVE, "fromScratch", "released"), 1],
  ]) {
    checkGoal(title, value, { atMost });
  }
  for (const [title, name, baseline] of [
    ["1% moving, over an array that is kept sorted", "moving", "sortMoving"],
    ["from scratch, over the release", "fromScratch", "released"],
    ["from scratch in the release, over keys and sort", "released", "sortFromScratch"],
    ["adding, over the release", "add", "releasedAdd"],
  ]) {
    console.log(`       City, ${title}: ${ratio(CITY, name, baseline).toFixed(2)}`);
  }
}

function countIntersections(boxes) {
  const withEarlier = (box, at) => boxes.slice(0, at).filter((other) => intersect(box, other));
  return boxes.flatMap(withEarlier).length;
}

function timeHeaps() {
  const counts = [50, 100, 300, 1000];
  const job = (count) => ({ scene: "heap", count, measure: "oneMove" });
  const times = runInTurns(ORDER, {
    ...Object.fromEntries(counts.map((count) => [count, job(count)])),
    released: { ...job(100), released: true },
  });
  const pairs = Object.fromEntries(counts.map((count) => [count, countIntersections(heap(count))]));
  printTable(
    "One move in a heap, with its draw list",
    counts.map((count) => ({
      Boxes: count,
      "Intersecting pairs": pairs[count],
      ms: median(times[count]),
      "The release, ms": count === 100 ? median(times.released) : undefined,
    })),
  );
  checkGoal("Heap of 100, times as fast as the release", medianRatio(times.released, times[100]), {
    atLeast: 20,
  });
  for (const count of [300, 1000]) {
    const growth = medianRatio(times[count], times[100]) / (pairs[count] / pairs[100]);
    checkGoal(`Heap of ${count}, time a pair over that of 100`, growth, { atMost: 1 });
  }
}

async function judgeHeaps() {
  const released = await releasedModule("iso");
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const percentages = (Scene, count) => {
    const shares = [1, 2, 3, 4, 5].map((seed) => judgePictures(Scene, heap(count, seed), 3));
    return ["wrong", "flicker", "inverted"].map(
      (name) => 100 * mean(shares.map((share) => share[name])),
    );
  };
  const rows = [25, 50, 100].map((count) => {
    const [wrong, flicker, inverted] = percentages(IsoScene, count);
    const [releasedWrong, releasedFlicker, releasedInverted] = percentages(
      released.IsoScene,
      count,
    );
    return {
      Boxes: count,
      Differing: wrong,
      "Differing, the release": releasedWrong,
      Flickering: flicker,
      "Flickering, the release": releasedFlicker,
      Inverted: inverted,
      "Inverted, the release": releasedInverted,
    };
  });
  printTable("A heap's picture against the ray caster's, % of pixels", rows);
  for (const name of ["Differing", "Flickering"]) {
    const [now, before] = [name, `${name}, the release`].map((key) =>
      mean(rows.map((row) => row[key])),
    );
    checkGoal(`${name} pixels in heaps, over the release`, now / before, { atMost: 1 });
  }
}

async function heaps() {
  timeHeaps();
  await judgeHeaps();
}

function memory() {
  const rows = ["city", "weave"].map((scene) => {
    const { time, bytes, extraPieces } = runAlone(ORDER, {
      scene,
      count: 100_000,
      measure: "memory",
    });
    return {
      Scene: scene,
      "First list, ms": time,
      "Extra pieces": extraPieces,
      "Bytes an object": bytes,
    };
  });
  printTable("100,000 objects", rows);
  for (const row of rows)
    checkGoal(`Bytes an object, ${row.Scene}`, row["Bytes an object"], { atMost: 999 });
}

async function frames() {
  const browser = await launchBrowser();
  try {
    const { call } = await browser.openModule(new URL("./page.js", import.meta.url));
    const views = {
      "city, all in view": {},
      "city, 1280 by 720": { size: WINDOW },
      room: { scene: "room" },
    };
    const rows = [];
    for (const [name, view] of Object.entries(views)) {
      const job = { ...view, painter: "canvas" };
      const jobs = { partial: job, full: { ...job, full: true } };
      const { partial, full } = await call(
        "timeFrames",
        jobs,
        6,
        view.size || view.scene ? 150 : 400,
      );
      rows.push({
        Scene: name,
        "Full repaint": full.whole,
        "1% moving": partial.whole,
        "Times as fast": full.whole / partial.whole,
        "Sprites, full": full.pieces,
        "Sprites, 1% moving": partial.pieces,
      });
    }
    printTable("A Canvas2D frame until its pixels exist, ms", rows);
    checkGoal("City, full repaint over 1% moving", rows[0]["Times as fast"], { atLeast: 8 });
    for (const painter of ["canvas", "webgl"]) {
      const { unchanged, moving } = await call("countCalls", { painter, size: WINDOW });
      const title = `Drawing calls of an unchanged frame on ${painter} (${moving} with 1% moving)`;
      checkGoal(title, unchanged, { atMost: 0 });
    }

    const webgl = { painter: "webgl", size: WINDOW };
    const contenders = {
      "Abut, WebGL2": webgl,
      "Abut, WebGL2, scrolling": { ...webgl, scrolls: true },
      "PixiJS, sortableChildren": { library: "pixi", size: WINDOW },
    };
    const times = await call("timeFrames", contenders, 4, 600);
    printTable(
      "JavaScript a frame: city, 1280 by 720, 1% moving",
      Object.entries(times).map(([Renderer, { script }]) => ({ Renderer, ms: script })),
    );

    for (const scene of ["room", "city"]) {
      const job = { scene, painter: "canvas", size: WINDOW };
      const { frame, text } = await call("timeText", job, scene === "room" ? 200 : 20);
      checkGoal(`The overlay's text, % of a frame of the ${scene}`, (100 * text) / frame, {
        atMost: 10,
      });
    }
  } finally {
    await browser.close();
  }
}

export default async function run(words) {
  for (const [name, part] of Object.entries({ order, heaps, memory, frames })) {
    if (words.length === 0 || words.includes(name)) await part();
  }
}
