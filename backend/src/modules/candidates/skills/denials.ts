/** What they say that they lack, to the end of the clause. */
const NOT_HELD =
  /\b(?:no|not|without|(?:willing|happy|able|prepared) to (?:obtain|get|learn)|working towards?|studying for|applying for|keen to learn)\b[^.,;\n\t]{0,40}|\bexcel (?:in|at|under|when)\b/gi;

/** A word stands in the gap, or those on either side of it would make a phrase. */
export const withoutDenials = (text: string): string => text.replace(NOT_HELD, ' not ');
