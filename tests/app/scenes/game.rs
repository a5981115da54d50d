//! Scenes of a game in play, and of its end.

use super::menus::{set_up_large, set_up_tic_tac_toe, set_up_watch};
use super::openings::opening_declare;
use crate::support::TestApp;

scenes! {
    check: layout_and_plugin_order,
    scenes: [
        against_the_computer,
        aiming,
        lost_to_the_computer,
        resigning,
        resigned,
        hint,
        point_taken,
        typed_move,
        game_over,
        small_board,
        beginner_won,
        watching_paused,
        tic_tac_toe,
        tic_tac_toe_hint,
        tic_tac_toe_won,
        large_board,
        large_board_fitted,
        foul_and_threats,
        foul_refused,
        restarted,
        menu,
        draw_offer,
        set_up_a_position,
        save_as,
    ],
}

fn against_the_computer(app: &mut TestApp) {
    app.keys("y");
    app.play("h8");
    app.wait_for_stones(2);
}

/// A finger has chosen a point. On a large screen that places the stone.
fn aiming(app: &mut TestApp) {
    against_the_computer(app);
    app.tap_point("e5");
}

/// The player has scattered their stones, and has lost.
fn lost_to_the_computer(app: &mut TestApp) {
    app.keys("y");
    let size = app.game().size();
    for point in size.points().filter(|point| point.x % 2 == 0 && point.y % 2 == 0) {
        if !app.is_game_over() && app.game().stone(point).is_none() {
            app.click_point(point);
            app.wait_until(|app| app.is_game_over() || app.game().stone_count().is_multiple_of(2));
        }
    }
    app.wait_for_moment();
}

fn resigning(app: &mut TestApp) {
    against_the_computer(app);
    app.keys("Escape");
    app.click("resign");
}

pub(super) fn resigned(app: &mut TestApp) {
    resigning(app);
    app.keys("y");
    app.wait_for_moment();
}

fn hint(app: &mut TestApp) {
    app.click_each("two-players start");
    app.play("h8 a1 i8 a3");
    app.ask_for_hint();
}

/// Black could win at L8, but clicks White's stone.
fn point_taken(app: &mut TestApp) {
    hint(app);
    app.play("j8 a5 k8 a7 a7");
}

/// A point that is not on the board has been typed.
fn typed_move(app: &mut TestApp) {
    point_taken(app);
    app.keys("Enter");
    app.enter("z99");
}

pub(super) fn game_over(app: &mut TestApp) {
    hint(app);
    app.play("j8 a5 k8 a7 l8");
    app.wait_for_moment();
}

fn small_board(app: &mut TestApp) {
    app.click("small-board");
    app.play("e5");
    app.wait_for_stones(2);
}

/// The player completes a five against the easiest level, from a position that was set up.
fn beginner_won(app: &mut TestApp) {
    small_board(app);
    app.keys("Escape");
    app.click_each("set-up-position clear-board");
    app.play("a5 b5 c5 d5");
    app.click_each("play-on opponent/0 level/gentle side/0 start");
    app.play("e5");
}

fn watching_paused(app: &mut TestApp) {
    set_up_watch(app);
    app.keys("y p");
}

fn tic_tac_toe(app: &mut TestApp) {
    set_up_tic_tac_toe(app);
    app.keys("y");
    app.play("b2 a1 c3 a3");
}

fn tic_tac_toe_hint(app: &mut TestApp) {
    tic_tac_toe(app);
    app.ask_for_hint();
}

pub(super) fn tic_tac_toe_won(app: &mut TestApp) {
    tic_tac_toe(app);
    app.play("c1 a2");
    app.wait_for_moment();
}

pub(super) fn large_board(app: &mut TestApp) {
    set_up_large(app);
    app.keys("y");
    app.play("ax50 ay51 ay50");
}

fn large_board_fitted(app: &mut TestApp) {
    large_board(app);
    app.keys("0");
}

/// With threat marks on, White has an open three, and H8 is a foul for Black.
fn foul_and_threats(app: &mut TestApp) {
    app.click_each("settings threat-marks/1");
    app.keys("Escape");
    app.click_each("two-players game/2 start");
    app.play("f8 c3 g8 c4 h9 m3 h10 c5");
}

fn foul_refused(app: &mut TestApp) {
    foul_and_threats(app);
    app.play("h8");
}

fn restarted(app: &mut TestApp) {
    opening_declare(app);
    app.keys("q");
}

/// The menu is open over a game of renju, where it has the most buttons.
fn menu(app: &mut TestApp) {
    restarted(app);
    app.keys("u Escape");
}

fn draw_offer(app: &mut TestApp) {
    menu(app);
    app.click("offer-draw");
}

fn set_up_a_position(app: &mut TestApp) {
    menu(app);
    app.click("set-up-position");
    app.play("k8");
}

fn save_as(app: &mut TestApp) {
    set_up_a_position(app);
    app.keys("Escape");
    app.click_each("file-menu save-as");
}
