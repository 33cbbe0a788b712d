import type { Point } from "abut";
import type { Painter } from "abut/render";

/** A kind of spray, in pixels and ticks. */
export interface Burst {
  readonly count: number;
  readonly colors: readonly number[];
  /** The most at which particles fly apart. */
  readonly speed: number;
  /** Upward speed that all of them get. Default 0.4. */
  readonly lift?: number;
  /** Default 0. */
  readonly gravity?: number;
  /** A particle's width at first. It shrinks to nothing in about `ticks`. */
  readonly size: number;
  readonly ticks: number;
}

interface Particle extends Point {
  readonly burst: Burst;
  readonly color: number;
  readonly velocityX: number;
  velocityY: number;
  ticksLeft: number;
}

/** Dust, sparks and splashes. They are only for show, so they are no part of a game's state. */
export class Particles {
  #live: Particle[] = [];

  add(burst: Burst, { x, y }: Point): void {
    for (let index = 0; index < burst.count; index++) {
      const angle = Math.random() * 2 * Math.PI;
      const speed = burst.speed * (0.4 + 0.6 * Math.random());
      this.#live.push({
        burst,
        color: burst.colors[Math.floor(Math.random() * burst.colors.length)],
        x,
        y,
        velocityX: Math.cos(angle) * speed,
        velocityY: Math.sin(angle) * speed * 0.7 - (burst.lift ?? 0.4),
        ticksLeft: burst.ticks * (0.6 + 0.4 * Math.random()),
      });
    }
  }

  tick(): void {
    for (const particle of this.#live) {
      particle.x += particle.velocityX;
      particle.y += particle.velocityY;
      particle.velocityY += particle.burst.gravity ?? 0;
      particle.ticksLeft--;
    }
    this.#live = this.#live.filter((particle) => particle.ticksLeft > 0);
  }

  draw(painter: Painter): void {
    for (const { burst, color, x, y, ticksLeft } of this.#live) {
      const size = Math.ceil((burst.size * ticksLeft) / burst.ticks);
      painter.fillRectangle(Math.round(x - size / 2), Math.round(y - size / 2), size, size, color);
    }
  }
}
