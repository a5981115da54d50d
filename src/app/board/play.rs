//! A live game: starting one, and the things that can happen in it.

use std::time::Duration;

use jiff::ZonedDateTime;

use super::{Board, Mode};
use crate::engine::Level;
use crate::gomocup::Who;
use crate::record::{Controller, Ending, EndingReason, Info, NodeId, Player, Record};
use crate::rules::{ByColor, Clock, Color, IllegalMove, Point, Rules, Swap2, Swap2Choice};

impl Board {
    /// An empty board. `info` brings names, a clock and the like.
    pub fn new_game(rules: Rules, seats: ByColor<Who>, info: Info) -> Self {
        let mut record = Record::new(rules);
        record.info = info;
        Self::resume(record, seats)
    }

    /// Goes on from the end of a record's main line. A record with no id begins a game of its own.
    pub fn resume(mut record: Record, seats: ByColor<Who>) -> Self {
        let is_plain_move = |id: NodeId| {
            let node = record.node(id);
            node.played().is_some() && node.notes().setup.is_empty()
        };
        if record.leaf_count() > 1 || !record.line_from(NodeId::ROOT).skip(1).all(is_plain_move) {
            let mut line = Record::from_game(&record.game_at(record.main_end()));
            line.info = Info { id: None, ..record.info };
            record = line;
        }
        stamp(&mut record.info);
        for color in Color::BOTH {
            seat_player(&mut record.info.players[color], &seats[color]);
        }
        Self { seats, ..Self::new(Mode::Play, record) }
    }

    /// The seats that a record names. It never names a program, so an outside engine's is a person's.
    pub fn seats_of(info: &Info) -> ByColor<Who> {
        ByColor::from_fn(|color| match &info.players[color].controller {
            Controller::Level(name) => name.parse().map_or(Who::Human, Who::Level),
            Controller::Human | Controller::Outside => Who::Human,
        })
    }

    /// The next game of the series. A game that did not finish is played again with the same colours.
    pub fn next_game(&self) -> Self {
        let old = self.info();
        let mut seats = self.seats.clone();
        let mut info = Info {
            players: old.players.clone(),
            series: ByColor::from_fn(|seat| self.score(seat)),
            clock: old.clock.map(|clock| Clock::new(clock.control)),
            swap2: old.swap2.map(|_| Swap2::default()),
            strict: old.strict,
            ..Info::default()
        };
        let alternates = self.alternates && self.finish().is_some();
        if alternates != old.swap2.is_some_and(Swap2::is_swapped) {
            change_seats(&mut seats, &mut info);
        }
        Self { alternates: self.alternates, ..Self::new_game(self.rules(), seats, info) }
    }

    /// A new series, against another level.
    pub fn next_game_against(&self, level: Level) -> Self {
        let mut next = self.next_game();
        if let Some(seat) = next.lone_human().map(|person| !person) {
            next.seats[seat] = Who::Level(level);
            seat_player(&mut next.record.info.players[seat], &next.seats[seat]);
        }
        next.record.info.series = ByColor::default();
        next
    }

    /// Places a stone for whoever is to move. Every source of moves comes through here.
    pub fn place(&mut self, point: Point) -> Result<(), IllegalMove> {
        if self.info().ending.is_some() {
            return Err(IllegalMove::GameOver);
        }
        let (actor, is_opening) = (self.actor(), self.swap2_stage().is_some());
        if self.info().strict {
            self.game.play_strictly(point)?;
        } else {
            self.game.play(point)?;
        }
        let id = self.extend_line();
        self.record.notes_mut(id).spent = Some(self.thought);
        if self.actor() != actor {
            self.press_clock(actor);
        }
        if !is_opening {
            self.record.notes_mut(id).time_left = self.info().clock.map(|clock| clock.left[actor]);
        }
        self.begin_turn();
        Ok(())
    }

    /// Makes a Swap2 choice, if it is on offer.
    pub fn choose(&mut self, choice: Swap2Choice) {
        let actor = self.actor();
        if self.finish().is_none() && self.apply_choice(choice) {
            // Whoever ends up with Black waits for White's move.
            if choice == Swap2Choice::Black {
                self.press_clock(if actor == Color::Black { actor } else { !actor });
            }
            self.begin_turn();
        }
    }

    pub fn end(&mut self, ending: Ending) {
        if self.finish().is_none() {
            self.record.info.ending = Some(ending);
            self.begin_turn();
        }
    }

    /// Charges the player to move for time that has passed. A flag loses.
    pub fn spend(&mut self, time: Duration) {
        let actor = self.actor();
        self.thought += time;
        if let Some(clock) = &mut self.record.info.clock {
            clock.spend(actor, time);
            if clock.has_flagged(actor) {
                self.end(Ending { winner: Some(!actor), reason: EndingReason::Time });
            }
        }
    }

    pub(super) fn apply_choice(&mut self, choice: Swap2Choice) -> bool {
        let stones = self.game.stone_count();
        let stage = self.record.info.swap2.as_mut().and_then(|swap2| swap2.choose(stones, choice));
        if stage.is_some_and(|stage| stage.swaps(choice)) {
            self.change_seats();
        }
        stage.is_some()
    }

    pub(super) fn change_seats(&mut self) {
        change_seats(&mut self.seats, &mut self.record.info);
    }

    /// Adds the game's last move to the record, after the position shown, and shows it.
    pub(super) fn extend_line(&mut self) -> NodeId {
        let id = self.record.add(self.at(), self.game.moves().last().copied());
        self.line.end_at(self.depth);
        self.line.push(&self.record, id);
        self.depth += 1;
        id
    }

    fn press_clock(&mut self, seat: Color) {
        if let Some(clock) = &mut self.record.info.clock {
            clock.press(seat);
        }
    }

    fn begin_turn(&mut self) {
        self.thought = Duration::ZERO;
        self.undone.clear();
        self.forget_restart();
        stamp(&mut self.record.info);
        self.touch();
    }
}

/// Makes a game one of its own, begun now, unless it is one already.
fn stamp(info: &mut Info) {
    if info.id.is_none() {
        let now = ZonedDateTime::now();
        info.id = u64::try_from(now.timestamp().as_microsecond()).ok();
        info.date = now.strftime("%Y-%m-%d %H:%M").to_string();
    }
}

fn change_seats(seats: &mut ByColor<Who>, info: &mut Info) {
    seats.swap();
    info.players.swap();
    info.series.swap();
    if let Some(clock) = &mut info.clock {
        clock.left.swap();
    }
}

/// Writes down who has a seat. A name stays only with the kind of player that it was given to.
fn seat_player(player: &mut Player, who: &Who) {
    *player = match who {
        Who::Human if player.controller == Controller::Human => return,
        Who::Human => Player::default(),
        Who::Level(level) => {
            Player { name: String::new(), controller: Controller::Level(level.name().into()) }
        }
        Who::Engine(_) => Player { name: who.name(), controller: Controller::Outside },
    };
}
