//! A club's tournaments: starting one, pairing its rounds, and entering results.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wuzi_tournament::{Board, Outcome, Player, Round, Standing, System, Tournament};

use super::game::RoundNumber;
use super::{
    Attendance, Club, ClubError, ClubGame, Effects, NewTournament, Order, SystemName, checked,
};
use crate::Terms;

pub const MAX_SWISS_ROUNDS: usize = 50;
pub const MAX_ROUND_ROBIN_PLAYERS: usize = 50;

/// Returns the number of rounds for a Swiss that names none: one more than it takes to leave a
/// single player unbeaten, but not so many that anyone runs out of opponents.
pub fn usual_rounds(players: usize) -> usize {
    let to_find_winner = players.next_power_of_two().ilog2() as usize;
    (to_find_winner + 1).min(players.saturating_sub(1)).max(1)
}

/// One of a club's tournaments. Its games are among the club's.
#[derive(Clone, Serialize, Deserialize)]
pub struct ClubEvent {
    pub system: System,
    pub terms: Terms,
    pub day: Date,
    real_boards: bool,
    /// What there is to keep of each round that has been paired, beside its games.
    pub rounds: Vec<EventRound>,
    /// Whether the tournament has been played out, or the organiser has ended it.
    is_finished: bool,
}

/// The players of a round who had no game in it.
#[derive(Clone, Serialize, Deserialize)]
pub struct EventRound {
    pub byes: Vec<Player>,
    pub sat_out: Vec<Player>,
}

/// A round that has been paired, with all that the pairing depended on.
#[derive(Clone, Debug)]
pub struct Pairing {
    tournament: Tournament,
    present: Vec<Player>,
    round: Round,
}

impl ClubEvent {
    /// Returns each player who has had a bye or has sat out, once for each round.
    pub fn idle_players(&self) -> impl Iterator<Item = &Player> {
        self.rounds.iter().flat_map(|round| round.byes.iter().chain(&round.sat_out))
    }
}

impl Club {
    /// Returns a tournament, by its number from 1, in the form in which it is paired and ranked.
    pub(super) fn tournament(&self, number: usize) -> Tournament {
        let event = &self.events[number - 1];
        let empty_round =
            |round: &EventRound| Round { boards: Vec::new(), byes: round.byes.clone() };
        let mut rounds: Vec<Round> = event.rounds.iter().map(empty_round).collect();
        for game in &self.games {
            if let Some(at) = game.round.filter(|at| at.event == number) {
                let [black, white] = game.players;
                rounds[at.round - 1].boards.push(Board { black, white, result: game.result });
            }
        }
        Tournament { system: event.system, rounds }
    }

    /// Returns the table of a tournament, by its number from 1.
    pub(super) fn standings(&self, number: usize) -> Vec<Standing> {
        let tournament = self.tournament(number);
        let entrants = match (tournament.rounds.last(), self.events[number - 1].rounds.last()) {
            (Some(round), Some(EventRound { byes, sat_out })) => {
                let paired = round.boards.iter().flat_map(|board| [board.black, board.white]);
                paired.chain(byes.iter().chain(sat_out).copied()).collect()
            }
            _ => self.entrants(),
        };
        tournament.standings(&entrants)
    }

    /// Returns how many rounds of the latest tournament have yet to be paired.
    pub(super) fn rounds_left(&self) -> usize {
        match self.events.last() {
            Some(event) if !event.is_finished => {
                let mut entrants = self.entrants();
                entrants.truncate(MAX_ROUND_ROBIN_PLAYERS);
                self.tournament(self.events.len()).rounds_left(&entrants)
            }
            _ => 0,
        }
    }

    /// Returns whether there is a tournament with a round to come, given [`Club::rounds_left`]. A
    /// round robin that nobody has joined yet has one all the same.
    pub(super) fn can_go_on(&self, rounds_left: usize) -> bool {
        rounds_left > 0 || self.events.last().is_some_and(|event| event.rounds.is_empty())
    }

    /// Returns the indices of the games in a round of the latest tournament, board by board.
    pub(super) fn boards(&self, round: usize) -> impl Iterator<Item = usize> {
        let wanted = Some(RoundNumber { event: self.events.len(), round });
        (0..self.games.len()).filter(move |&index| self.games[index].round == wanted)
    }

    /// Returns whether a round has been paired.
    pub(super) fn has_round(&self, at: RoundNumber) -> bool {
        let event = at.event.checked_sub(1).and_then(|index| self.events.get(index));
        event.is_some_and(|event| (1..=event.rounds.len()).contains(&at.round))
    }

