import { exploreLevel } from "abut/navigation";
import { addRoomSides } from "../stages/side/room-sides.ts";
import type { Answer, Question } from "./messages.ts";

const send = (answer: Answer) => postMessage(answer);

addEventListener("message", ({ data: { level, ...options } }: MessageEvent<Question>) => {
  try {
    const report = exploreLevel(level, {
      ...options,
      prepare: (world) => addRoomSides(level, world),
      onProgress: (progress) => send({ progress }),
    });
    send({ report });
  } catch (error) {
    send({ error: (error as Error).message });
  }
});
