//! Scenes of the steps of an opening rule. All but the last are of Taraguchi-10.

use super::menus::more_total_time;
use crate::support::TestApp;

scenes! {
    check: layout_and_plugin_order,
    scenes: [
        opening_swap,
        opening_square,
        opening_three_ways,
        opening_offers,
        opening_keep,
        clocks,
        opening_declare,
    ],
}

/// After the first stone, the second player may swap colours.
fn opening_swap(app: &mut TestApp) {
    more_total_time(app);
    app.keys("y");
    app.play("h8");
}

/// The fourth stone must be placed within a square.
fn opening_square(app: &mut TestApp) {
    opening_swap(app);
    app.click("swap");
    app.play("i9");
    app.click("stay");
    app.play("j7");
    app.click("swap");
}

/// After the fourth stone, the player may swap, play on, or offer ten fifth moves.
fn opening_three_ways(app: &mut TestApp) {
    opening_square(app);
    app.play("i7");
}

/// Six of the ten fifth moves have been offered.
fn opening_offers(app: &mut TestApp) {
    opening_three_ways(app);
    app.click("offer-ten");
    app.play("i8 j8 h7 j9 g8 h6");
}

/// The opponent chooses which of the ten offers to keep.
fn opening_keep(app: &mut TestApp) {
    opening_offers(app);
    app.play("k8 k7 j6 i6");
    app.click("confirm-offers");
}

/// The opening is over, and play goes on with clocks.
pub(super) fn clocks(app: &mut TestApp) {
    opening_keep(app);
    app.play("i8");
}

/// Under Yamaguchi, the first player declares how many fifth moves will be offered.
pub(super) fn opening_declare(app: &mut TestApp) {
    more_total_time(app);
    app.click_each("options/rule opening/yamaguchi start");
    app.play("h8 h9 i9");
}
