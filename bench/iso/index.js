// `npm run bench -- iso` runs all of this; add `order`, `memory` or `frames` for one part.
import { launchBrowser } from "../../test/support/browser.js";
import { checkGoal, median, medianRatio, printTable, runAlone, runInTurns } from "../harness.js";

const ORDER = new URL("./order.js", import.meta.url);
const CITY = { scene: "city", count: 10_000 };
const WINDOW = [1280, 720];

function order() {
  const scenes = {
    "room, 78": { scene: "room" },
    "city, 10,000": CITY,
    "city, 10,000, with sprites": { ...CITY, sprites: true },
    "the same, all tiles overhanging": { ...CITY, sprites: true, overhang: 2 },
    "weave, 10,000": { scene: "weave", count: 10_000 },
  };
  let city;
  const rows = Object.entries(scenes).map(([name, scene]) => {
    const measures = ["sortFromScratch", "add", "fromScratch"];
    if (scene.scene !== "weave") measures.push("sortMoving", "moving");
    const jobs = Object.fromEntries(measures.map((measure) => [measure, { ...scene, measure }]));
    const times = runInTurns(ORDER, jobs, scene === CITY ? 5 : 1);
    if (scene === CITY) city = times;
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
  const against = (name, baseline) => medianRatio(city[name], city[baseline]);
  checkGoal("City, 1% moving, over keys and sort", against("moving", "sortFromScratch"), {
    atMost: 1,
  });
  checkGoal("City, from scratch, over keys and sort", against("fromScratch", "sortFromScratch"), {
    atMost: 5,
  });
  const kept = against("moving", "sortMoving").toFixed(2);
  console.log(`       City, 1% moving, over an array that is kept sorted: ${kept}`);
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
  for (const [name, part] of Object.entries({ order, memory, frames })) {
    if (words.length === 0 || words.includes(name)) await part();
  }
}
