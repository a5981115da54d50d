//! The start and set-up screens, and how every screen fits.

use wuzi::rules::Rule;

use crate::table::{BLACK_WINS, Table};

#[test]
fn the_start_screen_states_the_rules_and_ignores_stray_keys() {
    let mut table = Table::start();
    table.shows("Five in a row wins: across, down or diagonal.");
    table.keys("Space Enter Escape q u r z w m h 5 F1 Backspace");
    assert!(table.screen() == "Start" && !table.has_quit());
    table.keys("n");
    assert!(table.has_quit());
}

#[test]
fn the_set_up_refuses_what_cannot_be_and_remembers_the_rest() {
    let mut table = Table::start();
    table.click("play-computer");
    table.click("size");
    for (size, why) in [
        ("101", "from 3 to 100"),
        ("2x9", "out of range"),
        ("4", "does not fit"),
        ("big", "Type one number"),
    ] {
        table.enter(size);
        table.shows(why);
    }
    table.enter("7x6");
    table.click("line/5");
    table.shows("A line of 8 does not fit on 7 × 6");
    for id in ["line/1", "level/1", "side/1"] {
        table.click(id);
    }
    let mut table = table.reopened();
    table.shows("Start: you against Novice, 7 × 6");
    table.keys("y");
    table.wait_for_stones(1);
    assert_eq!((table.game().rules().line(), table.status()), (4, "Your move".into()));
}

#[test]
fn menus_work_by_keyboard_alone() {
    let mut table = Table::start();
    table.keys("ArrowDown ArrowDown ArrowRight Enter");
    assert_eq!(table.screen(), "Setup");
    table.keys("Tab ArrowRight ArrowRight Space");
    table.keys("Tab Tab ArrowRight ArrowRight Enter");
    let rules = table.game().rules();
    assert_eq!(
        (table.screen(), rules.rule(), rules.size().width()),
        ("Board".into(), Rule::Renju, 17)
    );
    table.keys("Escape ShiftLeft+Tab Enter");
    assert!(table.has_quit());
}

/// Each step is `#id` to click, `@point` to play, or keys.
const TOUR: &[&str] = &[
    "#rules",
    "#page/1",
    "#page/2",
    "#page/3",
    "#page/4",
    "Escape",
    "#progress",
    "Escape",
    "#settings",
    "#theme/1",
    "#theme/2",
    "#change-keys",
    "#bind/undo",
    "w",
    "Escape",
    "Escape",
    "Escape",
    "#puzzles",
    "#lesson/9",
    "Escape",
    "#puzzle/0",
    "Escape",
    "Escape",
    "#play-computer",
    "#level/0",
    "#level/1",
    "#level/3",
    "#level/4",
    "#level/5",
    "#game/0",
    "#game/2",
    "#line/0",
    "#level/1",
    "#opponent/2",
    "#opponent/1",
    "#more",
    "#strict/1",
    "#swap2/1",
    "#clock/1",
    "#clock/2",
    "Escape",
    "Enter",
    "@h8",
    "@h9",
    "@j10",
    "#swap2-add-two",
    "@c3",
    "@c12",
    "#swap2-black",
    "Enter",
    "Enter",
    "q",
    "Escape",
    "#offer-draw",
    "y",
    "Escape",
    "#set-up-position",
    "@h8",
    "#play-on",
    "Escape",
    "Escape",
    "#save-as",
    "Escape",
    "Escape",
    "#my-games",
];

#[test]
fn no_screen_is_clipped_or_lacks_a_message_in_either_language() {
    let mut clipped = Vec::new();
    for (language, width, height) in
        [("en", 800.0, 600.0), ("zh", 800.0, 600.0), ("en", 3840.0, 2160.0)]
    {
        let mut table = Table::start();
        table.resize(width, height, 1.0);
        table.click(&format!("language/{language}"));
        let mut check = |table: &mut Table, step: &str| {
            table.frames(1);
            let texts = table.clipped_texts().into_iter();
            clipped.extend(texts.map(|text| format!("{language} {width}, after {step}: {text}")));
        };
        table.click("two-players");
        table.keys("Enter");
        table.play(BLACK_WINS);
        table.wait_until(|app| app.rect("graph").is_some());
        check(&mut table, "the review");
        for step in ["#show-me", "#analyse", "Escape", "#start-screen"].iter().chain(TOUR) {
            match step.split_at(1) {
                ("#", id) => table.click(id),
                ("@", point) => table.play(point),
                _ => table.keys(step),
            }
            check(&mut table, step);
        }
        table.wait_until(|app| app.rect("game/0").is_some());
        check(&mut table, "the list of games");
    }
    assert!(clipped.is_empty(), "{clipped:#?}");
}
