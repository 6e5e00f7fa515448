// Node 20 has no compile cache of its own. V8 runs cached code without checking it against the source, so the
// name of a cache file holds all that it depends on, and only a file that no other user can write is read.
import fs, { type Stats } from 'node:fs';

const HOUR_MS = 3_600_000;
const KEPT_MS = 7 * 24 * HOUR_MS;
const WRITABLE_BY_OTHERS = 0o022;

export interface CodeCache {
  data?: Buffer;
  /** A cache holds only the functions that have run, so it is saved again now and then to take in more. */
  isDue: boolean;
  save(data: Buffer): void;
}

function isPrivate({ uid, mode }: Stats): boolean {
  return process.getuid === undefined || (uid === process.getuid() && (mode & WRITABLE_BY_OTHERS) === 0);
}

/** A cache that cannot be read or written only makes a command slower. */
function ifPossible<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function read(path: string): { data: Buffer; age: number } | undefined {
  const file = fs.openSync(path, 'r');
  try {
    const stats = fs.fstatSync(file);
    return isPrivate(stats) ? { data: fs.readFileSync(file), age: Date.now() - stats.mtimeMs } : undefined;
  } finally {
    fs.closeSync(file);
  }
}

function write(folder: string, path: string, data: Buffer): void {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const temporary = `${path}.${process.pid}`;
  fs.writeFileSync(temporary, data, { mode: 0o600, flag: 'wx', flush: true });
  fs.renameSync(temporary, path);
  for (const other of fs.readdirSync(folder).map((name) => `${folder}/${name}`))
    if (Date.now() - fs.statSync(other).mtimeMs > KEPT_MS) fs.rmSync(other);
}

export function openCodeCache(key: string): CodeCache {
  // Not through env-paths, which takes a tenth of the hook's time to import.
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const caches =
    XDG_CACHE_HOME ||
    LOCALAPPDATA ||
    (HOME && `${HOME}/${process.platform === 'darwin' ? 'Library/Caches' : '.cache'}`);
  if (!caches) return { isDue: false, save: () => {} };
  const folder = `${caches}/pattern-atlas/code`;
  const path = `${folder}/${key}-${process.version}-${process.arch}`;
  const found = ifPossible(() => read(path));
  return {
    data: found?.data,
    isDue: !found || found.age > HOUR_MS,
    save: (data) => ifPossible(() => write(folder, path, data)),
  };
}
