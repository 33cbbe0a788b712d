import { byId, fillSelect, notify, showProblem, showState } from "../page.ts";
import type { Session } from "../session.ts";
import type { Contents } from "./contents.ts";
import type { FileSet, Progress } from "./file-set.ts";
import { type Source, sourcesIn } from "./sources.ts";

/** The query parameter that names the chosen level of a file. */
export const ROOM_PARAMETER = "room";

/** A file, and one of its levels. LDtk's `iid` finds a level even after it was renamed. */
interface Choice {
  source: Source;
  name?: string;
  iid?: string;
}

/** Loads files for the session, and keeps the lists and the address true to what plays. */
export class Opener {
  readonly #session: Session;
  #sources: Source[] = [];
  #playing?: Source;
  /** What could not be opened, for as long as the page says so. A save tries it again. */
  #failed?: Choice;
  #loads = 0;
  #searches = 0;

  constructor(session: Session) {
    this.#session = session;
    session.onRoom = (isChosen) => {
      if (!this.#failed) this.#listLevels();
      if (isChosen) this.#writeAddress();
    };
    const files = byId<HTMLSelectElement>("files");
    files.addEventListener("change", () => void this.open(this.#sources[files.selectedIndex]));
    const levels = byId<HTMLSelectElement>("levels");
    levels.addEventListener("change", () => this.#chooseLevel(levels.selectedIndex));
    byId("dismiss").addEventListener("click", () => {
      showProblem();
      if (this.#playing) this.#settle();
    });
  }

  /** Opens a file, at one of its levels if it has that. If it fails, what was open stays. */
  open(source: Source, name?: string): Promise<void> {
    return this.#load({ source, name });
  }

  /** Reads a file again, if it is the one on show. */
  async reload(source: Source): Promise<void> {
    if (this.#failed?.source === source) return this.#load(this.#failed);
    if (this.#playing !== source) return;
    const { name, iid, siblings = [] } = this.#session.room ?? {};
    return this.#load(siblings.length > 1 ? { source, name, iid } : { source });
  }

  /** Opens the first level among some files, unless others are given before it is found. */
  async openFiles(gather: (progress: Progress) => Promise<FileSet>): Promise<void> {
    const search = ++this.#searches;
    const progress = (text: string) => {
      if (search !== this.#searches) throw new Error("Other files were given since.");
      showState("progress", text);
    };
    try {
      const found = await sourcesIn(await gather(progress), progress);
      progress("Loading…");
      if (found.length === 0) throw new Error("There is no level among these files.");
      this.#sources = found;
      this.#listFiles(found[0]);
      await this.open(found[0]);
    } catch (error) {
      if (search !== this.#searches) return;
      showState("progress");
      showProblem((error as Error).message);
    }
  }

  #chooseLevel(index: number): void {
    const { room, map } = this.#session;
    if (!this.#playing || !room) return;
    if (!map) return void this.open(this.#playing, room.siblings[index]);
    this.#session.goTo(map.levels[index]);
  }

  async #load(choice: Choice): Promise<void> {
    const load = ++this.#loads;
    const { source } = choice;
    byId("welcome").hidden = true;
    if (source !== this.#playing) showState("progress", "Loading…");
    try {
      const contents = await loadChoice(choice);
      if (load !== this.#loads) return;
      this.#session.open(contents, source === this.#playing);
      this.#playing = source;
      showProblem();
      this.#settle();
      if (choice.name !== undefined || !source.isInAddress) this.#writeAddress();
    } catch (error) {
      if (load !== this.#loads) return;
      showProblem(error instanceof Error ? error.message : String(error));
      byId("welcome").hidden = this.#playing !== undefined;
      // The lists go on naming what failed, so that `]` gets past it.
      this.#failed = choice;
      showTitle(this.#playing ?? source);
    }
    showState("progress");
  }

  /** Makes the page name what plays. */
  #settle(): void {
    const playing = this.#playing as Source;
    this.#failed = undefined;
    if (!this.#sources.includes(playing)) {
      this.#sources = this.#sources.length > 1 ? [playing, ...this.#sources] : [];
    }
    this.#listFiles(playing);
    this.#listLevels();
    showTitle(playing);
  }

  #listFiles(chosen: Source): void {
    const titles = this.#sources.map(({ title }) => title);
    fillSelect("files", titles, this.#sources.indexOf(chosen));
    byId("title").hidden = titles.length > 1;
  }

  #listLevels(): void {
    const { siblings = [], name = "" } = this.#session.room ?? {};
    fillSelect("levels", siblings, siblings.indexOf(name));
  }

  #writeAddress(): void {
    const { room } = this.#session;
    const url = new URL(location.href);
    if (this.#playing?.isInAddress && room && room.siblings.length > 1) {
      url.searchParams.set(ROOM_PARAMETER, room.name);
    } else url.searchParams.delete(ROOM_PARAMETER);
    history.replaceState(null, "", url);
  }
}

function showTitle({ title }: Source): void {
  byId("title").textContent = title;
  document.title = `${title} · Abut`;
}

/** A level that has been deleted, or that an old address names, gives way to the default one. */
async function loadChoice({ source, name, iid }: Choice): Promise<Contents> {
  try {
    return await source.load(iid ?? name);
  } catch (error) {
    if (name === undefined) throw error;
    const contents = await source.load().catch(() => undefined);
    // With a map, every level could be read, so the fault was not in the chosen one.
    if (!contents || (!contents.map && contents.level.siblings.includes(name))) throw error;
    notify(`There is no level called ${name}`);
    return contents;
  }
}
