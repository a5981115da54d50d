//! One game between two people, as its start and a log. Equal logs give equal games, so the log is
//! what the server stores, and what it sends to another Wuzi.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_play::{Action, BySeat, Event, LiveGame, Refusal, Seat, Who};
use wuzi_record::Info;
use wuzi_rules::{ByColor, Clock, Color, Decision, Point, Step};
use wuzi_words::ENGLISH;

use super::Terms;
use crate::text;

/// How often in one game a player may do what could be done for ever: ask, offer, or change name.
pub const MOST_REPEATS: usize = 1000;
const NAME_LETTERS: usize = 22;

/// Milliseconds for which the server has run, over all its starts.
pub type Time = u64;

/// What needs the other player's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    Undo,
    Draw,
    Rematch,
}

/// All that a player far away may do. Unlike an [`Action`], none undoes or pauses by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    /// A stone or, where an opening wants offers, an offer.
    Point(Point),
    Pass,
    Decide(Decision),
    Resign,
    /// Ends a game in which a side has yet to act, with no result.
    CallOff,
    Ask(Question),
    Agree(Question),
    Decline(Question),
}

impl Deed {
    /// The first version of the protocol that has this deed.
    pub fn version(self) -> u32 {
        if self == Self::CallOff { 2 } else { 1 }
    }

    /// Whether this asks for a rematch, or agrees to one.
    pub fn wants_rematch(self) -> bool {
        matches!(self, Self::Ask(Question::Rematch) | Self::Agree(Question::Rematch))
    }

