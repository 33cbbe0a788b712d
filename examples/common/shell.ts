import { type Camera, CanvasPainter, createPainter, type Painter } from "abut/render";
import { type Bindings, type DefaultAction, defaultBindings, Input, Loop } from "abut/runtime";
import { type Card, Cards, pauseCard } from "./cards.ts";
import { Hud } from "./hud.ts";
import { Screen, type View } from "./screen.ts";
import { touchControls } from "./touch-controls.ts";
import "./style.css";

export interface ShellOptions<Extra extends string> {
  readonly title: string;
  readonly view: View;
  /** Actions of the game's own, beside those of `defaultBindings`. */
  readonly bindings?: Bindings<Extra>;
  /** Keys and what they do, as in `[["← →", "run"], ["Space", "jump"]]`. Spaces part the keys. */
  readonly hints: readonly (readonly [keys: string, meaning: string])[];
  /** The labels of the buttons that a touch screen gets beside its direction pad. */
  readonly buttons?: Partial<Record<DefaultAction | NoInfer<Extra>, string>>;
}

export interface Game {
  /** Runs 60 times a second, after the input has been updated, unless a card is showing. */
  tick(): void;
  /** Draws a frame, `alpha` of the way from the previous tick to the latest. */
  render(alpha: number): void;
  /** Begins anew, when the player asks for that in a pause. By default the page is loaded again. */
  restart?(): void;
}

/** The page around a game: canvas, painter, input, loop, HUD, cards and touch controls. */
export class Shell<Extra extends string = never> {
  readonly screen: Screen;
  readonly painter: Painter;
  readonly input: Input<DefaultAction | Extra>;
  readonly hud: Hud;
  readonly #cards = new Cards();
  #camera: Camera | undefined;
  /** Read on every frame, because the game's input stands still while the game does. */
  readonly #menu = new Input({
    bindings: {
      confirm: ["Enter", "NumpadEnter", "GamepadA", "GamepadStart"],
      pause: ["KeyP", "Escape", "GamepadStart"],
    },
  });

  constructor({ title, view, bindings, hints, buttons = {} }: ShellOptions<Extra>) {
    this.input = new Input({ bindings: { ...defaultBindings, ...(bindings as Bindings<Extra>) } });
    this.screen = new Screen(view);
    const { canvas } = this.screen;
    const plain = new URLSearchParams(location.search).get("painter") === "canvas";
    this.painter = plain ? new CanvasPainter(canvas) : createPainter(canvas);
    canvas.dataset.painter = this.painter instanceof CanvasPainter ? "canvas" : "webgl";
    this.hud = new Hud(title, hints);
    const touch = touchControls<Extra>(this.input, buttons);
    document.body.append(this.hud.element, touch, this.#cards.element);
    this.screen.onResize(() => this.#camera && this.fit(this.#camera));
  }

  /** Keeps a camera at the whole-pixel zoom that suits the window, in place of any earlier one. */
  fit(camera: Camera): void {
    this.#camera = camera;
    camera.pixelRatio = this.screen.pixelRatio;
    camera.zoom = this.screen.scale / this.screen.pixelRatio;
  }

  /** Holds the game still behind a card, and resolves when the player dismisses that. */
  async showCard(card: Card): Promise<void> {
    await this.#cards.show(card);
    // The key that dismissed the card is no move in the game.
    this.input.update();
  }

  run(game: Game): Loop {
    this.hud.addPause(() => this.#pause(game));
    const loop: Loop = new Loop({
      tick: () => {
        this.input.update();
        game.tick();
        loop.paused = this.#cards.showing;
      },
      render: (alpha) => {
        this.#readMenu(game);
        loop.paused = this.#cards.showing;
        game.render(loop.paused ? 1 : alpha);
      },
    });
    loop.start();
    return loop;
  }

  #readMenu(game: Game): void {
    this.#menu.update();
    if (this.#cards.showing) {
      if (this.#menu.pressed("confirm") || this.#menu.pressed("pause")) this.#cards.dismiss();
    } else if (this.#menu.pressed("pause")) {
      this.#pause(game);
    }
  }

  #pause(game: Game): void {
    if (this.#cards.showing) return;
    void this.showCard(pauseCard(() => (game.restart ? game.restart() : location.reload())));
  }
}
