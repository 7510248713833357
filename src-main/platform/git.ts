import { spawn } from 'node:child_process';
import { AppError, messageOf } from '../../src-shared/errors';
import { oneLine, shorten } from '../../src-shared/text';
import { loginEnvironment } from './program-environment';

const TIMEOUT_MS = 30_000;
const OWN_SESSION = process.platform !== 'win32';

/** These stop git from prompting the user. Credential helpers and ssh agents still work. */
const UNATTENDED = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_ASKPASS: '',
  GCM_INTERACTIVE: 'never',
  SSH_ASKPASS: 'false',
  SSH_ASKPASS_REQUIRE: 'never',
  GIT_OPTIONAL_LOCKS: '0',
  LANGUAGE: 'en',
};

interface Outcome {
  code: number | null;
  out: Buffer;
  errors: string;
}

function causeIn({ out, errors }: Outcome): string {
  const lines = (errors || out.toString())
    .split('\n')
    .filter((line) => line.trim() && !/^(?:hint:|To )/.test(line));
  const fatal = lines.findIndex((line) => line.startsWith('fatal:'));
  const telling = fatal < 0 ? lines : lines.slice(Math.max(0, fatal - 1), fatal + 1);
  const text = telling.map((line) => line.replace(/^(?:fatal|error): /, '')).join(' ');
  return shorten(oneLine(text.replace(/\/\/[^/@\s]+@/g, '//')), 300) || 'git gave no reason.';
}

/** Runs the user's own git in one folder, without prompts. */
export class Git {
  constructor(
    private readonly folder: string,
    private readonly env: NodeJS.ProcessEnv,
    private readonly signal?: AbortSignal,
    private readonly timeoutMs = TIMEOUT_MS,
  ) {}

  /** Returns git's output, or throws an error with git's own message. */
  async run(...args: string[]): Promise<string> {
    return (await this.pipe('', ...args)).toString().trimEnd();
  }

  /** Like `run`, but gives git an input and returns the exact bytes of its output. */
  async pipe(input: Buffer | string, ...args: string[]): Promise<Buffer> {
    const outcome = await this.start(args, input);
    if (outcome.code !== 0) throw new AppError('failed', causeIn(outcome));
    return outcome.out;
  }

  /** Runs a command that answers with its exit code. Returns the output for yes, and null for no. */
  async ask(...args: string[]): Promise<string | null> {
    const { code, out } = await this.start(args);
    return code === 0 ? out.toString().trimEnd() : null;
  }

  private async start(args: string[], input: Buffer | string = ''): Promise<Outcome> {
    const env = { ...(await loginEnvironment(this.env)), ...UNATTENDED };
    return new Promise((resolve, reject) => {
      // In a session of its own, ssh finds no terminal on which to ask for a password.
      const child = spawn('git', ['-C', this.folder, '-c', 'credential.interactive=false', ...args], {
        env,
        detached: OWN_SESSION,
        windowsHide: true,
      });
      const out: Buffer[] = [];
      let errors = '';
      child.stdout.on('data', (bytes: Buffer) => out.push(bytes));
      child.stderr.setEncoding('utf8').on('data', (text: string) => (errors += text));
      // If git ends without reading its input, its exit code says why.
      child.stdin.on('error', () => undefined).end(input);

      const finish = () => {
        clearTimeout(timer);
        this.signal?.removeEventListener('abort', quit);
        child.stdout.destroy();
        child.stderr.destroy();
      };
      const fail = (why: string) => {
        finish();
        reject(new AppError('unavailable', why));
      };
      const stop = (why: string) => {
        try {
          if (child.pid) process.kill(OWN_SESSION ? -child.pid : child.pid);
        } catch {
          // It has just ended by itself.
        }
        fail(why);
      };
      const quit = () => stop('Tend quit before git had finished.');
      const timer = setTimeout(
        () => stop(`git did not finish in ${this.timeoutMs / 1000} seconds.`),
        this.timeoutMs,
      );
      this.signal?.addEventListener('abort', quit);
      if (this.signal?.aborted) quit();

      child.on('error', (error: NodeJS.ErrnoException) =>
        fail(error.code === 'ENOENT' ? 'git is not installed, or not on the PATH.' : messageOf(error)),
      );
      child.on('close', (code) => {
        finish();
        resolve({ code, out: Buffer.concat(out), errors });
      });
    });
  }
}
