// What the server sends, and what a button sends back. docs/protocol.md explains each field.

export type Point = [number, number];
export type Color = "black" | "white";
export type Presence = "free" | "away" | "here";
/** The page never looks inside one. */
export type Deed = string | object;

export interface Board {
  width: number;
  height: number;
  cells: boolean;
  points: string;
  stars: Point[];
  last: Point | null;
  line: Point[];
  offers: Point[];
  forbidden: Point[];
  square: number | null;
}

export interface Player {
  name: string;
  about: string;
  color: Color;
  presence: Presence;
  score: number;
  active: boolean;
  left: number | null;
  ticking: boolean;
}

export interface Button {
  label: string;
  deed: Deed | null;
  /** What a button about a seat sends, in place of a deed. */
  send?: object;
  primary: boolean;
  check: string | null;
}

export interface SeatLink {
  link: "first" | "second";
  token: string;
  label: string;
  presence: Presence;
  own: boolean;
}

export interface View {
  type: "view";
  seen: number;
  summary: string;
  title: string;
  detail: string;
  news: string | null;
  board: Board;
  players: [Player, Player];
  aim: { color: Color; label: string } | null;
  question: string | null;
  answers: Button[];
  actions: Button[];
  name: string | null;
  watch: string;
  private: string | null;
  earlier_games: number;
  file: string | null;
  seats: SeatLink[] | null;
}

/** An entry of games.json. */
export interface ListedGame {
  number: number;
  players: string;
  result: string | null;
  file: string;
}

export type Message =
  | View
  | { type: "done" | "pong" }
  | { type: "refused"; why: string; text: string; act: boolean }
  | { type: "bye"; why: string; text: string; retry: boolean };

export interface Choice<T> {
  value: T;
  label: string;
}

/** One language's part of words.json. */
export interface Words {
  name: string;
  messages: Record<string, string>;
  games: Choice<{ size: string; line: number; rule: string }>[];
  rules: (Choice<string> & { fouls: boolean; openings: Choice<string | null>[] })[];
  clocks: Choice<object | null>[];
}
