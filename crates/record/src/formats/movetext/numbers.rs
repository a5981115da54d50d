//! Moves as pairs of numbers, such as `7,7 8,6` or `[[7,7],[8,6]]`: a column, and a row from the
//! top.

use std::collections::HashSet;

use wuzi_rules::Size;

use super::{FEWEST_MOVES, MOST_TITLE_LINES, is_title, pass_over_comments};
use crate::read::line_builder::LineBuilder;
use crate::read::result::leading_score;
use crate::read::state::{Clues, ReadState};
use crate::{Ending, Location, ReadError, Warning};

/// A column and a row, as they are written.
type Pair = (u8, u8);

const BRACKETS: [char; 4] = ['(', ')', '[', ']'];

/// The pairs on one line of the text, and any result after them.
struct Row {
    pairs: Vec<Pair>,
    ending: Option<Ending>,
    /// Something other than a comma stands between one pair and the next.
    is_grouped: bool,
}

/// A text that holds nothing but pairs, perhaps under a title.
pub(crate) struct List<'a> {
    title: Vec<&'a str>,
    rows: Vec<Row>,
}

impl<'a> List<'a> {
    /// Splits a text into its title and its rows, or returns `None` if it holds anything else.
    pub(crate) fn parse(text: &'a str) -> Option<Self> {
        const LONGEST: usize = 1 << 20;
        if text.len() > LONGEST {
            return None;
        }
        let mut list = Self { title: Vec::new(), rows: Vec::new() };
        for line in text.lines() {
            let line = line.split('#').next().unwrap_or_default().trim();
            if let Some(row) = Row::parse(line) {
                if !row.pairs.is_empty() {
                    list.rows.push(row);
                } else if row.ending.is_some()
                    && let Some(last) = list.rows.last_mut()
                {
                    last.ending = row.ending;
                }
            } else if list.rows.is_empty() && list.title.len() < MOST_TITLE_LINES && is_title(line)
            {
                list.title.push(line);
            } else {
                return None;
            }
        }
        (!list.rows.is_empty()).then_some(list)
    }

    /// Reads the games in the list. It reads none unless the numbers begin like one: a table of
    /// figures is no record.
    pub(crate) fn read(&self, text: &str, state: &mut ReadState) -> Result<(), ReadError> {
        let size = state.reader.defaults.size.unwrap_or(Size::STANDARD);
        let all: Vec<Pair> = self.rows.iter().flat_map(|row| &row.pairs).copied().collect();
        let Some(start) = all.get(..FEWEST_MOVES) else { return Ok(()) };
        let is_near_board = |&(x, y): &Pair| x <= size.width() && y <= size.height();
        // A table has a title too, and Gomocup lists offsets from the centre with commas alone.
        let is_in_doubt = !self.title.is_empty() || self.rows.iter().any(|row| !row.is_grouped);
        let by_centre = origin_by_centre(start[0], size);
        if has_repeat(start)
            || !start.iter().all(is_near_board)
            || (is_in_doubt && by_centre.is_none())
        {
            return Ok(());
        }

        let origin = if all.iter().any(|&(x, y)| x == 0 || y == 0) {
            0
        } else if let Some(origin) = by_centre {
            origin
        } else if all.iter().any(|&(x, y)| x == size.width() || y == size.height()) {
            1
        } else {
            state.warn(|| Warning::CountedFromZero);
            0
        };
        pass_over_comments(text, state);
        let has_game_in_each_row =
            has_repeat(&all) && self.rows.iter().all(|row| row.pairs.len() >= FEWEST_MOVES);
        let rows_in_game = if has_game_in_each_row { 1 } else { self.rows.len() };
        for rows in self.rows.chunks(rows_in_game) {
            self.read_game(rows, origin, text, state)?;
        }
        Ok(())
    }

    /// Reads some rows as one game. Their numbers count from `origin`.
    fn read_game(
        &self,
        rows: &[Row],
        origin: u8,
        text: &str,
        state: &mut ReadState,
    ) -> Result<(), ReadError> {
        let mut line = LineBuilder::new(state.new_record(None, None, Clues::default())?);
        let size = line.record.rules().size();
        for &(x, y) in rows.iter().flat_map(|row| &row.pairs) {
            let added = match size.point(x - origin, y - origin) {
                Some(point) => line.play(Some(point), None, state),
                None => line.leave_board(&format!("{x},{y}"), state),
            };
            added.map_err(|limit| limit.passed_at(Location::end_of(text)))?;
        }
        let mut record = line.finish(state);
        record.info.title = self.title.join(" ");
        record.info.ending = rows.iter().rev().find_map(|row| row.ending);
        state.keep(record)
    }
}

impl Row {
    /// Reads a line of pairs, which may have move numbers among them and a score at its end.
    fn parse(line: &str) -> Option<Self> {
        let is_move_number = |word: &str| word.strip_suffix('.').and_then(number).is_some();
        let mut words: Vec<&str> =
            line.split_whitespace().filter(|word| !is_move_number(word)).collect();
        let mut ending = None;
        if let Some((winner, "")) = words.last().and_then(|word| leading_score(word)) {
            ending = Some(Ending::unexplained(winner));
            words.pop();
        }
        let line = words.join(" ");
        let line = line.trim_matches([',', ';', ' ']);

        let all = numbers_in(line)?;
        let (pairs, []) = all.as_chunks() else { return None };
        let count_in = |group: &str| numbers_in(group).map(|numbers| numbers.len());
        if line.split(' ').any(|group| count_in(group) == Some(3)) {
            return None;
        }
        let is_pair = |group: &str| matches!(count_in(group), Some(0 | 2));
        let is_grouped = is_pair(line)
            || line.split(BRACKETS).all(is_pair)
            || line.split(';').all(is_pair)
            || line.split(' ').all(|group| is_pair(group) && !group.ends_with(','));
        let pairs = pairs.iter().map(|&[x, y]| (x, y)).collect();
        Some(Self { pairs, ending, is_grouped })
    }
}

/// Returns the numbers of a text that holds nothing else but punctuation.
fn numbers_in(text: &str) -> Option<Vec<u8>> {
    let is_mark = |c: char| " ,;\"".contains(c) || BRACKETS.contains(&c);
    text.split(is_mark).filter(|word| !word.is_empty()).map(number).collect()
}

/// Reads a number that has no sign.
fn number(word: &str) -> Option<u8> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

fn has_repeat(pairs: &[Pair]) -> bool {
    pairs.iter().collect::<HashSet<_>>().len() < pairs.len()
}

/// Returns the number of the first column and row, if that puts the first move in the centre.
fn origin_by_centre(first: Pair, size: Size) -> Option<u8> {
    let centre = size.center();
    let has_centre = size.width() % 2 == 1;
    [0, 1].into_iter().find(|origin| has_centre && first == (centre.x + origin, centre.y + origin))
}
