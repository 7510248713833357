import { Archive } from 'lucide-react';
import { SOMEDAY } from '../../../src-shared/rules/plan';
import { call } from '../../api/bridge';
import { CaptureBox } from '../../components/capture/capture-box';
import { ItemsPage } from '../../components/page/items-page';
import { Kbd } from '../../ui/keyboard/keys';
import { Empty } from '../../ui/controls/states';

export function SomedayPage() {
  return (
    <ItemsPage
      title="Someday"
      subtitle="Kept out of Today until you plan it, or its deadline comes"
      source={{
        key: ['todos.list', SOMEDAY],
        fetch: (slice) => call('todos.list', { show: 'someday', sort: 'newest', ...slice }),
      }}
      mixed
      empty={
        <Empty icon={Archive} title="Nothing is kept for someday">
          <p>
            Press <Kbd keys="Shift+t" /> on a row and choose Someday, or add “learn Zig someday”.
          </p>
        </Empty>
      }
    >
      <CaptureBox
        name="someday"
        lands={{ kind: 'todo', planned: SOMEDAY }}
        placeholder="Add something for someday"
      />
    </ItemsPage>
  );
}
