import { finite, nonNegative, refuse, whole } from "../../core/checks.ts";
import { checkedSlope, type IsoSlope } from "./solid.ts";

const WHITE = 0xffffff;

/**
 * An object's options that seldom change, checked. They are replaced and never altered, so all
 * objects that keep the defaults share one. `Other` is the type of the scene's objects.
 */
export interface Traits<Other> {
  readonly slope: IsoSlope | undefined;
  readonly fixed: boolean;
  readonly order: number;
  readonly over: readonly Other[];
  readonly trigger: boolean;
  readonly visible: boolean;
  readonly opacity: number;
  readonly tint: number;
}

export const DEFAULT_TRAITS: Traits<never> = {
  slope: undefined,
  fixed: false,
  order: 0,
  over: [],
  trigger: false,
  visible: true,
  opacity: 1,
  tint: WHITE,
};

/** Applies some changes, and a checked `over`. If nothing differs, it returns `current` itself. */
export function traitsWith<Other>(
  changes: Partial<Omit<Traits<Other>, "over">>,
  over: readonly Other[],
  current: Traits<Other>,
): Traits<Other> {
  const { order = current.order, opacity = current.opacity, tint = current.tint } = changes;
  const slope = "slope" in changes ? changes.slope : current.slope;
  const fixed = Boolean(changes.fixed ?? current.fixed);
  const trigger = Boolean(changes.trigger ?? current.trigger);
  const visible = Boolean(changes.visible ?? current.visible);
  const isSame =
    slope === current.slope &&
    fixed === current.fixed &&
    order === current.order &&
    sameItems(over, current.over) &&
    trigger === current.trigger &&
    visible === current.visible &&
    opacity === current.opacity &&
    tint === current.tint;
  if (isSame) return current;

  checkedSlope(slope);
  finite("order", order);
  whole("tint", tint, 0, WHITE);
  if (nonNegative("opacity", opacity) > 1) refuse("opacity", "at most 1", opacity);
  return { slope, fixed, order, over, trigger, visible, opacity, tint };
}

/** Whether two sets of traits agree in all that the drawing order depends on. */
export function orderAlike<Other>(a: Traits<Other>, b: Traits<Other>): boolean {
  return (
    a.slope === b.slope &&
    a.order === b.order &&
    a.visible === b.visible &&
    sameItems(a.over, b.over)
  );
}

function sameItems<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  return a === b || (a.length === b.length && a.every((item, index) => item === b[index]));
}
