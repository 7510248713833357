import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { AppError } from '../../../../src-shared/errors';

export interface Address {
  kind: 'folder' | 'git';
  /** A path is absolute here. */
  address: string;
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

/** On the web a user's name may be a token, so it counts as a password. One that is not encoded may hold a slash. */
const WITH_PASSWORD = /^https?:\/\/[^/]*@|^[^/]*\/\/[^/]*:.*@|^[^/\\:]{2,}:[^/]*@[^/]*:/i;

/** Reads what the user gave as the place. Its errors do not repeat the text, which may hold a password. */
export function readAddress(text: string): Address {
  const given = text.trim();
  if (!given || UNSAFE.test(given) || (/^[\w+.-]+:\/\//.test(given) && !GIT_URL.test(given))) {
    throw new AppError(
      'bad-input',
      'That is neither a folder nor a git address. Give the path of a folder, or an address such as git@github.com:you/tend-sync.git.',
    );
  }
  if (WITH_PASSWORD.test(given)) {
    throw new AppError(
      'bad-input',
      'That address holds a sign-in, which Tend would have to save unprotected. Give it without the name and password before the host, and let git sign in with a credential helper (see “git help credentials”) or an SSH key.',
    );
  }
  if (GIT_URL.test(given) || SCP_STYLE.test(given)) return { kind: 'git', address: given };
  const path = resolve(given.replace(/^~(?=$|[/\\])/, homedir));
  return { kind: isBareRepository(path) ? 'git' : 'folder', address: path };
}
