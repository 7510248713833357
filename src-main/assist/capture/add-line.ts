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

type LineOptions = Pick<CheckedInput<'capture.add'>, 'locale' | 'kind' | 'lands' | 'plain' | 'notes'> & {
  labels?: string[];
};

async function lineReader({ core, actor }: TaskContext, { labels = [], ...options }: LineOptions) {
  const { readFiledCapture } = await import('../../../src-shared/language/capture/filing');
  const common = {
    ...options,
    now: core.clock(),
    labels: [...listLabels(core.store).map(({ name }) => name), ...labels],
    lists: liveLists(core.store),
  };
  return (text: string, kind: ItemKind | undefined = options.kind): Line => {
    const workstreams = text.includes('+') ? core.query('workstreams.list', {}, actor) : [];
    return { ...readFiledCapture(text, { ...common, workstreams, kind }), notes: options.notes };
  };
}

/** The links of a line that holds several and nothing else. */
function linksAlone({ title, due, priority, wait }: Capture): string[] {
  const words = title.split(/[\s,]+/).filter((word) => word !== '' && word !== 'and');
  return words.length > 1 && words.every(isWholeRef) && !wait && !due && !priority ? words : [];
}

async function addLine(
  sources: Source[],
  context: TaskContext,
  { text, wait, list, confirmed, ...options }: CheckedInput<'capture.add'>,
): Promise<Captured> {
  const read = await lineReader(context, options);
  const capture = read(text);
  if (capture.route && capture.problem) throw new AppError('bad-input', capture.problem);
  if (options.notes?.trim() && (capture.route ?? list))
    throw new AppError('bad-input', 'Only a todo or a reminder has notes, and this line is for a list.');
  if (list && options.lands.workstream)
    throw new AppError('bad-input', 'A line goes to a list or to a workstream, not to both.');
  if (capture.route) return followRoute(context, capture.route, list, confirmed);
  if (list) return addToList(context, list, text);
  if (capture.problem) throw new AppError('bad-input', capture.problem);

  const links = capture.kind === 'todo' && !capture.isHeading ? linksAlone(capture) : [];
  const lineFor = (link: string): Line => {
    const { title, type, links: own } = read(link, 'todo');
    return { ...capture, title, type, links: own };
  };
  const lines = links.length > 0 ? links.map(lineFor) : [capture];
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
  { texts, ...options }: CheckedInput<'capture.addPasted'>,
): Promise<Captured[]> {
  const read = await lineReader(context, options);
  const lines = texts.map((text): Line => {
    const first = read(text);
    const { route } = first;
    const isForList = route?.intent === 'add' && route.lists.length === 1 && !options.notes;
    const line = route && !isForList ? read(text, first.kind) : first;
    if (line.problem) throw new AppError('bad-input', `“${shorten(text, 60)}”: ${line.problem}`);
    return line;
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
