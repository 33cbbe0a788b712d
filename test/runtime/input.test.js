import { defaultBindings, Input } from "abut/runtime";
import { afterEach, describe, expect, it, vi } from "vitest";

function setUp(options) {
  const target = new EventTarget();
  const send = (type, code, more) => {
    const event = Object.assign(new Event(type, { cancelable: true }), { code, ...more });
    target.dispatchEvent(event);
    return event;
  };
  const input = new Input({ target, ...options });
  /** Runs a tick, and names the states that the action is in. */
  const tick = (action = "jump") => {
    input.update();
    return ["pressed", "held", "released"].filter((state) => input[state](action)).join(" ");
  };
  const down = (code, more) => send("keydown", code, more);
  const up = (code, more) => send("keyup", code, more);
  return { input, send, down, up, tick };
}

afterEach(() => vi.unstubAllGlobals());

describe("keys", () => {
  it("are pressed for one tick, held until let go, and then released for one", () => {
    const { down, up, tick } = setUp();
    down("Space");
    expect(tick()).toBe("pressed held");
    down("Space", { repeat: true });
    expect(tick()).toBe("held");
    up("Space");
    expect([tick(), tick()]).toEqual(["released", ""]);
  });

  it("change nothing until the next update", () => {
    const { input, down } = setUp();
    down("Space");
    expect(input.held("jump")).toBe(false);
  });

  it("keep a tap that is shorter than a tick", () => {
    const { down, up, tick } = setUp();
    down("Space");
    up("Space");
    expect([tick(), tick()]).toEqual(["pressed held", "released"]);
  });

  it("report a second press when the gap before it was shorter than a tick", () => {
    const { down, up, tick } = setUp();
    down("Space");
    tick();
    up("Space");
    down("Space");
    expect(tick()).toBe("pressed held");
  });

  it("hold an action while any of its keys is down", () => {
    const { down, up, tick } = setUp();
    down("Space");
    tick();
    down("KeyZ");
    up("Space");
    expect(tick()).toBe("held");
  });

  it("cancel out on an axis", () => {
    const { input, down } = setUp();
    const axes = ["KeyA", "ArrowRight"].map((code) => {
      down(code);
      input.update();
      return input.axis("left", "right");
    });
    expect(axes).toEqual([-1, 0]);
  });

  it.each([
    ["the focus is lost", ({ send }) => send("blur")],
    ["Command is let go", ({ up }) => up("MetaLeft", { key: "Meta" })],
  ])("are released when %s", (_, happen) => {
    const keyboard = setUp();
    keyboard.down("Space");
    keyboard.tick();
    happen(keyboard);
    expect(keyboard.tick()).toBe("released");
  });

  it("are kept from the page only when bound", () => {
    const { down } = setUp();
    expect([down("Space").defaultPrevented, down("F5").defaultPrevented]).toEqual([true, false]);
  });

  it("are left to the browser's shortcuts, unless the game uses that modifier", () => {
    const { input, down, tick } = setUp();
    expect(down("KeyS", { ctrlKey: true }).defaultPrevented).toBe(false);
    expect(tick("down")).toBe("");
    input.rebind("action", ["ControlLeft"]);
    down("KeyS", { ctrlKey: true });
    expect(tick("down")).toBe("pressed held");
  });
});

describe("bindings", () => {
  it("can be replaced while a key is down, and saved", () => {
    const { input, down, tick } = setUp();
    down("Space");
    tick();
    input.rebind("jump", ["KeyK"]);
    expect(tick()).toBe("released");

    const restored = setUp({ bindings: JSON.parse(JSON.stringify(input.bindings)) });
    restored.down("KeyK");
    expect(restored.tick()).toBe("pressed held");
    expect(defaultBindings.jump).toContain("Space");
  });

  it("refuse mistakes by name, and change nothing", () => {
    const { input } = setUp({ bindings: { fire: ["KeyF"] } });
    expect(() => input.held("jump")).toThrow('action must be one of "fire"; got "jump".');
    expect(() => input.rebind("fire", ["KeyG", "w"])).toThrow(/KeyboardEvent.code.*got "w"/);
    expect(() => input.rebind("fire", ["GamepadQ"])).toThrow(/GamepadA.*got "GamepadQ"/);
    expect(() => input.rebind("fire", "KeyG")).toThrow(/an array/);
    expect(() => input.attachButton(null, "fire")).toThrow(/element must be/);
    expect(input.bindings).toEqual({ fire: ["KeyF"] });
    expect(() => new Input({ deadZone: 1 })).toThrow(/deadZone/);
    expect(() => new Input({ gamepad: -1 })).toThrow(/gamepad/);
  });
});

