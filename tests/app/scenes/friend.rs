//! Scenes of a game with a friend, who is another app on the loopback address.
//!
//! A scene that needs the friend to stay returns the friend's app. What comes over the network
//! comes in real time, so two runs of these scenes are not compared.

use wuzi::app::StartWith;

use super::menus::start_again;
use crate::support::TestApp;

scenes! {
    check: layout,
    scenes: [
        friend_invitation,
        friend_server,
        friend_change,
        friend_question,
        friend_links,
        friend_game_over,
        friend_rematch,
        friend_away,
        friend_go_on,
    ],
}

/// The invitation is to a game whose set-up takes many words.
fn friend_invitation(app: &mut TestApp) {
    start_again(app);
    app.click("invite-friend");
    wait_for_remote(app, "link");
}

fn friend_server(app: &mut TestApp) {
    friend_invitation(app);
    app.click("use-server");
    wait_for_remote(app, "server");
}

fn friend_change(app: &mut TestApp) {
    friend_invitation(app);
    app.click_each("change-game game/1 options/sides side/0");
}

/// The friend offers a draw.
fn friend_question(app: &mut TestApp) -> TestApp {
    let mut friend = begin_game(app);
    friend.click("offer-draw");
    wait_for_remote(app, "question");
    friend
}

fn friend_links(app: &mut TestApp) -> TestApp {
    let friend = friend_question(app);
    app.click("links");
    wait_for_remote(app, "free-seat");
    friend
}

fn friend_game_over(app: &mut TestApp) -> TestApp {
    let mut friend = friend_question(app);
    wait_for_remote(&mut friend, "news");
    app.click("accept");
    wait_for_remote(app, "whole-review");
    app.wait_for_moment();
    friend
}

fn friend_rematch(app: &mut TestApp) -> TestApp {
    let mut friend = friend_game_over(app);
    wait_for_remote(&mut friend, "play-again");
    friend.click("play-again");
    wait_for_remote(app, "question");
    friend
}

/// The friend's app has closed in the middle of the rematch.
fn friend_away(app: &mut TestApp) {
    let friend = friend_rematch(app);
    app.click("accept");
    wait_for_remote(app, "offer-draw");
    drop(friend);
    wait_for_remote(app, "news");
}

/// The start screen offers both the player's own game and the friend's.
fn friend_go_on(app: &mut TestApp) -> TestApp {
    let friend = begin_game(app);
    app.leave_board();
    wait_for_remote(app, "go-on-with-friend");
    friend
}

/// Invites a friend to gomoku with clocks, and plays the first stone. Returns the friend's app.
fn begin_game(app: &mut TestApp) -> TestApp {
    friend_change(app);
    app.click_each("options/clock clock/2 start");
    app.wait_for_network(|app| app.text().contains("10:00"));

    let link = app.text_of("link").unwrap();
    let mut friend = TestApp::open(tempfile::tempdir().unwrap(), StartWith::Link(link));
    wait_for_remote(&mut friend, "sit-down");
    friend.click("sit-down");
    wait_for_remote(app, "links");

    app.play("h8");
    friend.wait_for_network(|app| app.screen() == "Board" && app.game().stone_count() == 1);
    friend
}

/// Waits for an element that appears only when something has come over the network.
#[track_caller]
pub fn wait_for_remote(app: &mut TestApp, id: &str) {
    app.wait_for_network(|app| app.rect(id).is_some());
}
