// What the Start view's routes send.

/** A face that is not the open deck's. */
interface OfferedFace {
  face: string;
  shape: Shape;
}

interface ListedDeck {
  source: string;
  title: string;
  /** How many a game has. */
  parts: number;
  /** A shipped deck's. */
  name?: string;
  isOpen: boolean;
}

interface DeckLook {
  /** Null if the deck has a design of its own. */
  theme: string | null;
  takesThemes: boolean;
  paints: boolean;
  size: string;
  isLandscape: boolean;
  sizes: { name: string; kind: string; inches: string; millimetres: string }[];
  themes: { name: string; about: string }[];
  links: { file: string; address: string }[];
}

interface ColumnRoles {
  roles: [role: string, label: string][];
  columns: { name: string; role: string; label: string; samples: string[] }[];
}

interface CharacterChoices {
  notice: string;
  characteristics: string[];
  tribes: { key: string; name: string; isRolled: boolean; ranges: Record<string, [number, number]> }[];
  eras: [string, string][];
  regions: string[];
  saved: string[];
  form: Field[];
}

interface CharacterProblem {
  level: Finding["level"];
  message: string;
  field: string | null;
}

interface StartPage {
  element: HTMLElement;
  update(): void;
  hide?(): void;
}
