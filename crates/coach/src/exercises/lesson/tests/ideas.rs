//! What a position must be like to teach each topic: the idea is there, and it is needed.

use wuzi_engine::{Goal, Solution};
use wuzi_rules::{Color, Game, NamedOpening, Point};

use super::facts::*;
use crate::proof::{passed, win_length};
use crate::threats::{Probe, forbidden_block, has_gap};
use crate::{Aim, Attack, MoveEffect, ThreatKind, Topic, lesson, threats};

/// Returns whether this winning line teaches the topic.
pub fn win_teaches(topic: Topic, game: &Game, line: &[Point], proofs: &mut Proofs) -> bool {
    let moves = win_length(line);
    let attack_at = |index: usize| {
        let position = after(game, &line[..index]);
        Probe::new(&position).attack(line[index], game.to_move())
    };
    let first = attack_at(0);
    let is_calm = || threats(game).is_empty();
    match topic {
        Topic::Five => moves == 1,
        Topic::FourWithGap => moves == 1 && threats(game).iter().all(|four| !is_solid(four)),
        Topic::OpenFour => first == Some(Attack::OpenFour),
        Topic::WinFirst => {
            let kind = if moves == 1 { ThreatKind::Four } else { ThreatKind::OpenThree };
            moves <= 2
                && only_danger(game, kind).is_some_and(|danger| {
                    let is_win = |block: &Point| MoveEffect::of(game, *block).attacks();
                    danger.answers.iter().all(|block| !is_win(block) && proofs.spoils(game, *block))
                })
        }
        Topic::DoubleThree => first == Some(Attack::DoubleThree) && moves == 3,
        Topic::FourThree => first == Some(Attack::FourThree) && moves == 3,
        Topic::DoubleFour => first == Some(Attack::DoubleFour),
        Topic::RunOfFours => {
            moves >= 4
                && !dangers(game).is_empty()
                && proofs.moves_to_win(game, Goal::FOURS) == Some(moves)
        }
        Topic::SaveFours => {
            let fours = fours(game);
            first == Some(Attack::OpenThree)
                && line.iter().step_by(2).any(|point| fours.contains(point))
                && is_calm()
                && fours.iter().all(|&four| proofs.spoils(game, four))
        }
        Topic::CounterFour => {
            moves >= 3
                && proofs.moves_to_win(game, Goal::FOURS) == Some(moves)
                && tempting_four(game, line, proofs).is_some()
        }
        Topic::Initiative => {
            first == Some(Attack::OpenThree)
                && !moves_making(&passed(game), Attack::DoubleThree).is_empty()
                && is_calm()
                && proofs.wins_within(&passed(game), 3)
        }
        Topic::QuietThreat => {
            first.is_none()
                && moves > 1
                && is_calm()
                && proofs.solve(game, Goal::THREES_AND_FOURS.within(moves as u8)) == Solution::None
        }
        Topic::WinByThrees => {
            moves >= 4
                && first == Some(Attack::OpenThree)
                && matches!(attack_at(2), Some(Attack::OpenThree | Attack::DoubleThree))
                && is_calm()
                && proofs.solve(game, Goal::FOURS) == Solution::None
        }
        Topic::DirectOpening | Topic::IndirectOpening | Topic::BalancedOpening => {
            begins_with_opening(topic, game)
        }
        Topic::PlayingWhite => game.to_move() == Color::White && moves >= 3 && is_calm(),
        Topic::Fouls => !game.forbidden_for(Color::Black).is_empty(),
        Topic::FoulTrap => forbidden_block(&after(game, line)).is_some(),
        _ => false,
    }
}

/// Returns a four that looks like a win, or is part of the winning line, but that spoils the win if
/// it comes first, because its block makes a four.
fn tempting_four(game: &Game, line: &[Point], proofs: &mut Proofs) -> Option<Point> {
    let four_threes = moves_making(game, Attack::FourThree);
    let is_tempting = |four: &Point| four_threes.contains(four) || line[1..].contains(four);
    fours(game).into_iter().filter(is_tempting).find(|&four| {
        let blocks_with_four = fours(&after(game, &[four])).contains(&block_of(game, four));
        blocks_with_four && proofs.spoils(game, four)
    })
}

