import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import { tokenOfCli } from './cli-token';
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
  await account.save(connection.token, {
    api: connection.api,
    login,
    keeping: input.keeping,
    renewable: !input.token,
  });
  // What is "mine" and "my review" may be someone else's now.
  await core.bookkeep((store) => store.run('DELETE FROM github_snapshots'));
  await session.reset();
  await session.checkSignOn();
  const lacking =
    missingScopes.length > 0 &&
    `The token lacks ${missingScopes.join(' and ')}, so some repositories will be unreadable.`;
  return [lacking, ...Object.values(session.status().warnings)].filter(Boolean).join(' ') || null;
}
