// Text from a level reaches the page only as text nodes, never as markup.

const PANELS = ["tune", "details", "help"];

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

export function isPressed(id: string): boolean {
  return byId(id).getAttribute("aria-pressed") === "true";
}

export function setPressed(id: string, pressed: boolean): void {
  byId(id).setAttribute("aria-pressed", String(pressed));
}

/** Shows or hides the elements marked `data-needs` with that feature. */
export function offer(features: Record<string, boolean>): void {
  for (const part of document.querySelectorAll<HTMLElement>("[data-needs]")) {
    part.hidden = !features[part.dataset.needs ?? ""];
  }
  if (PANELS.some((panel) => isPressed(panel) && byId(panel).hidden)) togglePanel();
}

/** A list of one is not shown. */
export function fillSelect(id: string, names: readonly string[], chosen: number): void {
  const select = byId<HTMLSelectElement>(id);
  select.replaceChildren(...names.map((name) => element("option", name)));
  select.selectedIndex = chosen;
  select.hidden = names.length < 2;
}

/** Opens a panel in place of any other, or closes it. */
export function togglePanel(id?: string): void {
  for (const panel of PANELS) {
    setPressed(panel, panel === id && !isPressed(panel));
    byId(`${panel}-panel`).hidden = !isPressed(panel);
  }
}

export function showProblem(text?: string): void {
  byId("problem").hidden = text === undefined;
  byId("problem-text").textContent = text ?? "";
}

export function notify(text: string): void {
  const notice = byId("notice");
  notice.textContent = text;
  notice.animate({ opacity: [1, 1, 1, 1, 0] }, 1500 + text.length * 40);
}

/** Says what is going on until it is called with nothing, which a notice does not. */
export function showState(id: "progress" | "stopped" | "errand", text?: string): void {
  if (byId(id).textContent === (text ?? "")) return;
  byId(id).hidden = text === undefined;
  byId(id).textContent = text ?? "";
}

/** Makes a button copy the text of an element. */
export function copyOnClick(buttonId: string, codeId: string): void {
  byId(buttonId).addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(byId(codeId).textContent ?? "");
      notify("Copied");
    } catch {
      getSelection()?.selectAllChildren(byId(codeId));
      notify("The code is selected: press Ctrl+C to copy it");
    }
  });
}
