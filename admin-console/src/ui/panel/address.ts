/** The panel's record is a parameter of the address: `?open=leads-12`. */
export const openIn = (search: string): string | undefined =>
  new URLSearchParams(search).get('open') ?? undefined;

export function withOpen(search: string, key: string | undefined): string {
  const parameters = new URLSearchParams(search);
  if (key === undefined) parameters.delete('open');
  else parameters.set('open', key);
  return parameters.toString() && `?${parameters.toString()}`;
}
