import { CanvasPainter, createPainter } from "abut/render";
import { SERVED_MARK } from "../cli/internal.ts";
import { chosenFiles, droppedFiles } from "./dropped-files.ts";
import type { FileSet } from "./file-set.ts";
import { byId, fillSelect, offer, showProblem } from "./page.ts";
import { type Source, servedSource, sourcesIn, urlSource } from "./sources.ts";
import { connectToolbar } from "./toolbar.ts";
import { Viewer } from "./viewer.ts";

const query = new URLSearchParams(location.search);
const canvas = byId<HTMLCanvasElement>("canvas");
const painter =
  query.get("painter") === "canvas" ? new CanvasPainter(canvas) : createPainter(canvas);
canvas.dataset.painter = painter instanceof CanvasPainter ? "canvas" : "webgl";

const viewer = new Viewer(canvas, painter);
offer({});
connectToolbar(viewer);
acceptFiles();
viewer.loop.start();

const url = query.get("level");
if (document.querySelector(`meta[name="${SERVED_MARK}"]`)) void followServer();
else if (url) void viewer.open(urlSource(url));
else byId("welcome").hidden = false;

/** Reloads whenever the server has something newer, also after it was restarted. */
async function followServer(): Promise<void> {
  const source = servedSource();
  await viewer.open(source);
  let changes: EventSource | undefined;
  // A browser keeps six connections to a server, so old tabs that held one would block new ones.
  const listenWhileVisible = () => {
    changes?.close();
    changes = document.hidden ? undefined : new EventSource("/changes");
    changes?.addEventListener("message", ({ data }) => {
      if (viewer.source === source && data !== source.revision) void viewer.reload();
    });
  };
  document.addEventListener("visibilitychange", listenWhileVisible);
  listenWhileVisible();
}

/** Opens what is dropped on the page or chosen with its buttons. */
function acceptFiles(): void {
  let sources: Source[] = [];
  const openFiles = async (files: FileSet | Promise<FileSet>) => {
    try {
      const found = await sourcesIn(await files);
      if (found.length === 0) throw new Error("There is no level among these files.");
      sources = found;
      const titles = sources.map(({ title }) => title);
      fillSelect("files", titles, 0);
      byId("title").hidden = sources.length > 1;
      await viewer.open(sources[0]);
    } catch (error) {
      showProblem((error as Error).message);
    }
  };
  const list = byId<HTMLSelectElement>("files");
  list.addEventListener("change", () => void viewer.open(sources[list.selectedIndex]));

  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.toggleAttribute("data-dragging", type === "dragover");
      if (type === "drop") void openFiles(droppedFiles(event.dataTransfer));
    });
  }
  for (const button of document.querySelectorAll<HTMLElement>("[data-opens]")) {
    button.addEventListener("click", () => byId(button.dataset.opens ?? "").click());
  }
  for (const input of document.querySelectorAll<HTMLInputElement>("[type=file]")) {
    input.addEventListener("change", () => {
      if (input.files?.length) void openFiles(chosenFiles(input.files));
      // Otherwise choosing the same files again would be no change.
      input.value = "";
    });
  }
}
