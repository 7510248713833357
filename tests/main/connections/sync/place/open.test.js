import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Decrypter, Encrypter, identityToRecipient } from 'age-encryption';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { makeKey } from '../../../../../src-main/connections/sync/place/encryption';
import { keyFileName } from '../../../../../src-main/connections/sync/place/names';
import { createPlace, openPlace } from '../../../../../src-main/connections/sync/place/open';
import { peek, watchPlace } from '../../../../../src-main/connections/sync/place/peek';
import { scratchFolder } from '../../../../support/app';

const passphrase = 'crème brûlée';
const TEXT = Buffer.from('Renew the passport');
// Making a key is slow on purpose, so the tests share these.
const [ours, twin, other] = [
  await makeKey(passphrase),
  await makeKey(passphrase),
  await makeKey('another one'),
];

const emptyPlace = () => ({ address: scratchFolder(), home: scratchFolder(), env: {}, keys: [] });
const everythingIn = (folder) => fs.readdirSync(folder, { recursive: true }).sort();

/** A place with a key file and one file of changes. */
async function usedPlace({ key, file } = ours) {
  const request = { ...emptyPlace(), keys: [key] };
  const folder = join(request.address, 'tend-sync-files');
  const at = (name) => join(folder, name);
  fs.mkdirSync(folder);
  fs.writeFileSync(at(keyFileName(key)), file);
  const open = async (more) => (await openPlace({ ...request, ...more })).place;
  const [{ name, bytes }] = await (await open()).write([TEXT], []);
  return { request, folder, at, open, name, bytes, keyFile: at(keyFileName(key)) };
}

describe('the key', () => {
  test('a second computer opens the place with the passphrase in any Unicode form, and later without it', async () => {
    const request = emptyPlace();
    const first = await createPlace({ ...request, passphrase });
    const written = await first.place.write([TEXT, Buffer.alloc(0)], []);

    const { keys } = await openPlace({ ...request, passphrase: passphrase.normalize('NFD') });
    const { place } = await openPlace({ ...request, keys });

    expect(keys).toEqual(first.keys);
    expect(new Set(place.files)).toEqual(new Set(written));
    expect(await Promise.all(written.map(({ name }) => place.read(name)))).toEqual([TEXT, Buffer.alloc(0)]);
  });

  test('the place shows no text, key or recipient, and plain age and gzip read it', async () => {
    const { folder, at, name, keyFile } = await usedPlace();
    const visible = everythingIn(folder).map((each) => each + fs.readFileSync(at(each), 'latin1'));
    for (const secret of ['passport', ours.key, await identityToRecipient(ours.key)])
      expect(visible.join()).not.toContain(secret);

    const decrypter = new Decrypter();
    decrypter.addPassphrase(passphrase);
    decrypter.addIdentity(await decrypter.decrypt(fs.readFileSync(keyFile), 'text'));
    expect(gunzipSync(await decrypter.decrypt(fs.readFileSync(at(name))))).toEqual(TEXT);
  });

  test('a short passphrase creates nothing, and is merely wrong for a place that exists', async () => {
    const request = emptyPlace();
    await expect(createPlace({ ...request, passphrase: 'seven!!' })).rejects.toThrow('at least 8 characters');
    expect(everythingIn(request.address)).toEqual([]);

    const { open } = await usedPlace();
    await expect(open({ keys: [], passphrase: 'seven!!' })).rejects.toThrow('The passphrase is wrong');
    await expect(open({ keys: [] })).rejects.toThrow('is locked');
  });

  test('creating a place that another computer has just made opens it', async () => {
    const { request } = await usedPlace();
    expect((await createPlace({ ...request, passphrase })).keys).toEqual([ours.key]);
  });

  test('two computers that made the place at once with one passphrase read all of it', async () => {
    const [a, b] = [await usedPlace(), await usedPlace(twin)];
    fs.cpSync(b.folder, a.folder, { recursive: true });

    await expect(a.open()).rejects.toThrow(/at the same time. Connect again with the passphrase/);
    const place = await a.open({ passphrase });
    expect([await place.read(a.name), await place.read(b.name)]).toEqual([TEXT, TEXT]);

    const [{ name }] = await place.write([TEXT], []);
    fs.copyFileSync(a.at(name), b.at(name));
    expect(await (await b.open()).read(name)).toEqual(TEXT);
  });

  test('while a second key file is on its way, its files are incomplete and the rest works', async () => {
    const [a, b] = [await usedPlace(), await usedPlace(twin)];
    fs.truncateSync(b.keyFile, 40);
    fs.cpSync(b.folder, a.folder, { recursive: true });
    const place = await a.open({ passphrase });
    expect([await place.read(a.name), await place.read(b.name)]).toEqual([TEXT, 'incomplete']);
  });

  test('two passphrases are named as the cause', async () => {
    const [a, b] = [await usedPlace(), await usedPlace(other)];
    fs.cpSync(b.folder, a.folder, { recursive: true });
    await expect(a.open({ passphrase })).rejects.toThrow(/different passphrases.*delete the folder/);
  });

  test('a replaced place is refused, even with the same passphrase', async () => {
    const { open } = await usedPlace(twin);
    await expect(open({ keys: [ours.key], passphrase })).rejects.toThrow('was replaced');
  });

  test.each([
    ['empty', (path) => fs.truncateSync(path, 0)],
    ['cut off in its header', (path) => fs.truncateSync(path, 60)],
    ['cut off at its end', (path) => fs.truncateSync(path, ours.file.length - 1)],
    ['overwritten', (path) => fs.writeFileSync(path, 'something else')],
    ['a placeholder', (path) => fs.renameSync(path, path.replace(/key-\w+\.age$/, '.$&.icloud'))],
  ])('a key file that is %s holds up only a computer without the key', async (_how, harm) => {
    const { open, name, keyFile } = await usedPlace();
    harm(keyFile);
    await expect(open({ keys: [], passphrase })).rejects.toThrow('has not fully arrived');
    expect(await (await open()).read(name)).toEqual(TEXT);
  });

  test('a whole conflict copy of the key file stands in for a broken one', async () => {
    const { open, name, keyFile } = await usedPlace();
    fs.copyFileSync(keyFile, keyFile.replace('.age', ' (1).age'));
    fs.truncateSync(keyFile, 60);
    expect(await (await open({ keys: [], passphrase })).read(name)).toEqual(TEXT);
  });

  test('changes without a key file are never taken for a new place', async () => {
    const { request, folder, name, keyFile } = await usedPlace();
    fs.rmSync(keyFile);
    for (const attempt of [openPlace, createPlace])
      await expect(attempt({ ...request, keys: [], passphrase })).rejects.toThrow('not yet their key file');
    expect(everythingIn(folder)).toEqual([name]);
  });
});

