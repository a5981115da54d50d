//! A live game: how it starts, who sits in it, and what it expects next.

mod apply;
mod clock;
mod computer;
mod history;
#[cfg(test)]
mod opening_tests;
mod remote;
mod series;
#[cfg(test)]
mod tests;

use std::ops::Deref;

use wuzi_record::{Controller, Info, NodeId, Player, Record, RecordCursor};
use wuzi_rules::{ByColor, Color, Game, Opening, OpeningProgress, OpeningRule, Rules, Step};

use self::clock::Clocks;
pub use self::computer::accepts_draw;
use self::history::History;
use crate::{BySeat, Expected, Seat, Who};

/// A game that is being played. [`LiveGame::apply`] is the one way to play in it.
///
/// It dereferences to its record, which has no variations and is open at its last move. The record
/// keeps names, clocks and scores by colour, as files do. They are copied there from the seats
/// after each change.
#[derive(Clone, Debug)]
pub struct LiveGame {
    open: RecordCursor,
    seats: BySeat<Occupant>,
    clocks: Clocks,
    history: History,
    /// The players change seats for the next game.
    is_alternating: bool,
    is_paused: bool,
    /// The seat whose offer of a draw waits for an answer.
    draw_offer: Option<Seat>,
}

/// The player in a seat.
#[derive(Clone, Debug)]
struct Occupant {
    who: Who,
    /// The player as the record names them.
    player: Player,
    /// The number of games won in the series before this one.
    wins: u32,
    /// The player is somewhere else, and plays over a network.
    is_remote: bool,
}

impl Occupant {
    /// Seats a player in place of the one in a record. Only a person keeps a person's name.
    fn new(who: Who, recorded: &Player, wins: u32) -> Self {
        let player = match &who {
            Who::Human if recorded.controller == Controller::Human => recorded.clone(),
            Who::Human => Player::default(),
            Who::Level(level) => {
                Player { name: String::new(), controller: Controller::Level(level.name().into()) }
            }
            Who::Engine(_) => Player { name: who.name(), controller: Controller::Outside },
        };
        Self { who, player, wins, is_remote: false }
    }
}

impl LiveGame {
    /// Starts a game on an empty board, with no opening rule. `info` has the names, the clock and
    /// the like.
    pub fn new(rules: Rules, players: ByColor<Who>, info: Info) -> Self {
        Self::with_opening_rule(None, rules, players, info)
    }

    /// Starts a game on an empty board, under an opening rule if one is given.
    pub fn with_opening_rule(
        opening_rule: Option<OpeningRule>,
        rules: Rules,
        players: ByColor<Who>,
        info: Info,
    ) -> Self {
        let mut record = Record::new(rules);
        record.info = info;
        record.set_opening(Opening::new(opening_rule));
        Self::resume(record, players)
    }

    /// Starts a game in which `color` already has `count` stones on the board.
    pub(crate) fn with_handicap(
        color: Color,
        count: u8,
        rules: Rules,
        players: ByColor<Who>,
        info: Info,
    ) -> Self {
        let mut record = Record::from_game(&Game::with_handicap(rules, color, count));
        record.info = info;
        Self::resume(record, players)
    }

    /// Goes on from the end of a record's main line. If the record has more than that line, this
    /// is a new game, without the record's id.
    pub fn resume(record: Record, players: ByColor<Who>) -> Self {
        let mut record = main_line_only(record);
        if record.opening_rule().is_some() {
            let opening = record.whole_opening().ready_to_resume(&record.final_position());
            record.set_opening(opening);
        }
        let info = &record.info;
        let is_swapped = record.whole_opening().is_swapped();
        let seats = BySeat::from_fn(|seat| {
            let color = seat.color(is_swapped);
            Occupant::new(players[color].clone(), &info.players[color], info.series[color])
        });
        let clocks = Clocks::new(info.clock, is_swapped);
        let open = RecordCursor::new(record);
        let history = History::of(&open);
        let mut game = Self {
            open,
            seats,
            clocks,
            history,
            is_alternating: false,
            is_paused: false,
            draw_offer: None,
        };
        game.copy_seats_to_record();
        game
    }

    /// Returns the kind of player in a seat.
    pub fn who(&self, seat: Seat) -> &Who {
        &self.seats[seat].who
    }

    /// Returns the name of the player in a seat, which is empty if they gave none.
    pub fn name(&self, seat: Seat) -> &str {
        &self.seats[seat].player.name
    }

