import { describe, expect, test } from 'vitest';
import { finderData, finderPageData } from '../../../src/api/search/finder-data.ts';
import { createFinder } from '../../../src/catalog/finder/finder.ts';
import { load } from '../../support/catalog.ts';
import { entryFiles } from '../../support/entries.ts';

const ids = ({ results }) => results.map(({ entry }) => entry.card.id);

const BARE = {
  calendars: {
    name: 'Meeting scheduling',
    summary: 'Reconcile the calendars and constraints of participants into a meeting time.',
  },
  alerts: { name: 'Alert triage', summary: 'Group incoming alerts, and close, queue or escalate each one.' },
  archive: { name: 'Archival', summary: 'Move closed records into cold storage.' },
};

const formal = (name, summary, workflow_goal) => ({
  name,
  summary,
  workflow_goal,
  pattern_family: 'plan-coordinate-schedule',
  problem_structure: 'multi-party-coordination',
  execution_architecture: [{ architecture: 'tool-using-single-agent', fit: 'One loop is enough.' }],
});

describe('a catalog without example jobs', () => {
  const finderOf = async (entries) => createFinder(finderData((await load(entryFiles(entries))).catalog));

  test('borrows the words of packaged entries, and turns away what is no job', async () => {
    const find = await finderOf(BARE);
    expect(ids(find('Sort the alarms from our sensors and pick out the urgent ones'))[0]).toBe('alerts');
    expect(ids(find('Find a slot in the diaries when everyone is free'))[0]).toBe('calendars');
    expect(ids(find('Is it going to rain in Lisbon tomorrow?'))).toEqual([]);
  });

  test('lends to every entry on a subject, not only to the closest', async () => {
    const find = await finderOf({
      ...BARE,
      night: { name: 'Night alert triage', summary: 'Group the alerts of the night, and escalate or close each.' },
    });
    expect(ids(find('alarms')).slice(0, 2).sort()).toEqual(['alerts', 'night']);
  });

  test('lends to its only entry', async () => {
    expect(ids((await finderOf({ alerts: BARE.alerts }))('alarms'))).toEqual(['alerts']);
  });

  test('ranks an entry’s own word above a borrowed one', async () => {
    const find = await finderOf({ ...BARE, bells: { summary: 'Service the alarms of a building every spring.' } });
    expect(ids(find('alarms'))[0]).toBe('bells');
  });
});

test('where a catalog extends ours, its entries without example jobs rank on the same scale', async () => {
  const { catalog } = await load({
    'atlas.yaml': 'extends: pattern-atlas\n',
    ...entryFiles({
      rota: formal(
        'Shift cover allocation',
        'Allocate vacant shifts to qualified personnel, subject to rest periods and contracted hours.',
        'Maintain mandated staffing levels on every shift despite absence, with equitable distribution of overtime.',
      ),
      stock: formal(
        'Inventory replenishment',
        'Forecast depletion of stock and raise purchase orders within supplier lead times.',
        'Sustain availability of stock at minimal carrying cost, through timely orders of economic quantities.',
      ),
    }),
  });
  const find = createFinder(finderData(catalog));

  const firsts = {
    'Two waiters dropped out tonight, who can take their shifts': 'rota',
    'Share out the overtime fairly when we are short of staff': 'rota',
    'Tell the shop what to order each week so that we are never out of stock': 'stock',
    'Pull the totals out of scanned supplier invoices': 'document-extraction',
    'Find a time for a meeting of six busy people': 'meeting-scheduling',
  };
  expect(Object.keys(firsts).map((text) => ids(find(text))[0])).toEqual(Object.values(firsts));

  const onPage = createFinder(JSON.parse(JSON.stringify(finderPageData(catalog))));
  const scores = (finder) => Object.keys(firsts).map((text) => finder(text).results.map(({ score }) => score));
  expect(scores(onPage)).toEqual(scores(find));
});
