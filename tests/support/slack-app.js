import { onTestFinished } from 'vitest';
import { openTestApp } from './app';
import { startSlack } from './slack/server';

/** The core, connected through the environment to a loopback Slack, with the user's consent to read it. */
export async function openSlackApp({ env, consent = true } = {}) {
  const slack = await startSlack();
  onTestFinished(() => slack.close());
  const app = await openTestApp({
    env: { TEND_SLACK_API: slack.api, TEND_SLACK_TOKEN: slack.token, ...env },
  });
  if (consent) await app.call('sources.consent', { source: 'slack' });
  function save(text, { due, ...message } = {}) {
    const posted = slack.post({ text, ...message });
    slack.save(posted, { due });
    return posted;
  }
  return { app, slack, save, scan: () => app.call('sources.scan', { source: 'slack' }) };
}
