import { useState } from 'react';
import { plural } from '../../../src-shared/text';
import { mondayOf } from '../../../src-shared/time/calendar';
import { addDays, isDay, type Day } from '../../../src-shared/time/day';
import type { LogbookNote } from '../../../src-shared/rules/views/logbook';
import { call, desktop } from '../../api/bridge';
import { useNow, useRead } from '../../api/queries';
import { rememberedSignal } from '../../api/signal';
import { copy, showError } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { useShortcuts } from '../../ui/keyboard/keys';
import { Link } from '../../ui/controls/link';
import { Select } from '../../ui/controls/select';
import { Loading } from '../../ui/controls/states';
import { Title } from '../../ui/controls/title';
import { goTo } from '../../ui/place';
import { showToast } from '../../ui/toast';
import { Charts } from './charts';
import { Unsorted } from './unsorted';

export const logbookView = rememberedSignal('logbook', { showsNote: false });

function showStandup() {
  logbookView.change({ showsNote: true });
  chosen.change({ period: 'standup' });
  goTo('logbook');
}

async function copyAndOfferRest(): Promise<void> {
  const { text, unsorted } = await call('standup.get', {});
  if (unsorted.length === 0) return copy(text, 'the standup note');
  await desktop('copy', text);
  showToast({
    text: `Copied the standup note, without ${plural(unsorted.length, 'item')} with no area`,
    actions: [{ label: 'Show', run: showStandup }],
  });
}

export const copyStandup = (): void => void copyAndOfferRest().catch(showError);

interface DayRange {
  since?: Day;
  until?: Day;
}

const PERIODS = {
  standup: 'Since the last working day',
  week: 'This week',
  lastWeek: 'Last week',
  month: 'This month',
  year: 'This year',
};

const chosen = rememberedSignal<{ period: keyof typeof PERIODS }>('note', { period: 'standup' });

function rangesOn(today: Day): Record<keyof typeof PERIODS, DayRange> {
  const monday = mondayOf(today);
  return {
    standup: {},
    week: { since: monday },
    lastWeek: { since: addDays(monday, -7), until: addDays(monday, -1) },
    month: { since: `${today.slice(0, 7)}-01` },
    year: { since: `${today.slice(0, 4)}-01-01` },
  };
}

function DayField({ label, day = '', onChange }: { label: string; day?: Day; onChange: (day: Day) => void }) {
  // A half-typed date is no day yet, so the field keeps its own text while it has the focus.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      type="date"
      className="field"
      aria-label={label}
      value={typed ?? day}
      onBlur={() => setTyped(null)}
      onChange={({ target: { value } }) => {
        setTyped(value);
        if (isDay(value)) onChange(value);
      }}
    />
  );
}

function Note({ sections }: Pick<LogbookNote, 'sections'>) {
  return (
    <section className="card standup selectable" aria-label="Standup note">
      {sections.length === 0 && <p className="muted">Nothing on these days is marked Work.</p>}
      {sections.map(({ title, lines }, place) => (
        <div key={place}>
          <h2>{title}</h2>
          <ul>
            {lines.map(({ text, ref, link }, at) => (
              <li key={at}>
                <Title text={text} /> {link && ref && <Link url={link}>{ref}</Link>}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}

export function NoteView() {
  const { today } = useNow();
  const { period } = chosen.useValue();
  const [ownRange, setOwnRange] = useState<DayRange | null>(null);
  const range = ownRange ?? rangesOn(today)[period];
  const query = useRead('logbook.note', range);
  const note = query.error ? undefined : query.data;
  const { since = note?.since, until = today } = range;

  const canCopy = note !== undefined && note.sections.length > 0 && !query.isPlaceholderData;
  const copyMarkdown = () => canCopy && copy(note.markdown, 'the note as Markdown');
  const copyForSlack = () => canCopy && copy(note.slack, 'the note for Slack');
  useShortcuts({ c: copyMarkdown, 'Shift+c': copyForSlack });

  return (
    <>
      <div className="page-filters logbook-range">
        <Select
          label="Days"
          value={ownRange ? 'own' : period}
          options={{ ...PERIODS, ...(ownRange && { own: 'Chosen days' }) }}
          onChange={(next) => {
            if (next === 'own') return;
            setOwnRange(null);
            chosen.change({ period: next });
          }}
        />
        <DayField label="From" day={since} onChange={(day) => setOwnRange({ since: day, until })} />
        <DayField label="To" day={until} onChange={(day) => setOwnRange({ since, until: day })} />
        <span className="grow" />
        <Button disabled={!canCopy} onClick={copyForSlack}>
          Copy for Slack
        </Button>
        <Button look="primary" disabled={!canCopy} onClick={copyMarkdown}>
          Copy as Markdown
        </Button>
      </div>
      {note ? (
        <div className="page-scroll overview" tabIndex={0} role="region" aria-label="Note and charts">
          <Note sections={note.sections} />
          <div className="charts">
            {note.unsorted.length > 0 && <Unsorted lines={note.unsorted} />}
            <Charts />
          </div>
        </div>
      ) : (
        <Loading query={query} />
      )}
    </>
  );
}
