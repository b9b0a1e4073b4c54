import { defaultI18nProvider, type I18nProvider } from 'react-admin';

/** The console is in English only. Our own words, and the server's, pass through as they are. */
export const i18nProvider: I18nProvider = {
  ...defaultI18nProvider,
  translate: (key, options?: { _?: string }) =>
    key.startsWith('ra.') ? defaultI18nProvider.translate(key, options) : (options?._ ?? key),
};
