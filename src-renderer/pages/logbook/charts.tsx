import type { Trends } from '../../../src-shared/contract/logbook';
import { dateName } from '../../../src-shared/time/date-words';
import { useRead } from '../../api/queries';
import { Loading } from '../../ui/controls/states';

const share = (count: number, most: number) => `${(100 * count) / Math.max(1, most)}%`;

function Weeks({ weeks }: Pick<Trends, 'weeks'>) {
  const most = Math.max(...weeks.flatMap(({ opened, closed }) => [opened, closed]));
  return (
    <section className="card">
      <header>
        <h2 className="grow">By week</h2>
        <span className="legend" data-kind="opened">
          Opened
        </span>
        <span className="legend" data-kind="closed">
          Closed
        </span>
      </header>
      <div className="weeks">
        {weeks.map(({ week, opened, closed }) => (
          <div
            key={week}
            role="img"
            aria-label={`Week of ${dateName(week, 'short')}: ${opened} opened, ${closed} closed`}
          >
            <div className="bars">
              {Object.entries({ opened, closed }).map(([kind, count]) => (
                <div key={kind} data-kind={kind} style={{ height: share(count, most) }}>
                  <span>{count ? count.toLocaleString() : ''}</span>
                </div>
              ))}
            </div>
            {dateName(week, 'short')}
          </div>
        ))}
      </div>
    </section>
  );
}

function Ages({ ages }: Pick<Trends, 'ages'>) {
  const most = Math.max(...ages.map(({ count }) => count));
  return (
    <section className="card">
      <h2>How old the open items are</h2>
      <dl className="ages">
        {ages.map(({ name, count }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <span data-kind="opened" style={{ width: share(count, most) }} />
              {count.toLocaleString()}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Charts() {
  const query = useRead('trends.get', {});
  if (!query.data) return <Loading query={query} />;
  return (
    <div className="charts">
      <Weeks weeks={query.data.weeks} />
      <Ages ages={query.data.ages} />
    </div>
  );
}
