// What the Print view's routes send.

interface PrintForms {
  forms: Record<Destination["command"], Field[]>;
  /** The kind of each value of `to`. */
  targets: Record<string, string>;
  languages: string[];
}

interface Destination {
  value: string;
  command: "print" | "export" | "calibrate";
  group: string;
  label: string;
  about: string;
  /** The words on its button, and over its result. */
  action: string;
  made: string;
}
