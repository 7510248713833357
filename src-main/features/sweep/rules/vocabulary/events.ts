import { MONTH_SPELLINGS, WEEKDAY_SPELLINGS } from '../../../../../src-shared/time/names';

export const EVENT_CUES = {
  /** Something that happens at its time, whether or not the user acts. */
  event: {
    2: `meeting, meetup, meet, catch up, catchup, sync, standup, stand up, retro, retrospective, kickoff, kick off, one to/on one,
      all hands, town hall, offsite, away day, workshop, webinar, seminar, lecture, talk, keynote, panel, conference, summit, demo,
      interview, session, class, lesson, course, training, induction, briefing, agm, hackathon, fair, expo, open day/evening/house,
      call with, intro/video/zoom/team/client/sales/discovery/conference/phone/weekly call, chat, breakfast, brunch, lunch, dinner, supper,
      coffee, drinks, pint, pub, party, bbq, barbecue, picnic, wedding, funeral, christening, graduation, reunion, birthday,
      anniversary, ceremony, gala, concert, gig, recital, show, theatre, theater, cinema, opera, ballet, comedy, festival, screening,
      premiere, matinee, performance, rehearsal, practice, quiz, club, match, game, tournament, race, parkrun, hike, yoga, pilates,
      tennis, football, playdate, sleepover, parents evening, sports day, assembly, night, appointment, appt, check up, checkup,
      dentist, hygienist, optician, eye test, physio, osteopath, therapy, massage, haircut, barber, hairdresser, consultation, viewing,
      fitting, tasting, visit, visiting, tour, trip, flight, train to/from, ferry, eurostar, table for/at, coming, on site, be in,
      ^attend, ^see, ^go to, ^drive,
      rdv, rendez vous, reunion, diner, dejeuner, apero, soiree, fete, anniversaire, mariage, spectacle, entretien, vol,
      termin, arzttermin, zahnarzt, zahnarzttermin, friseur, treffen, besprechung, abendessen, mittagessen, kaffee, feier, konzert,
      geburtstag, elternabend, hochzeit, flug, cita, cena, comida, almuerzo, fiesta, cumpleanos, boda, concierto, vuelo, entrevista,
      presentation, walkthrough, walk through, planning, drill, showcase, pitch, roundtable, forum, symposium, congress,
      convention, masterclass, tutorial, orientation, huddle, debrief, social, mixer, reception, housewarming,
      baby shower, hen/stag do, leaving do, send off, get together, gathering, memorial, vigil, baptism, bar/bat mitzvah,
      prom, fete, carnival, parade, fireworks, fundraiser, jumble, nativity, panto, pantomime, musical, choir, karaoke,
      disco, bowling, golf, squash, padel, badminton, netball, rugby, cricket, five a side, regatta, marathon,
      swim, camping, retreat, outing, excursion, getaway, cruise, weekend away/in/at, open studios/mic, over for,
      round for, staying over, mri, ultrasound, x ray, chiropractor, podiatrist, orthodontist, midwife, counselling,
      acupuncture, manicure, pedicure, facial, blood donation, boiler/car service, photoshoot, vernissage, atelier, kine,
      coiffeur, dentiste, repas, pot de depart, kermesse, kinderarzt, vorstellung, ausflug, stammtisch, sommerfest,
      vortrag, grillen, fisio, dentista, peluqueria, taller, charla, quedada, partido, merienda,
      curry, pizza, roast, tapas, takeaway, engagement do/party, works/christmas do,
      strategy/team/training/study/field/inset day, taster`,
    1: `with, w, at, room, seat, doors, zoom, plumber, electrician, engineer, dr, gp, vet, chez, avec, mit, bei, con,
      row, hall, gate, platform, venue, studio, boardroom, between #, uhr`,
  },
  moved: {
    4: `moved, rescheduled, postponed, rearranged, pushed, brought forward, new date/time/deadline, now on/due/at, ^now, instead of,
      replaces, extended, extension, changed to, reporte, deplace, decale, verschoben, verlegt, neuer termin, aplazada, aplazado`,
  },
  calledOff: {
    4: `cancelled, canceled, called off, annule, annulee, abgesagt, cancelada, cancelado`,
  },
} as const;

export const CALENDAR_CUES = {
  recurring: {
    4: `every/each day/week/month/year/quarter/morning/evening/night/other/term/fortnight/weekday/weekend/#,
      every/each monday/tuesday/wednesday/thursday/friday/saturday/sunday/mon/tue/tues/wed/thu/thurs/fri/sat/sun,
      recurring, repeating, dont close, do not close, keep open, keep this open, leave open, ongoing, standing reminder,
      tous les, toutes les, chaque, jeden, jede, jedes, todos los, cada`,
    1: `daily, weekly, fortnightly, monthly, hebdomadaire, mensuel, wochentlich, monatlich, semanal, mensual`,
  },
} as const;

/** Adds the French, German and Spanish names to each line of English ones. */
const withTranslations = (english: string[], others: string): string[] =>
  others.split(/,\s+/).map((line, index) => `${english[index]} ${line}`);

export const MONTHS = withTranslations(
  MONTH_SPELLINGS,
  `janvier janv januar enero, fevrier fevr fev februar febrero, mars marz marzo, avril avr abril, mai mayo,
   juin juni junio, juillet juli julio, aout agosto, septembre septiembre, octobre oktober okt octubre,
   novembre noviembre, decembre dezember dez diciembre`,
);
export const WEEKDAYS = withTranslations(
  WEEKDAY_SPELLINGS,
  `dimanche sonntag domingo, lundi montag lunes, mardi dienstag martes, mercredi mittwoch miercoles,
   jeudi donnerstag jueves, vendredi freitag viernes, samedi samstag sabado`,
);

/** These are other words too, so they count as dates only behind a preposition or before a number. */
export const DOUBTFUL_DATE_WORDS = 'sun sat mon wed may mar mars march';
export const DAYS_AHEAD = ['today tonight aujourdhui heute hoy', 'tomorrow tmrw demain morgen manana'];
export const UNITS = {
  day: 'day days jour jours tag tage tagen werktage werktagen dia dias',
  week: 'week weeks semaine semaines woche wochen semana semanas',
  month: 'month months mois monat monate monaten mes meses',
};
export const SMALL_NUMBERS = 'one two three four five six seven eight nine ten';
export const DEADLINE_LEADS =
  'by before due until til till deadline within expires ends closes avant dici sous bis frist innerhalb antes hasta';
export const PLAIN_LEADS =
  'on this next in for mid early late end arriving arrives expected coming delivery eta en im am';
/** Behind these, a date says where something came from, not when it is wanted. */
export const REFERENCE_LEADS =
  'since last following dated ordered placed sent issued shipped dispatched posted received depuis seit vom desde';
/** Before these, a span such as "60 days" counts backwards. */
export const BACKWARD_WORDS = 'ago late overdue outstanding old';
export const DATE_FILLERS = 'the on of le den dem zum am el del de is';
/** Hours at which things fall due more often than they begin. */
export const CLOSING_TIMES = ['00:00', '09:00', '12:00', '17:00', '23:59'];
