import { Plus } from 'lucide-react';
import { finishEntry, readFormat, withNextPart } from '../../../src-shared/language/lists/entry-format';
import { itemsIn } from '../../../src-shared/records/list-names';
import type { List } from '../../../src-shared/records/lists';
import { plural } from '../../../src-shared/text';
import { HighlightedField } from '../../components/capture/highlighted-field';
import { offerToRemember } from '../../components/lists/offer-to-remember';
import { act } from '../../ui/act';
import { EMPTY_DRAFT, useDraft, withUnsaved } from '../../ui/draft';
import { handleKeys } from '../../ui/keyboard/keys';
import { focusList } from '../../ui/list/row-list';
import { FormatGuide } from './format-guide';

/** Adds to one list, word for word. Where the list has a format, Tab types the punctuation between its parts. */
export function AddBox({ list }: { list: List }) {
  const [{ text }, setDraft] = useDraft(list.id);
  const format = text.includes('\n') ? null : readFormat(list.formatNotes);
  const entry = format ? finishEntry(format, text) : text.trim();
  const continued = format && withNextPart(format, text);

  async function add(texts: string[]) {
    if (texts.length === 0) return;
    setDraft(EMPTY_DRAFT);
    const said = texts.length > 1 ? `Added ${plural(texts.length, 'item')}` : undefined;
    if (!(await act('lists.add', { list: list.id, texts }, said)))
      setDraft(withUnsaved(list.id, { ...EMPTY_DRAFT, text: texts.join('\n') }));
    else if (texts.length === 1) await offerToRemember(texts.join());
  }

  return (
    <div className="capture">
      <label className="capture-line">
        <Plus />
        <HighlightedField
          aria-label="Add an item"
          placeholder="Add an item, or paste many"
          autoFocus={document.activeElement === document.body}
          value={text}
          highlights={[]}
          onChange={({ target }) => setDraft({ ...EMPTY_DRAFT, text: target.value })}
          onPaste={(event) => {
            const pasted = itemsIn(event.clipboardData.getData('text'));
            if (pasted.length < 2 || text !== '') return;
            event.preventDefault();
            void add(pasted);
          }}
          onKeyDown={(event) =>
            handleKeys(event, {
              Enter: () => void add(text.includes('\n') ? itemsIn(text) : [entry].filter(Boolean)),
              Tab: continued ? () => setDraft({ ...EMPTY_DRAFT, text: continued }) : undefined,
              ArrowDown: focusList,
            })
          }
        />
      </label>
      {format ? (
        <FormatGuide format={format} entry={text} />
      ) : (
        list.formatNotes && <div className="capture-advice">Format: {list.formatNotes}</div>
      )}
    </div>
  );
}
