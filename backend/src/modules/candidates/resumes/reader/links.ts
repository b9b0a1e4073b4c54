/** The address or number behind a link, unless its words give one: a template's link outlives them. */
export function hiddenContactOf(url: string, words: string): string | undefined {
  const [, scheme, target] = /^(mailto|tel):\/*([^?]{1,254})/i.exec(url) ?? [];
  const isShown = scheme?.toLowerCase() === 'tel' ? /(\d\D{0,2}){6}/ : /\S ?@ ?\S/;
  if (!target || isShown.test(words)) return undefined;
  return target.replace(/%([2-7][\da-f])/gi, (code) => decodeURIComponent(code));
}
