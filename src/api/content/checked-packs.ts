import type { Layer } from '../../catalog/content/sources.ts';
import type { Diagnostic } from '../../common/diagnostics/diagnostic.ts';
import type { PackOptions } from '../../reasoning/packs/check-packs.ts';
import type { Pack } from '../../reasoning/packs/pack.ts';
import { cacheSlot } from './cache-slot.ts';

interface CheckedPacks {
  packs: Pack[];
  diagnostics: Diagnostic[];
  /** The pages that the packs link to, and whether each exists. No other page has a bearing on the result. */
  linked: Map<string, boolean>;
}

/** Checks the packs again only after a change to them, since that takes longer than all the other checks together. */
export async function checkedPacks(
  dir: string,
  layers: Layer[],
  { pageExists, runTestCases }: Required<PackOptions>,
): Promise<CheckedPacks> {
  const linked = new Map<string, boolean>();
  const sources = layers.map(({ packs, excludedPacks }) => ({ packs, excludedPacks }));
  if (sources.every(({ packs }) => packs.length === 0)) return { packs: [], diagnostics: [], linked };

  const slot = cacheSlot<CheckedPacks>(runTestCases ? 'tested-packs' : 'packs', dir, sources);
  const stored = slot.get();
  if (stored && [...stored.linked].every(([path, existed]) => pageExists(path) === existed)) return stored;

  function noteLink(path: string): boolean {
    const exists = pageExists(path);
    linked.set(path, exists);
    return exists;
  }
  const { checkPacks } = await import('../../reasoning/packs/check-packs.ts');
  return slot.set({ ...checkPacks(sources, { pageExists: noteLink, runTestCases }), linked });
}
