//! Rounds of puzzles: their rule, their solutions, their endings, and the three-minute run.

use std::time::Duration;

use wuzi_coach::PuzzleKind;

use crate::support::TestApp;

fn round_on(idea: &str) -> TestApp {
    let mut app = TestApp::start();
    app.click_each(&format!("train all-puzzles idea/{idea}"));
    app
}

fn run() -> TestApp {
    let mut app = TestApp::start();
    app.click_each("train run");
    app
}

/// Lets a run go on from its verdict to the next puzzle.
fn await_next_puzzle(app: &mut TestApp) {
    app.wait_until(|app| app.game().moves().is_empty());
}

#[test]
fn a_round_ends_with_its_stars_the_ratings_change_and_more_puzzles() {
    let mut app = round_on("open-four");
    for _ in 0..5 {
        app.solve_puzzle();
        assert_eq!(app.status(), "Solved");
        app.keys("Enter");
    }
    assert_eq!(app.status(), "Perfect!");
    assert!(app.rect("stars/3").is_some());
    let change: i32 = app.text_of("change").unwrap().parse().unwrap();
    assert!(change > 0);
    assert_eq!(app.text_of("gains").unwrap(), format!("Puzzle rating {}", 1000 + change));

    app.keys("Enter");
    assert_eq!(app.text_of("place").unwrap(), "The open four · 1 of 5");
    for _ in 0..5 {
        app.click("skip");
    }
    assert_eq!(app.text_of("tally").unwrap(), "0 of 5 solved.");
    assert!(app.rect("stars/0").is_some() && app.rect("change").is_none());
    app.keys("Escape");
    assert_eq!(app.screen(), "Puzzles");
}

#[test]
fn a_wrong_try_is_not_called_help_but_costs_a_star() {
    let mut app = round_on("five");
    app.answer("a1");
    app.keys("Enter");
    app.solve_puzzle();
    assert_eq!(app.status(), "Solved in the end");
    for _ in 0..4 {
        app.keys("Enter");
        app.solve_puzzle();
    }
    app.keys("Enter");
    assert_eq!(app.text_of("tally").unwrap(), "5 of 5 solved, 4 at the first try.");
    assert!(app.rect("stars/2").is_some());
}

#[test]
fn a_win_is_not_solved_until_its_five() {
    let mut app = round_on("run-of-fours");
    let puzzle = app.puzzle_on_board();
    let (five, before) = puzzle.solution().split_last().unwrap();
    assert!(puzzle.moves() >= 3);
    for &point in before.iter().step_by(2) {
        app.answer(&puzzle.game().size().point_name(point));
        assert_eq!(app.status(), "Right. Go on");
    }
    app.answer(&puzzle.game().size().point_name(*five));
    assert_eq!(app.status(), "Solved");
}

#[test]
fn a_solution_is_stepped_through_forwards_and_back_and_the_puzzle_returns() {
    let mut app = round_on("four-three");
    let puzzle = app.puzzle_on_board();
    let length = puzzle.solution().len();
    app.click("solution");
    app.wait_for_element("step");
    app.assert_shows(&puzzle.game().size().point_name(puzzle.solution()[0]));
    for (keys, taken) in
        [("", 1), ("ArrowRight Enter", 3), ("ArrowLeft", 2), ("ArrowLeft ArrowLeft ArrowLeft", 0)]
    {
        app.keys(keys);
        app.work();
        assert_eq!(app.status(), format!("Solution · {taken} of {length}"));
        assert_eq!(app.stone_sprites().len(), puzzle.stone_count() + taken);
        let texts = app.board_texts();
        assert!((1..=taken).all(|number| texts.contains(&number.to_string())));
    }
    app.play("a1");
    assert_eq!(app.game().stone_count(), puzzle.stone_count());
    for _ in 0..length {
        app.click("next");
    }
    assert!(app.game().outcome().is_some() && app.rect("next-puzzle").is_some());

    app.click("restart");
    app.solve_puzzle();
    assert_eq!(app.status(), "Solved, with help");
    assert!(app.read("progress.toml").contains("solved = false"));
}

#[test]
fn a_defences_solution_goes_on_with_the_win_that_it_stops() {
    let mut app = round_on("stop-double-three");
    let defender = app.game().to_move();
    app.click("solution");
    app.wait_for_text("has no forced win left");
    while app.rect("next-puzzle").is_none() {
        app.keys("Enter");
        app.assert_shows("Without that defence");
    }
    assert_eq!(app.game().outcome().unwrap().winner(), Some(!defender));
}

