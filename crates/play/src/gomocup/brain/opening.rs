//! Opening rules: Swap2 as Gomocup and Yixin-Board ask for it, and Yixin-Board's Soosyrv.

use std::error::Error;
use std::time::{Duration, Instant};

use wuzi_engine::{Budget, Computer, Judge, Stop, Swap2Action};
use wuzi_rules::{Color, Game, Point, Swap2Choice, Swap2Stage};

use super::{Brain, Reply};
use crate::gomocup::command::Soosyrv;
use crate::gomocup::lines::point_text;
use crate::gomocup::position::{Owner, Position, coordinates};

/// Yixin-Board gives half an hour to a move that it does not limit, and shows no sign of thought
/// during most steps of an opening.
const LONGEST_YIXIN_STEP: Duration = Duration::from_secs(10);
const MOST_OFFERS: usize = 8;
const NO_ROOM: &str = "the board has no room for the opening";

impl Brain<'_> {
    pub(super) fn swap2(&mut self, stage: Swap2Stage) -> Reply {
        let started = Instant::now();
        let points = self.think(|computer, game, budget, stop, _| {
            // There are at most two searches: one for the choice, and one for the stones.
            let budget = Budget { turn: budget.time() / 2, ..budget };
            match swap2_step(computer, game, stage, budget, stop) {
                (Some(Color::White), _) => {
                    computer.choose_move(game, budget, stop).into_iter().collect()
                }
                (_, points) => points,
            }
        })?;
        self.add_in_turn(&points)?;
        if points.is_empty() {
            self.position()?.change_sides();
            return Ok(self.with_messages("SWAP".to_owned(), started));
        }
        let texts: Vec<String> = points.into_iter().map(point_text).collect();
        Ok(self.with_messages(texts.join(" "), started))
    }

    /// Yixin-Board asks separately for the move that follows a choice of White.
    pub(super) fn yixin_swap2(&mut self, stage: Swap2Stage) -> Reply {
        let (stones, question) = match stage {
            Swap2Stage::PlaceThree => (0, ""),
            Swap2Stage::ChooseAfterThree | Swap2Stage::PlaceTwo => (3, "SWAP1"),
            Swap2Stage::ChooseAfterFive => (5, "SWAP2"),
        };
        if stones == 0 {
            self.restart()?;
        } else if self.position()?.turn_count() != stones {
            return Err(format!("this step of Swap2 follows {stones} stones").into());
        }
        let (side, points) = self.think(|computer, game, budget, stop, _| {
            let turn = budget.time().min(LONGEST_YIXIN_STEP) / 2;
            swap2_step(computer, game, stage, Budget { turn, ..budget }, stop)
        })?;
        self.add_in_turn(&points)?;
        // As Black the engine gets White's move by TURN, and as White it gets a whole BOARD.
        if stones > 0 && side != Some(Color::White) {
            self.position()?.change_sides();
        }
        Ok(match side {
            Some(side) => vec![answer("SWAP2", question, side == Color::Black)],
            None => numbered_moves("SWAP2", stones + 1, &points),
        })
    }

    pub(super) fn soosyrv_opening(&mut self) -> Reply {
        self.restart()?;
        let opening =
            self.judge(|judge, game| judge.even_opening(game.rules(), &mut rand::rng()))?;
        let points: Vec<Point> = opening.ok_or(NO_ROOM)?.stones().map(|stone| stone.0).collect();
        self.add_in_turn(&points)?;
        Ok(numbered_moves("SOOSORV", 1, &points))
    }

    /// The points are the moves so far, and after them any offers.
    pub(super) fn soosyrv(&mut self, step: Soosyrv, points: &[Point]) -> Reply {
        let (count, has_offers) = match step {
            Soosyrv::SwapAfterThree | Soosyrv::FourthMove => (3, false),
            Soosyrv::SwapAfterFour(0) | Soosyrv::Offer(0) => {
                return Err("this step of Soosyrv takes a number of offers".into());
            }
            Soosyrv::SwapAfterFour(_) | Soosyrv::Offer(_) => (4, false),
            Soosyrv::Keep => (4, true),
        };
        if points.len() < count || (points.len() > count) != has_offers {
            let offers = if has_offers { " and the offers" } else { "" };
            return Err(format!("this step of Soosyrv takes {count} stones{offers}").into());
        }
        let (moves, offers) = points.split_at(count);
        self.position = Some(Position::after(self.position()?.size(), moves)?);
        let message = |text: String| format!("MESSAGE SOOSORV {text}");
        match step {
            Soosyrv::SwapAfterThree => {
                let side = self.judge(|judge, game| judge.better_side(game))?;
                Ok(vec![answer("SOOSORV", "SWAP1", side == Color::Black)])
            }
            Soosyrv::FourthMove => {
                let choice = self.judge(|judge, game| judge.fourth_move(game, MOST_OFFERS))?;
                let (point, count) = choice.ok_or(NO_ROOM)?;
                self.add_in_turn(&[point])?;
                Ok(vec![message(format!("MOVE4 {} {count}", spaced(point)))])
            }
            Soosyrv::SwapAfterFour(count) => {
                let side = self.judge(|judge, game| judge.better_side_with_offers(game, count))?;
                Ok(vec![answer("SOOSORV", "SWAP2", side == Color::White)])
            }
            Soosyrv::Offer(count) => {
                let offers = self.judge(|judge, game| judge.offers(game, count))?;
                let words = offers.into_iter().map(spaced);
                let words = ["REFRESH".to_owned()].into_iter().chain(words).chain(["DONE".into()]);
                Ok(words.map(|words| message(format!("MOVE5 {words}"))).collect())
            }
            Soosyrv::Keep => {
                let kept = self.judge(|judge, game| judge.worst_offer(game, offers))?;
                let kept = kept.ok_or("no offer is a legal move")?;
                self.position =
                    Some(Position::after(self.position()?.size(), &[moves, &[kept]].concat())?);
                Ok(vec![message(format!("MOVE5C {}", spaced(kept)))])
            }
        }
    }

    fn judge<T: Send>(
        &mut self,
        ask: impl FnOnce(&mut Judge, &Game) -> T + Send,
    ) -> Result<T, Box<dyn Error>> {
        self.think(|computer, game, budget, stop, _| {
            let budget = Budget { turn: budget.turn.min(LONGEST_YIXIN_STEP), ..budget };
            ask(&mut computer.judge(game, budget, stop), game)
        })
    }

    /// Adds stones of alternate colours, the engine's first.
    fn add_in_turn(&mut self, points: &[Point]) -> Result<(), Box<dyn Error>> {
        for (&point, owner) in points.iter().zip([Owner::Engine, Owner::Opponent, Owner::Engine]) {
            self.position()?.add(coordinates(point), owner)?;
        }
        Ok(())
    }
}

