//! Lists of openings for matches.

use thiserror::Error;
use wuzi_record::{is_title, listed_points};
use wuzi_rules::{Game, IllegalMoveError, Point, Rule, Rules, Size};

use crate::gomocup::numbers;

/// The reason why a list of openings cannot be used. Lines are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum OpeningError {
    #[error("line {0} is not a list of points")]
    Unreadable(usize),
    #[error("line {0} is not a legal opening: {1}")]
    Illegal(usize, IllegalMoveError),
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
    let mut rows = Vec::new();
    let mut first_title = None;
    let mut has_other_rule = false;
    for (line, number) in lines.zip(1..) {
        let line = without_cell_marks(line);
        if line.is_empty() || is_comment(&line) {
            continue;
        }
        if rows.is_empty() && is_heading(&line, rules.size()) {
            first_title.get_or_insert(number);
            continue;
        }
        let Some(move_text) = moves_under(rules.rule(), &line) else {
            has_other_rule = true;
            continue;
        };
        let moves = Moves::read(move_text, rules.size()).ok_or(OpeningError::Unreadable(number))?;
        rows.push(Row { number, moves });
    }
    if rows.is_empty() {
        return Err(match first_title {
            Some(number) if !has_other_rule => OpeningError::Unreadable(number),
            _ => OpeningError::NoneFor(rules.rule()),
        });
    }
    let usual_origin = usual_origin(&rows);
    let opening = |row: Row| {
        let points = row.moves.points(rules.size(), usual_origin);
        play(points, rules).map_err(|why| OpeningError::Illegal(row.number, why))
    };
    rows.into_iter().map(opening).collect()
}

/// Returns a line without any rule's name at its start, or `None` if it names another rule.
fn moves_under(rule: Rule, line: &str) -> Option<&str> {
    let (first_word, rest) = line.split_once(is_separator).unwrap_or((line, ""));
    match first_word.parse::<Rule>() {
        Ok(named) if named == rule => Some(rest.trim_matches(is_separator)),
        Ok(_) => None,
        Err(_) => Some(line),
    }
}

/// A line of the file that holds an opening.
struct Row {
    number: usize,
    moves: Moves,
}

/// The point that pairs of numbers are counted from.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    TopLeft,
    Center,
}

/// The moves of one line, as they are written.
enum Moves {
    /// The points have names, such as `h8`. One that is off the board is `None`.
    Named(Vec<Option<Point>>),
    /// The points are pairs of numbers, whose origin may depend on the other lines.
    Pairs {
        pairs: Vec<[i64; 2]>,
        /// The line has commas between its points, as only Piskvork writes them.
        is_piskvork: bool,
    },
}

impl Moves {
    fn read(text: &str, size: Size) -> Option<Self> {
        let Some(numbers) = numbers(text) else {
            let points = listed_points(text, size).filter(|points| !points.is_empty())?;
            return Some(Self::Named(points));
        };
        let (pairs, left_over) = numbers.as_chunks::<2>();
        if pairs.is_empty() || !left_over.is_empty() {
            return None;
        }
        let commas = text.matches(',').count();
        let is_piskvork = commas > pairs.len();
        // A comma between only some of the points leaves the form in doubt.
        if is_piskvork && commas != numbers.len() - 1 && !text.contains('-') {
            return None;
        }
        Some(Self::Pairs { pairs: pairs.to_vec(), is_piskvork })
    }

    /// Returns the points in order, with `None` for one that is off the board.
    fn points(self, size: Size, usual_origin: Origin) -> Vec<Option<Point>> {
        match self {
            Self::Named(points) => points,
            Self::Pairs { pairs, is_piskvork } => {
                let is_from_center =
                    is_piskvork || counts_from_center(&pairs) || usual_origin == Origin::Center;
                let origin = if is_from_center { size.center() } else { Point::new(0, 0) };
                let point = |[x, y]: [i64; 2]| {
                    size.point(x.saturating_add(origin.x.into()), y.saturating_add(origin.y.into()))
                };
                pairs.into_iter().map(point).collect()
            }
        }
    }
}

