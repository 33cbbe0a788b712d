import { element } from "./element.ts";

export interface Card {
  readonly title: string;
  /** A paragraph, or several. */
  readonly text?: string | readonly string[];
  /** The label of the button that dismisses the card. Default "Play". */
  readonly button?: string;
  /** A second, plainer button, which also dismisses the card. */
  readonly other?: { readonly label: string; onPress(): void };
}

export function pauseCard(restart: () => void): Card {
  return { title: "Paused", button: "Carry on", other: { label: "Start over", onPress: restart } };
}

/** Shows one card at a time over the game: its title, its end, a pause. */
export class Cards {
  readonly element = element("div", "veil");
  #onDismiss: (() => void) | undefined;

  constructor() {
    this.element.hidden = true;
  }

  get showing(): boolean {
    return this.#onDismiss !== undefined;
  }

  /** Resolves when the card is dismissed, or replaced by another. */
  show({ title, text = [], button = "Play", other }: Card): Promise<void> {
    this.dismiss();
    const confirm = element("button", "", button);
    confirm.addEventListener("click", () => this.dismiss());
    const paragraphs = [text].flat().map((paragraph) => element("p", "", paragraph));
    const hint = element("small", "", "or press ", element("kbd", "", "Enter"));
    const card = element("section", "card", element("h2", "", title), ...paragraphs, confirm, hint);
    if (other) {
      const second = element("button", "plain", other.label);
      second.addEventListener("click", () => {
        this.dismiss();
        other.onPress();
      });
      card.append(second);
    }
    card.role = "dialog";
    card.ariaLabel = title;
    this.element.replaceChildren(card);
    this.element.hidden = false;
    return new Promise((resolve) => {
      this.#onDismiss = resolve;
    });
  }

  dismiss(): void {
    this.element.hidden = true;
    this.element.replaceChildren();
    this.#onDismiss?.();
    this.#onDismiss = undefined;
  }
}
