// How workstreams show outside their own list.
import { expect, test } from 'vitest';
import { observedAfter } from '../../../../src-shared/rules/workstream-pulls';
import { openTestApp } from '../../../support/app.js';
import { addWorkstream } from '../../../support/workstreams.js';

test('search finds a workstream by its present goal and headings', async () => {
  const app = await openTestApp();
  const id = addWorkstream(app, 'Kitchen', ['# Márketing', '# 東京の店']);
  const find = (text) => app.run('items.search', { text }).map((hit) => hit.id);
  expect(['cook', 'marketing', '京の', 'orderKey'].map(find)).toEqual([[id], [id], [id], []]);
  app.run('workstreams.removeHeading', { workstream: id, id: 'Márketing' });
  app.run('items.update', { id, work: { goal: 'Reach Norway', issue: null, pulls: [] } });
  expect(['cook', 'marketing', 'norway'].map(find)).toEqual([[], [], [id]]);
});

test('the standup lists steps, and a workstream once it is planned', async () => {
  const app = await openTestApp();
  const id = addWorkstream(app, 'Launch', ['Write blog']);
  app.run('items.update', { id, domain: 'work', priority: 'P1' });
  const next = () => app.run('standup.get').next.map((line) => line.id);
  expect(next()).toEqual(['TODO-2']);
  app.run('items.plan', { ids: [id], planned: '2027-03-10' });
  expect(next()).toEqual([id, 'TODO-2']);
});

test('a removed pull request takes along what GitHub said about it', () => {
  const [one, linked] = [1, 2].map((number) => ({ url: `https://github.com/acme/api/pull/${number}` }));
  const work = { pulls: [{ ref: 'Acme/api#1', title: '', status: '' }] };
  const before = { work, observed: { pulls: [one, linked], moves: [one, linked] } };
  expect(observedAfter(before, { pulls: [] })).toEqual({ pulls: [linked], moves: [linked] });
  expect(observedAfter(before, work)).toBe(before.observed);
});
