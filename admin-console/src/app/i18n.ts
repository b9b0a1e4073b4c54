import { defaultI18nProvider, type I18nProvider } from 'react-admin';

type Options = Record<string, string | number | undefined> & { _?: string };

const figure = (value: unknown) => Number(value).toLocaleString('en-AU');

/** Where our words differ from react-admin's. */
const OUR_WORDS: Record<string, (options: Options) => string> = {
  'ra.navigation.previous': () => 'Previous page',
  'ra.navigation.next': () => 'Next page',
  'ra.navigation.page_range_info': ({ offsetBegin, offsetEnd, total }) =>
    `${figure(offsetBegin)}–${figure(offsetEnd)} of ${figure(total)}`,
  'ra.navigation.partial_page_range_info': ({ offsetBegin, offsetEnd }) =>
    `${figure(offsetBegin)}–${figure(offsetEnd)} of many`,
};

/** The console is in English only. Our own words, and the server's, pass through as they are. */
export const i18nProvider: I18nProvider = {
  ...defaultI18nProvider,
  translate: (key, options?: Options) =>
    key.startsWith('ra.')
      ? (OUR_WORDS[key]?.(options ?? {}) ?? defaultI18nProvider.translate(key, options))
      : (options?._ ?? key),
};
