//! The opening planner, under Swap2.

use std::time::Duration;

use wuzi_engine::{Budget, Computer, Level, Limits, Query, Searcher, Situation, Stop};
use wuzi_rules::{
    Clock, Color, Decision, Opening, OpeningAction, OpeningChoice, OpeningRule, Rule, TimeControl,
};

use crate::{QUICK, game, levels, node_clock, rules};

const ADD_TWO: Decision = Decision::Choose(OpeningChoice::AddTwo);

fn swap2(side: u64, moves: &str) -> Situation {
    Situation {
        game: game(rules(side, side, 5, Rule::Standard), moves),
        opening: Opening::new(Some(OpeningRule::Swap2)),
    }
}

#[test]
fn in_swap2_the_computer_offers_an_even_opening() {
    for seed in 0..3 {
        let mut situation = swap2(15, "");
        // The network judges the offer, and the levels that lack it misjudge one now and then.
        let mut computer = Computer::new(Level::Champion, Some(seed));
        for stones in [3, 5] {
            for act in computer.opening_plan(&situation, QUICK, &node_clock()) {
                let OpeningAction::Place(point) = act else { panic!("{act:?} in {situation:?}") };
                situation.game.play(point).unwrap();
            }
            assert_eq!(situation.game.stone_count(), stones);
            let query = Query::new(Limits::nodes(20_000));
            let analysis = Searcher::new().search(&situation.game, &query, &node_clock());
            assert!((0.25..0.75).contains(&analysis.lines[0].score.chance()), "{situation:?}");
            if stones == 3 {
                situation.opening.decide(ADD_TWO);
            }
        }
    }
}

#[test]
fn in_swap2_one_computer_offers_a_new_opening_in_each_game() {
    let empty = swap2(15, "");
    let mut computer = Computer::new(Level::Club, Some(0));
    let mut offer = || computer.opening_act(&empty, QUICK, &node_clock());
    assert_ne!([offer(), offer()], [offer(), offer()]);
}

#[test]
fn in_swap2_each_step_keeps_to_its_budget_and_planned_stones_take_no_search() {
    let clock = Clock::new(TimeControl::PerMove { seconds: 1 });
    let budget = Budget::from_clock(&clock, Color::Black);
    for side in [15, 100] {
        for level in levels() {
            let mut situation = swap2(side, "");
            let mut computer = Computer::new(level, Some(0));
            // A stone that is placed at random leaves the next one still to be planned.
            let mut is_planned = false;
            while let Some(step) = situation.step() {
                let allowed = if is_planned { Duration::ZERO } else { budget.time() };
                let stop = Stop::with_node_clock(Duration::from_micros(20), allowed);
                let stopwatch = stop.stopwatch();
                let act = computer.opening_act(&situation, budget, &stop).unwrap();
                assert!(!stop.is_stopped(), "{level} on {side} at {step:?}");

                match act {
                    OpeningAction::Place(point) => situation.game.play(point).unwrap(),
                    OpeningAction::Decide(_) if situation.game.stone_count() == 3 => {
                        situation.opening.decide(ADD_TWO)
                    }
                    OpeningAction::Decide(decision) => situation.opening.decide(decision),
                }
                let has_searched = !stopwatch.elapsed().is_zero();
                let is_laying_out =
                    step.adds_stone() && situation.step().is_some_and(|next| next.adds_stone());
                is_planned = is_laying_out && (is_planned || has_searched);
            }
            assert_eq!(situation.game.stone_count(), 5);
        }
    }
}

#[test]
fn in_swap2_the_computer_takes_the_better_side() {
    // White's player chooses after three stones, and Black's after five.
    for (moves, choice) in [
        ("h8 a1 i9", OpeningChoice::Swap),
        ("a1 h8 o15", OpeningChoice::Stay),
        ("a1 h8 o15 i9 a15", OpeningChoice::Swap),
    ] {
        let mut situation = swap2(15, moves);
        if situation.game.stone_count() == 5 {
            situation.opening.decide(ADD_TWO);
        }
        let mut computer = Computer::new(Level::Club, Some(0));
        let act = computer.opening_act(&situation, QUICK, &node_clock());
        assert_eq!(act, Some(OpeningAction::Decide(Decision::Choose(choice))), "{moves}");
    }
}
