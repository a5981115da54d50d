//! One game between two people, as its start and a log. Equal logs give equal games, so the log is
//! what the server stores, and what it sends to another Wuzi.

use std::time::Duration;

use wuzi_play::{Action, BySeat, Event, LiveGame, Refusal, Seat, Who};
use wuzi_record::Info;
use wuzi_rules::{ByColor, Clock, Color, Decision, Step};
use wuzi_tournament::Outcome;
use wuzi_words::{ENGLISH, shortened};

use crate::club::winning_seat;
use crate::log::{Change, Entry, Start, Time};
use crate::{Command, Question, Terms};

/// How often in one game a player may do what could go on for ever: ask, offer, or change name.
pub const MAX_REPEATS: usize = 1000;
const MAX_NAME_CHARS: usize = 22;

/// A game between two people, made by replaying a log from its start.
#[derive(Clone, Debug)]
pub struct GameState {
    start: Start,
    log: Vec<Entry>,
    game: LiveGame,
    is_clock_on: bool,
    /// The time up to which the clocks have been charged.
    time: Time,
    pending: Option<PendingQuestion>,
    /// What each seat has asked since the last move, and so may not ask again.
    has_asked: Vec<(Seat, Question)>,
    /// How many of each seat's entries count against [`MAX_REPEATS`].
    repeats: BySeat<usize>,
    wants_rematch: bool,
    called_off_by: Option<Seat>,
    /// The result that a club's organiser has entered. It counts, whatever the board shows.
    ruling: Option<Outcome>,
    /// The number of each seat's last command.
    last_command: BySeat<u64>,
    /// The number of the last entry that changed the position.
    last_move: u64,
}

/// A question that waits for an answer.
#[derive(Clone, Copy, Debug)]
struct PendingQuestion {
    asker: Seat,
    question: Question,
    /// The number of the entry that asked it.
    number: u64,
}

/// Shortens a player's name to one short line.
pub fn tidy_name(name: &str) -> String {
    shortened(name, MAX_NAME_CHARS)
}

impl GameState {
    /// Makes a game with an empty log. Returns `None` if the terms do not suit each other.
    pub(crate) fn new(start: Start) -> Option<Self> {
        let terms = start.terms;
        let rules = terms.rules(&ENGLISH).ok()?;
        let info = Info {
            clock: terms.clock.map(Clock::new),
            strict: terms.strict && rules.has_fouls(Color::Black),
            series: ByColor { black: start.wins[Seat::First], white: start.wins[Seat::Second] },
            date: shortened(&start.date, 20),
            ..Info::default()
        };
        let people = ByColor::from_fn(|_| Who::Human);
        let mut game = LiveGame::with_opening_rule(terms.opening_rule, rules, people, info);
        for seat in Seat::BOTH {
            game.rename(seat, tidy_name(&start.names[seat]));
        }
        Some(Self {
            log: Vec::new(),
            game,
            is_clock_on: false,
            time: start.at,
            pending: None,
            has_asked: Vec::new(),
            repeats: BySeat::default(),
            wants_rematch: false,
            called_off_by: None,
            ruling: None,
            last_command: BySeat::default(),
            last_move: start.number,
            start,
        })
    }

    /// Makes a game from its start and its log. Returns `None` if any entry is illegal.
    pub(crate) fn replay(start: Start, log: Vec<Entry>) -> Option<Self> {
        let mut state = Self::new(start)?;
        for entry in log {
            state.add(entry).ok()?;
        }
        Some(state)
    }

