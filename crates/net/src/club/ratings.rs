//! A club's rating list, by Glicko-2.
//!
//! No rating is stored. The list is worked out from the games, in the order in which they were
//! begun, so a result that is corrected leaves no trace.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use wuzi_tournament::{Outcome, Player};

use super::Club;

/// A rating that is less sure than this is shown as provisional.
const SETTLED_DEVIATION: f64 = 150.0;

/// One line of the rating list.
pub struct Rated {
    pub player: Player,
    pub rating: f64,
    pub is_provisional: bool,
    pub games: usize,
}

impl Rated {
    /// Returns the rating as it is shown. A provisional one has a question mark.
    pub fn shown(&self) -> String {
        let doubt = if self.is_provisional { "?" } else { "" };
        format!("{:.0}{doubt}", self.rating)
    }
}

impl Club {
    /// Returns the members who have played a rated game, the strongest first.
    pub(super) fn ratings(&self) -> Vec<Rated> {
        let mut ratings = vec![Glicko2Rating::new(); self.members.len()];
        let mut games = vec![0; self.members.len()];
        for game in self.games.iter().filter(|game| !game.is_forfeit) {
            let outcome = match game.result {
                Some(Outcome::Black) => Outcomes::WIN,
                Some(Outcome::White) => Outcomes::LOSS,
                Some(Outcome::Draw) => Outcomes::DRAW,
                Some(Outcome::Neither) | None => continue,
            };
            let [black, white] = game.players;
            (ratings[black], ratings[white]) =
                glicko2(&ratings[black], &ratings[white], &outcome, &Glicko2Config::new());
            games[black] += 1;
            games[white] += 1;
        }
        let mut list = Vec::new();
        for (player, _) in self.members().filter(|&(player, _)| games[player] > 0) {
            let Glicko2Rating { rating, deviation, .. } = ratings[player];
            let is_provisional = deviation > SETTLED_DEVIATION;
            list.push(Rated { player, rating, is_provisional, games: games[player] });
        }
        list.sort_by(|one, other| other.rating.total_cmp(&one.rating));
        list
    }
}
