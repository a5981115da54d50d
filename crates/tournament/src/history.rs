//! What the rounds so far say about each player: points, opponents, colours and byes.

use std::collections::BTreeMap;

use crate::{Board, Player, Round, System, Tournament};

/// One player's tournament so far.
#[derive(Clone, Default)]
pub struct Card {
    pub points: f64,
    /// Each opponent, with the points that the player got from them if the game has a result.
    pub games: Vec<(Player, Option<f64>)>,
    pub byes: usize,
    /// How many more games the player has had with Black than with White.
    black_surplus: i32,
    /// The colour of the player's last game: 1 for Black, -1 for White, and 0 before any game.
    last_color: i32,
}

impl Card {
    /// Returns how much the player is due White, or Black if negative. An uneven count of colours
    /// outweighs the wish to alternate.
    pub fn due_white(&self) -> i32 {
        4 * self.black_surplus + self.last_color
    }

    fn add_game(&mut self, opponent: Player, color: i32, points: Option<f64>) {
        self.games.push((opponent, points));
        self.points += points.unwrap_or(0.0);
        self.black_surplus += color;
        self.last_color = color;
    }
}

/// The cards of all who have been paired.
pub struct History {
    cards: BTreeMap<Player, Card>,
    /// The card of a player who has not been paired yet.
    blank: Card,
}

impl History {
    pub fn of(tournament: &Tournament) -> Self {
        let mut cards: BTreeMap<Player, Card> = BTreeMap::new();
        for round in &tournament.rounds {
            for &Board { black, white, result } in &round.boards {
                let points = |side: usize| result.map(|result| result.points()[side]);
                cards.entry(black).or_default().add_game(white, 1, points(0));
                cards.entry(white).or_default().add_game(black, -1, points(1));
            }
            for &player in &round.byes {
                let card = cards.entry(player).or_default();
                card.byes += 1;
                // In a round robin, waiting for a latecomer's games must not earn more points.
                if card.byes == 1 || tournament.system != System::RoundRobin {
                    card.points += 1.0;
                }
            }
        }
        Self { cards, blank: Card::default() }
    }

    pub fn card(&self, player: Player) -> &Card {
        self.cards.get(&player).unwrap_or(&self.blank)
    }

    /// Returns everyone who has been paired or given a bye, in order of their numbers.
    pub fn players(&self) -> impl Iterator<Item = Player> {
        self.cards.keys().copied()
    }

    /// Returns how often two players have been paired.
    pub fn meetings(&self, one: Player, other: Player) -> usize {
        self.card(one).games.iter().filter(|&&(opponent, _)| opponent == other).count()
    }

    /// Returns how badly one of two players would be denied the colour that they are due.
    pub fn color_clash(&self, one: Player, other: Player) -> u32 {
        let first = self.card(one).due_white();
        let second = self.card(other).due_white();
        if first * second > 0 { first.unsigned_abs().min(second.unsigned_abs()) } else { 0 }
    }

    /// Makes a round of these pairs, in each of which White goes to whoever is more due it. Anyone
    /// else who is present gets a bye.
    pub fn round_of(&self, pairs: Vec<[Player; 2]>, present: &[Player]) -> Round {
        let is_paired = |player: &Player| pairs.as_flattened().contains(player);
        let byes = present.iter().copied().filter(|player| !is_paired(player)).collect();
        let mut boards = Vec::new();
        for mut pair in pairs {
            pair.sort_by_key(|&player| self.card(player).due_white());
            boards.push(Board { black: pair[0], white: pair[1], result: None });
        }
        let points = |board: &Board| self.card(board.black).points + self.card(board.white).points;
        boards.sort_by(|one, other| points(other).total_cmp(&points(one)));
        Round { boards, byes }
    }
}
