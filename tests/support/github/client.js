import { onTestFinished } from 'vitest';
import { GitHub } from '../../../src-main/connections/github/api/client';
import { startGitHub } from './server.js';

/** A test server with a real client, and a `refresh` that carries snapshots from one call to the next. */
export async function connectedClient(serverOptions, clientOptions) {
  const github = await startGitHub(serverOptions);
  onTestFinished(() => github.close());
  const connect = () =>
    new GitHub({ api: github.api, token: github.token }, { pauseMs: 0, ...clientOptions });
  const client = connect();
  const known = new Map();

  async function refresh(refs, through = client) {
    const wanted = refs.map((key) => {
      const [owner, repo, number] = key.split(/[/#]/);
      return { key, owner, repo, number: Number(number), known: known.get(key) ?? null };
    });
    github.requests.length = 0;
    const result = await through.fetch(wanted);
    for (const [key, snapshot] of result.found) known.set(key, JSON.parse(JSON.stringify(snapshot)));
    return result;
  }

  async function facts(ref) {
    const { found, failed } = await refresh([ref]);
    if (failed.has(ref)) throw new Error(failed.get(ref));
    return found.get(ref).facts;
  }

  return { github, client, connect, refresh, facts };
}
