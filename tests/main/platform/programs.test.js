import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Git } from '../../../src-main/platform/git';
import { retryWhileHeld } from '../../../src-main/platform/win32/held-files';
import { windowsInvocation } from '../../../src-main/platform/win32/program';
import { launch } from '../../../src-main/assist/work/launch';
import { scratchFolder } from '../../support/app.js';

function addProgram(path, text = '') {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
  return path;
}

test.skipIf(process.platform === 'win32')(
  'with the Dock’s PATH, git and launchers find the user’s programs',
  async () => {
    const HOME = scratchFolder();
    const env = { HOME, PATH: '/usr/bin:/bin' };
    addProgram(join(HOME, '.local', 'bin', 'git-helper'), '#!/bin/sh\necho "$PATH"\n');

    expect(await new Git(HOME, env).run('helper')).toContain(':/usr/bin:/bin:/opt/homebrew/bin:');
    expect(await launch(['git-helper'], { worktree: HOME, brief: '' }, env)).toBeNull();
  },
);

describe('on Windows', () => {
  test('a batch file gets its words in a variable, and cmd.exe gets a fixed command', () => {
    const folder = scratchFolder();
    // VS Code has both, and the first is a script for other shells.
    addProgram(join(folder, 'code'));
    const file = addProgram(join(folder, 'code.cmd'));
    const start = (...words) => windowsInvocation('code', words, { Path: `.;"${folder}"`, ComSpec: 'cmd' });

    expect(start('C:\\R&D 100%PATH%', 'D:\\', '')).toMatchObject({
      command: 'cmd',
      args: ['/d', '/v:off', '/s', '/c', '"%TEND_LAUNCH%"'],
      env: { TEND_LAUNCH: `"${file}" "C:\\R&D 100%PATH%" "D:\\\\" ""` },
    });
    for (const word of ['a" & b', 'a\nb']) expect(() => start(word)).toThrow('double quote or a line break');
  });

  test('an .exe starts directly, by its whole path', () => {
    const env = { Path: scratchFolder() };
    const command = addProgram(join(env.Path, 'zed.exe'));
    for (const name of ['zed', 'zed.exe', command])
      expect(windowsInvocation(name, ['a "b"'], env)).toEqual({ command, args: ['a "b"'], env });
    expect(() => windowsInvocation('code', [], env)).toThrow('code is not installed');
  });

  test('a rename is tried again while its file is held, and not after another error', async () => {
    const failing =
      (...codes) =>
      () => {
        if (codes.length > 0) throw Object.assign(new Error(codes[0]), { code: codes.shift() });
        return 'renamed';
      };
    expect(await retryWhileHeld(failing('EPERM', 'EBUSY'), 'win32')).toBe('renamed');
    await expect(retryWhileHeld(failing(...Array(7).fill('EBUSY')), 'win32')).rejects.toThrow('EBUSY');
    await expect(retryWhileHeld(failing('ENOSPC'), 'win32')).rejects.toThrow('ENOSPC');
    await expect(retryWhileHeld(failing('EPERM'), 'linux')).rejects.toThrow('EPERM');
  });
});
