import { useState } from 'react';
import type { ModelChoice, ModelPreview } from '../../../src-shared/records/model';
import { act } from '../../ui/act';
import { ask, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { Select } from '../../ui/controls/select';

type Kind = keyof ModelPreview['bodies'];

const KINDS: Record<Kind, string> = {
  sweep: 'A sweep’s first request, with your reminders',
  lists: 'A new list item',
  titles: 'A message that needs a title',
  check: 'The test that connecting sends',
};

const ROUTES: Record<ModelPreview['route'], string> = {
  'this-computer':
    'which is on this computer. They still leave it if that server passes them on, as a gateway, a tunnel or LM Link does.',
  'ollama-cloud': 'but this is a cloud model: Ollama passes them on, so they leave this computer.',
  encrypted: 'so they leave this computer, encrypted on the way.',
  unencrypted: 'so they leave this computer, and anyone on the network can read them.',
};

const indented = (json: string) => JSON.stringify(JSON.parse(json), null, 2);

/** The user's data travels as JSON within the last message, where it would be hard to read. */
function dataIn(body: string): string {
  const { messages } = JSON.parse(body) as { messages: { content: string | { text: string }[] }[] };
  const content = messages.at(-1)?.content ?? [];
  return indented(typeof content === 'string' ? content : content.map(({ text }) => text).join(''));
}

export function Requests({ preview: { url, route, bodies } }: { preview: ModelPreview }) {
  const [kind, setKind] = useState<Kind>('sweep');
  const [isWhole, setWhole] = useState(false);
  return (
    <>
      <p>
        Requests go to <b className="selectable">{url}</b>, {ROUTES[route]}
      </p>
      <div className="model-request-choice">
        <Select label="Request" value={kind} options={KINDS} onChange={setKind} />
        <Select
          label="Part"
          value={isWhole ? 'whole' : 'data'}
          options={{ data: 'Your data in it', whole: 'The whole request' }}
          onChange={(part) => setWhole(part === 'whole')}
        />
      </div>
      <pre
        className="setting-code model-request selectable"
        tabIndex={0}
        role="group"
        aria-label="What is sent"
      >
        {isWhole ? indented(bodies[kind]) : dataIn(bodies[kind])}
      </pre>
    </>
  );
}

export async function showModelRequests(choice: ModelChoice): Promise<void> {
  const preview = await act('model.preview', choice);
  if (!preview) return;
  await ask(() => (
    <Sheet title="What Tend sends" look="wide">
      <Requests preview={preview} />
      <SheetButtons cancel="Close" />
    </Sheet>
  ));
}
