import { Hourglass } from 'lucide-react';
import { call } from '../api/bridge';
import { Empty } from '../ui/states';
import { ItemsPage } from '../window/items-page';

export function WaitingPage() {
  return (
    <ItemsPage
      title="Waiting on others"
      subtitle="Who has to act, and for how long"
      source={{ key: ['waiting.list'], fetch: (slice) => call('waiting.list', slice) }}
      mixed
      empty={
        <Empty icon={Hourglass} title="You are waiting on nobody">
          <p>
            Blocked todos and pull requests in review show here. Name who in a status: “waiting on Legal”.
          </p>
        </Empty>
      }
    />
  );
}
