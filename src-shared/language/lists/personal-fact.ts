/** A remark is set off from the item. Its verb is in lower case, unlike that of a title such as “I Am Legend”. */
const LEAD = String.raw`(?:\s?[,;.(—–]|\s-|\s(?=because |since ))\s*(?:(?:because|since|as|btw,?) )?`;
const HABIT = 'only|always|never|usually|normally|mostly|rarely|often|tend to';
const TASTE = `(?:really )?(?:prefer|love|hate|like|dislike|enjoy|avoid|collect)|(?:don['’]?t|do not|can['’]?t|cannot) (?:like|stand|eat|drink|enjoy)`;
const TRAIT = `(?:['’]?m| am) (?:allergic|(?:an? )?(?:vegan|vegetarian)|\\w+ intolerant|training for|learning|trying to|a (?:big |huge )?fan of|into)`;
const FACT = new RegExp(
  `\\S${LEAD}(?<fact>(?:[Ii] (?:${HABIT}|${TASTE}) |[Ii]${TRAIT}\\b|[Mm]y (?:favou?rite .+ (?:is|are)|goal is) )[^()]*)`,
);
/** A remark about this one item says nothing lasting about the user. */
const ABOUT_THE_ITEM = /\b(?:it|this|that|these|those|them|him|her)\b/i;

/** A habit, taste or goal that the user mentions after an item, as in “Piranesi, I only read fantasy on weekends”. */
export function findPersonalFact(text: string): string | null {
  const fact = FACT.exec(text)?.groups?.fact?.replace(/[.!\s]+$/, '');
  return fact && !ABOUT_THE_ITEM.test(fact) ? fact.charAt(0).toUpperCase() + fact.slice(1) : null;
}
