// Tells a move that has been decided from one that is only asked for, supposed or refused.
const SUPPOSES = /^(?:if|should|unless|in case|suppose|assuming|provided)\b/i;
const REFUSES = /\b(?:said no|says no|refused|declined|denied|rejected|turned down)\b/i;
const LEAVES_OPEN =
  /\b(?:if|whether|unless|provided|not|no|never|cannot|unable|\w+n['’]t|could|would|should|can|may(?= \p{L}+ \p{L})|might|maybe|perhaps|possibl[ey]|probably|ask(?:s|ed|ing)?|request(?:s|ed|ing)?|hop(?:e|es|ed|ing)|want(?:s|ed)?|wish|suggest\w*|propos\w+|consider\w*|tr(?:y|ied|ying))\b/iu;
/** These hold one of the words above, and still announce a fact. */
const ANNOUNCES =
  /\b(?:as (?:you |per your )?|at your )(?:request|ask)\w*|\b(?:can|would like to|wanted to|want to|wish to) (?:now )?(?:confirm|inform|advise|tell|let you know)|\b(?:\d\w* (?:of )?|to |until |from )may\b|\bno\.? ?\d|\bno later than\b|\b(?:do not|don't) forget\b/gi;

/** `clause` is the part of the sentence that names the move. */
export const statesMove = (sentence: string, clause: string): boolean =>
  !sentence.endsWith('?') &&
  !SUPPOSES.test(sentence) &&
  !REFUSES.test(sentence) &&
  !LEAVES_OPEN.test(clause.replace(ANNOUNCES, ''));
