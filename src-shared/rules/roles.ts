const ROLES = `
  someone somebody anyone everyone him her them people
  mum mom dad mother father parent wife husband partner sister brother son daughter family friend neighbou?r
  flatmate roommate boss manager director lead owner colleague coworker assistant intern chair head ceo cto cfo pm
  team crew staff board committee department office desk legal finance hr security support sales marketing payroll
  procurement compliance accounting accounts billing design product ops qa infra admin management leadership
  reviewer author maintainer approver engineer developer dev designer architect analyst editor writer translator
  recruiter candidate referee client customer user vendor supplier seller buyer contractor consultant agent agency
  broker insurer bank lender council embassy company provider manufacturer publisher organi[sz]er host venue
  landlord landlady tenant builder plumber electrician carpenter painter roofer decorator cleaner gardener installer
  mechanic garage technician surveyor inspector courier caterer photographer tailor
  lawyer solicitor attorney notary accountant auditor advis[eo]r doctor gp dentist vet nurse surgeon therapist
  specialist pharmacist pharmacy clinic hospital school teacher tutor professor supervisor coach student`;

/** A person or a body that can be asked, at the start of a text: “the landlord”, “my new tax adviser”. */
export const ROLE = new RegExp(
  String.raw`^(?:(?:the|an?|my|our|their|his|her) (?:(?!(?:to|for|of|about|at|in|and|by|with) )[\w-]+ ){0,2})?` +
    String.raw`(?:${ROLES.trim().split(/\s+/).join('|')})s?\b(?!-)`,
  'i',
);
