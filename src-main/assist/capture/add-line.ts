import type { Capture } from '../../../src-shared/language/capture';
import type { CheckedInput } from '../../../src-shared/contract';
import type { Captured } from '../../../src-shared/contract/capture';
import { AppError } from '../../../src-shared/errors';
import { isWholeRef } from '../../../src-shared/text/github-ref';
import type { ItemKind } from '../../../src-shared/records';
import { shorten } from '../../../src-shared/text';
import type { Feature, TaskContext } from '../../kernel/core/feature';
import { listLabels } from '../../kernel/records/labels';
import { liveLists } from '../../kernel/records/lists';
import type { Source } from '../../connections/sources/source';
import { doLine } from './do-line';
import { addToList, followRoute } from './list-route';
import { saveLines, type Line } from './save-lines';

type LineOptions = Pick<CheckedInput<'capture.add'>, 'locale' | 'kind' | 'planned' | 'plain'> & {
  labels?: string[];
};

async function lineReader({ core }: TaskContext, { planned, labels = [], ...options }: LineOptions) {
  const { readLabelledCapture } = await import('../../../src-shared/language/capture/labels');
  const known = [...listLabels(core.store).map(({ name }) => name), ...labels];
  const common = { ...options, labels: known, now: core.clock(), lists: liveLists(core.store) };
  return (text: string, kind: ItemKind | undefined = options.kind): Capture => {
    const capture = readLabelledCapture(text, { ...common, kind });
    return { ...capture, planned: capture.planned ?? planned };
  };
}

/** The links of a line that holds several and nothing else. */
function linksAlone({ title, due, planned, priority, wait, labels }: Capture): string[] {
  const words = title.split(/[\s,]+/).filter((word) => word !== '' && word !== 'and');
  return words.length > 1 && words.every(isWholeRef) && !wait && !due && !planned && !priority && !labels
    ? words
    : [];
}

async function addLine(
  sources: Source[],
  context: TaskContext,
  { text, wait, list, confirmed, ...options }: CheckedInput<'capture.add'>,
): Promise<Captured> {
  const read = await lineReader(context, options);
  const capture = read(text);
  if (capture.route && capture.problem) throw new AppError('bad-input', capture.problem);
  if (capture.route) return followRoute(context, capture.route, list, confirmed);
  if (list) return addToList(context, list, text);
  if (capture.problem) throw new AppError('bad-input', capture.problem);

  const links = capture.kind === 'todo' ? linksAlone(capture) : [];
  const lines = links.length > 0 ? links.map((link) => read(link, 'todo')) : [capture];
  const all = await saveLines(sources, context, lines, wait);
  // The answer is about the first link that was new, and its advice names the others.
  const [first, ...others] = all.toSorted((a, b) => Number(!!a.existing) - Number(!!b.existing));
  const advice = others.map(
    ({ existing, title }) => `${existing ? 'Already tracked' : 'Also added'}: ${title}.`,
  );
  return { ...(first as Captured), ...(others.length > 0 && { advice: advice.join(' ') }) };
}

/** Pasted lines only ever add. One that would be a command, or would need a question, is an item as it reads. */
async function addPasted(
  sources: Source[],
  context: TaskContext,
  { texts, notes, ...options }: CheckedInput<'capture.addPasted'>,
): Promise<Captured[]> {
  const read = await lineReader(context, options);
  const lines = texts.map((text): Line => {
    const first = read(text);
    const { route } = first;
    const isForList = route?.intent === 'add' && route.lists.length === 1 && !notes;
    const line = route && !isForList ? read(text, first.kind) : first;
    if (line.problem) throw new AppError('bad-input', `“${shorten(text, 60)}”: ${line.problem}`);
    return { ...line, notes };
  });
  return saveLines(sources, context, lines, false);
}

export const captureFeature = (sources: Source[]) =>
  ({
    handlers: {
      'capture.add': (context, input) => addLine(sources, context, input),
      'capture.addPasted': (context, input) => addPasted(sources, context, input),
      'capture.do': doLine,
    },
  }) satisfies Feature;
