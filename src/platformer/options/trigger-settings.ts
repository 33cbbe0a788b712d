import type { Mask } from "../../core/mask.ts";
import type { OptionValues, Rules, Settings } from "./settings.ts";
import { SHAPE_RULES, shapedSettings, withStoredMask } from "./solid-settings.ts";

/** A trigger's options, with the defaults filled in and the values rounded. */
export interface ResolvedTriggerOptions {
  /** In pixels. Needed without `mask`, ignored with it. */
  readonly width: number;
  /** In pixels. Needed without `mask`, ignored with it. */
  readonly height: number;
  /** Its pixels. Default null, a full rectangle. */
  readonly mask: Mask | null;
  /** The one plane whose characters can enter it. Default null, all of them. */
  readonly plane: number | null;
}

export type TriggerSettings = Settings<ResolvedTriggerOptions>;

const TRIGGER_RULES: Rules<ResolvedTriggerOptions> = SHAPE_RULES;

export function triggerSettings(
  changes: Partial<ResolvedTriggerOptions>,
  base?: ResolvedTriggerOptions,
): TriggerSettings {
  return shapedSettings(TRIGGER_RULES, changes, base);
}

/** The settings whose `words` gave these values. */
export function storedTriggerSettings(values: OptionValues): TriggerSettings {
  return triggerSettings(withStoredMask(values));
}
