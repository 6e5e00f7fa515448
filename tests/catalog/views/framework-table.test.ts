import { expect, test } from 'vitest';
import { frameworkNames, frameworkTable } from '../../../src/catalog/views/framework-table.ts';
import { load } from '../../support/catalog.ts';
import { entryFiles } from '../../support/entries.ts';

/** One entry for each list of framework names. */
async function patternsNaming(lists) {
  const entries = lists.map((names, at) => [
    `p${at}`,
    { frameworks: names.map((framework) => ({ framework, name: `Feature ${at}`, url: 'https://example.org/' })) },
  ]);
  return (await load(entryFiles(Object.fromEntries(entries)))).catalog.patterns;
}

const headingsOf = (table) => table.match(/(?<=<th scope="col">)[^<]+/g);

test('each of a few frameworks has a column', async () => {
  const table = String(frameworkTable(await patternsNaming([['Ant', 'Bee'], ['bee']]), String));
  expect(headingsOf(table)).toEqual(['Pattern', 'Bee', 'Ant']);
});

test('of many frameworks, the commonest have columns and each row lists its others', async () => {
  const lists = Array.from({ length: 30 }, (_, at) => [`Rare ${at}`, `Common ${at % 6}`]);
  const table = String(frameworkTable(await patternsNaming(lists), String));
  expect(headingsOf(table).sort()).toEqual([...[0, 1, 2, 3, 4, 5].map((at) => `Common ${at}`), 'Others', 'Pattern']);
  expect(table.match(/<td/g)).toHaveLength(30 * 7);
  expect(table.match(/>Feature \d+</g)).toHaveLength(60);
  for (const at of lists.keys()) expect(table).toMatch(new RegExp(`Rare ${at}: <a [^>]+>Feature ${at}<`));
});

test('names that differ only in case and spacing are one framework', async () => {
  const patterns = await patternsNaming([['Pydantic AI', 'pydantic-ai', 'Kernel C#', 'Kernel C++', '扣子', '百炼']]);
  expect(frameworkNames(patterns)).toEqual(['Pydantic AI', 'Kernel C#', 'Kernel C++', '扣子', '百炼']);
});
