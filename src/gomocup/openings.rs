//! Lists of openings for matches.

use thiserror::Error;

use super::lines::numbers;
use crate::record::{is_title, listed_points};
use crate::rules::{Game, IllegalMove, Point, Rule, Rules, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum OpeningError {
    #[error("line {0} is not a list of points")]
    Unreadable(usize),
    #[error("line {0} is not a legal opening: {1}")]
    Illegal(usize, IllegalMove),
    #[error("there is no opening for {0}")]
    NoneFor(Rule),
}

/// Reads one opening from each line, in any of three forms:
///
/// - `7,7 8,6 9,7`, from 0 at the top left;
/// - `0,0, 1,-1, 2,0`, from the centre, as Piskvork writes them;
/// - `h8 i9 j8`, or any other move text.
///
/// A line that starts with a rule's name counts only under that rule. A title, a heading that starts
/// with `rule` or `moves`, and lines that start with `#`, are skipped.
pub fn read_openings(text: &str, rules: Rules) -> Result<Vec<Game>, OpeningError> {
    let (mut openings, mut title) = (Vec::new(), None);
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    for (line, number) in lines.map(str::trim).zip(1..) {
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let moves = match first.parse::<Rule>() {
            Ok(rule) if rule == rules.rule() => rest,
            Err(_) if !["", "rule", "moves"].contains(&first) && !line.starts_with('#') => line,
            _ => continue,
        };
        let (mut game, points) = (Game::new(rules), points(moves, rules.size()));
        if points.is_none() && openings.is_empty() && moves == line && is_title(line) {
            title = title.or(Some(number));
            continue;
        }
        for point in points.ok_or(OpeningError::Unreadable(number))? {
            let played = point.ok_or(IllegalMove::OffBoard).and_then(|point| game.play(point));
            played.map_err(|why| OpeningError::Illegal(number, why))?;
        }
        if game.outcome().is_some() {
            return Err(OpeningError::Illegal(number, IllegalMove::GameOver));
        }
        openings.push(game);
    }
    let none = title.map_or(OpeningError::NoneFor(rules.rule()), OpeningError::Unreadable);
    if openings.is_empty() { Err(none) } else { Ok(openings) }
}

/// None if the text is unreadable. A point is none if it is off the board.
fn points(text: &str, size: Size) -> Option<Vec<Option<Point>>> {
    let Some(numbers) = numbers(text) else { return listed_points(text, size) };
    let (pairs, []) = numbers.as_chunks() else { return None };
    // Only Piskvork's form has commas between the points, or a minus. Nobody opens in the corner.
    let is_centred =
        text.matches(',').count() > pairs.len() || pairs == [[0, 0]] || text.contains('-');
    let origin = if is_centred { size.center() } else { Point::new(0, 0) };
    let point = |&[x, y]: &[i64; 2]| {
        size.point(x.saturating_add(origin.x.into()), y.saturating_add(origin.y.into()))
    };
    Some(pairs.iter().map(point).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_forms_agree_and_other_rules_are_skipped() {
        let text = "rule\tmoves\nfreestyle\t7,7 8,6\nrenju\t1,1\n\n# note\n0,0, 1,-1\r\nh8 I9\n";
        let openings = read_openings(text, Rules::GOMOKU).unwrap();
        assert_eq!(openings.len(), 3);
        for game in openings {
            let points: Vec<Point> = game.stones().map(|(point, _)| point).collect();
            assert_eq!(points, [Point::new(7, 7), Point::new(8, 6)]);
        }
    }

    #[test]
    fn moves_are_read_as_in_any_other_file() {
        let read = |text| read_openings(text, Rules::GOMOKU).unwrap();
        for text in [
            "h8i9j8",
            "h8,i9,j8",
            "1. H8 I9 2. J8",
            "h8_i9_j8",
            "My openings\nh8i9j8",
            "7,7 8,6 9,7\r",
        ] {
            assert_eq!(read(text), read("h8 i9 j8"), "{text}");
        }
        assert_eq!(read("7,7 8,6\r6,6 5,5\r"), read("h8 i9\ng9 f10"));
        assert_eq!(read("0,0\n-1,1"), read("h8\ng7"));
    }

    #[test]
    fn errors_name_the_line() {
        for (text, error) in [
            ("7,7\n7,7 8", OpeningError::Unreadable(2)),
            ("hello", OpeningError::Unreadable(1)),
            ("7,7 7,7", OpeningError::Illegal(1, IllegalMove::Occupied)),
            ("7,15", OpeningError::Illegal(1, IllegalMove::OffBoard)),
            ("a1 a9 b1 b9 c1 c9 d1 d9 e1", OpeningError::Illegal(1, IllegalMove::GameOver)),
            ("renju 7,7", OpeningError::NoneFor(Rule::Freestyle)),
        ] {
            assert_eq!(read_openings(text, Rules::GOMOKU), Err(error), "{text}");
        }
    }
}
