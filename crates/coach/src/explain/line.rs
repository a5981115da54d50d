//! A line of play, read stone by stone for the threats in it.

use wuzi_rules::{Game, Point};

use crate::MoveEffect;

/// Returns what each stone of a line does, for as long as the line is legal.
pub fn line_effects(game: &Game, line: &[Point]) -> Vec<MoveEffect> {
    let mut game = game.clone();
    let mut effects = Vec::new();
    for &point in line {
        let before = game.clone();
        if game.play_strictly(point).is_err() {
            break;
        }
        effects.push(MoveEffect::of(&before, point));
    }
    effects
}

/// Returns whether any stone of a line makes a threat, or wins.
pub fn has_threat(game: &Game, line: &[Point]) -> bool {
    line_effects(game, line).iter().any(MoveEffect::attacks)
}

/// Returns a line as far as its last threat. A line with no threat keeps only its first stone,
/// since nothing on the board would say why the others follow.
pub fn up_to_last_threat(game: &Game, line: &[Point]) -> Vec<Point> {
    let last = line_effects(game, line).iter().rposition(MoveEffect::attacks);
    line.iter().copied().take(last.unwrap_or(0) + 1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::parse_points;
    use crate::testing::position_of;

    #[test]
    fn a_line_is_shown_as_far_as_it_threatens() {
        let game = position_of("h8 i8", "a1 a15");
        let shown = |line| {
            let line = parse_points(game.size(), line).unwrap();
            game.size().point_names(&up_to_last_threat(&game, &line))
        };
        assert_eq!(shown("h9 o1 j8 k8 c3 o15"), "H9 O1 J8");
        assert_eq!(shown("h9 o1 c3 o15"), "H9");
    }
}
