//! What is marked on the board for the side to move: fouls, threats, and the one to answer first.

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Game, Point};

use super::{Threat, ThreatKind, threats};

/// The fouls and the threats that are marked in a position.
#[derive(Default, Serialize, Deserialize)]
pub struct Marks {
    /// The points that are forbidden to Black.
    pub fouls: Vec<Point>,
    pub threats: Vec<Threat>,
    pub danger: Option<Danger>,
}

impl Marks {
    /// Finds the marks of the kinds that are asked for.
    pub fn find(game: &Game, with_fouls: bool, with_threats: bool) -> Self {
        let fouls = if with_fouls { game.forbidden_for(Color::Black) } else { Vec::new() };
        let mut threats = if with_threats { threats(game) } else { Vec::new() };
        let danger = Danger::find(&mut threats, game.to_move());
        Self { fouls: fouls.into_iter().map(|(point, _)| point).collect(), threats, danger }
    }
}

/// The threats that the side to move must answer: the opponent's fours, or else the open threes.
#[derive(Serialize, Deserialize)]
pub struct Danger {
    /// There is at least one threat.
    pub threats: Vec<Threat>,
    /// Whether one stone blocks them all.
    pub can_be_blocked: bool,
}

impl Danger {
    /// Picks out the urgent threats. If some points block them all, only those stay as their
    /// answers.
    fn find(threats: &mut [Threat], to_move: Color) -> Option<Self> {
        let against = threats.iter_mut().filter(|threat| threat.color != to_move);
        let (threes, fours): (Vec<_>, Vec<_>) =
            against.partition(|threat| threat.kind == ThreatKind::OpenThree);
        let mut urgent = if fours.is_empty() { threes } else { fours };
        let mut blocks = urgent.first()?.answers.clone();
        blocks.retain(|point| urgent.iter().all(|threat| threat.answers.contains(point)));
        let can_be_blocked = !blocks.is_empty();
        if can_be_blocked {
            for threat in &mut urgent {
                threat.answers.clone_from(&blocks);
            }
        }
        let threats = urgent.into_iter().map(|threat| threat.clone()).collect();
        Some(Self { threats, can_be_blocked })
    }
}

/// Returns the threats that the side to move has to answer.
pub(crate) fn urgent_threats(game: &Game) -> Vec<Threat> {
    Danger::find(&mut threats(game), game.to_move()).map_or(Vec::new(), |danger| danger.threats)
}

#[cfg(test)]
mod tests {
    use wuzi_rules::{Rules, Size};

    use super::*;

    #[test]
    fn only_a_point_that_blocks_both_threes_is_marked() {
        let size = Size::STANDARD;
        let stones = ["E8", "F8", "G8", "H9", "H10", "H11"]
            .map(|name| (size.parse_point(name).unwrap(), Color::Black));
        let game = Game::with_setup(Rules::GOMOKU, stones, Color::White).unwrap();
        let Marks { threats, danger, .. } = Marks::find(&game, false, true);
        let answers = threats.iter().map(|threat| size.point_names(&threat.answers));
        assert_eq!(answers.collect::<Vec<_>>(), ["H8", "H8"]);
        assert!(danger.unwrap().can_be_blocked);
    }
}
