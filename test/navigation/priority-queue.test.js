import fc from "fast-check";
import { expect, it } from "vitest";
import { PriorityQueue } from "../../src/navigation/search/priority-queue.ts";

it("gives each item once, and always a cheapest one", () => {
  const calls = fc.array(fc.option(fc.integer({ min: -20, max: 20 }), { freq: 3 }), {
    maxLength: 400,
    size: "max",
  });
  const check = (costs) => {
    const queue = new PriorityQueue();
    const waiting = new Map();
    const take = () => {
      const least = Math.min(...waiting.values());
      expect(queue.leastCost).toBe(least);
      const item = queue.pop();
      expect(waiting.get(item)).toBe(least);
      waiting.delete(item);
    };
    for (const [item, cost] of costs.entries()) {
      if (cost !== null) {
        queue.push(item, cost);
        waiting.set(item, cost);
      } else if (waiting.size > 0) take();
    }
    while (queue.size > 0) take();
    expect([waiting.size, queue.leastCost]).toEqual([0, Infinity]);
  };
  fc.assert(fc.property(calls, check), { seed: 1, numRuns: 30 });
});
