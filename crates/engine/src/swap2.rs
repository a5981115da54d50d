//! The computer's part in Swap2: it offers even openings, and takes the side that it prefers.

use rand::Rng;
use wuzi_rules::{Color, Game, Point, Swap2Choice, Swap2Stage};

use super::judge::{Judge, side_ahead};
use super::selfplay::scatter;

/// So many random openings are searched briefly, and the most even of them for longer.
pub(super) const CANDIDATES: usize = 48;
pub(super) const FINALISTS: usize = 6;
/// Within this many points of even, the second player adds two stones and does not choose.
pub(super) const TOO_EVEN: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap2Action {
    Place(Point),
    Choose(Swap2Choice),
}

/// Remembers the opening that it is laying out, one stone at a time.
#[derive(Default)]
pub(super) struct Swap2Player {
    plan: Option<Game>,
}

impl Swap2Player {
    pub fn act(
        &mut self,
        game: &Game,
        stage: Swap2Stage,
        judge: &mut Judge,
        rng: &mut impl Rng,
    ) -> Swap2Action {
        let stones = match stage {
            Swap2Stage::PlaceThree => 3,
            Swap2Stage::PlaceTwo => 5,
            Swap2Stage::ChooseAfterThree | Swap2Stage::ChooseAfterFive => {
                return Swap2Action::Choose(choice(game, stage, judge.settled_points(game)));
            }
        };
        let is_first = game.stone_count() == if stage == Swap2Stage::PlaceTwo { 3 } else { 0 };
        if is_first || self.next_stone(game).is_none() {
            self.plan = most_even(game, stones, judge, rng);
        }
        let any = || game.size().points().find(|&point| game.check(point).is_ok());
        Swap2Action::Place(self.next_stone(game).or_else(any).unwrap_or(game.size().center()))
    }

    fn next_stone(&self, game: &Game) -> Option<Point> {
        let plan = self.plan.as_ref().filter(|plan| plan.rules() == game.rules())?;
        let (point, color) = plan.stones().nth(game.stone_count())?;
        let is_followed =
            plan.stones().take(game.stone_count()).all(|(p, c)| game.stone(p) == Some(c));
        (is_followed && color == game.to_move()).then_some(point)
    }
}

fn choice(game: &Game, stage: Swap2Stage, points: i32) -> Swap2Choice {
    if points.abs() < TOO_EVEN && stage.choices().contains(&Swap2Choice::AddTwo) {
        Swap2Choice::AddTwo
    } else if side_ahead(game, points) == Color::White {
        Swap2Choice::White
    } else {
        Swap2Choice::Black
    }
}

/// The game with random stones added up to this count, and as near to even as could be found.
pub(super) fn most_even(
    game: &Game,
    stones: usize,
    judge: &mut Judge,
    rng: &mut impl Rng,
) -> Option<Game> {
    let added = stones.saturating_sub(game.stone_count());
    let openings = (0..CANDIDATES).filter_map(|_| scatter(game, added, rng)).collect();
    judge.most_even(openings, FINALISTS, |judge, opening| judge.points(opening).abs())
}
