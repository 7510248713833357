import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { AppError } from '../../../src-shared/errors';
import { loginEnvironment } from '../../platform/program-environment';

/** Asking also makes the GitHub CLI renew a token that has expired. */
export async function tokenOfCli(host: string, env: NodeJS.ProcessEnv): Promise<string> {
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
