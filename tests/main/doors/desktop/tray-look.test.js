import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { trayLook } from '../../../../src-main/doors/desktop/tray/tray-look';

test.each([
  ['linux', 0, 0, { icon: 'clear.png', title: '', summary: 'Nothing for today' }],
  ['linux', 3, 0, { icon: 'due-3.png', title: '', summary: '3 for today' }],
  ['win32', 12, 2, { icon: 'overdue-many.png', title: '', summary: '12 for today, 2 overdue' }],
  ['darwin', 0, 0, { icon: 'clearTemplate.png', title: '', summary: 'Nothing for today' }],
  ['darwin', 12, 2, { icon: 'overdueTemplate.png', title: '12', summary: '12 for today, 2 overdue' }],
])('%s with %i today and %i overdue', (platform, today, overdue, look) => {
  expect(trayLook({ today, overdue }, platform)).toEqual(look);
});

test.each(['linux', 'darwin'])('every icon that %s can ask for exists', (platform) => {
  for (let today = 0; today <= 11; today++) {
    for (const overdue of [0, today]) {
      const { icon } = trayLook({ today, overdue }, platform);
      expect(existsSync(new URL(`../../../../assets/tray/${icon}`, import.meta.url)), icon).toBe(true);
    }
  }
});

test('the number can count something other than Today', () => {
  expect(trayLook({ today: 5, overdue: 1, shown: 2 }, 'linux').icon).toBe('overdue-2.png');
  expect(trayLook({ today: 5, overdue: 1, shown: 0 }, 'darwin').title).toBe('');
});
