import { LOGOS_PATH } from '@firstday/backend/brand';

/** Removes a mail's other pictures. The logo is asked of this origin, whichever the mail names. */
export function keepOnlyLogo(mail: Document): void {
  for (const image of mail.querySelectorAll('img')) {
    const [, file = ''] = (image.getAttribute('src') ?? '').split(LOGOS_PATH);
    if (/^\w+\.png$/.test(file)) image.src = LOGOS_PATH + file;
    else image.remove();
  }
}
