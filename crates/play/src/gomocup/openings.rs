//! Lists of openings for matches.

use thiserror::Error;
use wuzi_record::{is_title, listed_points};
use wuzi_rules::{Game, IllegalMove, Point, Rule, Rules, Size};

use super::lines::numbers;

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
/// A line that starts with a rule's name counts only under that rule. Empty rows, lines that start
/// with `#`, and titles above the first opening are skipped. A line that names a point is no title.
pub fn read_openings(text: &str, rules: Rules) -> Result<Vec<Game>, OpeningError> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let mut rows: Vec<(usize, Moves)> = Vec::new();
    let mut first_title = None;
    let mut has_other_rule = false;
    for (line, number) in lines.zip(1..) {
        let line = without_cell_marks(line);
        if line.is_empty() || is_comment(&line) {
            continue;
        }
        let (first_word, rest) = line.split_once(is_separator).unwrap_or((&line, ""));
        let moves = match first_word.parse::<Rule>() {
            _ if is_heading(&line, rules.size()) && rows.is_empty() => {
                first_title = first_title.or(Some(number));
                continue;
            }
            Ok(rule) if rule == rules.rule() => rest.trim_matches(is_separator),
            Ok(_) => {
                has_other_rule = true;
                continue;
            }
            Err(_) => &line,
        };
        let moves = Moves::read(moves, rules.size());
        rows.push((number, moves.ok_or(OpeningError::Unreadable(number))?));
    }
    if rows.is_empty() {
        let title = first_title.filter(|_| !has_other_rule);
        return Err(title.map_or(OpeningError::NoneFor(rules.rule()), OpeningError::Unreadable));
    }
    let usual_origin = usual_origin(&rows);
    let opening = |(number, moves): (usize, Moves)| {
        let points = moves.points(rules.size(), usual_origin);
        play(points, rules).map_err(|why| OpeningError::Illegal(number, why))
    };
    rows.into_iter().map(opening).collect()
}

/// Where pairs of numbers are counted from.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    TopLeft,
    Center,
}

/// The moves of one line.
enum Moves {
    /// Points by their names. One that is off the board is none.
    Named(Vec<Option<Point>>),
    Pairs {
        pairs: Vec<[i64; 2]>,
        /// The line has commas between its points, as only Piskvork writes them.
        is_piskvork: bool,
    },
}

impl Moves {
    fn read(text: &str, size: Size) -> Option<Self> {
        let Some(numbers) = numbers(text) else {
            return listed_points(text, size).filter(|it| !it.is_empty()).map(Self::Named);
        };
        let ([_, ..], []) = numbers.as_chunks::<2>() else { return None };
        let pairs = numbers.as_chunks().0.to_vec();
        let commas = text.matches(',').count();
        let is_piskvork = commas > pairs.len();
        // A comma between only some of the points leaves the form in doubt.
        if is_piskvork && commas != numbers.len() - 1 && !text.contains('-') {
            return None;
        }
        Some(Self::Pairs { pairs, is_piskvork })
    }

    fn points(self, size: Size, usual_origin: Origin) -> Vec<Option<Point>> {
        let (pairs, is_piskvork) = match self {
            Self::Named(points) => return points,
            Self::Pairs { pairs, is_piskvork } => (pairs, is_piskvork),
        };
        let is_centred = is_piskvork || is_about_center(&pairs) || usual_origin == Origin::Center;
        let origin = if is_centred { size.center() } else { Point::new(0, 0) };
        let point = |[x, y]: [i64; 2]| {
            size.point(x.saturating_add(origin.x.into()), y.saturating_add(origin.y.into()))
        };
        pairs.into_iter().map(point).collect()
    }
}

/// Whether the numbers alone show that they count from the centre. Nobody opens in the corner.
fn is_about_center(pairs: &[[i64; 2]]) -> bool {
    pairs == [[0, 0]] || pairs.as_flattened().iter().any(|&number| number < 0)
}

/// The origin of the lines that do not show their own, which is that of the lines that look like
/// them. A single pair looks like any form.
fn usual_origin(rows: &[(usize, Moves)]) -> Origin {
    let mut origin = Origin::TopLeft;
    let mut has_plain_pairs = false;
    for (_, moves) in rows {
        match moves {
            Moves::Pairs { is_piskvork: true, .. } => origin = Origin::Center,
            Moves::Pairs { pairs, .. } if pairs.len() > 1 && is_about_center(pairs) => {
                return Origin::Center;
            }
            Moves::Pairs { pairs, .. } => has_plain_pairs |= pairs.len() > 1,
            Moves::Named(_) => {}
        }
    }
    if has_plain_pairs { Origin::TopLeft } else { origin }
}

fn play(points: Vec<Option<Point>>, rules: Rules) -> Result<Game, IllegalMove> {
    let mut game = Game::new(rules);
    for point in points {
        game.play(point.ok_or(IllegalMove::OffBoard)?)?;
    }
    if game.outcome().is_some() { Err(IllegalMove::GameOver) } else { Ok(game) }
}