    /// Returns how many rounds of the latest tournament have been paired.
    pub(super) fn rounds_paired(&self) -> usize {
        self.events.last().map_or(0, |event| event.rounds.len())
    }

    /// Returns how many games of the latest tournament have no result.
    pub(super) fn results_missing(&self) -> usize {
        let is_of_latest =
            |game: &&ClubGame| game.round.is_some_and(|at| at.event == self.events.len());
        self.games.iter().filter(is_of_latest).filter(|game| game.result.is_none()).count()
    }

    /// Returns whether the last round can be taken back, as it can until one of its games begins.
    pub(super) fn can_take_back(&self) -> bool {
        let round = self.rounds_paired();
        round > 0 && !self.boards(round).any(|index| self.games[index].has_begun())
    }

    pub(super) fn start_event(&mut self, new: NewTournament, today: Date) -> Result<(), ClubError> {
        self.check_results_are_in()?;
        let terms = checked(new.terms.unwrap_or(self.terms))?;
        if let Some(absent) = new.absent {
            for member in &mut self.members {
                member.attendance = Attendance::Playing;
            }
            for player in absent {
                self.member_mut(player)?.attendance = Attendance::Away;
            }
        }
        let system = match (new.system, new.rounds.unwrap_or(usual_rounds(self.entrants().len()))) {
            (SystemName::RoundRobin, _) => System::RoundRobin,
            (SystemName::Swiss, rounds @ 1..=MAX_SWISS_ROUNDS) => System::Swiss { rounds },
            (SystemName::Swiss, _) => return Err(ClubError::BadRounds),
        };
        self.check_size_of_field(system)?;
        self.events.pop_if(|event| event.rounds.is_empty());
        let real_boards = new.real_boards;
        let event = ClubEvent {
            system,
            terms,
            day: today,
            real_boards,
            rounds: Vec::new(),
            is_finished: false,
        };
        self.events.push(event);
        Ok(())
    }

    /// Ends the tournament. Nobody scores in a game that has no result yet.
    pub(super) fn finish_event(&mut self) -> Result<Effects, ClubError> {
        self.events.last_mut().ok_or(ClubError::NoTournament)?.is_finished = true;
        self.events.pop_if(|event| event.rounds.is_empty());
        let open = self.games.iter_mut().filter(|game| game.round.is_some() && game.is_open());
        let orders = open.filter_map(|game| game.enter_result(Some(Outcome::Neither), true));
        Ok(Effects::ordering(orders.collect()))
    }

    /// Ends a tournament that has no game left. A round robin would otherwise go on again for
    /// whoever next joined the club.
    pub(super) fn finish_if_complete(&mut self) {
        if self.rounds_paired() > 0
            && self.results_missing() == 0
            && self.rounds_left() == 0
            && let Some(event) = self.events.last_mut()
        {
            event.is_finished = true;
        }
    }

    /// Works out the next round, which takes a while in a large club. `earlier` is used instead, if
    /// nothing that it depends on has changed.
    pub fn next_pairing(&self, earlier: Option<Pairing>) -> Result<Pairing, ClubError> {
        let event = self.events.last().ok_or(ClubError::NoTournament)?;
        self.check_results_are_in()?;
        self.check_size_of_field(event.system)?;
        if event.is_finished || (self.entrants().len() >= 2 && self.rounds_left() == 0) {
            return Err(ClubError::NoRoundLeft);
        }
        let tournament = self.tournament(self.events.len());
        let present = self.members_who_are(Attendance::Playing);
        if let Some(pairing) = earlier
            && pairing.tournament == tournament
            && pairing.present == present
        {
            return Ok(pairing);
        }
        let why_not =
            if present.len() < 2 { ClubError::TooFewPlayers } else { ClubError::OnlyIdleLeft };
        let round = tournament.pair(&present, &mut self.lots()).ok_or(why_not)?;
        Ok(Pairing { tournament, present, round })
    }

