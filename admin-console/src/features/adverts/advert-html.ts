import type { JobRoleDto } from '@firstday/backend/api';

const escaped = (text: string) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The advert as the editor takes it. One that has yet to be written starts from the description. */
export const advertHtmlOf = ({ advertHtml, advert, description }: JobRoleDto): string =>
  advertHtml ??
  (advert ?? description)
    ?.split(/\n{2,}/)
    .map((paragraph) => `<p>${escaped(paragraph).replaceAll('\n', '<br>')}</p>`)
    .join('') ??
  '';
