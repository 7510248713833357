import { expect, test } from 'vitest';
import { importProblem } from '../../scripts/lib/import-direction.js';

test.each([
  ['src-main/desktop/tray.ts', 'electron'],
  ['src-main/desktop/main.ts', '../agents/socket-server'],
  ['src-main/cli/main.ts', '../app'],
  ['src-main/app.ts', './todos/commands'],
  ['src-main/todos/list.ts', '../store/store'],
  ['src-main/store/migrations/index.ts', 'node:fs'],
  ['src-renderer/ui/row.tsx', '../../src-shared/views'],
  ['src-shared/time/day.ts', 'date-fns'],
])('%s may import %s', (from, specifier) => {
  expect(importProblem(from, specifier)).toBeNull();
});

test.each([
  ['src-main/cli/main.ts', 'electron'],
  ['src-main/cli/main.ts', '../desktop/tray'],
  ['src-main/app.ts', './cli/main'],
  ['src-main/todos/list.ts', '../app'],
  ['src-main/todos/list.ts', '../agents/routes'],
  ['src-main/core/core.ts', '../todos/list'],
  ['src-main/store/store.ts', '../../src-renderer/ui/row'],
  ['src-renderer/ui/row.tsx', '../../src-main/core/core'],
  ['src-shared/text.ts', 'node:fs'],
  ['src-shared/text.ts', '../src-main/store/store'],
])('%s may not import %s', (from, specifier) => {
  expect(importProblem(from, specifier)).toEqual(expect.any(String));
});
