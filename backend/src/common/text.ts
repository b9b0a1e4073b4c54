/** `fullName` and `call_done` as `Full name` and `Call done`. */
export function sentenceCase(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase()
    .replace(/\b(abn|url|dnq)\b/g, (initials) => initials.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const firstNameOf = (fullName: string): string =>
  /^((dr|mr|mrs|ms|miss|mx|prof)\.? )?\S+/i.exec(fullName)?.[0] ?? fullName;

export const proposalNumberOf = ({ id }: { id: number }): string =>
  `#${String(id).padStart(4, '0')}`;
