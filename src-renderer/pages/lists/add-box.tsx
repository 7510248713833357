import { Plus } from 'lucide-react';
import { itemsIn } from '../../../src-shared/records/list-names';
import type { List } from '../../../src-shared/records/lists';
import { plural } from '../../../src-shared/text';
import { HighlightedField } from '../../components/capture/highlighted-field';
import { act } from '../../ui/act';
import { EMPTY_DRAFT, useDraft, withUnsaved } from '../../ui/draft';
import { handleKeys } from '../../ui/keys';
import { focusList } from '../../ui/row-list';

/** Adds to one list, word for word. */
export function AddBox({ list }: { list: List }) {
  const [{ text }, setDraft] = useDraft(list.id);

  async function add(texts: string[]) {
    if (texts.length === 0) return;
    setDraft(EMPTY_DRAFT);
    const said = texts.length > 1 ? `Added ${plural(texts.length, 'item')}` : undefined;
    if (!(await act('lists.add', { list: list.id, texts }, said)))
      setDraft(withUnsaved(list.id, { ...EMPTY_DRAFT, text: texts.join('\n') }));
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
              Enter: () => void add(text.includes('\n') ? itemsIn(text) : [text.trim()].filter(Boolean)),
              ArrowDown: focusList,
            })
          }
        />
      </label>
      {list.formatNotes && <div className="capture-advice">Format: {list.formatNotes}</div>}
    </div>
  );
}
