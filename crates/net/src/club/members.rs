//! A club's members: joining, and what the organiser can do about one.

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wuzi_tournament::{Outcome, Player};

use super::{Club, ClubError, ClubGame, Effects, Order};
use crate::state::tidy_name;
use crate::{ErrorCode, Token};

/// The most members, counting those who were removed after they had played.
pub const MAX_MEMBERS: usize = 1000;

/// Whether a member is to be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attendance {
    Playing,
    /// The member misses the next round, and plays again after it.
    SittingOut,
    /// The member is not paired until they come back.
    Away,
}

/// Someone who has joined a club.
#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    /// The token of the member's private link. A member who has been removed has none.
    pub link: Option<Token>,
    /// Whether the member has ever had their link. If not, their games are on real boards.
    pub has_phone: bool,
    pub attendance: Attendance,
    pub joined: Date,
}

impl Club {
    /// Returns the members who have not been removed.
    pub(super) fn members(&self) -> impl Iterator<Item = (Player, &Member)> {
        self.members.iter().enumerate().filter(|(_, member)| member.link.is_some())
    }

    pub(super) fn member_mut(&mut self, player: Player) -> Result<&mut Member, ClubError> {
        let member = self.members.get_mut(player).filter(|member| member.link.is_some());
        member.ok_or(ClubError::NoSuchPlayer)
    }

    pub fn name_of(&self, player: Player) -> &str {
        &self.members[player].name
    }

    pub fn has_phone(&self, player: Player) -> bool {
        self.members[player].has_phone
    }

    /// Notes that a member has opened their link, and so can be given games on the phones.
    pub fn note_phone(&mut self, player: Player) {
        self.members[player].has_phone = true;
    }

    pub(super) fn join(&mut self, name: &str, today: Date) -> Result<Effects, ClubError> {
        if !self.is_open {
            return Err(ErrorCode::DoorClosed.into());
        }
        self.add_member(name, true, today)
    }

    pub(super) fn add_member(
        &mut self,
        name: &str,
        has_phone: bool,
        today: Date,
    ) -> Result<Effects, ClubError> {
        let link = Some(Token::random());
        let name = self.unused_name(name, None)?;
        self.finish_if_complete();
        let member =
            Member { name, link, has_phone, attendance: Attendance::Playing, joined: today };
        if self.members.len() < MAX_MEMBERS {
            self.members.push(member);
        } else {
            let is_spare =
                |&player: &Player| self.members[player].link.is_none() && !self.has_played(player);
            let spare = (0..MAX_MEMBERS).find(is_spare).ok_or(ClubError::TooManyMembers)?;
            self.members[spare] = member;
        }
        Ok(Effects { link, orders: Vec::new() })
    }

    pub(super) fn rename_member(
        &mut self,
        player: Player,
        name: &str,
    ) -> Result<Effects, ClubError> {
        self.member_mut(player)?.name = self.unused_name(name, Some(player))?;
        Ok(Effects::ordering(self.games_at_tables(player).into_iter().map(Order::Reseat).collect()))
    }

    /// Removes a member, who forfeits the games that they are playing.
    pub(super) fn remove_member(&mut self, player: Player) -> Result<Effects, ClubError> {
        self.member_mut(player)?.link = None;
        self.withdraw_offer(player);
        let mut orders = Vec::new();
        let is_theirs = |game: &&mut ClubGame| game.players.contains(&player) && game.is_open();
        for game in self.games.iter_mut().filter(is_theirs) {
            let result = if game.players[0] == player { Outcome::White } else { Outcome::Black };
            orders.extend(game.enter_result(Some(result), true));
        }
        Ok(Effects::ordering(orders))
    }

    /// Gives a member another private link, and new links to the seats that they have.
    pub(super) fn replace_link(&mut self, player: Player) -> Result<Effects, ClubError> {
        let link = Some(Token::random());
        self.member_mut(player)?.link = link;
        let games = self.games_at_tables(player);
        for &index in &games {
            self.games[index].replace_seat_link(player);
        }
        Ok(Effects { link, orders: games.into_iter().map(Order::Reseat).collect() })
    }

    /// Tidies a name, and checks that no member but its `owner` has one that looks the same.
    fn unused_name(&self, typed: &str, owner: Option<Player>) -> Result<String, ClubError> {
        let name = tidy_name(typed);
        let look = look_of(&name);
        let mut others = self.members().filter(|&(player, _)| Some(player) != owner);
        if look.is_empty() {
            Err(ClubError::NoName)
        } else if others.any(|(_, member)| look_of(&member.name) == look) {
            Err(ErrorCode::NameTaken.into())
        } else {
            Ok(name)
        }
    }

    fn has_played(&self, player: Player) -> bool {
        self.games.iter().any(|game| game.players.contains(&player))
            || self.events.iter().any(|event| event.idle_players().any(|&idle| idle == player))
    }
}

/// Returns a text that is the same for names that differ only in case, in spacing, in how their
/// letters are encoded, or by characters that do not show.
fn look_of(name: &str) -> String {
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let shown =
        name.chars().filter(|&letter| !invisible.contains(letter) && !letter.is_whitespace());
    let plain: String = ComposingNormalizerBorrowed::new_nfkc().normalize_iter(shown).collect();
    plain.to_lowercase()
}
