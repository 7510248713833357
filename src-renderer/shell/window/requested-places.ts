// Quick-add may be in a window of its own, so it asks the main window for a dialog or a filter by naming a place.
import type { Place } from '../../../src-shared/bridge';
import { scanGitHub } from '../../components/github/scan';
import { newList, takePendingItem } from '../../components/lists/new-list';
import { importFromSlack } from '../../components/slack/import';
import { sweepNow } from '../../components/sweep/sweep-now';
import { showTodos } from '../../pages/todos/todos-page';
import { goTo } from '../../ui/place';

/** Acts on a place that is a request, and goes on to a real page. It leaves any other place alone. */
export function followRequest({ page, id }: Place): void {
  if (page === 'new-list') {
    goTo('today');
    void newList(takePendingItem());
  } else if (page === 'scan') {
    goTo('approvals');
    void (id === 'slack' ? importFromSlack() : scanGitHub());
  } else if (page === 'sweep') {
    goTo('approvals');
    void sweepNow();
  } else if (page === 'show-todos') {
    showTodos(id === 'due-soon' ? id : 'open');
    goTo('todos');
  }
}
