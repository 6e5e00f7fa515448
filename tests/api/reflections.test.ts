import { dirname } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { splitLessons } from '../../src/agents/reflections/draft.ts';
import { listLessons, recallLessons, recordLesson, restoreLesson } from '../../src/api/reflections.ts';
import { writeFiles } from '../support/files.ts';
import { fakeProvider } from '../support/provider.ts';
import { ARCHIVE, BY_WORDS, daysAgo, projectWith, reflection, tasksOf } from '../support/reflections.ts';

afterEach(() => vi.unstubAllEnvs());

const draft = (task) => ({ task, outcome: 'success', lessons: ['a lesson'] });
const SECRET = ['Tr0ub4', 'dor7xQ'].join('');

test.each([
  `the staging password is ${SECRET}`,
  `mysql -u root -p${SECRET} shop`,
  `redis-cli -a ${SECRET} ping`,
  `Cookie: session=${SECRET}`,
  `curl -u admin:${SECRET} https://staging.example.com`,
  `PGPASSWORD=${SECRET} psql`,
  `connect to postgres://app:${SECRET}@db.example.com/app`,
])('"%s" is masked in every field, in the store and for a provider', async (text) => {
  const { env, requests } = await fakeProvider();
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const { root: cwd, stored } = projectWith({ embedding: { provider: 'openai' } }, [
    reflection(text, { lessons: [text] }),
  ]);
  const lessons = [`so ${text}`, ...(await splitLessons(`first, ${text}`))];
  const context = { agent: text, operation: text, artifacts: [text] };
  await recordLesson({ task: text, outcome: 'success', lessons, context }, { cwd });
  await recallLessons(text, { cwd });
  expect(requests).toHaveLength(2);
  expect(JSON.stringify([stored()[1], requests])).not.toContain(SECRET);
});

test('no stored path names the home folder', async () => {
  const { root, stored } = projectWith(BY_WORDS);
  const home = dirname(root);
  vi.stubEnv('HOME', home);
  writeFiles(root, { 'src/b.ts': '' });
  const artifacts = [`${root}/src/a.ts`, 'b.ts', '../c.ts', root, `${home}/d.md`, '~/e.md', 'https://a.example/pull/1'];
  const lessons = [`see ${home}/notes.md`, 'GET /api/users is slow'];
  await recordLesson({ ...draft(`fix "${root}/src/a.ts"`), lessons, context: { artifacts } }, { cwd: `${root}/src` });
  expect(stored()[0]).toMatchObject({
    task: 'fix "src/a.ts"',
    lessons: ['see ~/notes.md', 'GET /api/users is slow'],
    context: { artifacts: ['src/a.ts', 'src/b.ts', 'c.ts', '.', '(outside the project)', 'https://a.example/pull/1'] },
  });
});

test('an archived lesson can be searched for and restored, and then stays', async () => {
  const lesson = reflection('rotate certificates', { timestamp: daysAgo(100) });
  const { root: cwd, stored } = projectWith(BY_WORDS, [lesson]);
  const found = async (archived) =>
    tasksOf((await recallLessons('certificates', { cwd, archived })).recall.reflections);
  await recordLesson(draft('first'), { cwd });
  expect([await found(false), await found(true)]).toEqual([[], [lesson.task]]);
  await restoreLesson(lesson.id.slice(0, 8), { cwd });
  await recordLesson(draft('second'), { cwd });
  expect([await found(false), stored(ARCHIVE)]).toEqual([[lesson.task], []]);
  await expect(restoreLesson(lesson.id, { cwd })).rejects.toThrow('not archived');
});

test('a full store archives the least recently used', async () => {
  const records = [reflection('certificates', { timestamp: daysAgo(9) }), reflection('unused')];
  const { root: cwd } = projectWith({ ...BY_WORDS, storage: { max_reflections: 2 } }, records);
  await recallLessons('certificates', { cwd });
  await recordLesson(draft('new'), { cwd });
  expect(tasksOf((await listLessons({ cwd, archived: true })).reflections)).toEqual(['unused']);
});

test.each([
  [{}, 0.35],
  [{ embedding: { model: 'Xenova/all-MiniLM-L6-v2' } }, 0.35],
  [{ embedding: { provider: 'openai' } }, 0.7],
  [{ retrieval: { similarity_threshold: 0.7 } }, 0.7],
  [{ embedding: { provider: 'openai' }, retrieval: { similarity_threshold: 0.35 } }, 0.35],
])('%j has a threshold of %d', async (settings, threshold) => {
  expect((await recallLessons('a task', { cwd: projectWith(settings).root })).recall.threshold).toBe(threshold);
});
