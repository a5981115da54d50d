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

use crate::read::referee::binding_rules;
use crate::read::state::ReadState;
use crate::{Defaults, NodeId, ReadError, Reader, Warning};

const MOST_TITLE_LINES: usize = 3;
/// The fewest moves on a line that make it a game. Fewer are a numbered pair of moves.
const FEWEST_MOVES: usize = 3;

/// Reads the games in a text. It reads none if the text does not begin like one.
pub(crate) fn read(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let text = &marks::with_plain_marks(text);
    if let Some(list) = numbers::List::parse(text) {
        return list.read(text, state);
    }
    let (title, body) = split_title(text, state.reader);
    let title = &title.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    let layout = layout(body, state.reader);
    pass_over_comments(text, state);
    if let Layout::GameOnEachLine = layout {
        for line in lines(body) {
            read_games(Scanner::new(text, line, true), title, state)?;
        }
        return Ok(());
    }
    read_games(Scanner::new(text, body, false), title, state)?;
    if let Layout::Joined(count) = layout {
        state.warn(|| Warning::LinesJoined(count));
    }
    Ok(())
}

/// Notes the comments that begin with `#`, which no record keeps.
fn pass_over_comments(text: &str, state: &mut ReadState) {
    for (_, comment) in text.lines().filter_map(|line| line.split_once('#')) {
        state.pass_over(comment);
    }
}

/// Reads games to the end of a scanner's text. The title becomes a comment in a game that has its
/// own.
fn read_games(mut scanner: Scanner, title: &str, state: &mut ReadState) -> Result<(), ReadError> {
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
            record.notes_mut(NodeId::ROOT).add_comment(title);
        }
        state.keep(record)?;
    }
    Ok(())
}

/// Lists the lines that hold more than a comment.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !Scanner::new(line, line, false).skip_separators().is_empty())
}

/// What a line gives when it is read by itself, as a game.
struct Trial {
    /// The moves, up to the first that is off the board. A pass has no point.
    points: Vec<Option<Point>>,
    leaves_board: bool,
    /// The number before the first move, if it has one.
    first_number: Option<usize>,
    has_result: bool,
    /// An empty board, under the rules that the line would be refereed by.
    game: Game,
}

/// Reads a line by itself. Returns `None` unless all of it is one game.
fn try_line(line: &str, reader: Reader) -> Option<Trial> {
    let mut scanner = Scanner::new(line, line, false);
    let mut state = ReadState::new(Reader { progress: None, ..reader }, 0);
    let read = scanner.game(&mut state).ok()?;
    if !scanner.rest.is_empty() {
        return None;
    }
    let points: Vec<_> = read.record.main_moves().map(|played| played.point).collect();
    Some(Trial {
        leaves_board: points.len() < read.count(),
        points,
        first_number: scanner.first_number,
        has_result: read.record.info.ending.is_some(),
        game: Game::new(binding_rules(&read.record)),
    })
}

/// Returns the points of one line of moves, or `None` if it has a pass or is not all moves. A move
/// that is off the board ends the list, as `None`.
pub fn listed_points(line: &str, size: Size) -> Option<Vec<Option<Point>>> {
    let reader = Reader::new(Defaults { size: Some(size), rule: None });
    let Trial { mut points, leaves_board, .. } = try_line(&marks::with_plain_marks(line), reader)?;
    if points.contains(&None) {
        return None;
    }
    if leaves_board {
        points.push(None);
    }
    Some(points)
}

/// Splits a text into its title and the rest. A title is a few lines of words, with a line of moves
/// or tags below it.
fn split_title<'a>(text: &'a str, reader: Reader) -> (&'a str, &'a str) {
    for line in lines(text).take(MOST_TITLE_LINES + 1) {
        let at = line.as_ptr().addr() - text.as_ptr().addr();
        let line = line.trim();
        let is_tag = line.starts_with('[') && line.contains('"');
        if is_tag || try_line(line, reader).is_some() {
            let is_first = lines(&text[..at]).next().is_none();
            return if is_first { ("", text) } else { (text[..at].trim(), &text[at..]) };
        }
        if !is_title(line) {
            break;
        }
    }
    ("", text)
}

/// Returns whether a line is words, and not moves.
pub fn is_title(line: &str) -> bool {
    let is_word = |word: &str| word.len() > 2 && word.chars().all(char::is_alphabetic);
    let is_move = |word: &&str| Size::STANDARD.parse_point(word).is_ok();
    let words = || line.split(|c: char| !c.is_alphanumeric());
    !line.contains('{') && words().filter(is_move).count() < 2 && words().any(is_word)
}

/// How the games of a text lie on its lines.
enum Layout {
    /// A game runs on over its lines.
    Flowing,
    /// This many lines make one legal game, though each could be a game.
    Joined(usize),
    GameOnEachLine,
}

/// Finds a text's layout. Lines that each look like a game are as many games, unless they make a
/// legal one together.
fn layout(body: &str, reader: Reader) -> Layout {
    const LINES_TO_TRY: usize = 400;
    let lines = lines(body).take(LINES_TO_TRY).take_while(|line| line.len() < 1 << 20);
    let trials: Vec<Trial> = lines.map_while(|line| try_line(line, reader)).collect();
    let [first, _, ..] = &trials[..] else { return Layout::Flowing };
    let continues_game = |trial: &Trial| trial.first_number.is_some_and(|number| number > 1);
    if body.trim_start().starts_with('[') || trials.iter().any(continues_game) {
        return Layout::Flowing;
    }

    let mut game = first.game.clone();
    let is_legal = trials.iter().flat_map(|trial| &trial.points).all(|&point| match point {
        Some(point) => game.play_strictly(point).is_ok(),
        None => game.pass().is_ok(),
    });
    let restarts = first.has_result || trials[1..].iter().any(|trial| trial.first_number.is_some());
    let is_one_game = is_legal && !restarts;
    let long_lines = trials.iter().filter(|trial| trial.points.len() >= FEWEST_MOVES).count();
    let begins_like_first =
        |trial: &Trial| trial.points.len() > 1 && trial.points.first() == first.points.first();
    let look_like_games = 2 * long_lines > trials.len() || trials.iter().all(begins_like_first);
    if is_one_game && long_lines == trials.len() {
        Layout::Joined(long_lines)
    } else if !is_one_game && look_like_games {
        Layout::GameOnEachLine
    } else {
        Layout::Flowing
    }
}

/// Writes bare moves, which is what other programs accept.
pub(crate) fn write(size: Size, line: &[Option<Point>]) -> String {
    let name = |point: &Option<Point>| point.map_or("pass".into(), |point| size.point_name(point));
    let words: Vec<String> = line.iter().map(name).collect();
    if words.is_empty() { "*\n".into() } else { words.join(" ").to_lowercase() + "\n" }
}