fn is_separator(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

/// A line without what a spreadsheet adds: quotes, semicolons, and empty cells at either end.
fn without_cell_marks(line: &str) -> String {
    let line = line.trim_matches(|c| is_separator(c) || c == ';');
    let has_quoted_comma = line.split('"').skip(1).step_by(2).any(|cell| cell.contains(','));
    let line = if has_quoted_comma { line.replace("\",\"", " ") } else { line.to_owned() };
    let line = line.replace(';', if line.contains(',') { " " } else { "," });
    line.replace('"', "").trim_matches(is_separator).to_owned()
}

/// A spreadsheet's errors start with `#` too, and stand where a move should be.
fn is_comment(line: &str) -> bool {
    const ERRORS: [&str; 6] = ["#N/A", "#DIV/0!", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];
    line.starts_with('#') && !ERRORS.iter().any(|error| line.starts_with(error))
}

/// Whether a line is words that name no point, such as a title or the heads of columns.
fn is_heading(line: &str, size: Size) -> bool {
    let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    let is_number = |word: &&str| word.parse::<i8>().is_ok();
    let has_pair = words.windows(2).any(|pair| pair.iter().all(is_number));
    let has_points = words.iter().any(|word| {
        !is_number(word)
            && listed_points(word, size).is_some_and(|it| it.iter().any(Option::is_some))
    });
    is_title(line) && !has_pair && !has_points
}

#[cfg(test)]
mod tests {
    use rand::rngs::SmallRng;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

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

    fn names(text: &str) -> Vec<String> {
        let points = |game: &Game| Vec::from_iter(game.stones().map(|(point, _)| point));
        let openings = read_openings(text, Rules::GOMOKU).unwrap();
        openings.iter().map(|game| Size::STANDARD.point_names(&points(game))).collect()
    }

    #[test]
    fn what_a_spreadsheet_adds_changes_no_opening() {
        for text in [
            "g7,h8,,\nh8,h9,i9,g7\n,,,\n",
            ";;;\nFirst;Second;Third;Fourth\ng7;h8;;\nh8;h9;i9;g7",
            "\"6,8\",\"7,7\",\"\",\"\"\n\"7,7\",\"7,6\",\"8,6\",\"6,8\"",
            "6,8 7,7,\n7,7 7,6 8,6 6,8 ,",
            "6,8;7,7;;\n7,7;7,6;8,6;6,8",
            "Rule,Moves\nfreestyle,g7 h8\nrenju,a1\nfreestyle,h8 h9 i9 g7",
        ] {
            assert_eq!(names(text), ["G7 H8", "H8 H9 I9 G7"], "{text}");
        }
    }

    #[test]
    fn a_line_that_could_count_from_either_origin_follows_the_others() {
        assert_eq!(names("1,1\n0,0, 1,0"), ["I7", "H8 I8"]);
        assert_eq!(names("0,0 1,1\n0,0 1,-1"), ["H8 I7", "H8 I9"]);
        assert_eq!(names("1,1\n7,7 8,8"), ["B14", "H8 I7"]);
    }

    /// Writes random openings in a random form. They must read back whole, and with a few
    /// characters changed they must give legal openings or name a line that exists.
    #[test]
    fn fuzz() {
        let mut rng = SmallRng::seed_from_u64(1);
        let rounds = std::env::var("WUZI_FUZZ_ROUNDS").map_or(500, |it| it.parse().unwrap());
        let near: Vec<Point> =
            (3..12).flat_map(|x| (3..12).map(move |y| Point::new(x, y))).collect();
        let noise: Vec<char> = ",;\" \t\r\n-#0179ahz.珠\u{feff}".chars().collect();
        for _ in 0..rounds {
            let form = rng.random_range(0..3);
            let spell = |point: &Point| match form {
                0 => format!("{},{}", point.x, point.y),
                1 => format!("{},{}", i32::from(point.x) - 7, i32::from(point.y) - 7),
                _ => Size::STANDARD.point_name(*point),
            };
            let mut text = ["", "My openings\n", ",,\n"].choose(&mut rng).unwrap().to_string();
            let mut expected = Vec::new();
            for _ in 0..rng.random_range(1..4) {
                let count = rng.random_range(2..7);
                let points: Vec<Point> = near.sample(&mut rng, count).copied().collect();
                text += &Vec::from_iter(points.iter().map(spell)).join([" ", ", ", ","][form]);
                text += ["\n", ",\r\n", ",,\n,,,\n", " \r"].choose(&mut rng).unwrap();
                expected.push(Size::STANDARD.point_names(&points));
            }
            assert_eq!(names(&text), expected, "{text}");

            let mut damaged: Vec<char> = text.chars().collect();
            for _ in 0..rng.random_range(1..5) {
                let at = rng.random_range(..damaged.len());
                damaged[at] = *noise.choose(&mut rng).unwrap();
            }
            let damaged = String::from_iter(damaged);
            match read_openings(&damaged, Rules::GOMOKU) {
                Ok(games) => assert!(games.iter().all(|it| it.stone_count() > 0), "{damaged}"),
                Err(OpeningError::Unreadable(line) | OpeningError::Illegal(line, _)) => {
                    assert!(line <= damaged.split(['\r', '\n']).count(), "{damaged}");
                }
                Err(OpeningError::NoneFor(_)) => assert!(damaged.contains('#'), "{damaged}"),
            }
        }
    }

    #[test]
    fn errors_name_the_line() {
        for (text, error) in [
            ("7,7\n7,7 8", OpeningError::Unreadable(2)),
            ("about 7,7 8,6\n7,7 7,6", OpeningError::Unreadable(1)),
            ("moves 7,7 8,6\n7,7 7,6", OpeningError::Unreadable(1)),
            ("about h8i9\nh8 h9", OpeningError::Unreadable(1)),
            ("3,3 4,4, 5,3", OpeningError::Unreadable(1)),
            ("7,7\n#REF!,0, 1,-1", OpeningError::Unreadable(2)),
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