    /// Begins the next round. A game is on the phones if both of its players have one.
    pub(super) fn pair_round(
        &mut self,
        pairing: Option<Pairing>,
        today: Date,
    ) -> Result<Effects, ClubError> {
        let Round { boards, byes } = self.next_pairing(pairing)?.round;
        let number = self.events.len();
        let ClubEvent { terms, real_boards, .. } = self.events[number - 1];
        let sat_out = self.members_who_are(Attendance::SittingOut);
        let round = Some(RoundNumber { event: number, round: self.rounds_paired() + 1 });
        let mut orders = Vec::new();
        for Board { black, white, .. } in boards {
            let index = self.add_game(ClubGame::new([black, white], terms, today, round))?;
            if !real_boards && self.has_phone(black) && self.has_phone(white) {
                orders.push(Order::Open(index));
            }
            self.withdraw_offer(black);
            self.withdraw_offer(white);
        }
        for &player in &sat_out {
            self.members[player].attendance = Attendance::Playing;
        }
        self.events[number - 1].rounds.push(EventRound { byes, sat_out });
        Ok(Effects::ordering(orders))
    }

    pub(super) fn take_back_round(&mut self) -> Result<Effects, ClubError> {
        if self.rounds_paired() == 0 {
            return Err(ClubError::NoSuchBoard);
        }
        if !self.can_take_back() {
            return Err(ClubError::HasBegun);
        }
        let number = self.events.len();
        let round = Some(RoundNumber { event: number, round: self.rounds_paired() });
        let games = self.games.extract_if(.., |game| game.round == round);
        let orders = games.filter_map(|game| Some(Order::Delete(game.table?.room))).collect();
        let event = &mut self.events[number - 1];
        event.is_finished = false;
        for player in event.rounds.pop().into_iter().flat_map(|round| round.sat_out) {
            let attendance = &mut self.members[player].attendance;
            if *attendance == Attendance::Playing {
                *attendance = Attendance::SittingOut;
            }
        }
        Ok(Effects::ordering(orders))
    }

    pub(super) fn enter_result(
        &mut self,
        round: usize,
        board: usize,
        result: Option<Outcome>,
        is_forfeit: bool,
    ) -> Result<Effects, ClubError> {
        let game = self.game_at(round, board)?;
        // A room cannot take its game up again.
        if result.is_none() && game.table.is_some() {
            return Err(ClubError::CannotClear);
        }
        let order = game.enter_result(result, is_forfeit);
        self.finish_if_complete();
        Ok(Effects::ordering(Vec::from_iter(order)))
    }

    pub(super) fn move_to_real_board(
        &mut self,
        round: usize,
        board: usize,
    ) -> Result<Effects, ClubError> {
        let game = self.game_at(round, board)?;
        if game.has_begun() {
            return Err(ClubError::HasBegun);
        }
        game.enter_result(None, false);
        let order = game.table.take().map(|table| Order::Delete(table.room));
        Ok(Effects::ordering(Vec::from_iter(order)))
    }

    /// Gives a game on the phones an empty board and full clocks, in place of its moves and result.
    pub(super) fn replay(&mut self, round: usize, board: usize) -> Result<Effects, ClubError> {
        let index = self.index_of_game(round, board)?;
        let game = &mut self.games[index];
        if game.players.iter().any(|&player| self.members[player].link.is_none()) {
            return Err(ClubError::NoSuchPlayer);
        }
        let old = game.table.take().ok_or(ClubError::NoSuchBoard)?;
        game.enter_result(None, false);
        Ok(Effects::ordering(vec![Order::Delete(old.room), Order::Open(index)]))
    }

    /// Returns the members who are in the tournament, even if they sit the next round out.
    pub(super) fn entrants(&self) -> Vec<Player> {
        let entrants = self.members().filter(|(_, member)| member.attendance != Attendance::Away);
        entrants.map(|(player, _)| player).collect()
    }

    fn members_who_are(&self, attendance: Attendance) -> Vec<Player> {
        let members = self.members().filter(|(_, member)| member.attendance == attendance);
        members.map(|(player, _)| player).collect()
    }

    fn game_at(&mut self, round: usize, board: usize) -> Result<&mut ClubGame, ClubError> {
        let index = self.index_of_game(round, board)?;
        Ok(&mut self.games[index])
    }

    fn index_of_game(&self, round: usize, board: usize) -> Result<usize, ClubError> {
        let index = board.checked_sub(1).and_then(|board| self.boards(round).nth(board));
        index.ok_or(ClubError::NoSuchBoard)
    }

    fn check_results_are_in(&self) -> Result<(), ClubError> {
        match self.results_missing() {
            0 => Ok(()),
            count => Err(ClubError::ResultsMissing(count)),
        }
    }

    fn check_size_of_field(&self, system: System) -> Result<(), ClubError> {
        let is_too_large =
            system == System::RoundRobin && self.entrants().len() > MAX_ROUND_ROBIN_PLAYERS;
        if is_too_large { Err(ClubError::RoundRobinTooLarge) } else { Ok(()) }
    }
}
