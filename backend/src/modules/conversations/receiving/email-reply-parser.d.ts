declare module 'email-reply-parser' {
  interface Fragment {
    getContent(): string;
    isHidden(): boolean;
    isQuoted(): boolean;
  }

  export default class EmailReplyParser {
    read(text: string): { getFragments(): Fragment[] };
  }
}
