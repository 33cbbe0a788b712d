// The child, the stars that she collects, and the people of the city.
import { Sheet } from "../../common/art/index.js";
import { ball, box, drum, render, shadow, tone } from "./model.js";
import * as colors from "./palette.js";

const { BLUE, COAL, GREEN, INK, NAVY, ORANGE, PINK, PLUM, RED, SKIN, WHITE, YELLOW, ramp } = colors;
const HAIR = ramp("#7a3b2e");
const STEPS = 6;

/** She faces +x. `swing`, from -1 to 1, is how far her left foot is ahead. */
function child(yaw, swing, airborne = false) {
  const bob = airborne ? 1 : Math.abs(swing) > 0.5 ? 0 : 1;
  const head = ({ x, z }) => (x > 0.6 && z < 2.6 ? tone(SKIN, 1) : HAIR);
  const jumper = ({ z }) => (Math.abs(z) < 0.8 ? WHITE : RED);
  const limbs = [-1, 1].flatMap((side) => {
    const ahead = swing * side;
    const lift = airborne ? 2 : Math.max(ahead, 0) * 1.2;
    const [handX, handZ] = airborne ? [6, 17] : [6 - ahead * 3, 8.5 + bob];
    return [
      ball(6.6 + ahead * 3, 6 + side * 1.7, 1.2 + lift, [2.1, 1.4, 1.3], WHITE),
      ball(6 + ahead * 1.8, 6 + side * 1.6, 4.8 + lift, [1.5, 1.4, 3.6], NAVY),
      ball((6 + handX) / 2, 6 + side * 3.9, (14 + handZ) / 2, [1.5, 1.2, 2.8], RED),
      ball(handX, 6 + side * (airborne ? 5.6 : 4.4), handZ, 1.2, SKIN),
      ball(4.4 - swing * 0.5, 6 + side * 4.7, 23.5 + bob + airborne, [1.7, 1.6, 2.4], HAIR),
    ];
  });
  const parts = [
    ...limbs,
    ball(6, 6, 10.5 + bob, [2.8, 3.3, 4.8], jumper),
    ball(3, 6, 11 + bob, [1.7, 2.6, 3], YELLOW),
    ball(6, 6, 20.5 + bob, [4.6, 4.7, 5.4], head),
  ];
  const dots = [-1, 1].flatMap((side) => [
    [10, 6 + side * 1.7, 21.2 + bob, INK, 2],
    [9.7, 6 + side * 2.8, 19 + bob, PINK[3]],
  ]);
  return render([12, 12, 28], parts, { yaw, edge: INK, dots });
}

function star(phase) {
  const squeeze = Math.max(Math.abs(Math.cos(phase)), 0.2);
  const points = Array.from({ length: 10 }, (_, at) => {
    const [angle, radius] = [(at * Math.PI) / 5, at % 2 ? 3.9 : 8];
    return [9.5 + Math.sin(angle) * radius * squeeze, 9.5 - Math.cos(angle) * radius];
  });
  const sheet = new Sheet(19, 19).polygon(points, (x, y) =>
    x + y < 17 ? "#fff6b0" : x + y < 22 ? "#ffd93d" : "#f5a623",
  );
  if (squeeze > 0.6) for (const side of [-1, 1]) sheet.rectangle(9 + side, 8, 1, 2, ORANGE[0]);
  return Object.assign(sheet.outline(ORANGE[0]), { pivot: [9, 11] });
}

function ring() {
  const paint = ({ x, y }) => {
    const radius = Math.hypot(x - 6, y - 6);
    return radius > 5.6 ? "#00000000" : radius > 4.3 ? "#fff08ad0" : "#2a153840";
  };
  return render([12, 12, 0], [box(0, 0, 0, 12, 12, 0, paint)], { edge: "none" });
}

function marker() {
  const arrow = Sheet.fromGrid("lllllll\n.lyyyy\n..lyy\n...y", { l: "#fff6b0", y: "#ffd93d" });
  return Object.assign(arrow.crop(-1, -1, 9, 6).outline(INK), { pivot: [4, 4] });
}

function sparkle(age) {
  const sheet = new Sheet(33, 33);
  for (let spoke = 0; spoke < 8; spoke++) {
    const reach = (4 + age * 2.2) * (spoke % 2 ? 0.75 : 1);
    const [x, y] = [Math.cos, Math.sin].map((f) => 16 + f((spoke * Math.PI) / 4) * reach);
    const arm = age < 4 ? 1 : 0;
    sheet.line(x - arm, y, x + arm, y, "#ffd93d").line(x, y - arm, x, y + arm, "#fff6b0");
  }
  return Object.assign(sheet, { pivot: [16, 18] });
}

function person(coat, step) {
  const parts = [
    drum(2 + step * 0.6, 2 - step * 0.6, 0, 0.8, 3.5, COAL),
    drum(2 - step * 0.3, 2 + step * 0.3, 0, 0.8, 3.5, COAL),
    ball(2, 2, 5.2, [1.5, 1.5, 2.6], coat),
    ball(2, 2, 8.2, 1.5, ({ z }) => (z > 1.1 ? HAIR : SKIN)),
  ];
  return render([4, 4, 10], parts, { edge: "none" });
}

export function drawFigures() {
  // Directions go in eighths of a turn, from +x towards +y.
  const yaws = Array.from({ length: 8 }, (_, at) => (at * Math.PI) / 4);
  const swings = Array.from({ length: STEPS }, (_, at) => Math.sin((at / STEPS) * Math.PI * 2));
  return {
    standing: yaws.map((yaw) => child(yaw, 0)),
    walking: yaws.flatMap((yaw) => swings.map((swing) => child(yaw, swing))),
    jumping: yaws.map((yaw) => child(yaw, 0.7, true)),
    childShadow: shadow(12, 12, true),
    // It shows its face for a while between turns.
    star: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5].map((at) => star((at / 6) * Math.PI)),
    starShadow: ring(),
    marker: marker(),
    sparkle: [0, 1, 2, 3, 4, 5].map(sparkle),
    person: [RED, BLUE, YELLOW, GREEN, PLUM, WHITE].flatMap((coat) => [
      person(coat, 0),
      person(coat, 1.6),
    ]),
  };
}
