import type { Point, Rectangle } from "abut";
import type { ExploreReport } from "abut/navigation";
import type { Errands } from "../errands.ts";
import type { Overlay } from "../overlay.ts";
import { isPressed, setPressed } from "../page.ts";
import type { Viewer } from "../viewer.ts";
import { showCard, showProgress, showRefusal, showReport } from "./card.ts";
import { type Finding, findingsOf } from "./findings.ts";
import { drawMarks, findingAt, shade } from "./marks.ts";
import type { Answer, Question } from "./messages.ts";
import workerUrl from "./worker.ts?worker&url";

/** In milliseconds. A slider that is being dragged would otherwise start a worker at each step. */
const SETTLING_TIME = 200;

/** While it is on, keeps a check of the stage up to date. It never shows an outdated one. */
export class Checker {
  readonly #viewer: Viewer;
  readonly #errands: Errands;
  readonly #maxStates: number | undefined;
  /** What is being checked, or was. */
  #question?: Question;
  #timer?: ReturnType<typeof setTimeout>;
  #worker?: Worker;
  #area?: readonly Rectangle[];
  #findings: readonly Finding[] = [];

  constructor(viewer: Viewer, errands: Errands, maxStates?: number) {
    this.#viewer = viewer;
    this.#errands = errands;
    this.#maxStates = maxStates;
  }

  toggle(): void {
    setPressed("check", !isPressed("check"));
    showCard(isPressed("check"));
    this.#forget();
    this.refresh();
  }

  /** Checks again, unless nothing that counts has changed. */
  refresh(): void {
    const { stage } = this.#viewer;
    if (!stage || !isPressed("check")) return;
    const question = stage.question?.();
    if (question && this.#question && isSame(question, this.#question)) return;
    this.#forget();
    this.#question = question;
    if (question) {
      showProgress();
      this.#timer = setTimeout(() => this.#ask(question), SETTLING_TIME);
    } else if (stage.player) showRefusal("Isometric views cannot be checked. Try Top-down.");
    else showRefusal("There is no character to play this view.");
  }

  /** What is marked at a point of the canvas. */
  findingAt(point: Point): Finding | undefined {
    const { stage } = this.#viewer;
    return stage && findingAt(stage.camera, this.#findings, point);
  }

  draw(overlay: Overlay): void {
    const { stage } = this.#viewer;
    if (!stage || !this.#area) return;
    shade(overlay.context(), stage.camera, this.#area);
    drawMarks(overlay.context(), stage.camera, this.#findings);
  }

  #forget(): void {
    clearTimeout(this.#timer);
    this.#endWorker();
    this.#question = undefined;
    this.#area = undefined;
    this.#findings = [];
  }

  /** A search hears no messages, so each has a worker of its own. That also frees its memory. */
  #ask(question: Question): void {
    const worker = new Worker(workerUrl, { type: "module" });
    const hear = (answer: Answer) => {
      if (worker !== this.#worker) return;
      if ("progress" in answer) return showProgress(answer.progress);
      this.#endWorker();
      if ("error" in answer) showRefusal(answer.error);
      else this.#show(answer.report);
    };
    this.#worker = worker;
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = ({ message }) =>
      hear({ error: message ?? "The script that checks levels could not be loaded." });
    worker.postMessage({ ...question, maxStates: this.#maxStates });
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #show(report: ExploreReport): void {
    this.#area = report.area;
    this.#findings = findingsOf(report);
    showReport(report, this.#findings, (finding) => this.#errands.replay(finding));
  }
}

/** Going to another room of a world makes a new stage, but of the same level. */
function isSame(one: Question, other: Question): boolean {
  const settingsOf = ({ markup, player }: Question) => JSON.stringify([markup, player]);
  return one.level === other.level && settingsOf(one) === settingsOf(other);
}
