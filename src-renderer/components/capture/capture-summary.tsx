import {
  Bell,
  CalendarCheck,
  CalendarDays,
  CircleCheck,
  Flag,
  Hash,
  Layers,
  List as ListIcon,
} from 'lucide-react';
import type { Capture } from '../../../src-shared/language/capture';
import type { NamedWorkstream } from '../../../src-shared/language/capture/filing';
import { shownListTitle } from '../../../src-shared/records/list-names';
import type { List } from '../../../src-shared/records/lists';
import { AREA_NAMES } from '../../../src-shared/rules/area';
import { SOMEDAY } from '../../../src-shared/rules/plan';
import { shorten } from '../../../src-shared/text';
import { useNow } from '../../api/queries';
import { capitalise } from '../../ui/format';
import { formatDay, formatDue } from '../../../src-shared/time/date-words';

function routeWords(route: NonNullable<Capture['route']>, list: List | undefined): string {
  if (route.intent === 'create') return 'New list?';
  if (route.intent === 'add') return list ? shownListTitle(list.title) : 'Which list?';
  return route.intent === 'show' ? `Show ${list?.title ?? 'a list'}` : capitalise(route.intent);
}

/** What the line will become. */
export function CaptureSummary({
  capture,
  lists,
  workstreams,
  onChangeKind,
}: {
  capture: Capture;
  lists: List[];
  workstreams: NamedWorkstream[];
  onChangeKind: () => void;
}) {
  const { today } = useNow();
  const { kind, type, route, isHeading } = capture;
  if (isHeading)
    return (
      <div className="capture-summary" aria-live="polite">
        Heading
      </div>
    );
  const { due, planned, priority, domain, workstream }: Partial<Capture> = route ? {} : capture;
  const under = workstreams.find(({ id }) => id === workstream);
  const list =
    route && 'lists' in route && route.lists.length === 1
      ? lists.find(({ name }) => name === route.lists[0])
      : undefined;
  return (
    <div className="capture-summary" aria-live="polite">
      <button
        type="button"
        className="capture-kind"
        tabIndex={-1}
        title="Change kind"
        onMouseDown={(event) => event.preventDefault()}
        onClick={onChangeKind}
      >
        {route ? <ListIcon /> : kind === 'reminder' ? <Bell /> : <CircleCheck />}
        {route
          ? routeWords(route, list)
          : kind === 'reminder'
            ? 'Reminder'
            : type === 'General'
              ? 'Todo'
              : type}
      </button>
      {route?.intent === 'add' && list?.formatNotes && <p className="capture-format">{list.formatNotes}</p>}
      {planned && (
        <span>
          <CalendarCheck /> {planned === SOMEDAY ? 'Someday' : `Start ${formatDay(planned, today, 'short')}`}
        </span>
      )}
      {due && (
        <span>
          <CalendarDays /> {planned && 'Due '}
          {formatDue(due, today)}
        </span>
      )}
      {priority && (
        <span>
          <Flag /> {priority}
        </span>
      )}
      {domain && <span>{AREA_NAMES[domain]}</span>}
      {under && (
        <span>
          <Layers /> {shorten(under.title, 32)}
        </span>
      )}
      {capture.labels?.map((label) => (
        <span key={label}>
          <Hash /> {label}
        </span>
      ))}
    </div>
  );
}
