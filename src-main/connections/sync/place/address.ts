import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { AppError } from '../../../../src-shared/errors';

export interface Address {
  kind: 'folder' | 'git';
  /** A path is absolute here. */
  address: string;
  /** The address without a password or a token. */
  shown: string;
}

const GIT_URL = /^(?:https?|ssh|git\+ssh|git|file):\/\//i;
/** `git@host:path` or `host:path`. A single letter before the colon is a drive of Windows. */
const SCP_STYLE = /^[^/\\:]{2,}:/;
/** Git would take these for an option, or for the name of a program to run. */
const UNSAFE = /^-|^[^/:]*::|^(?:\w+:\/\/)?(?:[^/]*@)?\[?-|\p{Cc}/u;

const isBareRepository = (path: string): boolean =>
  existsSync(path)
    ? ['HEAD', 'objects', 'refs'].every((name) => existsSync(join(path, name)))
    : path.endsWith('.git');

/** On the web a user's name may be a token, so it goes with the password. */
function withoutSecret(url: string): string {
  const [, signIn = ''] = /^[^/]*\/\/([^/]*:.*|[^/]*)@/.exec(url) ?? [];
  if (!/^http/i.test(url) && !signIn.includes(':')) return url;
  // Git would take a part of such a password for the host, and look it up and quote it.
  if (/[/@?#\s]/.test(signIn)) {
    throw new AppError(
      'bad-input',
      'The name or password in that address holds a space or one of / @ ? #. Leave both out and use a git credential helper, or encode them, as %40 for @.',
    );
  }
  return url.replace(`//${signIn}@`, () => (/^http/i.test(url) ? '//' : `//${signIn.replace(/:.*/, '')}@`));
}

/** Reads what the user gave as the place. Its errors do not repeat the text, which may hold a password. */
export function readAddress(text: string): Address {
  const given = text.trim();
  if (!given || UNSAFE.test(given) || (/^[\w+.-]+:\/\//.test(given) && !GIT_URL.test(given))) {
    throw new AppError(
      'bad-input',
      'That is neither a folder nor a git address. Give the path of a folder, or an address such as git@github.com:you/tend-sync.git.',
    );
  }
  if (GIT_URL.test(given)) return { kind: 'git', address: given, shown: withoutSecret(given) };
  if (SCP_STYLE.test(given))
    return { kind: 'git', address: given, shown: given.replace(/:[^/]*@(?=[^/]*:)/, '@') };
  const path = resolve(given.replace(/^~(?=$|[/\\])/, homedir));
  return { kind: isBareRepository(path) ? 'git' : 'folder', address: path, shown: path };
}