describe("gamepads", () => {
  function plugIn(...gamepads) {
    vi.stubGlobal("navigator", { getGamepads: () => gamepads });
  }
  const gamepad = (index, button, axes = []) => ({
    index,
    axes,
    buttons: Array.from({ length: 17 }, (_, at) => ({ value: at === button ? 1 : 0 })),
  });

  it("press buttons, and release them when unplugged", () => {
    const { tick } = setUp();
    plugIn(null, gamepad(1, 0));
    expect([tick(), tick()]).toEqual(["pressed held", "held"]);
    plugIn(null, null);
    expect(tick()).toBe("released");
  });

  it.each([
    [12, "up"],
    [13, "down"],
    [14, "left"],
    [15, "right"],
    [2, "action"],
  ])("read button %d of the standard layout as %s", (button, action) => {
    plugIn(gamepad(0, button));
    expect(setUp().tick(action)).toBe("pressed held");
  });

  it("read a stick smoothly from the edge of the dead zone", () => {
    const { input } = setUp({ deadZone: 0.2 });
    plugIn(gamepad(0, -1, [-0.6, 0.19]));
    input.update();
    expect(input.axis("left", "right")).toBeCloseTo(-0.5);
    expect(input.held("down")).toBe(false);
  });

  describe("of unknown layout", () => {
    function heldAfter(input, axes, ticks = 1, button = -1) {
      plugIn({ ...gamepad(0, button, axes), id: "pedals", mapping: "" });
      for (let tick = 0; tick < ticks; tick++) input.update();
      return Object.keys(input.bindings).filter((action) => input.held(action));
    }

    it.each([-1, 1])("hold nothing by axes that rest at %d, even after a pull", (end) => {
      const { input } = setUp();
      expect(heldAfter(input, [end, end], 100)).toEqual([]);
      for (const tilt of [0, -end, 0]) expect(heldAfter(input, [tilt, tilt], 3)).toEqual([]);
      expect(heldAfter(input, [end, end], 1, 0)).toEqual(["jump"]);
    });

    it("steer by a stick, also one that was tilted when it was first seen", () => {
      const { input } = setUp();
      heldAfter(input, [0, -1]);
      expect(heldAfter(input, [-1, -1])).toEqual(["left"]);
      heldAfter(input, [0, 0], 20);
      expect(heldAfter(input, [1, -1])).toEqual(["right", "up"]);
    });

    it("do not take a trigger that reads 0 until it is pulled for a right stick", () => {
      const { input } = setUp({ bindings: { aim: ["GamepadRightStickLeft"] } });
      heldAfter(input, [0, 0, 0], 30);
      expect(heldAfter(input, [0, 0, -1])).toEqual([]);
    });
  });

  it("can be given one to a player", () => {
    plugIn(gamepad(0, -1), gamepad(1, 0));
    expect([0, 1].map((index) => setUp({ gamepad: index }).tick())).toEqual(["", "pressed held"]);
  });

  it("leave the keys working where the page may not read them", () => {
    vi.stubGlobal("navigator", {
      getGamepads() {
        throw new DOMException("Disallowed by permissions policy.", "SecurityError");
      },
    });
    const { down, tick } = setUp();
    down("Space");
    expect(tick()).toBe("pressed held");
  });

  it("are ignored after destroy, as keys are", () => {
    const { input, down, tick } = setUp();
    plugIn(gamepad(0, 0));
    down("Space");
    tick();
    input.destroy();
    expect(down("KeyZ").defaultPrevented).toBe(false);
    expect([tick(), tick()]).toEqual(["released", ""]);
  });
});

it("works with no window, and holds nothing", () => {
  const input = new Input();
  input.update();
  expect(input.value("jump")).toBe(0);
});
