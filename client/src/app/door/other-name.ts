const LONGEST = 20;

/** A name for the next person with this one: "Sam 2" for "Sam", and "Sam 3" for "Sam 2". */
export function otherName(name: string): string {
  const [, stem = name, number = "1"] = /^(.+) (\d{1,2})$/.exec(name) ?? [];
  const ending = ` ${Number(number) + 1}`;
  return [...stem].slice(0, LONGEST - ending.length).join("").trimEnd() + ending;
}
