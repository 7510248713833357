import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import { loginEnvironment } from '../../platform/program-environment';
import { apiOf } from './links';
import type { Session } from './session';

function hostIn(text: string): string {
  const url = URL.parse(text.includes('://') ? text : `https://${text || 'github.com'}`);
  if (url?.protocol !== 'https:' || url.username) {
    throw new AppError(
      'bad-input',
      'The host must be a name such as github.example.com, reached over https.',
    );
  }
  return url.host.replace(/^(?:www|api)\.(github\.com)$/, '$1');
}

async function tokenOfCli(host: string, env: NodeJS.ProcessEnv): Promise<string> {
  try {
    const { stdout } = await promisify(execFile)('gh', ['auth', 'token', `--hostname=${host}`], {
      env: await loginEnvironment(env),
      windowsHide: true,
      timeout: 15_000,
    });
    return stdout.trim();
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new AppError(
      'unavailable',
      missing
        ? 'The GitHub CLI (gh) is not installed. Paste a token instead.'
        : `The GitHub CLI is not signed in to ${host}. Run “gh auth login”, or paste a token.`,
    );
  }
}

export async function connect(
  session: Session,
  input: CheckedInput<'github.connect'>,
): Promise<string | null> {
  const { account, core } = session;
  const host = hostIn(input.host);
  const connection = {
    api: account.api(apiOf(host)),
    token: input.token ?? (await tokenOfCli(host, core.env)),
  };
  const { login, missingScopes } = await (await session.newClient(connection)).viewer();
  await account.save(connection.token, { api: connection.api, login, keeping: input.keeping });
  // What is "mine" and "my review" may be someone else's now.
  await core.bookkeep((store) => store.run('DELETE FROM github_snapshots'));
  await session.reset();
  return missingScopes.length > 0
    ? `The token lacks ${missingScopes.join(' and ')}, so some repositories will be unreadable.`
    : null;
}
