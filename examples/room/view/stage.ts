import { IsoRenderer, type Painter } from "abut/render";
import { frameAt } from "../../common/atlas.ts";
import type { Controls } from "../rules/child.ts";
import type { Place } from "../rules/place.ts";
import { type Item, type Name, put } from "../rules/thing.ts";
import { Shadows } from "./shadows.ts";
import type { Sprites } from "./sprites.ts";
import { Tween } from "./tween.ts";

const BACKGROUND = 0x1d1533;
/** The sprites whose frames are an animation, and for how many ticks each frame shows. */
const FRAME_TICKS: Partial<Record<Name, number>> = { tv: 9, aquarium: 14, cat: 22, star: 5 };
/** A shadow would hang over the edge of what these stand on. */
const SHADOWLESS: readonly Name[] = ["tv", "aquarium", "greenBeam"];
const WALK_FRAMES = 6;
/** Adding this to x, y and z alike keeps a point's place on screen, and brings it to the front. */
const TOWARDS_VIEWER = 300;

/** Gives a place its pictures, shadows and animation, and draws it. */
export class Stage<Shown extends Place = Place> {
  readonly place: Shown;
  readonly renderer;
  readonly #sprites: Sprites;
  readonly #tween: Tween;
  readonly #shadows: Shadows;
  readonly #animated = new Set<Item>();
  readonly #people: Item[] = [];
  /** The time at which each began. */
  readonly #sparkles = new Map<Item, number>();
  #marker: Item | undefined;
  #time = 0;

  constructor(place: Shown, painter: Painter, sprites: Sprites) {
    this.place = place;
    this.renderer = new IsoRenderer(place.scene, painter, { background: BACKGROUND });
    this.#sprites = sprites;
    this.#tween = new Tween(place.movers);
    this.#shadows = new Shadows(place.scene);
    for (const item of [...place.scene.objects()]) this.#dress(item);
    this.#animate();
  }

  /** Hangs an arrow over the child, which shows even when she is behind a tower. */
  markChild(): void {
    const options = { sprite: this.#sprites.marker[0], trigger: true };
    this.#marker ??= put(this.place.scene, {}, [0, 0], [1, 1, 1], options);
  }

  tick(controls: Controls): void {
    this.#tween.record(() => this.place.tick(controls));
    this.#time++;
    this.#animate();
  }

  draw(alpha: number): void {
    const { side, child } = this.place;
    this.#tween.show(alpha);
    this.#shadows.update();
    const [middleX, middleY] = [child.item.x + 6, child.item.y + 6];
    const above = child.item.z + 34;
    this.#marker?.setPosition(
      middleX + TOWARDS_VIEWER,
      middleY + TOWARDS_VIEWER,
      above + TOWARDS_VIEWER,
    );
    // The camera follows her place on the floor, so that a jump does not shake it.
    const { x, y } = this.place.scene.toScreen(middleX, middleY, 24);
    const limits = { x: -side - 12, y: -90, width: 2 * side + 24, height: side + 116 };
    this.renderer.camera.centerOn(x, y, limits);
    this.renderer.render();
  }

  #dress(item: Item): void {
    const { name, variant = 0 } = item.data;
    if (!name) return;
    const sprites = this.#sprites;
    item.set({ sprite: frameAt(sprites[name], variant) });
    if (name in FRAME_TICKS) this.#animated.add(item);
    if (name === "person") this.#people.push(item);

    const shadow = `${name}Shadow`;
    if (item === this.place.child.item) this.#shadows.add(item, sprites.childShadow[0], 0);
    else if (name === "star") this.#shadows.add(item, sprites.starShadow[0], 1);
    else if (shadow in sprites && !SHADOWLESS.includes(name)) {
      this.#shadows.add(item, sprites[shadow as Name][0], 2);
    }
  }

  /** Setting the frame that an item already has costs no repaint. */
  #animate(): void {
    const sprites = this.#sprites;
    const time = this.#time;
    const { scene, child } = this.place;
    const { direction, walked } = child;
    const step = direction * WALK_FRAMES + (Math.floor(walked / 5) % WALK_FRAMES);
    const onFoot = walked > 0 ? sprites.walking[step] : sprites.standing[direction];
    child.item.set({ sprite: child.grounded ? onFoot : sprites.jumping[direction] });

    for (const item of this.#animated) {
      const name = item.data.name as Name;
      if (item.active) {
        item.set({ sprite: frameAt(sprites[name], time / (FRAME_TICKS[name] ?? 1) + item.id) });
      } else {
        // Only a star ever leaves.
        this.#animated.delete(item);
        this.#sparkles.set(
          put(scene, {}, [item.x, item.y, item.z], [10, 10, 10], { trigger: true }),
          time,
        );
      }
    }
    for (const [item, began] of this.#sparkles) {
      const sprite = sprites.sparkle[Math.floor((time - began) / 4)];
      if (sprite) item.set({ sprite });
      else if (this.#sparkles.delete(item)) scene.remove(item);
    }
    if (time % 12 !== 0) return;
    for (const item of this.#people) {
      item.set({ sprite: sprites.person[(item.data.variant ?? 0) + ((time / 12) % 2)] });
    }
  }
}
