import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { readFiledCapture } from '../../../src-shared/language/capture/filing';
import type { Captured, Lands } from '../../../src-shared/contract/capture';
import { messageOf } from '../../../src-shared/errors';
import { call, desktop } from '../../api/bridge';
import { useDesktopStatus, useNow, useRead } from '../../api/queries';
import { currentDraft, EMPTY_DRAFT, useDraft, withUnsaved, type Draft } from '../../ui/draft';
import { listPage } from '../../ui/place';
import { moveQuestion, questionFor, type Answers } from './list-questions';
import { pasteQuestion } from './paste-question';
import type { Option, Question } from './question';
import { usePhrase } from './use-phrase';

/** How long the list that Tend guessed stays on screen, so that the user can correct it. */
const RECEIPT_MS = 5000;

/** The state of a quick-add box: its draft, how that parses, and any question to answer before it is saved. */
export function useCapture(box: string, lands: Lands, onAdded: (added: Captured, count?: number) => void) {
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
  const known = useRead('labels.list', {}).data ?? [];
  const labels = [...new Set([...known.map(({ name }) => name), ...(draft.labels ?? [])])];

  const workstreams = useRead('workstreams.list', {}).data ?? [];

  const { text, notes } = draft;
  const options = { locale, plain: draft.plain, labels: draft.labels, kind: draft.kind, notes, lands };
  const pasted = pasteQuestion(text, {
    add: (texts, rest) =>
      send(
        call('capture.addPasted', {
          texts,
          notes: [rest, notes].filter(Boolean).join('\n\n'),
          locale,
          lands,
        }),
        ([first, ...others]) => first && onAdded(first, others.length + 1),
      ),
    retype: (joined) => change({ ...EMPTY_DRAFT, text: joined, notes }),
  });
  const said = usePhrase(box, pasted ? EMPTY_DRAFT : draft, change);
  // Neither a phrase nor several lines are saved as one item, so nothing in them is read as a date or a link.
  const capture = readFiledCapture(said.phrase || pasted ? '' : text, {
    ...options,
    now,
    lists,
    labels,
    workstreams,
  });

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

  /**
   * Empties the box at once and does not wait for `write`, which may be queued behind a long import.
   * The user can add further lines meanwhile, and gets this one back if it fails.
   */
  function send<T>(write: Promise<T>, onSaved: (result: T) => unknown) {
    // A line such as “check off milk” is looked up first, and what has been typed since then stays.
    if (currentDraft(box).text === text) change(EMPTY_DRAFT);
    write
      .then(onSaved, (error: unknown) => {
        change(withUnsaved(box, draft));
        throw error;
      })
      .catch((error: unknown) => setFailure(messageOf(error)));
  }

  async function showAdded(added: Captured) {
    if (added.guessed) {
      const entry = await call('history.next', {});
      // The receipt takes over the box, so it is left out once the next line has been started.
      if (currentDraft(box).text === '') return setReceipt({ added, draft, entry });
      return onAdded({ ...added, guessed: undefined });
    }
    onAdded(added);
    if (added.did !== 'show') return;
    const place = added.list ? { page: listPage(added.list) } : { page: `${added.kind}s`, id: added.id };
    await desktop('show', 'window', place);
  }

  const save: Answers['save'] = (answer) => {
    const line = { ...options, text, wait: false, ...answer, ...(answer.text && { plain: [] }) };
    send(call('capture.add', line), showAdded);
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
    said,
    capture,
    lists,
    labels,
    workstreams,
    question: pasted ?? question,
    problem: failure ?? capture.problem,
    change,
    dropQuestion: pasted ? undefined : () => setQuestion(null),
    answer: ({ run }: Option) => attempt(() => (setQuestion(null), run())),
    submit: () =>
      attempt(async () => {
        if (text.trim() === '') return receipt && finish();
        if (said.phrase) return void said.follow();
        const asked = capture.route && (await questionFor(capture.route, { box, lists, save }));
        return asked ? setQuestion(asked) : save({});
      }),
    /** Adds the lines of a paste to the list that the line names. */
    addMany: (list: string, texts: string[]) =>
      send(call('lists.add', { list, texts }), ([first]) =>
        onAdded(
          {
            kind: 'list-item',
            id: first?.id ?? '',
            title: first?.text ?? '',
            list,
            listTitle: first?.listTitle,
          },
          texts.length,
        ),
      ),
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
