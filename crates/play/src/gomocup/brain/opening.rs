//! Opening rules: Swap2 as Gomocup and Yixin-Board ask for it, and Yixin-Board's Soosyrv.

use std::error::Error;
use std::time::{Duration, Instant};

use wuzi_engine::{Budget, Computer, Judge, Situation, Stop};
use wuzi_rules::{
    Color, Decision, Game, Opening, OpeningAction, OpeningChoice, OpeningRule, Point,
};

use super::command::{SoosyrvStep, Swap2Request};
use super::position::{Owner, Position, coordinates};
use super::{Brain, Reply};
use crate::gomocup::lines::point_text;

/// The most time for a step that Yixin-Board asks for. It gives half an hour to a move that it does
/// not limit, and shows no sign of thought during most steps of an opening.
const LONGEST_YIXIN_STEP: Duration = Duration::from_secs(10);
/// The most fifth moves that may be offered under Soosyrv-8.
const MOST_OFFERS: usize = 8;
const NO_ROOM: &str = "the board has no room for the opening";

/// What the engine does on its turn in Swap2.
enum Swap2Answer {
    TakeColor(Color),
    /// The engine lays out these stones, and leaves the choice of colour to its opponent.
    AddStones(Vec<Point>),
}

impl Brain<'_> {
    /// Answers `SWAP2BOARD`. The engine takes Black with `SWAP`, and White by playing its move.
    pub(super) fn swap2(&mut self, moves: &[Point]) -> Reply {
        let request =
            Swap2Request::after(moves.len()).ok_or("SWAP2BOARD takes 0, 3 or 5 stones")?;
        self.set_moves(moves)?;
        let started = Instant::now();
        let points = self.think(|computer, game, budget, stop, _| {
            // There are at most two searches: one for the choice, and one for the stones.
            let budget = Budget { turn: budget.time() / 2, ..budget };
            match plan_swap2(computer, game, request, budget, stop) {
                Swap2Answer::TakeColor(Color::Black) => Vec::new(),
                Swap2Answer::TakeColor(Color::White) => {
                    Vec::from_iter(computer.choose_move(game, budget, stop))
                }
                Swap2Answer::AddStones(points) => points,
            }
        })?;
        let reply = if points.is_empty() {
            self.position()?.change_sides();
            "SWAP".to_owned()
        } else {
            self.add_alternately(&points)?;
            points.into_iter().map(point_text).collect::<Vec<_>>().join(" ")
        };
        Ok(self.after_messages(reply, started))
    }

    /// Answers a step of Swap2 for Yixin-Board, which asks separately for the move that follows a
    /// choice of White.
    pub(super) fn yixin_swap2(&mut self, request: Swap2Request) -> Reply {
        let stones = request.stones();
        if request == Swap2Request::Open {
            self.restart()?;
        } else if self.position()?.move_count() != stones {
            return Err(format!("this step of Swap2 follows {stones} stones").into());
        }
        let answer = self.think(|computer, game, budget, stop, _| {
            let turn = budget.time().min(LONGEST_YIXIN_STEP) / 2;
            plan_swap2(computer, game, request, Budget { turn, ..budget }, stop)
        })?;
        // As Black the engine next gets White's move by `TURN`, so the black stones must be its
        // own. As White it gets a whole `BOARD`.
        match answer {
            Swap2Answer::TakeColor(color) => {
                if color == Color::Black {
                    self.position()?.change_sides();
                }
                let question = if request == Swap2Request::AfterThree { "SWAP1" } else { "SWAP2" };
                Ok(vec![yes_or_no("SWAP2", question, color == Color::Black)])
            }
            Swap2Answer::AddStones(points) => {
                self.add_alternately(&points)?;
                if request != Swap2Request::Open {
                    self.position()?.change_sides();
                }
                Ok(numbered_moves("SWAP2", stones + 1, &points))
            }
        }
    }

    /// Lays out the first three stones of Soosyrv.
    pub(super) fn soosyrv_opening(&mut self) -> Reply {
        self.restart()?;
        let opening =
            self.judge(|judge, game| judge.even_opening(game.rules(), &mut rand::rng()))?;
        let opening = opening.ok_or(NO_ROOM)?;
        let points: Vec<Point> = opening.stones().map(|(point, _)| point).collect();
        self.add_alternately(&points)?;
        Ok(numbered_moves("SOOSORV", 1, &points))
    }

    /// Answers a later step of Soosyrv. The points are the moves so far, and after them any offers.
    pub(super) fn soosyrv(&mut self, step: SoosyrvStep, points: &[Point]) -> Reply {
        let (moves, offers) = moves_and_offers(step, points)?;
        self.set_moves(moves)?;
        match step {
            SoosyrvStep::SwapAfterThree => {
                let side = self.judge(|judge, game| judge.better_side(game))?;
                Ok(vec![yes_or_no("SOOSORV", "SWAP1", side == Color::Black)])
            }
            SoosyrvStep::FourthMove => {
                let choice = self.judge(|judge, game| judge.fourth_move(game, MOST_OFFERS))?;
                let (point, count) = choice.ok_or(NO_ROOM)?;
                self.add_alternately(&[point])?;
                Ok(vec![format!("MESSAGE SOOSORV MOVE4 {} {count}", spaced(point))])
            }
            SoosyrvStep::SwapAfterFour(count) => {
                let side = self.judge(|judge, game| judge.better_side_with_offers(game, count))?;
                Ok(vec![yes_or_no("SOOSORV", "SWAP2", side == Color::White)])
            }
            SoosyrvStep::Offer(count) => {
                let mut lines = vec!["MESSAGE SOOSORV MOVE5 REFRESH".to_owned()];
                for offer in self.judge(|judge, game| judge.offers(game, count))? {
                    lines.push(format!("MESSAGE SOOSORV MOVE5 {}", spaced(offer)));
                }
                lines.push("MESSAGE SOOSORV MOVE5 DONE".to_owned());
                Ok(lines)
            }
            SoosyrvStep::Keep => {
                let kept = self.judge(|judge, game| judge.worst_offer(game, offers))?;
                let kept = kept.ok_or("no offer is a legal move")?;
                self.set_moves(&[moves, &[kept]].concat())?;
                Ok(vec![format!("MESSAGE SOOSORV MOVE5C {}", spaced(kept))])
            }
        }
    }

    /// Puts a question about the current position to the engine's judge of openings.
    fn judge<T: Send>(
        &mut self,
        ask: impl FnOnce(&mut Judge, &Game) -> T + Send,
    ) -> Result<T, Box<dyn Error>> {
        self.think(|computer, game, budget, stop, _| {
            let budget = Budget { turn: budget.turn.min(LONGEST_YIXIN_STEP), ..budget };
            ask(&mut computer.judge(game, budget, stop), game)
        })
    }

    /// Sets the position to these moves, with the engine to play next.
    fn set_moves(&mut self, moves: &[Point]) -> Result<(), Box<dyn Error>> {
        let size = self.position()?.size();
        self.position = Some(Position::after(size, moves)?);
        Ok(())
    }

    /// Adds stones of alternate colours, the engine's first.
    fn add_alternately(&mut self, points: &[Point]) -> Result<(), Box<dyn Error>> {
        let owners = [Owner::Engine, Owner::Opponent].into_iter().cycle();
        for (&point, owner) in points.iter().zip(owners) {
            self.position()?.add(coordinates(point), owner)?;
        }
        Ok(())
    }
}

