import { useState } from 'react';
import { FormattedText } from './formatted-text';
import { Section } from './parts';

/** A longer description is folded, so that it does not push everything else out of sight. */
const isLong = (text: string) => text.length > 800 || text.split('\n').length > 16;

export function IssueBody({ body }: { body: string }) {
  const [unfolded, setUnfolded] = useState(false);
  const text = body.trim();
  return (
    <Section title="Description">
      <div className="issue-body" data-folded={isLong(text) && !unfolded}>
        {text === '' ? <p className="muted">The issue has no description.</p> : <FormattedText text={text} />}
      </div>
      {isLong(text) && (
        <button className="text-button" onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? 'Show less' : 'Show all'}
        </button>
      )}
    </Section>
  );
}
