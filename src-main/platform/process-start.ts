import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

const outputOf = async (program: string, args: string[], env = process.env) =>
  (await promisify(execFile)(program, args, { env, windowsHide: true, timeout: 10_000 })).stdout.trim();

export function hasProcess(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function startOnLinux(pid: number): Promise<string> {
  const stat = await readFile(`/proc/${pid}/stat`, 'utf8');
  // The program's name comes first, in brackets, and may hold spaces.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  if (fields[0] === 'Z') return 'ended';
  return `${(await readFile('/proc/sys/kernel/random/boot_id', 'utf8')).trim()} ${fields[19]}`;
}

/** When a process began, in words that are only good for comparing. It is null when the system does not say. */
export function startOfProcess(pid: number): Promise<string | null> {
  const asking =
    process.platform === 'linux'
      ? startOnLinux(pid)
      : process.platform === 'win32'
        ? outputOf('powershell.exe', [
            '-NoProfile',
            '-Command',
            `(Get-Process -Id ${pid}).StartTime.ToFileTimeUtc()`,
          ])
        : outputOf('/bin/ps', ['-o', 'lstart=', '-p', String(pid)], { TZ: 'UTC', LC_ALL: 'C' });
  return asking.catch(() => null);
}
