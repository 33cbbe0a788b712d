import * as Phaser from "phaser";
import { oneOf } from "../core/checks.ts";
import { Listeners } from "../core/listeners.ts";
import { checkVersion } from "../core/versions.ts";
import type { IsoScene } from "../iso/index.ts";
import { Loop } from "../runtime/index.ts";
import { type Followed, type Follower, Following, type FollowOptions } from "./follow.ts";
import { IsoLayer } from "./iso-layer.ts";

const { UPDATE, POST_UPDATE, SHUTDOWN, DESTROY } = Phaser.Scenes.Events;
const LEAST_VERSION = "3.90";
const USUAL_TICK_RATE = 60;

/**
 * Runs Abut in a Phaser scene. Register it as a scene plugin:
 * `plugins: { scene: [{ key: "abut", plugin: AbutPlugin, mapping: "abut" }] }`.
 * It lets go of everything that it was given when the scene shuts down or restarts.
 */
export class AbutPlugin extends Phaser.Plugins.ScenePlugin {
  /** The fixed-step clock, for `paused`, `tickRate` and `step`. Phaser's frames drive it. */
  readonly loop: Loop = new Loop({
    tick: () => this.#tick(),
    render: (alpha) => {
      this.#alpha = alpha;
    },
  });
  readonly #worlds = new Set<{ step(): void }>();
  readonly #followings = new Map<Follower, { following: Following; stop: () => void }>();
  readonly #isoLayers = new Set<IsoLayer>();
  #listeners = new Listeners<() => void>();
  #alpha = 1;

  /** @internal */
  override boot(): void {
    checkVersion("abut/phaser", "Phaser", Phaser.VERSION, LEAST_VERSION);
    this.#wire("on");
  }

  /** Steps a world on every tick, in the order given. Returns the function that stops it. */
  run(world: { step(): void }): () => void {
    if (typeof world?.step !== "function") throw new TypeError("world must have a step method.");
    this.#worlds.add(world);
    return () => void this.#worlds.delete(world);
  }

  /** Calls `listener` at the start of each tick, before the worlds step: the place for input. */
  on(event: "tick", listener: () => void): () => void {
    oneOf("event", event, ["tick"]);
    return this.#listeners.add(listener);
  }

  /**
   * Keeps a game object on a character, solid or collider, moving smoothly between ticks. Its
   * origin sits on the same point of a hull, so an origin of (0.5, 1) stands on the feet. Returns
   * the function that stops it; destroying the game object does too.
   */
  follow(
    gameObject: Phaser.GameObjects.GameObject & Follower,
    handle: Followed,
    options: FollowOptions = {},
  ): () => void {
    const following = new Following(gameObject, handle, options);
    const stop = () => {
      gameObject.off(Phaser.GameObjects.Events.DESTROY, stop);
      if (this.#followings.get(gameObject)?.stop === stop) this.#followings.delete(gameObject);
    };
    this.#followings.get(gameObject)?.stop();
    this.#followings.set(gameObject, { following, stop });
    gameObject.on(Phaser.GameObjects.Events.DESTROY, stop);
    following.place(1);
    return stop;
  }

  /**
   * Shows an isometric scene as a layer of ordered, cropped images. A sprite's `image` may be an
   * `Image` or `Sprite` game object, which is hidden and copied in every frame, or what the
   * painters draw. Destroy the layer to stop.
   */
  addIsoScene(isoScene: IsoScene): Phaser.GameObjects.Layer {
    const shown = new IsoLayer(this.scene as Phaser.Scene, isoScene);
    this.#isoLayers.add(shown);
    shown.layer.once(Phaser.GameObjects.Events.DESTROY, () => {
      this.#isoLayers.delete(shown);
      shown.release();
    });
    return shown.layer;
  }

  /** @internal */
  override destroy(): void {
    this.#shutDown();
    this.#wire("off");
    super.destroy();
  }

  #wire(method: "on" | "off"): void {
    const events = this.systems?.events;
    events?.[method](UPDATE, this.#update, this);
    events?.[method](POST_UPDATE, this.#present, this);
    events?.[method](SHUTDOWN, this.#shutDown, this);
    events?.[method](DESTROY, this.destroy, this);
  }

  #update(_time: number, milliseconds: number): void {
    this.loop.advance(milliseconds);
  }

  #tick(): void {
    for (const { following } of this.#followings.values()) following.remember();
    for (const listener of this.#listeners.all) listener();
    for (const world of this.#worlds) world.step();
  }

  /** After the scene's own `update`, so that what it changed is in this frame. */
  #present(): void {
    for (const { following } of this.#followings.values()) following.place(this.#alpha);
    for (const layer of this.#isoLayers) layer.refresh();
  }

  #shutDown(): void {
    for (const { stop } of this.#followings.values()) stop();
    for (const { layer } of this.#isoLayers) layer.destroy();
    this.#worlds.clear();
    this.#listeners = new Listeners();
    this.loop.paused = false;
    this.loop.tickRate = USUAL_TICK_RATE;
  }
}