    /// Whether this asks for a rematch, or answers that question.
    fn is_about_rematch(self) -> bool {
        let (Self::Ask(question) | Self::Agree(question) | Self::Decline(question)) = self else {
            return false;
        };
        question == Question::Rematch
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Did(Seat, Deed),
    Named(Seat, String),
    /// The clock runs, or stands. Like every entry, this ends a game whose flag has fallen.
    Clock(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry(pub Time, pub Change);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    /// Starts and entries are numbered in one run, through all rematches.
    pub number: u64,
    pub at: Time,
    pub date: String,
    pub terms: Terms,
    /// The players are not in the seats that their links were made for.
    pub have_changed_seats: bool,
    pub names: BySeat<String>,
    pub wins: BySeat<u32>,
}

#[derive(Clone, Debug)]
pub struct Table {
    start: Start,
    log: Vec<Entry>,
    game: LiveGame,
    is_clock_on: bool,
    /// The game has been charged up to here.
    time: Time,
    /// The question that waits for an answer, who asked it, and its entry's number.
    asked: Option<(Seat, Question, u64)>,
    /// What each seat has asked since the last move, and so may not ask again.
    has_asked: Vec<(Seat, Question)>,
    repeats: BySeat<usize>,
    wants_rematch: bool,
    called_off_by: Option<Seat>,
    /// The numbers of the last entry of each seat, and of the last that changed the position.
    last_deed: BySeat<u64>,
    last_move: u64,
}

/// A name as it is kept: one short line.
pub fn tidy_name(name: &str) -> String {
    text::shortened(name, NAME_LETTERS)
}

impl Start {
    pub fn first(terms: Terms, at: Time, date: String) -> Self {
        let (names, wins) = Default::default();
        Self { number: 0, at, date, terms, have_changed_seats: false, names, wins }
    }
}

impl Table {
    /// None if the terms do not suit each other.
    pub fn new(start: Start) -> Option<Self> {
        let (terms, rules) = (start.terms, start.terms.rules(&ENGLISH).ok()?);
        let info = Info {
            clock: terms.clock.map(Clock::new),
            strict: terms.strict && rules.has_fouls(Color::Black),
            series: ByColor { black: start.wins[Seat::First], white: start.wins[Seat::Second] },
            date: text::shortened(&start.date, 20),
            ..Info::default()
        };
        let people = ByColor::from_fn(|_| Who::Human);
        let mut game = LiveGame::under(terms.opening_rule, rules, people, info);
        Seat::BOTH.into_iter().for_each(|seat| game.rename(seat, tidy_name(&start.names[seat])));
        Some(Self {
            log: Vec::new(),
            game,
            is_clock_on: false,
            time: start.at,
            asked: None,
            has_asked: Vec::new(),
            repeats: BySeat::default(),
            wants_rematch: false,
            called_off_by: None,
            last_deed: BySeat::default(),
            last_move: start.number,
            start,
        })
    }

    /// The table that a start and a log make, if the referee takes every entry.
    pub fn replay(start: Start, log: Vec<Entry>) -> Option<Self> {
        let mut table = Self::new(start)?;
        for entry in log {
            table.add(entry).ok()?;
        }
        Some(table)
    }

    /// The start of a game that takes this one's place, between the same people.
    pub fn next_start(&self, terms: Terms, changes_seats: bool, at: Time, date: String) -> Start {
        let former = |seat: Seat| seat.changed_if(changes_seats);
        Start {
            number: self.number() + 1,
            at,
            date,
            terms,
            have_changed_seats: self.start.have_changed_seats != changes_seats,
            names: BySeat::from_fn(|seat| self.game.name(former(seat)).into()),
            wins: BySeat::from_fn(|seat| self.game.score(former(seat))),
        }
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn game(&self) -> &LiveGame {
        &self.game
    }

    /// That of the last entry.
    pub fn number(&self) -> u64 {
        self.start.number.saturating_add(self.log.len() as u64)
    }

    /// The first version of the protocol that can describe this table's log.
    pub fn version(&self) -> u32 {
        if self.called_off_by.is_some() { Deed::CallOff.version() } else { 1 }
    }

    /// Whether the game is finished, or has been called off.
    pub fn is_over(&self) -> bool {
        self.game.finish().is_some() || self.called_off_by.is_some()
    }

    pub fn called_off_by(&self) -> Option<Seat> {
        self.called_off_by
    }

    /// Either player may call a game off until each has acted.
    pub fn can_call_off(&self) -> bool {
        !self.is_over() && !Seat::BOTH.into_iter().all(|seat| self.game.has_acted(seat))
    }

    pub fn has_begun(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.game.has_acted(seat))
    }

    /// Both players have agreed to another game.
    pub fn wants_rematch(&self) -> bool {
        self.wants_rematch
    }

    /// Whether this deed would be the second player's consent to another game.
    pub fn would_begin_rematch(&self, seat: Seat, deed: Deed) -> bool {
        deed.wants_rematch() && self.asked() == Some((!seat, Question::Rematch))
    }

    pub fn asked(&self) -> Option<(Seat, Question)> {
        self.asked.map(|(seat, question, _)| (seat, question))
    }

    pub fn can_ask(&self, seat: Seat, question: Question) -> bool {
        let suits = match question {
            Question::Undo => !self.is_over() && self.game.has_acted(seat),
            Question::Draw => !self.is_over(),
            Question::Rematch => self.is_over(),
        };
        suits && self.asked.is_none() && !self.has_asked.contains(&(seat, question))
    }

    pub fn is_clock_on(&self) -> bool {
        self.is_clock_on
    }

    /// The seat whose clock runs.
    pub fn ticking(&self) -> Option<Seat> {
        let runs = self.is_clock_on && self.start.terms.clock.is_some() && !self.is_over();
        runs.then(|| self.game.to_act())
    }

    pub fn time_left(&self, seat: Seat, now: Time) -> Option<Duration> {
        let spent = if self.ticking() == Some(seat) { now.saturating_sub(self.time) } else { 0 };
        Some(self.game.time_left(seat)?.saturating_sub(Duration::from_millis(spent)))
    }

    /// When the flag of the running clock falls.
    pub fn deadline(&self) -> Option<Time> {
        Some(self.time + self.game.time_left(self.ticking()?)?.as_millis() as u64)
    }

    pub fn last_changed(&self) -> Time {
        let by_player = |entry: &&Entry| !matches!(entry.1, Change::Clock(_));
        self.log.iter().rfind(by_player).map_or(self.start.at, |entry| entry.0)
    }

    /// The number of the seat's last deed in this game, or 0 if it has made none.
    pub fn last_deed(&self, seat: Seat) -> u64 {
        self.last_deed[seat]
    }

    /// Whether what the deed was meant for has gone since the entry with this number.
    pub fn is_too_late(&self, deed: Deed, seen: u64) -> bool {
        match deed {
            Deed::Resign | Deed::CallOff | Deed::Ask(Question::Draw) => self.start.number > seen,
            Deed::Agree(_) | Deed::Decline(_) => {
                self.last_move > seen || self.asked.is_some_and(|(.., number)| number > seen)
            }
            _ => self.last_move > seen,
        }
    }

    /// Adds an entry, if the referee takes it.
    pub fn add(&mut self, Entry(at, change): Entry) -> Result<Vec<Event>, Refusal> {
        self.time = self.time.max(at);
        let repeater = self.repeater(&change);
        if let Change::Clock(is_on) = change {
            self.is_clock_on = is_on;
        } else if repeater.is_some_and(|seat| self.repeats[seat] >= MOST_REPEATS) {
            return Err(Refusal::NotNow);
        }
        let mut events = Vec::from_iter(self.game.run_clock(self.is_clock_on, self.now()));
        let number = self.number().saturating_add(1);
        match &change {
            Change::Did(seat, deed) => {
                events.extend(self.act(*seat, *deed, number)?);
                self.last_deed[*seat] = number;
            }
            Change::Named(seat, name) => self.game.rename(*seat, tidy_name(name)),
            Change::Clock(_) => {}
        }
        if !events.is_empty() {
            self.moved_on(number);
        }
        repeater.into_iter().for_each(|seat| self.repeats[seat] += 1);
        self.log.push(Entry(self.time, change));
        Ok(events)
    }

    fn now(&self) -> Duration {
        Duration::from_millis(self.time)
    }

    /// The seat that makes this change, if nothing in the game limits how often it can.
    fn repeater(&self, change: &Change) -> Option<Seat> {
        let is_offering = matches!(self.game.opening_step(), Some(Step::Offer(_)));
        match *change {
            Change::Named(seat, _)
            | Change::Did(seat, Deed::Ask(_) | Deed::Decide(Decision::Offer(_))) => Some(seat),
            Change::Did(seat, Deed::Point(_)) if is_offering => Some(seat),
            Change::Did(..) | Change::Clock(_) => None,
        }
    }

    /// A question lapses with the next move, except that one may offer a draw and then move.
    fn moved_on(&mut self, number: u64) {
        let stands = |&(seat, question, _): &(Seat, Question, u64)| {
            question == Question::Draw && self.last_deed[seat] == number && !self.is_over()
        };
        self.asked = self.asked.filter(stands);
        self.has_asked.clear();
        self.last_move = number;
    }

    fn act(&mut self, seat: Seat, deed: Deed, number: u64) -> Result<Vec<Event>, Refusal> {
        if self.called_off_by.is_some() && !deed.is_about_rematch() {
            return Err(Refusal::NotNow);
        }
        let is_asked = |question| self.asked() == Some((!seat, question));
        let action = match deed {
            Deed::Point(point) => self.game.action_at(point),
            Deed::Pass => Action::Pass,
            Deed::Decide(decision) => Action::Decide(decision),
            Deed::Resign => Action::Resign,
            Deed::CallOff => return self.call_off(seat, number).map(|()| Vec::new()),
            // Two who ask for a draw or a rematch at once have agreed.
            Deed::Ask(question) if is_asked(question) && question != Question::Undo => {
                return self.grant(!seat, question);
            }
            Deed::Agree(question) if is_asked(question) => return self.grant(!seat, question),
            Deed::Decline(question) if is_asked(question) => {
                self.asked = None;
                return Ok(Vec::new());
            }
            Deed::Ask(question) if self.can_ask(seat, question) => {
                self.asked = Some((seat, question, number));
                // Otherwise two who had each declined a rematch could never have one.
                self.has_asked.retain(|&asked| asked != (!seat, question));
                self.has_asked.push((seat, question));
                return Ok(Vec::new());
            }
            Deed::Ask(_) | Deed::Agree(_) | Deed::Decline(_) => return Err(Refusal::NotNow),
        };
        self.game.apply(seat, action, self.now())
    }

    fn call_off(&mut self, seat: Seat, number: u64) -> Result<(), Refusal> {
        if !self.can_call_off() {
            return Err(Refusal::NotNow);
        }
        self.called_off_by = Some(seat);
        self.is_clock_on = false;
        self.game.run_clock(false, self.now());
        self.moved_on(number);
        Ok(())
    }

    fn grant(&mut self, asker: Seat, question: Question) -> Result<Vec<Event>, Refusal> {
        self.asked = None;
        match question {
            Question::Undo if self.is_over() => Err(Refusal::NotNow),
            Question::Undo => Ok(vec![self.game.undo_turn_of(asker)?]),
            Question::Draw => {
                self.game.apply(asker, Action::OfferDraw, self.now())?;
                self.game.apply(!asker, Action::AcceptDraw, self.now())
            }
            Question::Rematch => {
                self.wants_rematch = true;
                Ok(Vec::new())
            }
        }
    }
}