    /// Makes the start of a game that takes this one's place, between the same people.
    pub(crate) fn next_start(
        &self,
        terms: Terms,
        changes_seats: bool,
        at: Time,
        date: String,
    ) -> Start {
        let former = |seat: Seat| seat.changed_if(changes_seats);
        Start {
            number: self.number() + 1,
            at,
            date,
            terms,
            have_changed_seats: self.start.have_changed_seats != changes_seats,
            names: BySeat::from_fn(|seat| self.game.name(former(seat)).into()),
            wins: BySeat::from_fn(|seat| self.game.score(former(seat))),
            club: None,
        }
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub(crate) fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn game(&self) -> &LiveGame {
        &self.game
    }

    /// Returns the sequence number of the last entry, or that of the start if there is none.
    pub fn number(&self) -> u64 {
        self.start.number.saturating_add(self.log.len() as u64)
    }

    /// Returns the first version of the protocol that can describe this game's log.
    pub(crate) fn version(&self) -> u32 {
        let of_entries = if self.called_off_by.is_some() { Command::CallOff.version() } else { 1 };
        of_entries.max(self.start.version())
    }

    /// Returns whether the game is finished, has been called off, or has been ended by an organiser.
    pub fn is_over(&self) -> bool {
        self.game.finish().is_some() || self.called_off_by.is_some() || self.ruling.is_some()
    }

    pub fn called_off_by(&self) -> Option<Seat> {
        self.called_off_by
    }

    pub fn ruling(&self) -> Option<Outcome> {
        self.ruling
    }

    /// Returns whether the game may be called off. Outside a tournament, it may until each player
    /// has acted.
    pub(crate) fn can_call_off(&self) -> bool {
        let have_both_acted = Seat::BOTH.into_iter().all(|seat| self.game.has_acted(seat));
        !self.is_over() && !have_both_acted && !self.start.is_in_tournament()
    }

    pub fn is_in_club(&self) -> bool {
        self.start.club.is_some()
    }

    /// Returns whether a seat's player was seated by a club, and has done nothing yet.
    pub fn is_expected(&self, seat: Seat) -> bool {
        self.is_in_club() && !self.game.has_acted(seat)
    }

    /// Returns whether a game like this one has the question at all.
    pub fn has_question(&self, question: Question) -> bool {
        match question {
            Question::Undo => !self.start.is_in_tournament(),
            Question::Draw => true,
            Question::Rematch => !self.is_in_club(),
        }
    }

    /// Returns whether either player has acted.
    pub fn has_begun(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.game.has_acted(seat))
    }

    /// Returns whether both players have agreed to another game.
    pub(crate) fn wants_rematch(&self) -> bool {
        self.wants_rematch
    }

    /// Returns whether this command would be the second player's consent to another game.
    pub(crate) fn would_begin_rematch(&self, seat: Seat, command: Command) -> bool {
        command.wants_rematch() && self.asked() == Some((!seat, Question::Rematch))
    }

    /// Returns the question that waits for an answer, and who asked it.
    pub fn asked(&self) -> Option<(Seat, Question)> {
        self.pending.map(|pending| (pending.asker, pending.question))
    }

    /// Returns whether a seat may ask this question now.
    pub fn can_ask(&self, seat: Seat, question: Question) -> bool {
        let suits = match question {
            Question::Undo => !self.is_over() && self.game.has_acted(seat),
            Question::Draw => !self.is_over(),
            Question::Rematch => self.is_over(),
        };
        let is_new = self.pending.is_none() && !self.has_asked.contains(&(seat, question));
        self.has_question(question) && suits && is_new
    }

    pub(crate) fn is_clock_on(&self) -> bool {
        self.is_clock_on
    }

    /// Returns the seat whose clock is running.
    pub fn ticking(&self) -> Option<Seat> {
        let runs = self.is_clock_on && self.start.terms.clock.is_some() && !self.is_over();
        runs.then(|| self.game.to_act())
    }

    /// Returns the time on a seat's clock, or `None` in a game without clocks.
    pub(crate) fn time_left(&self, seat: Seat, now: Time) -> Option<Duration> {
        let spent = if self.ticking() == Some(seat) { now.saturating_sub(self.time) } else { 0 };
        Some(self.game.time_left(seat)?.saturating_sub(Duration::from_millis(spent)))
    }

    /// Returns the time at which the running clock runs out.
    pub(crate) fn deadline(&self) -> Option<Time> {
        let left = self.game.time_left(self.ticking()?)?;
        Some(self.time + left.as_millis() as u64)
    }

    /// Returns the time of the last entry that a player made, or else that of the start.
    pub(crate) fn last_changed(&self) -> Time {
        let by_player = |entry: &&Entry| !matches!(entry.change, Change::Clock(_));
        self.log.iter().rfind(by_player).map_or(self.start.at, |entry| entry.time)
    }

    /// Returns the number of the seat's last command in this game, or 0 if it has given none.
    pub(crate) fn last_command(&self, seat: Seat) -> u64 {
        self.last_command[seat]
    }

    /// Returns whether the game, position or question that a command was meant for has gone since
    /// the entry numbered `seen`.
    pub(crate) fn is_too_late(&self, command: Command, seen: u64) -> bool {
        match command {
            Command::Resign | Command::CallOff | Command::Ask(Question::Draw) => {
                self.start.number > seen
            }
            Command::Agree(_) | Command::Decline(_) => {
                self.last_move > seen || self.pending.is_some_and(|pending| pending.number > seen)
            }
            _ => self.last_move > seen,
        }
    }

