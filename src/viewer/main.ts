import { CanvasPainter, createPainter } from "abut/render";
import { GALLERY_PATH, SERVED_MARK } from "../cli/internal.ts";
import { Checker } from "./check/checker.ts";
import { connectClicks } from "./clicks.ts";
import { Errands } from "./errands.ts";
import { acceptFiles } from "./files/accept-files.ts";
import { followServer } from "./files/follow-server.ts";
import { Opener, ROOM_PARAMETER } from "./files/opener.ts";
import { servedSource, urlSource } from "./files/sources.ts";
import { Overlay } from "./overlay.ts";
import { byId, offer } from "./page.ts";
import { Session } from "./session.ts";
import { connectToolbar } from "./toolbar.ts";
import { Viewer } from "./viewer.ts";

const query = new URLSearchParams(location.search);
const canvas = byId<HTMLCanvasElement>("canvas");
const painter =
  query.get("painter") === "canvas" ? new CanvasPainter(canvas) : createPainter(canvas);
canvas.dataset.painter = painter instanceof CanvasPainter ? "canvas" : "webgl";

const viewer = new Viewer(canvas, painter);
const session = new Session(viewer);
const opener = new Opener(session);
const errands = new Errands(viewer);
const maxStates = query.has("max-states") ? Number(query.get("max-states")) : undefined;
const checker = new Checker(viewer, errands, maxStates);
const overlay = new Overlay(byId("marks"), canvas);
session.onChange = () => checker.refresh();
viewer.onRender = () =>
  overlay.redraw(() => {
    checker.draw(overlay);
    errands.update(overlay);
  });
offer({});
connectToolbar(viewer, session, checker, errands);
connectClicks(viewer, checker, errands);
acceptFiles(opener);
viewer.loop.start();

const url = query.get("level");
const room = query.get(ROOM_PARAMETER) ?? undefined;
if (document.querySelector(`meta[name="${SERVED_MARK}"]`)) {
  byId<HTMLAnchorElement>("gallery").href = GALLERY_PATH;
  const source = servedSource();
  void opener.open(source, room).then(() => followServer(opener, source));
} else if (url) void opener.open(urlSource(url), room);
else byId("welcome").hidden = false;