/// Takes the engine's whole turn in Swap2, one step of the rule's table at a time.
fn plan_swap2(
    computer: &mut Computer,
    game: &Game,
    request: Swap2Request,
    budget: Budget,
    stop: &Stop,
) -> Swap2Answer {
    let mut opening = Opening::new(Some(OpeningRule::Swap2));
    if request == Swap2Request::AfterFive {
        opening.decide(Decision::Choose(OpeningChoice::AddTwo));
    }
    let mut situation = Situation { game: game.clone(), opening };
    let mut points = Vec::new();
    while let Some(step) = situation.step() {
        // Once the engine has laid out its stones, the choice is its opponent's.
        if !step.adds_stone() && !points.is_empty() {
            break;
        }
        match computer.opening_act(&situation, budget, stop) {
            Some(OpeningAction::Place(point)) => {
                if situation.game.play(point).is_err() {
                    break;
                }
                points.push(point);
            }
            Some(OpeningAction::Decide(Decision::Choose(OpeningChoice::Stay))) => {
                return Swap2Answer::TakeColor(step.actor());
            }
            Some(OpeningAction::Decide(Decision::Choose(OpeningChoice::Swap))) => {
                return Swap2Answer::TakeColor(!step.actor());
            }
            Some(OpeningAction::Decide(add_two)) => situation.opening.decide(add_two),
            None => break,
        }
    }
    Swap2Answer::AddStones(points)
}

/// Splits the points of a step of Soosyrv into the moves so far and the offers, and checks that
/// they suit the step.
fn moves_and_offers(step: SoosyrvStep, points: &[Point]) -> Result<(&[Point], &[Point]), String> {
    let move_count = match step {
        SoosyrvStep::SwapAfterFour(0) | SoosyrvStep::Offer(0) => {
            return Err("this step of Soosyrv takes a number of offers".into());
        }
        SoosyrvStep::SwapAfterThree | SoosyrvStep::FourthMove => 3,
        SoosyrvStep::SwapAfterFour(_) | SoosyrvStep::Offer(_) | SoosyrvStep::Keep => 4,
    };
    let takes_offers = step == SoosyrvStep::Keep;
    if takes_offers && points.len() <= move_count {
        return Err(format!("this step of Soosyrv takes {move_count} stones and the offers"));
    }
    if !takes_offers && points.len() != move_count {
        return Err(format!("this step of Soosyrv takes {move_count} stones"));
    }
    Ok(points.split_at(move_count))
}

/// Writes the answer to one of Yixin-Board's questions, such as `MESSAGE SWAP2 SWAP1 YES`.
fn yes_or_no(rule: &str, question: &str, is_yes: bool) -> String {
    let answer = if is_yes { "YES" } else { "NO" };
    format!("MESSAGE {rule} {question} {answer}")
}

/// Writes a line for each stone, such as `MESSAGE SWAP2 MOVE4 7 8`, numbered from `first`.
fn numbered_moves(rule: &str, first: usize, points: &[Point]) -> Vec<String> {
    let line = |(number, &point)| format!("MESSAGE {rule} MOVE{number} {}", spaced(point));
    (first..).zip(points).map(line).collect()
}

/// Writes a point as `x y`, the form that Yixin-Board reads in an opening.
fn spaced(point: Point) -> String {
    format!("{} {}", point.x, point.y)
}
