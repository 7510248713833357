// The part of sax that Tend uses. The package has no types of its own.
declare module 'sax' {
  interface Parser {
    ENTITIES: Record<string, string>;
    onerror: (error: Error) => void;
    onopentag: (tag: { uri: string; local: string; attributes: Record<string, { value: string }> }) => void;
    onclosetag: () => void;
    ontext: (text: string) => void;
    oncdata: (text: string) => void;
    write(text: string): void;
    close(): void;
  }
  const sax: { parser(strict: true, options: { xmlns: true }): Parser };
  export default sax;
}