describe('reading', () => {
  test('a file is incomplete wherever it is cut off, and whether or not zeros fill the rest', async () => {
    const { at, open, name, bytes } = await usedPlace();
    const whole = fs.readFileSync(at(name));
    const place = await open();
    for (let length = 0; length < bytes; length++) {
      const cut = whole.subarray(0, length);
      for (const file of [cut, Buffer.concat([cut], bytes)].filter((each) => !each.equals(whole))) {
        fs.writeFileSync(at(name), file);
        expect(await place.read(name), `${length} of ${file.length} bytes`).toBe('incomplete');
      }
    }
  });

  test('no changed byte goes unnoticed', async () => {
    const { at, open, name, bytes } = await usedPlace();
    const whole = fs.readFileSync(at(name));
    const place = await open();
    for (let index = 0; index < bytes; index++) {
      fs.writeFileSync(at(name), whole.with(index, whole[index] ^ 1));
      expect(['incomplete', 'foreign']).toContain(await place.read(name));
    }
  });

  test('a file that is cut off between two chunks, or has gone, is incomplete', async () => {
    const { at, open, name: gone } = await usedPlace();
    const place = await open();
    const [{ name }] = await place.write([randomBytes(200_000)], []);
    const header = /\n--- .{43}\n/.exec(fs.readFileSync(at(name), 'latin1'));
    fs.truncateSync(at(name), header.index + header[0].length + 16 + 65_536 + 16);
    fs.rmSync(at(gone));
    expect([await place.read(name), await place.read(gone)]).toEqual(['incomplete', 'incomplete']);
  });

  test('files of another key, of another program, or of an impossible size are foreign', async () => {
    const [{ at, open }, b] = [await usedPlace(), await usedPlace(twin)];
    const encrypter = new Encrypter();
    encrypter.addRecipient(await identityToRecipient(ours.key));
    fs.copyFileSync(b.at(b.name), at(b.name));
    fs.writeFileSync(at('text.age'), TEXT);
    fs.writeFileSync(at('huge.age'), '');
    fs.truncateSync(at('huge.age'), 200 * 2 ** 20);
    const megabyte = gzipSync(Buffer.alloc(2 ** 20));
    fs.writeFileSync(at('swells.age'), await encrypter.encrypt(Buffer.concat(Array(129).fill(megabyte))));

    const place = await open();
    for (const name of [b.name, 'text.age', 'huge.age', 'swells.age'])
      expect(await place.read(name), name).toBe('foreign');
  });
});

