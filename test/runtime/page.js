// The page of browser.test.js: a form, an on-screen pad and a button.
import { Input, Loop } from "abut/runtime";

let input;
let detachButton;

export function reset(padOptions) {
  input?.destroy();
  const place = (left) =>
    `position: fixed; left: ${left}px; top: 200px; width: 100px; height: 100px`;
  document.body.innerHTML = `
    <input id="text"><textarea id="area"></textarea><p id="editable" contenteditable></p>
    <input id="box" type="checkbox"><div id="host"></div>
    <div id="pad" style="${place(0)}"></div><button id="button" style="${place(300)}"></button>`;
  const find = (id) => document.getElementById(id);
  find("host").attachShadow({ mode: "open" }).innerHTML = `<input id="shadowed">`;
  input = new Input();
  input.attachPad(
    find("pad"),
    { left: "left", right: "right", up: "up", down: "down" },
    padOptions,
  );
  detachButton = input.attachButton(find("button"), "jump");
}

/** Runs a tick, and gives the actions that are held. */
export function tick() {
  input.update();
  return Object.keys(input.bindings).filter((action) => input.held(action));
}

export const value = (action) => input.value(action);
export const detach = () => detachButton();

export function runUntil(ticks) {
  return new Promise((resolve) => {
    const loop = new Loop({
      tick() {
        if (loop.ticks + 1 < ticks) return;
        loop.stop();
        requestAnimationFrame(() => requestAnimationFrame(() => resolve(loop.ticks)));
      },
    });
    loop.start();
  });
}
