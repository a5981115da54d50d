//! The rooms in which clubs' games are played, kept in step with their clubs.

use std::mem;

use wuzi_play::BySeat;

use super::{Disposition, Draft, Rooms};
use crate::club::{Club, ClubGame, Order, Report, Table};
use crate::server::room::Room;
use crate::server::storage::RoomId;
use crate::{ErrorCode, InClub, Token};

impl Rooms {
    /// Checks that the server can hold the games that these orders open.
    ///
    /// Clubs' games have a limit of their own, so that neither they nor games between friends can
    /// crowd the other kind out.
    pub(super) fn check_space_for(&self, orders: &[Order]) -> Result<(), ErrorCode> {
        let opened = orders.iter().filter(|order| matches!(order, Order::Open(_))).count();
        let is_full = opened > 0 && self.tables_in_play.len() + opened > self.limits.games;
        if is_full { Err(ErrorCode::TooManyGames) } else { Ok(()) }
    }

    /// Does to a room what a club has ordered. A room that cannot be read is left as it is, as the
    /// club has the last word on its games.
    pub(super) fn carry_out(&mut self, order: Order, club: &mut Club) {
        let now = self.now;
        match order {
            Order::Open(index) => {
                club.games[index].table = Some(self.open_table(club, &club.games[index]));
            }
            Order::Reseat(index) => {
                let game = &club.games[index];
                if let Some(table) = game.table
                    && let Ok(room) = self.draft_stored_room(table.room)
                {
                    room.reseat(names(club, game), table.seats, now);
                }
            }
            Order::Rule(id, result) => {
                if let Ok(room) = self.draft_stored_room(id)
                    && Report::of(&room.state).result != Some(result)
                {
                    room.rule(result, now);
                }
            }
            Order::Delete(id) => self.to_delete.push(id),
            Order::EraseClub => {}
        }
    }

    /// Tells each club of its games that have begun or ended since the last commit.
    pub(super) fn report_to_clubs(&mut self) {
        let mut news = Vec::new();
        for (&id, draft) in &self.drafts {
            let state = &draft.room.state;
            if let Some(club) = state.start().club
                && let Some(old) = self.published(id)
                && Report::of(&old.state) != Report::of(state)
            {
                news.push((club.id, id, Report::of(state)));
            }
        }
        for (club, room, report) in news {
            self.change_club(club, |club| club.hear_from(room, report));
        }
    }

    /// Drafts the deletion of the rooms that clubs have given up, and returns those of them that
    /// are only on the disk.
    pub(super) fn draft_deletions(&mut self) -> Vec<RoomId> {
        let mut only_stored = Vec::new();
        for id in mem::take(&mut self.to_delete) {
            if let Some(draft) = self.drafts.get_mut(&id) {
                draft.disposition = Disposition::Delete;
            } else if let Ok(draft) = self.draft(id) {
                draft.disposition = Disposition::Delete;
            } else {
                only_stored.push(id);
            }
        }
        only_stored
    }

    /// Makes the room for a club's game, with both players in their seats.
    fn open_table(&mut self, club: &Club, game: &ClubGame) -> Table {
        let place = InClub { id: club.id, round: game.round.map(|at| at.round) };
        let seats = BySeat::from_fn(|_| Token::random());
        let room = Room::in_club(game.terms, place, names(club, game), seats, self.now);
        let watch = room.keys.watch;
        self.last_room += 1;
        let id = self.last_room;
        self.tables_in_play.insert(id);
        let draft = Draft { room, disposition: Disposition::Keep, creators: Vec::new() };
        self.drafts.insert(id, draft);
        Table { room: id, seats, watch, has_begun: false, is_over: false }
    }

    /// Returns the draft of a room, which may be new or be only on the disk.
    fn draft_stored_room(&mut self, id: RoomId) -> Result<&mut Room, ErrorCode> {
        if !self.drafts.contains_key(&id) {
            self.load(id)?;
            self.draft(id)?;
        }
        self.drafts.get_mut(&id).map(|draft| &mut draft.room).ok_or(ErrorCode::NoSuchGame)
    }
}

fn names(club: &Club, game: &ClubGame) -> BySeat<String> {
    BySeat::from_fn(|seat| club.name_of(game.players[seat as usize]).into())
}
