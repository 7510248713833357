import { useRead } from '../../api/queries';
import { PageFrame } from '../../components/page/page-frame';
import { act } from '../../ui/act';
import { EditableText } from '../../ui/controls/editable-text';
import { Loading } from '../../ui/controls/states';
import './lists.css';

export function AboutYouPage() {
  const query = useRead('aboutYou.get', {});
  return (
    <PageFrame
      title="About you"
      subtitle="What you asked Tend to remember. Assistants can read it, and only you can change it."
    >
      {query.data ? (
        <div className="page-scroll about-you">
          <EditableText
            label="Facts about you"
            className="field"
            multiline
            autosave
            placeholder="Nothing yet. Write one fact a line, such as “I only read fantasy on weekends”."
            value={query.data.text}
            onSave={(text) => act('aboutYou.save', { text }, 'Saved About you')}
          />
        </div>
      ) : (
        <Loading query={query} />
      )}
    </PageFrame>
  );
}
