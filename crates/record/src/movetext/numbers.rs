//! Moves as pairs of numbers, such as `7,7 8,6` or `[[7,7],[8,6]]`: a column, and a row from the top.

use std::collections::HashSet;

use wuzi_rules::Size;

use super::{FEWEST_MOVES, MOST_TITLE_LINES, is_title};
use crate::line::Line;
use crate::result::leading_score;
use crate::state::{Clues, ReadState};
use crate::{Ending, Place, ReadError, Warning};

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
pub struct List<'a> {
    title: Vec<&'a str>,
    rows: Vec<Row>,
}

impl<'a> List<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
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
                } else if let (Some(last), Some(_)) = (list.rows.last_mut(), row.ending) {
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

    /// Reads no game unless the numbers begin like one: a table of figures is no record.
    pub fn read(&self, text: &str, state: &mut ReadState) -> Result<(), ReadError> {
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
        text.lines().filter_map(|line| line.split_once('#')).for_each(|it| state.pass_over(it.1));
        let has_games =
            has_repeat(&all) && self.rows.iter().all(|row| row.pairs.len() >= FEWEST_MOVES);
        let rows_in_game = if has_games { 1 } else { self.rows.len() };
        self.rows
            .chunks(rows_in_game)
            .try_for_each(|rows| self.read_game(rows, origin, text, state))
    }

    fn read_game(
        &self,
        rows: &[Row],
        origin: u8,
        text: &str,
        state: &mut ReadState,
    ) -> Result<(), ReadError> {
        let mut line = Line::new(state.new_record((None, None), Clues::default())?);
        let size = line.record.rules().size();
        for &(x, y) in rows.iter().flat_map(|row| &row.pairs) {
            match size.point(x - origin, y - origin) {
                Some(point) => line.play(Some(point), None, state),
                None => line.leave_board(&format!("{x},{y}"), state),
            }
            .map_err(|limit| limit.passed_at(Place::end_of(text)))?;
        }
        let mut record = line.finish(state);
        record.info.title = self.title.join(" ");
        record.info.ending = rows.iter().rev().find_map(|row| row.ending);
        state.keep(record)
    }
}

impl Row {
    fn parse(line: &str) -> Option<Self> {
        let is_move_number =
            |word: &&str| word.strip_suffix('.').is_some_and(|it| number(it).is_some());
        let mut words: Vec<&str> =
            line.split_whitespace().filter(|it| !is_move_number(it)).collect();
        let score = words.last().and_then(|word| leading_score(word)).filter(|it| it.1.is_empty());
        if score.is_some() {
            words.pop();
        }
        let ending = score.map(|(winner, _)| Ending::unexplained(winner));
        let line = words.join(" ");
        let line = line.trim_matches([',', ';', ' ']);

        let all = numbers_in(line)?;
        let (pairs, []) = all.as_chunks() else { return None };
        let is_pair = |group: &str| numbers_in(group).is_some_and(|it| matches!(it.len(), 0 | 2));
        let is_grouped = is_pair(line)
            || line.split(BRACKETS).all(is_pair)
            || line.split(';').all(is_pair)
            || line.split(' ').all(|group| is_pair(group) && !group.ends_with(','));
        let has_triples = line.split(' ').any(|it| numbers_in(it).is_some_and(|it| it.len() == 3));
        let pairs = pairs.iter().map(|&[x, y]| (x, y)).collect();
        (!has_triples).then_some(Self { pairs, ending, is_grouped })
    }
}

/// Returns the numbers of a text that holds nothing else but punctuation.
fn numbers_in(text: &str) -> Option<Vec<u8>> {
    let is_mark = |c: char| " ,;\"".contains(c) || BRACKETS.contains(&c);
    text.split(is_mark).filter(|word| !word.is_empty()).map(number).collect()
}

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
