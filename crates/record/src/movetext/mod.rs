//! Moves as people type them: `h8i9j10`, `1. H8 I9`, a link, a game on each line, or
//! numbered pairs under tags, as game sites write them.

mod link;
mod marks;
mod numbers;
mod scanner;
mod site;
mod tags;
mod words;

use scanner::Scanner;
use wuzi_rules::{Game, Point, Size};

use super::referee::binding_rules;
use super::state::ReadState;
use super::{Defaults, ReadError, Reader, Warning};

const MOST_TITLE_LINES: usize = 3;
/// Fewer on a line are a pair of moves, and no game.
const FEWEST_MOVES: usize = 3;

/// Reads no game if the text does not begin like one.
pub(super) fn read(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let text = &marks::with_plain_marks(text);
    if let Some(list) = numbers::List::parse(text) {
        return list.read(text, state);
    }
    let (title, body) = split_title(text, state.reader);
    let title = &title.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    let layout = layout(body, state.reader);
    text.lines().filter_map(|line| line.split_once('#')).for_each(|it| state.pass_over(it.1));
    if let Layout::GameOnEachLine = layout {
        return lines(body)
            .try_for_each(|line| games(Scanner::new(text, line, true), title, state));
    }
    games(Scanner::new(text, body, false), title, state)?;
    if let Layout::Joined(count) = layout {
        state.warn(|| Warning::LinesJoined(count));
    }
    Ok(())
}

fn games(mut scanner: Scanner, title: &str, state: &mut ReadState) -> Result<(), ReadError> {
    while !scanner.skip_separators().is_empty() {
        state.advance_to(scanner.rest, scanner.text)?;
        let mut record = match scanner.game(state) {
            Err(ReadError::Unexpected { .. } | ReadError::Truncated(_)) if !scanner.has_begun => {
                break;
            }
            Err(error @ ReadError::OtherGame(_)) => {
                state.skip_game(error)?;
                scanner.skip_to_tags();
                continue;
            }
            line => line?.finish(state),
        };
        if record.info.title.is_empty() {
            record.info.title = title.into();
        } else if !title.is_empty() {
            record.notes_mut(super::NodeId::ROOT).add_comment(title);
        }
        state.keep(record)?;
    }
    Ok(())
}

/// The lines that hold more than a comment.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !Scanner::new(line, line, false).skip_separators().is_empty())
}

/// What one line holds, if it is nothing but moves.
struct Trial {
    /// Up to the first that is off the board. A pass has no point.
    points: Vec<Option<Point>>,
    leaves_board: bool,
    first_number: Option<usize>,
    has_result: bool,
    game: Game,
}

fn try_line(line: &str, reader: Reader) -> Option<Trial> {
    let mut scanner = Scanner::new(line, line, false);
    let read = scanner.game(&mut ReadState::new(Reader { progress: None, ..reader }, 0)).ok()?;
    let points: Vec<_> = read.record.main_moves().map(|played| played.point).collect();
    scanner.rest.is_empty().then(|| Trial {
        leaves_board: points.len() < read.count(),
        points,
        first_number: scanner.first_number,
        has_result: read.record.info.ending.is_some(),
        game: Game::new(binding_rules(&read.record)),
    })
}

/// The points of one line of moves, with none for the first that is off the board.
pub fn listed_points(line: &str, size: Size) -> Option<Vec<Option<Point>>> {
    let reader = Reader::new(Defaults { size: Some(size), rule: None });
    let Trial { mut points, leaves_board, .. } = try_line(&marks::with_plain_marks(line), reader)?;
    let has_pass = points.contains(&None);
    points.extend(leaves_board.then_some(None));
    (!has_pass).then_some(points)
}

/// A title is a few lines of words, with a line of moves or tags below it.
fn split_title<'a>(text: &'a str, reader: Reader) -> (&'a str, &'a str) {
    for line in lines(text).take(MOST_TITLE_LINES + 1) {
        let at = line.as_ptr().addr() - text.as_ptr().addr();
        let line = line.trim();
        if line.starts_with('[') && line.contains('"') || try_line(line, reader).is_some() {
            let is_first = lines(&text[..at]).next().is_none();
            return if is_first { ("", text) } else { (text[..at].trim(), &text[at..]) };
        }
        if !is_title(line) {
            break;
        }
    }
    ("", text)
}

/// Whether a line is words, and no moves.
pub fn is_title(line: &str) -> bool {
    let is_word = |word: &str| word.len() > 2 && word.chars().all(char::is_alphabetic);
    let is_move = |word: &&str| Size::STANDARD.parse_point(word).is_ok();
    let words = || line.split(|c: char| !c.is_alphanumeric());
    !line.contains('{') && words().filter(is_move).count() < 2 && words().any(is_word)
}

enum Layout {
    Flowing,
    /// This many lines make one legal game, though each could be a game.
    Joined(usize),
    GameOnEachLine,
}

/// Lines that each look like a game are as many games, unless they make a legal one together.
fn layout(body: &str, reader: Reader) -> Layout {
    const LINES_TO_TRY: usize = 400;
    let lines = lines(body).take(LINES_TO_TRY).take_while(|line| line.len() < 1 << 20);
    let trials: Vec<Trial> = lines.map_while(|line| try_line(line, reader)).collect();
    let long = trials.iter().filter(|trial| trial.points.len() >= FEWEST_MOVES).count();
    let goes_on = |trial: &Trial| trial.first_number.is_some_and(|number| number > 1);
    let [first, _, ..] = &trials[..] else { return Layout::Flowing };
    let begin_alike =
        trials.iter().all(|it| it.points.len() > 1 && it.points.first() == first.points.first());
    if body.trim_start().starts_with('[') || trials.iter().any(goes_on) {
        return Layout::Flowing;
    }
    let mut game = first.game.clone();
    let is_legal = trials.iter().flat_map(|trial| &trial.points).all(|&point| match point {
        Some(point) => game.play_strictly(point).is_ok(),
        None => game.pass().is_ok(),
    });
    let restarts = trials[1..].iter().any(|it| it.first_number.is_some()) || first.has_result;
    match (is_legal && !restarts, long) {
        (false, _) if 2 * long > trials.len() || begin_alike => Layout::GameOnEachLine,
        (true, _) if long == trials.len() => Layout::Joined(long),
        _ => Layout::Flowing,
    }
}

/// Bare moves, which is what other programs accept.
pub(super) fn write(size: Size, line: &[Option<Point>]) -> String {
    let name = |point: &Option<Point>| point.map_or("pass".into(), |p| size.point_name(p));
    let words: Vec<String> = line.iter().map(name).collect();
    if words.is_empty() { "*\n".into() } else { words.join(" ").to_lowercase() + "\n" }
}
