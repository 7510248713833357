import { expect, test } from 'vitest';
import { callProblem, importProblem } from '../../scripts/lib/import-direction.js';

test.each([
  ['src-main/doors/desktop/tray/tray-icon.ts', 'electron'],
  ['src-main/doors/desktop/main.ts', '../socket/server'],
  ['src-main/doors/cli/main.ts', '../../app'],
  ['src-main/app.ts', './features/items/commands'],
  ['src-main/features/today/today.ts', '../items/find'],
  ['src-main/features/new-feature/commands.ts', '../../kernel/store/store'],
  ['src-main/features/today/today.ts', '../../../src-shared/records'],
  ['src-main/kernel/store/migrations/index.ts', 'node:fs'],
  ['src-renderer/ui/list/row.tsx', '../../../src-shared/rules/views'],
  ['src-shared/time/day.ts', 'date-fns'],
  ['src-main/connections/slack/known.ts', '../github'],
])('%s may import %s', (from, specifier) => {
  expect(importProblem(from, specifier)).toBeNull();
});

test.each([
  ['src-main/doors/cli/main.ts', 'electron', /Only .*desktop/],
  ['src-main/doors/cli/main.ts', '../desktop/tray/tray-icon', /Nothing else/],
  ['src-main/app.ts', './doors/cli/main', /layers below/],
  ['src-main/features/items/find.ts', '../../app', /layers below/],
  ['src-main/features/items/find.ts', '../../connections/github/links', /layers below/],
  ['src-main/kernel/core/core.ts', '../../features/items/find', /layers below/],
  ['src-main/formats/markdown/todo-md.ts', '../../kernel/store/store', /knows no store/],
  ['src-main/elsewhere/a.ts', '../kernel/store/store', /none of the layers/],
  ['src-main/features/items/find.ts', '../today/today', /items → .*today → .*items/],
  ['src-main/kernel/store/migrations/index.ts', '../store', /import each other/],
  ['src-main/kernel/store/store.ts', '../../../src-renderer/ui/act', /may not import src-renderer/],
  ['src-renderer/ui/act.ts', '../../src-main/kernel/core/core', /may not import src-main/],
  ['src-renderer/components/items/row.tsx', '../../pages/today/today-page', /layers below/],
  ['src-main/connections/slack/known.ts', '../github/links', /Only the index/],
  ['src-main/assist/doctor/connections.ts', '../../connections/slack/session', /Only the index/],
  ['src-main/connections/slack/topics.ts', '../../features/sweep/rules/words', /the sweep/],
  ['src-shared/text/fold.ts', 'node:fs', /runs in a page/],
  ['src-shared/text/fold.ts', '../rules/views', /import each other/],
  ['src-shared/text/fold.ts', '../../src-main/kernel/store/store', /may not import src-main/],
])('%s may not import %s', (from, specifier, problem) => {
  expect(importProblem(from, specifier)).toMatch(problem);
});

test('running a command counts as importing its handler', () => {
  expect(callProblem('src-main/assist/work/start.ts', 'github.details')).toBeNull();
  expect(callProblem('src-main/connections/github/create-draft.ts', 'work.setStage')).toMatch(/layers below/);
  expect(callProblem('src-main/features/items/find.ts', 'today.list')).toMatch(/import each other/);
});
