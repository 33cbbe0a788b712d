// Large things that stand behind the hero. They are dimmer than the rock, as nothing can stand on them.
import { ball, hash, mix, Sheet, shade, slab } from "../../common/art/index.js";
import { AMBER, REGIONS } from "./palette.js";

const [WIDTH, HEIGHT] = [64, 192];
const blank = () => new Sheet(WIDTH, HEIGHT);
const { Moss, Crystal, Ember } = REGIONS;

function toadstool(x, height, radius, bend) {
  const { rock, shine } = Moss;
  const sheet = blank();
  const top = HEIGHT - height;
  for (let y = top; y < HEIGHT; y++) {
    const down = (y - top) / height;
    const [middle, half] = [
      x + bend * Math.sin(down * 2.4),
      radius * (0.13 + 0.13 * down ** 3) + 0.6,
    ];
    const light = (atX) => Math.min(down * 3, 0.62) - ((atX - middle) / half) * 0.25;
    sheet.rectangle(middle - half, y, half * 2, 1, (atX) => shade(rock, light(atX), atX, y));
  }
  const ramp = [rock[1], shine[0], mix(shine[0], shine[1], 0.5), shine[1]];
  const cap = ball(blank(), x, top, radius, radius * 0.72, ramp).rectangle(
    0,
    top,
    WIDTH,
    HEIGHT,
    null,
  );
  for (const [across, up, size] of [
    [-0.55, 0.2, 0.13],
    [-0.15, 0.5, 0.16],
    [0.2, 0.2, 0.1],
    [0.55, 0.33, 0.12],
  ]) {
    cap.ellipse(
      x + across * radius,
      top - up * radius,
      size * radius,
      size * radius * 0.7,
      shine[2],
    );
  }
  sheet.ellipse(x, top, radius - 1, radius * 0.2, (atX) => shine[atX % 2 ? 1 : 0]);
  return sheet.draw(cap.rectangle(x - radius, top - 1, radius * 2, 1, shine[2]));
}

function crystals(...prisms) {
  const { rock, shine } = Crystal;
  const ramp = [rock[1], shine[0], mix(shine[0], shine[1], 0.5), shine[1], shine[2], shine[3]];
  const sheet = blank();
  for (const [x, height, half, lean] of prisms) {
    const top = HEIGHT - height;
    const shoulder = top + half * 1.6;
    const corners = [
      [x - half * 0.7, HEIGHT],
      [x + lean - half, shoulder],
      [x + lean * 1.15, top],
      [x + lean + half, shoulder],
      [x + half * 0.7, HEIGHT],
    ];
    const paint = (atX, y) => {
      const up = (HEIGHT - y) / height;
      const across = (atX - x - lean * up * 1.15) / half;
      const facet = across < -0.4 ? 0.3 : across < -0.2 ? 0.55 : across < 0.35 ? 0.15 : -0.05;
      return shade(ramp, facet + up * 0.42 + (y < shoulder ? 0.15 : 0), atX, y);
    };
    sheet.draw(blank().polygon(corners, paint).outline(rock[0]));
  }
  return sheet;
}

function pillar(courses) {
  const { rock, shine } = Ember;
  const sheet = blank();
  for (let course = 0; course < courses; course++) {
    const [left, top] = [24 + Math.round(hash(course, courses) * 2 - 1), HEIGHT - 15 - course * 11];
    slab(sheet, left, top, 16, 11, rock.slice(1, 4)).rectangle(left + 12, top + 1, 3, 9, rock[1]);
    for (let dot = 0; dot < 10; dot++) {
      if (hash(dot, course, courses) > 0.6) continue;
      for (const side of [-1, 1])
        sheet.pixel(left + 7 + side * (1 + (dot % 2)), top + 3 + (dot >> 1), shine[2]);
    }
    sheet.rectangle(left + 7, top + 3, 1, 5, shine[1]);
  }
  const top = HEIGHT - 4 - courses * 11;
  sheet.polygon(
    [
      [31, top - 1],
      [42, top - 1],
      [42, top + 7],
    ],
    null,
  );
  return slab(sheet, 20, HEIGHT - 5, 24, 5, rock.slice(1, 4));
}

function daylight() {
  return blank().fill((x, y) => {
    const out = Math.abs(x - 40 + y * 0.04) / (10 + y * 0.11);
    const rays = [1, 0.7, 0.35].filter((edge) => out < edge).length;
    const alpha = Math.round(rays * (22 - Math.floor(y / 16)));
    return rays ? AMBER[4] + alpha.toString(16).padStart(2, "0") : undefined;
  });
}

/** Two for each region, and a shaft of daylight. */
export function scenery() {
  return Sheet.fromFrames([
    toadstool(30, 42, 19, 4).draw(toadstool(44, 12, 7, -1)),
    toadstool(38, 28, 13, -3).draw(toadstool(23, 16, 10, 2)),
    crystals([24, 26, 5, -8], [40, 32, 5, 7], [32, 54, 7, 1], [27, 14, 3, -3]),
    crystals([22, 18, 4, -9], [42, 20, 4, 9], [29, 34, 6, -4], [36, 24, 4, 4]),
    pillar(3),
    pillar(2),
    daylight(),
  ]);
}
