import { parse } from 'jsonc-parser';
import type { EventKind } from './events.ts';
import type { Host } from './host.ts';
import { installedHooks, type InstalledHook } from './installed-hooks.ts';
import { removeAndPrune, removeValue, setValue } from './json-edits.ts';
import { fieldsOf, type Fields } from './payload.ts';

const TIMEOUT_SECONDS: Partial<Record<EventKind, number>> = { 'before-tool': 20, stop: 60, 'subagent-stop': 60 };
const DEFAULT_TIMEOUT_SECONDS = 30;

const settingsIn = (text: string): Fields => fieldsOf(parse(text, [], { allowTrailingComma: true }));

const groupPath = ({ path }: InstalledHook): InstalledHook['path'] => path.slice(0, 3);

const sharesGroup = ({ group }: InstalledHook): boolean => Array.isArray(group.hooks) && group.hooks.length > 1;

function removeHook(text: string, installed: InstalledHook): string {
  return sharesGroup(installed) ? removeValue(text, installed.path) : removeAndPrune(text, groupPath(installed));
}

/** Removes them one by one, since each removal moves the rest. */
function removeWhile(text: string, find: (text: string) => InstalledHook | undefined): string {
  const installed = find(text);
  return installed ? removeWhile(removeHook(text, installed), find) : text;
}

function setFields(text: string, path: InstalledHook['path'], old: Fields, wanted: Fields): string {
  return Object.entries(wanted)
    .filter(([key, value]) => value !== undefined && old[key] !== value)
    .reduce((json, [key, value]) => setValue(json, [...path, key], value), text);
}

/** Leaves one hook of ours under an event. An earlier one is updated, and keeps what the person set, such as its time-out. */
function addHook(text: string, host: Host, event: string, command: string): string {
  const ours = (json: string): InstalledHook[] =>
    installedHooks(host, settingsIn(json)).filter((installed) => installed.event === event);
  const { kind = 'stop', tools } = host.events[event] ?? {};
  const [matcher, single] = [tools?.join('|'), removeWhile(text, (json) => ours(json)[1])];
  const [earlier] = ours(single);
  if (earlier && !sharesGroup(earlier)) {
    const matched = setFields(single, groupPath(earlier), earlier.group, { matcher });
    return setFields(matched, earlier.path, earlier.hook, { command });
  }
  const timeout = (TIMEOUT_SECONDS[kind] ?? DEFAULT_TIMEOUT_SECONDS) * host.timeoutUnitsPerSecond;
  const hook = { type: 'command', timeout, ...earlier?.hook, command };
  const entry = host.groupsHooks ? { matcher, hooks: [hook] } : { ...hook, matcher };
  return setValue(earlier ? removeHook(single, earlier) : single, ['hooks', event, Infinity], entry);
}

/** The text of an agent's settings, with our hooks in it. */
export function withHooks(text: string, host: Host, command: string): string {
  const settings = settingsIn(text);
  const prepared = setFields(text, [], settings, { ...host.requiredSettings, ...settings });
  return Object.keys(host.events).reduce((json, event) => addHook(json, host, event, command), prepared);
}

export function withoutHooks(text: string, host: Host): string {
  const removed = removeWhile(text, (json) => installedHooks(host, settingsIn(json))[0]);
  const left = Object.keys(settingsIn(removed));
  const wereOurs = removed !== text && left.every((key) => key in (host.requiredSettings ?? {}));
  return wereOurs ? left.reduce((json, key) => removeValue(json, [key]), removed) : removed;
}
