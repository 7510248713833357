import type { StandupLine } from '../../../src-shared/contract/logbook';
import type { Domain } from '../../../src-shared/records';
import { AREA_NAMES } from '../../../src-shared/rules/area';
import { act, quote } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { Title } from '../../ui/controls/title';
import { Kbd, useShortcuts } from '../../ui/keyboard/keys';

const setArea = ({ id, text }: StandupLine, domain: Domain) =>
  act('logbook.setArea', { id, domain }, `${quote(text)} is ${AREA_NAMES[domain]}`);

/** What the note leaves out because it has no area. The keys answer for the first line. */
export function Unsorted({ lines }: { lines: StandupLine[] }) {
  const answerFirst = (domain: Domain) => () => lines[0] && setArea(lines[0], domain);
  useShortcuts({ w: answerFirst('work'), l: answerFirst('life') }, ({ repeat }) => !repeat);
  return (
    <section className="card unsorted" aria-label="Not in the note">
      <h2>Not in the note, because they have no area</h2>
      <ul>
        {lines.map((line) => (
          <li key={line.id}>
            <span className="grow clip">
              <Title text={line.text} />
            </span>
            <Button look="quiet" onClick={() => void setArea(line, 'work')}>
              Include <Kbd keys="w" />
            </Button>
            <Button look="quiet" onClick={() => void setArea(line, 'life')}>
              Life <Kbd keys="l" />
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
