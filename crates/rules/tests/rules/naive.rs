//! A second referee, which tries every window of the board and shares no code with the first.

use wuzi_rules::{Color, Foul, Game, Point, Rule};

type Xy = (i32, i32);

const STEPS: [Xy; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

fn along((x, y): Xy, (dx, dy): Xy, n: i32) -> Xy {
    (x + dx * n, y + dy * n)
}

fn xy(point: Point) -> Xy {
    (point.x.into(), point.y.into())
}

/// Returns `None` while the game goes on, and then its winner, which is `None` for a draw.
pub fn verdict(game: &Game) -> Option<Option<Color>> {
    let size = game.size();
    let line = i32::from(game.rules().line());
    let stone = |(x, y): Xy| game.stone(size.point(x, y)?);
    let wins = |start: Xy, step: Xy, color: Color| {
        if (1..line).any(|n| stone(along(start, step, n)) != Some(color)) {
            return false;
        }
        let ends = [-1, line].map(|n| stone(along(start, step, n)));
        let is_exact = !ends.contains(&Some(color));
        let is_blocked = ends == [Some(!color); 2];
        match game.rules().rule() {
            Rule::Freestyle => true,
            Rule::Standard => is_exact,
            Rule::Renju => is_exact || color == Color::White,
            Rule::Caro => is_exact && !is_blocked,
            Rule::CaroOverline => !is_blocked,
        }
    };
    let winner = size.points().find_map(|point| {
        game.stone(point).filter(|&color| STEPS.iter().any(|&step| wins(xy(point), step, color)))
    });
    let is_full = size.points().all(|point| game.stone(point).is_some());
    (winner.is_some() || is_full).then_some(winner)
}

/// Finds renju's fouls by matching patterns, with no bound on the recursion.
pub fn foul(game: &Game, point: Point) -> Option<Foul> {
    Imagined { game, added: Vec::new() }.with(xy(point)).foul(xy(point))
}

/// A game with some black stones added.
struct Imagined<'a> {
    game: &'a Game,
    added: Vec<Xy>,
}

impl Imagined<'_> {
    fn with(&self, stone: Xy) -> Self {
        Self { game: self.game, added: [&self.added[..], &[stone]].concat() }
    }

    /// Returns the eleven points of a line around one. `X` is black, `.` is empty, and `O` is white
    /// or off the board.
    fn row(&self, center: Xy, step: Xy) -> [u8; 11] {
        std::array::from_fn(|index| {
            let (x, y) = along(center, step, index as i32 - 5);
            match self.game.size().point(x, y).map(|point| self.game.stone(point)) {
                _ if self.added.contains(&(x, y)) => b'X',
                Some(Some(Color::Black)) => b'X',
                Some(None) => b'.',
                _ => b'O',
            }
        })
    }

    fn has_five(&self, stone: Xy) -> bool {
        STEPS.iter().any(|&step| fives(&self.row(stone, step)).any(|five| five == b"XXXXX"))
    }

    fn foul(&self, stone: Xy) -> Option<Foul> {
        let rows = STEPS.map(|step| self.row(stone, step));
        let fours = |row: &[u8; 11]| {
            let is_four = |five: &&[u8]| {
                five.iter().filter(|&&mark| mark == b'X').count() == 4 && five.contains(&b'.')
            };
            fives(row).filter(is_four).count() - usize::from(has_straight_four(row))
        };
        if self.has_five(stone) {
            None
        } else if rows.iter().any(|row| row.windows(6).any(|six| six == b"XXXXXX")) {
            Some(Foul::Overline)
        } else if rows.iter().map(fours).sum::<usize>() > 1 {
            Some(Foul::DoubleFour)
        } else {
            let threes = STEPS.iter().filter(|&&step| self.has_three(stone, step));
            (threes.count() > 1).then_some(Foul::DoubleThree)
        }
    }

    fn has_three(&self, stone: Xy, step: Xy) -> bool {
        let row = self.row(stone, step);
        let makes_straight_four = |&index: &usize| {
            let mut longer = row;
            longer[index] = b'X';
            row[index] == b'.' && !has_straight_four(&row) && has_straight_four(&longer)
        };
        (2..=8).filter(makes_straight_four).any(|index| {
            let next = along(stone, step, index as i32 - 5);
            let after = self.with(next);
            !after.has_five(next) && after.foul(next).is_none()
        })
    }
}

/// Returns the five-point windows through the centre that have no black stone just beyond either end.
fn fives(row: &[u8; 11]) -> impl Iterator<Item = &[u8]> {
    row.windows(7).filter(|seven| seven[0] != b'X' && seven[6] != b'X').map(|seven| &seven[1..6])
}

fn has_straight_four(row: &[u8; 11]) -> bool {
    row.windows(8).any(|eight| &eight[1..7] == b".XXXX." && eight[0] != b'X' && eight[7] != b'X')
}
