import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { socketPlace } from '../../../../src-main/doors/socket/path';
import { isServedByTend, proofRoute } from '../../../../src-main/doors/socket/pipe-proof';
import { scratchFolder } from '../../../support/app.js';

test('only the server that wrote the data folder’s newest key passes for Tend', async () => {
  const home = scratchFolder();
  const { path } = socketPlace(home);
  let route = proofRoute(home);
  expect(await isServedByTend(path, home)).toBe(false);
  const server = createServer(async ({ url }, response) => {
    const { body } = await route.answer({ params: route.path.exec(url).slice(1) });
    response.writeHead(200, { connection: 'close' }).end(JSON.stringify(body));
  });
  await once(server.listen(path), 'listening');
  onTestFinished(() => server.close());

  expect(await isServedByTend(path, home)).toBe(true);
  route = proofRoute(scratchFolder());
  expect(await isServedByTend(path, home)).toBe(false);
});
