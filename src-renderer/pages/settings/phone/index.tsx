import type { MailStatus } from '../../../../src-shared/contract/mail';
import type { PhoneStatus } from '../../../../src-shared/records/phone';
import { useRead } from '../../../api/queries';
import { Button } from '../../../ui/controls/buttons';
import { namedAsIs, Select } from '../../../ui/controls/select';
import { Loading } from '../../../ui/controls/states';
import { CaptureSwitch, ConnectMail } from '../mail';
import { Group, Setting } from '../parts';
import { ACCOUNTS, accountsFor, answers, PHONES, type PhoneAccount } from './accounts';
import { connectPhone } from './connect';
import { Connected } from './connected';

interface QuestionProps<Answer> {
  question: string;
  /** Stands in for the question once it is answered. */
  name: string;
  help?: string;
  options: readonly Answer[];
  answer: Answer | null;
  onAnswer: (answer: Answer) => void;
}

/** The list stays the same element once it is answered, so the keyboard keeps its place. */
function Question<Answer extends string>({
  question,
  name,
  help,
  options,
  answer,
  onAnswer,
}: QuestionProps<Answer>) {
  return (
    <Setting name={answer ? name : question} help={help}>
      <Select<Answer | ''>
        label={question}
        value={answer ?? ''}
        options={{ ...(!answer && { '': 'Choose…' }), ...namedAsIs<Answer | ''>(options) }}
        onChange={(chosen) => chosen && onAnswer(chosen)}
      />
    </Setting>
  );
}

const OFFERS = {
  tasks: {
    group: 'Tasks',
    name: 'See, tick and add items on the phone',
    help: 'Timed ones ring while this computer is shut. You see what will be sent before it is.',
  },
  alarms: {
    group: 'Alarms',
    name: 'Have timed items ring on the phone',
    help: 'Each becomes a short event with an alert, in a calendar that you choose.',
  },
};

function OfferAccount({ status, kind }: { status: PhoneStatus; kind: PhoneAccount }) {
  if (!kind.carries) return null;
  const { group, name, help } = OFFERS[kind.carries];
  return (
    <Group title={group}>
      <Setting name={name} help={help}>
        <Button onClick={() => void connectPhone(status, kind)}>
          {status.carriedBy ? 'Take over…' : 'Connect…'}
        </Button>
      </Setting>
    </Group>
  );
}

function Capture({ mail, kind }: { mail: MailStatus; kind: PhoneAccount | null }) {
  const isReady = mail.account !== null && !mail.account.lost && mail.consented;
  const server = kind?.carries === 'tasks' ? undefined : kind?.mailServer;
  if (!mail.capture.isOn && !(kind && (isReady || server))) return null;
  return (
    <Group title="Capture">
      {isReady ? (
        <CaptureSwitch status={mail} problem={mail.capture.isOn && mail.problem} />
      ) : (
        <>
          <Setting name="Add items by mailing them to yourself" help="Connect your mail first." />
          <ConnectMail url={mail.url || `imaps://${server ?? ''}`} />
        </>
      )}
    </Group>
  );
}

export function PhoneSettings() {
  const query = useRead('phone.status', {});
  const mail = useRead('mail.status', {}).data;
  const { phone, account } = answers.useValue();
  const status = query.data;
  if (!status) return <Loading query={query} />;
  const options = phone ? accountsFor(phone) : [];
  const name = options.find((each) => each === account) ?? null;
  const kind: PhoneAccount | null = name && ACCOUNTS[name];
  return (
    <>
      <Group title="Phone">
        <Question
          question="Which phone do you have?"
          name="Your phone"
          help={phone ? undefined : 'Tend works with the apps that phones already have.'}
          options={PHONES}
          answer={phone}
          onAnswer={(phone) => answers.change({ phone })}
        />
        {phone && !status.account && (
          <Question
            question="Which account do you use on it?"
            name="Its account"
            help={kind?.limit}
            options={options}
            answer={name}
            onAnswer={(account) => answers.change({ account })}
          />
        )}
        {!status.account && status.carriedBy && (
          <Setting
            name={`${status.carriedBy} carries the phone`}
            help="To take over, connect the same account here."
          />
        )}
      </Group>
      {status.account ? (
        <Connected status={status} phone={phone} />
      ) : (
        kind && <OfferAccount status={status} kind={kind} />
      )}
      {mail && <Capture mail={mail} kind={kind} />}
    </>
  );
}
