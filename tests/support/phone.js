import { randomUUID } from 'node:crypto';
import { hrefIn } from '../../src-main/connections/phone/caldav/addresses';
import { CalDav } from '../../src-main/connections/phone/caldav/client';
import { items, OPEN } from '../../src-main/kernel/records/items';
import { openTestApp } from './app.js';
import { faultyProxy } from './caldav.js';

export const todoText = (lines, after = []) =>
  [
    ...['BEGIN:VCALENDAR', 'VERSION:2.0', 'PRODID:-//Test//Phone//EN', 'BEGIN:VTODO'],
    ...['DTSTAMP:20270310T150000Z', ...lines, 'END:VTODO', ...after, 'END:VCALENDAR', ''],
  ].join('\r\n');

/** A task as plain lines, read without any of Tend's code. `get` gives a property's value, with TEXT unescaped. */
function taskOf(resource) {
  const text = resource.text.replaceAll('\r\n', '\n').replace(/\n[ \t]/g, '');
  const body = /BEGIN:VTODO\n(.*?)END:VTODO/s.exec(text)?.[1] ?? '';
  const lines = body.replace(/BEGIN:VALARM.*?END:VALARM\n/gs, '').split('\n');
  const line = (name) => lines.find((each) => new RegExp(`^${name}[;:]`).test(each));
  const get = (name) =>
    line(name)
      ?.replace(/^[^:]*:/, '')
      .replace(/\\(.)/g, (_all, sign) => (sign === 'n' ? '\n' : sign));
  const alarms = [...body.matchAll(/^TRIGGER[^:]*:(.*)$/gm)].map(([, time]) => time).sort();
  const isOpen = !['COMPLETED', 'CANCELLED'].includes(get('STATUS'));
  return { ...resource, text, line, get, alarms, isOpen, title: get('SUMMARY') };
}

/** What a phone does on the account, by editing the text of tasks. */
function phoneOf(account) {
  const dav = new CalDav(account);
  const urls = new Map();
  async function url(name = 'Tend') {
    if (!urls.has(name)) urls.set(name, (await dav.collections()).find((each) => each.name === name).url);
    return urls.get(name);
  }
  async function tasks(list) {
    const at = await url(list);
    const all = (await dav.read(at, [...(await dav.etags(at)).keys()])).map(taskOf);
    const key = (task) => `${task.title} ${task.get('DUE')}`;
    return all.sort((a, b) => key(a).localeCompare(key(b)));
  }
  const put = (task, text) => dav.put(task.href, text.replace(/\r?\n/g, '\r\n'), task.etag);
  return {
    dav,
    url,
    tasks,
    put,
    forgetLists: () => urls.clear(),
    titles: async (list) => (await tasks(list)).filter(({ isOpen }) => isOpen).map(({ title }) => title),
    task: async (title, list) => (await tasks(list)).find((each) => each.title === title),
    async add(lines, list, after) {
      const uid = lines.some((line) => line.startsWith('UID:')) ? [] : [`UID:${randomUUID()}`];
      await dav.put(
        hrefIn(await url(list), `${randomUUID()}.ics`),
        todoText([...uid, ...lines], after),
        null,
      );
    },
    /** A key may have parameters, as in `DUE;VALUE=DATE`. Null removes the property. */
    edit(task, changes) {
      const [before, body] = task.text.split('BEGIN:VTODO\n');
      let rest = body;
      const added = Object.entries(changes).map(([key, value]) => {
        const old = task.line(key.split(';')[0]);
        if (old) rest = `\n${rest}`.replace(`\n${old}\n`, '\n').slice(1);
        const text = key === 'RRULE' ? value : value?.replace(/[\\;,]/g, '\\$&').replaceAll('\n', '\\n');
        return value === null ? '' : `${key}:${text}\n`;
      });
      return put(task, `${before}BEGIN:VTODO\n${added.join('')}${rest}`);
    },
    tick(task, at) {
      return this.edit(task, { STATUS: 'COMPLETED', ...(at && { COMPLETED: at }) });
    },
    remove: (task) => dav.remove(task.href, task.etag),
    move: async (task, list) => dav.move(task.href, await url(list)),
  };
}

const phoneEnvironment = ({ url, user, password }) => ({
  TEND_CALDAV_URL: url.replace('://', `://${encodeURIComponent(user)}@`),
  TEND_CALDAV_PASSWORD: password,
});

/** Tend with this account in its environment. It reaches the server through `proxy`, and `phone` does so directly. */
export async function openPhoneApp(account, { proxy: given, env, ...options } = {}) {
  const proxy = given ?? (await faultyProxy(account.url));
  const app = await openTestApp({
    ...options,
    env: { ...phoneEnvironment({ ...account, url: proxy.url }), ...env },
  });
  return {
    ...app,
    proxy,
    phone: phoneOf(account),
    add: (description, fields) => app.run('items.add', { description, ...fields }).id,
    connect: (choice) => app.call('phone.connect', choice),
    sync: () => app.call('phone.run'),
    status: () => app.run('phone.status'),
    open: () => items.where(app.store, `${OPEN} ORDER BY description`),
    titles: () => items.where(app.store, `${OPEN} ORDER BY description`).map((item) => item.description),
    approvals: () => app.run('proposals.list').rows.filter(({ source }) => source === 'phone'),
    completions: (id) => app.run('items.completions', { id }).map(({ day }) => day),
    /** The methods of the requests that `work` makes. */
    async requests(work) {
      const before = proxy.requests.length;
      await work();
      return proxy.requests.slice(before).map(({ method }) => method);
    },
  };
}