    /// Changes the name of the player in a seat.
    pub fn rename(&mut self, seat: Seat, name: String) {
        self.seats[seat].player.name = name;
        self.copy_seats_to_record();
    }

    /// Returns whether a person plays this seat here. A remote player does not count.
    pub fn is_human(&self, seat: Seat) -> bool {
        *self.who(seat) == Who::Human && !self.seats[seat].is_remote
    }

    /// Returns whether a person plays either seat here.
    pub fn has_human(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.is_human(seat))
    }

    /// Returns the person's seat, when one person plays the computer or a remote player.
    pub fn lone_human(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.is_human(seat) && !self.is_human(!seat))
    }

    /// Returns the seat that resigns or offers a draw from this window. Between two people, that
    /// is the one whose turn it is.
    pub fn own_seat(&self) -> Seat {
        self.lone_human().unwrap_or(self.to_act())
    }

    /// Returns the colour that a seat has now. The first seat has Black until the players swap.
    pub fn color_of(&self, seat: Seat) -> Color {
        seat.color(self.is_swapped())
    }

    /// Returns the seat that has a colour now.
    pub fn seat_of(&self, color: Color) -> Seat {
        Seat::with_color(color, self.is_swapped())
    }

    /// Returns the opening rule, with the decisions that have been made under it.
    pub fn opening(&self) -> Opening {
        self.record().whole_opening()
    }

    /// Returns the steps of the opening, and how many of them have been taken.
    pub fn opening_progress(&self) -> OpeningProgress {
        self.opening().progress(self.game().stone_count())
    }

    /// Returns the next step of the opening, or `None` once the opening is over.
    pub fn opening_step(&self) -> Option<Step> {
        self.opening_progress().next()
    }

    /// Returns the seat whose turn it is. In an opening it may place stones of both colours.
    pub fn to_act(&self) -> Seat {
        self.seat_of(self.opening_step().map_or(self.game().to_move(), Step::actor))
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Returns the seat whose offer of a draw waits for an answer.
    pub fn draw_offer(&self) -> Option<Seat> {
        self.draw_offer
    }

    /// Returns what the game waits for, and from which seat.
    pub fn expects(&self) -> Expected {
        if self.is_paused || self.finish().is_some() {
            return Expected::Nothing;
        }
        match self.opening_step() {
            Some(Step::Choose(..) | Step::Declare(..)) => Expected::Choice(self.to_act()),
            _ => Expected::Stone(self.to_act()),
        }
    }

    /// Marks the game as played with hints, unless it is already over.
    pub fn mark_helped(&mut self) {
        if self.finish().is_none() {
            self.info_mut().used_hints = true;
        }
    }

    /// Lets `write` change the notes on the moves, as a review does.
    pub fn annotate(&mut self, write: impl FnOnce(&mut Record)) {
        write(self.open.record_mut());
    }

    fn info_mut(&mut self) -> &mut Info {
        &mut self.open.record_mut().info
    }

    /// Writes each seat's name, score and clock to the record, under the colour that it has now.
    fn copy_seats_to_record(&mut self) {
        let occupant = |color| &self.seats[self.seat_of(color)];
        let players = ByColor::from_fn(|color| occupant(color).player.clone());
        let series = ByColor::from_fn(|color| occupant(color).wins);
        let clock = self.clocks.by_color(self.is_swapped());
        let info = self.info_mut();
        info.players = players;
        info.series = series;
        info.clock = clock;
    }

    fn is_swapped(&self) -> bool {
        self.opening().is_swapped()
    }
}

impl Deref for LiveGame {
    type Target = RecordCursor;

    fn deref(&self) -> &RecordCursor {
        &self.open
    }
}

/// Returns the record itself if it is one line of plain moves. Otherwise it returns a new record,
/// with no id, that leads to the end of the main line.
fn main_line_only(record: Record) -> Record {
    let is_plain_move = |id: NodeId| {
        let node = record.node(id);
        node.played().is_some() && node.notes().setup.is_empty()
    };
    let has_variations = record.leaf_count() > 1;
    if !has_variations && record.line_from(NodeId::ROOT).skip(1).all(is_plain_move) {
        return record;
    }
    let mut main_line = Record::from_game(&record.final_position());
    main_line.info = Info { id: None, ..record.info };
    main_line.opening = record.opening;
    main_line
}
