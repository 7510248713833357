import sax from 'sax';
import { expect, test } from 'vitest';
import { itemOfToast, toastTag, toastXml } from '../../../../src-main/doors/desktop/win32/toast-text';

test('a press on a toast finds its item again, but only in the data folder that showed it', () => {
  const item = { kind: 'reminder', id: 'REM-7' };
  const activation = `type=action&action=0&tag=${toastTag('C:\\Tend', item)}`;

  expect(itemOfToast('C:\\Tend', activation)).toEqual(item);
  expect(itemOfToast('C:\\Demo', activation)).toBeNull();
  for (const other of ['', 'type=click&tag=12345']) expect(itemOfToast('C:\\Tend', other)).toBeNull();
});

test('a toast names its item on its body and on each button, and keeps any title as text', () => {
  const item = { kind: 'todo', id: 'TODO-7' };
  const title = 'Fix <b> & "it"\u0007';
  const toast = { tag: toastTag('C:\\Tend', item), title, body: 'Due', icon: 'C:\\a.png', buttons: ['Done'] };
  const [presses, texts, parser] = [[], [], sax.parser(true)];
  parser.onopentag = ({ attributes }) =>
    presses.push(...[attributes.launch ?? attributes.arguments ?? []].flat());
  parser.ontext = (text) => texts.push(text);
  parser.write(toastXml(toast)).close();

  expect(texts).toEqual(['Fix <b> & "it" ', 'Due']);
  expect(presses.map((press) => press.split('&tag')[0])).toEqual(['type=click', 'type=action&action=0']);
  expect(presses.map((press) => itemOfToast('C:\\Tend', press))).toEqual([item, item]);
});
