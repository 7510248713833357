import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { readCapture } from '../../../src-shared/capture';
import type { Captured } from '../../../src-shared/contract/capture';
import { messageOf } from '../../../src-shared/errors';
import type { ItemKind } from '../../../src-shared/records';
import { call, desktop } from '../../api/bridge';
import { useDesktopStatus, useNow, useRead } from '../../api/queries';
import { EMPTY_DRAFT, useDraft, type Draft } from '../../ui/draft';
import { listPage } from '../../ui/place';
import { moveQuestion, questionFor, type Answers } from './list-questions';
import type { Option, Question } from './question';

/** How long the list that Tend guessed stays on screen, so that the user can correct it. */
const RECEIPT_MS = 5000;

/** The state of a quick-add box: its draft, how that parses, and any question to answer before it is saved. */
export function useCapture(box: string, kind: ItemKind | undefined, onAdded: (added: Captured) => void) {
  const [draft, setDraft] = useDraft(box);
  const [failure, setFailure] = useState<string | null>(null);
  const [question, setQuestion] = useState<Question | null>(null);
  const [receipt, setReceipt] = useState<{ added: Captured; draft: Draft; entry: number | null } | null>(
    null,
  );
  const busy = useRef(false);
  const now = useNow();
  const { locale } = useDesktopStatus();
  const lists = useRead('lists.all', {}).data ?? [];

  const { text } = draft;
  const options = { locale, plain: draft.plain, kind: draft.kind ?? kind };
  const capture = readCapture(text, { ...options, now, lists });

  function change(next: Draft) {
    setFailure(null);
    setQuestion(null);
    setReceipt(null);
    setDraft(next);
  }

  async function attempt(work: () => unknown) {
    if (busy.current) return;
    busy.current = true;
    try {
      await work();
    } catch (error) {
      setFailure(messageOf(error));
    } finally {
      busy.current = false;
    }
  }

  const save: Answers['save'] = async (answer) => {
    const added = await call('capture.add', {
      ...options,
      text,
      wait: false,
      ...answer,
      ...(answer.text && { plain: [] }),
    });
    change(EMPTY_DRAFT);
    if (added.guessed) return setReceipt({ added, draft, entry: await call('history.next', {}) });
    onAdded(added);
    if (added.did !== 'show') return;
    const place = added.list ? { page: listPage(added.list) } : { page: `${added.kind}s`, id: added.id };
    await desktop('show', 'window', place);
  };

  const finish = () => {
    change(EMPTY_DRAFT);
    if (receipt) onAdded(receipt.added);
  };
  const expire = useEffectEvent(finish);
  useEffect(() => {
    if (!receipt || question) return;
    const timer = setTimeout(() => expire(), RECEIPT_MS);
    return () => clearTimeout(timer);
  }, [receipt, question]);

  return {
    draft,
    capture,
    lists,
    question,
    problem: failure ?? capture.problem,
    change,
    dropQuestion: () => setQuestion(null),
    answer: ({ run }: Option) => attempt(() => (setQuestion(null), run())),
    submit: () =>
      attempt(async () => {
        if (text.trim() === '') return receipt && finish();
        const asked = capture.route && (await questionFor(capture.route, { box, lists, save }));
        return asked ? setQuestion(asked) : save({});
      }),
    /** Adds the lines of a paste to the list that the line names. */
    addMany: (list: string, texts: string[]) =>
      attempt(async () => {
        const [first] = await call('lists.add', { list, texts });
        change(EMPTY_DRAFT);
        onAdded({ kind: 'list-item', id: first?.id ?? '', title: `${texts.length} items`, list });
      }),
    receipt: receipt && {
      added: receipt.added,
      move: () => setQuestion(moveQuestion(receipt.added, lists, finish)),
      undo: () =>
        attempt(() =>
          call('history.undo', { entry: receipt.entry ?? undefined }).then(() => change(receipt.draft)),
        ),
    },
  };
}
