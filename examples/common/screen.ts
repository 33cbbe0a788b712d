import { element } from "./element.ts";

/** How many of the game's pixels to show. */
export interface View {
  readonly width: number;
  readonly height: number;
  /** Shows just that many, with a border. By default it is roughly that many, and no border. */
  readonly exact?: boolean;
}

/** A canvas fitted to the window, with one of its pixels to each of the device's. */
export class Screen {
  readonly canvas = element("canvas", "screen");
  /** Device pixels to one pixel of the game: a whole number, so that all of those look alike. */
  scale = 1;
  /** Device pixels to one CSS pixel. */
  pixelRatio = 1;
  readonly #view: View;
  readonly #listeners: (() => void)[] = [];

  constructor(view: View) {
    this.#view = view;
    document.body.append(this.canvas);
    addEventListener("resize", () => this.#resize());
    this.#followDensity();
  }

  /** Calls the listener now, and after every change of size or density. */
  onResize(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  /** Moving the window to another monitor can change the density with no resize event. */
  #followDensity(): void {
    this.#resize();
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", () => this.#followDensity(), { once: true });
  }

  #resize(): void {
    const { canvas } = this;
    const view = this.#view;
    const ratio = devicePixelRatio;
    const width = Math.max(Math.ceil(innerWidth * ratio), 1);
    const height = Math.max(Math.ceil(innerHeight * ratio), 1);
    const [across, down] = [width / view.width, height / view.height];
    // Going by area shows as much of the game on an upright phone as on a wide monitor.
    const scale = view.exact ? Math.min(across, down) : Math.sqrt(across * down) + 0.5;
    this.scale = Math.max(Math.floor(scale), 1);
    this.pixelRatio = ratio;
    canvas.width = view.exact ? view.width * this.scale : width;
    canvas.height = view.exact ? view.height * this.scale : height;
    canvas.style.width = `${canvas.width / ratio}px`;
    canvas.style.height = `${canvas.height / ratio}px`;
    canvas.style.left = `${Math.floor((width - canvas.width) / 2) / ratio}px`;
    canvas.style.top = `${Math.floor((height - canvas.height) / 2) / ratio}px`;
    for (const listener of this.#listeners) listener();
  }
}
