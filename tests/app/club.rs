//! Renju, Swap2, clocks, resigning and draws.

use std::time::Duration;

use wuzi_rules::{Color, Rule};

use crate::table::Table;

/// Black's H8 is then a double three.
const BEFORE_FOUL: &str = "f8 a1 g8 a3 h9 a5 h10 a7";

#[test]
fn a_foul_is_refused_with_its_reason_or_loses_under_strict() {
    let mut table = Table::set_up("rule = 'renju'\nopponent = 'human'");
    table.play(BEFORE_FOUL);
    table.play("h8");
    table.shows("H8 is forbidden for Black: double three");
    assert_eq!(table.moves(), BEFORE_FOUL);

    let mut table = Table::set_up("rule = 'renju'\nopponent = 'human'\nstrict = true");
    table.play(BEFORE_FOUL);
    table.keys("Enter");
    table.enter("h8");
    assert_eq!(table.status(), "White wins");
    table.shows("H8 is a foul: double three");
}

#[test]
fn the_computer_moves_legally_when_its_only_block_is_a_foul() {
    let mut table = Table::from_moves("h8g6f6g5f7g4h7g3g2a1", Rule::Renju, "master", "human");
    table.wait_for_stones(11);
    assert_eq!((table.game().stone(table.point("g7")), table.is_game_over()), (None, false));
}

#[test]
fn swap2_hands_out_the_colours_and_can_be_undone() {
    let mut table =
        Table::set_up("opponent = 'human'\nswap2 = true\nfirst-name = 'Ann'\nsecond-name = '李明'");
    let black = |table: &Table| table.info().players.black.name.clone();
    assert_eq!(table.status(), "Ann: place three stones");
    table.keys("z d z d z");
    table.play("a1");
    assert_eq!(
        (table.status(), table.moves()),
        ("李明: choose your colour".into(), "h8 i8 j8".into())
    );
    table.click("swap");
    assert_eq!((black(&table), table.status()), ("李明".into(), "Ann to move".into()));
    table.keys("u");
    table.click("add-two");
    table.play("c3 d4");
    let mut table = table.reopened();
    table.click("continue");
    assert_eq!(table.status(), "Ann: choose your colour");
    table.click("swap");
    assert_eq!((black(&table), table.status()), ("李明".into(), "Ann to move".into()));
    table.keys("q");
    assert_eq!(table.status(), "Ann: place three stones");
}

#[test]
fn the_computer_takes_either_seat_in_swap2() {
    let mut table = Table::set_up("swap2 = true\nside = 'white'");
    table.wait_for("Choose your colour");
    table.click("swap");
    table.wait_for_stones(4);
    assert_eq!((table.status(), table.game().to_move()), ("Your move".into(), Color::Black));

    let mut table = Table::set_up("swap2 = true");
    table.play("h8 a1 h9");
    table.wait_for("Casual takes Black");
    assert_eq!((table.status(), table.game().to_move()), ("Your move".into(), Color::White));
}

#[test]
fn clocks_stop_while_paused_or_closed_and_a_flag_loses() {
    let mut table =
        Table::set_up("opponent = 'human'\nclock = { total = { seconds = 600, increment = 100 } }");
    let hundreds = |table: &Table| {
        Color::BOTH.map(|side| (table.info().clock.unwrap().left[side].as_secs() + 50) / 100)
    };
    table.skip(Duration::from_secs(300));
    table.keys("z");
    table.skip(Duration::from_secs(100));
    for pause in ["Escape", "p"] {
        table.keys(pause);
        table.skip(Duration::from_secs(1000));
        table.keys(pause);
    }
    assert_eq!(hundreds(&table), [4, 5]);
    let mut table = table.reopened();
    table.skip(Duration::from_secs(1000));
    table.click("continue");
    assert_eq!(hundreds(&table), [4, 5]);
    table.skip(Duration::from_secs(500));
    table.shows("White ran out of time");
    table.keys("u");
    assert!(!table.is_game_over());
}

#[test]
fn a_time_per_move_starts_afresh_and_the_flag_wakes_the_window() {
    let mut table = Table::set_up("opponent = 'human'\nclock = { per-move = { seconds = 60 } }");
    table.skip(Duration::from_secs(40));
    table.keys("z");
    assert_eq!(table.info().clock.unwrap().left.black, Duration::from_secs(60));
    table.skip(Duration::from_secs(58));
    table.wait_for("White ran out of time");
    table.wait_for("The clock decided this game.");
}

#[test]
fn a_draw_needs_both_sides() {
    let mut table = Table::two_players();
    for answer in ["n", "y"] {
        assert!(!table.is_game_over());
        table.keys("Escape");
        table.click("offer-draw");
        table.keys(answer);
    }
    table.shows("agreed to a draw");

    for (moves, answer) in [
        ("a1 h8 o1 h9 a15 h10 o15 h11", "declines the draw"),
        ("h8 a1 h9 o1 h10 a15", "agreed to a draw"),
    ] {
        let mut table = Table::from_moves(moves, Rule::Freestyle, "human", "club");
        table.keys("Escape");
        table.click("offer-draw");
        table.wait_for(answer);
    }
}

#[test]
fn a_strict_games_fouls_are_hidden_on_every_board_until_it_is_over() {
    let mut table = Table::set_up("rule = 'renju'\nopponent = 'human'\nstrict = true");
    table.play(BEFORE_FOUL);
    for way in ["replay", "set-up-position", "my-games"] {
        table.keys("Escape");
        table.click(way);
        if way == "my-games" {
            table.wait_for("Unfinished");
            table.click("game/0");
        }
        assert_eq!(table.foul_marks(), [], "{way}");
        if way == "set-up-position" {
            assert_eq!(table.rect("study"), None);
        } else {
            table.play("h8");
            table.shows("cannot be tried");
        }
        table.click("back");
    }
    assert!(!table.saved().info.used_hints);
    table.wait_for("Unfinished");
    table.click("resume/0");
    table.resign();
    table.click("move/8");
    assert_eq!(table.foul_marks(), [table.point("h8")]);
}

#[test]
fn analysis_of_an_unfinished_game_marks_it_as_helped_wherever_it_is_asked_for() {
    for way in ["replay", "set-up-position study", "my-games game/0"] {
        let mut table = Table::two_players();
        table.play("h8 i9");
        table.keys("Escape");
        for id in way.split(' ').chain(["analyse"]) {
            table.wait_until(|app| app.rect(id).is_some());
            table.click(id);
        }
        assert!(table.saved().info.used_hints, "{way}");
    }
}

#[test]
fn a_pasted_copy_of_a_strict_game_hides_its_fouls_and_help_there_counts() {
    let mut table = Table::set_up("rule = 'renju'\nopponent = 'human'\nstrict = true");
    table.play(BEFORE_FOUL);
    table.keys("ControlLeft+c ControlLeft+v");
    table.wait_for("Move 8 of 8");
    assert_eq!((table.foul_marks(), table.saved().info.used_hints), (&[][..], false));
    table.click("analyse");
    assert!(table.saved().info.used_hints);
}
