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
  moves: (Point | null)[];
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
  saved_as: string | null;
  seats: SeatLink[] | null;
  moment: string | null;
  club: number | null;
  has_front_page: boolean;
}

export interface Moment {
  caption: string;
  headline: string;
  body: string;
  moves: number;
  lines: Point[][];
  is_threat: boolean;
  played: Point | null;
  is_blow: boolean;
  better: Point | null;
  danger: Point | null;
}

/** An entry of games.json. */
export interface ListedGame {
  number: number;
  players: string;
  result: string | null;
  file: string;
}

export type Clock =
  { "per-move": { seconds: number } } | { total: { seconds: number; increment: number } };

export interface Terms {
  size: string;
  line: number | null;
  rule: string;
  opening_rule: string | null;
  clock: Clock | null;
  strict: boolean;
}

export type Attendance = "playing" | "sitting-out" | "away";

export interface GuestView {
  type: "guest";
  club: string;
  id: number;
  is_open: boolean;
}

export interface Call {
  id: string;
  caption: string;
  headline: string;
  seat: string | null;
  is_round: boolean;
}

export interface OfferRow {
  offer: number;
  name: string;
  terms: string;
  is_own: boolean;
}

export interface PastGame {
  label: string;
  result: string;
  token: string | null;
}

export interface MemberView {
  type: "member";
  club: string;
  id: number;
  name: string;
  standing: string;
  calls: Call[];
  attendance: Attendance | null;
  terms: Terms;
  offers: OfferRow[];
  games: PastGame[];
}

export interface BoardRow {
  black: string;
  white: string;
  state: string;
  result: "black" | "white" | "draw" | "neither" | null;
  is_forfeit: boolean;
  watch: string | null;
  is_live: boolean;
  has_begun: boolean;
}

export interface RoundList {
  number: number;
  title: string;
  sides: [string, string];
  boards: BoardRow[];
  notes: string[];
}

export interface RankRow {
  place: number;
  name: string;
  figures: [string, string];
}

export interface Bulletin {
  type: "bulletin";
  status: string;
  round: RoundList | null;
  friendly: BoardRow[];
  standings: RankRow[];
  tie_break: string;
  ratings: RankRow[];
  is_cut: boolean;
}

export interface PlayerRow {
  player: number;
  name: string;
  link: string;
  attendance: Attendance;
  has_phone: boolean;
  is_here: boolean;
  is_expected: boolean;
}

export interface OrganiserView {
  type: "organiser";
  club: string;
  id: number;
  terms: Terms;
  tournament_terms: Terms;
  code: string;
  join: string;
  is_loopback: boolean;
  is_open: boolean;
  headcount: string;
  players: PlayerRow[];
  usual_rounds: number;
  pair: string | null;
  waiting_for: string | null;
  can_take_back: boolean;
  has_games: boolean;
  earlier_rounds: RoundList[];
  tournaments: string[];
}

/** The answer to a POST. */
export interface Answer {
  why?: string;
  error?: string;
  host?: string;
  seats?: [string, string];
  organiser?: string;
  link?: string;
}

export type Message =
  | View
  | GuestView
  | MemberView
  | OrganiserView
  | Bulletin
  | { type: "done" }
  | { type: "pong" }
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
