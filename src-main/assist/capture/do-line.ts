import { homedir } from 'node:os';
import type { Phrase } from '../../../src-shared/language/capture/phrases';
import type { CheckedInput } from '../../../src-shared/contract';
import type { Done } from '../../../src-shared/contract/capture';
import { AppError } from '../../../src-shared/errors';
import type { TaskContext } from '../../kernel/core/feature';
import { checkFact } from './check-fact';

async function followPhrase(context: TaskContext, phrase: Phrase, confirmed = false): Promise<Done> {
  const { core, actor } = context;
  switch (phrase.intent) {
    case 'view':
      return { did: 'view', view: phrase.view };
    case 'refresh':
      return { did: 'refresh', ...(await core.call('sources.refresh', {}, actor)) };
    case 'sweep':
      return { did: 'sweep', ...(await core.call('sweep.run', {}, actor)) };
    case 'scan': {
      const { source } = phrase;
      if (confirmed) await core.call('sources.consent', { source }, actor);
      return { did: 'scan', source, ...(await core.call('sources.scan', { source }, actor)) };
    }
    case 'folder': {
      if (!phrase.path)
        throw new AppError('needs-answer', 'Which folder? Give its full path: “set todo path to ~/todos”.');
      const path = phrase.path.replace(/^~(?=\/)/, homedir);
      return { did: 'folder', ...(await core.call('folder.choose', { path }, actor)) };
    }
    case 'incomplete':
      throw new AppError('needs-answer', phrase.question);
    case 'fact':
      return { did: 'fact', ...(await checkFact(context, phrase)) };
  }
}

/** Follows a line that is a phrase, and treats any other as `capture.add` does. */
export async function doLine(context: TaskContext, input: CheckedInput<'capture.do'>): Promise<Done> {
  const { readPhrase } = await import('../../../src-shared/language/capture/phrases');
  const phrase = readPhrase(input.text);
  if (phrase) return followPhrase(context, phrase, input.confirmed);
  const captured = await context.core.call('capture.add', input, context.actor);
  const did = captured.did ?? (captured.existing ? 'show' : 'add');
  if (did !== 'show' || captured.list) return { ...captured, did };
  const { item } = context.core.query('items.get', { id: captured.id }, context.actor);
  return { ...captured, did, next: item.next?.text };
}
