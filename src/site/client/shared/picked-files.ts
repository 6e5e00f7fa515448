import { onClick } from './dom.ts';
import { onFiles } from './files.ts';
import type { PickedFile } from './read-picked.ts';

async function filesUnder(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[][] = [];
  // A reader gives a folder's entries in batches.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(filesUnder))));
  }
}

/** Hands over files and the contents of folders, dropped on `zone` or picked with its `data-pick` buttons. */
export function onPickedFiles(
  zone: HTMLElement,
  input: HTMLInputElement,
  receive: (files: PickedFile[]) => void,
): void {
  onClick(zone, '[data-pick]', ({ dataset }) => {
    input.webkitdirectory = dataset.pick === 'folder';
    input.click();
  });
  // A dropped folder can be opened only during the event.
  let dropped: FileSystemEntry[] = [];
  zone.addEventListener('drop', ({ dataTransfer }) => {
    dropped = Array.from(dataTransfer?.items ?? []).flatMap((item) => item.webkitGetAsEntry() ?? []);
  });
  onFiles(zone, input, async (files) => {
    const entries = dropped.splice(0);
    const picked = entries.some(({ isDirectory }) => isDirectory)
      ? (await Promise.all(entries.map(filesUnder))).flat()
      : files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    if (picked.length > 0) receive(picked.sort((a, b) => (a.path < b.path ? -1 : 1)));
  });
}
