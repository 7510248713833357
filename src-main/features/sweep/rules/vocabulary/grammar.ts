/** Words that say nothing about the subject. */
export const FUNCTION_WORDS = `a an the and or but of to for from in on at by with w about re into over up out off back as is are was
  be been has have had it its this that these those i im me my we us our you your he she they them his her their so if not no do
  dont will can should would must need needs please pls just still also again now then than before after until due asap urgent
  reminder remember forget new next some any all get got am pm says said moved rescheduled postponed pushed extended instead
  deadline date time really finally etc more another
  le la les l un une des du de d et ou au aux pour avec chez sur dans mon ma mes est avant
  der die das den dem ein eine einen und oder fur mit bei von zum zur im an auf bis ist um
  el los las una y o para con por del al en mi es antes`;

/** What may stand before the verb at the start of a clause. */
export const OPENERS = `please pls i we need needs to must should have gotta really still also just then remember dont forget
  urgent asap todo reminder maybe perhaps finally go and mal`;

export const NEGATIONS = 'no not nothing without never non sans aucun aucune pas kein keine ohne sin';

/** Behind these, an event is what the reminder is for, not what it is. */
export const PURPOSE_WORDS =
  'for before after about from re following ahead pour avant apres fur vor nach para antes';

/** Common in any statement of priorities, so no sign that two texts share a subject. */
export const GENERAL_WORDS = `keep make come first everything else thing matter most more important priority focus top year month
  week spring summer autumn winter quarter start finish end work life stay good well big main every without done one line get
  nothing above way day right sure sort out deal handle fix resolve finalise finalize complete land nail settle organise organize`;

export const FAMILY_WORDS = 'mum mom dad mother father gran grandma grandpa nan family kid';

/** Each line is one step under its different names. */
export const SYNONYMS = [
  'send email mail post forward submit file resend',
  'call ring phone contact',
  'book schedule arrange reserve',
  'buy order purchase reorder',
  'pay settle repay transfer payment',
  'collect pick fetch',
  'fix repair mend',
  'renew renewal',
  'chase nudge follow',
  'finish complete finalise finalize',
  'reply respond answer',
  'appointment appt',
  'gift present',
];

/** What someone else is going to do, as in "Ines to confirm". */
export const OTHERS_VERBS =
  'confirm reply respond revert advise send come get call ring email let decide check share quote suggest propose ask find look update tell text pick choose';

/** A question opens with one of these. */
export const QUESTION_OPENERS = 'is are would could should shall how what which why';

/** The verb of a sentence that reports something. Past forms in -ed are recognised by their ending. */
export const REPORTING_VERBS = `is are was were has have had says reports ran sent went got won made began rose fell grew hit took gets
  adds offers opens returns joins turns supports extends expands brings releases reveals unveils celebrates haben avons hemos wurde wurden ist sind hat est sont ont ete esta ha han`;

/** Ends in -ed without reporting anything. */
export const NOT_PAST = 'need feed seed speed shed bed red wed weed unused advanced';

export const FIRST_PERSON = 'i im ive id ill me my mine je jai mon ma mes ich mein meine mir yo mi mis';

/** After a first word, these show that it is a verb with an object. */
export const DETERMINERS = 'the a an my our his her their some all those these it them up out off';

/** What follows a name when that person has the next move. */
export const UNDERTAKINGS = ['is going to', 'will', 'said', 'might', 'offered to', 'va', 'wollte'];

/** Verbs for things that one does alone, which nobody else waits for. */
export const SOLITARY_VERBS =
  'fix put make do redo update merge move add set sort edit create find pick choose give get';

/** A light verb may stand for any of the obtaining ones. */
export const LIGHT_VERBS = 'get do sort make';
export const OBTAINING_VERBS = 'buy book fix finish renew prepare';

/** Serious subjects that are also places and occasions. */
export const SETTINGS =
  'school nursery hospital surgery doctor gp vet blood client customer supplier budget council boiler exam jab vaccination candidate security';

/** Something goes to or is meant for someone, so the text names a task. */
export const HANDOVER_WORDS = 'to for back pour fur an para';
