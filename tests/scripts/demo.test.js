import { expect, onTestFinished, test } from 'vitest';
import { tellStory } from '../../scripts/demo/story.js';
import { dateLocale, setDateLocale } from '../../src-shared/time/date-words';
import { openTestApp, scratchFolder } from '../support/app.js';

test(
  'the demo’s GitHub goes on answering, so a pull request can be merged',
  { timeout: 120_000 },
  async () => {
    const locale = dateLocale();
    onTestFinished(() => setDateLocale(locale));
    const [home, now] = [scratchFolder(), '2027-03-10T15:00:00Z'];
    const merged = await tellStory({ TEND_HOME: home, TEND_NOW: now }, async (env) => {
      const app = await openTestApp({ home, now, env });
      const [{ id }] = app.run('items.search', { text: 'legacy token path' });
      const { kind, url } = app.get(id).next.action;
      await app.call('github.perform', (await app.call('github.plan', { id, kind, url })).planned);
      await app.call('github.refresh');
      return app.get(id);
    });
    expect(merged).toMatchObject({ status: 'Merged', done: expect.any(String) });
  },
);
