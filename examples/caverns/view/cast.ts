import type { Point } from "abut";
import type { LevelObject } from "abut/levels";
import type { Character } from "abut/platformer";
import type { Painter } from "abut/render";
import { middleOf } from "../../common/platform/level-objects.ts";
import { feetOf } from "../../common/platform/upright.ts";
import type { Enemy } from "../rules/enemies.ts";
import type { Game } from "../rules/game.ts";
import { aimOf, isAbility } from "../rules/hero.ts";
import {
  COLORS,
  creatureSheet,
  drawGlow,
  HALF_SPRITE,
  heroSheet,
  type ThingName,
  thingSheet,
} from "./pictures.ts";

/** The hero is drawn reeling while its shield has more ticks than this. */
const REELING_SHIELD = 76;

const above = ({ x, y }: Point, height: number) => ({ x, y: y - height });

/** Draws all that moves or can be touched. `time` is in ticks. */
export function drawCast(painter: Painter, game: Game, alpha: number, time: number): void {
  const { world, hero, enemies, shield } = game;
  for (const { data } of world.triggers) drawThing(painter, game, data as LevelObject, time);
  for (const enemy of enemies.all) if (enemy.body.active) drawEnemy(painter, enemy, alpha, time);

  for (const shot of world.projectiles) {
    const { x, y } = middleOf(shot);
    const place = { x: x - shot.velocityX * (1 - alpha), y: y - shot.velocityY * (1 - alpha) };
    const angle = Math.atan2(shot.velocityY, shot.velocityX);
    drawGlow(painter, place, 16, COLORS.cyan, 0.4);
    thingSheet.draw(painter, place, { name: "shot", time, facing: 1, angle });
  }

  if (game.away > 0) return;
  const feet = feetOf(hero, alpha);
  drawGlow(painter, above(feet, 12), 48, COLORS.gold, 0.2);
  heroSheet.draw(painter, above(feet, HALF_SPRITE - 1), {
    name: shield > REELING_SHIELD ? "hurt" : poseOf(hero),
    time: time / (hero.grounded && hero.velocityX === 0 ? 12 : 3.5),
    facing: aimOf(hero).x || hero.facing,
    opacity: shield % 10 > 5 ? 0.45 : 1,
  });
}

function poseOf(hero: Character) {
  if (hero.dashing) return "dash";
  if (hero.wallSliding) return "slide";
  if (hero.grounded && hero.velocityX !== 0) return "run";
  const aim = aimOf(hero);
  if (aim.y !== 0) return aim.y < 0 ? "up" : "down";
  if (hero.grounded) return "idle";
  return hero.velocityY < 0 ? "jump" : "fall";
}

function drawEnemy(
  painter: Painter,
  { kind, body, reeling }: Enemy,
  alpha: number,
  time: number,
): void {
  const gait = body.grounded ? (body.velocityX === 0 ? "wait" : "run") : "leap";
  const name = kind === "Hound" ? gait : kind;
  creatureSheet.draw(painter, above(feetOf(body, alpha), HALF_SPRITE - 1), {
    name,
    time: time / (name === "wait" ? 8 : 3.5) + body.id,
    facing: body.facing,
    opacity: reeling % 4 > 1 ? 0.3 : 1,
  });
}

function drawThing(painter: Painter, { progress }: Game, thing: LevelObject, time: number): void {
  const foot = { x: middleOf(thing).x, y: thing.y + thing.height };
  const bob = Math.round(Math.sin(time / 20 + foot.x) * 1.6);
  const flicker = 0.4 + 0.04 * Math.sin(time / 5);
  const draw = (name: ThingName, height = 0) =>
    thingSheet.draw(painter, above(foot, HALF_SPRITE + height), {
      name,
      time: time / 6,
      facing: 1,
    });
  const isCheckpoint = thing.id === progress.checkpoint;
  const { ability } = thing.properties;

  if (thing.class === "Gem" || thing.class === "Heart") {
    drawGlow(painter, above(foot, 9), 16, thing.class === "Gem" ? COLORS.gold : COLORS.red, 0.35);
    draw(thing.class, bob);
  } else if (thing.class === "Checkpoint") {
    if (isCheckpoint) drawGlow(painter, above(foot, 20), 48, COLORS.fire, flicker);
    draw(isCheckpoint ? "litBrazier" : "brazier");
  } else if (thing.class === "Goal") {
    drawGlow(painter, above(foot, 26), 72, COLORS.fire, flicker * 1.5);
    draw("flame", 9);
    draw("plinth");
  } else if (isAbility(ability)) {
    const isWaiting = !progress.abilities.includes(ability);
    if (isWaiting || isCheckpoint) drawGlow(painter, above(foot, 24), 48, COLORS.cyan, flicker);
    draw("plinth");
    if (isWaiting) draw(ability, 17 + bob);
  } else {
    draw("Sign");
  }
}
