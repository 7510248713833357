import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { root } from '../../../../scripts/lib/project.js';
import { threadDecoder } from '../../../../src-main/doors/desktop/run-decoder';
import { decode, NotText } from '../../../../src-main/platform/text-file';

const FILES = [
  Buffer.from('Café – naïve\n'),
  Buffer.from('\uFEFFCafé\r\n', 'utf16le'),
  Buffer.from('Caf\xe9 cr\xe8me\n', 'latin1'),
  Buffer.alloc(0),
];

test('the thread reads each file as this one does, also after a refusal and after it has ended', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const onThread = threadDecoder(join(root, 'dist/main/decoder.cjs'));
  for (let round = 0; round < 2; round++) {
    await expect(onThread(Buffer.from('PNG\0\0\0\rIHDR\x01'))).rejects.toThrow(NotText);
    expect(await Promise.all(FILES.map(onThread))).toEqual(await Promise.all(FILES.map(decode)));
    vi.runAllTimers();
  }
});

test('a thread that cannot start fails each call, and holds up none', async () => {
  const onThread = threadDecoder(join(root, 'dist/main/missing.cjs'));
  for (const bytes of FILES) await expect(onThread(bytes)).rejects.toThrow('Cannot find module');
});
