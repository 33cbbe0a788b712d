import type { FileSet, Progress } from "./file-set.ts";

/** The files of a drop, with those inside any folders. Call it during the event. */
export async function droppedFiles(transfer: DataTransfer, progress: Progress): Promise<FileSet> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return chosenFiles(transfer.files);
  const files: FileSet = new Map();
  for (let entry = entries.pop(); entry; entry = entries.pop()) {
    if (entry.isFile) {
      const file = entry as FileSystemFileEntry;
      files.set(entry.fullPath, () => new Promise((done, fail) => file.file(done, fail)));
    } else if (entry.name !== ".git" && entry.name !== "node_modules") {
      progress(`Looking through the folder: ${files.size} files…`);
      for (const inner of await entriesIn(entry as FileSystemDirectoryEntry)) entries.push(inner);
    }
  }
  return files;
}

/** The files of a file input. */
export function chosenFiles(list: Iterable<File>): FileSet {
  return new Map(
    [...list].map((file) => [`/${file.webkitRelativePath || file.name}`, async () => file]),
  );
}

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A reader gives a folder in batches, and then an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => {
      reader.readEntries(done, fail);
    });
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}