/// Returns whether the numbers alone show that they count from the centre: one is negative, or the
/// only point is `0,0`, and nobody opens in the corner.
fn counts_from_center(pairs: &[[i64; 2]]) -> bool {
    pairs == [[0, 0]] || pairs.as_flattened().iter().any(|&number| number < 0)
}

/// Returns the origin for the lines that do not show their own, going by the lines that do. A line
/// with a single pair could be in any form, so it is no evidence.
fn usual_origin(rows: &[Row]) -> Origin {
    let mut has_piskvork_line = false;
    let mut has_plain_line = false;
    for row in rows {
        let Moves::Pairs { pairs, is_piskvork } = &row.moves else { continue };
        if *is_piskvork {
            has_piskvork_line = true;
        } else if pairs.len() > 1 {
            if counts_from_center(pairs) {
                return Origin::Center;
            }
            has_plain_line = true;
        }
    }
    if has_piskvork_line && !has_plain_line { Origin::Center } else { Origin::TopLeft }
}

/// Plays the points from an empty board. An opening that ends the game is illegal.
fn play(points: Vec<Option<Point>>, rules: Rules) -> Result<Game, IllegalMoveError> {
    let mut game = Game::new(rules);
    for point in points {
        game.play(point.ok_or(IllegalMoveError::OffBoard)?)?;
    }
    if game.outcome().is_some() { Err(IllegalMoveError::GameOver) } else { Ok(game) }
}

fn is_separator(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

/// Returns a line without what a spreadsheet adds: quotes, semicolons, and empty cells at its ends.
fn without_cell_marks(line: &str) -> String {
    let mut line = line.trim_matches(|c| is_separator(c) || c == ';').to_owned();
    let mut quoted_cells = line.split('"').skip(1).step_by(2);
    // Where each cell holds a whole `x,y`, what parts the cells becomes a space.
    if quoted_cells.any(|cell| cell.contains(',')) {
        line = line.replace("\",\"", " ");
    }
    let cell_separator = if line.contains(',') { " " } else { "," };
    let line = line.replace(';', cell_separator).replace('"', "");
    line.trim_matches(is_separator).to_owned()
}

/// Returns whether a line is a comment. A spreadsheet's errors start with `#` too, but they stand
/// where a move should be, and so are not comments.
fn is_comment(line: &str) -> bool {
    const ERRORS: [&str; 6] = ["#N/A", "#DIV/0!", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];
    line.starts_with('#') && !ERRORS.iter().any(|error| line.starts_with(error))
}

/// Returns whether a line is words that name no point, such as a title or the heads of columns.
fn is_heading(line: &str, size: Size) -> bool {
    let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    let is_number = |word: &&str| word.parse::<i8>().is_ok();
    let has_pair = words.windows(2).any(|pair| pair.iter().all(is_number));
    let names_point = |word: &&str| {
        let points = listed_points(word, size).unwrap_or_default();
        points.iter().any(Option::is_some)
    };
    let has_point = words.iter().any(|word| !is_number(word) && names_point(word));
    is_title(line) && !has_pair && !has_point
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
        let rounds =
            std::env::var("WUZI_FUZZ_ROUNDS").map_or(500, |rounds| rounds.parse().unwrap());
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
                Ok(games) => assert!(games.iter().all(|game| game.stone_count() > 0), "{damaged}"),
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
            ("7,7 7,7", OpeningError::Illegal(1, IllegalMoveError::Occupied)),
            ("7,15", OpeningError::Illegal(1, IllegalMoveError::OffBoard)),
            ("a1 a9 b1 b9 c1 c9 d1 d9 e1", OpeningError::Illegal(1, IllegalMoveError::GameOver)),
            ("renju 7,7", OpeningError::NoneFor(Rule::Freestyle)),
        ] {
            assert_eq!(read_openings(text, Rules::GOMOKU), Err(error), "{text}");
        }
    }
}
