import { Link2, Plus, X } from 'lucide-react';
import { itemsIn } from '../../../src-shared/records/list-names';
import { withScheme } from '../../../src-shared/text/links';
import type { ItemView } from '../../../src-shared/rules/views';
import { IconButton } from '../../ui/controls/buttons';
import { EditableText } from '../../ui/controls/editable-text';
import { Link } from '../../ui/controls/link';
import { Section } from './parts';
import { editItem } from './save';

export function Links({ item, autoFocus }: { item: ItemView; autoFocus: boolean }) {
  const save = (edit: (links: string[]) => string[]) =>
    editItem(item, ({ links }) => ({ links: [...new Set(edit(links))] }));
  return (
    <Section title="Links">
      {item.links.map((url) => (
        <div key={url} className="detail-line">
          <Link2 />
          <span className="grow clip value">
            <Link url={url} />
          </span>
          <IconButton
            icon={X}
            label={`Remove ${url}`}
            onClick={() => void save((links) => links.filter((each) => each !== url))}
          />
        </div>
      ))}
      <div className="detail-line">
        <Plus />
        <EditableText
          label="Add a link"
          placeholder="Add a link"
          value=""
          repeating
          autoFocus={autoFocus}
          onSave={(text) => save((links) => [...links, ...itemsIn(text).map((url) => withScheme(url))])}
        />
      </div>
    </Section>
  );
}