#[test]
fn renju_puzzles_come_only_to_a_player_who_asks() {
    let mut app = TestApp::start();
    app.click_each("train all-puzzles");
    assert!(app.rect("idea/trap").is_none());
    for (choice, is_renju) in [("puzzle-rule/0", false), ("puzzle-rule/1", true)] {
        app.click(choice);
        app = app.reopened();
        for way in
            ["today", "run", "all-puzzles idea/four-three", "all-puzzles puzzle-list puzzle/0"]
        {
            app.click_each(&format!("train {way}"));
            for _ in 0..5 {
                assert_eq!(app.game().rules().is_renju(), is_renju, "{way}");
                app.click("skip");
            }
            while app.screen() != "Start" {
                app.keys("Escape");
            }
        }
        app.click_each("train all-puzzles");
    }
    app.click("idea/trap");
    assert_eq!(app.puzzle_on_board().kind(), PuzzleKind::Trap);
}

#[test]
fn puzzles_are_listed_by_idea_and_difficulty() {
    let mut app = TestApp::start();
    app.click_each("train all-puzzles puzzle-rule/1 puzzle-list idea← difficulty/3 puzzle/1");
    app.assert_shows("Renju trap");
    let place = app.text_of("place").unwrap();
    let rating = place.split(' ').filter_map(|word| word.parse::<u32>().ok()).max().unwrap();
    assert!(rating >= 1700 && place.contains("estimate"), "{place}");
    app.keys("Escape");
    assert_eq!(app.screen(), "PuzzleList");
}

#[test]
fn a_run_lasts_three_minutes_from_the_first_stone_and_keeps_the_best_score() {
    let mut app = run();
    app.skip(Duration::from_secs(600));
    assert_eq!(app.text_of("run-clock").unwrap(), "3:00");
    assert!(app.rect("hint").is_none() && app.rect("solution").is_none());
    for _ in 0..2 {
        app.solve_puzzle();
        await_next_puzzle(&mut app);
    }
    app.answer("a1");
    await_next_puzzle(&mut app);
    assert_eq!(app.text_of("run-score").unwrap(), "2");

    app.suspend(Duration::from_secs(3600));
    app.skip(Duration::from_secs(170));
    app.frames(1);
    assert!(app.text_of("run-clock").unwrap().starts_with("0:"));
    app.wait_for_text("A new best!");
    assert_eq!(app.text_of("tally").unwrap(), "2 puzzles solved.");
    assert!(app.falls_asleep());
    assert!(!app.read("progress.toml").contains("[[tries]]"), "a run is not rated");

    let mut app = app.reopened();
    app.click_each("train run");
    app.solve_puzzle();
    await_next_puzzle(&mut app);
    app.skip(Duration::from_secs(181));
    app.wait_for_text("The run is over");
    assert_eq!(app.text_of("best").unwrap(), "Your best: 2");
    app.keys("Enter");
    assert_eq!(["run-clock", "run-score"].map(|id| app.text_of(id).unwrap()), ["3:00", "0"]);
}

#[test]
fn a_defence_names_the_threat_that_is_on_the_board() {
    for (idea, threat) in
        [("block-four", "has a line of four"), ("block-three", "has an open three")]
    {
        assert!(round_on(idea).text_of("task").unwrap().contains(threat), "{idea}");
    }
}

#[test]
fn on_a_short_phone_a_hint_takes_the_place_of_the_task() {
    let mut app = round_on("open-four");
    app.resize(360.0, 560.0, 1.0);
    app.ask_for_hint();
    assert!(app.is_in_view("advice") && app.rect("task").is_none());
}

#[test]
fn a_run_that_earns_a_star_ends_with_its_sound() {
    let mut app = run();
    for _ in 0..5 {
        app.solve_puzzle();
        await_next_puzzle(&mut app);
    }
    app.skip(Duration::from_secs(181));
    app.wait_for_element("stars/1");
    assert_eq!(app.sounds().last().unwrap(), "Star");
}

#[test]
fn a_small_phone_shows_the_board_the_sentence_and_the_main_button_together() {
    for language in ["en", "zh"] {
        let mut app = TestApp::with_settings(&format!("language = '{language}'"));
        app.resize(360.0, 560.0, 1.0);
        let check = |app: &mut TestApp, ids: [&str; 2]| {
            app.frames(2);
            assert!(app.board_rect().width() > 280.0);
            for id in ids {
                assert!(app.is_in_view(id), "{id} in {language}");
                assert!(app.rect(id).unwrap().min.y >= app.board_rect().max.y);
            }
        };
        app.click_each("train all-puzzles idea/open-four");
        check(&mut app, ["task", "hint"]);
        app.play("a1");
        app.wait_for_element("try-again");
        check(&mut app, ["verdict", "try-again"]);
        app.click("solution");
        app.wait_for_element("step");
        check(&mut app, ["step", "next-step-of-solution"]);
        app.click("skip");
        app.solve_puzzle();
        check(&mut app, ["verdict", "next-puzzle"]);
        app.click_each("next-puzzle skip skip skip");
        check(&mut app, ["change", "more-puzzles"]);
    }
}
