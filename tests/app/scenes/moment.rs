//! Scenes of the moment that the coach shows after a game.

use std::time::Duration;

use super::game::game_over;
use crate::support::TestApp;

scenes! {
    check: layout_and_plugin_order,
    scenes: [moment_slip, moment_followed, moment_retried, moment_fork, moment_missed_win],
}

/// Two people play these moves in their second game, and wait for the coach.
fn second_game(app: &mut TestApp, moves: &str) {
    game_over(app);
    app.keys("y");
    app.play(moves);
    app.wait_for_moment();
}

/// Black made a three, and left White's open.
pub(super) fn moment_slip(app: &mut TestApp) {
    second_game(app, "h8 h9 h7 i9 g7 j9 f7 g9 f9 k9");
}

fn moment_followed(app: &mut TestApp) {
    moment_slip(app);
    app.click("what-followed");
    app.skip(Duration::from_millis(700));
}

fn moment_retried(app: &mut TestApp) {
    moment_slip(app);
    app.click("retry-moment");
}

/// Black left the point for a double three free.
fn moment_fork(app: &mut TestApp) {
    second_game(app, "k5 f8 l11 g8 e12 h9 e4 h10 j4 h8 e8 h7 h6 h11");
}

/// Black could have made an open four, and lost.
fn moment_missed_win(app: &mut TestApp) {
    second_game(app, "h8 h9 i8 i9 j8 j9 f5 k9 g9 l9");
}
