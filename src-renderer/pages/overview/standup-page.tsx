import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';
import { PageFrame } from '../../components/page/page-frame';
import { copy, showError } from '../../ui/act';
import { Button } from '../../ui/buttons';
import { useShortcuts } from '../../ui/keys';
import { Loading } from '../../ui/states';
import { Charts } from './charts';
import './overview.css';

export const copyStandup = (): void =>
  void call('standup.get', {}).then(({ text }) => copy(text, 'the standup note'), showError);

function Note({ text }: { text: string }) {
  return (
    <section className="card standup selectable" aria-label="Standup note">
      {text.split('\n\n').map((part) => {
        const [title, ...lines] = part.split('\n');
        return (
          <div key={title}>
            <h2>{title}</h2>
            <ul>
              {lines.map((line, at) => (
                <li key={at} dir="auto">
                  {line.slice(2)}
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </section>
  );
}

export function StandupPage() {
  const query = useRead('standup.get', {});
  useShortcuts({ c: copyStandup });
  return (
    <PageFrame
      title="Standup"
      subtitle="Your work, without what is marked Life"
      tools={
        <Button look="primary" onClick={copyStandup}>
          Copy the note
        </Button>
      }
    >
      {query.data ? (
        <div className="page-scroll overview" tabIndex={0} role="region" aria-label="Note and charts">
          <Note text={query.data.text} />
          <Charts />
        </div>
      ) : (
        <Loading query={query} />
      )}
    </PageFrame>
  );
}
