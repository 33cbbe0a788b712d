import type { Point, Rectangle } from "abut";
import type { Point3 } from "abut/iso";
import { IsoRenderer, type Painter } from "abut/render";
import type { Controls } from "../rules/child.ts";
import type { Place } from "../rules/place.ts";
import { type Item, type Name, put } from "../rules/thing.ts";
import { Fading } from "./fading.ts";
import { Shadows } from "./shadows.ts";
import { inEveryTurn, type Sprites } from "./sprites.ts";
import { Tween } from "./tween.ts";

const BACKGROUND = 0x1d1533;
/** The sprites whose frames are an animation, and for how many ticks each frame shows. */
const FRAME_TICKS: Partial<Record<Name, number>> = { tv: 9, aquarium: 14, cat: 22, star: 5 };
/** A shadow would hang over the edge of what these stand on. */
const SHADOWLESS: readonly Name[] = ["tv", "aquarium", "greenBeam"];
const WALK_FRAMES = 6;
/** Over every tower, so that what is put at this level is in front of them all. */
const SKY = 340;
/** How far the camera may look past the floor's corners: above them, and on the other sides. */
const [HEADROOM, MARGIN] = [90, 14];

/** Gives a place its pictures, shadows and animation, and draws it. */
export class Stage<Shown extends Place = Place> {
  readonly place: Shown;
  readonly renderer;
  readonly #sprites: Sprites;
  readonly #tween: Tween;
  readonly #shadows: Shadows;
  readonly #fading: Fading;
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
    this.#fading = new Fading(place.scene, place.child.item);
    for (const item of [...place.scene.objects()]) this.#dress(item);
    this.#animate();
  }

  /** Hangs an arrow over the child, which shows even when she is behind a tower. */
  markChild(): void {
    const options = { sprite: this.#sprites.marker[0], trigger: true };
    this.#marker ??= put(this.place.scene, {}, [0, 0], [1, 1, 1], options);
  }

  /** Turns the view a quarter. The scene changes every picture but the child's. */
  turn(): void {
    this.place.scene.turn++;
    this.#animate();
  }

  /** Sends the child to a point of the canvas, and marks where she will stop. */
  sendChild({ x, y }: Point): void {
    const end = this.place.child.walkTo(this.renderer.camera.fromCanvas(x, y));
    if (end) this.#sparkleAt(end);
  }

  tick(controls: Controls): void {
    this.#tween.record(() => this.place.tick(controls));
    this.#time++;
    this.#animate();
    this.#fading.tick();
  }

  draw(alpha: number): void {
    const { scene, child } = this.place;
    this.#tween.show(alpha);
    this.#shadows.update();
    const [middleX, middleY] = [child.item.x + 6, child.item.y + 6];
    const overhead = scene.toScreen(middleX, middleY, child.item.z + 34);
    const inFront = scene.toWorld(overhead.x, overhead.y, SKY);
    this.#marker?.setPosition(inFront.x, inFront.y, inFront.z);
    // The camera follows her place on the floor, so that a jump does not shake it.
    const { x, y } = scene.toScreen(middleX, middleY, 24);
    this.renderer.camera.centerOn(x, y, this.#limits());
    this.renderer.render();
  }

  #limits(): Rectangle {
    const { scene, width, depth } = this.place;
    const middle = scene.toScreen(width / 2, depth / 2);
    // The floor's diamond is as large in every turn, and half as high as it is wide.
    const reach = (width + depth) / 2;
    return {
      x: middle.x - reach - MARGIN,
      y: middle.y - reach / 2 - HEADROOM,
      width: 2 * (reach + MARGIN),
      height: reach + HEADROOM + MARGIN,
    };
  }

  #dress(item: Item): void {
    const { name, variant = 0 } = item.data;
    if (!name) return;
    const sprites = this.#sprites;
    item.set({ sprites: inEveryTurn(sprites, name, variant) });
    if (name in FRAME_TICKS) this.#animated.add(item);
    if (name === "person") this.#people.push(item);

    const cast = (shadow: string, spread: number) =>
      this.#shadows.add(item, inEveryTurn(sprites, shadow as Name), spread);
    if (item === this.place.child.item) cast("childShadow", 0);
    else if (name === "star") cast("starShadow", 1);
    else if (`${name}Shadow` in sprites && !SHADOWLESS.includes(name)) cast(`${name}Shadow`, 2);
  }

  #sparkleAt({ x, y, z }: Point3): void {
    const options = { trigger: true, sprite: this.#sprites.sparkle[0] };
    this.#sparkles.set(put(this.place.scene, {}, [x, y, z], [10, 10, 10], options), this.#time);
  }

  /** Setting the frame that an item already has costs no repaint. */
  #animate(): void {
    const sprites = this.#sprites;
    const time = this.#time;
    const { scene, child } = this.place;
    const { walked } = child;
    // She has a picture for each eighth of a turn, which serves the view's quarters too.
    const direction = (child.direction + 2 * scene.turn) % sprites.standing.length;
    const step = direction * WALK_FRAMES + (Math.floor(walked / 5) % WALK_FRAMES);
    const onFoot = walked > 0 ? sprites.walking[step] : sprites.standing[direction];
    child.item.set({ sprite: child.grounded ? onFoot : sprites.jumping[direction] });

    for (const item of this.#animated) {
      const name = item.data.name as Name;
      if (item.active) {
        const frame = time / (FRAME_TICKS[name] ?? 1) + item.id;
        item.set({ sprites: inEveryTurn(sprites, name, frame) });
      } else {
        // Only a star ever leaves.
        this.#animated.delete(item);
        this.#sparkleAt(item);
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
