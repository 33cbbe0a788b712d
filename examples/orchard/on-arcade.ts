// The game before the port. Its slopes are stairs, since Arcade collides with whole tiles.
import type { Point } from "abut";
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
  STOMP_SPEED,
} from "./orchard.ts";

type Sprite = Phaser.Types.Physics.Arcade.SpriteWithDynamicBody;

export class OnArcade extends Orchard {
  #hero!: Sprite;
  #apples!: Phaser.GameObjects.Group;
  #beetles!: Phaser.GameObjects.Group;

  protected start(ground: Phaser.Tilemaps.TilemapLayer, feet: Point): Sprite {
    const { world, add } = this.physics;
    world.gravity.y = GRAVITY;
    world.setBounds(0, 0, ground.width, ground.height);
    ground.setCollisionByExclusion([-1]).forEachTile((tile) => {
      const data = tile.getTileData() as { type?: string } | null;
      if (data?.type === "oneWay") tile.setCollision(false, false, true, false);
    });
    const hero = this.#add("hedgehog", feet);
    this.#hero = hero;
    this.#apples = this.add.group();
    this.#beetles = this.add.group();

    for (const bodies of [hero, this.#apples, this.#beetles]) add.collider(bodies, ground);
    add.overlap(hero, this.#apples, (_, apple) => this.collect((apple as Sprite).disableBody()));
    add.overlap(hero, this.#beetles, (_, beetle) => this.#meet(beetle as Sprite));
    return hero;
  }

  protected addApple(feet: Point): void {
    this.#apples.add(this.#add("apple", feet).play("apple").setBounceY(APPLE_BOUNCE));
  }

  protected addBeetle(feet: Point): void {
    this.#beetles.add(this.#add("beetle", feet).play("beetle"));
  }

  override update(): void {
    const { controls } = this.page;
    const hero = this.#hero;
    controls.update();
    const moveX = controls.axis("left", "right");
    hero.setVelocityX(moveX * RUN_SPEED);
    if (controls.held("jump") && hero.body.blocked.down) hero.setVelocityY(-JUMP_SPEED);
    this.animate(hero, moveX, hero.body.blocked.down);

    for (const beetle of this.#beetles.getChildren() as Sprite[]) {
      const { left, right } = beetle.body.blocked;
      if (left || right) beetle.setFlipX(right);
      beetle.setVelocityX(beetle.flipX ? -BEETLE_SPEED : BEETLE_SPEED);
    }
  }

  #add(kind: Kind, { x, y }: Point): Sprite {
    const { width, height } = SIZES[kind];
    const sprite = this.physics.add.sprite(x, y, kind).setOrigin(0.5, 1);
    sprite.body
      .setSize(width, height)
      .setOffset((sprite.width - width) / 2, sprite.height - height);
    return sprite.setCollideWorldBounds(true);
  }

  #meet(beetle: Sprite): void {
    const hero = this.#hero;
    if (hero.body.velocity.y > 0 && hero.body.bottom < beetle.body.center.y + 2) {
      this.squash(beetle.disableBody());
      hero.setVelocityY(-STOMP_SPEED);
    } else {
      this.lose(hero);
    }
  }
}
