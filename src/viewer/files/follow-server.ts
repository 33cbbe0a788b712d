import { showState } from "../page.ts";
import type { Opener } from "./opener.ts";
import type { Source } from "./sources.ts";

const STOPPED = "abut play has stopped. Saves will show once it runs again.";

/** Reloads whenever the server has something newer, also after it was restarted. */
export function followServer(opener: Opener, source: Source): void {
  let changes: EventSource | undefined;
  // A browser keeps six connections to a server, so old tabs that held one would block new ones.
  const listenWhileVisible = () => {
    changes?.close();
    changes = document.hidden ? undefined : new EventSource("/changes");
    changes?.addEventListener("error", () => showState("stopped", STOPPED));
    changes?.addEventListener("message", ({ data }) => {
      showState("stopped");
      if (data !== source.revision) void opener.reload(source);
    });
  };
  document.addEventListener("visibilitychange", listenWhileVisible);
  listenWhileVisible();
}
