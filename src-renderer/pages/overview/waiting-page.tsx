import { Hourglass } from 'lucide-react';
import { call } from '../../api/bridge';
import { ItemsPage } from '../../components/page/items-page';
import { Empty } from '../../ui/controls/states';

export function WaitingPage() {
  return (
    <ItemsPage
      title="Waiting on others"
      subtitle="Who has to act, and for how long"
      source={{ key: ['waiting.list'], fetch: (slice) => call('waiting.list', slice) }}
      mixed
      empty={
        <Empty icon={Hourglass} title="You are waiting on nobody">
          <p>Pull requests in review show here, and items whose When is a person or an event.</p>
          <p>An item can also wait for an event: “announce the release once acme/sdk#55 merges”.</p>
        </Empty>
      }
    />
  );
}
