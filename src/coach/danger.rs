//! What the side to move must answer first: the opponent's fours, or else the open threes.

use super::{Threat, ThreatKind};
use crate::rules::Color;

pub struct Danger {
    /// The first of those threats.
    pub threat: Threat,
    /// Whether one stone blocks them all.
    pub can_be_blocked: bool,
}

impl Danger {
    /// If some points block all of the urgent threats, only those stay as their answers.
    pub fn find(threats: &mut [Threat], to_move: Color) -> Option<Self> {
        let against = threats.iter_mut().filter(|threat| threat.color != to_move);
        let (threes, fours): (Vec<_>, Vec<_>) =
            against.partition(|threat| threat.kind == ThreatKind::OpenThree);
        let mut urgent = if fours.is_empty() { threes } else { fours };
        let mut blocks = urgent.first()?.answers.clone();
        blocks.retain(|point| urgent.iter().all(|threat| threat.answers.contains(point)));
        let can_be_blocked = !blocks.is_empty();
        if can_be_blocked {
            urgent.iter_mut().for_each(|threat| threat.answers.clone_from(&blocks));
        }
        Some(Self { threat: urgent[0].clone(), can_be_blocked })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, Rules, Size};

    #[test]
    fn only_a_point_that_blocks_both_threes_is_marked() {
        let size = Size::STANDARD;
        let stones = ["E8", "F8", "G8", "H9", "H10", "H11"]
            .map(|name| (size.parse_point(name).unwrap(), Color::Black));
        let game = Game::with_setup(Rules::GOMOKU, stones, Color::White).unwrap();
        let mut threats = crate::coach::threats(&game);
        let danger = Danger::find(&mut threats, Color::White);
        let answers = threats.iter().map(|threat| size.point_names(&threat.answers));
        assert_eq!(answers.collect::<Vec<_>>(), ["H8", "H8"]);
        assert!(danger.unwrap().can_be_blocked);
    }
}
