// An app that the Dock or a desktop starts lacks the folders that nvm, mise, Volta and the like add in a profile.
import { spawn } from 'node:child_process';
import { basename, delimiter, isAbsolute } from 'node:path';
import { isatty } from 'node:tty';

const TIMEOUT_MS = 5000;
/** The shell has this variable, so that a `tend` command in its profile does not start another shell. */
const READING = 'TEND_READING_PATH';
/** sh does the printing, so the command means the same in fish and csh. The marks part it from a profile's output. */
const PRINT_PATH = `/bin/sh -c 'printf "<%s>%s</%s>" tend-path "$PATH" tend-path'`;
const PRINTED = /<tend-path>([^]*?)<\/tend-path>/;
const LONGEST_OUTPUT = 100_000;

const answers = new Map<string, Promise<string[]>>();

function askShell(shell: string, env: NodeJS.ProcessEnv, timeoutMs: number): Promise<string[]> {
  // csh takes -l only by itself. A dash before a shell's name means the same.
  const login = shell.endsWith('csh') ? [] : ['-l'];
  return new Promise((resolve) => {
    // In a session of its own, an interactive shell cannot take over a terminal.
    const child = spawn(shell, [...login, '-i', '-c', PRINT_PATH], {
      argv0: `-${basename(shell)}`,
      env: { ...env, [READING]: '1' },
      cwd: env.HOME,
      stdio: ['ignore', 'pipe', 'ignore'],
      detached: true,
    });
    const timer = setTimeout(() => {
      try {
        if (child.pid) process.kill(-child.pid, 'SIGKILL');
      } catch {
        // It has just ended by itself.
      }
      finish();
    }, timeoutMs);
    function finish(path = '') {
      clearTimeout(timer);
      child.stdout.destroy();
      child.unref();
      resolve(path.split(delimiter).filter(isAbsolute));
    }
    // A daemon that the profile starts may keep the output open, so its end is not waited for.
    let output = '';
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      output = output.slice(-LONGEST_OUTPUT) + text;
      const printed = PRINTED.exec(output);
      if (printed) finish(printed[1]);
    });
    child.on('error', () => finish()).on('close', () => finish());
  });
}

/**
 * The folders on the PATH of the user's login shell, which is asked once and is given `shellEnv`. There are none
 * if it does not answer in time. Windows gives every program the whole PATH, and so does a terminal.
 */
export async function loginPath(
  env: NodeJS.ProcessEnv,
  shellEnv: NodeJS.ProcessEnv,
  timeoutMs = TIMEOUT_MS,
): Promise<string[]> {
  if (!env.SHELL || env[READING] || process.platform === 'win32' || isatty(0)) return [];
  const key = JSON.stringify([env.SHELL, env.HOME, env.PATH]);
  const answer = answers.get(key) ?? askShell(env.SHELL, shellEnv, timeoutMs);
  answers.set(key, answer);
  return answer;
}
