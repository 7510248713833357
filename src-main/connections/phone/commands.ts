// While no phone is connected, only what this file imports directly is loaded.
import type { Core } from '../../kernel/core/core';
import type { Feature } from '../../kernel/core/feature';
import { listItems } from '../../kernel/records/lists';
import { removeHeld } from './deletions';
import type { Session } from './session';
import { phoneAccount, phoneStatus } from './state';

/** Moving more than this to Trash would hold up the windows. */
const MANY_MISSING = 100;

export function phoneFeature(core: Core) {
  let loaded: Session | undefined;
  async function session(): Promise<Session> {
    const { Session } = await import('./session');
    return (loaded ??= new Session(core));
  }
  const exchange = () => import('./exchange');
  const status = () => phoneStatus(core, loaded?.rounds.checkedAt);

  return {
    longRunning: {
      'phone.survey': true,
      'phone.exchange': true,
      'proposals.approve': (store) => store.count('phone_links WHERE missing') > MANY_MISSING,
    },
    jobs: [
      {
        name: 'phone',
        // Once it has begun, the session keeps its own time, because each run of a job writes to the store.
        isDue: (_last, _now, resumed) =>
          phoneAccount(core.store) !== undefined && (resumed || !loaded?.rounds.isFollowing),
        run: async () => (await session()).rounds.wake(),
      },
    ],
    handlers: {
      'phone.status': status,
      'phone.collections': async (_context, input) => (await session()).collections(input),
      'phone.preview': async (_context, input) => (await session()).preview(input),
      'phone.connect': async (_context, input) => (await session()).connect(input),
      'phone.run': async (_context, { password }) => (await session()).run(password),
      'phone.takeOver': async (_context, { password }) => (await session()).takeOver(password),
      'phone.upload': async (_context, { password }) => (await session()).upload(password),
      'phone.stop': async (_context, { password }) => {
        const problem = await (await session()).stop(password);
        return { ...status(), problem };
      },
      'phone.check': async (_context, { cause }) => (await session()).rounds.check(cause),
      'phone.survey': async (_context, input) => (await exchange()).survey(core, input),
      'phone.exchange': async (_context, input) => (await exchange()).exchange(core, input),
      'phone.takeText': ({ run }, { id, field, text }) =>
        listItems.owns(id)
          ? run('lists.edit', { id, text })
          : run('items.update', { id, [field === 'title' ? 'description' : 'notes']: text }),
      'phone.removeMissing': (context, { uids }) => removeHeld(context, uids),
    },
  } satisfies Feature;
}
