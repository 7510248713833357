import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FOLDER_ORDERS } from '../../scripts/lib/folder-order.js';
import { importProblem } from '../../scripts/lib/import-direction.js';
import { root } from '../../scripts/lib/project.js';

test.each([
  ['src-main/doors/desktop/tray/tray-icon.ts', 'electron'],
  ['src-main/doors/desktop/main.ts', '../socket/server'],
  ['src-main/doors/cli/main.ts', '../../app'],
  ['src-main/app.ts', './todos/commands'],
  ['src-main/todos/list.ts', '../store/store'],
  ['src-main/todos/list.ts', '../../src-shared/records'],
  ['src-main/store/migrations/index.ts', 'node:fs'],
  ['src-renderer/ui/row.tsx', '../../src-shared/views'],
  ['src-shared/time/day.ts', 'date-fns'],
])('%s may import %s', (from, specifier) => {
  expect(importProblem(from, specifier)).toBeNull();
});

test.each([
  ['src-main/doors/cli/main.ts', 'electron'],
  ['src-main/doors/cli/main.ts', '../desktop/tray/tray-icon'],
  ['src-main/app.ts', './doors/cli/main'],
  ['src-main/todos/list.ts', '../app'],
  ['src-main/todos/list.ts', '../doors/socket/routes'],
  ['src-main/todos/list.ts', '../sources/github/links'],
  ['src-main/core/core.ts', '../todos/list'],
  ['src-main/store/migrations/index.ts', '../store'],
  ['src-main/store/store.ts', '../../src-renderer/ui/row'],
  ['src-renderer/ui/row.tsx', '../../src-main/core/core'],
  ['src-renderer/components/items/row.tsx', '../../pages/today/today-page'],
  ['src-shared/text.ts', 'node:fs'],
  ['src-shared/text.ts', './views'],
  ['src-shared/text.ts', '../src-main/store/store'],
])('%s may not import %s', (from, specifier) => {
  expect(importProblem(from, specifier)).toEqual(expect.any(String));
});

test('a folder that has no place in the order is told to take one', () => {
  expect(importProblem('src-main/new-feature/a.ts', '../store/store')).toContain('Give src-main/new-feature');
});

test('the order names each folder once, and only folders that exist', () => {
  for (const order of FOLDER_ORDERS) {
    expect(new Set(order).size).toBe(order.length);
    expect(order.filter((folder) => !existsSync(join(root, folder)))).toEqual([]);
  }
});
