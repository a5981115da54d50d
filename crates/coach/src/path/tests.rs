//! The chapters, and a player's way through them.

use std::collections::HashSet;

use jiff::civil::{Date, date};
use wuzi_rules::{Rule, Rules, Size};

use super::*;
use crate::progress::{GameResult, PlayedGame, Progress};
use crate::{ROUND_LENGTH, lesson};

const TODAY: Date = date(2027, 1, 1);

fn all_steps() -> impl Iterator<Item = Step> {
    chapters().flat_map(|chapter| chapter.steps).copied()
}

fn win(level: Level) -> PlayedGame {
    PlayedGame::sample(level, Rules::GOMOKU, GameResult::Won)
}

fn rules(side: u64, rule: Rule) -> Rules {
    Rules::with_default_line(Size::new(side, side).unwrap(), rule).unwrap()
}

/// Begins a step, and does it without a fault.
fn take(progress: &mut Progress, step: Step) {
    progress.begin_step(step);
    match step {
        Step::Lesson(topic) => {
            for exercise in lesson(topic).exercises() {
                progress.solve(exercise, false, TODAY);
            }
        }
        Step::Puzzles(set) => progress.record_round(set.id, 3),
        Step::Beat(level) => progress.add_game(win(level)),
    }
}

#[test]
fn every_lesson_is_on_the_path_once_and_each_chapter_has_puzzles_and_a_stronger_opponent() {
    let ids: HashSet<String> = all_steps().map(Step::id).collect();
    assert_eq!(ids.len(), all_steps().count());
    for topic in Topic::ALL {
        assert!(Step::Lesson(topic).chapter().is_some(), "{topic:?}");
    }
    for chapter in chapters() {
        assert!(chapter.steps.iter().any(|step| matches!(step, Step::Puzzles(_))), "{chapter:?}");
    }
    let opponents: Vec<Level> = MAIN_PATH.iter().filter_map(Chapter::opponent).collect();
    assert_eq!(opponents, Level::ALL[1..=MAIN_PATH.len()]);
    assert_eq!(opponents.last(), Some(&Level::Expert));
}

#[test]
fn every_round_on_the_path_is_full_under_either_rule() {
    for is_renju in [false, true] {
        let mut progress = Progress::default();
        progress.choose_renju_puzzles(is_renju);
        for step in all_steps() {
            let Step::Puzzles(set) = step else { continue };
            assert_eq!(progress.puzzles_of_set(set).len(), ROUND_LENGTH, "{set:?}, {is_renju}");
        }
    }
}

#[test]
fn the_next_step_leads_through_the_main_path_in_order_and_then_to_master() {
    let mut progress = Progress::default();
    let main_steps = MAIN_PATH.iter().flat_map(|chapter| chapter.steps).copied();
    let beyond = [Level::Veteran, Level::Champion, Level::Master].map(Step::Beat);
    for step in main_steps.chain(beyond) {
        assert_eq!(progress.next_step(), Some(step));
        take(&mut progress, step);
    }
    assert_eq!(progress.next_step(), None);
}

#[test]
fn a_player_can_start_further_on_and_doing_a_step_again_does_not_take_them_back() {
    let mut progress = Progress::default();
    take(&mut progress, MAIN_PATH[0].steps[0]);
    take(&mut progress, MAIN_PATH[3].steps[0]);
    assert_eq!(progress.next_step(), Some(MAIN_PATH[3].steps[1]));
    take(&mut progress, MAIN_PATH[0].steps[0]);
    assert_eq!(progress.next_step(), Some(MAIN_PATH[3].steps[1]));
}

#[test]
fn a_win_without_help_leads_past_its_chapter_and_one_with_help_does_not() {
    let mut progress = Progress::default();
    take(&mut progress, MAIN_PATH[0].steps[0]);
    let mut helped = win(Level::Casual);
    helped.helped = true;
    progress.add_game(helped);
    assert_eq!(progress.next_step(), Some(MAIN_PATH[0].steps[1]));
    progress.add_game(win(Level::Casual));
    assert_eq!(progress.next_step(), Some(MAIN_PATH[3].steps[0]));
    assert!(progress.is_done(Step::Beat(Level::Novice)));
    assert_eq!(progress.stars(Level::Novice), 0);

    // A player who goes back for the lessons that they skipped keeps their place among them.
    take(&mut progress, MAIN_PATH[0].steps[1]);
    progress.add_game(win(Level::Casual));
    assert_eq!(progress.next_step(), Some(MAIN_PATH[0].steps[2]));
}

#[test]
fn a_small_board_counts_only_against_gentle_and_tic_tac_toe_never() {
    let cases = [(Level::Gentle, 9, 2), (Level::Gentle, 3, 0), (Level::Expert, 9, 0)];
    for (level, side, stars) in cases {
        let mut progress = Progress::default();
        let rules = rules(side, Rule::Freestyle);
        progress.add_game(PlayedGame::sample(level, rules, GameResult::Won));
        assert_eq!(progress.stars(level), stars, "{level} on {side}");
        assert_eq!(progress.has_begun_path(), stars > 0);
    }
}

#[test]
fn the_branch_on_renju_follows_a_first_game_of_it_and_leads_back_to_the_main_path() {
    let mut progress = Progress::default();
    let lost = PlayedGame::sample(Level::Casual, rules(15, Rule::Renju), GameResult::Lost);
    progress.add_game(lost);
    assert_eq!(progress.next_step(), Some(RENJU_BRANCH.steps[0]));

    // A player who turns away from the branch is not led to it again.
    take(&mut progress, MAIN_PATH[0].steps[0]);
    progress.add_game(lost);
    assert_eq!(progress.next_step(), Some(MAIN_PATH[0].steps[1]));

    progress.begin_step(RENJU_BRANCH.steps[0]);
    for &step in RENJU_BRANCH.steps {
        assert_eq!(progress.next_step(), Some(step));
        take(&mut progress, step);
    }
    assert_eq!(progress.next_step(), Some(MAIN_PATH[0].steps[1]));
}

#[test]
fn beating_expert_ends_the_path_wherever_the_player_was() {
    for step in [MAIN_PATH[1].steps[0], MAIN_PATH[5].steps[0], RENJU_BRANCH.steps[0]] {
        let mut progress = Progress::default();
        progress.begin_step(step);
        progress.add_game(win(Level::Expert));
        assert_eq!(progress.next_step(), Some(Step::Beat(Level::Veteran)));
    }
}
