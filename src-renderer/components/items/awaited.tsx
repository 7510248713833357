import type { Wait } from '../../../src-shared/records/wait-fields';
import { awaitedRef } from '../../../src-shared/rules/wait';
import { useRead } from '../../api/queries';
import { quote } from '../../ui/act';

function WithTitle({ id, text }: { id: string; text: string }) {
  const title = useRead('items.get', { id }).data?.item.title;
  return title ? text.replace(id, () => quote(title)) : text;
}

/** Words about a wait. If they name a todo by its id, its title is shown instead. */
export function AboutWait({ wait, text }: { wait: Wait; text: string }) {
  return awaitedRef(wait) ? text : <WithTitle id={wait.on} text={text} />;
}
