//! Finding a game outside a tournament: one member offers it, and another takes it.

use jiff::civil::Date;
use rand::RngExt;
use wuzi_tournament::Player;

use super::{Club, ClubError, ClubGame, Effects, Order};
use crate::Terms;

/// A member who is playing so many games can neither offer nor take another.
pub const MAX_GAMES_IN_PLAY: usize = 5;
/// So many of the games that were called off are kept, as their players may still be looking.
const CALLED_OFF_KEPT: usize = 10;

/// A game that a member is looking for.
#[derive(Clone, Copy, PartialEq)]
pub struct Offer {
    /// The number by which the offer is taken. It is new whenever the terms may have changed.
    pub id: u32,
    pub player: Player,
    pub terms: Terms,
}

impl Club {
    pub fn has_offer(&self, player: Player) -> bool {
        self.offers.iter().any(|offer| offer.player == player)
    }

    pub fn withdraw_offer(&mut self, player: Player) {
        self.offers.retain(|offer| offer.player != player);
    }

    /// Offers a game, in place of any that the member was offering.
    pub(super) fn offer(&mut self, player: Player, terms: Terms) -> Result<(), ClubError> {
        self.check_may_begin_game(player)?;
        self.withdraw_offer(player);
        self.offers.push(Offer { id: rand::random(), player, terms });
        Ok(())
    }

    /// Begins the game that an offer asks for. Two who have met before change colours, and others
    /// draw lots for them.
    pub(super) fn take_offer(
        &mut self,
        taker: Player,
        id: u32,
        today: Date,
    ) -> Result<Effects, ClubError> {
        let offer = self.offers.iter().find(|offer| offer.id == id && offer.player != taker);
        let Offer { player: maker, terms, .. } = *offer.ok_or(ClubError::OfferGone)?;
        self.check_may_begin_game(taker)?;
        let is_theirs = |game: &&ClubGame| {
            game.players.contains(&maker) && game.players.contains(&taker) && !game.is_called_off()
        };
        let last_game = self.games.iter().rfind(is_theirs);
        let is_maker_black =
            last_game.map_or_else(|| self.lots().random(), |game| game.players[0] == taker);
        let players = if is_maker_black { [maker, taker] } else { [taker, maker] };
        self.withdraw_offer(maker);
        self.withdraw_offer(taker);
        let mut orders = self.drop_old_called_off_games();
        orders.push(Order::Open(self.add_game(ClubGame::new(players, terms, today, None))?));
        Ok(Effects::ordering(orders))
    }

    /// Keeps games that were called off from filling the club.
    fn drop_old_called_off_games(&mut self) -> Vec<Order> {
        let count = self.games.iter().filter(|game| game.is_called_off()).count();
        let called_off = self.games.extract_if(.., |game| game.is_called_off());
        let old = called_off.take(count.saturating_sub(CALLED_OFF_KEPT));
        old.filter_map(|game| Some(Order::Delete(game.table?.room))).collect()
    }

    fn check_may_begin_game(&self, player: Player) -> Result<(), ClubError> {
        let is_busy = self.games_in_play(player).count() >= MAX_GAMES_IN_PLAY;
        if is_busy { Err(ClubError::TooManyGamesInPlay) } else { Ok(()) }
    }
}