/// The colour that the engine takes, or else the stones that it adds.
fn swap2_step(
    computer: &mut Computer,
    game: &Game,
    mut stage: Swap2Stage,
    budget: Budget,
    stop: &Stop,
) -> (Option<Color>, Vec<Point>) {
    let (mut game, mut points) = (game.clone(), Vec::new());
    while points.len() < if stage == Swap2Stage::PlaceThree { 3 } else { 2 } {
        match computer.swap2(&game, stage, budget, stop) {
            Swap2Action::Place(point) if game.play(point).is_ok() => points.push(point),
            Swap2Action::Place(_) => break,
            Swap2Action::Choose(Swap2Choice::AddTwo) => stage = Swap2Stage::PlaceTwo,
            Swap2Action::Choose(Swap2Choice::White) => return (Some(Color::White), points),
            Swap2Action::Choose(Swap2Choice::Black) => return (Some(Color::Black), points),
        }
    }
    (None, points)
}

fn answer(rule: &str, question: &str, is_yes: bool) -> String {
    format!("MESSAGE {rule} {question} {}", if is_yes { "YES" } else { "NO" })
}

fn numbered_moves(rule: &str, first: usize, points: &[Point]) -> Vec<String> {
    let line = |(number, &point)| format!("MESSAGE {rule} MOVE{number} {}", spaced(point));
    (first..).zip(points).map(line).collect()
}

fn spaced(point: Point) -> String {
    format!("{} {}", point.x, point.y)
}
