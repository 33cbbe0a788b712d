import type { Shape } from "../geometry/shape.ts";
import { Collider } from "./collider.ts";

/**
 * Has Node's `console.log` show a collider's options, and not the store behind them. A method with
 * a computed name would keep bundlers from dropping the class where only shapes are used.
 */
export function showOptionsInConsole(): void {
  const key = Symbol.for("nodejs.util.inspect.custom");
  if (key in Collider.prototype) return;
  Object.defineProperty(Collider.prototype, key, { value: listOptions });
}

function listOptions(this: Collider): object {
  const { id, active, x, y, angle, offset, trigger, category, collidesWith, data } = this;
  const { parts: _, ...shape }: Shape & { parts?: unknown } = this.shape;
  return {
    id,
    active,
    shape,
    x,
    y,
    angle,
    offset,
    static: this.static,
    trigger,
    category,
    collidesWith,
    data,
  };
}
