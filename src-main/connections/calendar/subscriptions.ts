import { stat } from 'node:fs/promises';
import { parse, resolve } from 'node:path';
import type { CalendarCopy, CalendarStatus } from '../../../src-shared/records/calendar';
import { AppError, messageOf } from '../../../src-shared/errors';
import { LIMITS } from '../../../src-shared/limits';
import type { Core } from '../../kernel/core/core';
import { Secret } from '../../platform/keychain';
import { explainReadError } from '../../platform/system-errors';
import { readBytes } from '../../platform/text-file';
import { feedAddress, fetchFeed, tooLarge } from './fetch-feed';
import { addCalendar, removeCalendar, savedCalendars, savedCopy, updateCalendar } from './saved-calendars';

/** Adds, reads and removes calendars. A calendar is saved only once it has been read. */
export class Subscriptions {
  constructor(private readonly core: Core) {}

  async subscribe(pasted: string, name?: string): Promise<CalendarStatus> {
    const address = feedAddress(pasted);
    for (const { id, path, name } of savedCalendars(this.core.store))
      if (!path && (await this.secret(id).read('keychain')) === address) throw alreadyAdded(name);
    const copy = await this.readFeed(address);
    const broken = await this.brokenTwinOf(copy, 'feed');
    const calendar = this.describe(name || broken?.name || copy.name || 'Calendar', null, copy, broken);
    try {
      await this.secret(calendar.id).write(address, 'keychain');
    } catch {
      throw new AppError(
        'unavailable',
        'The system keychain is missing or locked, and Tend keeps an address nowhere else. Unlock it and try again, or choose a file.',
      );
    }
    await this.core.bookkeepAndTell((store) => addCalendar(store, calendar, copy));
    return calendar;
  }

  async addFile(given: string, name?: string): Promise<CalendarStatus> {
    const path = resolve(given);
    const same = savedCalendars(this.core.store).find((calendar) => calendar.path === path);
    if (same) throw alreadyAdded(same.name);
    const copy = await this.readFile(path);
    const broken = await this.brokenTwinOf(copy, 'file');
    const calendar = this.describe(name || broken?.name || copy.name || parse(path).name, path, copy, broken);
    await this.core.bookkeepAndTell((store) => addCalendar(store, calendar, copy));
    return calendar;
  }

  async remove(id: string): Promise<CalendarStatus> {
    const calendar = savedCalendars(this.core.store).find((each) => each.id === id);
    if (!calendar) throw new AppError('not-found', 'There is no calendar with that id.');
    if (!calendar.path) await this.secret(id).erase('keychain');
    await this.core.bookkeepAndTell((store) => removeCalendar(store, id));
    return calendar;
  }

  /** A calendar that fails keeps its last good copy, and does not hold up the others. */
  async refresh(): Promise<CalendarStatus[]> {
    const refreshOne = async ({ id, path }: CalendarStatus) => {
      try {
        const copy = await (path ? this.readFile(path) : this.readFeed(await this.addressOf(id)));
        const changes = { readAt: this.core.clock().instant, problem: null, unread: copy.unread };
        await this.core.bookkeepAndTell((store) => updateCalendar(store, id, changes, copy));
      } catch (error) {
        if (this.core.closing.aborted) return;
        await this.core.bookkeepAndTell((store) => updateCalendar(store, id, { problem: messageOf(error) }));
      }
    };
    await Promise.all(savedCalendars(this.core.store).map(refreshOne));
    return savedCalendars(this.core.store);
  }

  /**
   * The saved calendar that can no longer be read, and that `copy` is a new reading of. Many feeds are just called
   * “Calendar”, so one whose address Tend still has must also share most of its events with the copy.
   */
  private async brokenTwinOf(copy: CalendarCopy, from: 'feed' | 'file'): Promise<CalendarStatus | undefined> {
    const { store } = this.core;
    const titles = new Set(copy.occurrences.map(({ title }) => title));
    for (const calendar of savedCalendars(store)) {
      const { id, path, problem } = calendar;
      const old = savedCopy(store, id);
      if (old?.name !== copy.name || from !== (path ? 'file' : 'feed')) continue;
      const oldTitles = new Set(old.occurrences.map(({ title }) => title));
      const isSame = [...oldTitles].filter((title) => titles.has(title)).length * 2 > oldTitles.size;
      const isLost = !path && (await this.secret(id).read('keychain')) === null;
      if (isLost ? isSame || copy.name !== '' : problem && isSame) return calendar;
    }
    return undefined;
  }

  private secret(id: string): Secret {
    return new Secret(`calendar ${id}`, this.core.home);
  }

  private async addressOf(id: string): Promise<string> {
    const address = await this.secret(id).read('keychain');
    if (address) return address;
    throw new AppError(
      'unavailable',
      'Its address could not be read. Unlock the system keychain, or add the calendar again.',
    );
  }

  private async readFeed(address: string): Promise<CalendarCopy> {
    const copy = await this.parse(await fetchFeed(address, this.core.closing));
    // A feed may quote its own address, in its name or in an event, and then with any scheme.
    const secret = address.replace(/^https?:\/\//, '');
    return JSON.parse(JSON.stringify(copy), (key, value: unknown) => {
      if (typeof value !== 'string' || !value.includes(secret)) return value;
      return key === 'link' ? null : value.replaceAll(secret, '…');
    }) as CalendarCopy;
  }

  private async readFile(path: string): Promise<CalendarCopy> {
    if ((await explainReadError(path, stat(path))).size > LIMITS.calendarBytes) throw tooLarge();
    return this.parse(new Blob([(await readBytes(path)) as Buffer<ArrayBuffer>]));
  }

  private parse(bytes: Blob): Promise<CalendarCopy> {
    return this.core.call('calendar.parse', { bytes, today: this.core.clock().today }, 'system');
  }

  private describe(
    name: string,
    path: string | null,
    { unread }: CalendarCopy,
    replaced?: CalendarStatus,
  ): CalendarStatus {
    const id = replaced?.id ?? crypto.randomUUID().slice(0, 8);
    return { id, name, path, readAt: this.core.clock().instant, problem: null, unread };
  }
}

const alreadyAdded = (name: string) =>
  new AppError('conflict', `Tend already has this calendar, as “${name}”.`);
