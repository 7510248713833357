import { plural } from '../../../src-shared/text';
import { findGitHubRefs, refLabel } from '../../../src-shared/text/github-ref';
import { call } from '../../api/bridge';
import type { OwnLine } from '../../components/capture/use-capture';
import { sayWhatWasTracked } from '../../components/detail/pulls';
import { quote } from '../../ui/act';

/** The space tells a heading from a label, such as `#hiring`. */
const HEADING = /^#{1,6} +(\S.*)$/;

/** The pull requests in a text that holds nothing else. A sentence that mentions one is a step. */
function barePulls(text: string) {
  const words = text.split(/[\s,]+/).filter(Boolean);
  const refs = words.flatMap((word) =>
    findGitHubRefs(word).filter(({ kind, start, end }) => kind !== 'issue' && end - start === word.length),
  );
  return refs.length === words.length ? refs : [];
}

/** What a line in a workstream's box adds, when that is a heading or pull requests and not a step. */
export function readLine(workstream: string, text: string): OwnLine | undefined {
  const title = HEADING.exec(text.trim())?.[1];
  if (title)
    return {
      summary: `The heading ${quote(title)}`,
      save: () => call('workstreams.addHeading', { workstream, title }),
    };
  const [first, ...others] = barePulls(text);
  return (
    first && {
      summary:
        others.length > 0 ? plural(others.length + 1, 'pull request') : `The pull request ${refLabel(first)}`,
      save: () =>
        call('todos.addPulls', { id: workstream, text: text.replace(/\s+/g, ' ') }).then(sayWhatWasTracked),
    }
  );
}
