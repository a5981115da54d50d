//! The table of a tournament.

use std::collections::BTreeSet;

use crate::history::History;
use crate::{Player, System, Tournament};

/// One line of the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub player: Player,
    /// The place, from 1. Players who are equal in points and in the tie-break share one.
    pub place: usize,
    /// One for a win or a bye, and a half for a draw.
    pub points: f64,
    /// The sum of the opponents' points, which breaks ties in a Swiss.
    pub buchholz: f64,
    /// The sum of the points of beaten opponents and half those of drawn ones, which breaks ties
    /// in a round robin.
    pub sonneborn_berger: f64,
}

impl Standing {
    /// Returns the number that breaks ties under a system.
    pub fn tie_break(&self, system: System) -> f64 {
        match system {
            System::Swiss { .. } => self.buchholz,
            System::RoundRobin => self.sonneborn_berger,
        }
    }
}

pub fn rank(tournament: &Tournament, present: &[Player]) -> Vec<Standing> {
    let history = History::of(tournament);
    // Where a change of players has spared some their bye, they must not end a point behind.
    let owes_byes = tournament.system == System::RoundRobin
        && tournament.rounds.iter().any(|round| !round.byes.is_empty())
        && tournament.rounds_left(present) == 0;
    let points = |player| {
        let card = history.card(player);
        let is_owed_bye = owes_byes && card.byes == 0;
        card.points + if is_owed_bye { 1.0 } else { 0.0 }
    };

    let players: BTreeSet<Player> = history.players().chain(present.iter().copied()).collect();
    let mut table = Vec::new();
    for player in players {
        let mut line = Standing {
            player,
            place: 0,
            points: points(player),
            buchholz: 0.0,
            sonneborn_berger: 0.0,
        };
        for &(opponent, scored) in &history.card(player).games {
            if let Some(scored) = scored {
                line.buchholz += points(opponent);
                line.sonneborn_berger += scored * points(opponent);
            }
        }
        table.push(line);
    }

    let merit = |line: &Standing| (line.points, line.tie_break(tournament.system));
    table.sort_by(|one, other| merit(other).partial_cmp(&merit(one)).expect("points are numbers"));
    for index in 0..table.len() {
        let is_tied = index > 0 && merit(&table[index]) == merit(&table[index - 1]);
        table[index].place = if is_tied { table[index - 1].place } else { index + 1 };
    }
    table
}
