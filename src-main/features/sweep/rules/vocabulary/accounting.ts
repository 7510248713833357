/**
 * The words that a sentence may use and still count as understood. A word that is missing here costs the user
 * one question, while a word too many can close something that is owed, so these lists stay short.
 */

/** Allowed in every form. None of them can say that something is left, wrong or conditional. */
export const NEUTRAL_WORDS = `a an the and of on in at to for from by with via re it its this that my our your is are was were has
  have been all both le la les de du des der die das den dem am von und ist el los las y`;

/** "Claim ref QL-20871". Any other one word may stand before a number too. */
export const REFERENCE_WORDS =
  'ref reference number no nr id code order tracking booking confirmation account policy ticket case invoice receipt link see';

/** "Email from the council", "Raised by Gemma", "Contact: Maureen". */
export const SENDER_WORDS = 'email message contact invite raised reported requested';

/** These report that a step was taken. */
export const FINISHED_WORDS = `done finished complete completed sorted sent paid submitted filed signed received uploaded renewed
  settled processed approved accepted confirmed booked posted merged ticked
  fait termine recu paye erledigt erhalten bezahlt hecho recibido pagado`;

/** What may stand beside them: "Many thanks, we have now received everything". */
export const COURTESY_WORDS = `thanks thank i we ive weve you everything now already off successfully safely full good great fine set many much very
  yesterday last week morning hi hello dear regards kind best cheers merci danke gracias alles tout todo`;

/** How and where a parcel arrives when nobody has to do anything. */
export const ARRIVAL_WORDS = `will be should left leave fit fits through standard free tracked post mail door home
  estimated est between day days soon working
  wird hinterlegt ablageort briefkasten sera depose dans boite aux lettres buzon en`;

/** With an hour, a number or a venue, these show that a remark on an event is about its arrangements. */
export const ARRANGEMENT_WORDS =
  'registered booked arranged reserved link video online slot table tickets parking entrance';

/** A remark on an event that speaks of a person often says what somebody promised. */
export const PERSONAL_WORDS = 'i im ive id me my we us our he she him her they them hes shes theyre';

/** "The current one runs out on 26 March" only gives the reason for a renewal. */
export const EXPIRY_WORDS = 'current old one run runs ran out expires expired ends ended valid';

/** These turn a sentence against what came before. */
export const CONTRAST_WORDS = 'but however though although except still';

/**
 * The grammar of something unsettled: duty, the future, denial, contrast, condition and request. Unlike the
 * subjects of obligations, these words are few enough to list.
 */
export const OPEN_WORDS = `need needs must should shall will ill theyll youll owe owes gotta please pls todo
  not never nobody yet dont doesnt didnt hasnt havent isnt wasnt arent werent wont cant cannot
  ${CONTRAST_WORDS} only remaining remains pending outstanding missing
  if unless until once otherwise then afterwards within
  doit dois faut reste encore pas sans mais veuillez sinon muss mussen noch nicht aber bitte fehlt sonst
  debe falta faltan pero todavia aun sin`;

/** In a title, these place the step after the work that was finished, or call that work a part. */
export const LATER_WORDS = 'after when next now left half part partly apres nach despues';

/** Common in English and rare in other languages. A longer sentence without any of them is not read. */
export const ENGLISH_WORDS = `the and of to for from at by with it its this that is are were has have been be my our your we you they
  he she his her their them about just all some any on in up out`;
