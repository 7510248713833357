import { plural } from '../../../src-shared/text';
import { useRead } from '../../api/queries';
import { signal } from '../../api/signal';
import { Button } from '../../ui/controls/buttons';
import { goTo } from '../../ui/place';

/** The text in the Trash page's filter. Another page sets it to carry its own filter there. */
export const trashFilter = signal('');

/** Says how many items in Trash match a page's filter, and leads to them. */
export function TrashMatches({ text }: { text: string }) {
  const total = useRead('trash.list', { text, guess: true, limit: 0 }).data?.total;
  if (!total) return null;
  const show = () => {
    trashFilter.set(text);
    goTo('trash');
  };
  return (
    <Button look="quiet" onClick={show}>
      Show {plural(total, 'match', 'matches')} in Trash
    </Button>
  );
}
