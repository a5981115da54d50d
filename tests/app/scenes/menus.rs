//! Scenes of the menus: the start screen, the rules, the set-up, the settings and the players.

use super::openings::opening_declare;
use crate::support::TestApp;

scenes! {
    check: layout_and_plugin_order,
    scenes: [
        start,
        start_again,
        alert,
        rules_freestyle,
        rules_standard,
        rules_renju,
        rules_caro,
        rules_swap2,
        rules_taraguchi,
        rules_openings,
        set_up_two_players,
        set_up_with_a_profile,
        opponents,
        opponents_after_a_game,
        opponents_watch,
        set_up_random,
        set_up_head_start,
        set_up_watch,
        set_up_tic_tac_toe,
        set_up_large,
        set_up_refused,
        set_up_rule,
        more_total_time,
        settings,
        keys,
        profiles,
        first_profile,
        second_profile,
        forty_profiles,
        second_of_forty,
        family_game,
        file_menu,
        larger_text_start,
        larger_text_game,
        larger_text_aiming,
    ],
}

fn start(_: &mut TestApp) {}

/// The start screen offers to continue a game, and its button names a long set-up.
pub(super) fn start_again(app: &mut TestApp) {
    opening_declare(app);
    app.leave_board();
}

/// Pasting from an empty clipboard raises an alert.
fn alert(app: &mut TestApp) {
    app.keys("ControlLeft+v");
    app.wait_for_element("alert");
}

fn rules_freestyle(app: &mut TestApp) {
    app.click("rules");
}

fn rules_standard(app: &mut TestApp) {
    app.click_each("rules page/1");
}

fn rules_renju(app: &mut TestApp) {
    app.click_each("rules page/2");
}

fn rules_caro(app: &mut TestApp) {
    app.click_each("rules page/3");
}

fn rules_swap2(app: &mut TestApp) {
    app.click_each("rules page/4");
}

fn rules_taraguchi(app: &mut TestApp) {
    app.click_each("rules page/4 opening/taraguchi-10");
}

fn rules_openings(app: &mut TestApp) {
    app.click_each("rules page/5");
}

fn set_up_two_players(app: &mut TestApp) {
    app.click("two-players");
}

/// The second player is one of the profiles.
fn set_up_with_a_profile(app: &mut TestApp) {
    app.add_player("Zoë Li");
    app.add_player("小美");
    app.click_each("two-players second-player/1");
}

fn family_game(app: &mut TestApp) {
    set_up_with_a_profile(app);
    app.click("start");
    app.play("h8 i9");
}

fn opponents(app: &mut TestApp) {
    app.click("play-computer");
}

fn opponents_after_a_game(app: &mut TestApp) {
    app.click_each("play-computer level/keen start");
    app.resign();
    app.leave_board();
    app.click("play-computer");
}

fn opponents_watch(app: &mut TestApp) {
    set_up_watch(app);
    app.click("back");
}

fn set_up_random(app: &mut TestApp) {
    app.click_each("play-computer change options/opponent level/random");
}

fn set_up_head_start(app: &mut TestApp) {
    app.click_each("play-computer level/novice change options/sides handicap/2");
}

pub(super) fn set_up_watch(app: &mut TestApp) {
    app.click_each("play-computer level/expert change options/opponent opponent/1");
}

pub(super) fn set_up_tic_tac_toe(app: &mut TestApp) {
    app.click_each("two-players game/0");
}

pub(super) fn set_up_large(app: &mut TestApp) {
    app.click_each("two-players change size");
    app.enter("100");
}

/// Renju cannot be played with a line of three.
fn set_up_refused(app: &mut TestApp) {
    app.click_each("two-players game/2 change line/0");
}

/// The options hold a strict game of renju, with an opening rule.
fn set_up_rule(app: &mut TestApp) {
    app.click_each("two-players game/2 change options/rule strict/1 opening/taraguchi-10");
}

pub(super) fn more_total_time(app: &mut TestApp) {
    set_up_rule(app);
    app.click_each("options/clock clock/2");
}

fn file_menu(app: &mut TestApp) {
    app.click_each("two-players start menu file-menu");
}

fn larger_text_start(app: &mut TestApp) {
    app.click_each("settings larger-text/1 back");
}

fn larger_text_game(app: &mut TestApp) {
    larger_text_start(app);
    app.click("start");
    app.play("h8");
    app.wait_for_stones(2);
}

/// The bottom row is at its fullest: it has Redo, and Place names a long point.
fn larger_text_aiming(app: &mut TestApp) {
    app.click_each("settings larger-text/1 confirm-moves/1 back start");
    app.keys("z");
    app.wait_for_stones(2);
    app.keys("u");
    app.play("m12");
}

fn settings(app: &mut TestApp) {
    app.click("settings");
}

/// Undo has been offered a key that is in use.
fn keys(app: &mut TestApp) {
    app.click_each("settings change-keys bind/undo");
    app.keys("w");
}

/// A second player, with a long name, has been added.
fn profiles(app: &mut TestApp) {
    start_again(app);
    app.add_player("Maximiliana-Josefine");
    app.click("profiles");
}

fn first_profile(app: &mut TestApp) {
    profiles(app);
    app.click("profile/0");
}

pub(super) fn second_profile(app: &mut TestApp) {
    profiles(app);
    app.click("profile/1");
}

fn forty_profiles(app: &mut TestApp) {
    app.add_players_up_to(40);
    app.click("profiles");
}

fn second_of_forty(app: &mut TestApp) {
    app.add_players_up_to(40);
    app.click_each("two-players choose-second-player");
}