/// Returns whether defending this position teaches the topic.
pub fn defence_teaches(topic: Topic, game: &Game, proofs: &mut Proofs) -> bool {
    let four = only_danger(game, ThreatKind::Four);
    let three = only_danger(game, ThreatKind::OpenThree);
    let opponent = passed(game);
    let can_make = |attack| dangers(game).is_empty() && !moves_making(&opponent, attack).is_empty();
    match topic {
        Topic::BlockFour => four.is_some(),
        Topic::FourWithGap => four.is_some_and(|four| !is_solid(&four)),
        Topic::BlockThree => three.is_some_and(|three| is_solid(&three)),
        Topic::BrokenThree => three.is_some_and(|three| !is_solid(&three)),
        Topic::ClosedThree => {
            let blocks_closed_three = |&point: &Point| proofs.fails_within(game, point, 2);
            three.is_some() && closed_three_ends(game).iter().any(blocks_closed_three)
        }
        Topic::WhichEnd => three.is_some_and(|three| {
            let blocks = &three.answers;
            is_solid(&three)
                && blocks.len() == 2
                && blocks.iter().all(|&block| !MoveEffect::of(game, block).attacks())
                && blocks.iter().any(|&block| proofs.fails_within(game, block, 3))
                && proofs.defences(game, 1).is_some()
        }),
        Topic::BlockWithThreat => three.is_some_and(|three| {
            let threatens = |block: &Point| MoveEffect::of(game, *block).attacks();
            let (strong, plain): (Vec<Point>, Vec<Point>) =
                three.answers.into_iter().partition(threatens);
            strong.len() == 1
                && plain.iter().all(|&block| proofs.fails_within(game, block, 4))
                && proofs.defences(game, 1) == Some(strong)
        }),
        Topic::StopDoubleThree => can_make(Attack::DoubleThree),
        Topic::StopFourThree => {
            can_make(Attack::FourThree)
                && proofs.moves_to_win(&opponent, Goal::FOURS) == Some(3)
                && proofs.defences(game, 7).is_some()
        }
        Topic::StopRunOfFours => {
            dangers(game).is_empty()
                && proofs.moves_to_win(&opponent, Goal::FOURS).is_some_and(|moves| moves >= 4)
                && proofs.defences(game, 10).is_some()
        }
        Topic::PlayingWhite => {
            let ideas = [Topic::BlockWithThreat, Topic::StopDoubleThree];
            game.to_move() == Color::White
                && ideas.into_iter().any(|idea| defence_teaches(idea, game, proofs))
        }
        _ => false,
    }
}

/// Returns the points at which the opponent would make a solid four from a closed three.
fn closed_three_ends(game: &Game) -> Vec<Point> {
    let opponent = passed(game);
    let open: Vec<_> = dangers(game).iter().map(|danger| danger.direction).collect();
    let mut ends = moves_making(&opponent, Attack::Four);
    ends.retain(|&end| {
        let four = &MoveEffect::of(&opponent, end).makes[0];
        let is_at_end = four.stones[0] == end || four.stones[3] == end;
        is_at_end && !has_gap(&four.stones) && !open.contains(&four.direction)
    });
    ends
}

/// Returns whether a position has the three stones of an opening that its lesson begins by asking.
fn begins_with_opening(topic: Topic, game: &Game) -> bool {
    let Aim::Make(task) = lesson(topic).exercises()[0].aim else { return false };
    let is_taught = |opening: &NamedOpening| task.openings().contains(&&*opening.to_string());
    NamedOpening::all().filter(is_taught).any(|opening| {
        let start = opening.game(game.rules(), 0).unwrap();
        start.stones().all(|(point, color)| game.stone(point) == Some(color))
    })
}