describe('a folder', () => {
  test('looking creates nothing, and connecting creates only the last folder of the path', async () => {
    const { address: root, ...rest } = emptyPlace();
    const request = { ...rest, passphrase, address: join(root, 'Tend') };
    expect(await openPlace(request)).toBe(null);
    await expect(createPlace({ ...request, address: join(root, 'drive', 'Tend') })).rejects.toThrow(
      'is missing',
    );
    expect(everythingIn(root)).toEqual([]);

    await createPlace(request);
    expect(fs.readdirSync(request.address)).toEqual(['tend-sync-files']);
  });

  test('a folder that goes missing is not made again', async () => {
    const { request, open } = await usedPlace();
    const place = await open();
    fs.rmSync(request.address, { recursive: true });

    await expect(open()).rejects.toThrow(/is missing. Connect its drive/);
    await expect(peek(request)).rejects.toThrow('is missing');
    await expect(place.write([TEXT], [])).rejects.toThrow('it is missing');
    expect(fs.existsSync(request.address)).toBe(false);
  });

  test('the subfolder can be chosen itself, under any name', async () => {
    const { request, folder, open, name, bytes } = await usedPlace();
    expect((await open({ address: folder })).files).toEqual([{ name, bytes }]);
    const address = join(request.address, 'Shared with me');
    fs.renameSync(folder, address);
    expect((await open({ address })).files).toEqual([{ name, bytes }]);
  });

  test('a file, and the data folder by any way, are refused', async () => {
    const request = emptyPlace();
    const [link, file] = ['link', 'file'].map((name) => join(request.address, name));
    fs.symlinkSync(request.home, link, 'junction');
    fs.writeFileSync(file, '');
    for (const address of [request.home, join(request.home, 'sync'), join(link, 'sync')])
      await expect(openPlace({ ...request, address })).rejects.toThrow('in Tend’s data folder');
    await expect(openPlace({ ...request, address: file })).rejects.toThrow('a file is in the way');
  });

  test('conflict copies and placeholders are listed, and unfinished downloads are not', async () => {
    const { request, at, open, name, bytes } = await usedPlace();
    const stem = name.replace('.age', '');
    const copies = [
      `${stem} (Ana's conflicted copy 2027-03-10).age`,
      `${stem}.sync-conflict-20270310-100000-ABCDEFG.age`,
      `${stem}-LAPTOP.age`,
      `${stem} 2.age`,
      `Copy of ${name}`,
      `${name}.conflict1`,
    ];
    const ignored = [
      `.syncthing.${name}.tmp`,
      `~syncthing~${name}.tmp`,
      `${name}.!sync`,
      `._${name}`,
      'desktop.ini',
    ];
    fs.mkdirSync(at('.stversions'));
    for (const each of [...copies, ...ignored, `.stversions/${name}`]) fs.copyFileSync(at(name), at(each));
    fs.renameSync(at(name), at(`.${name}.icloud`));

    const place = await open();
    expect(new Set(place.files)).toEqual(
      new Set([{ name, bytes: null }, ...copies.map((name) => ({ name, bytes }))]),
    );
    expect(await peek(request)).toEqual(place.files);
    expect([await place.read(name), await place.read(copies[0])]).toEqual(['incomplete', TEXT]);

    await place.write([], [name, ...copies]);
    expect(await peek(request)).toEqual([]);
  });

  test('a write removes only outdated changes and stale drafts', async () => {
    const { request, folder, at, open, name } = await usedPlace();
    const [stale, fresh] = ['.~changes-1.age.tmp', '.~changes-2.age.tmp'];
    for (const each of [stale, fresh, 'notes.txt', '../mine.age']) fs.writeFileSync(at(each), '');
    for (const each of [stale, 'notes.txt']) fs.utimesSync(at(each), 0, 0);

    const outdated = [name, keyFileName(ours.key), 'notes.txt', '../mine.age'];
    const [added] = await (await open()).write([TEXT], outdated);

    expect(everythingIn(folder)).toEqual([fresh, added.name, keyFileName(ours.key), 'notes.txt']);
    expect(fs.readdirSync(request.address)).toContain('mine.age');
  });

  test('a watch tells when it begins and when a file arrives', async () => {
    const { request, open } = await usedPlace();
    const onChange = vi.fn();
    onTestFinished(watchPlace(request.address, onChange));
    await vi.waitUntil(() => onChange.mock.calls.length === 1, 30_000);
    await (await open()).write([TEXT], []);
    await expect.poll(() => onChange.mock.calls.length, { timeout: 30_000 }).toBeGreaterThan(1);
  });
});
