import { expect, test } from 'vitest';
import { itemOfToast, toastTag } from '../../../../src-main/doors/desktop/win32/toast-tag';

test('a press on a toast finds its item again, but only in the data folder that showed it', () => {
  const item = { kind: 'reminder', id: 'REM-7' };
  const activation = `type=action&action=0&tag=${toastTag('C:\\Tend', item)}`;

  expect(itemOfToast('C:\\Tend', activation)).toEqual(item);
  expect(itemOfToast('C:\\Demo', activation)).toBeNull();
  for (const other of ['', 'type=click&tag=12345']) expect(itemOfToast('C:\\Tend', other)).toBeNull();
});
