import { expect, test } from 'vitest';
import { testModelServer } from '../../../support/model-app.js';
import { openSlackApp } from '../../../support/slack-app.js';

const ASK = 'Please renew the staging certificate';
const TITLE = 'Get a new TLS cert';

test('the model titles a new General todo, and is sent each message once', async () => {
  const model = await testModelServer({ answer: () => ({ quote: 'staging certificate', title: TITLE }) });
  const { app, save, scan } = await openSlackApp({ env: model.env });
  for (const text of [ASK, ASK, 'Uploads crash: <https://github.com/acme/api/issues/7>']) save(text);
  const { proposals } = await scan();
  expect(proposals).toMatchObject([{ title: TITLE, byModel: true }, { byModel: false }]);

  // The second message repeats the first, which must be seen under its new title too.
  expect((await scan()).proposals).toEqual([]);
  expect(app.run('proposals.approve', { ids: [proposals[0].id] })[0].item.description).toBe(TITLE);
  expect([(await scan()).proposals, model.requests.length]).toEqual([[], 1]);
});

test('when the model fails, the import keeps the rules’ titles', async () => {
  const model = await testModelServer();
  model.respond = ({ fail }) => fail(500, 'Out of memory');
  const { save, scan } = await openSlackApp({ env: model.env });
  save(ASK);
  expect((await scan()).proposals).toMatchObject([
    { title: 'Renew the staging certificate', byModel: false },
  ]);
});