    /// Adds an entry to the log if it is legal, and returns what it did to the game.
    pub(crate) fn add(&mut self, entry: Entry) -> Result<Vec<Event>, Refusal> {
        let change = entry.change;
        self.time = self.time.max(entry.time);
        let repeater = self.repeater(&change);
        if let Change::Clock(is_on) = change {
            self.is_clock_on = is_on;
        } else if repeater.is_some_and(|seat| self.repeats[seat] >= MAX_REPEATS) {
            return Err(Refusal::NotNow);
        }
        let mut events = Vec::from_iter(self.game.run_clock(self.is_clock_on, self.now()));
        let number = self.number().saturating_add(1);
        match &change {
            Change::Did(seat, command) => {
                events.extend(self.act(*seat, *command, number)?);
                self.last_command[*seat] = number;
            }
            Change::Named(seat, name) => self.game.rename(*seat, tidy_name(name)),
            Change::Clock(_) => {}
            Change::Ruled(result) => events.extend(self.rule(*result, number)),
        }
        if !events.is_empty() {
            self.on_position_changed(number);
        }
        if let Some(seat) = repeater {
            self.repeats[seat] += 1;
        }
        self.log.push(Entry { time: self.time, change });
        Ok(events)
    }

    fn now(&self) -> Duration {
        Duration::from_millis(self.time)
    }

    /// Returns the seat that makes this change, if the rules put no limit on how often it can.
    fn repeater(&self, change: &Change) -> Option<Seat> {
        let is_offering = matches!(self.game.opening_step(), Some(Step::Offer(_)));
        match *change {
            Change::Named(seat, _)
            | Change::Did(seat, Command::Ask(_) | Command::Decide(Decision::Offer(_))) => {
                Some(seat)
            }
            Change::Did(seat, Command::Point(_)) if is_offering => Some(seat),
            Change::Did(..) | Change::Clock(_) | Change::Ruled(_) => None,
        }
    }

    /// Notes that an entry has changed the position. That ends any question, except that a player
    /// may offer a draw and then move.
    fn on_position_changed(&mut self, number: u64) {
        let stands = |pending: &PendingQuestion| {
            pending.question == Question::Draw
                && self.last_command[pending.asker] == number
                && !self.is_over()
        };
        self.pending = self.pending.filter(stands);
        self.has_asked.clear();
        self.last_move = number;
    }

    /// Carries out a command, which is to be the entry with this number.
    fn act(&mut self, seat: Seat, command: Command, number: u64) -> Result<Vec<Event>, Refusal> {
        if self.ruling.is_some() || (self.called_off_by.is_some() && !command.is_about_rematch()) {
            return Err(Refusal::NotNow);
        }
        let is_asked_by_opponent = |question| self.asked() == Some((!seat, question));
        let action = match command {
            Command::Point(point) => self.game.action_at(point),
            Command::Pass => Action::Pass,
            Command::Decide(decision) => Action::Decide(decision),
            Command::Resign => Action::Resign,
            Command::CallOff => {
                self.call_off(seat, number)?;
                return Ok(Vec::new());
            }
            // Two who ask for a draw or a rematch at once have agreed.
            Command::Ask(question)
                if is_asked_by_opponent(question) && question != Question::Undo =>
            {
                return self.grant(!seat, question);
            }
            Command::Agree(question) if is_asked_by_opponent(question) => {
                return self.grant(!seat, question);
            }
            Command::Decline(question) if is_asked_by_opponent(question) => {
                self.pending = None;
                return Ok(Vec::new());
            }
            Command::Ask(question) if self.can_ask(seat, question) => {
                self.pending = Some(PendingQuestion { asker: seat, question, number });
                // Otherwise two who had each declined a rematch could never have one.
                self.has_asked.retain(|&asked| asked != (!seat, question));
                self.has_asked.push((seat, question));
                return Ok(Vec::new());
            }
            Command::Ask(_) | Command::Agree(_) | Command::Decline(_) => {
                return Err(Refusal::NotNow);
            }
        };
        self.game.apply(seat, action, self.now())
    }

    fn call_off(&mut self, seat: Seat, number: u64) -> Result<(), Refusal> {
        if !self.can_call_off() {
            return Err(Refusal::NotNow);
        }
        self.called_off_by = Some(seat);
        self.stop(number);
        Ok(())
    }

    /// Takes the organiser's result, which ends the game. Returns that end, if it is a new one.
    fn rule(&mut self, result: Outcome, number: u64) -> Option<Event> {
        self.ruling = Some(result);
        self.stop(number);
        if result == Outcome::Neither { None } else { self.game.adjudicate(winning_seat(result)) }
    }

    /// Stops the clock of a game that has ended with no move, and drops any question.
    fn stop(&mut self, number: u64) {
        self.is_clock_on = false;
        self.game.run_clock(false, self.now());
        self.on_position_changed(number);
    }

    /// Carries out what was asked, now that the opponent has agreed.
    fn grant(&mut self, asker: Seat, question: Question) -> Result<Vec<Event>, Refusal> {
        self.pending = None;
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
