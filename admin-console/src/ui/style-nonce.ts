/** The server puts it in the page, and its content security policy allows only styles that bear it. */
export const styleNonce =
  document.querySelector<HTMLMetaElement>('meta[name=style-nonce]')?.content;
