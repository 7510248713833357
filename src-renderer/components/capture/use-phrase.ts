import { useState } from 'react';
import type { Place } from '../../../src-shared/bridge';
import { readPhrase, type Phrase } from '../../../src-shared/language/capture/phrases';
import type { Done } from '../../../src-shared/contract/capture';
import { messageOf } from '../../../src-shared/errors';
import { call, desktop } from '../../api/bridge';
import { currentDraft, EMPTY_DRAFT, type Draft } from '../../ui/draft';
import { describeRefresh } from '../github/refresh';

export interface PhraseAnswer {
  text: string;
  state: 'working' | 'done' | 'problem';
}

/** Where the main window follows a phrase that needs a page or a dialog. */
function placeOf(phrase: Phrase): Place | null {
  if (phrase.intent === 'view')
    return phrase.view === 'today' ? { page: 'today' } : { page: 'show-todos', id: phrase.view };
  if (phrase.intent === 'sweep') return { page: 'sweep' };
  if (phrase.intent === 'scan') return { page: 'scan', id: phrase.source };
  return phrase.intent === 'folder' && !phrase.path ? { page: 'settings', id: 'Markdown folder' } : null;
}

function answerTo(done: Done): PhraseAnswer {
  if (done.did === 'fact') {
    const isSettled = done.outcome === 'confirmed' || done.outcome === 'recorded';
    return { text: done.message, state: isSettled ? 'done' : 'problem' };
  }
  if (done.did === 'refresh') {
    const { text, error } = describeRefresh(done);
    return { text, state: error ? 'problem' : 'done' };
  }
  if (done.did !== 'folder') return { text: 'Done', state: 'done' };
  return done.problem
    ? { text: done.problem, state: 'problem' }
    : {
        text: `The Markdown folder is now ${done.path}${done.made ? ', which Tend had to make' : ''}`,
        state: 'done',
      };
}

/** Follows a line that is a phrase, unless the user has asked for it as text. The answer shows in the box. */
export function usePhrase(box: string, draft: Draft, change: (draft: Draft) => void) {
  const [answered, setAnswered] = useState<(PhraseAnswer & { line: string }) | null>(null);
  const { text } = draft;
  const phrase = draft.kind || draft.notes?.trim() ? null : readPhrase(text);
  // An answer stays until the line is edited.
  if (answered && answered.line !== text) setAnswered(null);

  async function work(place: Place | null): Promise<PhraseAnswer | null> {
    if (!place) return answerTo(await call('capture.do', { text }));
    await desktop('show', 'window', place);
    return null;
  }

  async function follow() {
    if (!phrase || answered?.state === 'working') return;
    if (phrase.intent === 'incomplete') return change({ ...draft, text: `${text.trimEnd()} ` });
    const place = placeOf(phrase);
    if (place) change(EMPTY_DRAFT);
    else setAnswered({ line: text, text: 'Checking…', state: 'working' });
    const answer = await work(place).catch((error: unknown): PhraseAnswer => ({
      text: messageOf(error),
      state: 'problem',
    }));
    // After a problem the line stays, so that it can be corrected or tried again.
    if (answer?.state === 'done' && currentDraft(box).text === text) change(EMPTY_DRAFT);
    setAnswered(answer && { ...answer, line: currentDraft(box).text });
  }

  return {
    phrase,
    answer: answered,
    follow,
    keepAsText: () => change({ text, kind: 'todo', plain: [{ start: 0, end: text.length }] }),
  };
}
