import { expect, test } from 'vitest';
import { titleOfMessage } from '../../../../src-main/features/model/title';
import { openModelApp } from '../../../support/model-app.js';

const MESSAGE = 'Cześć! Podeślesz mi budżet na kwiecień?';

test.each([
  [{ quote: 'budżet na kwiecień', title: ' Wyślij\nbudżet ' }, 'Wyślij budżet'],
  [{ quote: 'pay the invoice', title: 'Pay the invoice' }, null],
  [{ quote: 'budżet', title: 'Open https://elsewhere.invalid/login' }, null],
  [{ quote: 'budżet', title: 'long '.repeat(40) }, null],
  [{ quote: 'budżet', title: '' }, null],
])('the answer %j gives the title %s', async (answer, title) => {
  const app = await openModelApp({ answer: () => answer });
  expect(await titleOfMessage(app.core, MESSAGE)).toBe(title);
});

test('after a failure, no title is asked for during five minutes', async () => {
  const app = await openModelApp();
  app.model.respond = ({ fail }) => fail(500, 'Out of memory');
  for (const minutes of [0, 4, 1]) {
    app.advance({ minutes });
    expect(await titleOfMessage(app.core, MESSAGE)).toBeNull();
  }
  expect(app.model.requests).toHaveLength(2);
});
