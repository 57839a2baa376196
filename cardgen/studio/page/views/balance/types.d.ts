// What /api/balance sends.

interface BalanceDetails {
  /** The keys of the tiles at each cost. */
  bars: Record<string, string[]>;
  hand: number;
  numberColumns: string[];
  /** Its game's rules play it, so it has no price list. */
  isPlayed: boolean;
  /** It says itself what the tuner may change. */
  hasAllowances: boolean;
  measures: { name: string; key: string; label: string; isShare: boolean }[];
  judged: number;
  unpriced: number;
  excuses: string[];
  outliers: { key: string | null; name: string; cost: string; fairCost: string; isBargain: boolean; reason: string }[];
}

type BalanceTarget = PartBalance["targets"][number] & { low: number | null; high: number | null; value: number | null };

/** What each panel of the view is drawn from. `details` may lag behind `summary` for a moment. */
interface BalanceScene {
  part: string;
  summary: PartBalance | undefined;
  details: BalanceDetails | undefined;
  /** The figures are not those of the files as they now are, and will not soon be. */
  isOutdated: boolean;
}
