// The game after the port: the same figures and sprites, on ground that is exact to the pixel.
import type { Point } from "abut";
import { type AbutPlugin, fromArcade, toTerrain } from "abut/phaser";
import { type Character, type MovementOptions, PlatformWorld } from "abut/platformer";
import type Phaser from "phaser";
import {
  APPLE_BOUNCE,
  BEETLE_SPEED,
  GRAVITY,
  JUMP_SPEED,
  type Kind,
  Orchard,
  RUN_SPEED,
  SIZES,
  type Sprite,
  STOMP_SPEED,
} from "./orchard.ts";

type Body = Character<{ kind: Kind; sprite: Sprite }>;

const TICKS_A_SECOND = 60;

export class OnAbut extends Orchard {
  declare abut: AbutPlugin;
  #world!: PlatformWorld<Body["data"]>;
  #hero!: Body;
  readonly #unfollow = new WeakMap<Body, () => void>();

  protected start(ground: Phaser.Tilemaps.TilemapLayer, feet: Point): Sprite {
    const world = new PlatformWorld<Body["data"]>({ terrain: toTerrain(ground) });
    this.#world = world;
    const moves = fromArcade({ gravity: GRAVITY, speed: RUN_SPEED, jump: JUMP_SPEED });
    this.#hero = this.#add("hedgehog", feet, moves);

    // The hero was added first, so it is the first of any pair that it is in.
    world.on("touch", (first, other, side) => {
      if (first !== this.#hero) return;
      if (other.data.kind === "apple") this.collect(this.#remove(other));
      else this.#meet(other, side === "down");
    });
    this.abut.on("tick", () => this.#steer());
    this.abut.run(world);
    return this.#hero.data.sprite;
  }

  protected addApple(feet: Point): void {
    const moves = { ...fromArcade({ gravity: GRAVITY }), bounce: APPLE_BOUNCE };
    this.#add("apple", feet, moves).data.sprite.play("apple");
  }

  protected addBeetle(feet: Point): void {
    const moves = fromArcade({ gravity: GRAVITY, speed: BEETLE_SPEED });
    const beetle = this.#add("beetle", feet, moves);
    beetle.input.moveX = 1;
    beetle.data.sprite.play("beetle");
  }

  #steer(): void {
    const { controls } = this.page;
    const hero = this.#hero;
    controls.update();
    hero.input.moveX = controls.axis("left", "right");
    hero.input.moveY = controls.axis("up", "down");
    hero.input.jump = controls.held("jump");
    this.animate(hero.data.sprite, hero.input.moveX, hero.grounded);

    for (const { data, input, pushing } of this.#world.characters) {
      if (data.kind !== "beetle") continue;
      if (pushing) input.moveX *= -1;
      data.sprite.setFlipX(input.moveX < 0);
    }
  }

  #add(kind: Kind, { x, y }: Point, moves: MovementOptions): Body {
    const { width, height } = SIZES[kind];
    const sprite = this.add.sprite(x, y, kind).setOrigin(0.5, 1);
    const hull = { x: x - width / 2, y: y - height, width, height };
    const body = this.#world.addCharacter({ ...moves, ...hull, data: { kind, sprite } });
    this.#unfollow.set(body, this.abut.follow(sprite, body, { plantFeet: true }));
    return body;
  }

  /** Takes a body out of the world, and leaves its sprite to a tween. */
  #remove(body: Body): Sprite {
    this.#world.remove(body);
    this.#unfollow.get(body)?.();
    return body.data.sprite;
  }

  #meet(beetle: Body, fromAbove: boolean): void {
    const hero = this.#hero;
    if (fromAbove) {
      this.squash(this.#remove(beetle));
      hero.launch(hero.velocityX, -STOMP_SPEED / TICKS_A_SECOND);
    } else {
      this.lose(hero.data.sprite);
    }
  }
}
